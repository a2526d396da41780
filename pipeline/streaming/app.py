"""The Faust app and its two agents."""

import logging
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable
from typing import Any

import faust
from faust.app.base import BootStrategy

from pipeline.harnesses.registry import HARNESSES
from pipeline.ingest.masking import Masks
from pipeline.ingest.processor import Processor
from pipeline.store.database import Store
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.consumer import Delivery, StoreConsumer
from pipeline.streaming.reader import Fetch, Locate

# Commits a fetch, and says whether it did. It must not raise: Faust would restart the agent.
Commit = Callable[[Processor, Fetch], Awaitable[bool]]


class _Deliveries(faust.Schema[Any, Any]):
    def loads_value(self, app: Any, message: Any, **_: Any) -> Any:
        return message.value


class _ConsumerOnly(BootStrategy):
    # Output leaves through the outbox, and health has its own server.
    enable_kafka_producer = False
    enable_web = False
    enable_sensors = False


class _App(faust.App):
    BootStrategy = _ConsumerOnly
    logger = logging.getLogger("faust")

    async def on_first_start(self) -> None:
        """Faust would make folders here, for tables that we do not have."""


def make_app(
    cluster: Cluster,
    store: Store,
    masks: Masks,
    group: str,
    session_timeout: float,
    locate: Locate,
    commit: Commit,
) -> faust.App:
    app = _App(
        group,
        broker=[f"kafka://{address}" for address in cluster.addresses],
        web_enabled=False,
        topic_allow_declare=False,
        topic_disable_leader=True,
        broker_session_timeout=session_timeout,
        broker_heartbeat_interval=min(session_timeout / 3, 2),
        stream_recovery_delay=0,
        stream_wait_empty=False,
    )
    bound = {"cluster": cluster, "locate": staticmethod(locate)}
    app.transport.Consumer = type("Consumer", (StoreConsumer,), bound)  # type: ignore[misc]

    def topics_of(has_transcript: bool) -> Any:
        names = {cluster.topic(h.topic) for h in HARNESSES if h.has_transcript == has_transcript}
        # No acks: the store's offsets say what is done.
        return app.topic(*sorted(names), schema=_Deliveries(), acks=False)

    @app.agent(topics_of(has_transcript=False))
    async def compaction_agent(pages: Any) -> None:
        """Extracts terminal compactions from Muse's pages and log records."""
        processor = Processor(store, masks)
        async for delivery in _claimed(pages):
            delivery.finish(await commit(processor, delivery.fetch))

    @app.agent(topics_of(has_transcript=True))
    async def projection_agent(lines: Any) -> None:
        """Folds the other agents' logs, keeping each run's message table current."""
        processor = Processor(store, masks)
        async for delivery in _claimed(lines):
            delivery.finish(await commit(processor, delivery.fetch))

    return app


async def _claimed(deliveries: AsyncIterable[Delivery]) -> AsyncIterator[Delivery]:
    async for delivery in deliveries:
        if delivery.claim():
            yield delivery
