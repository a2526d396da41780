"""Read back the rows that were derived for sessions, in order to compare them or add to them."""

from collections.abc import Collection
from typing import TypeVar

from msgspec import Struct
from sqlalchemy import Connection, Table, bindparam, exists, func, select

from pipeline.model.changes import Call, Compaction, Run
from pipeline.store import bulk, schema
from pipeline.store.sessions import Session

S = TypeVar("S", bound=Struct)

_a, _c = schema.attempts.c, schema.calls.c
_NAMES_A_MODEL = (_c.session == bindparam("pk")) & _c.model.is_not(None)
_LATEST_MODEL = (
    select(_c.model).where(_NAMES_A_MODEL).order_by(_c.seq.desc(), _c.is_call.desc()).limit(1)
)
_CALLS_BETWEEN = bulk.select_fields(schema.calls, Call).where(
    _c.session == bindparam("pk"), _c.seq.between(bindparam("first"), bindparam("last"))
)
_OUTLINE = (
    select(_c.seq, _c.is_call, _c.model)
    .where(_c.session == bindparam("pk"))
    .order_by(_c.seq, _c.is_call)
)
_ALL_BEFORE = select(
    exists().where(_NAMES_A_MODEL, _c.is_call, _c.seq < bindparam("first"))
    & ~exists().where(_a.session == bindparam("pk"), _a.position >= bindparam("first"))
)


class _Fact(Struct):
    body: str


def runs(connection: Connection, sessions: Collection[Session]) -> dict[int, list[Run]]:
    return _by_session(connection, schema.runs, Run, sessions)


def attempts(connection: Connection, sessions: Collection[Session]) -> dict[int, list[Compaction]]:
    return _by_session(connection, schema.attempts, Compaction, sessions)


def calls(connection: Connection, sessions: Collection[Session]) -> dict[int, list[Call]]:
    """In order, with the readings between them."""
    return _by_session(connection, schema.calls, Call, sessions)


def call_outline(connection: Connection, session: Session) -> list[Call]:
    """The same with only their places and models, which is several times quicker to read."""
    rows = connection.execute(_OUTLINE, {"pk": session.pk})
    return [Call(seq=seq, is_call=is_call, model=model) for seq, is_call, model in rows]


def facts(connection: Connection, sessions: Collection[Session]) -> dict[int, list[str]]:
    found = _by_session(connection, schema.facts, _Fact, sessions)
    return {pk: [fact.body for fact in own] for pk, own in found.items()}


def calls_between(connection: Connection, session: Session, first: int, last: int) -> list[Call]:
    return bulk.read(connection, _CALLS_BETWEEN, Call, pk=session.pk, first=first, last=last)


def first_run_after(connection: Connection, session: Session, at: int) -> int | None:
    """The seq at which it began."""
    r = schema.runs.c
    query = select(func.min(r.first_seq)).where(r.session == session.pk, r.started_at > at)
    found: int | None = connection.scalar(query)
    return found


def own_starts(connection: Connection, session: Session) -> list[int] | None:
    """The times of its first call and first run that are no copies. None if it copied nothing."""
    r, s = schema.runs.c, schema.sessions.c
    twin, twin_run = schema.calls.alias("twin").c, schema.runs.alias("twin_run").c
    is_elsewhere = s.pk != session.pk, ~s.is_split, s.parent_id.is_distinct_from(session.id)
    is_kin = s.owner == session.owner
    has_original = exists().where(
        twin.fingerprint == _c.fingerprint, twin.is_copied.is_not(True), s.pk == twin.session
    )
    is_copy = _c.is_copied.is_(True) | has_original.where(is_kin, *is_elsewhere)
    calls = select(_c.at).where(_c.session == session.pk, _c.is_call)
    last_copy = connection.scalar(calls.with_only_columns(func.max(_c.seq)).where(is_copy))
    if last_copy is None:
        return None
    is_shared = exists().where(
        s.root == session.root, twin_run.session == s.pk, twin_run.started_at == r.started_at
    )
    run = select(r.started_at).where(r.session == session.pk, r.first_seq > last_copy)
    firsts = (
        calls.where(_c.seq > last_copy).order_by(_c.seq),
        run.where(~is_shared.where(*is_elsewhere)).order_by(r.first_seq),
    )
    return [at for first in firsts if (at := connection.scalar(first.limit(1))) is not None]


def begins_at_any(connection: Connection, session: Session, times: Collection[int]) -> bool:
    """Whether a call or a run of it has one of these times."""
    r = schema.runs.c
    has_call = exists().where(_c.session == session.pk, _c.at.in_(times))
    has_run = exists().where(r.session == session.pk, r.started_at.in_(times))
    return bool(connection.scalar(select(has_call | has_run)))


def latest_model(connection: Connection, session: Session) -> str | None:
    found: str | None = connection.scalar(_LATEST_MODEL, {"pk": session.pk})
    return found


def attempts_lie_before(connection: Connection, session: Session, seq: int) -> bool:
    """Whether they all do, and so does a call that gives them their model."""
    return bool(connection.scalar(_ALL_BEFORE, {"pk": session.pk, "first": seq}))


def _by_session(
    connection: Connection, table: Table, kind: type[S], sessions: Collection[Session]
) -> dict[int, list[S]]:
    found: dict[int, list[S]] = {session.pk: [] for session in sessions}
    query = bulk.select_fields(table, kind).add_columns(table.c.session)
    own = query.where(bulk.among(table.c.session, found)).order_by(*table.primary_key)
    for *fields, pk in connection.execute(own).all() if found else ():
        found[pk].append(kind(**dict(zip(kind.__struct_fields__, fields, strict=True))))
    return found
