"""Which file gave which lines, which came without text, and why a notification is undelivered."""

import json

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
