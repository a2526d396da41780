"""The parts of a context, the files that were read again, and what a compaction cost."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

PartKind = Literal["prompt", "reply", "output", "injected", "summary"]

_MILLION = 1_000_000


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


class Success(Struct, frozen=True, order=True):
    """Where a compaction that succeeded lies in its log."""

    seq: int
    after_seq: int


def rereads_in(parts: Iterable[Part], successes: Sequence[Success]) -> Iterator[Reread]:
    """Reads of a file whose last use was a read, of some of the same lines, that has been removed.

    A re-read is then its file's last use, so no file counts twice for one compaction.
    """
    uses = sorted((p for p in parts if p.file is not None), key=lambda p: (p.from_seq, p.key))
    rows: defaultdict[int | None, list[Part]] = defaultdict(list)
    for part in uses:
        rows[part.output].append(part)

    def is_whole(read: Part, seq: int) -> bool:
        return any(row.is_held_at(seq) and row.tokens == read.tokens for row in rows[read.output])

    last_uses: dict[int, Part] = {}
    for use in uses:
        if not use.is_new or use.file is None:
            continue
        last, last_uses[use.file] = last_uses.get(use.file), use
        earlier = bisect_left(successes, use.from_seq, key=lambda success: success.after_seq)
        if last is None or last.is_write or use.is_write or not earlier or not use.overlaps(last):
            continue
        latest = successes[earlier - 1]
        was_held = last.from_seq < latest.seq and is_whole(last, latest.seq - 1)
        if was_held and not is_whole(last, latest.after_seq):
            yield Reread(latest.seq, use.file, use.from_seq, use.path, use.tokens)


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

    def rate(self, name: str, whole_input: float) -> float | None:
        is_long = self.long_above is not None and whole_input > self.long_above
        found: float | None = getattr(self, f"long_{name}" if is_long else name)
        if found is None and name.startswith("cache"):
            return self.rate("input", whole_input)
        return found


class Usage(Struct, frozen=True):
    """Of one model call. The cache counts are parts of the input."""

    model: str | None
    input: float | None
    output: float | None = None
    cache_read: float | None = None
    cache_write: float | None = None


class Charge(Struct, frozen=True):
    """One line of a compaction's cost."""

    what: str
    model: str | None
    tokens: float | None
    rate: float | None

    @property
    def usd(self) -> float | None:
        if self.tokens is None or self.rate is None:
            return None
        return self.tokens * self.rate / _MILLION


def charges(
    summariser: Usage | None,
    next_call: Usage,
    reread_tokens: int | None,
    prices: dict[str | None, Price],
) -> list[Charge]:
    """With no summariser for a compaction that only cleared results."""

    def charge(what: str, usage: Usage, rate: str, tokens: float | None) -> Charge:
        price = prices.get(usage.model) or Price("")
        return Charge(what, usage.model, tokens, price.rate(rate, usage.input or 0))

    def uncached(what: str, usage: Usage) -> Iterator[Charge]:
        cached = (usage.cache_read or 0) + (usage.cache_write or 0)
        fresh = None if usage.input is None else max(usage.input - cached, 0)
        yield charge(f"{what}'s input", usage, "input", fresh)
        if usage.cache_write:
            yield charge(f"{what}'s cache write", usage, "cache_write", usage.cache_write)

    found: list[Charge] = []
    if summariser is not None:
        found += uncached("summariser", summariser)
        found.append(charge("summary", summariser, "output", summariser.output))
    found += uncached("next call", next_call)
    return [*found, charge("re-reads", next_call, "input", reread_tokens)]


def total(found: Sequence[Charge]) -> float | None:
    """Of those whose tokens are known. The first must be, and each must have its price."""
    known = [charge.usd for charge in found if charge.tokens is not None]
    if not found or found[0].tokens is None or None in known:
        return None
    return round(sum(filter(None, known)), 8)
