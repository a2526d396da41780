"""Read what was said in a session, and the summaries that may hold it."""

from collections.abc import Iterator

import msgspec
from sqlalchemy import Connection, Integer, bindparam, exists, select

from pipeline import jsontext
from pipeline.model.changes import Success
from pipeline.model.passings import Holder
from pipeline.model.said import Said
from pipeline.store import schema
from pipeline.store.bodies import BODY
from pipeline.store.sessions import Session

_a, _m, _p = schema.attempts.c, schema.messages.c, schema.parts.c
_IS_OF_PART = _m.session == _p.session, _m.key == _p.key, _m.to_seq == _p.to_seq
_SUMMARY = select(BODY).where(*_IS_OF_PART, _p.kind == "summary").scalar_subquery()
_HOLDERS = select(_p.key, _p.from_seq, _p.to_seq, _p.said, _SUMMARY.label("summary")).where(
    _p.session == bindparam("pk"), _p.said.is_not(None), _p.to_seq >= bindparam("since")
)
_ANY = exists().where(_p.session == bindparam("pk"), _p.said.is_not(None))
_SPAN = bindparam("first", type_=Integer), bindparam("last", type_=Integer)
_MOVES = select(_ANY.where(_p.from_seq.between(*_SPAN)) | _ANY.where(_p.to_seq.between(*_SPAN)))
_LAST_CARRIED = (
    select(_a.position, _a.carried)
    .where(
        _a.session == bindparam("pk"), _a.position < bindparam("before"), _a.carried.is_not(None)
    )
    .order_by(_a.position.desc())
    .limit(1)
)


class Carried(msgspec.Struct, array_like=True):
    """What a compaction passed on, and digests of its summaries, by which a later one knows it."""

    summaries: list[str]
    said: list[Said]


def holders(connection: Connection, session: Session, since: int = 0) -> list[Holder]:
    """Those that were held just before this seq or later, in the order in which they came."""
    rows = connection.execute(_HOLDERS, {"pk": session.pk, "since": since})
    return [
        Holder(row.from_seq, row.to_seq, _said_in(row.said), _text_of(session, row.summary))
        for row in sorted(rows, key=lambda row: (row.from_seq, row.key))
    ]


def any_moves_at(connection: Connection, session: Session, success: Success) -> bool:
    """Whether a holder came or went with this compaction."""
    span = {"pk": session.pk, "first": success.seq, "last": success.after_seq}
    return bool(connection.scalar(_MOVES, span))


def by_row(connection: Connection, session: Session) -> dict[tuple[int, int], list[Said]]:
    """By the message's `key` and `to_seq`."""
    query = _HOLDERS.with_only_columns(_p.key, _p.to_seq, _p.said)
    rows = connection.execute(query, {"pk": session.pk, "since": 0})
    return {(row.key, row.to_seq): _said_in(row.said) or [] for row in rows}


def between(connection: Connection, session: Session, first: int, last: int) -> list[Said]:
    """At these seqs, in order."""
    query = select(_p.said).where(_p.session == session.pk, _p.from_seq.between(first, last))
    found = (each for text in connection.scalars(query) if text for each in _said_in(text) or ())
    return sorted((each for each in found if first <= each.seq), key=lambda each: each.seq)


def carried_before(connection: Connection, session: Session, seq: int) -> Iterator[str]:
    """The latest first."""
    while row := connection.execute(_LAST_CARRIED, {"pk": session.pk, "before": seq}).first():
        seq = row.position
        yield row.carried


def read_carried(text: str) -> Carried:
    return msgspec.convert(jsontext.parse(text.encode()), Carried)


def _said_in(text: str) -> list[Said] | None:
    found: list[Said] | None = msgspec.convert(jsontext.parse(text.encode()), list[Said] | None)
    return found


def _text_of(session: Session, body: str | None) -> str:
    return (body and session.traits.summary_in(jsontext.parse(body.encode()))) or ""
