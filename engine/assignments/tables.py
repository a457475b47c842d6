"""An assignment and its entries go once the comparison is posted."""

from sqlalchemy import Boolean, Column, Double, Table, Text

from engine.store.tables import metadata

assignments = Table(
    "assignments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("platform", Text, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("data", Text, nullable=False),
)

# `interview` is the member's one attempt, and `compared` their consent to have its score posted.
entries = Table(
    "assignment_entries",
    metadata,
    Column("assignment", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("interview", Text),
    Column("compared", Boolean, nullable=False),
)
