"""Teams' packs, and candidates' marks on questions."""

from sqlalchemy import Column, Double, Integer, Table, Text

from engine.store.tables import metadata

# `version` is new at every import, so a process can tell that its copy of `listing` is stale.
packs = Table(
    "packs",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("version", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("imported_at", Double, nullable=False),
    Column("listing", Text, nullable=False),
)

# `drafted` is the question with a model's probes, which waits for `batch` to be approved.
pack_questions = Table(
    "pack_questions",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("pack", Text, nullable=False),
    Column("data", Text, nullable=False),
    Column("drafted", Text),
    Column("batch", Text),
)

question_marks = Table(
    "question_marks",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("question", Text, primary_key=True),
    Column("rating", Text, nullable=False),
    Column("at", Double, nullable=False),
)
