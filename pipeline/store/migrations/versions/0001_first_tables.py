"""The first tables."""

import uuid

import sqlalchemy as sa
from alembic import op
from sqlalchemy.types import TypeEngine

revision = "0001"
down_revision = None

_Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_Name = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_Number: TypeEngine[float] = sa.Double().with_variant(sa.Numeric(asdecimal=False), "sqlite")


def upgrade() -> None:
    op.create_table(
        "attempts",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("item", _Name, nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text()),
        sa.Column("trigger", sa.Text()),
        sa.Column("tokens_before", _Number),
        sa.Column("tokens_after", _Number),
        sa.Column("detail", sa.Text()),
        sa.Column("run_id", sa.Text()),
        sa.Column("strategy_id", sa.Text()),
        sa.Column("duration_ms", _Number),
        sa.Column("at", sa.BigInteger()),
        sa.Column("position", sa.BigInteger()),
        sa.Column("calls_before", sa.Integer()),
        sa.Column("model", sa.Text()),
        sa.Column("fingerprint", sa.Text()),
        sa.PrimaryKeyConstraint("session", "item"),
    )
    op.create_index("attempt_by_fingerprint", "attempts", ["fingerprint"])
    op.create_table(
        "bookmarks",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_table(
        "context_samples",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("is_call", sa.Boolean(), nullable=False),
        sa.Column("run_id", sa.Text()),
        sa.Column("tokens", _Number),
        sa.Column("window_tokens", _Number),
        sa.Column("model", sa.Text()),
        sa.Column("at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("session", "position", "is_call"),
    )
    op.create_table(
        "dead_letter_rows",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("harness", sa.Text(), nullable=False),
        sa.Column("session_id", _Name),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("path", _Name),
        sa.Column("line", sa.BigInteger()),
        sa.Column("topic", sa.Text()),
        sa.Column("partition", sa.Integer()),
        sa.Column("offset", sa.BigInteger()),
        sa.Column("host", sa.Text()),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("payload", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("dead_letter_by_session", "dead_letter_rows", ["session_id"])
    op.create_table(
        "fold_snapshots",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("session"),
    )
    op.create_table(
        "log_chunks",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("last_seq", sa.Integer(), nullable=False),
        sa.Column("first_seq", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("session", "last_seq"),
    )
    op.create_table(
        "message_rows",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("key", sa.BigInteger(), nullable=False),
        sa.Column("to_seq", sa.Integer(), nullable=False),
        sa.Column("from_seq", sa.Integer(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("tokens", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("session", "key", "to_seq"),
    )
    op.create_table(
        "muse_facts",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("session", "digest"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", _Serial, nullable=False),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text()),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "run_rows",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("first_seq", sa.Integer(), nullable=False),
        sa.Column("run_id", _Name, nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("outcome", sa.Text()),
        sa.Column("started_at", sa.BigInteger()),
        sa.Column("ended_at", sa.BigInteger()),
        sa.Column("messages", sa.Integer(), nullable=False),
        sa.Column("tokens", sa.BigInteger(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("session", "first_seq"),
    )
    op.create_table(
        "session_states",
        sa.Column("pk", _Serial, nullable=False),
        sa.Column("id", _Name, nullable=False),
        sa.Column("harness", sa.Text(), nullable=False),
        sa.Column("name", _Name, nullable=False),
        sa.Column("revision", sa.BigInteger()),
        sa.Column("retention", sa.Text()),
        sa.Column("host", sa.Text()),
        sa.Column("model", sa.Text()),
        sa.Column("stated_model", sa.Text()),
        sa.Column("stated_at", sa.BigInteger()),
        sa.Column("first_at", sa.BigInteger()),
        sa.Column("last_at", sa.BigInteger()),
        sa.Column("heard_at", sa.BigInteger()),
        sa.Column("kiso_version", sa.Text()),
        sa.Column("next_seq", sa.Integer()),
        sa.Column("waiting", sa.Text()),
        sa.Column("contested", sa.Text()),
        sa.Column("keyless", sa.Boolean()),
        sa.Column("small_chunks", sa.Integer()),
        sa.Column("holes", sa.Text()),
        sa.Column("log_read", sa.Boolean()),
        sa.PrimaryKeyConstraint("pk"),
        sa.UniqueConstraint("id", "harness", name="session_identity"),
    )
    op.create_index("session_by_name", "session_states", ["name"])
    op.create_table(
        "store_info",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "topic_offsets",
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("partition", sa.Integer(), nullable=False),
        sa.Column("topic_id", sa.Text()),
        sa.Column("next_offset", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("topic", "partition"),
    )
    op.execute(f"INSERT INTO store_info VALUES ('id', '{uuid.uuid4().hex[:12]}')")
