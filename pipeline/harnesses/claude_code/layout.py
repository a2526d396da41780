"""Which of a Claude Code log's lines fill the context's slots, for one branch."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec import Struct, field

from pipeline.harnesses.claude_code.lines import Line, keys_in
from pipeline.harnesses.trees import key_in
from pipeline.model.fields import object_in


class Place(Struct, array_like=True, gc=False):
    """Where a line's messages start."""

    seq: int
    slot: int
    # The line of the chain that brought it in, and that it leaves with.
    owner: int
    # For a reply and its results, the reply's slot.
    reply_slot: int | None = None
    # The calls whose results are its first messages.
    answers: Sequence[str] = ()


class Preserved(Struct):
    """What a boundary says to keep: a list of records, else a stretch of the chain."""

    anchor: str | None = None
    listed: list[str] = []
    head: str | None = None
    tail: str | None = None

    def names(self, uuid: str) -> bool:
        return uuid in (self.anchor, self.head, self.tail) or uuid in self.listed


def preserved_by(boundary: Line) -> Preserved:
    metadata = boundary.record.compact_metadata or {}
    if listing := object_in(metadata.get("preservedMessages")):
        return Preserved(key_in(listing.get("anchorUuid")), keys_in(listing.get("uuids")))
    segment = object_in(metadata.get("preservedSegment"))
    anchor, head, tail = (key_in(segment.get(f"{end}Uuid")) for end in ("anchor", "head", "tail"))
    return Preserved(anchor, head=head, tail=tail)


class Layout(Struct):
    """Which lines fill the slots."""

    # Seqs, from the context's start to the leaf and the attachments that hang from it.
    chain: list[int] = field(default_factory=list)
    # In the order of their slots, and the first slot that is free.
    places: list[Place] = field(default_factory=list)
    placed: set[int] = field(default_factory=set)
    end: int = 0
    # The slot of each reply in the context, by its id and by the ids of its calls.
    reply_slots: dict[str, int] = field(default_factory=dict)
    call_slots: dict[str, int] = field(default_factory=dict)
    # By call, the positions among the places of its results, until they are cleared.
    result_places: dict[str, list[int]] = field(default_factory=dict)
    preserved: Preserved = field(default_factory=Preserved)
    # Cutting the chain back to before this seq changes what is preserved.
    floor: int = 0

    def has(self, seq: int) -> bool:
        position = bisect_left(self.chain, seq)
        return self.chain[position : position + 1] == [seq]

    def reply_slot_of(self, line: Line) -> int | None:
        """That of the reply which the line is a part of, or answers, if the context has it."""
        if line.kind == "reply":
            return self.reply_slots.get(line.reply_id)
        slots = [self.call_slots[call] for call in line.answers if call in self.call_slots]
        return min(slots) if slots else None

    def is_reshaped_by(self, line: Line) -> bool:
        return line.kind in ("boundary", "summary") or self.preserved.names(line.id)

    def link(self, seq: int, parent: int | None) -> None:
        """Put an attachment on the chain, if it hangs from the end and nothing else does."""
        is_at_end = self.chain and parent == self.chain[-1]
        if is_at_end and not (self.places and self.places[-1].owner > self.chain[-1]):
            self.chain.append(seq)

    def cut(self, seq: int) -> None:
        """Forget what came with the chain's lines after this one. The slots are filled anew."""
        while self.chain and self.chain[-1] > seq:
            self.chain.pop()
        if not self.places or self.places[-1].owner <= seq:
            return
        while self.places and self.places[-1].owner > seq:
            self.unplace()
        for slots in (self.reply_slots, self.call_slots):
            while slots and next(reversed(slots.values())) >= self.end:
                slots.popitem()

    def unplace(self) -> Place:
        place = self.places.pop()
        self.placed.remove(place.seq)
        self.end = place.slot
        for call in place.answers:
            positions = self.result_places.pop(call, [])[:-1]
            if positions:
                self.result_places[call] = positions
        return place

    def unplace_from(self, seq: int) -> list[Place]:
        """Take out a line, and those that follow it, which it gives in order."""
        followers = []
        while (place := self.unplace()).seq != seq:
            followers.append(place)
        return followers[::-1]

    def note_calls(self, part: Line, slot: int) -> None:
        for call in part.calls:
            # An id that is used again moves to the end, which keeps the slots in order.
            self.call_slots.pop(call, None)
            self.call_slots[call] = slot
