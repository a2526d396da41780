"""Send records, with kafka-python."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from kafka import KafkaProducer, errors

from pipeline.errors import PipelineError
from pipeline.streaming.cluster import CONNECT_MS, RECORD_BYTES, Cluster
from pipeline.streaming.failures import explained, no_right

_DELIVERY_MS = 30_000


class Outgoing(NamedTuple):
    topic: str
    key: bytes | None
    value: bytes
    headers: list[tuple[str, bytes]]
    # None leaves the choice to the key.
    partition: int | None = None


class RecordTooLargeError(PipelineError):
    """The only way to learn a topic's limit without the right to read its settings."""


class Producer:
    """Sends one list at a time, which bounds its memory: kafka-python has no bound of its own."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._client: Any = None

    def send(self, records: Sequence[Outgoing]) -> None:
        """Return once the broker has acknowledged every record. The topics must exist."""
        try:
            with explained(self._cluster):
                self._send(records)
        except BaseException:
            # What it still holds must not arrive after what is sent next.
            self.close()
            raise

    def close(self) -> None:
        client, self._client = self._client, None
        if client is not None:
            # Its own close first sends what it holds, and if that fails leaves its thread running.
            client._sender.force_close()
            client._sender.join(1)
            with suppress(errors.KafkaError):
                client.close(timeout=0)

    def _send(self, records: Sequence[Outgoing]) -> None:
        futures = {}
        try:
            for at, record in enumerate(records):
                client = self._client or self._connect()
                futures[at] = client.send(**record._asdict())
            for at, future in futures.items():
                record = records[at]
                future.get(timeout=2 * _DELIVERY_MS / 1000)
        except errors.TopicAuthorizationFailedError:
            raise no_right("Write", f"the topic {record.topic}") from None
        except (errors.MessageSizeTooLargeError, errors.RecordListTooLargeError):
            raise RecordTooLargeError(
                f"the topic {record.topic} refused a record of only {len(record.value):,} bytes: "
                "raise its max.message.bytes (or the broker's message.max.bytes)"
            ) from None

    def _connect(self) -> Any:
        self._client = KafkaProducer(
            **self._cluster.client_options(),
            acks="all",
            # Repeats are harmless, while sequence numbers go wrong when a topic is made again or
            # cut back. One request at a time keeps the order.
            enable_idempotence=False,
            max_in_flight_requests_per_connection=1,
            compression_type="zstd",
            max_request_size=RECORD_BYTES,
            batch_size=128 * 1024,
            linger_ms=20,
            metrics_enabled=False,
            allow_auto_create_topics=False,
            bootstrap_timeout_ms=CONNECT_MS,
            max_block_ms=_DELIVERY_MS,
            request_timeout_ms=_DELIVERY_MS // 2,
            delivery_timeout_ms=_DELIVERY_MS,
            reconnect_backoff_max_ms=2000,
        )
        return self._client
