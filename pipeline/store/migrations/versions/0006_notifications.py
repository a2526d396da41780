"""What each receiver has been told."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "notifications",
        sa.Column("receiver", sa.Text(), primary_key=True),
        sa.Column("episode_id", sa.Text(), primary_key=True),
        sa.Column("session", sa.BigInteger(), nullable=False),
        sa.Column("message", sa.Text()),
        sa.Column("due_at", sa.BigInteger()),
    )
