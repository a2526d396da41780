"""Read what a file has gained since its bookmark."""

import os
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct
from msgspec.structs import replace

from pipeline.processing.batch import Labels, LineBatch
from pipeline.sources.blocks import read_blocks
from pipeline.sources.logfile import is_named_as_log, is_whole_value, log_file, session_id_of
from pipeline.sources.recognise import recognise
from pipeline.store.sessions import Harness

_CHECKED_BYTES = 1024

Stamp = tuple[int, int, int]


class Bookmark(Struct, frozen=True):
    harness: Harness
    session_id: str | None
    offset: int = 0
    line: int = 1
    # Of the bytes at the file's start and just before `offset`, to notice a rewritten file.
    check: str = ""
    model: str | None = None
    # Set once the file has been read to its end: with the same stamp it need not be opened.
    stamp: Stamp | None = None


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns


def read_new(
    path: Path, mark: Bookmark | None, labels: Labels
) -> Iterator[tuple[list[LineBatch], Bookmark]]:
    """Batches, each with the bookmark to save once it is safe.

    A file that was cut back or replaced is read from its start again; repeats change nothing.
    """
    with path.open("rb") as stream:
        stamp = stamp_of(os.fstat(stream.fileno()))
        is_document = False
        if mark is not None and mark.offset and mark.check == _check(stream, mark.offset):
            stream.seek(mark.offset)
            blocks = read_blocks(stream, mark.line)
        else:
            found = recognise(stream, is_named_as_log(path))
            mark = Bookmark(found.harness, session_id_of(found, path.stem))
            blocks, is_document = found.blocks, found.is_document
        file = log_file(path, mark.harness, mark.session_id, labels)
        for block in blocks:
            if is_document:
                yield [file.batch(block)], mark
            elif block.is_finished:
                offset, line = mark.offset + block.size, block.next_line
                check, model = _check(stream, offset), file.labels.model
                mark = Bookmark(mark.harness, mark.session_id, offset, line, check, model)
                yield [file.batch(block)], mark
            elif mark.harness == "muse" and is_whole_value(block):
                # Not so for kiso, which takes back even a whole line that lacks its newline.
                yield [file.batch(block)], mark
        relabelled = []
        if mark.offset and mark.model != file.labels.model:
            # A label travels with lines, so repeat some for it.
            stream.seek(0)
            relabelled = [file.batch(block) for block in islice(read_blocks(stream), 1)]
        yield relabelled, replace(mark, stamp=stamp, model=file.labels.model)


def _check(stream: BinaryIO, offset: int) -> str:
    size = min(offset, _CHECKED_BYTES)
    ends = (os.pread(stream.fileno(), size, start) for start in (0, offset - size))
    return sha256(b"".join(ends)).hexdigest()[:16]
