"""Judging a candidate's words against a question's key points."""
