"""Create topics and send records, with kafka-python."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

from kafka import KafkaAdminClient, KafkaProducer, errors

from pipeline import limits
from pipeline.errors import PipelineError, UnavailableError
from pipeline.streaming.cluster import INPUT_TOPICS, OUTPUT_TOPICS, Cluster
from pipeline.streaming.failures import explained

# The longest line, and room for its key, headers and framing.
RECORD_BYTES = limits.LINE_BYTES + limits.MB
_CONNECT_MS = 5000
_DELIVERY_MS = 30_000


class Outgoing(NamedTuple):
    topic: str
    key: bytes | None
    value: bytes
    headers: list[tuple[str, bytes]]


def ensure_topics(cluster: Cluster) -> dict[str, str | None]:
    """Create those of the four topics that are missing, and return the ids of all."""
    names = [cluster.topic(name) for name in (*INPUT_TOPICS.values(), *OUTPUT_TOPICS)]
    options = cluster.client_options() | {"bootstrap_timeout_ms": _CONNECT_MS}
    with explained(cluster), closing(KafkaAdminClient(**options)) as admin:
        unknown = errors.UnknownTopicOrPartitionError.errno
        topics = admin.describe_topics(names)
        if missing := [topic["name"] for topic in topics if topic["error_code"] == unknown]:
            _create(admin, cluster, missing)
            admin.wait_for_topics(missing)
            topics = admin.describe_topics(names)
        return {topic["name"]: topic.get("topic_id") for topic in topics}


def _create(admin: Any, cluster: Cluster, names: list[str]) -> None:
    replication = cluster.replication or min(3, len(admin.describe_cluster()["brokers"]))
    configs = {"max.message.bytes": str(RECORD_BYTES)}
    if replication >= 3:
        # With one, acks=all could be met by a leader alone.
        configs["min.insync.replicas"] = "2"
    shape = {
        "num_partitions": cluster.partitions,
        "replication_factor": replication,
        "configs": configs,
    }
    for topic in admin.create_topics(dict.fromkeys(names, shape), raise_errors=False)["topics"]:
        if topic["error_code"] not in (0, errors.TopicAlreadyExistsError.errno):
            kind = (
                UnavailableError
                if errors.for_code(topic["error_code"]).retriable
                else PipelineError
            )
            raise kind(f"cannot create the topic {topic['name']}: {topic['error_message']}")


class Producer:
    """Sends one batch at a time, which bounds its memory: kafka-python has no bound of its own."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._client: Any = None

    def send(self, records: Sequence[Outgoing]) -> None:
        """Return once the broker has acknowledged every record."""
        try:
            with explained(self._cluster):
                client = self._client or self._connect()
                sent = [client.send(r.topic, r.value, r.key, r.headers) for r in records]
                for future in sent:
                    _await_ack(future, records)
        except BaseException:
            # After a failure an idempotent producer refuses everything.
            self.close()
            raise

    def close(self) -> None:
        client, self._client = self._client, None
        if client is not None:
            client.close(timeout=1)

    def _connect(self) -> Any:
        ensure_topics(self._cluster)
        self._client = KafkaProducer(
            **self._cluster.client_options(),
            acks="all",
            compression_type="zstd",
            max_request_size=RECORD_BYTES,
            batch_size=128 * 1024,
            linger_ms=20,
            metrics_enabled=False,
            allow_auto_create_topics=False,
            bootstrap_timeout_ms=_CONNECT_MS,
            max_block_ms=_DELIVERY_MS,
            request_timeout_ms=_DELIVERY_MS // 2,
            delivery_timeout_ms=_DELIVERY_MS,
            reconnect_backoff_max_ms=2000,
        )
        return self._client


def _await_ack(future: Any, batch: Sequence[Outgoing]) -> None:
    try:
        future.get(timeout=2 * _DELIVERY_MS / 1000)
    except (errors.MessageSizeTooLargeError, errors.RecordListTooLargeError):
        largest = max(batch, key=lambda other: len(other.value))
        raise PipelineError(
            f"the topic {largest.topic} refused a record of {len(largest.value):,} bytes: raise "
            f"its max.message.bytes (or the broker's message.max.bytes) to {RECORD_BYTES}"
        ) from None
