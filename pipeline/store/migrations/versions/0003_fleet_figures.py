"""What the fleet's figures are answered from. The tables are filled after the last migration."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_Name = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_index("attempt_in_order", "attempts", ["session", "position"])
    op.create_index("attempt_by_version", "attempts", ["session", "version", "position"])
    op.create_index("session_of_parent", "session_states", ["parent_id"])
    _attempts()
    _tallies()
    op.create_table(
        "silent_losses",
        *_required(sa.BigInteger(), "session", "seq"),
        *_required(sa.Double(), "tokens_before"),
        sa.PrimaryKeyConstraint("session", "seq"),
    )
    op.create_table(
        "coverage_notes",
        *_required(sa.BigInteger(), "session", "waiting_events"),
        *_required(sa.Text(), "missing_seqs", "note"),
        sa.PrimaryKeyConstraint("session"),
    )


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, autoincrement=False) for name in names]


def _optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def _attempts() -> None:
    op.create_table(
        "attempt_entries",
        *_required(sa.BigInteger(), "session"),
        *_required(sa.Integer(), "ordinal", "number"),
        *_required(_Name, "item"),
        *_required(sa.Boolean(), "is_placed", "is_copy"),
        *_required(sa.Text(), "kind", "state"),
        *_optional(sa.Text(), "fingerprint", "model", "trigger", "reason"),
        *_optional(sa.BigInteger(), "position", "at", "heard_at", "ordered_until"),
        *_optional(sa.Integer(), "calls_before", "rereads"),
        *_optional(sa.Double(), "ratio", "saved", "duration_ms", "cost_usd"),
        sa.PrimaryKeyConstraint("session", "ordinal"),
        sqlite_with_rowid=False,
    )
    op.create_index("entry_by_time", "attempt_entries", ["at"])
    op.create_table(
        "alert_episodes",
        *_required(sa.BigInteger(), "session"),
        *_required(sa.Integer(), "last_ordinal", "first_ordinal", "attempts"),
        *_required(sa.Text(), "alert", "first_item"),
        *_required(sa.Boolean(), "is_ongoing"),
        *_optional(sa.BigInteger(), "first_at", "last_at", "ended_at"),
        sa.PrimaryKeyConstraint("session", "last_ordinal", "alert"),
        sqlite_with_rowid=False,
    )


def _tallies() -> None:
    op.create_table(
        "session_tallies",
        *_required(sa.BigInteger(), "session"),
        *_required(sa.Integer(), "block"),
        *_required(sa.Text(), "kind", "state"),
        *_optional(sa.Text(), "model", "trigger", "reason"),
        *_optional(sa.BigInteger(), "first_at", "last_at"),
        *_optional(sa.Integer(), "attempts", "measured", "rereads"),
        *_optional(sa.Integer(), "with_duration", "with_rereads", "with_cost"),
        *_optional(sa.Double(), "saved", "duration_ms", "cost_usd"),
        *_optional(sa.Integer(), *(f"tenth_{tenth}" for tenth in range(11))),
    )
    op.create_index("tally_by_block", "session_tallies", ["session", "block"])
    op.create_table(
        "hourly_tallies",
        *_required(sa.BigInteger(), "at", "saved"),
        *_required(sa.Text(), "harness", "kind", "state", "trigger"),
        *_required(sa.Integer(), "attempts", "measured"),
        sa.PrimaryKeyConstraint("at", "harness", "kind", "state", "trigger"),
        sqlite_with_rowid=False,
    )
