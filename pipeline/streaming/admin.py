"""Look topics up, create the missing ones, and check our rights to them."""

import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, Literal

from kafka import KafkaAdminClient, errors

from pipeline.errors import PipelineError, UnavailableError
from pipeline.streaming.cluster import CONNECT_MS, RECORD_BYTES, Cluster
from pipeline.streaming.failures import explained, no_right

# By name. Kafka gives a topic a new id when it is made again, and no two clusters share one.
TopicIds = dict[str, str]

_UNKNOWN = errors.UnknownTopicOrPartitionError.errno
_DENIED = errors.TopicAuthorizationFailedError.errno
_SETTING_REFUSED = errors.PolicyViolationError.errno, errors.InvalidConfigurationError.errno
# A broker hears of a new topic a little after the controller has made it.
_SPREAD_SECONDS = 3


class Admin:
    """Keeps its connection, so that a look costs one small request. Threads may share it."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster, self._lock = cluster, threading.Lock()
        self._client: Any = None

    def ensure(self, names: Collection[str], right: Literal["Read", "Write"]) -> TopicIds:
        with self._connected() as client:
            topics = client.describe_topics(list(names))
            if missing := [topic["name"] for topic in topics if topic["error_code"] == _UNKNOWN]:
                self._create(client, missing)
                topics = _describe_patiently(client, names)
        for topic in topics:
            # Whoever sees a topic may describe it, so no rights at all means that none are told.
            rights = topic.get("authorized_operations")
            if topic["error_code"] == _DENIED or (rights and right.upper() not in rights):
                raise no_right(right, f"the topic {topic['name']}")
        return {topic["name"]: _id_of(topic) for topic in topics}

    def replaced(self, known: TopicIds) -> list[str]:
        """Those that are gone or have another id. One that we may not see is not judged."""
        with self._connected() as client:
            topics = _describe_patiently(client, known)
        return [
            topic["name"]
            for topic in topics
            if topic["error_code"] == _UNKNOWN
            or (topic["error_code"] != _DENIED and _id_of(topic) != known[topic["name"]])
        ]

    def close(self) -> None:
        client, self._client = self._client, None
        if client is not None:
            client.close()

    @contextmanager
    def _connected(self) -> Iterator[Any]:
        with self._lock, explained(self._cluster):
            try:
                self._client = self._client or KafkaAdminClient(
                    **self._cluster.client_options(), bootstrap_timeout_ms=CONNECT_MS
                )
                yield self._client
            except BaseException:
                # The address may lead to other brokers by now.
                self.close()
                raise

    def _create(self, client: Any, names: list[str]) -> None:
        replication = self._cluster.replication or min(3, len(client.describe_cluster()["brokers"]))
        shape = {"num_partitions": self._cluster.partitions, "replication_factor": replication}
        # With one, acks=all could be met by a leader alone.
        safe = {"min.insync.replicas": "2"} if replication >= 3 else {}
        for name in names:
            # A managed cluster may cap records below our size. Long lines then go in pieces.
            for configs in (safe | {"max.message.bytes": str(RECORD_BYTES)}, safe):
                request = {name: shape | {"configs": configs}}
                (outcome,) = client.create_topics(request, raise_errors=False)["topics"]
                if (code := outcome["error_code"]) not in _SETTING_REFUSED:
                    break
            if code == _DENIED:
                raise no_right("Create", f"the topic {name}, which does not exist")
            if code not in (0, errors.TopicAlreadyExistsError.errno):
                kind = UnavailableError if errors.for_code(code).retriable else PipelineError
                raise kind(f"cannot create the topic {name}: {outcome['error_message']}")


def _describe_patiently(client: Any, names: Collection[str]) -> list[Any]:
    deadline = time.monotonic() + _SPREAD_SECONDS
    while True:
        topics: list[Any] = client.describe_topics(list(names))
        if all(topic["error_code"] != _UNKNOWN for topic in topics) or time.monotonic() > deadline:
            return topics
        time.sleep(0.25)


def _id_of(topic: Any) -> str:
    if topic["error_code"]:
        error = errors.for_code(topic["error_code"])
        kind = UnavailableError if error.retriable else PipelineError
        raise kind(f"cannot look up the topic {topic['name']}: {error.message}")
    return str(topic.get("topic_id"))
