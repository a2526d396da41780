"""Keep what the fleet is answered from in step with the attempts, in the same transaction.

    attempts ─▶ entries ─▶ tallies, hourly tallies, episodes        calls ─▶ silent losses

Each session is worked out again only from the first place where it changed. A fork can change what
counts for another session, and the hours belong to all, so the writers of a harness take turns
here. They take no other lock afterwards, and so cannot deadlock on their turn.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import takewhile
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace
from sqlalchemy import ColumnElement, Connection, func, select

from pipeline.model.episodes import Entry, Episode, episodes_in, reason_of
from pipeline.model.thresholds import DEFAULTS
from pipeline.store import bulk, losses, notes, schema, sessions, tallies
from pipeline.store.bulk import START, STARTS, Starts, seek_by_index
from pipeline.store.filters import IS_COPY, STATES
from pipeline.store.listings import coverage_note
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session

R = TypeVar("R", AnyRow, Entry, Episode)

_SESSIONS_AT_ONCE = 100
# No rule looks further than this many successes to either side of one.
_REACH = max(
    DEFAULTS.failing_count,
    DEFAULTS.thrashing_count,
    DEFAULTS.ineffective_count,
    DEFAULTS.frequent_count,
)
# Sums of larger numbers could overflow, which PostgreSQL refuses.
_LARGEST = 1e100

_a, _e, _p, _s = schema.attempts.c, schema.entries.c, schema.episodes.c, schema.sessions.c
_earlier, _SINCE = schema.entries.alias("earlier").c, STARTS.c.since


def _ordinal_back(*conditions: ColumnElement[bool], passing: int = 0) -> ColumnElement[Any]:
    """Of the session's last such entry, or an earlier one. Without one, of its first entry."""
    query = select(_earlier.ordinal).where(_earlier.session == STARTS.c.session, *conditions)
    query = query.order_by(_earlier.ordinal.desc()).limit(1).offset(passing)
    return func.coalesce(query.correlate(STARTS).scalar_subquery(), 0)


_ATTEMPTS = select(schema.attempts, IS_COPY.label("is_copy"), _s.heard_at).join_from(
    STARTS, schema.sessions, _s.pk == STARTS.c.session
)
_ALL_ATTEMPTS = _ATTEMPTS.join(schema.attempts, _a.session == STARTS.c.session)
_LATER_ATTEMPTS = _ALL_ATTEMPTS.where(_a.position >= _SINCE)
_ENTRIES = (
    select(schema.entries)
    .join_from(STARTS, schema.entries, _e.session == STARTS.c.session)
    .order_by(STARTS.c.session, _e.ordinal)
)
_LATER_ENTRIES = _ENTRIES.where(_e.ordinal >= _ordinal_back(_earlier.position < _SINCE))
_IS_TIMED_SUCCESS = (
    (_earlier.state == "compacted") & (_earlier.kind != "microcompacted") & _earlier.at.is_not(None)
)
_LEAD_UP = _ENTRIES.where(
    _e.ordinal >= _ordinal_back(_earlier.ordinal < _SINCE, _IS_TIMED_SUCCESS, passing=2 * _REACH),
    _e.ordinal < _SINCE,
    _e.kind != "microcompacted",
)
_first = select(func.min(func.coalesce(_a.position, START))).where(
    _a.session == _s.pk, _a.version == _s.revision, _a.after_seq.is_not(None)
)
_LATEST_CHANGE = select(_s.pk, func.coalesce(_first.scalar_subquery(), START)).where(
    bulk.among(_s.pk, "pks")
)
_TWINS = select(_a.session, func.coalesce(_a.position, START)).where(
    bulk.among(_a.fingerprint, "fingerprints")
)
_LATER_EPISODES = select(schema.episodes).join_from(
    STARTS, schema.episodes, (_p.session == STARTS.c.session) & (_p.last_ordinal >= _SINCE)
)


class _Change(Struct):
    """A session's entries from the first that differs to its end, as they were and as they are."""

    pk: int
    old: list[Entry]
    new: list[Entry]

    @property
    def ordinal(self) -> int:
        return (self.old or self.new)[0].ordinal

    @property
    def is_in_order(self) -> bool:
        return all(side[-1].ordered_until is not None for side in (self.old, self.new) if side)


def update(
    connection: Connection, changed: Collection[Session], attempts: Starts, calls: Starts
) -> None:
    """The marks are the seqs from which these sessions' attempts and calls have changed."""
    if not attempts and not calls:
        return
    seek_by_index(connection)
    by_harness: defaultdict[str, Starts] = defaultdict(Starts)
    readings = Starts(calls)
    for session in changed:
        if session.pk in attempts:
            by_harness[session.harness][session.pk] = attempts[session.pk]
            # Without a transcript, a loss cannot be told from a change of branch.
            if session.traits.has_transcript:
                readings.lower(session.pk, attempts[session.pk])
    losses.update(connection, readings)
    for harness, marks in sorted(by_harness.items()):
        notes.put(connection, f"summaries of {harness}", "")
        if others := _miscounted(connection, _write(connection, harness, marks), marks):
            _write(connection, harness, others)


