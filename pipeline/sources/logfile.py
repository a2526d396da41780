"""Tell from a file's first lines whose it is, and turn its blocks into batches."""

import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec import Struct

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, Labels, NoSessionError
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.jsontext import Json
from pipeline.model.fields import object_in
from pipeline.sources.blocks import Block, read_blocks, settled
from pipeline.sources.folders import FileName, Inputs

_LINES_TO_RECOGNISE, _LINES_TO_NAME = 100, 1000
_BLOCKS_TO_RECOGNISE, _BLOCKS_TO_NAME = 3, 16
# A document is parsed whole, which is too dear for JSON that has nothing to do with us.
_OUR_KEYS = re.compile(rb'"(seq|jsonrpc|sessionId|itemId|nextCursor|viewCursor|payload_type|cwd)"')


class UnrecognisedError(NoSessionError):
    """The stream is no harness's."""


class Recognised(NamedTuple):
    harness: Harness
    session_id: str | None
    # An array or pretty-printed JSON, which was read whole and rewritten as lines.
    is_document: bool
    blocks: Iterator[Block]
    head: "_Head"

    def first_records(self, most: int = _LINES_TO_NAME) -> Iterator[Json]:
        """Only before `blocks` has been touched."""
        return self.head.records(most, _BLOCKS_TO_NAME)


class LogFile(Struct, frozen=True):
    place: str
    harness: Harness
    session_id: str | None
    labels: Labels

    @classmethod
    def at(cls, path: Path, harness: Harness, session_id: str | None, labels: Labels) -> "LogFile":
        path = path.absolute()
        labels = harness.label_file(path.with_name(f"{FileName.of(path).stem}.jsonl"), labels)
        return cls(jsontext.storable(str(path)), harness, session_id, labels)

    def batch(self, block: Block) -> LineBatch:
        origin = Origin(self.place, block.first_line)
        batch = LineBatch(self.harness.name, self.session_id, block.data, origin, self.labels)
        if block.is_too_long:
            batch.refusal = f"the line is longer than {limits.LINE_BYTES // limits.MB} MB"
        return batch

    def is_torn(self, block: Block) -> bool:
        """An agent commits a line with its newline, so a last one that is cut off is left."""
        if not self.harness.has_transcript or block.is_finished or block.is_too_long:
            return False
        return block.data.lstrip().startswith(b"{") and not is_whole_value(block)


def is_whole_value(block: Block) -> bool:
    """Whether a last line lacks only its newline, and was not cut off."""
    try:
        jsontext.parse_within_limits(block.data)
    except ValueError:
        return False
    return not block.is_too_long


def recognise(stream: BinaryIO, name: FileName, inputs: Inputs) -> Recognised:
    """Raises NoSessionError, with the reason, for a stream that is not to be read."""
    head = _Head(stream)
    cause = head.rewrite_document()
    found = (
        harness
        for record in head.records(_LINES_TO_RECOGNISE, _BLOCKS_TO_RECOGNISE)
        for harness in registry.HARNESSES
        if harness.recognises(record)
    )
    harness = next(found, None)
    if cause is not None and next(head.lines(1, 1), b"").strip() in (b"[", b"{"):
        raise UnrecognisedError(cause)
    if harness is None or not (name.is_log or head.is_mostly_json()):
        raise UnrecognisedError(cause or head.why_unrecognised())
    if harness not in inputs.harnesses:
        raise NoSessionError(f"it is {harness.label}'s, which was not asked for")
    if name.is_rotated and isinstance(harness, NumberedHarness):
        raise NoSessionError(
            f"{harness.label}'s lines go by number, so a rotated log cannot be read"
        )
    session_id = harness.session_id(name.stem, head.records(_LINES_TO_NAME, _BLOCKS_TO_NAME))
    blocks = settled(chain(head.blocks, head.rest), harness.unsettled_from)
    return Recognised(harness, session_id, head.is_document, blocks, head)


class _Head:
    """The start of a stream. What is looked at stays, to be read."""

    def __init__(self, stream: BinaryIO) -> None:
        self.rest, self.is_document = read_blocks(stream), False
        first = next(self.rest, None)
        if first is None:
            raise UnrecognisedError("it is empty", is_routine=True)
        self.blocks = [first._replace(data=first.data.removeprefix(BOM_UTF8))]
        start = self.blocks[0].data[:4096]
        if b"\0" in start[:64] and b'{"' not in start:
            raise UnrecognisedError("it is not UTF-8 text (binary, compressed or UTF-16)")

    def rewrite_document(self) -> str | None:
        """Gives the cause if it looks like one and is not. Its first line may just be damaged."""
        start = self.blocks[0].data
        if not (jsontext.starts_document(start) and _OUR_KEYS.search(start)):
            return None
        try:
            lines = jsontext.document_as_lines(self._whole())
        except BadInputError as error:
            return str(error)
        self.blocks, self.rest, self.is_document = [], read_blocks(io.BytesIO(lines)), True
        return None

    def lines(self, most: int, most_blocks: int) -> Iterator[bytes]:
        blocks = (block for block in islice(self._blocks(), most_blocks) if not block.is_too_long)
        return islice((line for b in blocks for line in io.BytesIO(b.data) if line.strip()), most)

    def records(self, most: int, most_blocks: int) -> Iterator[Json]:
        for line in self.lines(most, most_blocks):
            try:
                yield object_in(jsontext.parse_within_limits(line))
            except BadInputError:
                continue

    def is_mostly_json(self) -> bool:
        """Prose that quotes a record is not a log."""
        lines = self.lines(_LINES_TO_RECOGNISE, len(self.blocks))
        are_objects = [line.lstrip().startswith(b"{") for line in lines]
        return 2 * sum(are_objects) >= len(are_objects)

    def why_unrecognised(self) -> str:
        if self.blocks and self.blocks[0].is_too_long:
            return f"line 1 is longer than {limits.LINE_BYTES // limits.MB} MB"
        for line in self.lines(1, 1):
            try:
                if line.lstrip().startswith(b'{"'):
                    jsontext.parse_within_limits(line)
            except BadInputError as error:
                return f"its first line is unreadable: {error}"
        return f"it is no log of {registry.labels('or')}"

    def _blocks(self) -> Iterator[Block]:
        yield from self.blocks.copy()
        while block := next(self.rest, None):
            self.blocks.append(block)
            yield block

    def _whole(self) -> bytes:
        size = 0
        for block in self._blocks():
            size += block.size
            if size > limits.DOCUMENT_BYTES or block.is_too_long:
                raise BadInputError(
                    "it is too large to read as one JSON document; save it as JSON lines"
                )
        return b"".join(block.data for block in self.blocks)
