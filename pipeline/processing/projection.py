"""The projection processor: keep each session's log and its message tables current."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from pipeline import jsontext
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, LogHarness, SequencedHarness
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.processing import bases, joining, numbered, pruning, retention, sequenced
from pipeline.processing.batch import LineBatch
from pipeline.processing.files import File, Source
from pipeline.processing.folds import FoldCache, new_fold
from pipeline.processing.masking import Masks
from pipeline.processing.open_log import OpenLog
from pipeline.processing.transaction import Transaction
from pipeline.store import sessions
from pipeline.store.sessions import Session

_NO_KEY = "the record has no key: set it to the session id"


class ProjectMessages:
    def __init__(self) -> None:
        self._folds = FoldCache()

    def takes(self, harness: Harness) -> bool:
        return isinstance(harness, LogHarness)

    def apply(
        self, work: Transaction, batches: Sequence[LineBatch], masks: Masks, trusts_caches: bool
    ) -> list[LineBatch]:
        harness = registry.named(batches[0].harness)
        by_session, keyless = _sort_by_session(work, harness, batches)
        logs, read = _OpenLogs(work, self._folds, trusts_caches), []
        for session in work.lock(harness.name, by_session):
            session.keyless |= session.id in keyless
            for _, own in groupby(by_session[session.id], Source.of):
                read += _take(logs, session, list(own), masks)
        logs.apply_retention()
        if isinstance(harness, NumberedHarness):
            for session in _outdated_by(work, harness, logs.by_id):
                logs.open(session).derive_again()
        logs.close()
        return read


class _OpenLogs:
    """Those of one transaction. Their folds go back to the cache once it has committed."""

    def __init__(self, work: Transaction, cache: FoldCache, trusts_caches: bool) -> None:
        self.work, self._cache, self._trusts_caches = work, cache, trusts_caches
        self.by_id: dict[str, OpenLog] = {}

    def open(self, session: Session) -> OpenLog:
        if session.id not in self.by_id:
            cached = self._cache.take(session)
            self.work.revise(session)
            self.by_id[session.id] = OpenLog.resume(self.work, session, cached, self._trusts_caches)
        return self.by_id[session.id]

    def open_from_start(self, session: Session) -> None:
        self.work.revise(session)
        log = self.by_id[session.id] = OpenLog(self.work, session, new_fold(session))
        log.derive_again()

    def apply_retention(self) -> None:
        for log in self.by_id.values():
            session, knew_root, knew_parent = log.session, log.session.root, log.session.parent_id
            log.describe()
            if session.root != knew_root and not session.is_split:
                retention.follow_original(self.work, session)
            retention.refuse_forgotten_work(log)
            if session.parent_id != knew_parent:
                retention.follow_parent(self.work, session)
            if session.retention != "forgotten":
                pruning.prune_copied_lines(log)

    def close(self) -> None:
        for log in self.by_id.values():
            if log.session.retention != "forgotten":
                log.close()
                self.work.after_commit.append(partial(self._cache.put, log.session, log.live))


def _take(
    logs: _OpenLogs, session: Session, given: list[LineBatch], masks: Masks
) -> list[LineBatch]:
    """One file's batches, into this session or the one that the file turns out to be."""
    work, harness = logs.work, session.traits
    batches = given = [replace(batch, session_id=session.id) for batch in given]
    own_masks = masks.for_session(session, given[0].labels.keep)
    placed = own_masks.of_place(given[0])
    file = File(session, placed)
    if other_id := session.joined_to or file.went_to or _edited_id(work, session, placed):
        if file.went_to:
            file.goes_to(other_id, given)
        return _take(logs, work.lock_one(harness.name, other_id), given, own_masks)
    if session.retention == "forgotten":
        work.report.ignored += sum(not line.isspace() for b in batches for line in b.lines())
        return []
    if session.retention == "pruned":
        batches = [pruning.without_old_text(work, session, batch) for batch in batches]
    if session.lacks_log:
        if not pruning.restore_log(work, session, batches):
            return list(map(own_masks.of_place, batches))
        logs.open_from_start(session)
    log, parting = logs.open(session), None
    log.keep = placed.labels.keep
    if isinstance(harness, NumberedHarness):
        batches = list(map(own_masks.of_batch, batches))
        if parting := numbered.take(harness, log, file, batches):
            del batches[parting.taken :]
    elif isinstance(harness, SequencedHarness):
        batches = sequenced.take(harness, log, file, batches, own_masks)
    work.touch(session, batches)
    session.file = (batches and placed.origin.file_name) or session.file
    if parting:
        own = _split(logs, log, file, placed, parting)
        file.goes_to(own.id, given)
        batches += _take(logs, own, given[parting.taken :], own_masks)
    return batches