def update_all(connection: Connection) -> None:
    for group in bulk.in_groups(sessions.every(connection), _SESSIONS_AT_ONCE):
        note_coverage(connection, group)
        update(connection, group, Starts({session.pk: START for session in group}), Starts())


def mark_latest(connection: Connection, pks: Collection[int], marks: Starts) -> None:
    """Add the attempts that these sessions' latest revisions changed without a write of rows."""
    for pk, seq in connection.execute(_LATEST_CHANGE, {"pks": pks}) if pks else ():
        marks.lower(pk, seq)


def note_coverage(connection: Connection, changed: Collection[Session]) -> None:
    bulk.delete(connection, schema.coverage_notes, [(session.pk,) for session in changed])
    bulk.insert(connection, schema.coverage_notes, _notes(changed))


def differences(connection: Connection, harness: str, session_id: str) -> Iterator[str]:
    """Between what is kept of the session and what its attempts and calls now give."""
    if (session := sessions.get(connection, harness, session_id)) is None:
        return
    whole = Starts({session.pk: START})
    entries = whole.read(connection, _ENTRIES, Entry)
    episodes = set(map(astuple, whole.read(connection, _LATER_EPISODES, Episode)))
    note = select(schema.coverage_notes).filter_by(session=session.pk)
    has_transcript = session.traits.has_transcript and session.retention == "kept"
    for name, is_current in {
        "list of attempts": not any(_changes(connection, whole)),
        "totals": tallies.is_current(connection, session.pk),
        "hourly totals": tallies.hours_are_current(connection, session.pk),
        "alerts": episodes == set(map(astuple, episodes_in(entries, DEFAULTS))),
        "silent losses": not has_transcript or losses.is_current(connection, session),
        "coverage": list(map(tuple, connection.execute(note))) == _notes([session]),
    }.items():
        if not is_current:
            yield f"what the fleet keeps of its {name} differs"


def _notes(changed: Iterable[Session]) -> bulk.Rows:
    return [
        (s.pk, s.waiting_events, json.dumps(s.missing_ranges), coverage_note(s))
        for s in changed
        if s.is_partial and s.retention != "forgotten" and (s.events or not s.traits.has_transcript)
    ]


def _write(connection: Connection, harness: str, marks: Starts) -> set[str]:
    """Gives the fingerprints of the entries that changed."""
    changes, hours = list(_changes(connection, marks)), tallies.Hours()
    old = [entry for change in changes for entry in change.old]
    new = [entry for change in changes for entry in change.new]
    bulk.delete(connection, schema.entries, [(entry.session, entry.ordinal) for entry in old])
    bulk.insert_structs(connection, schema.entries, new, existing="fail")
    tallies.update(connection, Starts({change.pk: change.ordinal for change in changes}))
    hours.count(harness, old, -1)
    hours.count(harness, new)
    hours.apply(connection, harness)
    _update_episodes(connection, [c for c in changes if any(not e.is_micro for e in c.old + c.new)])
    return {entry.fingerprint for entry in old + new if entry.fingerprint}


def _miscounted(connection: Connection, fingerprints: set[str], done: Starts) -> Starts:
    """Where other sessions hold twins of these, which may have become copies or ceased to be."""
    found = Starts()
    for pk, seq in (
        connection.execute(_TWINS, {"fingerprints": fingerprints}) if fingerprints else ()
    ):
        if pk not in done or seq < done[pk]:
            found.lower(pk, seq)
    return found


def _changes(connection: Connection, marks: Starts) -> Iterator[_Change]:
    whole = Starts({pk: seq for pk, seq in marks.items() if seq == START})
    later = Starts({pk: seq for pk, seq in marks.items() if seq != START})
    attempts = _by_session(
        [*whole.rows(connection, _ALL_ATTEMPTS), *later.rows(connection, _LATER_ATTEMPTS)]
    )
    stored = _by_session(
        whole.read(connection, _ENTRIES, Entry) + later.read(connection, _LATER_ENTRIES, Entry)
    )
    for pk, seq in marks.items():
        old = stored[pk]
        follows = seq != START and old and (old[0].position or 0) < seq
        previous = old.pop(0) if follows else None
        new = list(_entries(attempts[pk], previous, {entry.item: entry.heard_at for entry in old}))
        same = len(list(takewhile(bool, map(Entry.__eq__, old, new))))
        if old[same:] or new[same:]:
            yield _Change(pk, old[same:], new[same:])


