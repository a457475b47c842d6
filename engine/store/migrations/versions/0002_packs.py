"""Teams' packs, and marks on questions."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("imported_at", sa.Double, nullable=False),
        sa.Column("listing", sa.Text, nullable=False),
    )
    op.create_table(
        "pack_questions",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("pack", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("drafted", sa.Text),
        sa.Column("batch", sa.Text),
    )
    op.create_table(
        "question_marks",
        sa.Column("tenant", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("question", sa.Text, primary_key=True),
        sa.Column("rating", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
