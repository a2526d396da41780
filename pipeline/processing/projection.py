"""The projection processor: keep each session's log and its message tables current."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, LogHarness, SequencedHarness
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.processing import bases, numbered, pruning, retention, sequenced
from pipeline.processing.batch import LineBatch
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
    ) -> None:
        harness = registry.named(batches[0].harness)
        by_session, keyless = _sort_by_session(work, harness, batches)
        logs = _OpenLogs(work, self._folds, trusts_caches)
        for session in work.lock(harness.name, by_session):
            own = by_session[session.id]
            if session.joined_to is not None:
                session = work.lock_one(harness.name, session.joined_to)
                own = [replace(batch, session_id=session.id) for batch in own]
            session.keyless |= session.id in keyless
            _take(work, logs, session, own, masks)
        logs.apply_retention()
        if isinstance(harness, NumberedHarness):
            for session in _outdated_by(work, harness, logs.by_id):
                logs.open(session).derive_again()
        logs.close()


class _OpenLogs:
    """Those of one transaction. Their folds go back to the cache once it has committed."""

    def __init__(self, work: Transaction, cache: FoldCache, trusts_caches: bool) -> None:
        self._work, self._cache, self._trusts_caches = work, cache, trusts_caches
        self.by_id: dict[str, OpenLog] = {}

    def open(self, session: Session) -> OpenLog:
        if session.id not in self.by_id:
            cached = self._cache.take(session)
            self._work.revise(session)
            self.by_id[session.id] = OpenLog.resume(
                self._work, session, cached, self._trusts_caches
            )
        return self.by_id[session.id]

    def open_from_start(self, session: Session) -> None:
        self._work.revise(session)
        log = self.by_id[session.id] = OpenLog(self._work, session, new_fold(session))
        log.derive_again()

    def apply_retention(self) -> None:
        for log in self.by_id.values():
            session, knew_root, knew_parent = log.session, log.session.root, log.session.parent_id
            log.describe()
            if session.root != knew_root:
                retention.follow_original(self._work, session)
            if session.parent_id != knew_parent:
                retention.follow_parent(self._work, session)
            if session.retention != "forgotten":
                pruning.prune_copied_lines(log)

    def close(self) -> None:
        for log in self.by_id.values():
            if log.session.retention != "forgotten":
                log.close()
                self._work.after_commit.append(partial(self._cache.put, log.session, log.live))


def _take(
    work: Transaction, logs: _OpenLogs, session: Session, batches: list[LineBatch], masks: Masks
) -> None:
    harness = session.traits
    if session.retention == "forgotten":
        work.report.ignored += sum(not line.isspace() for b in batches for line in b.lines())
        return
    if session.retention == "pruned":
        batches = [pruning.without_old_text(work, session, batch) for batch in batches]
    if session.lacks_log:
        if not pruning.restore_log(work, session, batches):
            return
        logs.open_from_start(session)
    log, events = logs.open(session), session.events
    if isinstance(harness, NumberedHarness):
        batches = list(map(masks.of_batch, batches))
        numbered.take(harness, log, batches)
    elif isinstance(harness, SequencedHarness):
        batches = sequenced.take(harness, log, batches, masks)
    work.touch(session, batches)
    session.file = batches[-1].origin.file_name or session.file
    session.lacks_some_text |= any(batch.labels.is_figures_only for batch in batches)
    if session.events != events:
        has_no_text = session.is_figures_only or not events
        session.is_figures_only = has_no_text and all(b.labels.is_figures_only for b in batches)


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
