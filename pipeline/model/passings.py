"""Follow what was said through a session's compactions, along the branch that each was on."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter, itemgetter
from typing import NamedTuple

from msgspec import Struct

from pipeline.model.changes import Success
from pipeline.model.giving_back import given_back_in
from pipeline.model.lanes import Lanes
from pipeline.model.masks import unless_hidden
from pipeline.model.messages import text_of
from pipeline.model.said import FROM_HOOK, GIVEN_BACK, Said
from pipeline.model.table import OPEN, MessageRow

_from_seq, _seq = attrgetter("from_seq"), attrgetter("seq")


class Holder(Struct, gc=False):
    """A summary, or a message with words that were said, and the seqs over which it is held."""

    from_seq: int
    to_seq: int
    # None for a summary.
    said: Sequence[Said] | None
    # Empty if it cannot be read.
    summary: str = ""
    # Whether it has only come back with its lane.
    is_back: bool = False

    @classmethod
    def of(cls, row: MessageRow, summary: str | None) -> "Holder | None":
        if summary is not None:
            return cls(row.from_seq, row.to_seq, None, summary)
        said = [each for each in row.said if unless_hidden(each.text).strip()]
        if FROM_HOOK in row.said:
            given = given_back_in(text_of(row.message["content"]))
            return None if given is None else cls(row.from_seq, row.to_seq, given)
        return cls(row.from_seq, row.to_seq, said) if said else None

    @property
    def is_given_back(self) -> bool:
        return self.said is not None and all(each.seq == GIVEN_BACK for each in self.said)


def in_order(keyed: Iterable[tuple[int, Holder]], lanes: Lanes) -> list[Holder]:
    """Given each row's key and holder: one for each of their stays, as they came."""
    stays = [
        (from_seq, key, Holder(from_seq, to_seq, each.said, each.summary, from_seq > each.from_seq))
        for key, each in keyed
        for from_seq, to_seq in lanes.stays(key, each.from_seq, each.to_seq)
    ]
    return [holder for _, _, holder in sorted(stays, key=itemgetter(0, 1))]


class Held(NamedTuple):
    """What a context has of what was said."""

    # In their own messages.
    own: set[Said]
    # By their first keys, those and the repeats, with the seq at which each came.
    words: dict[str, tuple[Said, int]]
    summaries: list[str]
    # What the agent repeated, or the hook gave back.
    repeats: list[Said]

    @classmethod
    def by(cls, holders: Sequence[Holder]) -> "Held":
        words = [(each, holder.from_seq) for holder in holders for each in holder.said or ()]
        return cls(
            {each for each, _ in words if each.seq >= 0},
            # The words themselves outrank what was given back.
            {w[0].keys[0]: w for w in sorted(words, key=lambda word: word[0].seq)},
            [holder.summary for holder in holders if holder.said is None],
            [each for each, _ in words if each.seq < 0],
        )

    def find(self, said: Said) -> tuple[Said, int] | None:
        return next((self.words[key] for key in said.keys if key in self.words), None)

    def has(self, said: Said) -> bool:
        return self.find(said) is not None

    def given_back_at(self, said: Said) -> int | None:
        found = self.find(said)
        return found[1] if found and found[0].seq == GIVEN_BACK else None


class Passing(Struct, gc=False):
    """A compaction that took away something said or a summary, or brought a summary."""

    success: Success
    before: Held
    # With what was given back for it.
    after: Held

    def leads_to(self, held: Held) -> bool:
        """Whether no rewind has undone it, if no later one came between."""
        if not set(held.summaries) >= set(self.after.summaries):
            return False
        is_undone = not held.own.isdisjoint(self.before.own - self.after.own)
        # With no summary of its own to go by, its branch is known by what was said on it.
        is_elsewhere = (
            self.before.summaries == self.after.summaries and not held.own >= self.after.own
        )
        return not is_undone and not is_elsewhere


def passings(holders: Sequence[Holder], successes: Sequence[Success]) -> Iterator[Passing]:
    """In one pass. The holders are in the order in which they came."""
    edges = sorted(seq for each in holders for seq in (each.from_seq, each.to_seq))
    telling = [
        each
        for each in successes
        if bisect_right(edges, each.before_seq) < bisect_right(edges, each.after_seq)
    ]
    held_at: dict[int, list[Holder]] = {}
    held, arrived = list[Holder](), 0
    for seq in sorted({seq for each in telling for seq in (each.before_seq, each.after_seq)}):
        start, arrived = arrived, bisect_right(holders, seq, key=_from_seq)
        held = held_at[seq] = [x for x in (*held, *holders[start:arrived]) if x.to_seq > seq]
    for success, end in zip(telling, [*(each.seq for each in telling[1:]), OPEN], strict=False):
        before, after = held_at[success.before_seq], held_at[success.after_seq]
        # Codex's hook can come as late as the next resume.
        start = bisect_right(holders, success.after_seq, key=_from_seq)
        later = holders[start : bisect_left(holders, end, key=_from_seq)]
        given = [each for each in later if not each.is_back and each.is_given_back]
        yield Passing(success, Held.by(before), Held.by([*after, *given]))


def held_now(holders: Iterable[Holder]) -> Held:
    return Held.by([each for each in holders if each.to_seq == OPEN])


def lineage(held: Held, earlier: Sequence[Passing]) -> list[Passing]:
    """The compactions on the way to this context, in order. A rewind can undo some."""
    found = []
    for each in reversed(earlier):
        if each.leads_to(held):
            found.append(each)
            held = each.before
    return found[::-1]


def on_the_way(held: Held, line: Iterable[Passing], holders: Sequence[Holder]) -> list[Said]:
    """All that was said on the way to this context, oldest first."""
    contexts = [*(each.before for each in line), held]
    own = {each for context in contexts for each in context.own}
    known, said = {key for each in own for key in each.keys}, all_said(holders)
    originals = {key: each for each in said for key in each.keys}
    inherited = []
    for context in contexts:
        for repeat in (each for each in context.repeats if each.keys[0] not in known):
            if original := originals.get(repeat.keys[0]):
                own.add(original)
            elif context is contexts[0] or repeat.seq == GIVEN_BACK:
                # A fork may have its parent's words only as they were repeated or given back.
                inherited.append(repeat)
    first = {(each.keys[-1], each.cue): each for each in reversed(inherited)}
    once = (each for each in dict.fromkeys(inherited) if first[each.keys[-1], each.cue] == each)
    return [*once, *(each for each in said if each in own)]


def all_said(holders: Iterable[Holder]) -> list[Said]:
    """On any branch, oldest first."""
    said = (each for holder in holders for each in holder.said or () if each.seq >= 0)
    return sorted(dict.fromkeys(said), key=_seq)
