"""Tell people when a session gets into trouble, once. docs/dashboard.md gives the rules."""

import json
import logging
import re
import threading
from collections.abc import Callable, Sequence
from functools import partial

from pipeline import times
from pipeline.errors import UnavailableError
from pipeline.insight import alerts
from pipeline.insight.alerts import Fired
from pipeline.insight.receivers import Receiver, receivers
from pipeline.jsontext import Json
from pipeline.model.episodes import STUCK
from pipeline.model.thresholds import Thresholds
from pipeline.plural import listed
from pipeline.store import notifications, sessions
from pipeline.store.database import Store
from pipeline.store.filters import Filters
from pipeline.store.notifications import Notification

log = logging.getLogger(__name__)

_LOOK_SECONDS = 3
# Older trouble is history, even if its log is only now being read.
_FRESH = times.duration("1h")
# The pause doubles, so the last try comes about a day after the first.
_FIRST_PAUSE, _MOST_TRIES = times.duration("10s"), 14
# Other servers leave a message alone for so long while one is sending it.
_SENDING = times.duration("2m")
_LONGEST_LINE = 300


class Notifier:
    """Any number can share a store. `link_to` gives the address of a session's page."""

    def __init__(
        self, store: Store, limits: Thresholds, urls: Sequence[str], link_to: Callable[[str], str]
    ) -> None:
        self._store, self._limits, self._link_to = store, limits, link_to
        self.receivers = receivers(urls)

    def jobs(self) -> list[Callable[[threading.Event], None]]:
        """Each receiver has its own, so that a slow one holds up no other."""
        sending = [partial(_repeat, partial(self.send_due, each)) for each in self.receivers]
        return [partial(_repeat, self.look), *sending]

    def look(self) -> None:
        for trouble in self._troubled():
            for receiver in self.receivers:
                self._note(receiver, trouble)

    def send_due(self, receiver: Receiver) -> None:
        with self._store.read() as connection:
            waiting = notifications.due(connection, receiver.key, times.now())
        for notification in waiting:
            if not self._move(notification, times.now() + _SENDING):
                continue
            failure = receiver.send(*json.loads(str(notification.message)))
            pause = _FIRST_PAUSE * 2**notification.tries
            notification.tries, notification.tried_at = notification.tries + 1, times.now()
            notification.problem = f"{receiver.name} {failure.what}" if failure else None
            is_retried = failure and failure.is_passing and notification.tries < _MOST_TRIES
            self._move(notification, times.now() + pause if is_retried else None)
            if failure:
                then = "it will be tried again" if is_retried else "it will not be sent again"
                log.warning("a notification failed: %s; %s", notification.problem, then)
                return

    def _troubled(self) -> list[list[Json]]:
        """For each session, its fresh and ongoing alerts."""
        since = times.now() - _FRESH

        def is_fresh(alert: Fired) -> bool:
            began = (alert.episode.first_at or 0) + self._limits.stuck_after
            return alert.episode.alert != STUCK or began >= since

        with self._store.read() as connection:
            found = alerts.find(connection, self._limits, Filters(since=since), only_ongoing=True)
            groups = alerts.by_gravity(filter(is_fresh, found))
            return [[alerts.alert_json(connection, alert) for alert in own] for own in groups]

    def _note(self, receiver: Receiver, trouble: list[Json]) -> None:
        ids, first = [alert["episodeId"] for alert in trouble], trouble[0]
        with self._store.read() as connection:
            if len(notifications.told(connection, receiver.key, ids)) == len(ids):
                return
        with self._store.write() as connection:
            # The lock makes servers take turns, so that only one of them writes the message.
            (session,) = sessions.lock(connection, first["harness"], [first["sessionId"]])
            if session.retention == "forgotten":
                return
            told = notifications.told(connection, receiver.key, ids)
            new = [Notification(receiver.key, id, session.pk) for id in ids if id not in told]
            if not told:
                message = _message(trouble, self._link_to(session.ref))
                new[0].message, new[0].due_at = json.dumps(message), times.now()
            notifications.add(connection, new)

    def _move(self, notification: Notification, due_at: int | None) -> bool:
        with self._store.write() as connection:
            return notifications.move(connection, notification, due_at)


def _repeat(step: Callable[[], None], stop: threading.Event) -> None:
    while not stop.wait(_LOOK_SECONDS):
        try:
            step()
        except UnavailableError as error:
            log.warning("notifications wait: %s", error)


def _message(trouble: list[Json], link: str) -> tuple[str, str]:
    """Its title and its body. A session's own title is left out, as it may be a prompt."""
    first = trouble[0]
    lines = [f"Session: {first['sessionId']} ({first['harness']})"]
    lines += [f"{name.title()}: {first[name] or 'unknown'}" for name in ("host", "project")]
    lines += [f"{alert['alert']}: {alert['summary']}" for alert in trouble]
    title = f"A session is in trouble: {listed([alert['alert'] for alert in trouble])}"
    return title, "\n".join([*map(_inert, lines), link])


def _inert(line: str) -> str:
    """A log's words must not add a line, call everyone in a channel, or make their own link."""
    line = " ".join(re.split(r"[\s\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+", line))
    line = line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…"
    return re.sub(r"[@<]|\](?=\()", "\\g<0>\N{ZERO WIDTH SPACE}", line)
