"""Fold a session's records, in seq order, into its runs, compactions and message rows."""

from itertools import groupby
from operator import attrgetter

from msgspec import Struct, field

from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.facts import Facts
from pipeline.harnesses.kiso.incremental import Projection, ReadEvents
from pipeline.harnesses.kiso.records import Record
from pipeline.harnesses.kiso.rules import Rules
from pipeline.harnesses.kiso.walk import Walk
from pipeline.jsontext import storable
from pipeline.model.table import RowChanges


class Run(Struct, array_like=True, gc=False):
    """A run's table stands at `seq`: its last terminal or, while it has none, its last record."""

    run_id: str
    first_seq: int
    started_at: int | None
    seq: int = 0
    ended_at: int | None = None
    outcome: str | None = None
    messages: int = 0
    tokens: int = 0


class Compaction(Struct, gc=False):
    """Behind a gap only the record is known."""

    record: Record
    tokens_before: int | None = None
    tokens_after: int | None = None
    calls_before: int | None = None
    model: str | None = None


class ModelCall(Struct, gc=False):
    seq: int
    run_id: str
    at: int | None
    tokens: int


class Changes(Struct):
    rows: RowChanges = field(default_factory=RowChanges)
    runs: dict[str, Run] = {}
    compactions: list[Compaction] = []
    calls: list[ModelCall] = []


def run_id_of(record: Record, session_id: str) -> str:
    return session_id if record.run_id is None else storable(record.run_id)


class Fold(Struct):
    session_id: str
    projection: Projection
    next_seq: int = 0
    runs: dict[str, Run] = {}
    run_id: str | None = None
    calls: int = 0
    model: str | None = None

    @classmethod
    def start(cls, session_id: str, rules: Rules) -> "Fold":
        return cls(session_id, Projection(Walk.start(Facts(rules))))

    def extend(self, records: list[Record], read: ReadEvents, changes: Changes) -> None:
        """Take the next records, which have no gap and whose deltas may be joined.

        The rows end up exact at the last of them.
        """
        apply = self.projection.apply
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
        changes.runs[run.run_id] = run

    def _milestone(self, record: Record, run: Run, read: ReadEvents, changes: Changes) -> None:
        event, projection = record.event, self.projection
        if isinstance(event, ev.Compaction):
            before = self._pin(event.seq - 1, read, changes)
            projection.apply(event, read)
            after = self._pin(event.seq, read, changes)
            changes.compactions.append(Compaction(record, before, after, self.calls, self.model))
            return
        projection.apply(event, read)
        match event:
            case ev.Stop():
                projection.sync(event.seq, read, changes.rows)
                self.calls += 1
                tokens = projection.table.tokens
                changes.calls.append(ModelCall(event.seq, run.run_id, record.at, tokens))
            case ev.Usage() if event.served_model:
                self.model = storable(event.served_model)
            case ev.Terminal():
                run.outcome, run.ended_at = storable(event.outcome.kind), record.at
                self._move_run(run, event.seq, read, changes)
                projection.table.pin()

    def _pin(self, seq: int, read: ReadEvents, changes: Changes) -> int:
        self.projection.sync(seq, read, changes.rows)
        self.projection.table.pin()
        return self.projection.table.tokens


_MILESTONES = frozenset(
    {ev.Stop, ev.Usage, ev.Terminal, ev.Summarized, ev.Microcompacted, ev.Compacted}
)
