"""Long lists are shown a page at a time, so that a large session opens like a small one."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Pager:
    def __init__(self, total: int, number: int, size: int = 50) -> None:
        self.total = total
        self.last = max(1, -(-total // size))
        self.number = min(number, self.last)
        self.start = (self.number - 1) * size
        self.stop = min(self.start + size, total)

    def of(self, rows: Sequence[T]) -> Sequence[T]:
        return rows[self.start : self.stop]
