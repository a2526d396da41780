"""Look at the store and the broker every few seconds, on a worker's behalf."""

import asyncio
import logging
import time
from contextlib import suppress

from aiokafka.errors import KafkaError

from pipeline.errors import PipelineError, UnavailableError
from pipeline.store import progress
from pipeline.store.database import Store
from pipeline.store.progress import Partition, Position
from pipeline.streaming.consumer import StoreConsumer
from pipeline.streaming.health import WorkerStatus

log = logging.getLogger(__name__)

REQUEST_SECONDS = 5
_PROBE_SECONDS = 2
# With the broker and the store both well, this long without a turn of reading means stuck.
_STUCK_SECONDS = 180


class Monitor:
    def __init__(
        self, store: Store, consumer: StoreConsumer, status: WorkerStatus, in_hand: asyncio.Lock
    ) -> None:
        self._store, self._consumer, self._status, self._in_hand = store, consumer, status, in_hand
        # Where the store was seen to stand in our partitions. It is behind only after a restore.
        self.reached: dict[Partition, Position] = {}
        self._reported: dict[Partition, int] = {}
        self.troubled_at = time.monotonic()

    def stored_positions(self) -> dict[Partition, Position]:
        with self._store.read() as connection:
            return progress.positions(connection)

    async def run(self) -> None:
        well_since = time.monotonic()
        while True:
            if self._consumer.last_turn:
                self._status.troubles.pop("start", None)
                await self.probe()
            else:
                await self._consumer.check_joining()
            if self._status.troubles:
                self.troubled_at = time.monotonic()
            if self._status.troubles.keys() - {"start", "output"} or self._in_hand.locked():
                well_since = time.monotonic()
            if time.monotonic() - max(well_since, self._consumer.last_turn) > _STUCK_SECONDS:
                raise PipelineError(
                    f"nothing was read for {_STUCK_SECONDS} s, with no outage to explain it"
                )
            await asyncio.sleep(_PROBE_SECONDS if self._consumer.last_turn else 0.1)

    async def probe(self) -> None:
        troubles = self._status.troubles
        try:
            stored = await self._check_store()
            await asyncio.wait_for(self._consumer.in_thread(self._report(stored)), REQUEST_SECONDS)
        except UnavailableError:
            troubles["store"] = "the store is unavailable"
        except (TimeoutError, KafkaError) as error:
            troubles["broker"] = "the broker is unavailable"
            log.warning("%s (%s); waiting for it", troubles["broker"], type(error).__name__)
        else:
            if troubles.pop("broker", None):
                log.info("the broker is back")

    async def _check_store(self) -> dict[Partition, Position]:
        reached = self.reached.copy()
        stored = await asyncio.to_thread(self.stored_positions)
        if any(
            tp not in stored or stored[tp].next_offset < at.next_offset
            for tp, at in reached.items()
        ):
            log.warning("the store has gone back, as after a restore; reading from where it stands")
            self.reached.clear()
            self._consumer.reader.start_over()
        if not self._in_hand.locked():
            self._status.troubles.pop("store", None)
        return stored

    async def _report(self, stored: dict[Partition, Position]) -> None:
        """Measure the lag, and commit the store's offsets to Kafka too, for lag monitors."""
        client = self._consumer.client
        read = {tp: stored[tp].next_offset for tp in client.assignment() if tp in stored}
        latest = await client.end_offsets(list(read)) if read else {}
        self._status.lag.clear()
        for tp, offset in read.items():
            self._status.lag.labels(*tp).set(max(0, latest[tp] - offset))
        if read and read != self._reported:
            # It fails during a rebalance, and the next probe makes it good.
            with suppress(KafkaError):
                await client.commit(read)
                self._reported = read
