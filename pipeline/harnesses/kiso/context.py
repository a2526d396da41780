"""The slots that the walk has emitted, and what compactions do to them."""

from msgspec import Struct

from pipeline.harnesses.kiso.events import NO_SEQ, Compacted
from pipeline.harnesses.kiso.facts import Facts
from pipeline.harnesses.kiso.rules import DO_NOT_COMPACT
from pipeline.harnesses.kiso.slots import InputSlot, ResultSlot, Rewrite, Slot

_CLEAR = Rewrite(clears=True)


class Context(Struct):
    slots: list[Slot] = []
    # No slot before this index is left for a microcompaction to reach.
    swept_to: int = 0
    swept_calls: set[str] = set()
    # Slots before `taken` were handed out once; `stale` are those that have changed since.
    taken: int = 0
    stale: set[int] = set()

    def microcompact(self, before_seq: int, facts: Facts) -> None:
        first_unreached = len(self.slots)
        for index in range(self.swept_to, len(self.slots)):
            slot = self.slots[index]
            if not isinstance(slot, ResultSlot) or slot.swept or slot.seq == NO_SEQ:
                continue
            if slot.seq > before_seq:
                first_unreached = min(first_unreached, index)
            elif DO_NOT_COMPACT not in (slot.tags or ()):
                # Marked whatever its tool: a later call may reuse the id under another name.
                slot.swept = True
                slot.rewrites += (_CLEAR,)
                self.swept_calls.add(slot.call_id)
                if slot.call_id in facts.placeholders:
                    self.stale.add(index)
        self.swept_to = first_unreached

    def compact(self, event: Compacted) -> None:
        by_seq = {e.event_seq: e.content for e in event.cleared if e.event_seq is not None}
        by_seq.pop(NO_SEQ, None)
        by_call = {e.call_id: e.content for e in event.cleared if e.event_seq is None}
        for index, slot in enumerate(self.slots):
            if isinstance(slot, ResultSlot) and (slot.seq in by_seq or slot.call_id in by_call):
                slot.rewrites += (Rewrite(False, by_seq.get(slot.seq), by_call.get(slot.call_id)),)
                self.stale.add(index)

    def input_replaced(self, seq: int) -> None:
        for index in reversed(range(len(self.slots))):
            slot = self.slots[index]
            if isinstance(slot, InputSlot) and slot.seq == seq:
                self.stale.add(index)
                return

    def placeholder_changed(self, call_id: str) -> None:
        if call_id in self.swept_calls:
            self.stale.update(
                index
                for index, slot in enumerate(self.slots)
                if isinstance(slot, ResultSlot) and slot.swept and slot.call_id == call_id
            )

    def take_changed(self) -> list[Slot]:
        """The slots that are new, or may render differently, since the last call."""
        changed = [self.slots[index] for index in self.stale if index < self.taken]
        changed += self.slots[self.taken :]
        self.taken = len(self.slots)
        self.stale.clear()
        return changed

    def cut_back(self, length: int) -> list[Slot]:
        removed = self.slots[length:]
        del self.slots[length:]
        self.taken = min(self.taken, length)
        return removed
