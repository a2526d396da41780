"""Batches as Kafka records, and back. docs/topics.md describes the records."""

from functools import lru_cache
from typing import Any

from pipeline import limits
from pipeline.harnesses import registry
from pipeline.harnesses.base import Labels
from pipeline.jsontext import storable
from pipeline.processing.batch import LineBatch, Origin
from pipeline.streaming.clients import Outgoing
from pipeline.streaming.cluster import INPUT_TOPICS, Cluster

REFUSED = "refused"
_NO_LABELS = Labels()


def record_of(cluster: Cluster, batch: LineBatch) -> Outgoing:
    headers = {
        "host": batch.labels.host,
        "kiso-version": batch.labels.kiso_version,
        "model": batch.labels.model,
        "file": batch.origin.path,
        "line": str(batch.origin.first_line),
        REFUSED: batch.refusal,
    }
    return Outgoing(
        cluster.topic(INPUT_TOPICS[batch.harness]),
        None if batch.session_id is None else batch.session_id.encode(),
        batch.data,
        [(name, value.encode()) for name, value in headers.items() if value is not None],
    )


def batch_of(harness: str, record: Any) -> LineBatch:
    """From an aiokafka record. Any producer may have written it, so nothing is taken on trust."""
    session_id = _text(record.key) if record.key else None
    origin = Origin(None, 1, record.topic, record.partition, record.offset)
    batch = LineBatch(harness, session_id, record.value or b"", origin, _NO_LABELS)
    if record.headers:
        headers = {
            name: _text(value[: limits.ID_LENGTH]) for name, value in record.headers if value
        }
        line = headers.get("line", "")
        first_line = int(line) if line.isascii() and line.isdigit() and len(line) < 16 else 1
        batch.origin = Origin(
            headers.get("file"), first_line, record.topic, record.partition, record.offset
        )
        batch.labels = Labels(
            headers.get("host"), headers.get("kiso-version"), headers.get("model")
        )
        batch.refusal = headers.get(REFUSED)
        if harness == "kiso" and batch.refusal is None:
            batch.refusal = _why_bad_version(batch.labels.kiso_version)
    if session_id is not None and len(session_id) > limits.ID_LENGTH:
        batch.session_id = None
        batch.refusal = f"the record's key is longer than {limits.ID_LENGTH} characters"
    return batch


def _text(data: bytes) -> str:
    return storable(data.decode(errors="backslashreplace"))


@lru_cache(maxsize=64)
def _why_bad_version(kiso_version: str | None) -> str | None:
    try:
        registry.check_version(kiso_version)
    except ValueError as error:
        return f"bad kiso-version header: {error}"
    return None
