"""Publish the outbox. A record is removed only after the broker's ack, so it may go twice."""

import json
import logging
import threading
import time
from collections.abc import Sequence

from pipeline import jsontext, limits
from pipeline.errors import UnavailableError
from pipeline.retry import with_retries
from pipeline.store import outbox
from pipeline.store.database import Store
from pipeline.streaming.admin import Admin, TopicIds
from pipeline.streaming.cluster import OUTPUT_TOPICS, Cluster
from pipeline.streaming.health import WorkerStatus
from pipeline.streaming.producer import Outgoing, Producer, RecordTooLargeError

log = logging.getLogger(__name__)

_AT_ONCE = 500
# Also when nothing wakes us: another worker may have died between its commit and this step.
_POLL_SECONDS = 1
_LOOK_SECONDS = 5


class Publisher:
    def __init__(self, store: Store, cluster: Cluster, admin: Admin, status: WorkerStatus) -> None:
        self._store, self._cluster, self._admin, self._status = store, cluster, admin, status
        self._producer = Producer(cluster)
        self._woken = threading.Event()
        self._topic_ids: TopicIds = {}
        self._next_look = 0.0

    def look_at_topics(self) -> None:
        """Topics that are new to the store get all of its rows."""
        topic_ids = self._admin.ensure([*map(self._cluster.topic, OUTPUT_TOPICS)], "Write")
        if topic_ids != self._topic_ids:
            self._producer.close()
            with self._store.write() as connection:
                if outbox.begin(connection, json.dumps(topic_ids, sort_keys=True)):
                    log.info("filling the output topics, which are new to this store")
            self._topic_ids = topic_ids
        self._next_look = time.monotonic() + _LOOK_SECONDS

    def wake(self) -> None:
        self._woken.set()

    def run(self, stop: threading.Event) -> None:
        """Until stopped, and then once more for the last fetch."""
        while True:
            is_last = stop.is_set()
            self._woken.clear()
            while with_retries(self._take_turn, stop):
                pass
            if is_last:
                self._producer.close()
                return
            self._woken.wait(_POLL_SECONDS)

    def _take_turn(self) -> bool:
        try:
            if time.monotonic() >= self._next_look:
                self.look_at_topics()
            has_more = self._publish_some()
        except UnavailableError:
            self._status.troubles["output"] = "the output cannot be published"
            raise
        self._status.troubles.pop("output", None)
        return has_more

    def _publish_some(self) -> bool:
        with self._store.read() as connection:
            entries = outbox.pending(connection, _AT_ONCE)
        if entries:
            self._send([self._record(entry) for entry in entries])
            with self._store.write() as connection:
                outbox.remove(connection, entries)
        return len(entries) == _AT_ONCE

    def _send(self, records: Sequence[Outgoing]) -> None:
        """Halve the list to find a record that its topic refuses, and send that one shortened."""
        try:
            self._producer.send(records)
        except RecordTooLargeError:
            if middle := len(records) // 2:
                self._send(records[:middle])
                self._send(records[middle:])
            else:
                log.warning("shortening a row that is too large for %s", records[0].topic)
                self._producer.send([_shortened(records[0])])

    def _record(self, entry: outbox.Announcement) -> Outgoing:
        headers = [("fingerprint", entry.fingerprint.encode())] if entry.fingerprint else []
        topic = self._cluster.topic(entry.topic)
        return Outgoing(topic, entry.key.encode(), entry.value.encode(), headers)


def _shortened(record: Outgoing) -> Outgoing:
    """Ids stay whole, and no other text is left longer than one may be."""
    row = jsontext.parse(record.value)
    for name, value in row.items():
        if isinstance(value, str) and len(value) > limits.ID_LENGTH and not name.endswith("Id"):
            row[name] = value[: limits.ID_LENGTH] + "…"
    headers = [*record.headers, ("shortened", b"true")]
    return record._replace(value=jsontext.encode(row), headers=headers)
