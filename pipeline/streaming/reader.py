"""Read the assigned partitions from where the store stands, a bounded fetch at a time.

An offset means something only in the log that it was read from, and Kafka does not tell aiokafka
when that log is made again or cut back. So a position holds a digest of the record batch just
before it, and what was read from there is handed out only if the broker still has that one.

This runs on the loop of Faust's consumer thread.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from aiokafka import TopicPartition, errors
from aiokafka.protocol.fetch import FetchRequest
from aiokafka.record.memory_records import MemoryRecords
from msgspec import Struct

from pipeline import limits
from pipeline.ingest.batch import UNKNOWN_HARNESS, LineBatch, Origin
from pipeline.store.dead_letters import NOTICE
from pipeline.store.heartbeats import Heartbeat
from pipeline.store.progress import Move, Partition, Position
from pipeline.streaming import unpacking
from pipeline.streaming.admin import TopicIds
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.wire import Piece, read_record

log = logging.getLogger(__name__)

# The store's offsets for these partitions, and the ids that the topics have now. It may block
# through an outage.
Locate = Callable[[Collection[Partition]], tuple[dict[Partition, Position], TopicIds]]
_WAIT_SECONDS = 0.5
# A log that changed and came to the same length gives nothing to read, so quiet ones are checked.
_QUIET_CHECK_SECONDS = 15
_MOVED = errors.OffsetOutOfRangeError, errors.NoOffsetForPartitionError


class Fetch(Struct):
    """What one transaction commits: records of one topic, and the offsets that they lead to."""

    topic: str
    records: list[LineBatch | Piece] = []
    heartbeats: list[Heartbeat] = []
    moves: list[Move] = []


class PartitionReader:
    def __init__(self, consumer: Any, cluster: Cluster, locate: Locate) -> None:
        self._consumer, self._locate = consumer, locate
        self._harnesses = cluster.input_topics
        # Where the store will stand once the fetches handed out are committed.
        self._positions: dict[Partition, Position] = {}
        self._sought_for: object = None
        self._next_quiet_check = 0.0

    def start_over(self) -> None:
        """Ask the store and the broker again where to read."""
        self._sought_for = None

    async def next_fetches(self) -> list[Fetch]:
        assignment = self._assignment()
        try:
            if assignment is None:
                # Raises if joining the group has failed for good.
                self._consumer._coordinator.check_errors()
                await asyncio.sleep(0.1)
                return []
            if assignment is self._sought_for:
                fetches = await self._fetch()
            else:
                self._sought_for = assignment
                fetches = await self._seek()
        except Exception as error:
            if not (_passes(error) or self._assignment() is not assignment):
                raise
            self.start_over()
            await asyncio.sleep(0.2)
            return []
        # After a rebalance aiokafka reads from the group's offsets, which decide nothing here.
        return fetches if self._assignment() is assignment else []

    def _assignment(self) -> object:
        """aiokafka makes a new object at each rebalance, before it tells any listener."""
        state = self._consumer._subscription
        if state.subscription is None or state.reassignment_in_progress:
            return None
        assignment = state.subscription.assignment
        return assignment if assignment is not None and assignment.active else None

    async def _seek(self) -> list[Fetch]:
        partitions = sorted(self._consumer.assignment())
        self._positions = {}
        if not partitions:
            return []
        stored, topic_ids = await asyncio.to_thread(self._locate, partitions)
        earliest = await self._consumer.beginning_offsets(partitions)
        # A new leader answers this only once it can serve all that the old one did.
        latest = await self._consumer.end_offsets(partitions)
        fetches: dict[str, Fetch] = {}
        for tp in partitions:
            old, start = stored.get(tp), Position(topic_ids[tp.topic], earliest[tp])
            new, loss = await self._resume(tp, old, start, latest[tp])
            self._consumer.seek(tp, new.next_offset)
            self._positions[tp] = new
            if new != old:
                fetch = fetches.setdefault(tp.topic, Fetch(tp.topic))
                fetch.moves.append(Move(tp, old, new))
                if loss is not None:
                    fetch.records.append(self._notice(tp, Move(tp, old, new), loss))
        self._next_quiet_check = time.monotonic() + _QUIET_CHECK_SECONDS
        return list(fetches.values())

    async def _resume(
        self, tp: TopicPartition, stored: Position | None, start: Position, latest: int
    ) -> tuple[Position, str | None]:
        """Where to read from, and what may have been lost. Any doubt leads to the start."""
        offset = 0 if stored is None else stored.next_offset
        changed = (
            f"the topic was made again or cut back after offset {offset}; reading from its start"
        )
        if stored is not None and offset and (stored.topic_id != start.topic_id or offset > latest):
            return start, changed
        if offset < start.next_offset:
            lost = f"offsets {offset} to {start.next_offset - 1}"
            return start, f"{lost} were lost to retention before they were read"
        if stored is None or offset == start.next_offset:
            return start, None
        if stored.digest is None:
            log.info("%s partition %d has no digest for its offset; reading it again", *tp)
            return start, None
        return (stored, None) if await self._is_in_log(tp, stored) else (start, changed)

    def _notice(self, tp: TopicPartition, move: Move, loss: str) -> LineBatch:
        origin = Origin(None, 1, tp.topic, tp.partition, move.new.next_offset)
        (first, *others), data = self._harnesses[tp.topic], str(move).encode()
        harness = UNKNOWN_HARNESS if others else first.name
        return LineBatch(harness, None, data, origin, refusal=loss, refusal_kind=NOTICE)

    async def _fetch(self) -> list[Fetch]:
        fetches = await self._take_buffered()
        moves = [move for fetch in fetches for move in fetch.moves]
        if not moves:
            with suppress(TimeoutError):
                arrival = self._consumer._fetcher._create_fetch_waiter()
                await asyncio.wait_for(arrival, _WAIT_SECONDS)
        for move in moves:
            # After reading: a log that has the old record batch now also had it then.
            if not await self._is_in_log(move.partition, self._positions[move.partition]):
                self.start_over()
                return []
            self._positions[move.partition] = move.new
        if time.monotonic() >= self._next_quiet_check:
            await self._check_quiet_partitions()
        return fetches

    async def _take_buffered(self) -> list[Fetch]:
        """This never waits, so a partition's records all come from one answer of the broker."""
        fetches = {topic: Fetch(topic) for topic in self._harnesses}
        size = count = 0
        # A small piece may complete a long line, which then takes its whole size in memory.
        long_lines: dict[str, int] = {}
        while size < limits.BATCH_BYTES and count < limits.BATCH_RECORDS:
            # One at a time: a record's size is known only once it has been decompressed.
            fetched = await self._consumer.getmany(timeout_ms=0, max_records=1)
            if not fetched:
                break
            ((tp, (record,)),) = fetched.items()
            read = read_record(self._harnesses[tp.topic], record)
            count += 1
            if isinstance(read, Heartbeat):
                fetches[tp.topic].heartbeats.append(read)
                continue
            fetches[tp.topic].records.append(read)
            size += read.weight + record.serialized_key_size
            if isinstance(read, Piece) and read.line_id not in long_lines:
                long_lines[read.line_id] = read.line_size
                if sum(long_lines.values()) > limits.LINE_BYTES:
                    break
        for partition, old in self._positions.items():
            # This also passes over transaction markers and aborted records.
            offset = await self._consumer.position(partition)
            if offset != old.next_offset:
                new = Position(old.topic_id, offset, unpacking.last_digests.get(partition))
                fetches[partition[0]].moves.append(Move(partition, old, new))
        return [fetch for fetch in fetches.values() if fetch.moves]

    async def _check_quiet_partitions(self) -> None:
        for partition, position in self._positions.items():
            # One without a leader must not hold up the rest.
            with suppress(errors.KafkaError):
                if not await self._is_in_log(partition, position):
                    self.start_over()
        self._next_quiet_check = time.monotonic() + _QUIET_CHECK_SECONDS

    async def _is_in_log(self, partition: Partition, position: Position) -> bool:
        """Whether the record batch before the position, or the lack of one, is as it was."""
        if position.next_offset == 0:
            return True
        (topic, number), client = partition, self._consumer._client
        leader = client.cluster.leader_for_partition(partition)
        # A broker gives the first record batch whole, however few bytes are asked for.
        wanted = [(topic, [(number, position.next_offset - 1, 1)])]
        request = FetchRequest(0, min_bytes=0, max_bytes=1, isolation_level=0, topics=wanted)
        # On a connection of its own, or it would queue behind a request that waits for records.
        response = await client.send(leader, request, group="digests")
        ((_, ((_, code, *_, data),)),) = response.topics
        if code not in (0, errors.OffsetOutOfRangeError.errno):
            client.force_metadata_update()
            raise errors.for_code(code)(topic)
        batch = MemoryRecords(data or b"").next_batch()
        return position.digest == (None if batch is None else unpacking.digest_of(batch))


def _passes(error: Exception) -> bool:
    is_retriable = isinstance(error, errors.KafkaError) and error.retriable
    return is_retriable or isinstance(error, (*_MOVED, errors.KafkaTimeoutError))
