"""Read what was said in a session, and the summaries that may hold it. Find who said some words.

The index holds hashes, and ingest/search.py says of what.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Integer, bindparam, exists, func, select

from pipeline import jsontext
from pipeline.model.changes import Success
from pipeline.model.passings import Holder, in_order
from pipeline.model.said import Said
from pipeline.store import bulk, lanes, schema
from pipeline.store.bodies import BODY
from pipeline.store.schema import AnyRow, typed_words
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
    keyed = [
        (
            row.key,
            Holder(row.from_seq, row.to_seq, _said_in(row.said), _text_of(session, row.summary)),
        )
        for row in rows
    ]
    return in_order(keyed, lanes.of(connection, session, since))


def any_moves_at(connection: Connection, session: Session, success: Success) -> bool:
    """Whether a holder came or went with this compaction."""
    span = {"pk": session.pk, "first": success.before_seq + 1, "last": success.after_seq}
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


def carried_before(connection: Connection, session: Session, seq: int) -> Iterator[AnyRow]:
    """Each with its compaction's `position`, the latest first."""
    while row := connection.execute(_LAST_CARRIED, {"pk": session.pk, "before": seq}).first():
        seq = row.position
        yield row


def read_carried(text: str) -> Carried:
    return msgspec.convert(jsontext.parse(text.encode()), Carried)


def _said_in(text: str) -> list[Said] | None:
    found: list[Said] | None = msgspec.convert(jsontext.parse(text.encode()), list[Said] | None)
    return found


def _text_of(session: Session, body: str | None) -> str:
    return (body and session.traits.summary_in(jsontext.parse(body.encode()))) or ""


# A term that this many rows meet is common, and how common is not worth the counting.
_COMMON = 200
_MOST_COUNTED, _MOST_JOINED = 16, 6
_s = schema.sessions.c


class Term(Struct, frozen=True):
    """A prompt meets it if its entry for the word has all of these bits."""

    word: int
    bits: int


def sessions_meeting(connection: Connection, choices: Sequence[Sequence[Term]]) -> list[Session]:
    """Those with a prompt that meets all the terms of a choice, and a few more. Latest first."""
    keys = {pk for terms in choices for pk in _meeting(connection, terms)}
    found = bulk.read(connection, select(schema.sessions).where(bulk.among(_s.pk, keys)), Session)
    return sorted(found, key=lambda each: (-(each.last_at or 0), each.id, each.harness))


def sessions_sharing(
    connection: Connection, words: Sequence[int], person: str | None, most: int
) -> list[Session]:
    own, weights = typed_words.c, defaultdict[int, float](float)
    theirs = [] if person is None else [own.session.in_(select(_s.pk).filter_by(person=person))]
    for word in words[:_MOST_COUNTED]:
        query = select(own.session).where(own.word == word, *theirs).limit(_COMMON)
        for pk in (found := set(connection.scalars(query))):
            weights[pk] += 1 / len(found)
    keys = nlargest(most, weights, weights.__getitem__)
    query = select(schema.sessions).where(_s.pk.in_(keys)).order_by(_s.last_at.desc(), _s.id)
    return bulk.read(connection, query, Session)


def count_unsearchable(connection: Connection) -> int:
    """The sessions that have had some of their text taken out."""
    lacks_text = (_s.retention == "pruned") | (_s.lacks_some_text & (_s.retention == "kept"))
    return connection.scalar(select(func.count()).where(lacks_text)) or 0


def _meeting(connection: Connection, terms: Sequence[Term]) -> list[int]:
    """Go through the entries of the rarest term, and look each one's prompt up for the others."""
    own, other = typed_words.c, typed_words.alias("other").c

    def rarity(term: Term) -> int:
        some = select(own.word).where(own.word == term.word).limit(_COMMON).subquery()
        return connection.scalar(select(func.count()).select_from(some)) or 0

    rarest, *rest = sorted(terms[:_MOST_COUNTED], key=rarity)[:_MOST_JOINED]
    query = select(own.session).distinct().where(own.word == rarest.word)
    query = query.where(own.bits.bitwise_and(rarest.bits) == rarest.bits)
    for term in rest:
        is_same = other.session == own.session, other.prompt == own.prompt, other.word == term.word
        query = query.where(
            exists().where(*is_same, other.bits.bitwise_and(term.bits) == term.bits)
        )
    return list(connection.scalars(query))
