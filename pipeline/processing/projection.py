"""The projection processor: keep each session's log and its message tables current."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, LogHarness, SequencedHarness
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.processing import numbered, sequenced
from pipeline.processing.batch import LineBatch
from pipeline.processing.folds import FoldCache
from pipeline.processing.open_log import OpenLog
from pipeline.processing.retention import report_late_input
from pipeline.processing.transaction import Transaction
from pipeline.store import sessions
from pipeline.store.sessions import Session

_NO_KEY = "the record has no key: set it to the session id"


class ProjectMessages:
    def __init__(self) -> None:
        self._folds = FoldCache()

    def takes(self, harness: Harness) -> bool:
        return isinstance(harness, LogHarness)

    def apply(self, work: Transaction, batches: Sequence[LineBatch], trusts_caches: bool) -> None:
        harness = registry.named(batches[0].harness)
        by_session, keyless = _sort_by_session(work, harness, batches)
        logs: dict[str, OpenLog] = {}

        def opened(session: Session) -> OpenLog:
            if session.id not in logs:
                cached = self._folds.take(session)
                work.revise(session)
                logs[session.id] = OpenLog.resume(work, session, cached, trusts_caches)
            return logs[session.id]

        for session in work.lock(harness.name, by_session):
            own = by_session[session.id]
            if session.joined_to is not None:
                session = work.lock_one(harness.name, session.joined_to)
                own = [replace(batch, session_id=session.id) for batch in own]
            if session.retention != "kept":
                _ignore(work, session, own)
                continue
            log = opened(session)
            work.touch(session, own)
            session.file = own[-1].origin.file_name or session.file
            session.keyless |= session.id in keyless
            if isinstance(harness, NumberedHarness):
                numbered.take(harness, log, own)
            elif isinstance(harness, SequencedHarness):
                sequenced.take(harness, log, own)
        if isinstance(harness, NumberedHarness):
            for session in _awaiting(work, harness, logs):
                opened(session).derive_again()
        for log in logs.values():
            log.close()
            work.after_commit.append(partial(self._folds.put, log.session, log.live))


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
            work.report.letters.append(
                replace(batch, refusal=batch.refusal or _NO_KEY).refusal_letter()
            )
    return by_session, keyless


def _awaiting(work: Transaction, harness: Harness, grown: dict[str, OpenLog]) -> list[Session]:
    """The sessions that build on one of these, and lacked some of it."""
    ids = {session.id for session in sessions.awaiting(work.connection, harness.name, grown)}
    ids |= {id for id, log in grown.items() if log.live.fold.about.awaited_id in grown}
    return [session for session in work.lock(harness.name, ids) if session.retention == "kept"]


def _ignore(work: Transaction, session: Session, batches: list[LineBatch]) -> None:
    harness, last_seq = session.traits, session.last_seq
    sound = [batch for batch in batches if batch.refusal is None]
    if isinstance(harness, SequencedHarness):
        places = [(a.batch, a.index, a.seq) for a in sequenced.read(harness, sound, work.report)]
    else:
        places = [(b, at, b.origin.first_line + at) for b in sound for at in range(len(b.lines()))]
    work.report.ignored += len(places)
    for batch, index, _ in [place for place in places if place[2] > last_seq][:1]:
        report_late_input(work, session, batch, index)
