"""Interviews, with their log, inbox, outbox and jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "interviews",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("thread", sa.Text, nullable=False),
        sa.Column("place", sa.Text, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("wake_at", sa.Double),
        sa.Column("score", sa.Integer),
        sa.Column("length", sa.Integer, nullable=False, server_default="1"),
        sa.Column("standing", sa.Text),
        sa.Index("interviews_by_standing", "standing"),
        sa.Index("interviews_by_person", "tenant", "person", "started_at"),
        sa.Index("interviews_by_thread", "thread", "started_at"),
        sa.Index("interviews_by_end", "ended_at"),
        sa.Index("interviews_by_wake", "wake_at"),
    )
    op.create_table(
        "events",
        sa.Column("interview", sa.Text, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "inbox",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("interview", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("data", sa.Text),
        sa.Column("done", sa.Boolean, nullable=False),
        sa.Column("received_at", sa.Double, nullable=False),
        sa.Column("typing_at", sa.Double),
        sa.UniqueConstraint("interview", "key", name="inbox_once"),
        sa.Index("inbox_waiting", "done", "interview"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("thread", sa.Text, nullable=False),
        sa.Column("interview", sa.Text),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("pieces_sent", sa.Integer, nullable=False),
        sa.Column("tried_at", sa.Double),
        sa.Index("outbox_by_thread", "platform", "thread", "id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "posts",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("message", sa.Text, nullable=False),
    )
    op.create_table(
        "jobs",
        sa.Column("interview", sa.Text, primary_key=True),
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
    )
    op.create_table(
        "preferences",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
    op.create_table(
        "model_calls",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("interview", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("prompt_tokens", sa.Integer, nullable=False),
        sa.Column("completion_tokens", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Index("model_calls_by_person", "tenant", "person", "at"),
        sa.Index("model_calls_by_interview", "interview"),
    )
    op.create_table(
        "model_days",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("tokens", sa.BigInteger, nullable=False),
    )
