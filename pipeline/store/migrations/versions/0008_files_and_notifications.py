"""Which file gave which lines, and why a notification has not been delivered."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column(
        "notifications", sa.Column("tries", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("notifications", sa.Column("tried_at", sa.BigInteger()))
    op.add_column("notifications", sa.Column("problem", sa.Text()))
