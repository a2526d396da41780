"""A long content is stored once for each session. Older rows hold theirs whole, and stay so."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("message_rows", sa.Column("end_digest", sa.LargeBinary()))
    op.create_table(
        "body_ends",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("session", "digest"),
    )
