"""The index of what people typed. It holds hashes, and ingest/search.py says of what."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest

from msgspec import Struct
from sqlalchemy import Connection, exists, func, select

from pipeline.store import bulk, schema
from pipeline.store.schema import typed_words
from pipeline.store.sessions import Session

# A term that this many rows meet is common, and how common is not worth the counting.
_COMMON = 200
_MOST_COUNTED, _MOST_JOINED = 16, 6
_s = schema.sessions.c


class Posting(Struct, gc=False):
    prompt: int
    word: int
    bits: int


class Term(Struct, frozen=True):
    """A prompt meets it if its entry for the word has all of these bits."""

    word: int
    bits: int


def sessions_meeting(connection: Connection, choices: Sequence[Sequence[Term]]) -> list[Session]:
    """Those with a prompt that meets all the terms of a choice, and a few more. Latest first."""
    keys = {pk for terms in choices for pk in _meeting(connection, terms)}
    found: list[Session] = []
    for group in bulk.in_groups(list(keys)):
        found += bulk.read(connection, select(schema.sessions).where(_s.pk.in_(group)), Session)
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
