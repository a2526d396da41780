"""A compaction's before beside its after, and whether some words came through it."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from msgspec import Struct

from pipeline.harnesses.base import Harness
from pipeline.model.diff import Diff, Placed
from pipeline.web.conversation import Turn, turns

Fate = Literal["removed", "rewritten", "added", "kept"]
Verdict = Literal["kept", "summary", "rewritten", "lost", "absent"]


class Line(Struct):
    fate: Fate
    before: Turn | None
    after: Turn | None

    def holds(self, pattern: re.Pattern[str]) -> bool:
        return any(turn is not None and turn.holds(pattern) for turn in (self.before, self.after))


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
    return turns(harness, (row.message for row in sorted(rows, key=lambda row: row.position)))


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


def verdict(matches: Sequence[Line], pattern: re.Pattern[str]) -> Verdict:
    """`matches` are the lines that hold the pattern on either side."""
    after = [(m.fate, m.after) for m in matches if m.after is not None and m.after.holds(pattern)]
    originals = [fate for fate, turn in after if turn.mark != "summary"]
    if originals:
        return "rewritten" if set(originals) == {"rewritten"} else "kept"
    if after:
        return "summary"
    return "lost" if matches else "absent"
