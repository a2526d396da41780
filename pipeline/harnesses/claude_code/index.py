"""Find earlier lines of a Claude Code log, at a cost that does not grow with the log.

    <uuid>               a node, linked to its nearest ancestor that is more than a link
    reply <id>           the line that closed a reply, linked to the reply's first
    part <id> <n>        a stray: a record of a reply that was already closed
    result <call> <n>    a stray: a result of no call of the open reply
    cleared <call>       the microcompaction that cleared a call's result
    queued <id> <n>      linked to words from the queue that were sent before this line or reply
    covered <seq>        a line whose context gave way to the next reply's input
    typed <id or seq>    an attachment of queued words, linked to the seq at which they were queued

A lookup sees the log as far as its step's line.
"""

from collections.abc import Iterable, Iterator
from itertools import count

from msgspec import Struct

from pipeline.harnesses import trees
from pipeline.harnesses.base import Node
from pipeline.harnesses.claude_code.lines import Line
from pipeline.harnesses.numbered import Step
from pipeline.harnesses.trees import TreeLine, key_in


class OpenReply(Struct, gc=False):
    """The latest reply in the file, and the seqs of its records and results so far."""

    id: str
    parts: list[int]
    calls: list[str]
    results: list[int]


class Reply(Struct, gc=False):
    parts: list[Line]
    results: list[Line]


def find(key: str | None, step: Step) -> Node | None:
    return step.history.find(key, step.seq + 1) if key else None


def line_at(seq: int, step: Step) -> Line:
    line: Line = step.history.record(seq)
    return line


def descends_from(line: Line, seq: int, step: Step) -> bool:
    """Whether that line is this one or an ancestor. Unlike the nodes' links, it misses none."""
    while line.seq > seq and (named := line.record.parent_uuid) is not None:
        node = find(key_in(named), step.back_at(line.seq - 1))
        if node is not None:
            line = line_at(node.seq, step)
        elif stand_in := _stand_in_before(line.seq, step):
            line = stand_in
        else:
            break
    return line.seq == seq


def _stand_in_before(seq: int, step: Step) -> Line | None:
    """The last node that is neither progress nor a repeat."""
    for earlier in range(seq - 1, 0, -1):
        line: Line | None = step.history.record(earlier)
        node = line and find(line.id, step)
        if line and node and node.seq == earlier and line.record.type != "progress":
            return line
    return None


