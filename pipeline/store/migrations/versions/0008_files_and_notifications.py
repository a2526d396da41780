"""Which file gave which lines, what was said and lost, who made a call, and undelivered notices."""

import json
from typing import Any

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
    for name in ("files", "textless", "forgotten_work", "project_marks"):
        op.add_column("session_states", sa.Column(name, sa.Text()))
    op.add_column(
        "session_states",
        sa.Column("is_split", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("message_rows", sa.Column("drafts", sa.Text()))
    op.add_column("message_rows", sa.Column("drafted_seq", sa.Integer()))
    _add_said_and_costs()
    _note_textless_lines()
    # Until now, nothing but its project showed that a Muse session was read as figures only.
    op.execute(
        "UPDATE session_states SET is_figures_only = true "
        "WHERE harness = 'muse' AND project LIKE '#________________' AND title IS NULL"
    )
    # A base that was forgotten will never come.
    op.execute(
        "UPDATE session_states SET awaited_id = NULL, lacks_some_text = true "
        "WHERE (harness, awaited_id) IN "
        "(SELECT harness, id FROM session_states WHERE retention = 'forgotten')"
    )


def _add_said_and_costs() -> None:
    """They are filled as each session is derived again."""
    number: Any = sa.Double().with_variant(sa.Numeric(asdecimal=False), "sqlite")
    caches = ("cache_read", "cache_write", "cache_write_hour")
    added: dict[str, dict[str, Any]] = {
        "session_states": {"copied_from": sa.Text()},
        "attempts": {"agent_version": sa.Text(), "said_lost": sa.Integer(), "carried": sa.Text()}
        | {f"summariser_{name}": sa.BigInteger() for name in caches},
        "context_samples": {
            "cache_write_hour_tokens": number,
            "is_premium": sa.Boolean(),
            "agent_version": sa.Text(),
        },
        "message_parts": {"said": sa.Text()},
        "model_prices": dict.fromkeys(("cache_write_hour", "long_cache_write_hour"), sa.Double()),
        "attempt_entries": {"said_lost": sa.Integer(), "agent_version": sa.Text()},
        "session_tallies": {"agent_version": sa.Text()}
        | dict.fromkeys(("with_low_cost", "with_said_lost", "said_lost"), sa.Integer()),
    }
    for table, columns in added.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind))
    for table in ("attempts", "attempt_entries"):
        flag: Any = sa.Column(
            "cost_is_lower_bound", sa.Boolean(), nullable=False, server_default=sa.false()
        )
        op.add_column(table, flag)
    op.execute("UPDATE session_tallies SET with_low_cost = 0, with_said_lost = 0")
    op.create_index("session_by_copy", "session_states", ["copied_from"])
    has_said = sa.text("said IS NOT NULL")
    op.create_index(
        "part_by_said",
        "message_parts",
        ["session", "to_seq"],
        sqlite_where=has_said,
        postgresql_where=has_said,
    )
    op.execute("CREATE TABLE earlier_rereads AS SELECT * FROM rereads")
    op.drop_table("rereads")
    op.create_table(
        "rereads",
        sa.Column("session", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("compaction", sa.Integer(), primary_key=True),
        sa.Column("file", sa.BigInteger(), primary_key=True),
        sa.Column("seq", sa.Integer(), primary_key=True),
        sa.Column("path", sa.Text()),
        sa.Column("tokens", sa.Integer(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO rereads "
        "SELECT session, compaction, file, seq, path, tokens FROM earlier_rereads"
    )
    op.drop_table("earlier_rereads")


def _note_textless_lines() -> None:
    """Which lines they were is not known, so all may be, and none is given text unasked."""
    connection = op.get_bind()
    lacking = sa.text(
        "SELECT pk, next_seq, waiting FROM session_states "
        "WHERE is_figures_only OR (lacks_some_text AND base_id IS NULL)"
    )
    update = sa.text("UPDATE session_states SET textless = :textless WHERE pk = :pk")
    for pk, next_seq, waiting in connection.execute(lacking).all():
        last = json.loads(waiting)[-1][1] if waiting else next_seq - 1
        connection.execute(update, {"pk": pk, "textless": f"[[0,{last}]]"})
