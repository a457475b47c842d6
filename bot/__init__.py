"""Settings, the command line and the wiring."""
