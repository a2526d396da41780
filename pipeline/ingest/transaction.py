"""What one transaction changes, and the order in which it is written."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct, field
from msgspec.structs import replace

from pipeline import times
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.ledger import Ledger
from pipeline.model.changes import Run
from pipeline.model.masks import is_hashed_folder
from pipeline.store import erasing, outbox, sessions, summaries
from pipeline.store.database import Connection, Store
from pipeline.store.dead_letters import DeadLetter
from pipeline.store.filters import WHOSE
from pipeline.store.sessions import Session
from pipeline.store.writes import Writes


class Report(Struct):
    """What some batches held, whether or not the store had seen it before."""

    # By harness.
    lines: Counter[str] = field(default_factory=Counter)
    # Lines of sessions that were pruned or forgotten.
    ignored: int = 0
    letters: list[DeadLetter] = []
    # What a person should hear of, though nothing is wrong.
    remarks: list[str] = []

    def add(self, other: "Report") -> None:
        self.lines += other.lines
        self.ignored += other.ignored
        self.letters += other.letters
        self.remarks += other.remarks


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.writes = Writes(connection)
        self.costs = Ledger(connection, self.writes)
        self.report = Report()
        # Sessions with a compaction or an ended run to publish.
        self.announced: set[int] = set()
        # Runs that had ended, and may have gone on since.
        self.ended_before: dict[tuple[int, str], tuple[Session, Run]] = {}
        # Its owner may have edited a secret out.
        self.has_replaced_text = False
        self.after_commit: list[Callable[[], None]] = []
        # By harness and id.
        self.locked: dict[tuple[str, str], Session] = {}
        self._revised: set[int] = set()
        self._as_locked: dict[int, Session] = {}
        self._claimed: dict[int, str | None] = {}
        self._published_before: dict[int, tuple[Session, set[outbox.Identity]]] = {}

    def lock(self, harness: str, ids: Collection[str], *, create: bool = True) -> list[Session]:
        """Lock sessions for change. The caller revises each that it changes."""
        wanted = [each for each in ids if (harness, each) not in self.locked]
        for session in sessions.lock(self.connection, harness, wanted, create=create):
            self.locked[harness, session.id] = session
            self._as_locked[session.pk] = replace(session)
        return [self.locked[key] for each in sorted(ids) if (key := (harness, each)) in self.locked]

    def lock_one(self, harness: str, session_id: str) -> Session:
        return self.lock(harness, [session_id])[0]

    def lock_own(self, harness: str, session_id: str, owner: str | None) -> Session:
        """What this person's logs mean by the id, which is never another person's session."""
        session = self.lock_one(harness, session_id)
        while not session.answers_to(owner) or self._claimed.get(session.pk, owner) != owner:
            other, session = session, self.lock_one(harness, sessions.marked(session.id, owner))
            if session.is_unclaimed and other.owner is None:
                # As when a host begins to ship with a token: its text must still be left out.
                session.is_figures_only = other.keeps_only_figures
        return session

    def claim(self, harness: str, session_id: str, person: str | None) -> Session:
        """The session that this person's lines go to. A new one becomes theirs."""
        session = self.lock_own(harness, session_id, owner := sessions.owner_of(person))
        if session.is_unclaimed:
            session.owner, session.person = self._claimed.setdefault(session.pk, owner), person
        return session

    def own_id(self, session: Session, named: str | None, known: str | None) -> str | None:
        """The stored id of a session that this one's log names. `known` is the last answer."""
        if named is None:
            return None
        if known and sessions.unmarked(known) == named:
            if (session.harness, known) not in self.locked:
                return known
            named = known
        return self.id_for(session.harness, named, session.owner)

    def id_for(self, harness: str, session_id: str, owner: str | None) -> str:
        """That which `lock_own` would give, with nothing locked."""
        while found := (
            self.locked.get((harness, session_id))
            or sessions.get(self.connection, harness, session_id)
        ):
            if found.answers_to(owner):
                break
            session_id = sessions.marked(session_id, owner)
        return session_id

    def set_parent(self, session: Session, named: str | None) -> None:
        if not session.is_split:
            session.parent_id = self.own_id(session, named, session.parent_id) or session.parent_id

    def revise(self, session: Session) -> None:
        """Once a transaction, so that all the rows that it writes have the same version."""
        if session.pk not in self._revised:
            self._revised.add(session.pk)
            # Following the clock keeps versions rising when a store is replaced or restored.
            session.revision = max(session.revision + 1, times.now())

    def touch(self, session: Session, batches: Sequence[LineBatch]) -> None:
        """Note that input has come. The latest of each label holds."""
        self.revise(session)
        session.heard_at = times.now()
        for batch in batches:
            session.host = batch.labels.host or session.host
            session.team = batch.labels.team or session.team
            if batch.session_id in (session.id, session.logged_id):
                session.place_in(batch.labels.project)
                # The log's own word outranks its folder's, which may have changed since.
                if session.repository is None or (
                    is_hashed_folder(session.repository) and not session.is_figures_only
                ):
                    session.note_checkout(batch.labels.repository)
                self.set_parent(session, batch.labels.parent)

    def note_rewrite(self, session: Session, how: str) -> None:
        remark = f"the log of {session.id} {how}, and replaces the stored one"
        self.has_replaced_text = True
        self.report.remarks += [remark] * (remark not in self.report.remarks)

    def expect_deletions(self, session: Session) -> None:
        """Call before deleting runs or compactions, so that the topics hear which are gone."""
        if session.pk not in self._published_before:
            self._published_before[session.pk] = session, outbox.published(self.connection, session)

    def finish(self) -> None:
        locked = self.locked.values()
        changed = [(self._as_locked[each.pk], each) for each in locked if not _is_empty(each)]
        self.writes.finish(changed, list(filter(_is_empty, locked)))
        for before, session in changed:
            if session.stated_model != before.stated_model:
                self.costs.note_attempts(session)
        self.announced |= (costed := self.costs.finish())
        self._summarise(costed)
        relabelled = [now for old, now in changed if _labels(old) != _labels(now)]
        has_news = self.announced or self.ended_before or self._published_before or relabelled
        if has_news and outbox.is_in_use(self.connection):
            self._fill_outbox(relabelled)

    def _summarise(self, costed: set[int]) -> None:
        locked, attempts = self.locked.values(), self.writes.changed_attempts
        summaries.mark_latest(self.connection, costed, attempts)
        noted = [s for s in locked if s.is_partial or self._as_locked[s.pk].is_partial]
        summaries.note_coverage(self.connection, noted)
        summaries.update(self.connection, locked, attempts, self.costs.changed_calls)

    def _fill_outbox(self, relabelled: list[Session]) -> None:
        for session in relabelled:
            if outbox.relabel(self.connection, session):
                self.announced.add(session.pk)
        outbox.announce(self.connection, self.announced)
        for session, run in self.ended_before.values():
            if run.outcome is None and session.pk not in self._published_before:
                outbox.withdraw(self.connection, session, [outbox.run_identity(run.run_id)])
        for session, before in self._published_before.values():
            gone = before - outbox.published(self.connection, session)
            outbox.withdraw(self.connection, session, gone)


def _labels(session: Session) -> tuple[str | None, ...]:
    """What each of its published compactions says of it."""
    names = "host", "model", "project", "agent_version", *WHOSE
    return tuple(getattr(session, name) for name in names)


def _is_empty(session: Session) -> bool:
    """Its every line was refused, or it was only looked for, so it is no session yet."""
    return session.traits.has_transcript and session.retention == "kept" and not session.events


@contextmanager
def transaction(store: Store) -> Iterator[Transaction]:
    with store.write() as connection:
        work = Transaction(connection)
        yield work
        work.finish()
    if work.has_replaced_text:
        erasing.empty_journal(store)
    for action in work.after_commit:
        action()
