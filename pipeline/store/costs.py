"""Read and write what fills a context, and what compacting cost."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    ScalarSelect,
    and_,
    bindparam,
    exists,
    func,
    literal,
    or_,
    select,
    union,
)

from pipeline.model.changes import Compaction, Success
from pipeline.model.costs import OutputTotal, Part, Price, Reread
from pipeline.model.table import OPEN, MessageRow
from pipeline.store import bulk, schema
from pipeline.store.bodies import MESSAGE_ROWS, message_row
from pipeline.store.schema import parts, prices, rereads, totals
from pipeline.store.sessions import Session

_a, _c, _m = schema.attempts.c, schema.calls.c, schema.messages.c
_p, _r, _s = parts.c, rereads.c, schema.sessions.c
_PK, _SINCE = bindparam("pk", type_=BigInteger), bindparam("since", type_=BigInteger)
_PARTS = bulk.select_fields(parts, Part).where(_p.session == _PK)
_OPEN_PARTS = _PARTS.where(bulk.among(_p.key, "keys"), _p.to_seq == OPEN)
_OF_OUTPUTS = _PARTS.where(bulk.among(_p.output, "outputs"))
# As a sum, or the index of files would be chosen, and read for the whole session.
_USES_SINCE = _PARTS.where(_p.from_seq >= _SINCE, (_p.file + 0).is_not(None))
_LAST_OUTPUTS = (
    select(_p.output, func.max(_p.from_seq))
    .where(_p.session == _PK, bulk.among(_p.output, "outputs"))
    .where(~and_(_p.to_seq == OPEN, bulk.among(_p.key, "dropped")))
    .group_by(_p.output)
)
_TOTALS = bulk.select_fields(totals, OutputTotal).where(totals.c.session == _PK)
_REPLIES = select(_m.key, _m.to_seq, _m.from_seq, literal("reply").label("kind"), _m.tokens).where(
    _m.session == _PK, _m.role == "assistant"
)
_REPLIES_BELOW = (
    MESSAGE_ROWS.where(_m.session == _PK, _m.key < bindparam("below"))
    .where(_m.to_seq == OPEN, _m.role == "assistant")
    .order_by(_m.key.desc())
    .limit(bindparam("most"))
)
_DELETE_REREADS = rereads.delete().where(
    _r.session == _PK, _r.compaction >= bindparam("first"), _r.seq >= _SINCE
)
_FIRST, _write = bindparam("first", type_=BigInteger), parts.alias("write").c
_LAST_WRITES = (
    select(func.max(_write.from_seq))
    .where(_write.session == _PK, bulk.among(_write.file, "files"), _write.from_seq <= _FIRST)
    .where(_write.is_write, _write.is_new)
    .group_by(_write.file)
)
# Of some files: the earlier uses that a compaction may have taken. A rewind undoes no write.
_STILL_HELD = select(_p.output).where(
    _p.session == _PK,
    bulk.among(_p.file, "files"),
    _p.from_seq < _SINCE,
    (_p.to_seq > _FIRST) | _p.from_seq.in_(_LAST_WRITES),
)


def open_parts(connection: Connection, session: Session, keys: Sequence[int]) -> list[Part]:
    return bulk.read(connection, _OPEN_PARTS, Part, pk=session.pk, keys=keys) if keys else []


def all_parts(connection: Connection, session: Session) -> list[Part]:
    """Replies have no stored parts, since their message rows tell as much."""
    own, replies = (bulk.read(connection, each, Part, pk=session.pk) for each in (_PARTS, _REPLIES))
    return own + replies


def last_shown(
    connection: Connection, session: Session, outputs: Sequence[int], dropped: Sequence[int]
) -> dict[int, int]:
    """For those of these outputs that have rows which stay, the seq at which the latest begins."""
    values = {"pk": session.pk, "outputs": outputs, "dropped": dropped}
    return dict(iter(connection.execute(_LAST_OUTPUTS, values)))


def drop_empty_totals(connection: Connection, sessions: Collection[int]) -> None:
    if sessions:
        own = totals.delete().where(bulk.among(totals.c.session, sessions))
        connection.execute(own.where(totals.c.outputs == 0))


def all_totals(connection: Connection, session: Session) -> list[OutputTotal]:
    return bulk.read(connection, _TOTALS, OutputTotal, pk=session.pk)


def replies_below(
    connection: Connection, session: Session, key: int, most: int
) -> list[MessageRow]:
    """Those that are in the context, nearest first."""
    rows = connection.execute(_REPLIES_BELOW, {"pk": session.pk, "below": key, "most": most})
    return list(map(message_row, rows))


def file_uses(connection: Connection, session: Session, first: int, since: int) -> list[Part]:
    """Those from `since` on, and earlier ones of the same files that were held from `first` on."""
    values = {"pk": session.pk, "since": since, "first": first}
    found = bulk.read(connection, _USES_SINCE, Part, **values)
    files = {part.file for part in found if not part.is_write}
    if earlier := files and set(connection.scalars(_STILL_HELD, values | {"files": files})):
        rows = bulk.read(connection, _OF_OUTPUTS, Part, pk=session.pk, outputs=earlier)
        found += [row for row in rows if row.from_seq < since]
    return found


def replace_rereads(
    connection: Connection, session: Session, first: Success, since: int, found: list[Reread]
) -> bool:
    """Those from this seq on, which are of that compaction and later ones. False if none."""
    values = {"pk": session.pk, "first": first.seq, "since": since}
    deleted = connection.execute(_DELETE_REREADS, values).rowcount
    rows = [(session.pk, r.compaction, r.file, r.seq, r.path, r.tokens) for r in found]
    bulk.insert(connection, rereads, rows)
    return bool(deleted or rows)


def rereads_of(connection: Connection, session: Session, seq: int | None = None) -> list[Reread]:
    """Of one compaction or of all."""
    query = bulk.select_fields(rereads, Reread).where(_r.session == session.pk)
    query = query if seq is None else query.where(_r.compaction == seq)
    return bulk.read(connection, query.order_by(_r.file, _r.seq), Reread)


class Costed(Compaction, kw_only=True):
    """A compaction with its stored figures, and all that they are worked out from."""

    session: int
    rereads: int | None
    reread_tokens: int | None
    cost_usd: float | None
    cost_is_lower_bound: bool
    said_lost: int | None
    # JSON: see `said.Carried`. None if it took nothing said and no summary away.
    carried: str | None
    summary_tokens: int | None
    # Of the rows of `rereads`.
    found_rereads: int
    found_tokens: int
    # Of the nearest calls with usage: since the last summary, and until the next success.
    last_at: int | None
    last_input: float | None
    last_cache_read: float | None
    last_cache_write: float | None
    last_cache_write_hour: float | None
    last_is_premium: bool | None
    next_model: str | None
    next_input: float | None
    next_cache_read: float | None
    next_cache_write: float | None
    next_cache_write_hour: float | None
    next_is_premium: bool | None


_FIGURES = ("rereads", "reread_tokens", "cost_usd", "cost_is_lower_bound", "said_lost", "carried")


def _costed_query() -> schema.Query:
    other, call = schema.attempts.alias("other").c, schema.calls.alias("call").c
    is_success = other.session == _a.session, other.state == "compacted"
    end = select(func.min(other.position)).where(*is_success, other.position > _a.position)
    start = select(func.max(other.position)).where(*is_success, other.position < _a.position)

    def bound(query: schema.Query, otherwise: int) -> ColumnElement[int]:
        return func.coalesce(query.correlate(schema.attempts).scalar_subquery(), otherwise)

    calls = select(call.seq).where(call.session == _a.session, call.is_call, call.input_tokens > 0)
    earlier = calls.where(call.seq < _a.position).order_by(call.seq.desc())
    # A summary may lie far back, and matters only if it follows the nearest call.
    nearest = bound(earlier.limit(1), 2**62)
    start = start.where(other.kind == "summarized", other.position >= nearest)
    sides = {
        "last": earlier.where(call.seq > bound(start, -1)),
        "next": calls.where(call.seq > _a.position, call.seq < bound(end, 2**62)).order_by(
            call.seq
        ),
    }

    def of_call(field: str) -> ScalarSelect[Any]:
        """Not as a join, for which PostgreSQL would read all of the session's calls."""
        side, _, name = field.partition("_")
        column = call[name if name in call else f"{name}_tokens"]
        return sides[side].with_only_columns(column).limit(1).scalar_subquery()

    summary = (
        select(_p.tokens)
        .where(_p.session == _a.session, _p.from_seq.between(_a.position, _a.after_seq))
        .where(_p.kind == "summary", _p.to_seq > _a.after_seq)
        # As a sum, or SQLite would walk the whole session in the order of its keys.
        .order_by((_p.key + 0).desc())
        .limit(1)
    )
    own = _r.session == _a.session, _r.compaction == _a.position
    added = {
        "summary_tokens": summary.scalar_subquery(),
        "found_rereads": select(func.count(_r.file.distinct())).where(*own).scalar_subquery(),
        "found_tokens": select(func.coalesce(func.sum(_r.tokens), 0)).where(*own).scalar_subquery(),
    }
    fields = (name for name in Costed.__struct_fields__ if name not in _a)
    more = ((added[name] if name in added else of_call(name)).label(name) for name in fields)
    return select(*(column for column in _a if column.name != "version"), *more)


