"""Quizzes, leaderboards and each server's settings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "server_settings",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("daily_at", sa.Double),
        sa.Column("daily_day", sa.Text),
        sa.Index("server_settings_by_daily", "daily_at"),
    )
    op.create_table(
        "quiz_members",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("hidden", sa.Boolean, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("last_day", sa.Text),
    )
    op.create_table(
        "quiz_points",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("period", sa.Text, primary_key=True),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Index("quiz_points_by_rank", "tenant", "period", "points", "person"),
    )
    op.create_table(
        "quiz_solos",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Index("quiz_solos_by_person", "tenant", "person"),
    )
    op.create_table(
        "quiz_rounds",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("slot", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("plan", sa.Text, nullable=False),
        sa.Index("quiz_rounds_by_slot", "slot", unique=True),
        sa.Index("quiz_rounds_by_due", "due_at"),
    )
    op.create_table(
        "quiz_votes",
        sa.Column("round", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("choice", sa.Integer, nullable=False),
        sa.Column("is_right", sa.Boolean, nullable=False),
        sa.Column("counted", sa.Boolean, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "quiz_asked",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("question", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "quiz_seen",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("question", sa.Text, primary_key=True),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
