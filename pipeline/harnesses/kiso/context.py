"""The places in the message list, and what compactions do to them.

A slot renders late, so that later events can change it.
"""

from msgspec import Struct

from pipeline.harnesses.kiso.events import NO_SEQ, Compacted
from pipeline.harnesses.kiso.rules import DO_NOT_COMPACT, Facts
from pipeline.jsontext import Json
from pipeline.model.messages import Content, with_optional


class FixedSlot(Struct, tag=True, array_like=True, gc=False):
    """An assistant message, a summary or a bootstrap: nothing rewrites these."""

    key: int
    content: Json | None

    def render(self, facts: Facts) -> Json | None:
        return self.content


class InputSlot(Struct, tag=True, array_like=True, gc=False):
    """A user's input. A vetoed one keeps its slot, because a later event can restore it."""

    key: int
    seq: int
    content: Content | None
    source: str | None

    def render(self, facts: Facts) -> Json | None:
        content, source = self.content, self.source
        if replacement := facts.replacements.get(self.seq):
            content = replacement.content
            source = source if replacement.source is None else replacement.source
        if content is None:
            return None
        return with_optional({"role": "user", "content": content}, source=source)


class Rewrite(Struct, array_like=True, gc=False):
    """What one compaction would do to one result."""

    clears: bool = False
    by_seq: Content | None = None
    by_call: Content | None = None


class ResultSlot(Struct, tag=True, array_like=True, gc=False):
    """A tool's result, with the compactions that have reached it, in order."""

    key: int
    seq: int
    call_id: str
    content: Content | None
    is_error: bool
    source: str | None
    tags: list[str] | None
    swept: bool = False
    rewrites: tuple[Rewrite, ...] = ()

    def rewritten(self, facts: Facts) -> Content | None:
        """The content that stands in for the result's own, if any does."""
        content: Content | None = None
        for rewrite in self.rewrites:
            if content is None and rewrite.clears:
                content = facts.placeholders.get(self.call_id)
            elif content is None and rewrite.by_seq is not None:
                content = rewrite.by_seq
            elif rewrite.by_call is not None:
                content = rewrite.by_call
        return content

    def render(self, facts: Facts) -> Json | None:
        rewritten = self.rewritten(facts)
        message = {
            "role": "tool",
            "callId": self.call_id,
            "content": self.content if rewritten is None else rewritten,
            "isError": self.is_error,
        }
        return with_optional(message, source=self.source, tags=self.tags)


Slot = FixedSlot | InputSlot | ResultSlot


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

    def cut_back(self, length: int) -> None:
        del self.slots[length:]
        self.taken = min(self.taken, length)
