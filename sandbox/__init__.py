"""Takes a program and its inputs, and returns what happened."""
