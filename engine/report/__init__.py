"""The report: facts from the log, and advice that cites them."""
