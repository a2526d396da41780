"""Keep the slots equal to Claude Code's context: the chain of parents that ends at the leaf.

A new leaf cuts the chain back to where its own branch joins it, and extends it from there. Only
a change to the chain's start, or to a reply before the last, lays the whole context out again.
"""

from collections.abc import Iterable
from itertools import chain, takewhile

from msgspec import field
from msgspec.structs import replace

from pipeline.harnesses.base import Node
from pipeline.harnesses.branches import BranchingFold
from pipeline.harnesses.claude_code.index import Index, descends_from, find, line_at
from pipeline.harnesses.claude_code.layout import Layout, Place, Preserved, preserved_by
from pipeline.harnesses.claude_code.lines import Line, messages_of, reply_message
from pipeline.harnesses.numbered import Step
from pipeline.harnesses.trees import key_in
from pipeline.model.fields import text_in

_LONGEST_QUEUE = 100


class ContextFold(BranchingFold[Layout], kw_only=True):
    index: Index = field(default_factory=Index)
    layout: Layout = field(default_factory=Layout)
    # The id of the latest call's reply, while nothing but its own records and results follow it.
    growing: str | None = None
    # Seqs at which words were queued: those that wait, and those that the running turn has taken.
    # These have no place on the chain, so they follow the leaf until a line comes to hang them on.
    queue: list[int] = field(default_factory=list)
    taken: list[int] = field(default_factory=list)
    # Whether the queue has given up the next prompt.
    has_dequeued: bool = False

    def keys(self, record: Line) -> Iterable[str]:
        return self.index.keys(record)

    def path_from(self, seq: int, step: Step) -> Iterable[int]:
        return (line.seq for line in self.index.ancestors(seq, step))

    def take(self, line: Line, parent: int | None, step: Step) -> None:
        """Bring the context up to a line that the index has."""
        if line.kind == "attachment":
            self._meet_in_queue(line, step)
            self._attach(line, parent, step)
        elif line.kind != "link":
            if self.queue and line.is_prompt:
                # One that was typed afresh shows that the queue ended with an earlier process.
                self.queue, self.has_dequeued = self.queue * self.has_dequeued, False
            if self.taken and not line.answers and line.reply_id not in self.layout.reply_slots:
                self.index.put_before(line, self.taken if line.kind != "boundary" else (), step)
                self.taken = []
            self._move(parent, line, step)

    def follow_queue(self, line: Line, step: Step) -> None:
        """Notifications do not always leave the queue, so they are not let into ours."""
        operation = line.record.operation
        if operation == "enqueue" and line.queued:
            self.queue = [*self.queue[1 - _LONGEST_QUEUE :], line.seq]
        elif operation == "popAll":
            self.queue = []
        elif operation in ("remove", "dequeue") and self.queue:
            seq = self._with_words(line, self.queue, step) if line.record.content else self.queue[0]
            self.queue = [each for each in self.queue if each != seq]
            self.has_dequeued = operation == "dequeue" and bool(self.queue)
            if seq and operation == "remove" and not find(f"typed {seq}", step):
                self.taken.append(seq)
                self._place(line_at(seq, step), step.seq, step)

    def _with_words(self, line: Line, seqs: Iterable[int], step: Step) -> int | None:
        return next((seq for seq in seqs if line_at(seq, step).queued == line.queued), None)

    def _meet_in_queue(self, attachment: Line, step: Step) -> None:
        """A log may have both records of some queued words. The attachment then stands for both."""
        waiting = (seq for seq in (*self.taken, *self.queue) if not find(f"typed {seq}", step))
        if attachment.queued and (seq := self._with_words(attachment, waiting, step)):
            for key in (attachment.id, seq):
                step.history.add(f"typed {key}", Node(step.seq, seq))
            if seq in self.taken:
                self.taken.remove(seq)
                for place in self.layout.unplace_from(seq):
                    self._place(line_at(place.seq, step), place.owner, step, place.reply_slot)
                self.show(self.layout.end, (), step)

    def show_input(self, parent: int | None, step: Step) -> None:
        """A reply on another branch than the leaf's was sent that branch: show it a line early."""
        if parent is None or parent == self.leaf or self._is_past_leaf(parent, step):
            return
        self._move(parent, None, self.cover_last_line(step))

    def compacted_by(self, boundary: Line, step: Step) -> int:
        """The seq of the context that it took."""
        named = key_in(boundary.record.logical_parent_uuid)
        parent = self.index.parent_named(named, step) if find(named, step) else None
        # An attachment follows the leaf, on whichever branch it was written.
        path = (line for line in self.index.ancestors(parent, step) if line.kind != "attachment")
        if (last := next(path, None)) is None:
            return step.seq - 1
        if last.seq in self.layout.placed or last.reply_id in self.layout.reply_slots:
            # Only whole turns are rewound, and a compaction that keeps lines may name one of those.
            has_later_turn = self.run and self.run.outcome and self.run.first_seq > last.seq
            if not has_later_turn or preserved_by(boundary) != Preserved():
                return step.seq - 1
        return self.last_showing((line.seq for line in chain([last], path)), step)

    def clear_results(self, calls: list[str], step: Step) -> None:
        self.index.clear(calls, step)
        if any(call in each.layout.result_places for each in self.parked for call in calls):
            self.drop_parked(step)
        for call in calls:
            for position in self.layout.result_places.pop(call, ()):
                place = self.layout.places[position]
                self._put_messages(line_at(place.seq, step), place.slot, step)

    def _is_past_leaf(self, seq: int, step: Step) -> bool:
        leaf = self.leaf or 0
        older = (line.seq for line in self.index.ancestors(seq, step) if line.seq <= leaf)
        return (seq > leaf and self.layout.has(seq)) or next(older, 0) == leaf

    def _attach(self, line: Line, parent: int | None, step: Step) -> None:
        """An attachment follows the leaf whatever its parent, until the next leaf decides."""
        self.layout.link(line.seq, parent)
        if self.layout.preserved.names(line.id):
            self.layout.floor = line.seq
        self._place(line, line.seq, step)

    def _move(self, parent: int | None, new: Line | None, step: Step) -> None:
        """Make a new line the leaf or, without one, the parent."""
        self.turn_to(parent, step)
        if new and any(each.layout.reply_slot_of(new) is not None for each in self.parked):
            self.drop_parked(step)
        self.leaf = new.seq if new else parent
        if not self._switch(parent, new, step):
            self._rebuild(self.leaf, step)
        for seq in self.taken:
            self._place(line_at(seq, step), step.seq + 1, step)
        if self.slots > self.layout.end:
            self.show(self.layout.end, (), step)

    def _switch(self, parent: int | None, new: Line | None, step: Step) -> bool:
        """Change only the end of the context. False if that will not do."""
        layout = self.layout
        if not layout.chain or parent is None or (new and layout.is_reshaped_by(new)):
            return False
        branch, junction = [new] if new else [], parent
        if parent != layout.chain[-1] and not layout.has(parent):
            for line in self.index.ancestors(parent, step):
                if layout.has(junction := line.seq):
                    break
                if junction < layout.chain[0] or layout.is_reshaped_by(line):
                    return False
                branch.append(line)
            else:
                return False
        if junction < layout.floor:
            return False
        layout.cut(junction)
        slot = layout.reply_slot_of(new) if new else None
        if new and slot is not None and not self._join_reply(new, slot, step):
            return False
        for line in reversed(branch):
            layout.chain.append(line.seq)
            self._place(line, line.seq, step)
        return True

    def _join_reply(self, line: Line, slot: int, step: Step) -> bool:
        """Add a block or a result to the reply in this slot. False unless that is the last."""
        layout = self.layout
        if slot != next(reversed(layout.reply_slots.values())):
            return False
        if line.kind == "reply":
            if not self._add_to_reply(line, slot, step):
                self._put_reply(self.index.parts_of(line, step), slot, step)
            return not self.index.stray_results(line.calls, step)
        followers = []
        while layout.places[-1].reply_slot != slot:
            followers.append(layout.unplace())
        self._place(line, layout.places[-1].owner, step, slot)
        for place in reversed(followers):
            self._place(line_at(place.seq, step), place.owner, step)
        return True

    def _place(self, line: Line, owner: int, step: Step, reply_slot: int | None = None) -> None:
        """Append a line's messages, unless the context has them. A reply comes whole."""
        layout = self.layout
        if line.seq in layout.placed or line.reply_id in layout.reply_slots:
            return
        for queued in self.index.queued_before(line, step):
            self._place(queued, owner, step)
        slot = layout.end
        layout.placed.add(line.seq)
        if line.kind == "reply":
            reply = self.index.whole_reply(line, step)
            layout.places.append(Place(line.seq, slot, owner, slot))
            layout.reply_slots[line.reply_id], layout.end = slot, slot + 1
            self._put_reply(reply.parts, slot, step)
            for result in reply.results:
                self._place(result, owner, step, slot)
        else:
            for call in line.answers:
                layout.result_places.setdefault(call, []).append(len(layout.places))
            layout.places.append(Place(line.seq, slot, owner, reply_slot, line.answers))
            layout.end += self._put_messages(line, slot, step)

    def _put_messages(self, line: Line, slot: int, step: Step) -> int:
        """Gives how many slots they fill."""
        cleared = self.index.cleared(line, step)
        messages = list(messages_of(line, cleared, lambda call: self._tool_of(call, step)))
        for offset, (message, said) in enumerate(messages):
            if said and line.kind == "attachment" and (node := find(f"typed {line.id}", step)):
                said = [replace(said[0], seq=node.link or line.seq)]
            self.put(slot + offset, message, step, said)
        return len(messages)

    def _tool_of(self, call: str, step: Step) -> str | None:
        slot, places = self.layout.call_slots.get(call), reversed(self.layout.places)
        reply = next((each for each in places if each.slot == each.reply_slot == slot), None)
        parts = self.index.parts_of(line_at(reply.seq, step), step) if reply else []
        uses = (block for part in parts for block in part.blocks if key_in(block.get("id")) == call)
        return next((text_in(block.get("name")) for block in uses), None)

    def _put_reply(self, parts: list[Line], slot: int, step: Step) -> None:
        self.put(slot, reply_message(parts), step)
        for part in parts:
            self.layout.note_calls(part, slot)

    def _add_to_reply(self, line: Line, slot: int, step: Step) -> bool:
        more = reply_message([line]) if line.reply_id == self.growing else None
        self.begin_change(step)
        self.layout.note_calls(line, slot)
        key, rows = self.key_at(slot), step.changes.rows
        return more is not None and self.table.add_to_reply(key, more, step.seq, rows)

    def _rebuild(self, leaf: int | None, step: Step) -> None:
        lines = self._chain_to(leaf, step)
        preserved = preserved_by(lines[0]) if lines[0].kind == "boundary" else Preserved()
        floor = max((line.seq for line in lines if preserved.names(line.id)), default=0)
        self.layout = Layout([line.seq for line in lines], preserved=preserved, floor=floor)
        for line in lines:
            self._place(line, line.seq, step)
            if line.id == preserved.anchor:
                for kept in self._preserved_lines(preserved, step):
                    if not self.layout.has(kept.seq):
                        self._place(kept, line.seq, step)

    def _chain_to(self, leaf: int | None, step: Step) -> list[Line]:
        """From the last boundary; without one, from the last summary; else from the root."""
        lines: list[Line] = []
        to_summary, first_boundary = None, self.index.first_boundary
        for line in self.index.ancestors(leaf, step):
            lines.append(line)
            if line.kind == "boundary":
                return lines[::-1]
            if line.kind == "summary":
                to_summary = to_summary or len(lines)
            if to_summary and (first_boundary is None or line.seq < first_boundary):
                break
        return lines[:to_summary][::-1]

    def _preserved_lines(self, preserved: Preserved, step: Step) -> list[Line]:
        if listed := preserved.listed:
            step.history.expect(listed)
            lines = [line_at(node.seq, step) for uuid in listed if (node := find(uuid, step))]
            step.history.expect(key for line in lines for key in self.keys(line))
            return lines
        head, tail = find(preserved.head, step), find(preserved.tail, step)
        if head is None or tail is None:
            return []
        walk = self.index.ancestors(tail.seq, step)
        lines = list(takewhile(lambda line: line.seq >= head.seq, walk))
        # The walk passes over links, and the head may be one.
        return lines[::-1] if lines and descends_from(lines[-1], head.seq, step) else []
