"""The learning record and its reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "learning_attempts",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("interview", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("difficulty", sa.Integer, nullable=False),
        sa.Column("performance", sa.Double),
        sa.Column("weight", sa.Double, nullable=False),
        sa.Index("learning_attempts_by_person", "tenant", "person", "interview"),
    )
    op.create_table(
        "learning_evidence",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("interview", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("point", sa.Integer),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("verdict", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("quote", sa.Text),
        sa.Column("link", sa.Text),
        sa.Index("learning_evidence_by_person", "tenant", "person", "interview"),
    )
    op.create_table(
        "learning_reviews",
        sa.Column("id", Serial, primary_key=True),
        sa.Column("tenant", sa.Text, nullable=False),
        sa.Column("person", sa.Text, nullable=False),
        sa.Column("interview", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Index("learning_reviews_by_person", "tenant", "person"),
    )
    op.create_table(
        "learning_goals",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("day", sa.Text, nullable=False),
    )
