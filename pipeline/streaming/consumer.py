"""A Faust consumer that reads from the store's offsets and hands the agents whole fetches.

Left alone, Faust resumes from Kafka's offsets, buffers by count whatever the records' size, reads
aborted transactions, and spends more on each record than the processors do.
"""

import asyncio
import logging
import time
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from typing import Any, ClassVar, TypeVar

from aiokafka import AIOKafkaConsumer
from aiokafka.protocol.group import LeaveGroupRequest
from faust.transport.drivers import aiokafka as driver
from faust.types import TP, ConsumerMessage

from pipeline import limits
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.reader import Fetch, Locate, PartitionReader

T = TypeVar("T")
_CLAIM_SECONDS = 2


class Delivery:
    """A fetch on its way to an agent. In a rebalance Faust may drop it without a word."""

    def __init__(self, fetch: Fetch) -> None:
        self.fetch = fetch
        self._claimed = asyncio.Event()
        self._is_withdrawn = False
        self._outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def claim(self) -> bool:
        self._claimed.set()
        return not self._is_withdrawn

    def finish(self, is_committed: bool) -> None:
        self._outcome.set_result(is_committed)

    async def was_committed(self) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._claimed.wait(), _CLAIM_SECONDS)
        self._is_withdrawn = not self._claimed.is_set()
        return not self._is_withdrawn and await asyncio.shield(self._outcome)


class _Thread(driver.AIOKafkaConsumerThread):
    consumer: "StoreConsumer"
    logger = logging.getLogger("faust")

    def _create_worker_consumer(self, transport: Any) -> Any:
        conf = self.app.conf
        return AIOKafkaConsumer(
            **self.consumer.cluster.client_options(),
            group_id=conf.id,
            enable_auto_commit=False,
            # An offset lost to retention must be noticed, not quietly reset.
            auto_offset_reset="none",
            isolation_level="read_committed",
            # A request that waits for records holds up every partition of its broker.
            fetch_max_wait_ms=200,
            fetch_max_bytes=limits.BATCH_BYTES,
            max_partition_fetch_bytes=limits.MB,
            session_timeout_ms=int(conf.broker_session_timeout * 1000),
            heartbeat_interval_ms=int(conf.broker_heartbeat_interval * 1000),
            metadata_max_age_ms=30_000,
        )

    def verify_event_path(self, now: float, tp: TP) -> None:
        """Faust's slow-stream warnings go by acks, which are not used here."""


class StoreConsumer(driver.Consumer):
    cluster: ClassVar[Cluster]
    locate: ClassVar[Locate]
    reader: PartitionReader
    last_turn = 0.0

    def _new_consumer_thread(self) -> driver.AIOKafkaConsumerThread:
        return _Thread(self, loop=self.loop, beacon=self.beacon)

    @property
    def client(self) -> Any:
        """aiokafka's consumer, or None before it has started."""
        return self._thread._consumer

    async def in_thread(self, work: Coroutine[Any, Any, T]) -> T:
        """aiokafka's consumer may be used only on its own loop."""
        loop = self._thread.thread_loop
        assert loop is not None
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))

    async def check_joining(self) -> None:
        """Raise if we may not join the group. Until we have, Faust never asks aiokafka."""

        async def check() -> None:
            self.client._coordinator.check_errors()

        if self._has_coordinator:
            await self.in_thread(check())

    async def leave_group(self) -> None:
        """So that the others take over at once. The process must end after this.

        aiokafka's own `stop` waits out a rebalance first, and fails if it cancels a task that has
        not begun, as is likely just after joining.
        """

        async def leave() -> None:
            coordinator = self.client._coordinator
            # Or it would join again.
            if not coordinator._closing.done():
                coordinator._closing.set_result(None)
            if coordinator.member_id and coordinator.coordinator_id is not None:
                request = LeaveGroupRequest(coordinator.group_id, coordinator.member_id)
                # On a connection of its own, or it would queue behind a request to join.
                await self.client._client.send(coordinator.coordinator_id, request, group="leaving")

        if self._has_coordinator:
            await self.in_thread(leave())

    @property
    def _has_coordinator(self) -> bool:
        return self.client is not None and self.client._coordinator is not None

    async def seek_to_committed(self) -> Mapping[TP, int]:
        """The reader seeks for itself, with no time limit on waiting for the store."""
        return {}

    async def _drain_messages(self, fetcher: Any) -> None:
        """One fetch at a time: the next is read only when this one is committed or given up."""
        self.reader = reader = PartitionReader(self.client, self.cluster, type(self).locate)
        while not (self.should_stop or fetcher.should_stop):
            self.last_turn = time.monotonic()
            fetches = await self.in_thread(reader.next_fetches())
            while fetches:
                if not await self._deliver(fetches.pop()):
                    reader.start_over()
                    break

    async def _deliver(self, fetch: Fetch) -> bool:
        await self.wait(self.can_resume_flow)  # type: ignore[arg-type]
        tp = TP(*fetch.moves[0].partition)
        if tp not in self.assignment():
            return False
        delivery: Any = Delivery(fetch)
        message = ConsumerMessage(
            topic=tp.topic,
            partition=tp.partition,
            offset=fetch.moves[0].new.next_offset,
            timestamp=time.time(),
            timestamp_type=0,
            headers=None,
            key=None,
            value=delivery,
            checksum=None,
            serialized_key_size=-1,
            serialized_value_size=-1,
            tp=tp,
            generation_id=self.app.consumer_generation_id,
        )
        await self.callback(message)
        return bool(await delivery.was_committed())
