"""Read the assigned partitions from where the store stands, in batches bounded in bytes.

This runs on the loop of Faust's consumer thread.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from aiokafka import TopicPartition
from aiokafka.errors import KafkaError, NoOffsetForPartitionError, OffsetOutOfRangeError
from msgspec import Struct

from pipeline import limits
from pipeline.processing.batch import LineBatch, Origin
from pipeline.store.offsets import Move, Partition, Position
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.wire import batch_of

# The store's offsets, and the ids that the topics have now. It may block through an outage.
Locate = Callable[[], tuple[dict[Partition, Position], dict[str, str | None]]]
_WAIT_MS = 500


class Fetch(Struct):
    """Records of one topic, and the offsets to commit with their results."""

    topic: str
    batches: list[LineBatch] = []
    moves: list[Move] = []


class Reader:
    def __init__(self, consumer: Any, cluster: Cluster, locate: Locate) -> None:
        self._consumer, self._locate = consumer, locate
        self._harnesses = cluster.input_topics
        # Where the store will stand once the batches handed out are committed.
        self._positions: dict[Partition, Position] = {}
        self._sought_for: object = None

    def start_over(self) -> None:
        """A batch was not committed, so ask the store again where to read."""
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
            is_moved = isinstance(error, OffsetOutOfRangeError | NoOffsetForPartitionError)
            is_passing = isinstance(error, KafkaError) and error.retriable
            if not (is_moved or is_passing or self._assignment() is not assignment):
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
        stored, topic_ids = await asyncio.to_thread(self._locate)
        earliest = await self._consumer.beginning_offsets(partitions)
        latest = await self._consumer.end_offsets(partitions)
        fetches: dict[str, Fetch] = {}
        for tp in partitions:
            old = stored.get(tp)
            new, loss = _resume(old, topic_ids[tp.topic], earliest[tp], latest[tp])
            self._consumer.seek(tp, new.next_offset)
            self._positions[tp] = new
            if new != old:
                fetch = fetches.setdefault(tp.topic, Fetch(tp.topic))
                fetch.moves.append(Move(tp, old, new))
                if loss is not None:
                    fetch.batches.append(self._notice(tp, new, loss))
        return list(fetches.values())

    def _notice(self, tp: TopicPartition, at: Position, loss: str) -> LineBatch:
        origin = Origin(None, 1, tp.topic, tp.partition, at.next_offset)
        return LineBatch(
            self._harnesses[tp.topic], None, f"{tp} {at}".encode(), origin, refusal=loss
        )

    async def _fetch(self) -> list[Fetch]:
        fetches = {topic: Fetch(topic) for topic in self._harnesses}
        size = count = 0
        while size < limits.BATCH_BYTES and count < limits.BATCH_RECORDS:
            # One at a time: a record's size is known only once it has been decompressed.
            fetched = await self._consumer.getmany(
                timeout_ms=0 if count else _WAIT_MS, max_records=1
            )
            if not fetched:
                break
            ((tp, (record,)),) = fetched.items()
            batch = batch_of(self._harnesses[tp.topic], record)
            fetches[tp.topic].batches.append(batch)
            size, count = size + batch.weight + record.serialized_key_size, count + 1
        for partition, old in self._positions.items():
            # This also passes over transaction markers and aborted records.
            new = Position(old.topic_id, await self._consumer.position(partition))
            if new != old:
                fetches[partition[0]].moves.append(Move(partition, old, new))
                self._positions[partition] = new
        return [fetch for fetch in fetches.values() if fetch.moves]


def _resume(
    stored: Position | None, topic_id: str | None, earliest: int, latest: int
) -> tuple[Position, str | None]:
    """Where to read from, and what has been lost, if anything."""
    offset = 0 if stored is None else stored.next_offset
    if stored is not None and (stored.topic_id != topic_id or offset > latest):
        loss = f"the topic was made again or cut back after offset {offset}; reading from its start"
        return Position(topic_id, earliest), loss
    if offset < earliest:
        loss = f"offsets {offset} to {earliest - 1} were lost to retention before they were read"
        return Position(topic_id, earliest), loss
    return Position(topic_id, offset), None
