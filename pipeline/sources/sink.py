"""Where a source puts its batches: the store, or a shipper."""

import logging
import threading
from collections.abc import Callable, Sequence
from typing import Protocol

from pipeline import limits, times
from pipeline.errors import BookmarksLostError
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.masking import Masks
from pipeline.ingest.processor import Processor
from pipeline.ingest.transaction import Report
from pipeline.retry import with_retries
from pipeline.store import heartbeats, progress
from pipeline.store.database import Connection, Store
from pipeline.store.heartbeats import Heartbeat

log = logging.getLogger(__name__)

Bookmarks = dict[str, str]

# So 10,000 idle shippers make under 700 small requests a second.
HEARTBEAT_SECONDS = 15


class Sink(Protocol):
    def deliver(self, batches: Sequence[LineBatch], reached: Bookmarks) -> Report:
        """Make the batches durable, and with them or after them the bookmarks."""

    def bookmarks(self) -> Bookmarks:
        """How far the destination, as it is now, has had each source."""

    def check(self) -> None:
        """Called every few seconds, to raise BookmarksLostError while the sources are idle."""


class Pulse:
    """A follower's heartbeats. It goes by the wall clock, which runs on while a laptop sleeps."""

    def __init__(self, host: str | None) -> None:
        from importlib.metadata import version

        self._host, self._version, self._last_at = host, version("compaction-pipeline"), 0

    @property
    def is_due(self) -> bool:
        return abs(times.now() - self._last_at) >= HEARTBEAT_SECONDS * times.SECOND

    def beat_if_due(self) -> Heartbeat | None:
        if not self.is_due:
            return None
        self._last_at = times.now()
        return Heartbeat(self._host, None, None, self._version, self._last_at)


class StoreSink:
    def __init__(
        self, store: Store, masks: Masks | None = None, pulse: Pulse | None = None
    ) -> None:
        """Only a follower has a pulse, and only a follower comes back to a log."""
        self._store, self._pulse = store, pulse
        self._processor = Processor(store, masks, reads_once=pulse is None)
        # How often the store has saved bookmarks. It falls only if a backup is restored.
        self._saves = 0

    def deliver(self, batches: Sequence[LineBatch], reached: Bookmarks) -> Report:
        saves = self._saves

        def save(connection: Connection) -> None:
            nonlocal saves
            if reached:
                self._check(connection)
                saves = progress.save_bookmarks(connection, reached)

        report = self._processor.process(batches, save)
        self._saves = saves
        self._beat()
        return report

    def bookmarks(self) -> Bookmarks:
        self._beat()
        with self._store.read() as connection:
            self._saves = progress.bookmark_saves(connection)
            return progress.load_bookmarks(connection)

    def check(self) -> None:
        with self._store.read() as connection:
            self._check(connection)
        self._beat()

    def _beat(self) -> None:
        if self._pulse and (heartbeat := self._pulse.beat_if_due()):
            with self._store.write() as connection:
                heartbeats.save(connection, [heartbeat])

    def _check(self, connection: Connection) -> None:
        if progress.bookmark_saves(connection) < self._saves:
            raise BookmarksLostError("the store has gone back, as after a restore")


class RetryingSink:
    """A sink that waits out outages, and that several sources may share."""

    def __init__(self, sink: Sink, stop: threading.Event) -> None:
        self._sink, self._stop, self._lock = sink, stop, threading.Lock()
        # Once for all the sources: loading them again would tell the sink that all have heard.
        self._bookmarks = with_retries(sink.bookmarks, stop)

    def deliver(self, batches: Sequence[LineBatch], reached: Bookmarks) -> Report:
        with self._lock:
            return with_retries(lambda: self._sink.deliver(batches, reached), self._stop)

    def bookmarks(self) -> Bookmarks:
        return self._bookmarks.copy()

    def check(self) -> None:
        with self._lock:
            with_retries(self._sink.check, self._stop)


class Batcher:
    """Gather batches up to a transaction's worth of bytes.

    It takes up to half as much again to reach a file's end: a whole log needs no lookups.
    """

    def __init__(self, sink: Sink, on_report: Callable[[Report], None]) -> None:
        self._sink, self._on_report = sink, on_report
        self._batches: list[LineBatch] = []
        self._reached: Bookmarks = {}
        self._size = 0

    def add(self, batches: Sequence[LineBatch], reached: Bookmarks | None = None) -> None:
        paths = {batch.origin.path for batch in (*self._batches[-1:], *batches)}
        if self._size >= limits.BATCH_BYTES and len(paths) > 1:
            self.flush()
        self._batches += batches
        self._reached |= reached or {}
        self._size += sum(batch.weight for batch in batches)
        if self._size >= 1.5 * limits.BATCH_BYTES or len(self._batches) >= limits.BATCH_RECORDS:
            self.flush()

    def flush(self) -> None:
        if self._batches or self._reached:
            self._on_report(self._sink.deliver(self._batches, self._reached))
            self._batches, self._reached, self._size = [], {}, 0


def log_report(report: Report) -> None:
    for remark in report.remarks:
        log.info("%s", remark)
    for letter in report.letters[:10]:
        log.warning("refused %s: %s", letter.origin, letter.reason)
    if len(report.letters) > 10:
        log.warning("and %d more; see `pipeline dead-letters`", len(report.letters) - 10)
