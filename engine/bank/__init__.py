"""The question bank and teams' packs."""
