"""Cut a stream into blocks of whole lines, in bounded memory."""

from collections.abc import Iterator
from hashlib import sha256
from typing import BinaryIO, NamedTuple

from pipeline import limits

_BLOCK_BYTES = limits.MB


class Block(NamedTuple):
    data: bytes
    first_line: int
    # Of the stream, which is more than `data` for a line that was too long.
    size: int
    # False for a last line that has no newline.
    is_finished: bool = True
    # Then `data` is only the line's digest.
    is_too_long: bool = False

    @property
    def next_line(self) -> int:
        return self.first_line + (1 if self.is_too_long else self.data.count(b"\n"))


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
