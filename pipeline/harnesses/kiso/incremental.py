"""The projection, one event at a time.

Most events extend the walk. Those that speak of earlier events re-render a slot or, for a
summary or a void, walk part of the log again. Text is dropped once its row is handed over, so the
state stays small however large the context is.
"""

from collections.abc import Iterable
from itertools import chain
from typing import Protocol

from msgspec import Struct, field

from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.slots import ResultSlot, Slot
from pipeline.harnesses.kiso.walk import Walk
from pipeline.model.table import MessageTable, RowChanges


class ReadEvents(Protocol):
    def __call__(self, first: int, last: int, may_join: bool = False) -> Iterable[ev.AnyEvent]:
        """The session's events from one seq to another, both included."""


class Projection(Struct):
    walk: Walk
    table: MessageTable = field(default_factory=MessageTable)
    # The events that a walk sees even when a summary covers them.
    exempt: list[ev.ContextBootstrap | ev.Summarized] = []
    # Keys of rows whose slot may be gone.
    doubtful: set[int] = set()

    def apply(self, event: ev.AnyEvent, read: ReadEvents) -> None:
        if type(event) in _STATES_A_FACT and self._note(event, read):
            return
        if self.walk.owed_summaries:
            # A summary reaches past its own seq, perhaps into the middle of joined deltas.
            self._refold(event.seq, read)
        else:
            self.walk.step(event)

    def sync(self, seq: int, read: ReadEvents, changes: RowChanges) -> None:
        """Bring the rows up to date with the events applied, of which `seq` is the last."""
        facts, tail = self.walk.facts, self.walk.draft.tail()
        for slot in self.walk.context.take_changed() + tail:
            if slot.content is None:
                self._recall(slot, read)
            self.table.put(slot.key, slot.render(facts), seq, changes)
            self.doubtful.discard(slot.key)
            slot.content = None
        for key in self.doubtful:
            self.table.remove(key, seq, changes)
        self.doubtful = {slot.key for slot in tail}

    def _note(self, event: ev.AnyEvent, read: ReadEvents) -> bool:
        """Take in the event's fact. True if that meant walking again, up to and over the event."""
        facts, context = self.walk.facts, self.walk.context
        placeholder = None
        if isinstance(event, ev.ToolCallEnd):
            placeholder = facts.placeholders.get(event.call_id)
        facts.note(event)
        match event:
            case ev.ToolCallEnd() if facts.placeholders.get(event.call_id) != placeholder:
                context.placeholder_changed(event.call_id)
            case ev.UserInputReplaced() if event.replaces in facts.replacements:
                context.input_replaced(event.replaces)
            case ev.ContextBootstrap():
                self.exempt.append(event)
            case ev.Summarized():
                # Only its place matters there; the facts hold the text that is shown.
                self.exempt.append(ev.Summarized(event.covers_to_seq, "", seq=event.seq))
                if facts.summaries[-1] is event:
                    self._refold(event.seq, read)
                    return True
            case ev.ModelOutputAbandoned():
                self._take_back(event, read)
                return True
        return False

    def _take_back(self, void: ev.ModelOutputAbandoned, read: ReadEvents) -> None:
        checkpoint = self.walk.checkpoint
        if checkpoint is None or void.void_from_seq < checkpoint.seq:
            self._refold(void.seq, read)
        else:
            self.doubtful.update(slot.key for slot in self.walk.rewind(checkpoint))
            self._walk(read(checkpoint.seq + 1, void.seq))

    def _refold(self, last_seq: int, read: ReadEvents) -> None:
        """Start a new walk just past what the summaries cover."""
        facts = self.walk.facts
        covered_to, self.walk = facts.covered_to, Walk.start(facts)
        self.doubtful.update(self.table.rows)
        covered = (event for event in self.exempt if event.seq <= covered_to)
        # A void could cut joined deltas in two.
        later = read(covered_to + 1, last_seq, not facts.voids) if covered_to < last_seq else ()
        self._walk(chain(covered, later))

    def _walk(self, events: Iterable[ev.AnyEvent]) -> None:
        for event in self.walk.facts.unskipped(events):
            self.walk.step(event)

    def _recall(self, slot: Slot, read: ReadEvents) -> None:
        """Fetch a result's own text again if a reused call id has undone its clearing."""
        if isinstance(slot, ResultSlot) and slot.rewritten(self.walk.facts) is None:
            (result,) = read(slot.seq, slot.seq)
            assert isinstance(result, ev.ToolResult)
            slot.content = result.content


_STATES_A_FACT = frozenset(
    {
        ev.ToolCallEnd,
        ev.UserInputReplaced,
        ev.ContextBootstrap,
        ev.Summarized,
        ev.ModelOutputAbandoned,
    }
)
