"""Find the episodes of trouble that pass the filters, and the attempts that are their evidence."""

from collections.abc import Collection, Iterator
from functools import cache, partial
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, and_, case, exists, func, or_, select, true

from pipeline import times
from pipeline.model.episodes import (
    FREQUENT,
    RULES,
    SILENT_LOSS,
    STATES_HELD,
    STUCK,
    Entry,
    Episode,
    episodes_in,
)
from pipeline.model.thresholds import DEFAULTS, Thresholds
from pipeline.store import bulk, listings, schema
from pipeline.store.filters import Filters, makers
from pipeline.store.schema import AnyRow

_LIVE_WITHIN = times.duration("1d")

_a, _c, _e = schema.attempts.c, schema.calls.c, schema.entries.c
_l, _p, _s = schema.losses.c, schema.episodes.c, schema.sessions.c


class Found(Struct, gc=False):
    episode: Episode
    session_id: str
    # The session's latest event.
    active_at: int | None
    # For `stuck`: how long it went without an end.
    waited: int = 0


def newest_event(connection: Connection) -> int:
    """The events' own clock, so that old logs are judged as they were when written."""
    newest = connection.scalar(select(func.max(_s.last_at)).where(_s.retention != "forgotten"))
    return min(newest or 0, times.now())


def find(
    connection: Connection, limits: Thresholds, filters: Filters, only_ongoing: bool = False
) -> Iterator[Found]:
    """Rules see whole sessions. A filter only chooses the episodes that hold a matching attempt."""
    filters = filters.resolved(connection)
    changed = {
        name.partition("_")[0]
        for name, value in asdict(limits).items()
        if value != getattr(DEFAULTS, name)
    }
    kept = RULES.keys() - changed - {STUCK}
    yield from _stored(connection, filters, kept, only_ongoing)
    for found in (
        *_judged(connection, limits, filters, changed - {STUCK}),
        *_stuck(connection, limits, filters),
        *_losses(connection, filters),
    ):
        if found.episode.is_ongoing or not only_ongoing:
            yield found


def evidence(connection: Connection, episode: Episode) -> list[AnyRow]:
    """Rows of `listings.LISTED`, with their `ratio`, in the order in which the rule took them."""
    own = _e.session == episode.session, _e.state.in_(STATES_HELD[episode.alert])
    query = listings.LISTED.add_columns(_e.ratio).where(*own, _e.kind != "microcompacted")
    query = query.where(_e.ordinal.between(episode.first_ordinal, episode.last_ordinal))
    if episode.alert == FREQUENT:
        at = _e.at + 0
        query = query.where(at.between(episode.first_at, episode.last_at)).order_by(at)
    return list(connection.execute(query.order_by(_e.ordinal)))


def loss(connection: Connection, episode: Episode) -> AnyRow:
    """The call that was sent less, with the `tokens_before` it and its session's labels."""
    query = _LOSSES.add_columns(_l.tokens_before, _c.input_tokens, _c.seq, _c.at)
    query = query.add_columns(*makers(_c), *listings.SESSION_LABELS, _s.title)
    own = _l.session == episode.session, _l.seq == episode.last_ordinal
    return connection.execute(query.where(*own)).one()


_EPISODES = select(_s.id, _s.last_at, *bulk.columns(schema.episodes, Episode)).join_from(
    schema.episodes, schema.sessions, _s.pk == _p.session
)
# As a sum, or SQLite would start from the calls.
_LOSSES = (
    select()
    .join_from(schema.losses, schema.sessions, _s.pk == _l.session)
    .join(schema.calls, (_c.session == _l.session + 0) & (_c.seq == _l.seq) & _c.is_call)
)
# `Episode.holds`, for a query.
_IS_HELD = and_(
    _e.session == _p.session,
    _e.ordinal.between(_p.first_ordinal, _p.last_ordinal),
    _e.kind != "microcompacted",
    case({name: _e.state.in_(states) for name, states in STATES_HELD.items()}, value=_p.alert),
    or_(_p.alert != FREQUENT, _e.at.between(_p.first_at, _p.last_at)),
)


def _stored(
    connection: Connection, filters: Filters, alerts: Collection[str], only_ongoing: bool
) -> Iterator[Found]:
    is_wanted = exists().where(_IS_HELD, *filters.on_entry(_e), *filters.on_time(_e.at + 0))
    query = _EPISODES.where(_p.alert.in_(sorted(alerts)), *filters.on_session(), is_wanted)
    rows = connection.execute(query.where(_p.is_ongoing) if only_ongoing else query).all()
    for session_id, active_at, *fields in rows:
        yield Found(Episode(*fields), session_id, active_at)


def _judged(
    connection: Connection, limits: Thresholds, filters: Filters, alerts: Collection[str]
) -> Iterator[Found]:
    """By thresholds that the store was not summarised with, and so from every attempt."""
    if not alerts:
        return
    is_wanted = and_(true(), *filters.on_entry(_e), *filters.on_time(_e.at))
    query = (
        select(_s.id, _s.last_at, is_wanted, *bulk.columns(schema.entries, Entry))
        .join_from(schema.sessions, schema.entries, _s.pk == _e.session)
        .where(_e.kind != "microcompacted", *filters.on_session())
        .order_by(_e.session, _e.ordinal)
        .execution_options(yield_per=5000)
    )
    for _, group in groupby(connection.execute(query), lambda row: row[3]):
        rows = list(group)
        entries = [Entry(*row[3:]) for row in rows]
        wanted = {entry.ordinal: entry for entry, row in zip(entries, rows, strict=True) if row[2]}
        for episode in episodes_in(entries, limits, alerts) if wanted else ():
            ordinals = range(episode.first_ordinal, episode.last_ordinal + 1)
            if any(episode.holds(wanted[each]) for each in ordinals if each in wanted):
                yield Found(episode, *rows[0][:2])


def _stuck(connection: Connection, limits: Thresholds, filters: Filters) -> Iterator[Found]:
    """It matches a period for as long as it lasts."""
    query = _EPISODES.add_columns(_e.heard_at).join(schema.entries, _IS_HELD)
    rows = connection.execute(query.where(_p.alert == STUCK, *filters.on_entry(_e))).all()
    newest = cache(partial(newest_event, connection))
    for session_id, active_at, *fields, heard_at in rows:
        episode = Episode(*fields)
        start = episode.first_at or 0
        # A start that was read as it happened waits by our clock, or a lone hang would stop time.
        now = times.now() if (heard_at or 0) - start < _LIVE_WITHIN else newest()
        end = now if episode.is_ongoing else min(episode.ended_at or start, now)
        if end - start >= limits.stuck_after and all(filters.on_span(start, end)):
            yield Found(episode, session_id, active_at, end - start)


def _losses(connection: Connection, filters: Filters) -> Iterator[Found]:
    """Each is an episode of its own, placed by its seq. The next summary ends it."""
    if filters != filters.of_any_compaction():
        return
    is_summary = _a.state == "compacted", _a.kind != "microcompacted"
    has_ended: ColumnElement[Any] = exists().where(
        _a.session == _l.session, _a.position > _l.seq, *is_summary
    )
    query = _LOSSES.add_columns(_s.id, _s.last_at, _l.session, _l.seq, _c.at, has_ended)
    for session_id, active_at, pk, seq, at, is_ended in connection.execute(
        query.where(*filters.on_call())
    ):
        episode = Episode(pk, seq, SILENT_LOSS, seq, str(seq), 1, at, at, not is_ended)
        yield Found(episode, session_id, active_at)
