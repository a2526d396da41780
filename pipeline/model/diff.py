"""What a compaction did, from the message rows on both sides of it."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable

from msgspec import Struct

from pipeline import jsontext
from pipeline.jsontext import Json


class Placed(Struct):
    """A message at its position in one of the two contexts."""

    position: int
    key: int
    tokens: int
    body: bytes

    @property
    def message(self) -> Json:
        message: Json = jsontext.parse(self.body)
        return message


Pair = tuple[Placed, Placed]


class Diff(Struct):
    kept: list[Pair]
    rewritten: list[Pair]
    removed: list[Placed]
    added: list[Placed]


def diff(before: list[Placed], after: list[Placed]) -> Diff:
    shared, before, after = _pair(before, after, lambda row: (row.key, row.body))
    rewritten, before, after = _pair(before, after, _result_in_place)
    moved, before, after = _pair(before, after, lambda row: row.body)
    return Diff(sorted(shared + moved, key=lambda pair: pair[0].position), rewritten, before, after)


def _result_in_place(row: Placed) -> Hashable:
    """Only results are rewritten, and each stays in its slot."""
    message = row.message
    return (row.key, message["callId"]) if message["role"] == "tool" else object()


def _pair(
    before: list[Placed], after: list[Placed], identity: Callable[[Placed], Hashable]
) -> tuple[list[Pair], list[Placed], list[Placed]]:
    """Match from the end, since a compaction takes the oldest; return the pairs and the rest."""
    candidates: defaultdict[Hashable, deque[Placed]] = defaultdict(deque)
    for row in before:
        candidates[identity(row)].append(row)
    pairs = [(olds.pop(), new) for new in reversed(after) if (olds := candidates[identity(new)])]
    old_positions = {old.position for old, _ in pairs}
    new_positions = {new.position for _, new in pairs}
    return (
        pairs[::-1],
        [row for row in before if row.position not in old_positions],
        [row for row in after if row.position not in new_positions],
    )
