"""The parts of a context, the files that were read again, and what a compaction cost."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Literal

from msgspec import Struct

from pipeline.model.changes import Success
from pipeline.model.lanes import Lanes
from pipeline.model.table import OPEN

PartKind = Literal["prompt", "reply", "output", "injected", "summary"]


class Part(Struct, gc=False):
    """A message row without its text."""

    key: int
    to_seq: int
    from_seq: int
    kind: PartKind
    tokens: int
    # The rest is of outputs.
    tool: str | None = None
    # A hash that is the same in every row that shows this output, whole or cleared.
    output: int | None = None
    # False if an earlier row showed it: messages move to other slots, and branches come back.
    is_new: bool = False
    # The file that the tool read or wrote, and a hash of that. None if it failed or is cleared.
    path: str | None = None
    file: int | None = None
    is_write: bool = False
    # None is the file's own start or end.
    first_line: int | None = None
    last_line: int | None = None
    # Above 0, no message but a further file that the same call wrote. It is held at no seq.
    extra: int = 0
    # JSON: what a person said in it, or null for a summary.
    said: str | None = None

    def is_held_at(self, seq: int) -> bool:
        return self.from_seq <= seq < self.to_seq

    def overlaps(self, other: "Part") -> bool:
        start = max(self.first_line or 1, other.first_line or 1)
        return all(end is None or start <= end for end in (self.last_line, other.last_line))


class OutputTotal(Struct, gc=False):
    """What one tool gave a session from one file, or from none."""

    # A hash of the next two.
    key: int
    tool: str | None
    path: str | None
    outputs: int = 0
    tokens: int = 0


class Reread(Struct, frozen=True, gc=False):
    # The compaction's seq.
    compaction: int
    file: int
    seq: int
    path: str | None
    tokens: int


def rereads_in(parts: Iterable[Part], successes: Sequence[Success], lanes: Lanes) -> list[Reread]:
    """Reads of lines that the latest compaction had removed a read of, with no edit since."""
    uses = sorted((p for p in parts if p.file is not None), key=lambda p: (p.from_seq, p.key))
    rows: defaultdict[int | None, list[Part]] = defaultdict(list)
    for part in uses:
        rows[part.output].append(part)

    def is_whole(read: Part, seq: int) -> bool:
        held = (row for row in rows[read.output] if row.is_held_at(seq))
        return any(row.tokens == read.tokens and lanes.shows(row.key, seq) for row in held)

    def last_end(read: Part) -> int:
        return max(row.to_seq for row in rows[read.output])

    # For each success, the earliest context that it or a later one took.
    befores = [each.before_seq for each in reversed(successes)]
    needed_from = list(accumulate(befores, min, initial=OPEN - 1))[::-1]
    # By file: its reads since its last edit that may still be held, and those just removed.
    reads: defaultdict[int, list[Part]] = defaultdict(list)
    removed: dict[int, tuple[Success, list[Part]]] = {}
    found: dict[tuple[int, int], Reread] = {}
    for use in uses:
        if not use.is_new or use.file is None:
            continue
        if use.is_write:
            reads.pop(use.file, None)
            removed.pop(use.file, None)
            continue
        if earlier := bisect_left(successes, use.from_seq, key=lambda each: each.after_seq):
            latest, own = successes[earlier - 1], reads[use.file]
            if use.file not in removed or removed[use.file][0] != latest:
                gone = (read for read in own if not is_whole(read, latest.after_seq))
                removed[use.file] = latest, [r for r in gone if is_whole(r, latest.before_seq)]
                own[:] = [read for read in own if last_end(read) > needed_from[earlier]]
            if any(use.overlaps(read) for read in removed[use.file][1]):
                # One record can hold several results.
                twin = found.get((use.file, use.from_seq))
                tokens = use.tokens + (twin.tokens if twin else 0)
                reread = Reread(latest.seq, use.file, use.from_seq, use.path, tokens)
                found[use.file, use.from_seq] = reread
        reads[use.file].append(use)
    return list(found.values())


class Price(Struct, frozen=True, rename="camel"):
    """Dollars for a million tokens. A model that has no price has no `input`."""

    model: str
    # "list", "override" or "unknown".
    source: str = "unknown"
    input: float | None = None
    output: float | None = None
    # None where the cache has no rate of its own.
    cache_read: float | None = None
    cache_write: float | None = None
    # A call with more input than this pays the long rates on all of its tokens.
    long_above: int | None = None
    long_input: float | None = None
    long_output: float | None = None
    long_cache_read: float | None = None
    long_cache_write: float | None = None
    cache_write_hour: float | None = None
    long_cache_write_hour: float | None = None


class Charge(Struct, frozen=True):
    """One line of a compaction's cost."""

    what: str
    model: str | None
    tokens: float | None
    rate: float | None
    usd: float | None


def total(found: Sequence[Charge]) -> float | None:
    """Of those whose tokens are known. The first must be, and each must have its price."""
    known = [charge.usd for charge in found if charge.tokens is not None]
    if not found or found[0].tokens is None or None in known:
        return None
    return round(sum(filter(None, known)), 8)
