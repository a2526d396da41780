"""The seq whose context a compaction took."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("attempts", sa.Column("before_seq", sa.Integer()))
    op.execute("UPDATE attempts SET before_seq = position - 1 WHERE after_seq IS NOT NULL")
