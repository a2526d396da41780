"""Fold a session's records, in seq order, into its runs, calls, compactions and message rows.

Most events extend the walk. Those that speak of earlier events re-render a slot or, for a
summary or a void, walk part of the log again. Text is dropped once its row is handed over, so the
state stays small however large the context is.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import Protocol, get_args

from msgspec import Struct, field

from pipeline import limits
from pipeline.harnesses.base import History, Node
from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.context import InputSlot, ResultSlot, Slot
from pipeline.harnesses.kiso.records import Record, events_in
from pipeline.harnesses.kiso.rules import SUMMARY_FRAMING, Facts, Rules
from pipeline.harnesses.kiso.walk import Walk
from pipeline.jsontext import Json, digest_of, fingerprint, storable
from pipeline.model import fields
from pipeline.model.changes import About, Call, Changes, Compaction, Run
from pipeline.model.messages import text_of
from pipeline.model.said import Said, opening
from pipeline.model.table import MessageTable, RowChanges, ToolCall


class ReadEvents(Protocol):
    def __call__(self, first: int, last: int, may_join: bool = False) -> Iterable[ev.AnyEvent]:
        """The session's events from one seq to another, both included."""


class Projection(Struct):
    walk: Walk
    table: MessageTable = field(default_factory=MessageTable)
    # The events that count even when a summary covers them.
    exempt: list[ev.ContextBootstrap | ev.Summarized | ev.UserInputReplaced] = []
    # By key, the rows whose slot may be gone, each with the call that it answers.
    doubtful: dict[int, ToolCall | None] = {}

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
        table, tail = self.table, self.walk.draft.tail()
        for slot in self.walk.context.take_changed() + tail:
            call = self._call_of(slot)
            if self.doubtful.pop(slot.key, call) != call:
                table.remove(slot.key, seq, changes)
            if slot.content is None:
                self._recall(slot, read)
            message = slot.render(self.walk.facts)
            table.put(slot.key, message, seq, changes, _said_in(slot, message))
            slot.content = None
            if row := changes.added_open.get(slot.key):
                row.call = call
        for key in self.doubtful:
            table.remove(key, seq, changes)
        self.doubtful.clear()
        self._doubt(tail)

    def _call_of(self, slot: Slot) -> ToolCall | None:
        return self.walk.call_of(slot) if isinstance(slot, ResultSlot) else None

    def _doubt(self, slots: list[Slot]) -> None:
        for slot in slots:
            self.doubtful.setdefault(slot.key, self._call_of(slot))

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
                if event.replaces > event.seq:
                    self.exempt.append(event)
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
            self._doubt(self.walk.context.slots[checkpoint.slots :])
            self.walk.rewind(checkpoint)
            self._walk(read(checkpoint.seq + 1, void.seq))

    def _refold(self, last_seq: int, read: ReadEvents) -> None:
        """Start a new walk just past what the summaries cover."""
        facts = self.walk.facts
        self._doubt(self.walk.context.slots)
        covered_to, self.walk = facts.covered_to, Walk.start(facts)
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


def _said_in(slot: Slot, message: Json | None) -> list[Said]:
    if not (isinstance(slot, InputSlot) and message and message.get("source", "user") == "user"):
        return []
    text = text_of(message["content"])
    return [] if text.startswith(SUMMARY_FRAMING) else [Said(slot.seq, "prompt", text)]


_STATES_A_FACT = frozenset(
    {
        ev.ToolCallEnd,
        ev.UserInputReplaced,
        ev.ContextBootstrap,
        ev.Summarized,
        ev.ModelOutputAbandoned,
    }
)


def run_id_of(record: Record, session_id: str) -> str:
    return session_id if record.run_id is None else storable(record.run_id)


def compaction_of(record: Record, session_id: str) -> Compaction:
    """What the record alone tells."""
    run_id, seq, kind = run_id_of(record, session_id), record.event.seq, ev.type_name(record.event)
    return Compaction.logged(
        seq,
        is_estimated=True,
        kind=kind,
        run_id=run_id,
        at=record.at,
        fingerprint=fingerprint([run_id, seq, record.at, kind]),
    )


def exempt_key(number: int) -> str:
    """Each is noted as a node, so that a projection need not read all that is covered."""
    return f"exempt {number}"


def _exempt_node(event: ev.AnyEvent) -> Node:
    """A summary links to the last seq that it covers."""
    if isinstance(event, ev.Summarized):
        return Node(event.seq, max(ev.NO_SEQ, min(event.covers_to_seq, limits.SEQ)))
    return Node(event.seq)


def events_of(history: History) -> ReadEvents:
    def read(first: int, last: int, may_join: bool = False) -> Iterator[ev.AnyEvent]:
        for segment in history.segments(first, last):
            yield from events_in(segment, first, last, may_join)

    return read


