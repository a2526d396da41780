"""Publish the outbox. A record is removed only after the broker's ack, so it may go twice."""

import threading

from pipeline.retry import with_retries
from pipeline.store import outbox
from pipeline.store.database import Store
from pipeline.streaming.clients import Outgoing, Producer
from pipeline.streaming.cluster import Cluster

_AT_ONCE = 500
# Also when nothing wakes us: another worker may have died between its commit and this step.
_POLL_SECONDS = 1


class Publisher:
    def __init__(self, store: Store, cluster: Cluster) -> None:
        self._store, self._cluster = store, cluster
        self._producer = Producer(cluster)
        self._woken = threading.Event()

    def begin(self) -> None:
        with self._store.write() as connection:
            outbox.begin(connection)

    def wake(self) -> None:
        self._woken.set()

    def run(self, stop: threading.Event) -> None:
        """Until stopped, and then once more for the last batch."""
        while True:
            is_last = stop.is_set()
            self._woken.clear()
            while with_retries(self._publish_some, stop):
                pass
            if is_last:
                self._producer.close()
                return
            self._woken.wait(_POLL_SECONDS)

    def _publish_some(self) -> bool:
        with self._store.read() as connection:
            entries = outbox.pending(connection, _AT_ONCE)
        if entries:
            self._producer.send([self._record(entry) for entry in entries])
            with self._store.write() as connection:
                outbox.remove(connection, entries)
        return len(entries) == _AT_ONCE

    def _record(self, entry: outbox.Entry) -> Outgoing:
        headers = [("fingerprint", entry.fingerprint.encode())] if entry.fingerprint else []
        topic = self._cluster.topic(entry.topic)
        return Outgoing(topic, entry.key.encode(), entry.value.encode(), headers)
