"""Read a batch's lines, turning the bad ones into a bounded number of dead letters."""

import io
from collections.abc import Callable, Iterator
from typing import TypeVar

from pipeline import limits
from pipeline.errors import BadInputError
from pipeline.processing.batch import LineBatch
from pipeline.store.dead_letters import DeadLetter

T = TypeVar("T")

# No record or frame that we keep anything of is this short.
_TOO_SHORT = 20


class Refusals:
    def __init__(self, batch: LineBatch, letters: list[DeadLetter]) -> None:
        self._batch, self._letters = batch, letters
        self._count = 0
        self._first_unlisted = 0, b""

    def add(self, index: int, line: bytes, reason: str) -> None:
        self._count += 1
        if self._count <= limits.LETTERS_IN_BATCH:
            self._letters.append(self._batch.refuse(index, line, reason))
        elif self._count == limits.LETTERS_IN_BATCH + 1:
            self._first_unlisted = index, line

    def read(self, read_line: Callable[[bytes], T]) -> Iterator[tuple[int, bytes, T]]:
        """Each good line with its index and its value. Blank ones are passed over."""
        for index, line in enumerate(io.BytesIO(self._batch.text())):
            if line.isspace():
                continue
            if self._count > limits.LETTERS_IN_BATCH and len(line) < _TOO_SHORT:
                self._count += 1
                continue
            try:
                value = read_line(line)
            except BadInputError as error:
                self.add(index, line, str(error))
            else:
                yield index, line, value
        if (unlisted := self._count - limits.LETTERS_IN_BATCH) > 0:
            reason = f"{unlisted:,} more bad lines from here on are refused and not listed"
            self._letters.append(self._batch.refuse(*self._first_unlisted, reason))
