"""Cut a stream into blocks of whole lines, in bounded memory."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from typing import BinaryIO, NamedTuple

from pipeline import jsontext, limits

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
