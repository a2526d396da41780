"""One session's log within a transaction: change its lines, and keep its rows in step.

A log may take its first messages from another, its base. They are in its rows and not in its lines,
so whatever changes the base must derive it again. If the base is forgotten it keeps them, until its
own lines change.
"""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from msgspec import structs

from pipeline import limits
from pipeline.harnesses.base import Segment
from pipeline.ingest import search
from pipeline.ingest.folds import LiveFold, StoredHistory, harness_of, load_fold, new_fold
from pipeline.ingest.masking import Masks
from pipeline.ingest.transaction import Transaction
from pipeline.jsontext import lines_of
from pipeline.model import ranges
from pipeline.model.changes import Changes, Run
from pipeline.model.masks import is_hashed_folder, merged
from pipeline.model.paths import repository_at
from pipeline.store import sessions
from pipeline.store.database import Connection
from pipeline.store.log import Extent, StoredLog, chunks_of
from pipeline.store.sessions import DERIVATION, Session, root_of, unmarked
from pipeline.store.writes import DERIVED, FIGURES

# Chunks of a few lines compress badly, so they are merged once this many have been added.
_TIDY_AFTER = 32


class OpenLog:
    def __init__(self, work: Transaction, session: Session, live: LiveFold | None = None) -> None:
        work.revise(session)
        self.work, self.session, self.live = work, session, live or new_fold(session)
        self.harness = harness_of(session)
        # Whether stored lines have changed or gone, and whether the rows have yet to follow.
        self.is_edited, self._is_stale = False, live is None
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
            if live.fold.about.awaited_id == (session.awaited_id and unmarked(session.awaited_id)):
                return cls(work, session, live)
        log = cls(work, session)
        log.derive_again()
        return log

    @property
    def stored(self) -> StoredLog:
        """With all that has been written so far."""
        self.flush()
        return StoredLog(self.work.connection, self.session.pk)

    def append(self, segment: Segment) -> None:
        """The common case: the lines are exactly the next ones, and none waits."""
        self.session.note_text([(segment.first_seq, segment.last_seq)], self.keep != "figures")
        if not self.session.events:
            self.session.first_at = segment.first_at
        self.session.next_seq, self.session.last_at = segment.last_seq + 1, segment.last_at
        self._fold(segment)
        # After the fold's flush, so that sessions that only append share one.
        self._add_chunks(segment.first_seq, segment.last_seq, segment.data)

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
        self._replace(news if self.keep == "figures" else masked | news)

    def add_masks(self, copies: dict[int, bytes]) -> None:
        stored = dict(self.stored.lines_at(copies))
        both = {seq: merged(line, copies[seq]) for seq, line in stored.items()}
        self._replace({seq: line for seq, line in both.items() if line and line != stored[seq]})

    def mask(self, masks: Masks, first: int = 0, last: int = limits.SEQ) -> None:
        """Look at stored lines afresh, together with their neighbours."""
        changed: dict[int, bytes] = {}
        carried, next_seq = b"", 0
        for part in self.stored.lines(first, last):
            data = (carried if part.first_seq == next_seq else b"") + b"".join(part.lines)
            next_seq, now = part.first_seq + len(part.lines), masks.of_lines(self.harness, data)
            if now != data:
                pairs = list(zip(lines_of(data), lines_of(now), strict=True))
                numbered = enumerate(pairs, next_seq - len(pairs))
                changed |= {seq: new for seq, (old, new) in numbered if new != old}
            carried = data[self.harness.unsettled_from(data) :]
        self.add_masks(changed)

    def _store(self, lines: dict[int, bytes]) -> None:
        added = ranges.of(lines)
        for first, last in added:
            self._add_chunks(first, last, b"".join([lines[seq] for seq in range(first, last + 1)]))
        self.session.hold(self.session.held_ranges + added)

    def remove(self, seqs: Collection[int]) -> None:
        for span in self.stored.spans_holding(seqs):
            self._repack([span], without=seqs)
        self._note_edit()

    def _replace(self, lines: dict[int, bytes]) -> None:
        if lines:
            is_stale = self._is_stale or min(lines) < self.live.fold.next_seq
            self.remove(lines)
            self._store(lines)
            self._is_stale = is_stale
            self.catch_up()

    def rewrite(self, change: Callable[[bytes], bytes], first: int, end: int) -> None:
        """Change the lines from one seq up to another, a chunk at a time."""
        for span in self.stored.spans(first, end - 1):
            ((start, lines),) = self.stored.read([span])
            head, tail = max(first - start, 0), end - start
            data = b"".join([*lines[:head], change(b"".join(lines[head:tail])), *lines[tail:]])
            self.work.writes.delete_chunks(self.session, [span])
            self._add_chunks(start, span.last_seq, data, is_final=True)
        self.is_edited = self._is_stale = True

    def cut(self, first: int) -> None:
        """Remove every line from this one on."""
        self.work.writes.delete_chunks(
            self.session, [span for span in self.stored.spans(first) if span.first_seq >= first]
        )
        self._has_unflushed = True
        for span in self.stored.spans(first):
            self._repack([span], without=range(first, span.last_seq + 1))
        self._note_edit()

    def catch_up(self) -> None:
        """After a change to the lines. It writes as it goes, so that memory stays bounded."""
        if self._is_stale:
            self.derive_again()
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
        self._is_stale, session.lacks_some_text = False, session.textless is not None
        self.catch_up()
        if not self.harness.numbers_lines:
            self._count_all_waiting()

    def count_waiting(self, records: Iterable[Any]) -> None:
        """A compaction behind a gap counts at once, if its line alone tells of it."""
        found = self.harness.compactions(records, self.session.id)
        if waiting := {each.seq: each for each in found if each.seq > self.session.next_seq}:
            self._write(Changes(compactions=waiting), self.session.next_seq)

    def describe(self) -> None:
        """Bring the session's own row up to date."""
        session, about = self.session, self.live.fold.about
        session.title = about.own_title or about.opening
        if about.awaited_id in self._forgotten_bases:
            about.awaited_id = None
        session.base_id = self.work.own_id(session, about.base_id, session.base_id)
        session.awaited_id = self.work.own_id(session, about.awaited_id, session.awaited_id)
        session.model = about.model or session.stated_model
        session.place_in(about.project)
        is_hashed = is_hashed_folder(about.remote or "")
        session.note_checkout(
            about.remote if is_hashed else repository_at(about.remote), about.branch
        )
        self.work.set_parent(session, about.parent_id)
        session.is_subagent |= about.is_subagent
        session.copied_from = about.copied_from
        session.agent_version = about.agent_version or session.stated_version
        if self.harness.numbers_lines:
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
        # The fold and the parts look up what earlier lines have left.
        self.flush()
        history = StoredHistory(
            self.work.connection, self.session, segment, self._lock_other, self.live.recent
        )
        fold, changes = self.live.fold, Changes()
        ended = fold.resumable_run
        fold.extend(segment.records, history, changes)
        if ended is not None:
            self.work.ended_before.setdefault(
                (self.session.pk, ended.run_id), (self.session, ended)
            )
        self.live.bytes_since_snapshot += len(segment.data)
        self.live.remember(segment)
        self.work.writes.add_nodes(self.session, history.added_nodes)
        self._write(changes, segment.first_seq)

    def _lock_other(self, session_id: str) -> Session:
        """Locked even if absent, so that a worker which is storing it sees that we wait for it."""
        self.live.needs_snapshot = True
        self.work.writes.flush()
        other = self.work.lock_own(self.session.harness, session_id, self.session.owner)
        self.session.lacks_some_text |= other.lacks_some_text or other.retention != "kept"
        if other.retention == "forgotten":
            self._forgotten_bases.add(session_id)
        return other

    def _write(self, changes: Changes, first_seq: int) -> None:
        """Gather the rows that the lines from this seq on have changed, and those derived."""
        work, session = self.work, self.session
        work.writes.apply(session, changes)
        work.writes.add_words(session, search.entries_of(changes.rows))
        work.costs.note(session, changes, first_seq)
        if self.live.calls_matter(changes):
            work.costs.note_calls(session, changes.calls)
        self._first_run = self._first_run or next(iter(changes.runs.values()), None)
        self._has_unflushed = True
        if changes.compactions or any(run.outcome is not None for run in changes.runs.values()):
            self.work.announced.add(self.session.pk)

    def _add_chunks(self, first: int, last: int, data: bytes, is_final: bool = False) -> None:
        chunks = list(chunks_of(self.harness, first, last, data, is_final))
        self.session.small_chunks += sum(chunk.is_small for chunk in chunks)
        self.work.writes.add_chunks(self.session, chunks)
        self._has_unflushed = True

    def _repack(self, spans: list[Extent], without: Collection[int] = ()) -> None:
        stored = StoredLog(self.work.connection, self.session.pk).read(spans)
        kept = {seq: line for part in stored for seq, line in part.numbered() if seq not in without}
        self.work.writes.delete_chunks(self.session, spans)
        self._has_unflushed = True
        for first, last in ranges.of(kept):
            self._add_chunks(first, last, b"".join([kept[seq] for seq in range(first, last + 1)]))

    def _note_edit(self) -> None:
        self.is_edited = self._is_stale = True
        self.session.hold((span.first_seq, span.last_seq) for span in self.stored.spans())

    def flush(self) -> None:
        """Only for its own rows, so that sessions that just append share one flush."""
        if self._has_unflushed:
            self.work.writes.flush()
            self._has_unflushed = False


