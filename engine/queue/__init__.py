"""Running steps and jobs when they are due."""