def _by_session(rows: Iterable[R]) -> defaultdict[int, list[R]]:
    found = defaultdict(list)
    for row in rows:
        found[row.session].append(row)
    return found


def _entries(
    attempts: list[AnyRow], previous: Entry | None, heard: dict[str, int | None]
) -> Iterator[Entry]:
    """A session goes by position, unless more of its attempts have a time than a position."""
    names = attempts[0]._fields if attempts else ()
    rows = [dict(zip(names, row, strict=True)) for row in attempts]
    place = max(("position", "at"), key=lambda name: sum(row[name] is not None for row in rows))

    def order(row: dict[str, Any]) -> tuple[Any, ...]:
        # The item settles ties, so that the order of arrival never does.
        known = (START if row[name] is None else row[name] for name in (place, "position", "at"))
        return *known, row["item"]

    ordinal, number = (previous.ordinal + 1, previous.number) if previous else (0, 0)
    ordered_until = previous.ordered_until if previous else 0
    for row in sorted(rows, key=order):
        before, after = _summable(row["tokens_before"]), _summable(row["tokens_after"])
        ratio = saved = None
        if row["state"] == "compacted" and before is not None and after is not None:
            saved = before - after
            ratio = max(-_LARGEST, min(after / before, _LARGEST)) if before > 0 else None
        number += row["state"] in STATES
        row |= {
            "ordinal": ordinal,
            "number": number,
            "is_placed": row[place] is not None,
            "reason": reason_of(row["detail"]),
            "heard_at": heard.get(row["item"], row["heard_at"]),
            "ordered_until": ordered_until if row[place] is not None else None,
            "ratio": ratio,
            "saved": saved,
            "duration_ms": _summable(row["duration_ms"]),
        }
        entry = Entry(*(row[name] for name in Entry.__struct_fields__))
        if entry.is_timed_success and entry.ordered_until is not None:
            entry.ordered_until = entry.at if row["at"] >= entry.ordered_until else None
        ordinal, ordered_until = ordinal + 1, entry.ordered_until
        yield entry


def _summable(number: float | None) -> float | None:
    return float(number) if number is not None and abs(number) < _LARGEST else None


def _update_episodes(connection: Connection, changes: list[_Change]) -> None:
    """Judge each session from an anchor: a success so far back that the change cannot reach it."""
    ordered = Starts({c.pk: c.ordinal for c in changes if c.ordinal and c.is_in_order})
    whole = Starts({c.pk: START for c in changes if c.ordinal and not c.is_in_order})
    earlier = _by_session(
        ordered.read(connection, _LEAD_UP, Entry) + whole.read(connection, _ENTRIES, Entry)
    )
    lead_ups, anchors = {}, Starts()
    for change in changes:
        lead_up = lead_ups[change.pk] = [
            e for e in earlier[change.pk] if e.ordinal < change.ordinal
        ]
        successes = [entry.ordinal for entry in lead_up if entry.is_timed_success]
        has_anchor = change.pk in ordered and len(successes) > 2 * _REACH
        anchors[change.pk] = successes[-_REACH] if has_anchor else START
    stored = _by_session(anchors.read(connection, _LATER_EPISODES, Episode))
    gone: list[tuple[Any, ...]] = []
    added: list[Episode] = []
    for change in changes:
        old = stored[change.pk]
        new = list(_episodes_from(anchors[change.pk], lead_ups[change.pk], change, old))
        gone += [(episode.session, episode.last_ordinal, episode.alert) for episode in old]
        added += new
    bulk.delete(connection, schema.episodes, gone)
    bulk.insert_structs(connection, schema.episodes, added, existing="fail")


def _episodes_from(
    anchor: int, lead_up: list[Entry], change: _Change, stored: list[Episode]
) -> Iterator[Episode]:
    """One that holds the anchor may have begun before the lead-up, and keeps its stored start."""

    def judged(entries: list[Entry]) -> list[Episode]:
        return [e for e in episodes_in(lead_up + entries, DEFAULTS) if e.last_ordinal >= anchor]

    begun = {episode.alert: episode for episode in stored if episode.first_ordinal <= anchor}
    old = judged(change.old) if begun else []
    seen = {episode.alert: episode.attempts for episode in old if episode.first_ordinal <= anchor}
    for episode in judged(change.new):
        if episode.first_ordinal <= anchor and (whole := begun.get(episode.alert)):
            episode = replace(
                episode,
                first_ordinal=whole.first_ordinal,
                first_item=whole.first_item,
                first_at=whole.first_at,
                attempts=episode.attempts + whole.attempts - seen.get(episode.alert, 0),
            )
        yield episode