class Fold(Struct):
    """A run's table stands at its last terminal or, while it has none, at its last record."""

    session_id: str
    projection: Projection
    next_seq: int = 0
    about: About = field(default_factory=About)
    runs: dict[str, Run] = {}
    run_id: str | None = None
    calls: int = 0
    # The last that the model call in progress has logged.
    usage: ev.Usage | None = None

    @classmethod
    def start(cls, session_id: str, rules: Rules) -> "Fold":
        return cls(session_id, Projection(Walk.start(Facts(rules))))

    @property
    def resumable_run(self) -> None:
        """An ended run never goes on."""

    def extend(self, records: Sequence[Record], history: History, changes: Changes) -> None:
        """Take the next records, which have no gap and whose deltas may be joined.

        The rows end up exact at the last of them.
        """
        apply, read = self.projection.apply, events_of(history)
        known = len(self.projection.exempt)
        for _, same in groupby(records, attrgetter("run_id")):
            of_run = list(same)
            run = self._enter_run(of_run[0], read, changes)
            for record in of_run:
                if type(record.event) in _MILESTONES:
                    self._milestone(record, run, read, changes)
                else:
                    apply(record.event, read)
            self.next_seq = of_run[-1].event.seq + 1
        self._move_unfinished_run(read, changes)
        self.projection.sync(self.next_seq - 1, read, changes.rows)
        self.projection.table.settle(changes.rows)
        for number, event in enumerate(self.projection.exempt[known:], known):
            history.add(exempt_key(number), _exempt_node(event))

    def _enter_run(self, record: Record, read: ReadEvents, changes: Changes) -> Run:
        run_id = run_id_of(record, self.session_id)
        if run_id != self.run_id and self._move_unfinished_run(read, changes):
            self.projection.table.pin()
        self.run_id = run_id
        return self.runs.setdefault(run_id, Run(run_id, self.next_seq, record.at))

    def _move_unfinished_run(self, read: ReadEvents, changes: Changes) -> bool:
        run = None if self.run_id is None else self.runs[self.run_id]
        if run is None or run.outcome is not None:
            return False
        self._move_run(run, self.next_seq - 1, read, changes)
        return True

    def _move_run(self, run: Run, seq: int, read: ReadEvents, changes: Changes) -> None:
        self.projection.sync(seq, read, changes.rows)
        table = self.projection.table
        run.seq, run.messages, run.tokens = seq, len(table.rows), table.tokens
        changes.runs[run.first_seq] = run

    def _milestone(self, record: Record, run: Run, read: ReadEvents, changes: Changes) -> None:
        event = record.event
        if isinstance(event, ev.Compaction):
            self._compact(record, read, changes)
            return
        self.projection.apply(event, read)
        match event:
            case ev.Stop():
                self.projection.sync(event.seq, read, changes.rows)
                self._end_call(record, run, changes)
            case ev.Usage():
                self.usage = event
                self.about.model = fields.text(event.served_model) or self.about.model
            case ev.Terminal():
                run.outcome, run.ended_at = storable(event.outcome.kind), record.at
                self._move_run(run, event.seq, read, changes)
                self.projection.table.pin()
                self.usage = None
            case ev.UserInput():
                if event.source in (None, "user"):
                    self.about.opening = opening(self.about.opening, text_of(event.content))

    def _compact(self, record: Record, read: ReadEvents, changes: Changes) -> None:
        compaction = compaction_of(record, self.session_id)
        compaction.tokens_before = self._pin(compaction.seq - 1, read, changes)
        self.projection.apply(record.event, read)
        compaction.tokens_after = self._pin(compaction.seq, read, changes)
        compaction.calls_before, compaction.model = self.calls, self.about.model
        changes.compactions[compaction.seq] = compaction

    def _end_call(self, stop: Record, run: Run, changes: Changes) -> None:
        seq, usage, self.usage = stop.event.seq, self.usage or ev.Usage(), None
        call = changes.calls[seq] = Call(
            seq=seq,
            reply_seq=seq,
            run_id=run.run_id,
            at=stop.at,
            model=self.about.model,
            estimated_tokens=self.projection.table.tokens,
            input_tokens=fields.counter(usage.input_tokens),
            output_tokens=fields.counter(usage.output_tokens),
            cache_read_tokens=fields.counter(usage.cache_read),
            cache_write_tokens=fields.counter(usage.cache_write),
            fingerprint=digest_of(run.run_id, seq, stop.ts),
        )
        self.calls += 1
        if call.input_tokens:
            run.reported_tokens = call.input_tokens
            changes.runs[run.first_seq] = run

    def _pin(self, seq: int, read: ReadEvents, changes: Changes) -> int:
        self.projection.sync(seq, read, changes.rows)
        self.projection.table.pin()
        return self.projection.table.tokens


_MILESTONES = frozenset({ev.UserInput, ev.Stop, ev.Usage, ev.Terminal, *get_args(ev.Compaction)})
