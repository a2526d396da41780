"""List sessions, runs, calls and compactions. shapes.py turns their rows into JSON."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, and_, case, exists, func, or_, select, true

from pipeline.harnesses import registry
from pipeline.harnesses.base import LogHarness
from pipeline.jsontext import Json, storable
from pipeline.model import ranges
from pipeline.plural import counted
from pipeline.store import bulk, schema, shapes, tallies
from pipeline.store.filters import (
    IS_COPIED_CALL,
    MAKERS,
    STATES,
    WHOSE,
    Conditions,
    Filters,
    maker,
    makers,
)
from pipeline.store.schema import AnyRow, Query
from pipeline.store.sessions import IS_PARTIAL, PARENT_ID, Session

session_json = partial(shapes.json_of, shapes.Session)
run_json, call_json = partial(shapes.json_of, shapes.Run), partial(shapes.json_of, shapes.Call)
LISTED_FIELDS = *shapes.fields(shapes.Compaction), "number", "reason", "title"

_a, _c, _e = schema.attempts.c, schema.calls.c, schema.entries.c
_n, _r, _s = schema.coverage_notes.c, schema.runs.c, schema.sessions.c
_OF_SESSION = _s.id.label("session_id"), _s.harness
SESSION_LABELS = *_OF_SESSION, _s.host, _s.project, *(_s[name] for name in WHOSE)

_ATTEMPT = *(c for c in _a if c.name not in (*MAKERS, "carried")), *SESSION_LABELS, *makers(_a)
ATTEMPTS = select(*_ATTEMPT).join_from(schema.attempts, schema.sessions, _s.pk == _a.session)
COMPACTIONS = ATTEMPTS.where(_a.state.in_(STATES))
# Attempts by way of their entries, which the filters and the order go by.
LISTED = (
    select(*_ATTEMPT, _e.number, _e.reason, _s.title)
    .join_from(schema.entries, schema.sessions, _s.pk == _e.session)
    .join(schema.attempts, (_a.session == _e.session) & (_a.item == _e.item))
)
RUNS = select(schema.runs, *_OF_SESSION).join_from(
    schema.runs, schema.sessions, _s.pk == _r.session
)
CALLS = (
    select(*(c for c in _c if c.name not in MAKERS), *makers(_c), *_OF_SESSION)
    .join_from(schema.calls, schema.sessions, _s.pk == _c.session)
    .where(_c.is_call)
)


def _session_columns() -> Iterator[Any]:
    def count_of(*own: Any) -> Any:
        return select(func.count()).where(*own).correlate(schema.sessions).scalar_subquery()

    logs = [each for each in registry.HARNESSES if isinstance(each, LogHarness)]
    first_seq = case({each.name: each.first_seq for each in logs}, value=_s.harness)
    worked_out = {
        "session_id": _s.id,
        "kiso_version": _s.stated_version,
        "parent_id": PARENT_ID,
        "events": _s.next_seq - first_seq + func.coalesce(_n.waiting_events, 0),
        "runs": case((first_seq.is_not(None), count_of(_r.session == _s.pk))),
        "compactions": count_of(_a.session == _s.pk, _a.state.in_(STATES)),
        "coverage": case((IS_PARTIAL, "partial"), else_="complete"),
        "missing_seqs": func.coalesce(_n.missing_seqs, "[]"),
        "pruned": _s.retention == "pruned",
        "figures_only": _s.is_figures_only,
        "note": _n.note,
        "calls": count_of(_c.session == _s.pk, _c.is_call, ~IS_COPIED_CALL),
    }
    for name in map(shapes.column, shapes.fields(shapes.Session)):
        yield (worked_out[name] if name in worked_out else _s[name]).label(name)


_IS_LISTED = _s.retention != "forgotten"
SESSIONS = (
    select(*_session_columns())
    .outerjoin_from(schema.sessions, schema.coverage_notes, _n.session == _s.pk)
    .where(_IS_LISTED)
)


class Compactions:
    """Those that pass the filters or, given other states, such attempts."""

    def __init__(
        self, connection: Connection, filters: Filters, states: Sequence[str] = STATES
    ) -> None:
        filters = filters.resolved(connection)
        self._connection, self.total = connection, tallies.count(connection, filters, states)
        conditions, self._at = tallies.choose_entries(filters, states, self.total <= tallies.FEW)
        self._query = LISTED.where(*conditions)

    def oldest_first(self) -> Query:
        return self._query.order_by(self._at.nulls_last(), _s.id, _e.position.nulls_last(), _e.item)

    def all_newest_first(self) -> Iterator[AnyRow]:
        """Those with no time still come last."""
        yield from streamed(self._connection, self._timed())
        yield from streamed(self._connection, self._untimed())

    def newest_first(self, start: int, stop: int) -> list[AnyRow]:
        """A page of the same."""
        rows = list(self._connection.execute(self._timed().slice(start, stop)))
        if (lacking := min(stop, self.total) - start - len(rows)) > 0:
            untimed = self._untimed()
            first = 0 if rows else start - self.total + count(self._connection, untimed)
            rows += self._connection.execute(untimed.slice(first, first + lacking))
        return rows

    def losing(self, most: int, person: str | None) -> list[AnyRow]:
        """The latest that lost this person's words, or anyone's, and not a parent agent's."""
        query = self._timed().where(_a.said_lost > 0, ~_s.is_subagent).limit(most)
        return list(self._connection.execute(query.where(_s.person == person) if person else query))

    def _timed(self) -> Query:
        order = self._at.desc(), _s.id.desc(), _e.position.desc().nulls_first(), _e.item.desc()
        return self._query.where(self._at.is_not(None)).order_by(*order)

    def _untimed(self) -> Query:
        return self.oldest_first().where(self._at.is_(None))


