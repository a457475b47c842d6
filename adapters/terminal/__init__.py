"""The terminal, as a third place to be interviewed."""
