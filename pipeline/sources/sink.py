"""Where a source puts its parcels: the store, or Kafka."""

import threading
from collections.abc import Callable, Sequence
from typing import Protocol

from pipeline import limits
from pipeline.patience import persistently
from pipeline.processing.parcel import Parcel
from pipeline.processing.processor import Processor
from pipeline.processing.transaction import Report
from pipeline.store import bookmarks
from pipeline.store.database import Store

Bookmarks = dict[str, str]


class Sink(Protocol):
    def deliver(self, parcels: Sequence[Parcel], reached: Bookmarks) -> Report:
        """Make the parcels durable, and with them or after them the bookmarks."""

    def bookmarks(self) -> Bookmarks: ...


class StoreSink:
    def __init__(self, store: Store) -> None:
        self._processor = Processor(store)

    def deliver(self, parcels: Sequence[Parcel], reached: Bookmarks) -> Report:
        return self._processor.process(
            parcels, lambda connection: bookmarks.save(connection, reached)
        )

    def bookmarks(self) -> Bookmarks:
        with self._processor.store.read() as connection:
            return bookmarks.load(connection)


class PatientSink:
    """A sink that waits out outages, and that several sources may share."""

    def __init__(self, sink: Sink, stop: threading.Event) -> None:
        self._sink, self._stop, self._lock = sink, stop, threading.Lock()

    def deliver(self, parcels: Sequence[Parcel], reached: Bookmarks) -> Report:
        with self._lock:
            return persistently(lambda: self._sink.deliver(parcels, reached), self._stop)

    def bookmarks(self) -> Bookmarks:
        with self._lock:
            return persistently(self._sink.bookmarks, self._stop)


class Batcher:
    """Gather parcels up to a batch's worth of bytes."""

    def __init__(self, sink: Sink, on_report: Callable[[Report], None]) -> None:
        self._sink, self._on_report = sink, on_report
        self._parcels: list[Parcel] = []
        self._reached: Bookmarks = {}
        self._size = 0

    def add(self, parcels: Sequence[Parcel], reached: Bookmarks | None = None) -> None:
        self._parcels += parcels
        self._reached |= reached or {}
        self._size += sum(parcel.weight for parcel in parcels)
        if self._size >= limits.BATCH_BYTES or len(self._parcels) >= limits.BATCH_RECORDS:
            self.flush()

    def flush(self) -> None:
        if self._parcels or self._reached:
            self._on_report(self._sink.deliver(self._parcels, self._reached))
            self._parcels, self._reached, self._size = [], {}, 0
