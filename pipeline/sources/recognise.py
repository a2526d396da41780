"""Tell from its first lines whether a stream is a kiso log, Muse output or neither."""

import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.harnesses.kiso.events import EVENT_TYPES
from pipeline.harnesses.muse.frames import is_frame
from pipeline.harnesses.muse.items import events_of
from pipeline.harnesses.muse.log import is_log_record
from pipeline.jsontext import Json
from pipeline.model.fields import object_in
from pipeline.sources.blocks import Block, read_blocks
from pipeline.store.sessions import Harness

_SAMPLE_LINES = 100
_SAMPLE_BLOCKS = 3
# A document is parsed whole, which is too dear for JSON that has nothing to do with us.
_OUR_KEYS = re.compile(rb'"(seq|jsonrpc|sessionId|itemId|nextCursor|viewCursor|payload_type)"')


class UnrecognisedError(Exception):
    """The stream is not for us. The message says why."""


class Recognised(NamedTuple):
    harness: Harness
    # The digits that follow a kiso log's name in its session id.
    digits: str
    # An array or pretty-printed JSON, which was read whole and rewritten as lines.
    is_document: bool
    blocks: Iterator[Block]


def recognise(stream: BinaryIO, is_named_as_log: bool) -> Recognised:
    blocks = _without_bom(read_blocks(stream))
    head = list(islice(blocks, 1))
    if not head:
        raise UnrecognisedError("it is empty")
    start = head[0].data[:4096]
    if b"\0" in start[:64] and b'{"' not in start:
        raise UnrecognisedError("it is not UTF-8 text (binary, compressed or UTF-16)")
    is_document, cause = False, None
    if jsontext.starts_document(start) and _OUR_KEYS.search(head[0].data):
        try:
            lines = jsontext.document_as_lines(_read_whole(head, blocks))
        except BadInputError as error:
            # It may yet be lines, of which the first is damaged.
            cause = str(error)
        else:
            is_document, blocks = True, read_blocks(io.BytesIO(lines))
            head = []
    found = _identify(head)
    while found is None and len(head) < _SAMPLE_BLOCKS and (block := next(blocks, None)):
        head.append(block)
        found = _identify(head)
    if cause is not None and next(_sample(head), b"").strip() in (b"[", b"{"):
        raise UnrecognisedError(cause)
    if found is None or not (is_named_as_log or _is_mostly_json(head)):
        raise UnrecognisedError(cause or _why_not(head))
    harness, first = found
    return Recognised(harness, jsontext.fingerprint(first)[:8], is_document, chain(head, blocks))


def _without_bom(blocks: Iterator[Block]) -> Iterator[Block]:
    for block in islice(blocks, 1):
        yield block._replace(data=block.data.removeprefix(BOM_UTF8))
    yield from blocks


def _read_whole(head: list[Block], blocks: Iterator[Block]) -> bytes:
    """What is read stays in `head`."""
    size = head[0].size
    while size <= limits.DOCUMENT_BYTES and (block := next(blocks, None)):
        head.append(block)
        size += block.size
    if size > limits.DOCUMENT_BYTES or any(block.is_too_long for block in head):
        raise BadInputError("it is too large to read as one JSON document; save it as JSON lines")
    return b"".join(block.data for block in head)


def _sample(head: list[Block]) -> Iterator[bytes]:
    lines = (line for block in head if not block.is_too_long for line in io.BytesIO(block.data))
    return islice(filter(bytes.strip, lines), _SAMPLE_LINES)


def _is_mostly_json(head: list[Block]) -> bool:
    """Prose that quotes a record is not a log."""
    are_objects = [line.lstrip().startswith(b"{") for line in _sample(head)]
    return 2 * sum(are_objects) >= len(are_objects)


def _identify(head: list[Block]) -> tuple[Harness, Json] | None:
    for line in _sample(head):
        try:
            value = object_in(jsontext.parse_within_limits(line))
        except BadInputError:
            continue
        if _looks_like_kiso(value):
            return "kiso", value
        if _looks_like_muse(value):
            return "muse", value
    return None


def _looks_like_kiso(value: Json) -> bool:
    if "runId" in value and object_in(value.get("event")).keys() >= {"seq", "type"}:
        return True
    # kiso's journals are lines with a `type` too, so a bare event must have one of the log's.
    return "seq" in value and isinstance(value.get("type"), str) and value["type"] in EVENT_TYPES


def _looks_like_muse(value: Json) -> bool:
    if is_log_record(value) or ("jsonrpc" in value and is_frame(value)):
        return True
    if "method" in value and "sessionId" in object_in(value.get("params")):
        return True
    page = object_in(value.get("result", value))
    events = events_of(page)
    if events is None:
        return isinstance(page.get("sessions"), list) and "nextCursor" in page
    return bool(page.keys() & {"nextCursor", "viewCursor", "sessionId"}) or any(
        "sessionId" in params or "itemId" in object_in(params.get("item")) for _, params in events
    )


def _why_not(head: list[Block]) -> str:
    if head and head[0].is_too_long:
        return f"line 1 is longer than {limits.LINE_BYTES // limits.MB} MB"
    for line in islice(_sample(head), 1):
        try:
            if line.lstrip().startswith(b'{"'):
                jsontext.parse_within_limits(line)
        except BadInputError as error:
            return f"its first line is unreadable: {error}"
    return "it holds no kiso records or Muse frames"
