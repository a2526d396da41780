"""What is common to harnesses whose seq is the line's number: a fold that takes line after line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, ClassVar

from msgspec import Struct, field

from pipeline import jsontext, limits
from pipeline.harnesses.base import History, LogHarness, LogLine, Segment
from pipeline.jsontext import Json
from pipeline.model.changes import About, Call, Changes, Compaction, Run
from pipeline.model.said import Said, opening
from pipeline.model.table import MessageTable

_UUID_AT_END = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\Z", re.IGNORECASE)


def uuid_ending(stem: str) -> str | None:
    match = _UUID_AT_END.search(stem)
    return match and match[0]


class Step(Struct, frozen=True, gc=False):
    """The line being folded, what can be looked up, and where changes go."""

    seq: int
    history: History
    changes: Changes

    def back_at(self, seq: int) -> "Step":
        return Step(seq, self.history, self.changes)


class NumberedFold(Struct, kw_only=True):
    """A subclass reads records; this keeps the books.

    Its fields are its whole memory, and are saved as JSON. They may grow with the context, and
    never with the log. The message rows are exact at every seq, however the lines were batched.
    """

    has_lanes: ClassVar[bool] = False

    session_id: str
    next_seq: int = 1
    about: About = field(default_factory=About)
    table: MessageTable = field(default_factory=MessageTable)
    # The context is a row of slots, each holding a message or nothing.
    slots: int = 0
    changed_at: int = 0
    run: Run | None = None
    calls: int = 0

    @property
    def run_id(self) -> str | None:
        return None if self.run is None else self.run.run_id

    @property
    def resumable_run(self) -> Run | None:
        return self.run if self.run and self.run.outcome else None

    def keys(self, record: Any) -> Iterable[str]:
        """The keys that reading this record is likely to look up."""
        return ()

    def read(self, record: Any, step: Step) -> None:
        """Take in the next record. Any of its fields may be missing, or of any type."""
        raise NotImplementedError

    def extend(self, records: Sequence[Any], history: History, changes: Changes) -> None:
        """Take the next lines. None stands for one that is blank or was refused."""
        history.expect(key for record in records if record for key in self.keys(record))
        for seq, record in enumerate(records, self.next_seq):
            if record is not None:
                self.read(record, Step(seq, history, changes))
            if self.run is not None and self.run.outcome is None:
                self._move_run(self.run, seq, changes)
        self.next_seq += len(records)
        self.table.settle(changes.rows)

    def begin_change(self, step: Step) -> None:
        """A step may go back, but not to before the last change."""
        if step.seq > self.changed_at:
            self.table.pin()
            self.changed_at = step.seq

    def put(self, slot: int, message: Json | None, step: Step, said: Sequence[Said] = ()) -> None:
        """Fill or empty a slot."""
        self.begin_change(step)
        key = self.key_to_fill(slot, message, step, said)
        self.table.put(key, message, self.changed_at, step.changes.rows, said)
        if slot >= self.slots:
            self.slots = slot + 1

    def key_to_fill(self, slot: int, message: Json | None, step: Step, said: Sequence[Said]) -> int:
        """That of the slot's row in the table."""
        return slot

    def show(self, start: int, messages: Iterable[Json | None], step: Step) -> None:
        """From this slot on, the context is these. What a slot already holds keeps its row."""
        end = start
        for end, message in enumerate(messages, start + 1):
            self.put(end - 1, message, step)
        for slot in range(end, self.slots):
            self.put(slot, None, step)
        self.slots = end

    def begin_run(self, run_id: str | None, prompt: str, at: int | None, step: Step) -> None:
        """At a prompt. The run's table follows the log until the run ends."""
        self.run = Run(run_id or f"line-{step.seq}", step.seq, at)
        self.about.opening = opening(self.about.opening, prompt)

    def end_run(self, outcome: str, at: int | None, step: Step) -> None:
        """Leave the run's table at the context as it is now. A run that goes on can end again."""
        if self.run is not None:
            self.run.outcome, self.run.ended_at = outcome, at
            self._move_run(self.run, step.seq, step.changes)

    def continue_run(self, step: Step) -> None:
        """After a reply or a result: a run that seemed to have ended takes it in."""
        if self.run is not None:
            self._move_run(self.run, step.seq, step.changes)

    def reopen_run(self) -> None:
        """At a reply that asks for more work: the run has not ended after all."""
        if self.run is not None:
            self.run.outcome = self.run.ended_at = None

    def add_call(self, call: Call, step: Step) -> None:
        call.run_id, call.model = self.run_id, call.model or self.about.model
        self.about.model, call.agent_version = call.model, self.about.agent_version
        self.calls += 1
        self.update_call(call, step)

    def update_call(self, call: Call, step: Step) -> None:
        step.changes.calls[call.seq] = call
        if self.run is not None and call.seq >= self.run.first_seq and call.input_tokens:
            self.run.reported_tokens = call.input_tokens
            step.changes.runs[self.run.first_seq] = self.run

    def add_compaction(self, compaction: Compaction, step: Step) -> None:
        compaction.run_id, compaction.agent_version = self.run_id, self.about.agent_version
        compaction.calls_before, compaction.model = self.calls, self.about.model
        self.update_compaction(compaction, step)

    def update_compaction(self, compaction: Compaction, step: Step) -> None:
        step.changes.compactions[compaction.seq] = compaction

    def _move_run(self, run: Run, seq: int, changes: Changes) -> None:
        run.seq, run.messages, run.tokens = seq, self.table.messages, self.table.tokens
        changes.runs[run.first_seq] = run


class NumberedHarness(LogHarness):
    """A record is a JSON object. Any other line keeps its number and tells nothing."""

    topic = "agent-logs"
    line_noun = "line"
    reports_tokens = True
    first_seq, numbers_lines = 1, True
    record_mark = b"{"
    # Answers come from the rows, and a file that is read again compresses to nearly nothing.
    chunk_bytes = 4 * limits.MB
    fold: ClassVar[type[NumberedFold]]

    @property
    def has_lanes(self) -> bool:
        return self.fold.has_lanes

    def start_fold(self, session_id: str, version: str | None) -> NumberedFold:
        return self.fold(session_id=session_id)

    def read_entry(self, line: bytes, number: int = 0) -> LogLine:
        return LogLine(number, None, None, self.read_record(line, number), line)

    def is_migrated(self, old: Iterator[Json], new: Iterator[Json]) -> bool:
        """Whether the second log is the first in a later format, with none of it missing."""
        return False

    def read_record(self, line: bytes, seq: int = 0) -> Any:
        value = None if line.isspace() else jsontext.parse_within_limits(line)
        return value if isinstance(value, dict) else None

    def read_segment(self, data: bytes, first_seq: int) -> Segment:
        records = list(map(self.read_record, jsontext.lines_of(data), count(first_seq)))
        return Segment(first_seq, first_seq + len(records) - 1, data, records)
