"""Quizzes and their answers. Times are Unix seconds."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from engine.store.tables import metadata

# One person's own quiz. `state` is JSON, and `step` counts its changes.
solos = Table(
    "quiz_solos",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("person", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("step", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Index("quiz_solos_by_person", "tenant", "person"),
)

# A channel's round, which belongs to nobody. Question n is open at step 2n and revealed at step 2n + 1.
# `slot` is held until the end, so that a channel has one at a time.
rounds = Table(
    "quiz_rounds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("platform", Text, nullable=False),
    Column("slot", Text),
    Column("at", Double, nullable=False),
    Column("step", Integer, nullable=False),
    Column("due_at", Double),
    Column("plan", Text, nullable=False),
    Index("quiz_rounds_by_slot", "slot", unique=True),
    Index("quiz_rounds_by_due", "due_at"),
    Index("quiz_rounds_by_tenant", "tenant", "at"),
)

# A round's answers, which count for nothing until the reveal. They go when the round ends.
votes = Table(
    "quiz_votes",
    metadata,
    Column("round", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("person", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("choice", Integer, nullable=False),
    Column("at", Double, nullable=False),
)

# Each item that a person has answered: whether the first attempt was right, and when the latest was.
seen = Table(
    "quiz_seen",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("question", Text, primary_key=True),
    Column("first_right", Boolean, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("at", Double, nullable=False),
)
