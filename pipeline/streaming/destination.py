"""Kafka's input topics as a destination, for `ship` and for `serve --broker`."""

import logging
from collections.abc import Callable, Sequence

from pipeline.errors import PipelineError, UnavailableError
from pipeline.harnesses import registry
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.masking import Masks
from pipeline.ingest.transaction import Report
from pipeline.jsontext import Json
from pipeline.sources.packing import RECORD_TARGET_BYTES, pack, split
from pipeline.sources.records import heartbeat_headers
from pipeline.sources.shipping import Receipt
from pipeline.sources.sink import Bookmarks
from pipeline.store.heartbeats import Heartbeat
from pipeline.streaming.admin import Admin, TopicIds
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.producer import Outgoing, Producer, RecordTooLargeError
from pipeline.streaming.wire import in_pieces, record_of

log = logging.getLogger(__name__)

_SMALLEST_TARGET_BYTES = 1024
# A receipt has the id of each topic that got lines, under this and its name.
_TOPIC = "topic "


class KafkaDestination:
    """It needs a right only to the topics that it has lines for."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster, self._admin, self._producer = cluster, Admin(cluster), Producer(cluster)
        self._target = RECORD_TARGET_BYTES
        self._topic_ids: TopicIds = {}
        # Heartbeats go to the first of these that takes them.
        self._heartbeat_topics = list(cluster.input_topics)

    def put(self, batches: Sequence[LineBatch]) -> Receipt:
        topics = {self._cluster.topic(registry.named(batch.harness).topic) for batch in batches}
        while True:
            if new := topics - self._topic_ids.keys():
                self._topic_ids |= self._admin.ensure(new, "Write")
            ids = {name: self._topic_ids[name] for name in topics}
            try:
                self._send(batches)
            except UnavailableError:
                # A deleted topic looks like an outage.
                if not self._replaced(ids):
                    raise
            else:
                # With the same id before and after, it was that topic which got the lines.
                if not self._replaced(ids):
                    return {_TOPIC + name: topic_id for name, topic_id in ids.items()}

    def why_void(self, receipt: Receipt) -> str | None:
        ids = {key.removeprefix(_TOPIC): topic_id for key, topic_id in receipt.items()}
        if not all(key.startswith(_TOPIC) for key in receipt):
            return "what was sent before did not go to Kafka"
        if others := ids.keys() - self._cluster.input_topics:
            return f"the state file is of another topic, {min(others)}"
        if replaced := self._replaced(ids):
            return (
                f"the topic {min(replaced)} is not the one that was sent to: "
                "it was deleted or made again, or this is another cluster"
            )
        return None

    def note(self, beats: Sequence[Heartbeat]) -> None:
        """A heartbeat that cannot be sent must not stop the lines."""
        for topic in sorted(self._heartbeat_topics, key=lambda name: name not in self._topic_ids):
            try:
                self._admin.ensure([topic], "Write")
                own = [Outgoing(topic, None, b"", heartbeat_headers(each)) for each in beats]
                return self._producer.send(own)
            except UnavailableError:
                return None
            except PipelineError as error:
                self._heartbeat_topics.remove(topic)
                if not self._heartbeat_topics:
                    log.warning("no topic takes heartbeats: %s", error)
        return None

    def close(self) -> None:
        self._producer.close()
        self._admin.close()

    def _replaced(self, ids: TopicIds) -> list[str]:
        replaced = self._admin.replaced(ids)
        if any(self._topic_ids.get(name) in (None, ids[name]) for name in replaced):
            self._producer.close()
            self._topic_ids, self._target = {}, RECORD_TARGET_BYTES
        return replaced

    def _send(self, batches: Sequence[LineBatch]) -> None:
        """Halve the size of records until the topic takes them."""
        while True:
            try:
                return self._send_in_records(batches)
            except RecordTooLargeError:
                if self._target <= _SMALLEST_TARGET_BYTES:
                    raise
                self._target //= 2

    def _send_in_records(self, batches: Sequence[LineBatch]) -> None:
        waiting: list[Outgoing] = []
        for part in (part for batch in batches for part in split(batch, self._target)):
            record = record_of(self._cluster, part)
            if len(record.value) <= self._target:
                waiting.append(record)
                continue
            # The limit is on compressed bytes, so only trying tells whether a long line fits.
            self._producer.send(waiting)
            try:
                self._producer.send([record])
                waiting = []
            except RecordTooLargeError:
                waiting = in_pieces(record, self._target)
        self._producer.send(waiting)


class RehearsalSink:
    """Shows each record in place of sending it."""

    def __init__(self, cluster: Cluster, masks: Masks, show: Callable[[Json], None]) -> None:
        self._cluster, self._masks, self._show = cluster, masks, show

    def deliver(self, batches: Sequence[LineBatch], reached: Bookmarks) -> Report:
        report = Report()
        for packed in (part for batch in batches for part in pack(batch, self._masks, report)):
            for part in split(packed, RECORD_TARGET_BYTES):
                record = record_of(self._cluster, part)
                headers = {name: value.decode() for name, value in record.headers}
                value = record.value.decode(errors="surrogateescape")
                self._show(
                    {
                        "topic": record.topic,
                        "key": part.session_id,
                        "headers": headers,
                        "value": value,
                    }
                )
        return report

    def bookmarks(self) -> Bookmarks:
        return {}

    def check(self) -> None:
        pass
