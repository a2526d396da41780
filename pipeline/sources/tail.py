"""Read what a file has gained since its bookmark."""

import os
import time
import zlib
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pipeline import limits
from pipeline.harnesses import registry
from pipeline.harnesses.base import SequencedHarness
from pipeline.ingest.batch import LineBatch
from pipeline.sources.archives import COMPRESSED, opened
from pipeline.sources.blocks import read_blocks, settled
from pipeline.sources.folders import FileName, Inputs
from pipeline.sources.logfile import LogFile, is_whole_value, recognise

_CHECKED_BYTES = 1024
# Lines in which a secret may have begun wait this long for the rest of it.
_HOLD_SECONDS = 2


class Stamp(NamedTuple):
    inode: int
    size: int
    modified: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_ino, status.st_size, status.st_mtime_ns)


class Bookmark(Struct, frozen=True):
    harness: str
    session_id: str | None
    offset: int = 0
    line: int = 1
    # So many bytes before `offset` are read again with the next ones, and `line` is their first.
    unsettled: int = 0
    # Of the bytes at the file's start and just before `offset`, to notice a rewritten file.
    check: str = ""
    # A CRC of all the bytes before `line`, and whether the file at `stamp` was seen to have them.
    sum: int = 0
    is_checked: bool = False
    model: str | None = None
    # Set once the file has been read to its end: with the same stamp it need not be opened.
    stamp: Stamp | None = None


def read_new(
    path: Path, stamp: Stamp, mark: Bookmark | None, inputs: Inputs, is_watched: bool
) -> Iterator[tuple[list[LineBatch], Bookmark]]:
    """Batches, each with the bookmark to save once it is safe.

    A file that was cut back, replaced or edited is read from its start again; repeats change
    nothing. `is_watched` says that this process has looked at it before.
    """
    with opened(path) as stream:
        is_read_whole = path.suffix.lower() in COMPRESSED
        # Going through a growing file at every line would be quadratic.
        is_checked = not (is_watched and mark and _has_grown(stamp, mark))
        if mark is not None and _is_unchanged(stream, mark, inputs, is_checked):
            harness = registry.named(mark.harness)
            mark = replace(mark, offset=mark.offset - mark.unsettled, unsettled=0)
            stream.seek(mark.offset)
            blocks = settled(read_blocks(stream, mark.line), harness.unsettled_from)
        else:
            found, is_checked = recognise(stream, FileName.of(path), inputs), True
            harness, blocks = found.harness, found.blocks
            mark = Bookmark(harness.name, found.session_id)
            is_read_whole |= found.is_document
        file = LogFile.at(path, harness, mark.session_id, inputs.labels)
        is_live = abs(time.time_ns() - stamp.modified) < _HOLD_SECONDS * 10**9
        for block in blocks:
            if is_read_whole:
                if not file.is_torn(block):
                    yield [file.batch(block)], mark
            elif is_live and not block.is_settled:
                # With no stamp, the file is looked at again.
                yield [], replace(mark, check=_check(stream, mark.offset), stamp=None)
                return
            elif block.is_finished:
                offset, sum = mark.offset + block.size, mark.sum
                mark = Bookmark(mark.harness, mark.session_id, offset, block.next_line, sum=sum)
                if block.is_settled:
                    mark = replace(mark, sum=_sum(stream, offset - block.size, offset, sum))
                else:
                    mark = replace(mark, line=block.first_line, unsettled=block.size)
                mark = replace(mark, check=_check(stream, offset), model=file.labels.model)
                yield [file.batch(block)], mark
            elif is_whole_value(block) and not isinstance(harness, SequencedHarness):
                # A writer of seqs may take back even a whole line that lacks its newline.
                yield [file.batch(block)], mark
        relabelled = []
        if mark.offset and mark.model != file.labels.model:
            # A label travels with lines, so repeat some for it.
            stream.seek(0)
            first = islice(settled(read_blocks(stream), harness.unsettled_from), 1)
            relabelled = [file.batch(block) for block in first if block.is_settled]
        yield (
            relabelled,
            replace(
                mark,
                check=_check(stream, mark.offset) if mark.offset else "",
                stamp=stamp,
                is_checked=is_checked,
                model=file.labels.model,
            ),
        )


def _has_grown(stamp: Stamp, mark: Bookmark) -> bool:
    return mark.stamp is None or (mark.stamp.inode == stamp.inode and mark.stamp.size < stamp.size)


def _is_unchanged(stream: BinaryIO, mark: Bookmark, inputs: Inputs, is_thorough: bool) -> bool:
    """Of what has been read."""
    if not mark.offset or registry.named(mark.harness) not in inputs.harnesses:
        return False
    if mark.check != _check(stream, mark.offset):
        return False
    return not is_thorough or mark.sum == _sum(stream, 0, mark.offset - mark.unsettled)


def _sum(stream: BinaryIO, start: int, end: int, earlier: int = 0) -> int:
    position = stream.tell()
    stream.seek(start)
    for at in range(start, end, limits.MB):
        earlier = zlib.crc32(stream.read(min(limits.MB, end - at)), earlier)
    stream.seek(position)
    return earlier


def _check(stream: BinaryIO, offset: int) -> str:
    size, position, digest = min(offset, _CHECKED_BYTES), stream.tell(), sha256()
    for start in (0, offset - size):
        stream.seek(start)
        digest.update(stream.read(size))
    stream.seek(position)
    return digest.hexdigest()[:16]