def compactions(connection: Connection, filters: Filters) -> Iterator[Json]:
    query = Compactions(connection, filters).oldest_first()
    return map(compaction_json, streamed(connection, query))


def streamed(connection: Connection, query: Query) -> Iterator[AnyRow]:
    return iter(connection.execute(query.execution_options(yield_per=1000)))


def compaction_json(row: AnyRow) -> Json:
    return shapes.json_of(shapes.Compaction, row, **place_and_source(row))


def place_and_source(row: AnyRow) -> Json:
    item, seq = (row.item, None) if row.after_seq is None else (None, row.position)
    source = "estimated" if row.is_estimated else "reported"
    return {"itemId": item, "seq": seq, "tokensSource": source}


def listed_json(row: AnyRow) -> Json:
    """For a page, from a row of LISTED: with what names the compaction to a person."""
    number = row.number if row.state in STATES else None
    return compaction_json(row) | {"number": number, "reason": row.reason, "title": row.title}


def attempts_query(session: Session, states: Sequence[str] | None = None) -> Query:
    """The latest first, with what it copied as a fork."""
    query = LISTED.where(_e.session == session.pk).order_by(_e.ordinal.desc())
    return query if states is None else query.where(_e.state.in_(states))


def runs_query(session: Session | None = None, outcome: str | None = None) -> Query:
    query = RUNS.order_by(_s.id, _s.harness, _r.first_seq)
    if session is not None:
        query = query.where(_r.session == session.pk)
    return query if outcome is None else query.where(_r.outcome == storable(outcome))


def calls_query(session: Session) -> Query:
    """With those that it copied as a fork."""
    return CALLS.where(_c.session == session.pk).order_by(_c.seq)


def calls_by_session(connection: Connection, filters: Filters, label: str) -> list[AnyRow]:
    """The `calls` of each `session` and `harness`, by the `name` that they have for the label."""
    name = maker(_c, label) if label in MAKERS else _s[label]
    query = CALLS.with_only_columns(_c.session, _s.harness, name.label("name"))
    keys = query.where(*filters.on_call()).subquery().c
    return list(connection.execute(select(*keys, func.count().label("calls")).group_by(*keys)))


def _on_sessions(filters: Filters) -> Conditions:
    """Any with a matching compaction and, if no filter asks for one, any that was active.

    A session has a model or a version if that is its latest, or made a call in the period.
    """
    own = [_IS_LISTED, *filters.on_session()]
    has_compaction = _s.pk.in_(tallies.sessions_with(filters))
    if filters != filters.of_any_compaction():
        return [*own, has_compaction]
    if not filters.on_maker(_s) and not filters.has_period:
        return own
    ways = [and_(true(), *filters.on_maker(_s), *filters.on_span(_s.first_at, _s.last_at))]
    if filters.on_maker(_s):
        ways.append(
            exists().where(_c.session == _s.pk, *filters.on_call()).correlate(schema.sessions)
        )
    return [*own, or_(*ways, has_compaction)]


def sessions_query(filters: Filters) -> Query:
    return SESSIONS.where(*_on_sessions(filters)).order_by(_s.id, _s.harness)


