"""Count a million attempts without reading them, from sums that each session keeps.

A tally sums one block of a session's entries. It holds none of the session's labels, which are
joined when it is read and so can change freely. Only the blocks that a period cuts through are
read entry by entry.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

from msgspec import Struct
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Integer,
    Subquery,
    and_,
    bindparam,
    case,
    func,
    literal_column,
    select,
    union_all,
)

from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness
from pipeline.store import bulk, schema
from pipeline.store.filters import MAKERS, STATES, Conditions, Filters, maker
from pipeline.store.schema import Query
from pipeline.store.sessions import IS_PARTIAL
from pipeline.store.starts import Starts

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
    labels = list(dict.fromkeys(("harness", "kind", "state", *by)))
    rows = _matching(filters.resolved(connection), labels, measures, states).c
    keys = [rows[name] for name in labels]
    query = select(*keys, *(func.sum(rows[name]) for name in measures)).group_by(*keys)
    found = []
    for row in connection.execute(query):
        fields = dict(zip([*labels, *measures], row, strict=True))
        spread = [fields.pop(name) for name in SPREAD if name in fields]
        found.append(Total(**fields, spread=spread))
    return found


def count(connection: Connection, filters: Filters, states: Sequence[str] = STATES) -> int:
    rows = _matching(filters.resolved(connection), (), ["attempts"], states)
    return connection.scalar(select(func.sum(rows.c.attempts))) or 0


def count_sessions(connection: Connection, filters: Filters) -> int:
    rows = sessions_with(filters.resolved(connection)).distinct().subquery()
    return connection.scalar(select(func.count()).select_from(rows)) or 0


def sessions_with(filters: Filters, states: Sequence[str] = STATES) -> Query:
    """The keys of the sessions that have such an attempt."""
    return select(_matching(filters, ["session"], (), states).c.session)


def makers_named(connection: Connection, label: str) -> set[str | None]:
    return set(connection.scalars(select(_t[label]).distinct())) - {None}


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
    is_wanted = _e.session.in_(_SESSIONS), _e.ordinal >= _FIRST_BLOCK * BLOCK, ~_e.is_copy
    rows = own.where(*is_wanted).subquery().c
    keys, is_untimed = [rows[name] for name in (*_KEYS, "block")], rows.at.is_(None)
    block = rows.session, rows.block, is_untimed
    return select(
        *keys,
        func.min(func.min(rows.at)).over(partition_by=block).label("first_at"),
        func.max(func.max(rows.at)).over(partition_by=block).label("last_at"),
        *(func.sum(rows[name]).label(name) for name in MEASURES),
    ).group_by(*keys, is_untimed)


_SESSIONS = bindparam("pks", expanding=True, type_=BigInteger)
_FIRST_BLOCK = bindparam("first", type_=Integer)
_SUMS = _sums()
_DELETE = schema.tallies.delete().where(_t.session.in_(_SESSIONS), _t.block >= _FIRST_BLOCK)
_INSERT = schema.tallies.insert().from_select(_SUMS.selected_columns.keys(), _SUMS)


def update(connection: Connection, changed: Starts) -> None:
    """Sum again each session's blocks, from the one that holds this ordinal."""
    by_block = defaultdict(list)
    for pk, ordinal in changed.items():
        by_block[ordinal // BLOCK].append(pk)
    for block, pks in by_block.items():
        for group, statement in product(bulk.in_groups(pks), (_DELETE, _INSERT)):
            connection.execute(statement, {"pks": group, "first": block})


def is_current(connection: Connection, pk: int) -> bool:
    def rows(query: Query) -> list[str]:
        # The order of addition can change a sum's last digits.
        found = connection.execute(query, {"pks": [pk], "first": 0})
        return sorted(repr([f"{v:.9g}" if type(v) is float else v for v in row]) for row in found)

    stored = select(*(_t[column.name] for column in _SUMS.selected_columns))
    return rows(_SUMS) == rows(stored.where(_t.session.in_(_SESSIONS)))
