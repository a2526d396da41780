"""Compaction attempts as columns in memory, where a million can be counted in milliseconds."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, case, func, select

from pipeline.fleet.transposing import read_columns
from pipeline.model.changes import UNRECOGNISED
from pipeline.store import schema

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

# In a column of whole numbers. An unknown float is NaN, and an unknown word has the code 0.
UNKNOWN = -1

_c = schema.attempts.c
_ROWS = select(
    _c.session,
    _c.item,
    _c.kind,
    _c.state,
    _c.trigger,
    _c.model,
    case((_c.state == UNRECOGNISED, _c.outcome), else_=_c.detail),
    _c.tokens_before,
    _c.tokens_after,
    func.coalesce(_c.at, UNKNOWN),
    func.coalesce(_c.position, UNKNOWN),
    func.coalesce(_c.calls_before, UNKNOWN),
    func.coalesce(_c.fingerprint, ""),
    case((_c.is_copied, 1), (~_c.is_copied, 0), else_=UNKNOWN),
)


class Words:
    """A code for each text. Codes are only ever added, so older columns stay readable."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._texts: list[str | None] = [None]
        self._codes: dict[str | None, int] = {None: 0}

    def encode(self, texts: Sequence[str | None]) -> Ints:
        with self._lock:
            for text in set(texts).difference(self._codes):
                self._texts.append(text)
                self._codes[text] = len(self._texts) - 1
        return np.fromiter(map(self._codes.__getitem__, texts), np.int32, len(texts))

    def code(self, text: str | None) -> int:
        return self._codes.get(text, UNKNOWN)

    def text(self, code: int | np.integer[Any]) -> str | None:
        return self._texts[code]


@dataclass(frozen=True)
class Attempts:
    """Each session's rows lie together, in the order in which they happened."""

    session: Ints
    item: NDArray[np.object_]
    kind: Ints
    state: Ints
    trigger: Ints
    model: Ints
    # The host's reason or, for an unrecognised attempt, its outcome.
    detail: Ints
    before: Floats
    after: Floats
    at: Ints
    position: Ints
    calls_before: Ints
    fingerprint: NDArray[np.bytes_]
    is_copied: Ints
    # Whether the row's place among its session's rows is known.
    is_placed: Mask
    # Added to the row numbers, this sorts each session by time. It survives moving a session.
    time_shift: Ints

    def __len__(self) -> int:
        return len(self.session)

    def take(self, rows: Mask | Ints) -> Self:
        return type(self)(*(column[rows] for column in vars(self).values()))

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*map(np.concatenate, columns))


def load(connection: Connection, sessions: Sequence[int], words: Words) -> Attempts:
    query = _ROWS.where(_c.session.in_(sessions))
    return _in_order(_attempts(read_columns(connection, query), words))


def no_attempts() -> Attempts:
    return _attempts([[]] * len(_ROWS.selected_columns), Words())


def _attempts(columns: list[list[Any]], words: Words) -> Attempts:
    session, item, kind, state, trigger, model, detail, before, after, *rest = columns
    at, position, calls_before, fingerprint, is_copied = rest
    return Attempts(
        session=np.array(session, np.int64),
        item=np.array(item, object),
        kind=words.encode(kind),
        state=words.encode(state),
        trigger=words.encode(trigger),
        model=words.encode(model),
        detail=words.encode(detail),
        before=np.array(before, float),
        after=np.array(after, float),
        at=np.array(at, np.int64),
        position=np.array(position, np.int64),
        calls_before=np.array(calls_before, np.int32),
        fingerprint=np.array(fingerprint, "S32"),
        is_copied=np.array(is_copied, np.int8),
        is_placed=np.zeros(len(session), bool),
        time_shift=np.zeros(len(session), np.int32),
    )


def _in_order(rows: Attempts) -> Attempts:
    """A session goes by position, unless more of its rows have a time than a position."""
    positioned = np.bincount(rows.session, rows.position != UNKNOWN)
    timed = np.bincount(rows.session, rows.at != UNKNOWN)
    place = np.where((positioned >= timed)[rows.session], rows.position, rows.at)
    # The item settles ties, so that the order of arrival never does.
    by_item = np.argsort(rows.item, kind="stable")
    keys = rows.at, rows.position, place, rows.session
    order = by_item[np.lexsort([key[by_item] for key in keys])]
    rows = replace(rows, is_placed=place != UNKNOWN).take(order)
    shift = np.lexsort((rows.at, rows.session)) - np.arange(len(rows))
    return replace(rows, time_shift=shift.astype(np.int32))
