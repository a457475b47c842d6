"""Giving a person their data, and deleting it. Both walk the schema, so a new table cannot be missed."""
