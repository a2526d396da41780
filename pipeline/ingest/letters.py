"""Keep the dead letters true: add the new, and clear those whose line has since been read well."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from pipeline.harnesses import registry
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.transaction import Transaction, transaction
from pipeline.store import dead_letters
from pipeline.store.database import Store
from pipeline.store.dead_letters import FAULT, UNREADABLE, DeadLetter
from pipeline.store.sessions import Session, owner_of


def settle(work: Transaction, batches: Sequence[LineBatch]) -> None:
    """The last step of a transaction. `work.report.letters` holds what it has refused."""
    raised = _worth_keeping(work, work.report.letters)
    read = _Places(batch for batch in batches if batch.refusal is None)
    stored = dead_letters.concerning(
        work.connection,
        session_id={session.id for session in work.locked.values()},
        path=read.paths,
        topic=read.topics,
    )
    if unknown := raised.keys() - stored.keys():
        stored |= dead_letters.concerning(work.connection, id=unknown)
    raised = _as_first_told(
        raised, stored, {b.origin.path for b in batches if b.labels.keep == "figures"}
    )
    mended = [
        letter
        for letter in stored.values()
        if letter.id not in raised and _is_mended(work, letter, read)
    ]
    _lock_sessions_of(work, mended)
    dead_letters.delete(work.connection, (letter.id for letter in mended))
    dead_letters.add(work.connection, raised.values())
    work.report.letters = [
        letter for id, letter in raised.items() if not (id in stored and stored[id].is_dismissed)
    ]
    if stored or raised or any(session.refused_lines for session in work.locked.values()):
        recount(work)


def dismiss(store: Store, letters: Collection[DeadLetter]) -> None:
    with transaction(store) as work:
        _lock_sessions_of(work, letters)
        dead_letters.dismiss(work.connection, [letter.id for letter in letters])
        recount(work)


def clear(store: Store, letters: Collection[DeadLetter]) -> None:
    with transaction(store) as work:
        _lock_sessions_of(work, letters)
        dead_letters.delete(work.connection, (letter.id for letter in letters))
        recount(work)


def recount(work: Transaction) -> None:
    """Bring the locked sessions' coverage into line with their letters."""
    ids = {session.id for session in work.locked.values()}
    letters = dead_letters.concerning(work.connection, session_id=ids).values()
    counts = Counter((x.harness, x.session_id, x.person) for x in letters if _leaves_gap(x))
    for key, session in work.locked.items():
        if session.refused_lines != (count := counts[*key, session.person]):
            session.refused_lines = count
            work.revise(session)


def _leaves_gap(letter: DeadLetter) -> bool:
    # Where lines carry their seqs, those show whether junk stood for a record.
    harness = registry.named(letter.harness)
    is_junk = letter.seq is None and harness.has_transcript and not harness.numbers_lines
    return letter.kind in (UNREADABLE, FAULT) and not (letter.is_dismissed or is_junk)


def _worth_keeping(work: Transaction, letters: list[DeadLetter]) -> dict[str, DeadLetter]:
    """Not those that would bring a deleted session's text back."""
    id_for = cache(work.id_for)
    for letter in letters:
        if letter.session_id is not None:
            letter.session_id = id_for(letter.harness, letter.session_id, owner_of(letter.person))
    _lock_sessions_of(work, letters)
    kept = {}
    for letter in letters:
        session = _session_of(work, letter)
        retention = "kept" if session is None else session.retention
        if retention != "forgotten":
            letter.seq = None if _is_past(session, letter) else letter.seq
            letter.payload = letter.payload if retention == "kept" else None
            kept[letter.id] = letter
    return kept


def _as_first_told(
    raised: dict[str, DeadLetter], stored: dict[str, DeadLetter], textless: set[str | None]
) -> dict[str, DeadLetter]:
    """A line that is refused again without its text is the letter that it already has."""

    def place(letter: DeadLetter) -> tuple[object, ...]:
        name = Origin(letter.path).file_name
        return letter.harness, letter.session_id, letter.person, name, letter.line

    known = {place(each): each for each in stored.values() if each.session_id and each.path}
    told = (known.get(place(x), x) if x.path in textless else x for x in raised.values())
    return {letter.id: letter for letter in told}


def _lock_sessions_of(work: Transaction, letters: Iterable[DeadLetter]) -> None:
    ids: defaultdict[str, set[str]] = defaultdict(set)
    for letter in letters:
        if letter.session_id is not None:
            ids[letter.harness].add(letter.session_id)
    for harness in sorted(ids):
        work.lock(harness, ids[harness], create=False)


def _session_of(work: Transaction, letter: DeadLetter) -> Session | None:
    session = work.locked.get((letter.harness, letter.session_id or ""))
    return session if session and session.answers_to(owner_of(letter.person)) else None


def _is_past(session: Session | None, letter: DeadLetter) -> bool:
    return session is not None and letter.seq is not None and letter.seq < session.next_seq


def _is_mended(work: Transaction, letter: DeadLetter, read: "_Places") -> bool:
    if letter.kind not in (UNREADABLE, FAULT) or letter.is_dismissed:
        return False
    return _is_past(_session_of(work, letter), letter) or read.include(letter)


class _Places:
    """Where a transaction's lines came from."""

    def __init__(self, batches: Iterable[LineBatch]) -> None:
        self._batches = list(batches)
        self.paths = {batch.origin.path for batch in self._batches if batch.origin.path}
        self.topics = {batch.origin.topic for batch in self._batches if batch.origin.topic}
        self._by_source: defaultdict[object, list[LineBatch]] | None = None
        self._ends: dict[int, int] = {}

    def include(self, letter: DeadLetter) -> bool:
        sources = (
            letter.session_id,
            (letter.path, letter.host),
            (letter.topic, letter.partition, letter.offset),
        )
        batches = (batch for source in sources for batch in self._indexed().get(source, ()))
        return any(self._holds(batch, letter) for batch in batches)

    def _indexed(self) -> dict[object, list[LineBatch]]:
        if self._by_source is None:
            self._by_source = defaultdict(list)
            for batch in self._batches:
                origin, harness = batch.origin, registry.named(batch.harness)
                if harness.numbers_lines and batch.session_id is not None:
                    self._by_source[batch.session_id].append(batch)
                if origin.is_file or (origin.path and harness.has_transcript):
                    self._by_source[origin.path, batch.labels.host].append(batch)
                if origin.topic is not None:
                    self._by_source[origin.topic, origin.partition, origin.offset].append(batch)
        return self._by_source

    def _holds(self, batch: LineBatch, letter: DeadLetter) -> bool:
        if id(batch) not in self._ends:
            self._ends[id(batch)] = batch.last_line
        has_line = batch.origin.first_line <= (letter.line or 0) <= self._ends[id(batch)]
        # Another session's log may have taken the file's place.
        has_same_session = None in (batch.session_id, letter.session_id) or (
            batch.session_id == letter.session_id
        )
        is_alike = (batch.harness, batch.labels.person) == (letter.harness, letter.person)
        return is_alike and has_line and has_same_session
