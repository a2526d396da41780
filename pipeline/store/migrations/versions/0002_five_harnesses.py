"""Logs that go by line, model calls with reported tokens, and dead letters that clear."""

import hashlib
import json

import sqlalchemy as sa
from alembic import op
from sqlalchemy.types import TypeEngine

revision = "0002"
down_revision = "0001"

_Name = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_Number: TypeEngine[float] = sa.Double().with_variant(sa.Numeric(asdecimal=False), "sqlite")
_KISO = "session IN (SELECT pk FROM session_states WHERE harness = 'kiso')"


def upgrade() -> None:
    _sessions()
    _figures()
    _dead_letters()
    _kafka()
    _deleted_sessions()
    _fingerprints()
    op.create_table(
        "log_nodes",
        sa.Column("session", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("key", sa.BigInteger(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("link", sa.Integer()),
        sa.PrimaryKeyConstraint("session", "key"),
        sqlite_with_rowid=False,
    )
    op.rename_table("muse_facts", "facts")
    op.execute("""DELETE FROM facts WHERE body LIKE '{"type":"hole"%'""")
    # More is read from Muse's files now, so followers go through them again.
    op.execute("""DELETE FROM bookmarks WHERE value LIKE '{"harness":"muse"%'""")


def _add(table: str, kind: TypeEngine[object] | object, *names: str, **options: object) -> None:
    for name in names:
        op.add_column(table, sa.Column(name, kind, **options))  # type: ignore[arg-type]


def _sessions() -> None:
    table = "session_states"
    _add(table, _Name, "joined_to", "parent_id", "base_id", "awaited_id")
    _add(table, sa.Text(), "file", "title", "project", "agent_version", "memory", "lacks")
    _add(table, sa.Integer(), "derivation", "refused_lines", "pruned_to")
    _add(table, sa.Text(), "root")
    _add(table, sa.BigInteger(), "pruned_until")
    _add(
        table,
        sa.Boolean(),
        "is_figures_only",
        "lacks_some_text",
        "is_subagent",
        nullable=False,
        server_default=sa.false(),
    )
    op.execute(
        f"UPDATE {table} SET derivation = 1, refused_lines = 0, agent_version = kiso_version"
    )
    op.execute(
        f"UPDATE {table} SET file = name || '.jsonl'"
        " WHERE harness = 'kiso' AND id <> name AND retention <> 'forgotten'"
    )
    op.execute(f"UPDATE {table} SET file = 'session.jsonl' WHERE log_read AND retention = 'kept'")
    connection = op.get_bind()
    muse = f"SELECT * FROM {table} WHERE harness = 'muse' AND retention = 'kept'"
    for row in connection.execute(sa.text(muse)).all():
        memory = {
            "holes": json.loads(row.holes or "[]"),
            # Which records had been read was not noted, and any of them counted for all.
            "log": [[0, 2**62]] if row.log_read else [],
            "told": {"model": [row.stated_at or 0, row.stated_model]} if row.stated_model else {},
        }
        update = sa.text(f"UPDATE {table} SET memory = :memory WHERE pk = :pk")
        connection.execute(update, {"memory": json.dumps(memory), "pk": row.pk})
    with op.batch_alter_table(table) as altered:
        for name in ("holes", "log_read", "stated_at"):
            altered.drop_column(name)
    op.create_index("session_by_root", table, ["root"])
    op.create_index("session_by_base", table, ["base_id"])
    op.create_index("session_by_awaited", table, ["awaited_id"])
    op.create_index("session_by_derivation", table, ["derivation"])


def _figures() -> None:
    _add("run_rows", _Number, "reported_tokens")

    _add("attempts", sa.Integer(), "after_seq", "rereads")
    _add("attempts", sa.BigInteger(), "reread_tokens")
    _add("attempts", sa.Double(), "cost_usd")
    _add("attempts", sa.Boolean(), "is_estimated", nullable=False, server_default=sa.false())
    _add("attempts", sa.Boolean(), "is_copied")
    op.execute(f"UPDATE attempts SET after_seq = position, is_estimated = TRUE WHERE {_KISO}")

    table = "context_samples"
    op.alter_column(table, "position", new_column_name="seq")
    op.alter_column(table, "tokens", new_column_name="input_tokens")
    _add(table, sa.Integer(), "input_seq", "reply_seq")
    _add(table, _Number, "estimated_tokens", "output_tokens")
    _add(table, _Number, "cache_read_tokens", "cache_write_tokens")
    _add(table, sa.Text(), "fingerprint")
    _add(table, sa.Boolean(), "is_copied")
    op.execute(
        f"UPDATE {table} SET estimated_tokens = input_tokens, input_tokens = NULL, reply_seq = seq"
        f" WHERE {_KISO}"
    )
    op.create_index("call_by_fingerprint", table, ["fingerprint"])


def _dead_letters() -> None:
    table = "dead_letter_rows"
    _add(table, sa.Text(), "kind", nullable=False, server_default="unreadable")
    _add(table, sa.Integer(), "seq")
    _add(table, sa.Boolean(), "is_dismissed", nullable=False, server_default=sa.false())
    op.execute(f"UPDATE {table} SET kind = 'superseded' WHERE reason LIKE 'seq % is superseded%'")
    op.execute(f"UPDATE {table} SET kind = 'notice' WHERE reason LIKE 'the session went on%'")
    op.execute(f"UPDATE {table} SET kind = 'notice' WHERE reason LIKE 'offsets % were lost%'")
    op.execute(f"UPDATE {table} SET kind = 'notice' WHERE reason LIKE 'the topic was made%'")
    op.create_index("dead_letter_by_path", table, ["path"])


def _kafka() -> None:
    op.add_column("topic_offsets", sa.Column("digest", sa.Text()))
    op.create_table(
        "line_pieces",
        sa.Column("line_id", sa.Text(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("harness", sa.Text(), nullable=False),
        sa.Column("session_id", _Name),
        sa.Column("path", sa.Text()),
        sa.Column("line", sa.BigInteger(), nullable=False),
        sa.Column("topic", sa.Text()),
        sa.Column("partition", sa.Integer()),
        sa.Column("offset", sa.BigInteger()),
        sa.Column("host", sa.Text()),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("line_id", "start", "size"),
    )


def _deleted_sessions() -> None:
    op.execute(
        "UPDATE session_states SET root = substr(id, length(id) - 7) || ' ' || first_at"
        " WHERE harness = 'kiso' AND id <> name"
    )
    connection = op.get_bind()
    update = "UPDATE session_states SET pruned_to = :end, pruned_until = last_at WHERE pk = :pk"
    pruned = "SELECT pk, id, next_seq, waiting FROM session_states WHERE retention = 'pruned'"
    rows = connection.execute(sa.text(pruned)).all()
    for row in rows:
        end = json.loads(row.waiting)[-1][1] + 1 if row.waiting else row.next_seq
        connection.execute(sa.text(update), {"end": end, "pk": row.pk})
    # To go on, they need their old lines again, so followers go back to those files' starts.
    ids = {row.id for row in rows}
    for key, value in connection.execute(sa.text("SELECT key, value FROM bookmarks")).all():
        if json.loads(value).get("session_id") in ids:
            connection.execute(sa.text("DELETE FROM bookmarks WHERE key = :key"), {"key": key})


def _fingerprints() -> None:
    """They no longer cover text, which masks change. Other sessions are derived again."""
    connection = op.get_bind()
    query = (
        'SELECT session, item, run_id, position, "at", kind FROM attempts'
        " WHERE session IN (SELECT pk FROM session_states WHERE retention = 'pruned')"
    )
    update = "UPDATE attempts SET fingerprint = :hash WHERE session = :session AND item = :item"
    for session, item, *identity in connection.execute(sa.text(query)).all():
        digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:32]
        connection.execute(sa.text(update), {"hash": digest, "session": session, "item": item})
