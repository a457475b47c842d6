"""Calling an OpenAI-compatible server within deadlines and budgets. It knows no role."""