_COSTED = _costed_query()
_COSTED_OF = _COSTED.where(bulk.among(_a.session, "pks"))
_before = schema.attempts.alias("before").c
_LAST_SUCCESS = (
    select(_before.position)
    .where(_before.session == _PK, _before.position < _SINCE, _before.state == "compacted")
    .order_by(_before.position.desc())
    .limit(1)
    .scalar_subquery()
)
# With both ends, PostgreSQL expects few rows and uses the index.
_IS_SINCE = _a.session == _PK, _a.position.between(func.coalesce(_LAST_SUCCESS, _SINCE), 2**63 - 1)
_COSTED_SINCE = _COSTED.where(*_IS_SINCE)
_SUCCESSES_SINCE = (
    select(_a.position.label("seq"), _a.before_seq, _a.after_seq)
    .where(*_IS_SINCE, _a.state == "compacted")
    .order_by(_a.position)
)


def successes_since(connection: Connection, session: Session, since: int) -> list[Success]:
    """From the last before this seq on."""
    return bulk.read(connection, _SUCCESSES_SINCE, Success, pk=session.pk, since=since)


def costed_since(connection: Connection, session: Session, since: int) -> list[Costed]:
    """The attempts from the last success before this seq on."""
    return bulk.read(connection, _COSTED_SINCE, Costed, pk=session.pk, since=since)


