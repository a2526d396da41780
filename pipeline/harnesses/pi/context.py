"""Keep the slots equal to what pi would send if it resumed: one path through the log's tree.

Every message has a slot, and each reply leaves room for a result to be invented for each of its
calls. So an edit empties or changes slots, and moves nothing. A new branch or an edit goes back
to the last rest before what it changes, and lays the path out from there.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from msgspec import Struct, field

from pipeline.harnesses import trees
from pipeline.harnesses.base import Node
from pipeline.harnesses.branches import BranchingFold
from pipeline.harnesses.numbered import Step
from pipeline.harnesses.pi.entries import Sent, calls_in, invented_result, said_in, sent_by
from pipeline.harnesses.trees import TreeLine, key_in
from pipeline.jsontext import Json
from pipeline.model.fields import counter, object_in

Slots = dict[int, Json]


class Layout(Struct):
    """What appending to the path, and cutting it back, needs to know of the path so far."""

    # The seq of the path's last compaction.
    compaction: int | None = None
    # By target the seqs of its edits, and the edits' targets in the path's order.
    edits: dict[str, list[int]] = {}
    edited: list[str] = []
    # By seq, `end` and `room` after each entry that left no call unanswered and no reply failed.
    rests: dict[int, tuple[int, int]] = {}
    # The first slot after the last message, and how many to leave before the next turn.
    end: int = 0
    room: int = 0
    unanswered: list[str] = []
    # Replies that a resume sends and the running agent does not, with their invented results.
    retried: Slots = {}
    # The same for the last message, if another reply would be its retry.
    failed: Slots | None = None
    # Results invented only because failed replies came next.
    prompted: Slots = {}

    def has(self, seq: int) -> bool:
        return seq in self.rests

    def add_edits(self, entries: Iterable[TreeLine]) -> None:
        for entry in entries:
            if target := _target_of(entry):
                self.edits.setdefault(target, []).append(entry.seq)
                self.edited.append(target)

    def drop_edits(self, after: int) -> list[str]:
        """Gives their targets."""
        targets = []
        while self.edited and self.edits[self.edited[-1]][-1] > after:
            targets.append(target := self.edited.pop())
            self.edits[target].pop()
            if not self.edits[target]:
                del self.edits[target]
        return targets

    def cut(self, rest: int) -> None:
        self.drop_edits(rest)
        while next(reversed(self.rests)) > rest:
            self.rests.popitem()
        self.end, self.room = self.rests[rest]
        while self.retried and next(reversed(self.retried)) >= self.end:
            self.retried.popitem()
        self.unanswered, self.failed = [], None


class ContextFold(BranchingFold[Layout], kw_only=True):
    version: int = 1
    layout: Layout = field(default_factory=Layout)

    def keys(self, record: Json) -> Iterable[str]:
        named = (record.get("id"), record.get("parentId"), record.get("firstKeptEntryId"))
        return [key for name in named if (key := key_in(name))]

    def find(self, name: object, before: int, step: Step) -> Node | None:
        key = key_in(name)
        return step.history.find(key, before) if key else None

    def parent_of(self, entry: TreeLine, step: Step) -> int | None:
        """Only an earlier entry can be a parent, so no path has a cycle."""
        node = self.find(entry.record.get("parentId"), entry.seq, step)
        return node.seq if node else None

    def ancestors(self, seq: int | None, step: Step) -> Iterator[TreeLine]:
        return trees.ancestors(seq, step.history, self.keys, lambda e: self.parent_of(e, step))

    def path_from(self, seq: int, step: Step) -> Iterable[int]:
        return (entry.seq for entry in self.ancestors(seq, step))

    def take(self, entry: TreeLine, parent: int | None, step: Step) -> None:
        """Make a new entry the leaf."""
        kind = entry.record.get("type")
        is_edit = kind == "context_edit" and self.version > 1
        self.turn_to(parent, step)
        if parent != self.leaf or kind == "compaction" or is_edit:
            self.move_to(entry.seq, step)
            return
        self.leaf = entry.seq
        if self._append(entry, step):
            self._finish(step)
        self._note_rest(entry)

    def move_to(self, leaf: int, step: Step) -> None:
        """Lay out the path to an entry, as far as it differs from the present one."""
        entries = self._numbered_path(leaf, step) if self.version == 1 else self._path(leaf, step)
        self.leaf, layout = leaf, self.layout
        layout.add_edits(entries)
        if layout.end:
            # What a later call was not sent is hidden from here on, and no earlier.
            self.begin_change(step)
        for entry in entries:
            if entry.record.get("type") != "compaction" or entry.seq == layout.compaction:
                self._append(entry, step)
            self._note_rest(entry)
        self._finish(step)

    def hide_retried(self, step: Step) -> None:
        """At a reply: take what its call was not sent out of the context before it."""
        layout, earlier = self.layout, step.back_at(self.changed_at)
        hidden = layout.retried | (layout.failed or {})
        if layout.failed is not None and self.version < 3:
            hidden |= layout.prompted
        for slot in hidden:
            self.put(slot, None, earlier)
        for slot, message in hidden.items():
            self.put(slot, message, step)

    def _path(self, leaf: int, step: Step) -> list[TreeLine]:
        """Cut the layout back to a rest or to nothing, and give the entries that follow."""
        after: list[TreeLine] = []
        first_changed = None
        walk = self.ancestors(leaf, step)
        for entry in walk:
            if entry.seq in self.layout.rests:
                first_changed = first_changed or self._first_changed(entry.seq, after, step)
                if entry.seq < first_changed:
                    self.layout.cut(entry.seq)
                    return after[::-1]
            if entry.record.get("type") == "compaction":
                first = self.find(entry.record.get("firstKeptEntryId"), entry.seq, step)
                kept = _back_to(first.seq, walk) if first else []
                self.layout = Layout(compaction=entry.seq)
                return [entry, *reversed(kept), *reversed(after)]
            after.append(entry)
        self.layout = Layout()
        return after[::-1]

    def _first_changed(self, shared: int, branch: list[TreeLine], step: Step) -> int:
        """Edits on the branch that is left, and on the new one, reach behind what they share."""
        targets = [*self.layout.drop_edits(shared), *map(_target_of, branch)]
        nodes = (step.history.find(target, shared + 1) for target in targets if target)
        return min((node.seq for node in nodes if node), default=shared + 1)

    def _numbered_path(self, compaction: int, step: Step) -> list[TreeLine]:
        """Version 1 has one path, which only a compaction changes."""
        record = step.history.record(compaction)
        number = counter(record.get("firstKeptEntryIndex"))
        first = step.history.find(f"entry {number}", compaction)
        kept = step.history.records(first.seq, compaction - 1) if first else ()
        self.layout = Layout(compaction=compaction)
        return [TreeLine(compaction, record), *(TreeLine(seq, each) for seq, each in kept)]

    def _append(self, entry: TreeLine, step: Step) -> bool:
        """Whether the entry took a slot."""
        sent, layout = sent_by(entry.record), self.layout
        if sent is None:
            return False
        content, is_removed = sent.content, False
        if layout.edits and (edits := layout.edits.get(key_in(entry.record.get("id")) or "")):
            replacement = step.history.record(edits[-1])["replacement"]
            content, is_removed = object_in(replacement).get("content"), replacement is None
        invented = {} if sent.role == "tool" else self._begin_turn(sent, is_removed, step)
        is_dropped = is_removed or (self.version >= 3 and _stopped(sent, "error", "aborted"))
        message = None if is_dropped else sent.rendered(content)
        slot, layout.end = layout.end, layout.end + 1
        self.put(slot, message, step, said_in(entry, sent, message) if message else ())
        if message and sent.role == "assistant":
            layout.unanswered = calls_in(content)
        elif message and sent.role == "tool":
            layout.unanswered = [call for call in layout.unanswered if call != message["callId"]]
        if is_removed:
            # Releases that edit the context record a retry as an edit too.
            layout.failed = None
        self._note_retry(entry, sent, invented)
        if layout.failed is not None and message:
            layout.failed[slot] = message
            if self.version >= 3:
                layout.failed |= _invented(layout.unanswered, layout.end)
        return True

    def _begin_turn(self, sent: Sent, is_removed: bool, step: Step) -> Slots:
        """Answer the last reply's open calls, unless an edit took this message away."""
        layout, invented = self.layout, {}
        if not is_removed:
            invented, layout.unanswered = _invented(layout.unanswered, layout.end), []
        start, layout.end = layout.end, layout.end + max(layout.room, len(invented))
        for slot in range(start, layout.end):
            self.put(slot, invented.get(slot), step)
        layout.room = len(calls_in(sent.content)) if sent.role == "assistant" else 0
        return invented

    def _note_retry(self, entry: TreeLine, sent: Sent, invented: Slots) -> None:
        layout = self.layout
        is_retry = sent.role == "assistant" and layout.failed is not None
        # A compaction reloads the context from the log, which undoes earlier retries.
        if is_retry and entry.seq > (layout.compaction or 0):
            if layout.failed:
                layout.retried |= layout.failed | invented
        else:
            layout.prompted = invented
        layout.failed = {} if _stopped(sent, "error", "length") else None

    def _note_rest(self, entry: TreeLine) -> None:
        layout = self.layout
        # A path that ends among the kept entries has no compaction, so they are no rests.
        if entry.seq > (layout.compaction or 0) and not layout.unanswered and layout.failed is None:
            layout.rests[entry.seq] = layout.end, layout.room

    def _finish(self, step: Step) -> None:
        layout = self.layout
        open_calls = layout.unanswered if self.version >= 3 else ()
        self.show(layout.end, map(invented_result, open_calls), step)


def _back_to(first: int, walk: Iterable[TreeLine]) -> list[TreeLine]:
    """The walk as far as this seq, or nothing if it misses it."""
    entries = list(takewhile(lambda entry: entry.seq >= first, walk))
    return entries if entries and entries[-1].seq == first else []


def _target_of(entry: TreeLine) -> str | None:
    record = entry.record
    is_edit = record.get("type") == "context_edit" and "replacement" in record
    return key_in(record.get("targetId")) if is_edit else None


def _stopped(sent: Sent, *reasons: str) -> bool:
    return sent.role == "assistant" and sent.message.get("stopReason") in reasons


def _invented(calls: Iterable[str], start: int) -> Slots:
    return dict(enumerate(map(invented_result, calls), start))