def _edited_id(work: Transaction, session: Session, batch: LineBatch) -> str | None:
    """Where a log is named after its first record, an edit of that gives it a new name."""
    is_new = not session.events and session.retention == "kept" and session.id != session.name
    if not (is_new and batch.origin.is_file and isinstance(session.traits, SequencedHarness)):
        return None
    if original := joining.edited_original(work, session, batch):
        session.retention, session.joined_to = "forgotten", original.id
    return session.joined_to


def _split(
    logs: _OpenLogs, log: OpenLog, file: File, like: LineBatch, parting: numbered.Parting
) -> Session:
    """Named after where it parts, so that a moved copy of the file finds the same session."""
    work, first = log.work, log.session
    digest = jsontext.fingerprint([first.id, parting.seq, parting.time])
    own = work.lock_one(first.harness, f"{first.logged_id}~{digest[:8]}")
    if not own.is_split:
        own.is_split, own.parent_id, own.pruned_until = True, first.id, first.pruned_until
        work.report.remarks.append(
            f"{like.origin.path or 'a log'} has the id of {first.id} but differs from line "
            f"{parting.seq}, so it is kept as {own.id}"
        )
    strays, counts = file.parts_at(parting.seq), (work.report.lines.copy(), work.report.ignored)
    for batch in numbered.given_again(log, file, like):
        _take(logs, own, [batch], Masks(secrets=None))
    work.report.lines, work.report.ignored = counts
    if strays:
        log.remove({seq for start, last in strays for seq in range(start, last + 1)})
        log.derive_again()
    return own


def _sort_by_session(
    work: Transaction, harness: Harness, batches: Iterable[LineBatch]
) -> tuple[dict[str, list[LineBatch]], set[str]]:
    """Also gives the sessions that lines with no key were put down to."""
    by_session: defaultdict[str, list[LineBatch]] = defaultdict(list)
    keyless: set[str] = set()
    for batch in batches:
        if batch.session_id is not None:
            by_session[batch.session_id].append(batch)
        elif batch.refusal is None and isinstance(harness, SequencedHarness):
            for line in sequenced.by_run(harness, batch, work.report):
                by_session[str(line.session_id)].append(line)
                keyless.add(str(line.session_id))
        else:
            refused = replace(batch, refusal=batch.refusal or _NO_KEY)
            work.report.letters.append(refused.refusal_letter())
    return by_session, keyless


def _outdated_by(work: Transaction, harness: Harness, logs: dict[str, OpenLog]) -> list[Session]:
    """The sessions that build on one of these, and lacked some of it or hold what has changed."""
    opened = [log.session for log in logs.values()]
    awaiting = list(sessions.awaiting(work.connection, harness.name, logs))
    awaiting += [session for session in opened if session.awaited_id in logs]
    edited = [s.id for s in opened if logs[s.id].is_edited or s.retention == "forgotten"]
    dependants = bases.dependants(work.connection, harness.name, edited, opened)
    return bases.lock_kept(work, harness.name, awaiting + dependants)
