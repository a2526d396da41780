"""The index of what people typed."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "typed_words",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("prompt", sa.BigInteger(), nullable=False),
        sa.Column("word", sa.Integer(), nullable=False),
        sa.Column("bits", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("session", "prompt", "word"),
        sqlite_with_rowid=False,
    )
    op.create_index("prompt_by_word", "typed_words", ["word", "bits", "session", "prompt"])
