"""The seqs over which a lane of messages is in the context, and a version for any harness."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.alter_column("session_states", "kiso_version", new_column_name="stated_version")
    op.create_table(
        "lane_stints",
        sa.Column("session", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("lane", sa.Integer(), primary_key=True),
        sa.Column("from_seq", sa.Integer(), primary_key=True),
        sa.Column("to_seq", sa.Integer(), nullable=False),
        sqlite_with_rowid=False,
    )
