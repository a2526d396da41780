"""One session's log within a transaction: change its lines, and keep its rows in step."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from msgspec import structs

from pipeline.harnesses.base import Segment, SequencedHarness
from pipeline.harnesses.numbered import NumberedFold
from pipeline.model import ranges
from pipeline.model.changes import Changes, Run
from pipeline.processing.folds import LiveFold, load_fold, new_fold
from pipeline.processing.history import StoredHistory, harness_of
from pipeline.processing.transaction import Transaction
from pipeline.store.log import Span, StoredLog, chunks_of
from pipeline.store.sessions import DERIVATION, Session, root_of
from pipeline.store.writes import DERIVED, FIGURES

# Chunks of a few lines compress badly, so they are merged once this many have been added.
_TIDY_AFTER = 32


class OpenLog:
    def __init__(self, work: Transaction, session: Session, live: LiveFold) -> None:
        self.work, self.session, self.live = work, session, live
        self.harness = harness_of(session)
        # Whether stored lines have changed or gone. See bases.py.
        self.is_edited = False
        # What the lines in hand say of their text: see `Labels.keep`.
        self.keep: str | None = None
        self._has_unflushed = False
        self._first_run: Run | None = None
        # These will never come, so they are not waited for.
        self._forgotten_bases: set[str] = set()

    @classmethod
    def resume(
        cls, work: Transaction, session: Session, cached: LiveFold | None, trusts_snapshot: bool
    ) -> "OpenLog":
        if session.derivation == DERIVATION:
            live = cached or load_fold(work.connection, session, trusts_snapshot)
            # A replay differs from the stored rows if the session that it builds on is gone.
            if live.fold.about.awaited_id == session.awaited_id:
                return cls(work, session, live)
        log = cls(work, session, new_fold(session))
        log.derive_again()
        return log

    @property
    def stored(self) -> StoredLog:
        """With all that has been written so far."""
        self.flush()
        return StoredLog(self.work.connection, self.session.pk)

    def append(self, segment: Segment) -> None:
        """The common case: the lines are exactly the next ones, and none waits."""
        self.flush()
        self.session.note_text([(segment.first_seq, segment.last_seq)], self.keep != "figures")
        self._add_chunks(segment.first_seq, segment.data)
        self.session.next_seq = segment.last_seq + 1
        self._fold(segment)

    def add(self, lines: dict[int, bytes]) -> None:
        """Store lines at seqs that are free. `catch_up` then folds those that it can."""
        self.session.note_text(ranges.of(lines), self.keep != "figures")
        self._store(lines)

    def improve(
        self, repeats: dict[int, tuple[bytes, bytes, bytes]], news: dict[int, bytes]
    ) -> None:
        """A repeat is a stored line, its copy, and the two merged. `news` replace theirs whole.

        A copy adds its masks, unless it has no text at all: only `prune` takes text away. It
        gives text to a line that came without any, if that was asked for.
        """
        if self.keep == "transcripts":
            textless = self.session.textless_ranges
            news = news | {seq: x[1] for seq, x in repeats.items() if ranges.has(textless, seq)}
        self.session.note_text(ranges.of(news), self.keep != "figures")
        masked = {seq: both for seq, (old, _, both) in repeats.items() if both != old}
        if better := news if self.keep == "figures" else masked | news:
            self.replace(better)

    def _store(self, lines: dict[int, bytes]) -> None:
        added = ranges.of(lines)
        for first, last in added:
            self._add_chunks(first, b"".join([lines[seq] for seq in range(first, last + 1)]))
        self.session.hold(self.session.held_ranges + added)

    def remove(self, seqs: Collection[int]) -> None:
        """The caller must derive again if any of them had been folded."""
        for span in self.stored.spans_holding(seqs):
            self._repack([span], without=seqs)
        self.is_edited = True
        self._recount()

    def replace(self, lines: dict[int, bytes]) -> None:
        """Put other lines at seqs that are taken, and derive again if any had been folded."""
        was_folded = min(lines) < self.live.fold.next_seq
        self.remove(lines)
        self._store(lines)
        if was_folded:
            self.derive_again()

    def rewrite(self, change: Callable[[bytes], bytes], first: int, end: int) -> None:
        """Change the lines from one seq up to another, a chunk at a time. Derive again after it."""
        for span in self.stored.spans(first, end - 1):
            ((start, lines),) = self.stored.read([span])
            head, tail = max(first - start, 0), end - start
            data = b"".join([*lines[:head], change(b"".join(lines[head:tail])), *lines[tail:]])
            self.work.writes.delete_chunks(self.session, [span])
            self._add_chunks(start, data, is_final=True)
        self.is_edited = True

    def cut(self, first: int) -> None:
        """Remove every line from this one on. The caller must derive again."""
        self.work.writes.delete_chunks(
            self.session, [span for span in self.stored.spans(first) if span.first_seq >= first]
        )
        self._has_unflushed = self.is_edited = True
        for span in self.stored.spans(first):
            self._repack([span], without=range(first, span.last_seq + 1))
        self._recount()

    def catch_up(self) -> None:
        """Fold the stored log, writing as it goes so that memory stays bounded."""
        self.flush()
        history = StoredHistory(self.work.connection, self.session)
        for segment in history.segments(self.live.fold.next_seq, self.session.next_seq - 1):
            self._fold(segment)
            self.flush()

    def derive_again(self) -> None:
        work, session = self.work, self.session
        work.expect_deletions(session)
        # The figures of lines that the first release pruned stand until those lines come again.
        has_old_figures = session.next_seq < (session.pruned_to or 0)
        work.writes.empty(session, set(DERIVED) - set(FIGURES) if has_old_figures else DERIVED)
        fresh = structs.replace(new_fold(session), unsettled=self.live.unsettled)
        self._has_unflushed, self.live, session.derivation = True, fresh, DERIVATION
        session.lacks_some_text = session.textless is not None
        self.catch_up()
        if isinstance(self.harness, SequencedHarness):
            self._count_all_waiting()

    def count_waiting(self, records: Iterable[Any]) -> None:
        """A compaction behind a gap counts at once, if its line alone tells of it."""
        assert isinstance(self.harness, SequencedHarness)
        found = self.harness.compactions(records, self.session.id)
        self._write(Changes(compactions={c.seq: c for c in found if c.seq > self.session.next_seq}))

    def describe(self) -> None:
        """Bring the session's own row up to date."""
        session, about = self.session, self.live.fold.about
        session.title = about.own_title or about.opening
        if about.awaited_id in self._forgotten_bases:
            about.awaited_id = None
        session.base_id, session.awaited_id = about.base_id, about.awaited_id
        session.model = about.model or session.stated_model
        session.place_in(about.project)
        if not session.is_split:
            session.parent_id = about.parent_id or session.parent_id
        session.is_subagent |= about.is_subagent
        session.agent_version = about.agent_version or session.kiso_version
        if not isinstance(self.harness, SequencedHarness):
            session.first_at, session.last_at = about.first_at, about.last_at
        session.root = session.root or root_of(session, self._first_run)

    def close(self) -> None:
        session = self.session
        self.describe()
        if snapshot := self.live.snapshot_if_due():
            self.work.writes.put_snapshot(session, snapshot)
        if session.small_chunks >= _TIDY_AFTER:
            for spans in self.stored.scraps():
                self._repack(spans)
            session.small_chunks = 0

    def _count_all_waiting(self) -> None:
        session, history = self.session, StoredHistory(self.work.connection, self.session)
        waiting = history.segments(session.next_seq, session.last_seq)
        self.count_waiting(record for segment in waiting for record in segment.records)
        if session.events:
            first = next(first for first, last in session.held_ranges if first <= last)
            session.first_at = next(history.segments(first, first)).first_at
            session.last_at = next(history.segments(session.last_seq, session.last_seq)).last_at

    def _fold(self, segment: Segment) -> None:
        history = StoredHistory(self.work.connection, self.session, segment, self._lock_other)
        fold, changes = self.live.fold, Changes()
        ended = (
            fold.run if isinstance(fold, NumberedFold) and fold.run and fold.run.outcome else None
        )
        fold.extend(segment.records, history, changes)
        if ended is not None:
            self.work.ended_before.setdefault(
                (self.session.pk, ended.run_id), (self.session, ended)
            )
        self.live.bytes_since_snapshot += len(segment.data)
        self.work.writes.add_nodes(self.session, history.added_nodes)
        self._write(changes, is_first=segment.first_seq == self.session.first_seq)

    def _lock_other(self, session_id: str) -> Session:
        """Locked even if absent, so that a worker which is storing it sees that we wait for it."""
        self.live.needs_snapshot = True
        self.work.writes.flush()
        other = self.work.lock_one(self.session.harness, session_id)
        self.session.lacks_some_text |= other.lacks_some_text or other.retention != "kept"
        if other.retention == "forgotten":
            self._forgotten_bases.add(other.id)
        return other

    def _write(self, changes: Changes, is_first: bool = False) -> None:
        self.work.writes.apply(self.session, changes)
        self._first_run = self._first_run or next(iter(changes.runs.values()), None)
        self.work.index.note(self.session, changes)
        self.work.costs.note(self.session, changes, is_first)
        self._has_unflushed = True
        if changes.compactions or any(run.outcome is not None for run in changes.runs.values()):
            self.work.announced.add(self.session.pk)

    def _add_chunks(self, first_seq: int, data: bytes, is_final: bool = False) -> None:
        chunks = list(chunks_of(self.harness, first_seq, data, is_final))
        self.session.small_chunks += sum(chunk.is_small for chunk in chunks)
        self.work.writes.add_chunks(self.session, chunks)
        self._has_unflushed = True

    def _repack(self, spans: list[Span], without: Collection[int] = ()) -> None:
        stored = StoredLog(self.work.connection, self.session.pk).read(spans)
        kept = {seq: line for part in stored for seq, line in part.numbered() if seq not in without}
        self.work.writes.delete_chunks(self.session, spans)
        self._has_unflushed = True
        for first, last in ranges.of(kept):
            self._add_chunks(first, b"".join([kept[seq] for seq in range(first, last + 1)]))

    def _recount(self) -> None:
        self.session.hold((span.first_seq, span.last_seq) for span in self.stored.spans())

    def flush(self) -> None:
        """Only for its own rows, so that sessions that just append share one flush."""
        if self._has_unflushed:
            self.work.writes.flush()
            self._has_unflushed = False
