"""One alert for each session and rule that fired, with its latest episode as the evidence."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from pipeline.fleet import wording
from pipeline.fleet.columns import UNKNOWN, Ints, Mask
from pipeline.fleet.rules import RULES, Episodes
from pipeline.fleet.snapshot import Snapshot
from pipeline.fleet.thresholds import Thresholds
from pipeline.jsontext import Json
from pipeline.store.listings import Filters, whole
from pipeline.times import iso

NAMES = tuple(RULES)
EVIDENCE_LIMIT = 20


class Alert(Struct, gc=False):
    name: str
    session: int
    # The latest episode is `rows[start:end]`.
    rows: Ints
    start: int
    end: int
    episodes: int
    # Whether the session has shown nothing since that would end the episode.
    is_ongoing: bool
    at: int


def find(snapshot: Snapshot, limits: Thresholds, filters: Filters) -> list[Alert]:
    """Ongoing alerts first, then the newest.

    Rules see whole sessions, so a filter cannot join or part attempts. It only chooses the
    episodes that hold a matching attempt.
    """
    is_wanted = snapshot.matching(filters)
    alerts = [
        alert
        for name, rule in RULES.items()
        for alert in _latest(snapshot, name, rule(snapshot, limits), is_wanted)
    ]
    sessions = snapshot.sessions
    return sorted(alerts, key=lambda a: (not a.is_ongoing, -a.at, sessions[a.session].id))


def _latest(snapshot: Snapshot, name: str, found: Episodes, is_wanted: Mask) -> Iterator[Alert]:
    rows, starts, ends = found
    wanted_before = np.append(0, np.cumsum(is_wanted[rows]))
    is_chosen = wanted_before[ends] > wanted_before[starts]
    starts, ends = starts[is_chosen], ends[is_chosen]
    session = np.append(snapshot.attempts.session[rows], UNKNOWN)
    lasts = np.flatnonzero(np.diff(session[starts], append=UNKNOWN))
    starts, ends, counts = starts[lasts], ends[lasts], np.diff(lasts, prepend=-1)
    is_ongoing = (session[ends] != session[starts]) | (name == "stuck")
    columns = (
        session[starts],
        starts,
        ends,
        counts,
        is_ongoing,
        snapshot.attempts.at[rows[ends - 1]],
    )
    for pk, *episode in zip(*(column.tolist() for column in columns), strict=True):
        yield Alert(name, pk, rows, *episode)


def by_session(alerts: list[Alert]) -> list[list[Alert]]:
    """Sessions in the order of their first alert, each with its gravest alert first."""
    groups: dict[int, list[Alert]] = {}
    for alert in alerts:
        groups.setdefault(alert.session, []).append(alert)
    for group in groups.values():
        group.sort(key=lambda alert: (not alert.is_ongoing, NAMES.index(alert.name)))
    return list(groups.values())


def alert_json(snapshot: Snapshot, alert: Alert) -> Json:
    session, rows = snapshot.sessions[alert.session], alert.rows[alert.start : alert.end]
    return {
        "alert": alert.name,
        "harness": session.harness,
        "sessionId": session.id,
        "host": session.host,
        "model": snapshot.words.text(snapshot.model[rows[-1]]),
        "ongoing": alert.is_ongoing,
        "count": len(rows),
        "episodes": alert.episodes,
        "firstAt": _time(snapshot.attempts.at[rows[0]].item()),
        "lastAt": _time(alert.at),
        "summary": wording.summary(snapshot, alert.name, rows),
        "evidence": [_evidence(snapshot, row) for row in rows[-EVIDENCE_LIMIT:].tolist()],
    }


def _evidence(snapshot: Snapshot, row: int) -> Json:
    rows, text, harness = snapshot.attempts, snapshot.words.text, snapshot.session_at(row).traits
    before, after = (None if np.isnan(n) else float(n) for n in (rows.before[row], rows.after[row]))
    calls = int(rows.calls_before[row])
    return {
        "itemId": None if harness.has_transcript else rows.item[row],
        "seq": int(rows.position[row]) if harness.has_transcript else None,
        "state": text(rows.state[row]),
        "trigger": text(rows.trigger[row]),
        "tokensBefore": whole(before),
        "tokensAfter": whole(after),
        "tokensSource": "reported" if harness.reports_tokens else "estimated",
        "callsBefore": None if calls == UNKNOWN else calls,
        "detail": text(rows.detail[row]),
        "at": _time(int(rows.at[row])),
    }


def _time(at: int) -> str | None:
    return None if at == UNKNOWN else iso(at)
