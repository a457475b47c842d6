"""Multiple-choice quizzes, alone and as timed rounds in a channel."""
