"""The interview's tables. Times are Unix seconds, and `data` is JSON."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()
Serial = BigInteger().with_variant(Integer, "sqlite")

interviews = Table(
    "interviews",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("person", Text, nullable=False),
    Column("platform", Text, nullable=False),
    Column("thread", Text, nullable=False),
    Column("place", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("wake_at", Double),
    Column("score", Integer),
    Column("length", Integer, nullable=False, server_default="1"),  # of the log
    Column("standing", Text),  # "queued", "seated", or neither
    Index("interviews_by_standing", "standing"),
    Index("interviews_by_person", "tenant", "person", "started_at"),
    Index("interviews_by_thread", "thread", "started_at"),
    Index("interviews_by_end", "ended_at"),
    Index("interviews_by_wake", "wake_at"),
)

events = Table(
    "events",
    metadata,
    Column("interview", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("data", Text, nullable=False),
)

# A finished row keeps its key, to recognise a second delivery, and loses its data.
inbox = Table(
    "inbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("interview", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("data", Text),
    Column("done", Boolean, nullable=False),
    Column("received_at", Double, nullable=False),
    Column("typing_at", Double),
    UniqueConstraint("interview", "key", name="inbox_once"),
    Index("inbox_waiting", "done", "interview"),
)

# A sent row is deleted. Ids are never reused, so an id can serve as a nonce.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("thread", Text, nullable=False),
    Column("interview", Text),
    Column("data", Text, nullable=False),
    Column("pieces_sent", Integer, nullable=False),
    Column("tried_at", Double),
    Index("outbox_by_thread", "platform", "thread", "id"),
    sqlite_autoincrement=True,
)

# Where a named reply was posted, so that a later one of the same name can replace it.
posts = Table(
    "posts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("message", Text, nullable=False),
)

jobs = Table(
    "jobs",
    metadata,
    Column("interview", Text, primary_key=True),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("due_at", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
)

preferences = Table(
    "preferences",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("data", Text, nullable=False),
)

model_calls = Table(
    "model_calls",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("tenant", Text, nullable=False),
    Column("person", Text, nullable=False),
    Column("interview", Text),
    Column("at", Double, nullable=False),
    Column("role", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("prompt_tokens", Integer, nullable=False),
    Column("completion_tokens", Integer, nullable=False),
    Column("seconds", Double, nullable=False),
    Column("outcome", Text, nullable=False),
    Index("model_calls_by_person", "tenant", "person", "at"),
    Index("model_calls_by_interview", "interview"),
)

# The sum of a server's model calls in a day (UTC), which would otherwise be added up before every call.
model_days = Table(
    "model_days",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("tokens", BigInteger, nullable=False),
)
