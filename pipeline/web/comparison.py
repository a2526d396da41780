"""A compaction's before beside its after, and whether some words came through it."""

from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from msgspec import Struct

from pipeline.harnesses.base import Harness
from pipeline.insight.fate import Happening
from pipeline.insight.mentions import NOUNS, text_holding
from pipeline.insight.trace import TELLINGS, Trace
from pipeline.model.diff import Diff, Placed
from pipeline.model.matching import Phrase
from pipeline.web.conversation import Turn, turns

Fate = Literal["removed", "rewritten", "added", "kept"]


class Line(Struct):
    fate: Fate
    before: Turn | None
    after: Turn | None

    def holds(self, harness: Harness, phrase: Phrase) -> bool:
        sides = filter(None, (self.before, self.after))
        return any(text_holding(harness, turn.message, phrase) for turn in sides)


class Verdict(Struct):
    # The last of the trace as far as the compaction, or None if the words were not yet said.
    step: Happening | None
    # Whether it is about this compaction, and not about something earlier.
    is_own: bool = False
    said_in: str | None = None
    # The other kinds of message that have the words after it.
    also_in: list[str] = []
    # The last of the whole trace.
    latest: Happening | None = None

    @property
    def why(self) -> str | None:
        """What made the answer unknown."""
        return TELLINGS[self.step.event] if self.step else None


class Total(Struct):
    messages: int
    before: int
    after: int


def side_by_side(harness: Harness, diff: Diff) -> list[Line]:
    """In the order of the context before, with each added message where it came in."""
    pairs = diff.kept + diff.rewritten
    before = _turns(harness, [old for old, _ in pairs] + diff.removed)
    after = _turns(harness, [new for _, new in pairs] + diff.added)
    lines = [Line("removed", before[old.position], None) for old in diff.removed]
    lines += [Line("kept", before[old.position], after[new.position]) for old, new in diff.kept]
    lines += [Line("rewritten", before[a.position], after[b.position]) for a, b in diff.rewritten]
    lines.sort(key=lambda line: line.before.position if line.before else 0)
    return list(_with_added(lines, [after[new.position] for new in diff.added]))


def _turns(harness: Harness, rows: list[Placed]) -> list[Turn]:
    return turns(harness, sorted(rows, key=lambda row: row.position))


def _with_added(lines: list[Line], added: list[Turn]) -> Iterator[Line]:
    waiting, shown = added[::-1], 0
    for line in lines:
        while waiting and waiting[-1].position <= shown:
            yield Line("added", None, waiting.pop())
            shown += 1
        shown += line.after is not None
        yield line
    yield from (Line("added", None, turn) for turn in reversed(waiting))


def totals(lines: Sequence[Line]) -> dict[str, Total]:
    found = {fate: Total(0, 0, 0) for fate in get_args(Fate)}
    for line in lines:
        total = found[line.fate]
        total.messages += 1
        total.before += line.before.tokens if line.before else 0
        total.after += line.after.tokens if line.after else 0
    return found


def verdict(trace: Trace, seq: int, after_seq: int) -> Verdict:
    steps, whole = trace.steps(after_seq), trace.steps()
    if not steps or (origin := steps[0].mention) is None:
        return Verdict(None)
    after = (each for each in trace.mentions if each.from_seq <= after_seq < each.to_seq)
    others = {NOUNS[each.kind] for each in after if each.voice not in (origin.voice, "summary")}
    latest = whole[-1] if whole[0].mention is origin else None
    return Verdict(steps[-1], steps[-1].seq == seq, NOUNS[origin.kind], sorted(others), latest)
