"""Parcels as Kafka records, and back. docs/topics.md describes the records."""

from functools import lru_cache
from typing import Any

from pipeline import limits
from pipeline.jsontext import storable
from pipeline.kiso.rules import rules_of
from pipeline.processing.parcel import Labels, Origin, Parcel
from pipeline.store.sessions import Harness
from pipeline.streaming.clients import Outgoing
from pipeline.streaming.cluster import INPUT_TOPICS, Cluster

REFUSED = "refused"
_NO_LABELS = Labels()


def record_of(cluster: Cluster, parcel: Parcel) -> Outgoing:
    headers = {
        "host": parcel.labels.host,
        "kiso-version": parcel.labels.kiso_version,
        "model": parcel.labels.model,
        "file": parcel.origin.path,
        "line": str(parcel.origin.first_line),
        REFUSED: parcel.refusal,
    }
    return Outgoing(
        cluster.topic(INPUT_TOPICS[parcel.harness]),
        None if parcel.session_id is None else parcel.session_id.encode(),
        parcel.data,
        [(name, value.encode()) for name, value in headers.items() if value is not None],
    )


def parcel_of(harness: Harness, record: Any) -> Parcel:
    """From an aiokafka record. Any producer may have written it, so nothing is taken on trust."""
    session_id = _text(record.key) if record.key else None
    origin = Origin(None, 1, record.topic, record.partition, record.offset)
    parcel = Parcel(harness, session_id, record.value or b"", origin, _NO_LABELS)
    if record.headers:
        headers = {
            name: _text(value[: limits.ID_LENGTH]) for name, value in record.headers if value
        }
        line = headers.get("line", "")
        first_line = int(line) if line.isascii() and line.isdigit() and len(line) < 16 else 1
        parcel.origin = Origin(
            headers.get("file"), first_line, record.topic, record.partition, record.offset
        )
        parcel.labels = Labels(
            headers.get("host"), headers.get("kiso-version"), headers.get("model")
        )
        parcel.refusal = headers.get(REFUSED)
        if harness == "kiso" and parcel.refusal is None:
            parcel.refusal = _why_bad_version(parcel.labels.kiso_version)
    if session_id is not None and len(session_id) > limits.ID_LENGTH:
        parcel.session_id = None
        parcel.refusal = f"the record's key is longer than {limits.ID_LENGTH} characters"
    return parcel


def _text(data: bytes) -> str:
    return storable(data.decode(errors="backslashreplace"))


@lru_cache(maxsize=64)
def _why_bad_version(kiso_version: str | None) -> str | None:
    try:
        rules_of(kiso_version)
    except ValueError as error:
        return f"bad kiso-version header: {error}"
    return None
