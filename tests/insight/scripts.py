"""Short ways to write a session's attempts, and to judge a store."""

from pipeline import times
from pipeline.insight import alerts
from pipeline.model.thresholds import SETTINGS, Thresholds
from pipeline.store.filters import Filters
from tests.support import inputs

START = times.from_iso("2026-03-02T09:00")


def attempt(outcome="compacted", *, after=3600, calls=10, **fields):
    """One that comes so many seconds and model calls after the last."""
    return outcome, after, calls, fields


def muse(*attempts, session="m", **labels):
    events, at = [], START
    for number, (outcome, seconds, calls, fields) in enumerate(attempts):
        at += seconds * times.SECOND
        for _ in range(calls):
            events.append(inputs.view_event(session, len(events), "session/tokenUsage"))
        # The ids sort against the order of events, so that nothing can lean on them.
        item = inputs.item(f"i{999 - number}", outcome, **{"recordedAt": times.iso(at)} | fields)
        events.append(inputs.view_event(session, len(events), item=item))
    return inputs.muse_batch([{"events": events, "nextCursor": None}], **labels)


def judged(store, filters=None, **settings):
    limits = Thresholds.read({name: text for name, (text, _) in SETTINGS.items()} | settings)
    with store.read() as connection:
        found = alerts.find(connection, limits, filters or Filters())
        return [alerts.alert_json(connection, alert) for alert in found]