def costed(connection: Connection, pks: Sequence[int], item: str | None = None) -> list[Costed]:
    """All the attempts of these sessions, or the one with this item."""
    query = _COSTED_OF if item is None else _COSTED_OF.where(_a.item == item)
    return bulk.read(connection, query, Costed, pks=pks) if pks else []


def put_figures(
    connection: Connection, attempts: Sequence[Costed], versions: dict[int, int]
) -> None:
    rows = [(*attrgetter(*_FIGURES)(a), versions[a.session], a.session, a.item) for a in attempts]
    bulk.update(connection, schema.attempts, (*_FIGURES, "version"), rows)


_HELD_PRICES = select(prices).where(bulk.among(prices.c.model, "models")).with_for_update(read=True)


def stored_prices(connection: Connection) -> list[Price]:
    return sorted(bulk.read(connection, select(prices), Price), key=lambda price: price.model)


def hold_prices(connection: Connection, models: Collection[str]) -> list[Price]:
    """Nobody changes them until this transaction ends."""
    return bulk.read(connection, _HELD_PRICES, Price, models=models) if models else []


def put_prices(connection: Connection, given: Sequence[Price], existing: bulk.Existing) -> None:
    bulk.insert_structs(connection, prices, given, existing=existing)


def sessions_using(connection: Connection, models: Collection[str]) -> list[Session]:
    """Those with a compaction whose cost may depend on these models' prices."""
    named = union(
        select(_a.session).where(_a.model.in_(models)),
        select(_c.session).where(_c.model.in_(models)),
    )
    query = select(schema.sessions).where(
        or_(_s.pk.in_(named), _s.stated_model.in_(models)), exists().where(_a.session == _s.pk)
    )
    return bulk.read(connection, query.order_by(_s.harness, _s.id), Session)
