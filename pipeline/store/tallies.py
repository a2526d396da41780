"""Count a million attempts without reading them, from sums that each session keeps.

A tally sums one block of a session's entries. It holds none of the session's labels, which are
joined when it is read and so can change freely. Only the blocks that a period cuts through are
read entry by entry.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Integer,
    Subquery,
    and_,
    bindparam,
    case,
    cast,
    func,
    literal_column,
    select,
    union_all,
)

from pipeline import times
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness
from pipeline.model.episodes import Entry
from pipeline.store import bulk, schema
from pipeline.store.bulk import Starts
from pipeline.store.filters import MAKERS, STATES, Conditions, Filters, maker
from pipeline.store.schema import Query
from pipeline.store.sessions import IS_PARTIAL

# Changing it needs a migration.
BLOCK = 256
RATIO_EDGES = [tenths / 10 for tenths in range(1, 11)]
# With more rows than this to choose from, the first few in time are soon found by the index.
FEW = 20_000

_e, _s, _t = schema.entries.c, schema.sessions.c, schema.tallies.c
_KEYS = ("session", *MAKERS, "kind", "state", "trigger", "reason")
_ONE, _ZERO = literal_column("1", Integer), literal_column("0", Integer)


def _one_if(*conditions: ColumnElement[bool]) -> ColumnElement[Any]:
    return case((and_(*conditions), _ONE), else_=_ZERO)


_TENTHS = [
    _one_if(_e.ratio < RATIO_EDGES[0]),
    *(_one_if(_e.ratio >= low, _e.ratio < high) for low, high in pairwise(RATIO_EDGES)),
    _one_if(_e.ratio >= RATIO_EDGES[-1]),
]
# What one entry adds to each sum.
MEASURES: dict[str, Any] = {
    "attempts": _ONE,
    "measured": _one_if(_e.saved.is_not(None)),
    "saved": _e.saved,
    "with_duration": _one_if(_e.duration_ms.is_not(None)),
    "duration_ms": _e.duration_ms,
    "with_rereads": _one_if(_e.rereads.is_not(None)),
    "rereads": _e.rereads,
    "with_cost": _one_if(_e.cost_usd.is_not(None)),
    "cost_usd": _e.cost_usd,
    "with_low_cost": _one_if(_e.cost_is_lower_bound),
    "with_said_lost": _one_if(_e.said_lost.is_not(None)),
    "said_lost": _e.said_lost,
} | {f"tenth_{tenth}": is_in for tenth, is_in in enumerate(_TENTHS)}
SAVINGS = ("attempts", "measured", "saved")
COSTS = (
    *("with_duration", "duration_ms", "with_rereads", "rereads"),
    *("with_cost", "cost_usd", "with_low_cost", "with_said_lost", "said_lost"),
)
SPREAD = tuple(name for name in MEASURES if name.startswith("tenth_"))


class Total(Struct, kw_only=True, gc=False):
    """The sums of one group. It has only the labels and the measures that were asked for."""

    harness: str
    kind: str
    state: str
    session: int = 0
    host: str | None = None
    project: str | None = None
    agent_version: str | None = None
    repository: str | None = None
    branch: str | None = None
    person: str | None = None
    team: str | None = None
    model: str | None = None
    trigger: str | None = None
    reason: str | None = None
    is_partial: bool = False
    # The start of its bar of a chart.
    at: int = 0

    attempts: int = 0
    measured: int = 0
    saved: float | None = None
    with_duration: int = 0
    duration_ms: float | None = None
    with_rereads: int = 0
    rereads: int | None = None
    with_cost: int = 0
    cost_usd: float | None = None
    with_low_cost: int = 0
    with_said_lost: int = 0
    said_lost: int | None = None
    spread: Sequence[int] = ()

    @property
    def traits(self) -> Harness:
        return registry.named(self.harness)

    @property
    def outcome(self) -> str:
        return self.kind if self.kind == "microcompacted" else self.state


def totals(
    connection: Connection,
    filters: Filters,
    by: Sequence[str] = (),
    measures: Sequence[str] = SAVINGS,
    states: Sequence[str] = STATES,
) -> list[Total]:
    """Grouped by harness, kind and state, and by these other labels of Total."""
    labels = list(dict.fromkeys((*by, "harness", "kind", "state")))
    rows = _matching(filters.resolved(connection), labels, measures, states).c
    keys = [rows[name] for name in labels]
    sums = (func.sum(rows[name]).label(name) for name in measures)
    query = select(*keys, *sums).group_by(*keys)
    if SPREAD[0] not in measures:
        return bulk.read(connection, query, Total)
    found = bulk.read(connection, query, dict)
    return [Total(spread=list(map(each.pop, SPREAD)), **each) for each in found]


def merged(totals: Iterable[Total], measures: Sequence[str]) -> list[Total]:
    """One for each harness, kind and state, without the other labels."""
    alike = defaultdict(list)
    for each in totals:
        alike[each.harness, each.kind, each.state].append(each)

    def sum_of(own: list[Total], name: str) -> Any:
        values = list(map(attrgetter(name), own))
        return sum(filter(None, values)) if values.count(None) < len(values) else None

    return [
        Total(harness=harness, kind=kind, state=state, **{x: sum_of(own, x) for x in measures})
        for (harness, kind, state), own in alike.items()
    ]


def count(connection: Connection, filters: Filters, states: Sequence[str] = STATES) -> int:
    rows = _matching(filters.resolved(connection), (), ["attempts"], states)
    return connection.scalar(select(func.sum(rows.c.attempts))) or 0


def count_by_session(
    connection: Connection, filters: Filters, pks: Sequence[int]
) -> dict[int, int]:
    rows = _matching(filters.resolved(connection), ["session"], ["attempts"], STATES).c
    query = select(rows.session, func.sum(rows.attempts)).where(rows.session.in_(pks))
    return {pk: int(total) for pk, total in connection.execute(query.group_by(rows.session))}


def count_sessions(connection: Connection, filters: Filters) -> int:
    rows = sessions_with(filters.resolved(connection)).distinct().subquery()
    return connection.scalar(select(func.count()).select_from(rows)) or 0


def sessions_with(filters: Filters, states: Sequence[str] = STATES) -> Query:
    """The keys of the sessions that have such an attempt."""
    return select(_matching(filters, ["session"], (), states).c.session)


def choose_entries(
    filters: Filters, states: Sequence[str], by_session: bool
) -> tuple[Conditions, ColumnElement[Any]]:
    """The conditions on entries joined to their sessions, and the time to sort them by.

    SQLite keeps no statistics, and would always walk the index of times unless a sum hid it.
    """
    at = _e.at + _ZERO if by_session else _e.at
    found = [_e.state.in_(states), *filters.on_entry(_e), *filters.on_time(at)]
    if by_session and filters.session is None:
        found.append(_e.session.in_(sessions_with(filters, states)))
    return found, at


def _matching(
    filters: Filters, labels: Sequence[str], measures: Sequence[str], states: Sequence[str]
) -> Subquery:
    """Tallies and single entries that between them hold each matching attempt once."""

    def columns(own: Any, sums: Any) -> list[Any]:
        known = {name: own[name] for name in _KEYS} | {name: maker(own, name) for name in MAKERS}
        known["is_partial"] = IS_PARTIAL
        named = [(known[name] if name in known else _s[name]).label(name) for name in labels]
        return named + [sums[name].label(name) for name in measures]

    single = select(*columns(_e, MEASURES)).where(_e.state.in_(states), *filters.on_entry(_e))
    single = single.where(*filters.on_time(_e.at + _ZERO))
    if filters.session is not None:
        return single.join_from(schema.sessions, schema.entries, _s.pk == _e.session).subquery()
    wanted = _t.state.in_(states), *filters.on_attempt(_t)
    whole = select(*columns(_t, _t)).where(*wanted)
    whole = whole.join_from(schema.tallies, schema.sessions, _s.pk == _t.session)
    if not filters.has_period:
        return whole.subquery()
    is_inside = and_(*filters.on_time(_t.first_at), *filters.on_time(_t.last_at))
    cut = whole.with_only_columns(_t.session, _t.block).distinct()
    blocks = cut.where(*filters.on_span(_t.first_at, _t.last_at), ~is_inside).subquery()
    start = blocks.c.block * BLOCK
    is_held = (_e.session == blocks.c.session) & _e.ordinal.between(start, start + BLOCK - 1)
    single = single.join_from(blocks, schema.entries, is_held)
    single = single.join(schema.sessions, _s.pk == blocks.c.session)
    return union_all(whole.where(is_inside), single).subquery()


def _sums() -> Query:
    """Of some sessions, from a block on."""
    own = select(*(_e[name] for name in _KEYS), _e.at, (_e.ordinal // BLOCK).label("block"))
    own = own.add_columns(*(measure.label(name) for name, measure in MEASURES.items()))
    is_wanted = bulk.among(_e.session, "pks"), _e.ordinal >= _FIRST_BLOCK * BLOCK, ~_e.is_copy
    rows = own.where(*is_wanted).subquery().c
    keys, is_untimed = [rows[name] for name in (*_KEYS, "block")], rows.at.is_(None)
    block = rows.session, rows.block, is_untimed
    return select(
        *keys,
        func.min(func.min(rows.at)).over(partition_by=block).label("first_at"),
        func.max(func.max(rows.at)).over(partition_by=block).label("last_at"),
        *(func.sum(rows[name]).label(name) for name in MEASURES),
    ).group_by(*keys, is_untimed)


_FIRST_BLOCK = bindparam("first", type_=Integer)
_SUMS = _sums()
_DELETE = schema.tallies.delete().where(bulk.among(_t.session, "pks"), _t.block >= _FIRST_BLOCK)
_INSERT = schema.tallies.insert().from_select(_SUMS.selected_columns.keys(), _SUMS)


def update(connection: Connection, changed: Starts) -> None:
    """Sum again each session's blocks, from the one that holds this ordinal."""
    by_block = defaultdict(list)
    for pk, ordinal in changed.items():
        by_block[ordinal // BLOCK].append(pk)
    for block, pks in by_block.items():
        for statement in (_DELETE, _INSERT):
            connection.execute(statement, {"pks": pks, "first": block})


def is_current(connection: Connection, pk: int) -> bool:
    def rows(query: Query) -> list[str]:
        # The order of addition can change a sum's last digits.
        found = connection.execute(query, {"pks": [pk], "first": 0})
        return sorted(repr([f"{v:.9g}" if type(v) is float else v for v in row]) for row in found)

    stored = select(*(_t[column.name] for column in _SUMS.selected_columns))
    return rows(_SUMS) == rows(stored.where(bulk.among(_t.session, "pks")))


# Over time. The whole fleet's come from sums that are kept for each hour.

HOUR = 3600 * times.SECOND
# Far above any real saving, and low enough that millions can be summed in 64 bits.
_MOST_SAVED = 2**40

_h = schema.hours.c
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
        query = select(schema.hours).where(bulk.among(_h.at, hours), _h.harness == harness)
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


def hours_are_current(connection: Connection, pk: int) -> bool:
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


def time_span(connection: Connection, filters: Filters, is_few: bool) -> tuple[int, int] | None:
    """The times of the first and the last compaction."""
    conditions, at = choose_entries(filters.resolved(connection), STATES, is_few)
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
    is_labelled = replace(filters, harness=None).on_session() or filters.on_maker(_e)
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
    conditions, _ = choose_entries(filters, STATES, by_session)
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
