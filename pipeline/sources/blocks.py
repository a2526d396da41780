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
    line_count: int
    # False for a last line that has no newline.
    is_finished: bool = True
    # Then `data` is only the line's digest.
    is_too_long: bool = False


def read_blocks(stream: BinaryIO, first_line: int = 1) -> Iterator[Block]:
    while data := stream.read(_BLOCK_BYTES):
        cut = data.rfind(b"\n") + 1
        last = data[cut:]
        if last:
            last += stream.readline(limits.LINE_BYTES + 1 - len(last))
        if last.endswith(b"\n"):
            whole, last = data[:cut] + last, b""
        else:
            whole = data[:cut]
        if whole:
            block = Block(whole, first_line, len(whole), whole.count(b"\n"))
            first_line += block.line_count
            yield block
        if len(last) > limits.LINE_BYTES:
            block = _pass_over(last, stream, first_line)
        elif last:
            block = Block(last, first_line, len(last), 1, is_finished=False)
        else:
            continue
        yield block
        if not block.is_finished:
            # Whatever a writer adds now would be read as a line of its own.
            return
        first_line += 1


def _pass_over(start: bytes, stream: BinaryIO, line: int) -> Block:
    size, piece = len(start), start
    while not piece.endswith(b"\n") and (piece := stream.readline(_BLOCK_BYTES)):
        size += len(piece)
    digest = sha256(start).hexdigest().encode()
    return Block(digest, line, size, 1, is_finished=bool(piece), is_too_long=True)