class Index(Struct):
    last_id: str | None = None
    # The parent of a child of the last node, and of a child whose own was never written.
    last_seq: int | None = None
    stand_in: int | None = None
    first_boundary: int | None = None
    reply: OpenReply | None = None
    # Most logs have neither, and are spared the lookups.
    has_strays: bool = False
    has_cleared: bool = False
    has_queued: bool = False

    def keys(self, line: Line) -> list[str]:
        if not line.id:
            return []
        keys = [line.id, key_in(line.record.parent_uuid) or line.id]
        if line.reply_id:
            keys.append(f"reply {line.reply_id}")
        if line.record.microcompact_metadata:
            keys += [f"cleared {call}" for call in line.cleared_calls]
        if self.has_queued and line.kind != "link":
            keys += [f"queued {line.reply_id or line.id} 0"]
        if self.has_strays or self.has_cleared:
            keys += [f"part {line.reply_id} 0"] if line.reply_id else []
            keys += [f"result {call} 0" for call in line.calls]
            keys += [f"cleared {call}" for call in line.answers]
        return keys

    def parent_named(self, named: object, step: Step) -> int | None:
        """For a line that is yet to be added."""
        if named is None:
            return None
        if named == self.last_id:
            return self.last_seq
        node = step.history.find(key, step.seq) if (key := key_in(named)) else None
        if node is None:
            return self.stand_in
        return node.link if line_at(node.seq, step).kind == "link" else node.seq

    def begins_reply(self, line: Line, step: Step) -> bool:
        if line.kind != "reply" or (self.reply and self.reply.id == line.reply_id):
            return False
        return step.history.find(f"reply {line.reply_id}", step.seq) is None

    def add(self, line: Line, parent: int | None, begins_reply: bool, step: Step) -> None:
        step.history.add(line.id, Node(line.seq, parent))
        self.last_id, self.last_seq = line.id, parent if line.kind == "link" else line.seq
        if line.record.type != "progress":
            self.stand_in = self.last_seq
        if line.kind == "boundary":
            self.first_boundary = self.first_boundary or line.seq
        if begins_reply:
            self.close_reply(step)
            self.reply = OpenReply(line.reply_id, [], [], [])
        if self.reply and self.reply.id == line.reply_id:
            self.reply.parts.append(line.seq)
            self.reply.calls += line.calls
        elif line.reply_id:
            self._add_stray(f"part {line.reply_id}", step)
        for call in line.answers:
            if self.reply and call in self.reply.calls:
                self.reply.results.append(line.seq)
            else:
                self._add_stray(f"result {call}", step)

    def close_reply(self, step: Step) -> None:
        """At the next reply, or at a repeat, so that no reply's stretch of lines holds one."""
        if self.reply is not None:
            step.history.add(f"reply {self.reply.id}", Node(step.seq, self.reply.parts[0]))
            self.reply = None

    def clear(self, calls: Iterable[str], step: Step) -> None:
        for call in calls:
            self.has_cleared = True
            step.history.add(f"cleared {call}", Node(step.seq))

    def cleared(self, line: Line, step: Step) -> list[str]:
        """Those of the line's results that have been cleared."""
        if not self.has_cleared:
            return []
        return [call for call in line.answers if find(f"cleared {call}", step)]

    def put_before(self, line: Line, queued: Iterable[int], step: Step) -> None:
        for number, seq in enumerate(queued):
            self.has_queued = True
            step.history.add(f"queued {line.reply_id or line.id} {number}", Node(step.seq, seq))

    def queued_before(self, line: Line, step: Step) -> Iterator[Line]:
        for number in count() if self.has_queued and line.id and not line.answers else ():
            node = find(f"queued {line.reply_id or line.id} {number}", step)
            if node is None or node.link is None:
                break
            yield line_at(node.link, step)

    def ancestors(self, seq: int | None, step: Step) -> Iterator[Line]:
        """This line, its parent, and so on, passing over links."""

        def parent_of(entry: TreeLine) -> int | None:
            node = find(entry.record.id, step)
            return node.link if node else None

        for entry in trees.ancestors(seq, step.history, self.keys, parent_of):
            yield entry.record

    def parts_of(self, line: Line, step: Step) -> list[Line]:
        """All the records of a reply, given one."""
        if self.reply and self.reply.id == line.reply_id:
            return [line_at(seq, step) for seq in self.reply.parts]
        return self.whole_reply(line, step).parts

    def whole_reply(self, line: Line, step: Step) -> Reply:
        """All the records of a reply and the results of its calls, on whatever branch they lie."""
        if self.reply and self.reply.id == line.reply_id:
            parts = self.parts_of(line, step)
            near = [line_at(seq, step) for seq in self.reply.results]
        else:
            closing = find(f"reply {line.reply_id}", step)
            assert closing is not None and closing.link is not None
            stretch = step.history.records(closing.link, closing.seq - 1)
            near = [each for _, each in stretch]
            parts = [each for each in near if each.reply_id == line.reply_id]
            parts += self._strays(f"part {line.reply_id}", step)
        if not near and not self.has_strays:
            return Reply(parts, [])
        calls = dict.fromkeys(call for part in parts for call in part.calls)
        results = {
            each.seq: each
            for each in near + self.stray_results(calls, step)
            if any(call in calls for call in each.answers)
        }
        return Reply(parts, [results[seq] for seq in sorted(results)])

    def stray_results(self, calls: Iterable[str], step: Step) -> list[Line]:
        return [line for call in calls for line in self._strays(f"result {call}", step)]

    def _strays(self, name: str, step: Step) -> list[Line]:
        found: list[Line] = []
        while self.has_strays and (node := find(f"{name} {len(found)}", step)):
            found.append(line_at(node.seq, step))
        return found

    def _add_stray(self, name: str, step: Step) -> None:
        self.has_strays = True
        keys = (f"{name} {number}" for number in count())
        free = next(key for key in keys if step.history.find(key, step.seq) is None)
        step.history.add(free, Node(step.seq))
