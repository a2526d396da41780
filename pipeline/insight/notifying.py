"""Tell people when a session gets into trouble, once. docs/alerts.md gives the rules."""

import json
import logging
import re
import threading
from collections.abc import Callable, Sequence
from hashlib import sha256

from apprise import Apprise, AppriseAsset, NotifyFormat, NotifyType

from pipeline import times
from pipeline.errors import PipelineError, UnavailableError
from pipeline.insight import alerts
from pipeline.insight.alerts import Alert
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
_RETRY_AFTER = times.duration("10s")
# Other servers leave a message alone for so long while one is sending it.
_SENDING = times.duration("2m")
_LONGEST_LINE = 300


class Receiver:
    def __init__(self, url: str, number: int) -> None:
        # The address is never shown, since it holds a password.
        self.name, self.key = f"--notify address {number}", sha256(url.encode()).hexdigest()[:32]
        self._apprise = Apprise(asset=AppriseAsset(app_id="compaction-pipeline"))
        if not self._apprise.add(url):
            raise PipelineError(f"{self.name} is not one that Apprise knows, such as json://host")

    def send(self, title: str, body: str) -> bool:
        return bool(self._apprise.notify(body, title, NotifyType.WARNING, NotifyFormat.TEXT))


class Notifier:
    """Any number can share a store. `link_to` gives the address of a session's page."""

    def __init__(
        self, store: Store, limits: Thresholds, urls: Sequence[str], link_to: Callable[[str], str]
    ) -> None:
        self._store, self._limits, self._link_to = store, limits, link_to
        logging.getLogger("apprise").setLevel(logging.CRITICAL)
        numbered = enumerate(dict.fromkeys(urls), 1)
        self._receivers = [Receiver(url, number) for number, url in numbered]

    def run(self, stop: threading.Event) -> None:
        while not stop.wait(_LOOK_SECONDS):
            try:
                self.look()
            except UnavailableError as error:
                log.warning("notifications wait: %s", error)

    def look(self) -> None:
        troubled = self._troubled()
        for receiver in self._receivers:
            for trouble in troubled:
                self._note(receiver, trouble)
            self._send_due(receiver)

    def _troubled(self) -> list[list[Json]]:
        """For each session, its fresh and ongoing alerts."""
        since = times.now() - _FRESH

        def is_fresh(alert: Alert) -> bool:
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

    def _send_due(self, receiver: Receiver) -> None:
        with self._store.read() as connection:
            waiting = notifications.due(connection, receiver.key, times.now())
        for notification in waiting:
            if not self._move(notification, times.now() + _SENDING):
                continue
            is_sent = receiver.send(*json.loads(str(notification.message)))
            self._move(notification, None if is_sent else times.now() + _RETRY_AFTER)
            if not is_sent:
                log.warning("%s did not take a message; it will be tried again", receiver.name)
                return

    def _move(self, notification: Notification, due_at: int | None) -> bool:
        with self._store.write() as connection:
            return notifications.move(connection, notification, due_at)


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
