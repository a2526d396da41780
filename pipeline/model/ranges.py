"""Sets of whole numbers as sorted ranges, each with both of its ends."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise
from operator import itemgetter

Ranges = list[tuple[int, int]]


def joined(ranges: Iterable[tuple[int, int]]) -> Ranges:
    """Sorted, with those that touch or overlap made one."""
    found: Ranges = []
    for first, last in sorted(ranges):
        if found and first <= found[-1][1] + 1:
            found[-1] = found[-1][0], max(last, found[-1][1])
        else:
            found.append((first, last))
    return found


def of(numbers: Iterable[int]) -> Ranges:
    return joined((number, number) for number in numbers)


def without(ranges: Ranges, removed: Ranges) -> Ranges:
    """Both must be joined already."""
    found: Ranges = []
    for first, last in ranges:
        for start, end in removed[bisect_left(removed, first, key=itemgetter(1)) :]:
            if start > last:
                break
            found += [(first, start - 1)] * (first < start)
            first = end + 1
        found += [(first, last)] * (first <= last)
    return found


def has(ranges: Ranges, number: int) -> bool:
    at = bisect_left(ranges, number, key=itemgetter(1))
    return at < len(ranges) and ranges[at][0] <= number


def size(ranges: Ranges) -> int:
    return sum(last - first + 1 for first, last in ranges)


def gaps(ranges: Ranges) -> Ranges:
    return [(last + 1, first - 1) for (_, last), (first, _) in pairwise(ranges)]


def spelled(ranges: Ranges) -> str:
    """The first few, as in `3-4, 7`."""
    shown = [str(first) if first == last else f"{first}-{last}" for first, last in ranges[:5]]
    return ", ".join(shown) + (", ..." if len(ranges) > 5 else "")
