"""Join the parts of one log that were taken for two sessions.

Where lines carry their seqs, a file's session is named after its first record. A rotated log, or
one that lacks its first lines, so gets an id of its own, until its place in another shows.
"""

from collections import defaultdict
from collections.abc import Iterable

from pipeline.errors import BadInputError
from pipeline.harnesses.base import Labels, LogLine
from pipeline.ingest import letters, merge
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.files import File
from pipeline.ingest.folds import harness_of
from pipeline.ingest.masking import Masks
from pipeline.ingest.open_log import OpenLog
from pipeline.ingest.retention import delete
from pipeline.ingest.transaction import Report, Transaction, transaction
from pipeline.model.masks import merged
from pipeline.store import dead_letters, sessions
from pipeline.store.database import Connection, Store
from pipeline.store.log import StoredLog
from pipeline.store.sessions import Session

# Shorter ids, such as `compact`, recur in unrelated logs.
_UNIQUE_RUN_ID = 16


def join_parts(store: Store, touched: Iterable[Session], masks: Masks) -> Report:
    """After the commit, so that of two workers with a part each, the later sees both."""
    report, names = Report(), defaultdict(set)
    for session in touched:
        if session.traits.has_transcript and is_named_by_record(session):
            names[session.harness].add(session.name)
    for harness, own in names.items():
        with store.read() as connection:
            headless = sessions.names_lacking_a_start(connection, harness, own)
        for name in sorted(headless):
            while pair := _find_pair(store, harness, name):
                with transaction(store) as work:
                    locked = {each.id: each for each in work.lock(harness, pair)}
                    if all(session.retention == "kept" for session in locked.values()):
                        _join(work, locked[pair[0]], locked[pair[1]], masks)
                report.add(work.report)
    return report


def whole_of(work: Transaction, session: Session, batch: LineBatch) -> str | None:
    """The session that this one was joined to, or that its file was until an edit renamed it."""
    is_new = not session.events and session.retention == "kept" and is_named_by_record(session)
    if is_new and batch.origin.is_file:
        for other in sessions.namesakes(work.connection, session.harness, session.name):
            is_begun = other.owner == session.owner and other.next_seq
            if is_begun and File(other, batch).seqs and _is_edit(work, other, batch):
                session.retention, session.joined_to = "forgotten", other.id
    return session.joined_to


def is_named_by_record(session: Session) -> bool:
    return session.id != session.name and not session.traits.numbers_lines


def _is_edit(work: Transaction, session: Session, batch: LineBatch) -> bool:
    """Whether the batch begins with the session's first record, altered in place."""
    try:
        pair = _entry(work.connection, session, 0), harness_of(session).read_entry(batch.lines()[0])
    except BadInputError:
        return False
    return len({(each.seq, each.at, each.run_id, len(each.line)) for each in pair}) == 1


def _find_pair(store: Store, harness: str, name: str) -> tuple[str, str] | None:
    """The id of a part, and of the one session that it belongs to."""
    with store.read() as connection:
        files = [s for s in sessions.namesakes(connection, harness, name) if s.id != s.name]
        for part in (each for each in files if each.next_seq == each.first_seq):
            first = _entry(connection, part, part.waiting_ranges[0][0])
            wholes = [
                whole
                for whole in files
                if whole is not part and _belongs(connection, first, part, whole)
            ]
            if len(wholes) == 1:
                return part.id, wholes[0].id
    return None


def _belongs(connection: Connection, first: LogLine, part: Session, whole: Session) -> bool:
    before = [
        min(last, first.seq) for start, last in whole.held_ranges if start <= min(last, first.seq)
    ]
    if not before or whole.owner != part.owner:
        return False
    nearest = _entry(connection, whole, before[-1])
    if nearest.seq == first.seq:
        return merged(nearest.line, first.line) is not None
    is_same_run = nearest.run_id == first.run_id and len(first.run_id or "") >= _UNIQUE_RUN_ID
    follows = nearest.seq + 1 == first.seq and whole.host == part.host
    return (is_same_run or follows) and (nearest.at or 0) <= (first.at or 0)


def _entry(connection: Connection, session: Session, seq: int) -> LogLine:
    ((_, line),) = StoredLog(connection, session.pk).lines_at([seq])
    return harness_of(session).read_entry(line)


def _join(work: Transaction, part: Session, whole: Session, masks: Masks) -> None:
    whole.host = whole.host or part.host
    whole.stated_model = part.stated_model or whole.stated_model
    log, masks = OpenLog.resume(work, whole, None, trusts_snapshot=True), masks.for_session(whole)
    labels = Labels(keep="figures" if part.is_figures_only else None, person=part.person)
    for lines in StoredLog(work.connection, part.pk).lines():
        batch = LineBatch(whole.harness, whole.id, b"".join(lines.lines), Origin(part.id), labels)
        log.keep = masks.of_place(batch).labels.keep
        merge.into(log, File(whole, batch), masks).take([batch])
    work.report.lines.clear()
    log.close()
    dead_letters.move(work.connection, whole.harness, part.id, whole.id)
    delete(work, part)
    for earlier in work.lock(whole.harness, sessions.joined_to(work.connection, part)):
        earlier.joined_to = whole.id
    part.joined_to, part.root = whole.id, None
    work.report.remarks.append(
        f"{part.id} is a part of the log of {whole.id}, and was joined to it"
    )
    letters.settle(work, [])