def labelled(connection: Connection, filters: Filters, label: str) -> Sequence[AnyRow]:
    """Each session's key, its harness, and what it has for the label."""
    query = select(_s.pk, _s.harness, _s[label].label("name")).where(*_on_sessions(filters))
    return connection.execute(query).all()


class SessionName(Struct, gc=False):
    pk: int
    id: str
    harness: str
    title: str | None
    person: str | None
    owner: str | None
    parent_id: str | None
    is_subagent: bool


def session_names(
    connection: Connection, filters: Filters, only_compacting: bool = False
) -> list[SessionName]:
    """The latest active first. Nothing is counted."""
    query = bulk.select_fields(schema.sessions, SessionName).where(*_on_sessions(filters))
    if only_compacting:
        query = query.where(_s.pk.in_(tallies.sessions_with(filters)))
    order = _s.last_at.desc().nulls_last(), _s.id, _s.harness
    return bulk.read(connection, query.order_by(*order), SessionName)


def sessions_json(connection: Connection, pks: Sequence[int]) -> list[Json]:
    """Of a page of sessions, in the order given."""
    rows = connection.execute(SESSIONS.add_columns(_s.pk).where(_s.pk.in_(pks)))
    found = {row.pk: session_json(row) for row in rows}
    return [found[pk] for pk in pks]


def children_query(session: Session) -> Query:
    """Its sub-agents and forks, in the order in which they began."""
    may_be_child = (_s.parent_id == session.id) | (_s.copied_from > "")
    own = SESSIONS.where(may_be_child, PARENT_ID.in_([session.id]), _s.harness == session.harness)
    own = own.where(_s.owner == session.owner)
    return own.add_columns(_s.is_subagent).order_by(_s.first_at.nulls_last(), _s.id)


def partial_sessions(connection: Connection, filters: Filters) -> list[Session]:
    """With those that show no matching compaction but may be hiding one. The latest first."""
    query = select(schema.sessions).where(IS_PARTIAL, *_on_sessions(filters.of_any_compaction()))
    return bulk.read(connection, query.order_by(_s.last_at.desc().nulls_last(), _s.id), Session)


def activity(connection: Connection, *labels: str) -> list[AnyRow]:
    """By these labels: the `sessions`, the `partial` ones, the last `heard_at` and `last_at`."""
    keys = [_s[label] for label in labels]
    sums = func.count().label("sessions"), func.count().filter(IS_PARTIAL).label("partial")
    latest = (func.max(_s[name]).label(name) for name in ("heard_at", "last_at"))
    query = select(*keys, *sums, *latest).where(_IS_LISTED).group_by(*keys)
    return list(connection.execute(query))


def erasures(connection: Connection) -> str:
    """It changes whenever text is pruned or a session is forgotten."""
    query = select(func.count(), func.count().filter(_IS_LISTED), func.sum(_s.pruned_to))
    return "-".join(map(str, connection.execute(query.where(_s.retention != "kept")).one()))


def label_values(connection: Connection) -> dict[str, set[str | None]]:
    """By label, all that a filter could choose."""

    def distinct(query: Query) -> dict[str, set[str | None]]:
        rows = connection.execute(query.distinct()).all()
        names = query.selected_columns.keys()
        return {name: {row[at] for row in rows} for at, name in enumerate(names)}

    labels = "harness", "host", "project", *WHOSE, *MAKERS
    found = distinct(select(*(_s[name] for name in labels)).where(_IS_LISTED))
    for name, values in distinct(select(*(schema.tallies.c[name] for name in MAKERS))).items():
        # An attempt that names no maker has its session's.
        found[name] |= values - {None}
    return found


def coverage_note(session: Session) -> str | None:
    """Why the session's coverage is partial, and what would complete it."""
    return "; ".join(_shortfalls(session)) or None


def _shortfalls(session: Session) -> Iterator[str]:
    if session.waiting:
        yield f"lacks seq {ranges.spelled(session.missing_ranges)}"
        yield f"{session.waiting_events} later events wait"
        if session.keyless and session.next_seq == 0:
            yield "its records came with no key: set the Kafka key to the session id"
    elif session.refused_lines:
        yield f"lacks {counted(session.refused_lines, 'refused line')}: see the dead letters"
    if session.awaited_id:
        yield f"builds on the log of {session.awaited_id}, which has not all been read"
    if session.lacks:
        yield session.lacks


def count(connection: Connection, query: Query) -> int:
    rows = query.order_by(None).subquery()
    return connection.scalar(select(func.count()).select_from(rows)) or 0
