"""Turn one file into batches: unpack it, cut it into blocks of whole lines, and tell whose it is.

Memory stays bounded however large the file is.
"""

import gzip
import io
import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast

import zstandard
from msgspec import Struct
from msgspec.structs import replace

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, Labels, NoSessionError
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.jsontext import Json
from pipeline.model.fields import object_in
from pipeline.sources.checkouts import repository_of
from pipeline.sources.discover import COMPRESSED, FileName, Inputs

# Four bytes of zstd can stand for 128 KB, so this bounds what one step unpacks.
_STEP_BYTES = 512

_BLOCK_BYTES = limits.MB

_LINES_TO_RECOGNISE, _LINES_TO_PLACE, _LINES_TO_NAME = 100, 100, 1000
_BLOCKS_TO_RECOGNISE, _BLOCKS_TO_NAME = 3, 16
# A document is parsed whole, which is too dear for JSON that has nothing to do with us.
_OUR_KEYS = re.compile(rb'"(seq|jsonrpc|sessionId|itemId|nextCursor|viewCursor|payload_type|cwd)"')


class ArchiveError(OSError):
    """Reading it again will not help until it has changed."""

    def __init__(self, cause: object) -> None:
        super().__init__(0, f"it cannot be unpacked: {cause}")


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """An archive is checked whole first: half of a log would pass for all of it."""
    suffix = path.suffix.lower()
    with path.open("rb") as file:
        if suffix not in COMPRESSED:
            yield file
            return
        try:
            _check_size(_unpacked(file, suffix), path.stat().st_size)
            yield _unpacked(file, suffix)
        except (EOFError, gzip.BadGzipFile, zlib.error, zstandard.ZstdError) as error:
            raise ArchiveError(error) from None


def _unpacked(file: BinaryIO, suffix: str) -> BinaryIO:
    file.seek(0)
    stream = gzip.GzipFile(fileobj=file) if suffix == ".gz" else io.BufferedReader(_Zstd(file))
    return cast(BinaryIO, stream)


def _check_size(stream: BinaryIO, packed: int) -> None:
    most_bytes = limits.DECOMPRESSED_BYTES + limits.UNPACKED_BYTES_A_BYTE * packed
    most_lines = limits.UNPACKED_LINES + limits.UNPACKED_LINES_A_BYTE * packed
    size = lines = 0
    while data := stream.read(limits.MB):
        size, lines = size + len(data), lines + jsontext.count(b"\n", data)
        if size > most_bytes or lines > most_lines:
            raise ArchiveError(
                f"its {packed:,} bytes hold far more than any log's would; unpack it to read it"
            )


class _Zstd(io.RawIOBase):
    """zstandard's own reader takes a frame that is cut off for the end."""

    def __init__(self, file: BinaryIO) -> None:
        self._pieces, self._piece = self._unpack(file), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._piece = self._piece or memoryview(next(filter(None, self._pieces), b""))
        size = min(len(buffer), len(self._piece))
        buffer[:size], self._piece = self._piece[:size], self._piece[size:]
        return size

    @staticmethod
    def _unpack(file: BinaryIO) -> Iterator[bytes]:
        decompressor, data = zstandard.ZstdDecompressor(), b""
        while data := data or file.read(_STEP_BYTES):
            frame = decompressor.decompressobj()
            yield frame.decompress(data)
            while not frame.eof:
                if not (data := file.read(_STEP_BYTES)):
                    raise EOFError("it ends before its last frame does")
                yield frame.decompress(data)
            data = frame.unused_data


class Block(NamedTuple):
    data: bytes
    first_line: int
    # Of the stream, which is more than `data` for a line that was too long.
    size: int
    # False for a last line that has no newline.
    is_finished: bool = True
    # Then `data` is only the line's digest.
    is_too_long: bool = False
    # False for last lines in which a secret may have begun.
    is_settled: bool = True

    @property
    def next_line(self) -> int:
        return self.first_line + (1 if self.is_too_long else jsontext.count(b"\n", self.data))


def read_blocks(stream: BinaryIO, first_line: int = 1) -> Iterator[Block]:
    previous: Block | None = None
    while data := stream.read(_BLOCK_BYTES):
        # Counted only now, because most files are a single block.
        line = first_line if previous is None else previous.next_line
        cut = data.rfind(b"\n") + 1
        if cut < len(data):
            data += stream.readline(limits.LINE_BYTES + 1 - (len(data) - cut))
            cut = data.rfind(b"\n") + 1
        if cut:
            yield (previous := Block(data[:cut], line, cut))
        if last := data[cut:]:
            line = first_line if previous is None else previous.next_line
            is_too_long = len(last) > limits.LINE_BYTES
            previous = (
                _pass_over(last, stream, line)
                if is_too_long
                else Block(last, line, len(last), False)
            )
            yield previous
            if not previous.is_finished:
                # Whatever a writer adds now would be read as a line of its own.
                return


def _pass_over(start: bytes, stream: BinaryIO, line: int) -> Block:
    size, piece = len(start), start
    while not piece.endswith(b"\n") and (piece := stream.readline(_BLOCK_BYTES)):
        size += len(piece)
    digest = sha256(start).hexdigest().encode()
    return Block(digest, line, size, is_finished=bool(piece), is_too_long=True)


def settled(blocks: Iterable[Block], unsettled_from: Callable[[bytes], int]) -> Iterator[Block]:
    """The same lines, cut only where no secret can lie across the cut."""
    held: Block | None = None
    for block in blocks:
        if held is not None and block.is_finished and not block.is_too_long:
            block = Block(held.data + block.data, held.first_line, held.size + block.size)
        elif held is not None:
            yield held._replace(is_settled=block.is_too_long)
        held, cut = None, len(block.data)
        if block.is_finished and not block.is_too_long and cut <= limits.LINE_BYTES:
            cut = unsettled_from(block.data)
        if tail := block.data[cut:]:
            line = block.next_line - tail.count(b"\n")
            # A byte-order mark is in the size and not in the data.
            held = Block(tail, line, len(tail) if cut else block.size, is_settled=False)
            block = Block(block.data[:cut], block.first_line, block.size - held.size)
        if block.data:
            yield block
    if held is not None:
        yield held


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
        batch = LineBatch(
            self.harness.name, self.session_id, block.data, origin, self._labels_of(block)
        )
        if block.is_too_long:
            batch.refusal = f"the line is longer than {limits.LINE_BYTES // limits.MB} MB"
        return batch

    def _labels_of(self, block: Block) -> Labels:
        """With the repository, if these are the first lines that name the project's folder."""
        if not self.harness.numbers_lines:
            return self.labels
        for line in islice(io.BytesIO(block.data), max(_LINES_TO_PLACE - block.first_line, 0)):
            with suppress(BadInputError):
                if folder := self.harness.project_in(object_in(jsontext.parse_within_limits(line))):
                    return replace(self.labels, repository=repository_of(folder))
        return self.labels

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
