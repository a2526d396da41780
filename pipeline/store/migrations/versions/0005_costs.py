"""What fills a context, and what compacting cost."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_RATES = ("input", "output", "cache_read", "cache_write")


def upgrade() -> None:
    _parts()
    op.create_table(
        "output_totals",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("key", sa.BigInteger(), nullable=False),
        sa.Column("tool", sa.Text()),
        sa.Column("path", sa.Text()),
        sa.Column("outputs", sa.Integer(), nullable=False),
        sa.Column("tokens", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("session", "key"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rereads",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("compaction", sa.Integer(), nullable=False),
        sa.Column("file", sa.BigInteger(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("path", sa.Text()),
        sa.Column("tokens", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("session", "compaction", "file"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "model_prices",
        sa.Column("model", sa.Text(), primary_key=True),
        sa.Column("source", sa.Text(), nullable=False),
        *(sa.Column(name, sa.Double()) for name in _RATES),
        sa.Column("long_above", sa.BigInteger()),
        *(sa.Column(f"long_{name}", sa.Double()) for name in _RATES),
    )
    for name in ("summariser_input", "summariser_output"):
        op.add_column("attempts", sa.Column(name, sa.BigInteger()))


def _parts() -> None:
    table = "message_parts"
    op.create_table(
        table,
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("key", sa.BigInteger(), nullable=False),
        sa.Column("to_seq", sa.Integer(), nullable=False),
        sa.Column("extra", sa.Integer(), nullable=False),
        sa.Column("from_seq", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("tokens", sa.Integer(), nullable=False),
        sa.Column("tool", sa.Text()),
        sa.Column("output", sa.BigInteger()),
        sa.Column("is_new", sa.Boolean(), nullable=False),
        sa.Column("path", sa.Text()),
        sa.Column("file", sa.BigInteger()),
        sa.Column("is_write", sa.Boolean(), nullable=False),
        sa.Column("first_line", sa.BigInteger()),
        sa.Column("last_line", sa.BigInteger()),
        sa.PrimaryKeyConstraint("session", "key", "to_seq", "extra"),
    )
    op.create_index("part_by_seq", table, ["session", "from_seq"])
    for name, order in (("output", ["from_seq"]), ("file", ["from_seq", "key"])):
        has_value = sa.text(f"{name} IS NOT NULL")
        op.create_index(
            f"part_by_{name}",
            table,
            ["session", name, *order],
            sqlite_where=has_value,
            postgresql_where=has_value,
        )
