"""The Faust app and its two agents."""

import logging
from collections.abc import AsyncIterable, Awaitable, Callable
from typing import Any

import faust
from faust.app.base import BootStrategy

from pipeline.streaming.cluster import INPUT_TOPICS, Cluster
from pipeline.streaming.consumer import Delivery, StoreConsumer
from pipeline.streaming.reader import Fetch, Locate

# Commits a batch, and says whether it did. It must not raise: Faust would restart the agent.
Commit = Callable[[Fetch], Awaitable[bool]]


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

    def topic(name: str) -> Any:
        # No acks: the store's offsets say what is done.
        return app.topic(cluster.topic(name), schema=_Deliveries(), acks=False)

    async def commit_each(deliveries: AsyncIterable[Delivery]) -> None:
        async for delivery in deliveries:
            if delivery.claim():
                delivery.finish(await commit(delivery.fetch))

    @app.agent(topic(INPUT_TOPICS["muse"]))
    async def compaction_agent(pages: Any) -> None:
        """Extracts terminal compactions from Muse's pages and log records."""
        await commit_each(pages)

    @app.agent(topic(INPUT_TOPICS["kiso"]))
    async def projection_agent(events: Any) -> None:
        """Keeps each kiso run's message table current."""
        await commit_each(events)

    return app