def dependants(
    connection: Connection, harness: str, ids: Collection[str], unsaved: Collection[Session] = ()
) -> list[Session]:
    """Those that build on these sessions, however distantly."""
    found: dict[str, Session] = {}
    while ids:
        candidates = *sessions.building_on(connection, harness, ids), *unsaved
        nearest = {s.id: s for s in candidates if s.base_id in ids and s.id not in found}
        found |= nearest
        ids = nearest.keys()
    return list(found.values())


def lock_kept(work: Transaction, harness: str, chosen: Iterable[Session]) -> list[Session]:
    locked = work.lock(harness, {session.id for session in chosen})
    return [session for session in locked if session.retention != "forgotten"]


def derive_all_again(work: Transaction, harness: str, chosen: Iterable[Session]) -> None:
    """For a transaction that has no log open."""
    for session in lock_kept(work, harness, chosen):
        log = OpenLog(work, session)
        log.derive_again()
        log.close()


def with_bases(connection: Connection, session: Session) -> list[Session]:
    """It comes last, after all that it builds on."""
    chain = {session.id: session}
    while session.base_id is not None and session.base_id not in chain:
        base = sessions.get(connection, session.harness, session.base_id)
        if base is None or base.retention == "forgotten":
            break
        session = chain[base.id] = base
    return list(reversed(chain.values()))
