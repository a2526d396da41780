"""A fold over a tree of records, which can put one branch aside and take it up again.

Two terminals on one session each extend a branch of their own. Were the context laid out anew
whenever the other wrote, the work would grow as the square. So a branch that is returned to gets
a lane (see model/lanes.py), and keeps its rows and its layout while another has its turn.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct, field

from pipeline.harnesses.base import Node
from pipeline.harnesses.numbered import NumberedFold, Step
from pipeline.jsontext import Json
from pipeline.model.lanes import LANES, Stint
from pipeline.model.said import Said
from pipeline.model.table import OPEN

# A branch with fewer lines of its own is laid out again. Parallel tool calls make many such.
_LONG_BRANCH = 16


class Layout(Protocol):
    """How a harness has filled the slots from one path through the tree."""

    def has(self, seq: int) -> bool:
        """Whether the path can go on from this line."""


L = TypeVar("L", bound=Layout)


class Parked(Struct, Generic[L]):
    lane: int
    layout: L
    leaf: int | None
    slots: int
    # Of the whole context, with the rows of lane 0. Those must stand while it is parked.
    messages: int
    tokens: int


class BranchingFold(NumberedFold, Generic[L], kw_only=True):
    has_lanes: ClassVar[bool] = True

    layout: L
    leaf: int | None = None
    # The lane that new rows go to, and since when.
    lane: int = 0
    lane_since: int = 0
    # The one that has waited longest comes first.
    parked: list[Parked[L]] = field(default_factory=list)

    def key_at(self, slot: int) -> int:
        shared = slot * LANES
        return shared + self.lane if self.lane and shared not in self.table.rows else shared

    def key_to_fill(self, slot: int, message: Json | None, step: Step, said: Sequence[Said]) -> int:
        key, rows = self.key_at(slot), step.changes.rows
        if self.lane and key % LANES == 0 and not self.table.has(key, message, rows, said):
            self.drop_parked(step)
            if self.changed_at == self.lane_since:
                # Where a lane's start replaces a row, the branches differ.
                self.table.remove(key, self.changed_at, rows)
                key += self.lane
        return key

    def path_from(self, seq: int, step: Step) -> Iterable[int]:
        """This line's seq, its parent's, and so on."""
        raise NotImplementedError

    def turn_to(self, target: int | None, step: Step) -> None:
        """Before the context moves to this line."""
        if target is None or self._has(target):
            return
        walked = 0
        for seq in islice(self.path_from(target, step), _LONG_BRANCH):
            if self._has(seq):
                return
            if found := next((x for x in self.parked if seq == x.leaf or x.layout.has(seq)), None):
                self._resume(found, step)
                return
            walked += 1
        if walked == _LONG_BRANCH:
            self._open_lane(step)

    def cover_last_line(self, step: Step) -> Step:
        """For a reply on another branch than the leaf's, whose input is shown a line early."""
        step.history.add(f"covered {step.seq - 1}", Node(step.seq))
        return step.back_at(step.seq - 1)

    def last_showing(self, path: Iterable[int], step: Step) -> int:
        """Of a branch's seqs, latest first: one at which the context is still that branch."""
        own = (seq for seq in path if not step.history.find(f"covered {seq}", step.seq))
        return next(own, step.seq - 1)

    def drop_parked(self, step: Step, most: int = LANES) -> None:
        """For good. If one is returned to, it is laid out again."""
        if lanes := {each.lane for each in self.parked[:most]}:
            self.begin_change(step)
            table, sizes = self.table, (self.table.messages, self.table.tokens)
            for key in [key for key in table.rows if key % LANES in lanes]:
                table.remove(key, self.changed_at, step.changes.rows)
            table.messages, table.tokens = sizes
            del self.parked[:most]

    def _has(self, seq: int) -> bool:
        return seq == self.leaf or self.layout.has(seq)

    def _resume(self, branch: Parked[L], step: Step) -> None:
        self.parked = [each for each in self.parked if each is not branch]
        self._change_lane(branch.lane, step)
        self.layout, self.leaf, self.slots = branch.layout, branch.leaf, branch.slots
        self.table.messages, self.table.tokens = branch.messages, branch.tokens

    def _open_lane(self, step: Step) -> None:
        """With an empty layout, so that the harness lays out the whole path."""
        if len(self.parked) == LANES - 2:
            self.drop_parked(step, most=1)
        taken = {self.lane, *(each.lane for each in self.parked)}
        self._change_lane(min({*range(1, LANES)} - taken), step)
        self.layout, self.leaf = type(self.layout)(), None
        shared = [tokens for key, (_, tokens) in self.table.rows.items() if key % LANES == 0]
        self.table.messages, self.table.tokens = len(shared), sum(shared)

    def _change_lane(self, lane: int, step: Step) -> None:
        self.begin_change(step)
        now, stints = self.changed_at, step.changes.stints
        if self.lane:
            sizes = self.slots, self.table.messages, self.table.tokens
            self.parked.append(Parked(self.lane, self.layout, self.leaf, *sizes))
            stints[self.lane, self.lane_since] = Stint(self.lane, self.lane_since, now)
        self.lane, self.lane_since = lane, now
        stints[lane, now] = Stint(lane, now, OPEN)
