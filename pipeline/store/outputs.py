"""Rank what tools have put into contexts. Each output counts once, however long it stayed."""

from collections.abc import Iterator

from sqlalchemy import (
    CTE,
    BigInteger,
    ColumnElement,
    Connection,
    and_,
    case,
    cast,
    exists,
    func,
    literal,
    select,
    true,
    union_all,
)

from pipeline.jsontext import Json
from pipeline.model.table import OPEN
from pipeline.store import schema
from pipeline.store.filters import IS_COPIED_CALL, Filters
from pipeline.store.schema import Query
from pipeline.store.sessions import Session

_e, _c, _p, _s = schema.entries.c, schema.calls.c, schema.parts.c, schema.sessions.c
_t = schema.totals.c
_earlier = schema.calls.alias("earlier").c
# An output has the time and the model of the call that asked for it, and is a copy if that is.
_ASKED_AT = (
    select(_earlier.seq)
    .where(_earlier.session == _p.session, _earlier.seq < _p.from_seq, _earlier.is_call)
    .order_by(_earlier.seq.desc())
    .limit(1)
    .correlate(schema.parts)
    .scalar_subquery()
)
_OUTPUTS = (
    select(_p.tool)
    .join_from(schema.sessions, schema.parts, _p.session == _s.pk)
    .outerjoin(schema.calls, (_c.session == _p.session) & (_c.seq == _ASKED_AT) & _c.is_call)
    .where(_p.is_new, _p.extra == 0)
)
_IS_OWN_CALL = _c.session == _s.pk, _c.is_call
_FIRST_CALL = (
    select(_c.seq).where(*_IS_OWN_CALL).order_by(_c.seq).limit(1).correlate(schema.sessions)
)
_HAS_UNASKED = exists().where(
    _p.session == _s.pk,
    _p.is_new,
    _p.from_seq <= func.coalesce(_FIRST_CALL.scalar_subquery(), OPEN),
)


def _of_session(connection: Connection, filters: Filters) -> Iterator[ColumnElement[bool]]:
    yield from filters.resolved(connection).on_session()
    yield from filters.on_span(_s.first_at, _s.last_at)
    if of_compaction := filters.on_outcome(_e):
        yield exists().where(_e.session == _s.pk, *of_compaction)


def _of_call(filters: Filters) -> Iterator[ColumnElement[bool]]:
    """One session's ranking has what it copied; the fleet's counts each output once."""
    yield from filters.on_maker(_c)
    yield from filters.on_time(func.coalesce(_c.at, _s.first_at))
    if filters.session is None:
        # What a fork holds before its first call, it has inherited.
        yield case((_c.seq.is_(None), _s.parent_id.is_(None)), else_=~IS_COPIED_CALL)


def _by_session(connection: Connection, filters: Filters) -> CTE:
    """Stored totals serve for a session whose every output counts, which is most of them."""
    counts = and_(true(), *_of_call(filters))
    has_others = exists().where(*_IS_OWN_CALL, counts.is_not(True))
    chosen = (
        select(_s.pk, (has_others | _HAS_UNASKED).label("is_partly"))
        .where(*_of_session(connection, filters))
        .cte("chosen")
    )
    whole = select(_t.session, _t.tool, _t.path, _t.outputs, _t.tokens).where(
        _t.session.in_(select(chosen.c.pk).where(~chosen.c.is_partly))
    )
    path = case((~_p.is_write, _p.path))
    partly = _OUTPUTS.with_only_columns(_s.pk, _p.tool, path, literal(1), _p.tokens).where(
        _s.pk.in_(select(chosen.c.pk).where(chosen.c.is_partly)), counts
    )
    return union_all(whole, partly).cte("by_session")


def ranking(connection: Connection, filters: Filters, most: int, person: str | None = None) -> Json:
    """The tools and the files that gave the most tokens, and the tokens of all outputs.

    Given a person, the files are only those of their sessions.
    """
    own = _by_session(connection, filters).c
    count, tokens = (cast(func.sum(column), BigInteger) for column in (own.outputs, own.tokens))
    totals = (
        count.label("count"),
        tokens.label("tokens"),
        func.count(own.session.distinct()).label("of"),
    )
    # So that both databases break a tie alike.
    collation = "BINARY" if connection.dialect.name == "sqlite" else "C"

    def top(by: str, name: ColumnElement[str], *conditions: ColumnElement[bool]) -> Query:
        order = tokens.desc(), count.desc(), func.coalesce(name, "").collate(collation)
        place = func.row_number().over(order_by=order).label("place")
        query = select(literal(by).label("by"), place, name.label("name"), *totals)
        query = query.where(*conditions).group_by(name).order_by(place).limit(most)
        return select(query.subquery())

    whole = select(literal("all"), literal(0), literal(""), *totals)
    theirs = [] if person is None else [own.session.in_(select(_s.pk).where(_s.person == person))]
    lists = top("tool", own.tool), top("path", own.path, own.path.is_not(None), *theirs), whole
    found: Json = {"outputTokens": 0, "tools": [], "files": []}
    for row in connection.execute(union_all(*lists).order_by("place")).mappings():
        size = {"tokens": row["tokens"], "sessions": row["of"]}
        if row["by"] == "tool":
            found["tools"].append({"tool": row["name"], "outputs": row["count"], **size})
        elif row["by"] == "path":
            found["files"].append({"path": row["name"], "reads": row["count"], **size})
        else:
            found["outputTokens"] = row["tokens"] or 0
    return found


def largest(connection: Connection, session: Session, most: int) -> list[Json]:
    return [
        {"tool": r.tool, "path": r.path, "tokens": r.tokens, "callSeq": r.seq, "runId": r.run_id}
        for r in connection.execute(_largest(session, most))
    ]


def largest_held_at(connection: Connection, session: Session, most: int) -> list[int]:
    """A seq at which the tables hold each. For kiso it depends on where the log was cut."""
    return [row.from_seq for row in connection.execute(_largest(session, most))]


def _largest(session: Session, most: int) -> Query:
    columns = _p.path, _p.tokens, _p.from_seq, _c.seq, _c.run_id
    query = _OUTPUTS.where(_s.pk == session.pk).add_columns(*columns)
    return query.order_by(_p.tokens.desc(), _c.seq.nulls_first(), _p.key).limit(most)
