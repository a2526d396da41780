"""Rows that leave the context and come back together, as when two terminals take turns.

A row's key ends in the number of its lane. Lane 0 is always in the context, and any other only
during its stints. So a change of terminal writes two stints, and no message.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

# A power of two, which SQL uses as a mask.
LANES = 8

_from_seq, _to_seq = attrgetter("from_seq"), attrgetter("to_seq")


class Stint(Struct, frozen=True, array_like=True, gc=False):
    lane: int
    from_seq: int
    to_seq: int


class Lanes:
    """Of one session. Most have no stints, and their keys then say nothing of lanes."""

    def __init__(self, stints: Iterable[Stint] = ()) -> None:
        self._stints: defaultdict[int, list[Stint]] = defaultdict(list)
        for stint in sorted(stints, key=_from_seq):
            self._stints[stint.lane].append(stint)

    def stays(self, key: int, from_seq: int, to_seq: int) -> list[tuple[int, int]]:
        """The parts of a row's range in which the context holds it."""
        if not (own := self._stints.get(key % LANES)):
            return [(from_seq, to_seq)]
        start = bisect_right(own, from_seq, key=_to_seq)
        end = bisect_left(own, to_seq, key=_from_seq)
        clipped = ((max(from_seq, x.from_seq), min(to_seq, x.to_seq)) for x in own[start:end])
        return [(first, last) for first, last in clipped if first < last]

    def shows(self, key: int, seq: int) -> bool:
        return bool(self.stays(key, seq, seq + 1))
