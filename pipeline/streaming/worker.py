"""Run the agents: commit their fetches, publish the results, and stop cleanly."""

import asyncio
import gc
import logging
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NoReturn, cast

from aiokafka.errors import KafkaError

from pipeline.errors import PipelineError, UnavailableError
from pipeline.processing.processor import Processor
from pipeline.retry import StoppedError, with_retries
from pipeline.sources.sink import log_report
from pipeline.store import offsets
from pipeline.store.database import Store
from pipeline.store.offsets import Partition, Position, StaleOffsetError
from pipeline.streaming import unpacking
from pipeline.streaming.app import make_app
from pipeline.streaming.clients import ensure_topics
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.consumer import StoreConsumer
from pipeline.streaming.health import Health
from pipeline.streaming.monitor import REQUEST_SECONDS, Monitor
from pipeline.streaming.publisher import Publisher
from pipeline.streaming.reader import Fetch

log = logging.getLogger(__name__)


class Worker:
    def __init__(
        self, store: Store, cluster: Cluster, health: Health, stop: threading.Event
    ) -> None:
        self._store, self._cluster, self._health, self._stop = store, cluster, health, stop
        self._processor = Processor(store)
        self._publisher = Publisher(store, cluster)
        # One thread, because each thread that allocates keeps a heap of its own.
        self._batch_thread = ThreadPoolExecutor(1)
        self._in_hand = asyncio.Lock()
        self._failure: BaseException | None = None

    async def run(self, session_timeout: float) -> None:
        """Return when asked to stop; raise when it cannot go on, for a supervisor to restart."""
        # A group for each store, so that a new one does not take partitions from the old.
        group = self._cluster.topic(f"store-{with_retries(self._store.identity, self._stop)}")
        await asyncio.to_thread(self._topic_ids)
        with_retries(self._publisher.begin, self._stop)
        unpacking.install()
        gc.freeze()
        app = make_app(self._cluster, group, session_timeout, self._locate, self._commit)
        self._consumer = cast(StoreConsumer, app.consumer)
        self._monitor = Monitor(self._store, self._consumer, self._health, self._in_hand)
        all_committed = threading.Event()
        publishing = asyncio.create_task(asyncio.to_thread(self._publisher.run, all_committed))
        tasks = [publishing, *map(asyncio.create_task, (app.start(), self._monitor.run()))]
        log.info("joining the consumer group %s", group)
        while not self._stop.is_set():
            failures = [task.exception() for task in tasks if task.done()]
            if failure := next(filter(None, [self._failure, app.crash_reason, *failures]), None):
                raise failure
            await asyncio.sleep(0.1)
        log.info("stopping after the batch in hand")
        await self._in_hand.acquire()
        all_committed.set()
        self._publisher.wake()
        for step in (publishing, self._leave()):
            # Whatever is left undone here, the next worker does.
            with suppress(TimeoutError, StoppedError, PipelineError, KafkaError):
                await asyncio.wait_for(step, REQUEST_SECONDS)

    async def _commit(self, fetch: Fetch) -> bool:
        async with self._in_hand:
            try:
                job = self._batch_thread.submit(
                    with_retries, lambda: self._process(fetch), self._stop
                )
                return await asyncio.wrap_future(job)
            except StoppedError:
                return False
            except BaseException as error:
                self._failure = error
                return False

    def _process(self, fetch: Fetch) -> bool:
        started = time.monotonic()
        try:
            report = self._processor.process(
                fetch.batches, lambda db: offsets.advance(db, fetch.moves)
            )
        except StaleOffsetError as error:
            log.info("%s; reading on from where the store stands", error)
            return False
        except UnavailableError:
            self._health.troubles["store"] = "the store is unavailable"
            raise
        self._monitor.reached.update((move.partition, move.new) for move in fetch.moves)
        self._publisher.wake()
        log_report(report)
        self._health.batch_seconds.observe(time.monotonic() - started)
        self._health.records.labels(fetch.topic).inc(len(fetch.batches))
        self._health.events.inc(report.lines.total())
        self._health.dead_letters.inc(len(report.letters))
        self._health.troubles.pop("store", None)
        return True

    def _topic_ids(self) -> dict[str, str | None]:
        return with_retries(lambda: ensure_topics(self._cluster), self._stop)

    def _locate(self) -> tuple[dict[Partition, Position], dict[str, str | None]]:
        topic_ids = self._topic_ids()
        stored = with_retries(self._monitor.stored_positions, self._stop)
        self._monitor.reached = stored.copy()
        return stored, topic_ids

    async def _leave(self) -> None:
        """Leave the group, so that the others take over at once."""
        if self._consumer.last_turn:
            await self._monitor.probe()
            await self._consumer.in_thread(self._consumer.client.stop())


def run_and_exit(worker: Worker, session_timeout: float) -> NoReturn:
    """End the process outright: Faust's threads can outlive a crash, and would keep it idling."""
    status = 1
    try:
        asyncio.new_event_loop().run_until_complete(worker.run(session_timeout))
        status = 0
    except StoppedError:
        status = 0
    except (PipelineError, KafkaError) as error:
        log.error("the worker cannot go on: %s", error)
    except BaseException:
        log.exception("the worker cannot go on")
    os._exit(status)
