"""Discord, Slack and the terminal: they translate and render, and decide nothing."""
