"""A shipment as the body of a request: its records in MessagePack, packed with zstd."""

from ipaddress import ip_address
from typing import Annotated

import msgspec
import zstandard
from msgspec import Meta, Struct

from pipeline import limits, times
from pipeline.errors import PipelineError
from pipeline.harnesses import registry
from pipeline.ingest.batch import UNKNOWN_HARNESS, Origin
from pipeline.sources import records
from pipeline.sources.shipping import Shipment

PATH = "/api/ship"
MEDIA_TYPE = "application/vnd.compaction-pipeline.shipment"
# Packed or not: the longest line, and room for its headers.
MOST_BYTES = limits.LINE_BYTES + limits.MB

# Every list is bounded, since a small body could otherwise decode to millions of objects.
_Word = Annotated[str, Meta(pattern=r"\A[ -~]{0,300}\Z")]
_Headers = Annotated[dict[_Word, bytes], Meta(max_length=32)]


class TooLargeError(PipelineError):
    """It would be taken in two halves."""


class _Record(Struct, array_like=True, gc=False):
    key: bytes | None
    value: bytes
    headers: _Headers


class _Parcel(Struct):
    records: Annotated[list[_Record], Meta(max_length=limits.BATCH_RECORDS)]
    receipt: Annotated[dict[_Word, _Word], Meta(max_length=16)]
    heartbeat: _Headers = {}


_decode = msgspec.msgpack.Decoder(_Parcel).decode


def packed(shipment: Shipment) -> bytes:
    beat = records.heartbeat_headers(shipment.heartbeat) if shipment.heartbeat else []
    own = [
        _Record((each.session_id or "").encode(), each.data, dict(records.headers_of(each)))
        for each in shipment.batches
    ]
    data = msgspec.msgpack.encode(_Parcel(own, shipment.receipt, dict(beat)))
    if len(data) > MOST_BYTES or len(own) > limits.BATCH_RECORDS:
        raise TooLargeError("the shipment is too large")
    return zstandard.compress(data, 1)


def unpacked_size(body: bytes) -> int:
    """As its frame declares, which zstd then holds it to."""
    try:
        size = zstandard.frame_content_size(body)
    except zstandard.ZstdError:
        size = -1
    if size < 0:
        raise PipelineError("the body is no zstd frame that gives its size")
    if size > MOST_BYTES:
        raise TooLargeError(f"the body unpacks to over {MOST_BYTES // limits.MB} MB")
    return size


def unpacked(body: bytes, labels: dict[str, str | None]) -> Shipment:
    """`labels` overrule the sender's own headers."""

    def read(headers: dict[str, bytes]) -> dict[str, str]:
        found = records.read_headers(headers.items()) | labels
        return {name: value for name, value in found.items() if value is not None}

    unpacked_size(body)
    try:
        parcel = _decode(zstandard.decompress(body))
    except (zstandard.ZstdError, ValueError, RecursionError) as error:
        raise PipelineError(f"the body is no shipment: {str(error)[:200]}") from None
    batches = [
        records.batch_of(registry.HARNESSES, each.key, each.value, read(each.headers), Origin())
        for each in parcel.records
    ]
    if any(batch.harness == UNKNOWN_HARNESS for batch in batches):
        raise PipelineError("a record is of a harness that this server does not know: upgrade it")
    heartbeat = records.heartbeat_in(read(parcel.heartbeat), times.now())
    return Shipment(batches, parcel.receipt, heartbeat)


def is_loopback(host: str) -> bool:
    """Only there may a request do without TLS, or without a token."""
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
