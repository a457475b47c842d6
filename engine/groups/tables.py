"""A server's settings and standings. Days are YYYY-MM-DD in the server's time zone."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from engine.store.tables import metadata

# The daily question is due at `daily_at`, and was last posted for `daily_day`.
server_settings = Table(
    "server_settings",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("data", Text, nullable=False),
    Column("daily_at", Double),
    Column("daily_day", Text),
    Index("server_settings_by_daily", "daily_at"),
)

# `streak` is the run of days that ended on `last_day`.
members = Table(
    "quiz_members",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("hidden", Boolean, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("last_day", Text),
)

# Running totals, so that no board adds up answers. `period` is a week's Monday, or "all".
points = Table(
    "quiz_points",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Index("quiz_points_by_rank", "tenant", "period", "points", "person"),
)
