"""Quizzes and their answers. Times are Unix seconds."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from engine.store.tables import metadata

# One person's own quiz. `state` is JSON.
solos = Table(
    "quiz_solos",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("person", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("state", Text, nullable=False),
    Index("quiz_solos_by_person", "tenant", "person"),
)

# A channel's round, which belongs to nobody and goes when it ends. A `slot` holds one at a time.
rounds = Table(
    "quiz_rounds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("platform", Text, nullable=False),
    Column("slot", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("stage", Text, nullable=False),
    Column("due_at", Double, nullable=False),
    Column("plan", Text, nullable=False),
    Index("quiz_rounds_by_slot", "slot", unique=True),
    Index("quiz_rounds_by_due", "due_at"),
)

# A round's answers. Each is `counted` into points and the learning record only once its question closes.
votes = Table(
    "quiz_votes",
    metadata,
    Column("round", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("person", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("choice", Integer, nullable=False),
    Column("is_right", Boolean, nullable=False),
    Column("counted", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)

# When each item was last put to a server's channels.
asked = Table(
    "quiz_asked",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("question", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

# Each item that a person has answered, and when they last did.
seen = Table(
    "quiz_seen",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("question", Text, primary_key=True),
    Column("attempts", Integer, nullable=False),
    Column("at", Double, nullable=False),
)
