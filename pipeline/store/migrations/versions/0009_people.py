"""Whose each session is, its repository and branch, people's tokens, and shippers' heartbeats."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in ("owner", "person", "team", "repository", "branch"):
        op.add_column("session_states", sa.Column(name, sa.Text()))
    op.create_index("session_by_owner", "session_states", ["owner"])
    op.add_column("dead_letter_rows", sa.Column("person", sa.Text()))
    op.add_column("line_pieces", sa.Column("person", sa.Text()))
    op.create_table(
        "tokens",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("can", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("team", sa.Text()),
        sa.Column("host", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("revoked_at", sa.BigInteger()),
    )
    op.create_table(
        "heartbeats",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("host", sa.Text()),
        sa.Column("person", sa.Text()),
        sa.Column("team", sa.Text()),
        sa.Column("version", sa.Text()),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
