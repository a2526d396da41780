"""Bound what one compressed record batch may expand to, and note which was read last.

aiokafka expands one whatever its size, and one that it cannot unpack stops the partition for
good. It has no setting for any of this, so `install` replaces two of its parts.
"""

import mmap
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

import cramjam
from aiokafka.consumer import fetcher
from aiokafka.structs import ConsumerRecord

from pipeline import limits
from pipeline.sources.records import REFUSED
from pipeline.store.progress import Partition

# Of each partition's latest record batch, even a transaction's marker or an aborted one.
last_digests: dict[Partition, str] = {}


def digest_of(record_batch: Any) -> str:
    """Kafka's checksum covers the records, their times and their producer."""
    return f"{record_batch.base_offset} {record_batch.max_timestamp} {record_batch.crc:08x}"


def _bounded(decompress_into: Callable[[Any, Any], int]) -> Callable[[Any], bytes]:
    # Pages of an anonymous map cost nothing until they are written.
    room = mmap.mmap(-1, limits.DECOMPRESSED_BYTES, access=mmap.ACCESS_COPY)

    def decode(payload: Any) -> bytes:
        try:
            return room[: decompress_into(payload, room)]
        finally:
            # The first megabyte serves nearly every record batch, so it is kept.
            if sys.platform != "win32":
                room.madvise(mmap.MADV_DONTNEED, limits.MB)

    return decode


class _Batches:
    """Remembers the record batch in hand, to know where the next begins."""

    def __init__(self, partition: Partition, records: Any) -> None:
        self._partition = partition
        self.has_next, self._next_batch = records.has_next, records.next_batch

    def next_batch(self) -> Any:
        self.current = self._next_batch()
        last_digests[self._partition] = digest_of(self.current)
        return self.current


class _GuardedRecords(fetcher.PartitionRecords):  # type: ignore[misc]
    _records: Any
    next_fetch_offset: int

    def _unpack_records(self) -> Iterator[Any]:
        self._records = batches = _Batches(self._tp, self._records)
        try:
            yield from super()._unpack_records()
        except (cramjam.DecompressionError, UnicodeDecodeError):
            first, self.next_fetch_offset = self.next_fetch_offset, batches.current.next_offset
            reason = (
                f"the record batch up to offset {self.next_fetch_offset - 1} is damaged, "
                f"or expands past {limits.DECOMPRESSED_BYTES // limits.MB} MB"
            )
            place = f"{self._tp} {first}".encode()
            headers = [(REFUSED, reason.encode())]
            yield ConsumerRecord(*self._tp, first, 0, 0, None, place, None, -1, len(place), headers)


def install() -> None:
    fetcher.PartitionRecords = _GuardedRecords
    # Snappy cannot expand more than about twenty times.
    for codec in ("gzip", "lz4", "zstd"):
        decode = _bounded(getattr(cramjam, codec).decompress_into)
        for name in ("default_records", "_crecords.default_records"):
            setattr(import_module(f"aiokafka.record.{name}"), f"{codec}_decode", decode)
