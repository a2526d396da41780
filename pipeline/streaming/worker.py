"""Run the agents: commit their fetches, publish the results, and stop cleanly."""

import asyncio
import gc
import logging
import os
import threading
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NoReturn, cast

from aiokafka.errors import GroupAuthorizationFailedError, KafkaError, TopicAuthorizationFailedError

from pipeline.errors import PipelineError, UnavailableError
from pipeline.ingest.masking import Masks
from pipeline.ingest.processor import Processor
from pipeline.ingest.transaction import Report
from pipeline.retry import StoppedError, with_retries
from pipeline.sources.sink import log_report
from pipeline.store import heartbeats, progress
from pipeline.store.database import Connection, Store
from pipeline.store.progress import Partition, Position, StaleOffsetError
from pipeline.streaming import reassembly, unpacking
from pipeline.streaming.admin import Admin, TopicIds
from pipeline.streaming.app import make_app
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.consumer import StoreConsumer
from pipeline.streaming.failures import no_right
from pipeline.streaming.health import WorkerStatus
from pipeline.streaming.monitor import REQUEST_SECONDS, Monitor
from pipeline.streaming.publisher import Publisher
from pipeline.streaming.reader import Fetch

log = logging.getLogger(__name__)

_LOOK_SECONDS = 5
# After a start or an outage, the rest of a line may be waiting in the topic. This lets it be read.
_GIVE_UP_SECONDS = 300
# None of these spoils a stop. aiokafka lets the cancellation of its own tasks reach its callers.
_LEFT_TO_THE_NEXT_WORKER = (
    TimeoutError,
    StoppedError,
    PipelineError,
    KafkaError,
    asyncio.CancelledError,
)


class Worker:
    def __init__(
        self,
        store: Store,
        cluster: Cluster,
        masks: Masks,
        status: WorkerStatus,
        stop: threading.Event,
    ) -> None:
        self._store, self._cluster, self._status, self._stop = store, cluster, status, stop
        self._masks = masks
        self._admin = Admin(cluster)
        self._publisher = Publisher(store, cluster, self._admin, status)
        # One thread, because each thread that allocates keeps a heap of its own.
        self._store_thread = ThreadPoolExecutor(1)
        self._in_hand = asyncio.Lock()
        self._failure: BaseException | None = None

    async def run(self, session_timeout: float) -> None:
        """Return when asked to stop; raise when it cannot go on, for a supervisor to restart."""
        # A group for each store, so that a new one does not take partitions from the old.
        group = self._cluster.topic(f"store-{self._store.identity()}")
        topic_ids = await asyncio.to_thread(self._topic_ids)
        await asyncio.to_thread(with_retries, self._publisher.look_at_topics, self._stop)
        unpacking.install()
        gc.freeze()
        app = make_app(
            self._cluster,
            self._store,
            self._masks,
            group,
            session_timeout,
            self._locate,
            self._commit,
        )
        self._consumer = cast(StoreConsumer, app.consumer)
        self._monitor = Monitor(self._store, self._consumer, self._status, self._in_hand)
        all_committed = threading.Event()
        publishing = asyncio.create_task(asyncio.to_thread(self._publisher.run, all_committed))
        chores = self._monitor.run(), self._watch_topics(topic_ids), self._give_up_on_pieces()
        tasks = [publishing, *map(asyncio.create_task, (app.start(), *chores))]
        log.info("joining the consumer group %s", group)
        while not self._stop.is_set():
            failures = [task.exception() for task in tasks if task.done()]
            if failure := next(filter(None, [self._failure, app.crash_reason, *failures]), None):
                raise failure
            await asyncio.sleep(0.1)
        log.info("stopping after the fetch in hand")
        await self._in_hand.acquire()
        all_committed.set()
        self._publisher.wake()
        for step in (publishing, self._report_last_offsets(), self._consumer.leave_group()):
            with suppress(*_LEFT_TO_THE_NEXT_WORKER):
                await asyncio.wait_for(step, REQUEST_SECONDS)

    async def _commit(self, processor: Processor, fetch: Fetch) -> bool:
        async with self._in_hand:
            try:
                job = self._store_thread.submit(
                    with_retries, lambda: self._process(processor, fetch), self._stop
                )
                return await asyncio.wrap_future(job)
            except StoppedError:
                return False
            except BaseException as error:
                self._failure = error
                return False

    def _process(self, processor: Processor, fetch: Fetch) -> bool:
        started = time.monotonic()

        def save_progress(connection: Connection) -> None:
            progress.advance(connection, fetch.moves)
            joined.save(connection)
            heartbeats.save(connection, fetch.heartbeats)

        try:
            joined = reassembly.join(self._store, fetch.records)
            report = processor.process(joined.batches, save_progress)
        except StaleOffsetError as error:
            log.info("%s; reading on from where the store stands", error)
            return False
        except UnavailableError:
            self._status.troubles["store"] = "the store is unavailable"
            raise
        self._monitor.reached.update((move.partition, move.new) for move in fetch.moves)
        self._publisher.wake()
        self._count(report)
        self._status.batch_seconds.observe(time.monotonic() - started)
        self._status.records.labels(fetch.topic).inc(len(fetch.records))
        self._status.troubles.pop("store", None)
        return True

    def _count(self, report: Report) -> None:
        log_report(report)
        self._status.events.inc(report.lines.total())
        self._status.dead_letters.inc(len(report.letters))

    async def _watch_topics(self, known: TopicIds) -> None:
        """To aiokafka, a topic that is deleted or that we may no longer see is merely quiet."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            topic_ids = await asyncio.to_thread(self._topic_ids)
            if topic_ids != known and self._consumer.last_turn:
                self._consumer.reader.start_over()
            known = topic_ids

    async def _give_up_on_pieces(self) -> None:
        while True:
            await asyncio.sleep(_GIVE_UP_SECONDS)
            if time.monotonic() - self._monitor.troubled_at >= _GIVE_UP_SECONDS:
                with suppress(UnavailableError):
                    job = self._store_thread.submit(
                        reassembly.give_up_on_idle_lines, Processor(self._store)
                    )
                    self._count(await asyncio.wrap_future(job))

    def _topic_ids(self) -> TopicIds:
        names = self._cluster.input_topics
        return with_retries(lambda: self._admin.ensure(names, "Read"), self._stop)

    def _locate(
        self, partitions: Collection[Partition]
    ) -> tuple[dict[Partition, Position], TopicIds]:
        topic_ids = self._topic_ids()
        stored = with_retries(self._monitor.stored_positions, self._stop)
        self._monitor.reached = {tp: stored[tp] for tp in partitions if tp in stored}
        return stored, topic_ids

    async def _report_last_offsets(self) -> None:
        if self._consumer.last_turn:
            await self._monitor.probe()


def run_and_exit(worker: Worker, session_timeout: float) -> NoReturn:
    """End the process outright: Faust's threads can outlive a crash, and would keep it idling."""
    status = 1
    try:
        asyncio.new_event_loop().run_until_complete(worker.run(session_timeout))
        status = 0
    except StoppedError:
        status = 0
    except (PipelineError, KafkaError) as error:
        log.error("the worker cannot go on: %s", _in_our_words(error))
    except BaseException:
        log.exception("the worker cannot go on")
    os._exit(status)


def _in_our_words(error: Exception) -> Exception:
    if isinstance(error, GroupAuthorizationFailedError):
        return no_right("Read", f"the group {error.args[0]}")
    if isinstance(error, TopicAuthorizationFailedError):
        return no_right("Read", f"the topic {error.args[0]}")
    return error
