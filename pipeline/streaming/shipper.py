"""The sink of `ship`: Kafka for the batches, and a small local file for the bookmarks."""

import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from pipeline.processing.batch import LineBatch
from pipeline.processing.transaction import Report
from pipeline.sources.sink import Bookmarks
from pipeline.store import bookmarks
from pipeline.store.database import Store
from pipeline.streaming.clients import Producer
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.packing import pack
from pipeline.streaming.wire import record_of


def default_state_file(cluster: Cluster) -> Path:
    """One for each destination: what one cluster has had, another has not."""
    home = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
    destination = sha256(f"{cluster.broker} {cluster.prefix}".encode()).hexdigest()[:12]
    return home / "compaction-pipeline" / f"ship-{destination}.db"


class KafkaSink:
    def __init__(self, cluster: Cluster, state: Store | None = None) -> None:
        self._cluster, self._state = cluster, state
        self._producer = Producer(cluster)

    def deliver(self, batches: Sequence[LineBatch], reached: Bookmarks) -> Report:
        report = Report()
        packed = (piece for batch in batches for piece in pack(batch, report))
        if records := [record_of(self._cluster, piece) for piece in packed]:
            self._producer.send(records)
        if reached and self._state is not None:
            with self._state.write() as connection:
                bookmarks.save(connection, reached)
        return report

    def bookmarks(self) -> Bookmarks:
        if self._state is None:
            return {}
        with self._state.read() as connection:
            return bookmarks.load(connection)

    def check(self) -> None:
        pass

    def close(self) -> None:
        self._producer.close()
