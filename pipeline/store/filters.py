"""Which rows count: the filters and the fork rule, as conditions that every query shares."""

from typing import Any, Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, Table, exists, func, or_, select, tuple_

from pipeline.jsontext import storable
from pipeline.model.changes import Kind, State
from pipeline.model.episodes import reason_of
from pipeline.store import schema, sessions

# A state, but with microcompactions apart from the other successes.
Outcome = Literal["compacted", "microcompacted", "noop", "aborted", "failed"]
Conditions = list[ColumnElement[bool]]

STATES: tuple[str, ...] = get_args(State)
KINDS: tuple[str, ...] = get_args(Kind)
OUTCOMES: tuple[str, ...] = get_args(Outcome)
# As a filter's value, it chooses the rows that have none.
NONE = "-"
# The labels of a session that say whose work it is.
WHOSE = ("repository", "branch", "person", "team")
# What can change in the course of a session, so that each call and compaction has its own.
MAKERS = ("model", "agent_version")

_s = schema.sessions.c


class Filters(Struct, frozen=True, kw_only=True):
    """`since` is included and `until` is not."""

    # By id or name. One session is shown with what it copied; the fleet counts that once.
    session: str | None = None
    harness: str | None = None
    host: str | None = None
    project: str | None = None
    agent_version: str | None = None
    repository: str | None = None
    branch: str | None = None
    person: str | None = None
    team: str | None = None
    model: str | None = None
    kind: str | None = None
    trigger: str | None = None
    state: str | None = None
    outcome: str | None = None
    reason: str | None = None
    since: int | None = None
    until: int | None = None

    @property
    def has_period(self) -> bool:
        return self.since is not None or self.until is not None

    def of_any_outcome(self) -> Self:
        """What a rate is taken over, or choosing failures would make every rate 100%."""
        return replace(self, state=None, outcome=None, reason=None)

    def of_any_compaction(self) -> Self:
        """Without the filters that only a compaction can pass."""
        return replace(self.of_any_outcome(), kind=None, trigger=None)

    def resolved(self, connection: Connection) -> Self:
        """With the session's own id and harness, as `on_session` needs them."""
        if self.session is None:
            return self
        found = sessions.find(connection, self.session, self.harness)
        return replace(self, session=found.id, harness=self.harness or found.harness)

    def on_session(self) -> Conditions:
        labels = ("harness", "host", "project", *WHOSE)
        found = [each for name in labels for each in _equal(_s[name], getattr(self, name))]
        return found if self.session is None else [*found, _s.id == self.session]

    def on_maker(self, columns: Any) -> Conditions:
        return [
            each for name in MAKERS for each in _equal(maker(columns, name), getattr(self, name))
        ]

    def on_outcome(self, columns: Any) -> Conditions:
        found = _equal(columns.kind, self.kind) + _equal(columns.trigger, self.trigger)
        found += _equal(columns.state, self.state)
        if self.outcome == "microcompacted":
            found.append(columns.kind == self.outcome)
        elif self.outcome is not None:
            found += [columns.kind != "microcompacted", columns.state == self.outcome]
        if self.reason is not None:
            found += _equal(columns.reason, reason_of(self.reason) or NONE)
        return found

    def on_attempt(self, columns: Any) -> Conditions:
        """All but the period, for entries or tallies that are joined to their sessions."""
        return self.on_session() + self.on_maker(columns) + self.on_outcome(columns)

    def on_entry(self, columns: Any) -> Conditions:
        return self.on_attempt(columns) + ([~columns.is_copy] if self.session is None else [])

    def on_call(self) -> Conditions:
        calls = schema.calls.c
        found = self.on_session() + self.on_maker(calls) + self.on_time(calls.at)
        return [calls.is_call, *found, *([~IS_COPIED_CALL] if self.session is None else [])]

    def on_time(self, at: Any) -> Conditions:
        return self.on_span(at, at)

    def on_span(self, first_at: Any, last_at: Any) -> Conditions:
        """That it reaches into the period."""
        found = [] if self.since is None else [last_at >= self.since]
        return found if self.until is None else [*found, first_at < self.until]


def maker(columns: Any, name: str) -> ColumnElement[Any]:
    """A row that names none has its session's."""
    return func.coalesce(columns[name], _s[name])


def makers(columns: Any) -> list[Any]:
    return [maker(columns, name).label(name) for name in MAKERS]


def _equal(column: Any, value: str | None) -> Conditions:
    if value is None:
        return []
    return [column.is_(None) if value == NONE else column == storable(value)]


def _is_copy(table: Table, tokens: str) -> ColumnElement[bool]:
    """What forks share counts for one session.

    That is one whose log does not show it as copied, then one that knows its tokens, then the
    first by name. What a log shows to be its own always counts, unless that log was split off or
    its id was taken. One person's copy takes nothing from another's.
    """
    twin, owner = table.alias("twin"), schema.sessions.alias("twin_session")

    def is_namesake(session: Any) -> ColumnElement[bool]:
        return or_(session.is_split, func.replace(session.id, "~by-", "") != session.id)

    def rank(row: Any, session: Any) -> Any:
        is_copied = row.is_copied.is_(True) | is_namesake(session)
        return tuple_(is_copied, row[tokens].is_(None), session.name, session.id)

    is_kin = (owner.c.owner == _s.owner).is_not(False)
    # Not a join: with no statistics yet, PostgreSQL would go through every session for each row.
    outranks = select(is_kin & (rank(twin.c, owner.c) < rank(table.c, _s))).correlate_except(owner)
    outranks = outranks.where(owner.c.pk == twin.c.session)
    found = exists().where(twin.c.fingerprint == table.c.fingerprint, outranks.scalar_subquery())
    return (table.c.is_copied.is_not(False) | is_namesake(_s)) & found.correlate(
        table, schema.sessions
    )


# An attempt's entry keeps the answer.
IS_COPY = _is_copy(schema.attempts, "tokens_after")
IS_COPIED_CALL = _is_copy(schema.calls, "input_tokens")
