"""Compactions over time. The whole fleet's come from sums that are kept for each hour."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, Double, cast, func, select

from pipeline import times
from pipeline.model.episodes import Entry
from pipeline.store import bulk, schema, tallies
from pipeline.store.filters import STATES, Filters
from pipeline.store.schema import Query
from pipeline.store.tallies import MEASURES, SAVINGS, Total

HOUR = 3600 * times.SECOND
# Far above any real saving, and low enough that millions can be summed in 64 bits.
_MOST_SAVED = 2**40

_e, _h, _s = schema.entries.c, schema.hours.c, schema.sessions.c
_ENTRIES = select().join_from(schema.entries, schema.sessions, _s.pk == _e.session)


class _Key(NamedTuple):
    at: int
    harness: str
    kind: str
    state: str
    trigger: str


class Hours:
    """Sums by the hour, or changes to them."""

    def __init__(self) -> None:
        self.sums: defaultdict[_Key, tuple[int, ...]] = defaultdict(lambda: (0, 0, 0))

    def count(self, harness: str, entries: Iterable[Entry], sign: int = 1) -> None:
        for each in entries:
            if each.at is not None and not each.is_copy:
                key = _Key(
                    each.at // HOUR * HOUR, harness, each.kind, each.state, each.trigger or ""
                )
                saved = max(-_MOST_SAVED, min(round(each.saved or 0), _MOST_SAVED))
                self._add(key, (sign, sign * (each.saved is not None), sign * saved))

    def include_stored(self, connection: Connection, hours: Iterable[int], harness: str) -> None:
        for group in bulk.in_groups(sorted(hours)):
            query = select(schema.hours).where(_h.at.in_(group), _h.harness == harness)
            for *key, attempts, measured, saved in connection.execute(query):
                self._add(_Key(*key), (attempts, measured, saved))

    def apply(self, connection: Connection, harness: str) -> None:
        """Add these changes to the stored sums. The caller holds the harness's turn."""
        changed = [key for key, sums in self.sums.items() if any(sums)]
        self.include_stored(connection, {key.at for key in changed}, harness)
        bulk.delete(connection, schema.hours, [key for key in changed if not self.sums[key][0]])
        rows = [(*key, *self.sums[key]) for key in changed if self.sums[key][0]]
        bulk.insert(connection, schema.hours, rows, existing="replace")

    def _add(self, key: _Key, sums: tuple[int, ...]) -> None:
        self.sums[key] = tuple(map(sum, zip(self.sums[key], sums, strict=True)))


def is_current(connection: Connection, pk: int) -> bool:
    """Of the hours whose first entry is this session's, so that each hour is checked once."""
    other, hour = schema.entries.alias("other").c, _e.at // HOUR * HOUR
    first = select(other.session).where(other.at >= hour).order_by(other.at, other.session).limit(1)
    own = select(hour).where(_e.session == pk, first.scalar_subquery() == pk).distinct()
    for at in connection.scalars(own).all():
        query = _ENTRIES.add_columns(_s.harness, *bulk.columns(schema.entries, Entry)).where(
            _e.at >= at, _e.at < at + HOUR
        )
        balance = Hours()
        for harness, *fields in connection.execute(query):
            balance.count(harness, [Entry(*fields)], -1)
        for harness in connection.scalars(select(_h.harness).where(_h.at == at).distinct()).all():
            balance.include_stored(connection, [at], harness)
        if any(map(any, balance.sums.values())):
            return False
    return True


def span(connection: Connection, filters: Filters, is_few: bool) -> tuple[int, int] | None:
    """The times of the first and the last compaction."""
    conditions, at = tallies.choose_entries(filters.resolved(connection), STATES, is_few)
    timed = _ENTRIES.where(*conditions, at.is_not(None))
    if is_few:
        first, last = connection.execute(timed.add_columns(func.min(at), func.max(at))).one()
    else:
        ends = (timed.add_columns(at).order_by(order).limit(1) for order in (at, at.desc()))
        first, last = map(connection.scalar, ends)
    return None if first is None else (first, last)


def bars(
    connection: Connection, filters: Filters, since: int, until: int, step: int
) -> list[Total]:
    """Each bar starts at a multiple of the step."""
    filters = replace(filters.resolved(connection), since=since, until=until)
    is_labelled = replace(filters, harness=None).on_session() or filters.model is not None
    start, stop = -(-since // HOUR) * HOUR, until // HOUR * HOUR
    if step % HOUR or start >= stop or is_labelled or filters.reason is not None:
        parts = [_single(filters, step, by_session=True)]
    else:
        whole = select(*_labels(_h.harness, _h, step), *(_h[name] for name in SAVINGS))
        whole = whole.where(_h.at >= start, _h.at < stop, _h.state.in_(STATES))
        if filters.harness is not None:
            whole = whole.where(_h.harness == filters.harness)
        edges = replace(filters, until=start), replace(filters, since=stop)
        parts = [_single(edge, step, by_session=False) for edge in edges]
        parts.append(whole.where(*filters.on_outcome(_h)))
    return [total for part in parts for total in bulk.read(connection, _summed(part), Total)]


def _labels(harness: Any, columns: Any, step: int) -> list[Any]:
    return [harness, columns.kind, columns.state, (columns.at // step * step).label("at")]


def _single(filters: Filters, step: int, by_session: bool) -> Query:
    conditions, _ = tallies.choose_entries(filters, STATES, by_session)
    measures = (MEASURES[name].label(name) for name in SAVINGS)
    return _ENTRIES.add_columns(*_labels(_s.harness, _e, step), *measures).where(*conditions)


def _summed(part: Query) -> Query:
    rows = part.subquery().c
    keys = rows.at, rows.harness, rows.kind, rows.state
    return select(
        *keys,
        func.sum(rows.attempts).label("attempts"),
        func.sum(rows.measured).label("measured"),
        func.sum(cast(rows.saved, Double)).label("saved"),
    ).group_by(*keys)
