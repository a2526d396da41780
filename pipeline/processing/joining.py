"""Join the parts of one log that were taken for two sessions.

Where lines carry their seqs, a file's session is named after its first record. A rotated log, or
one that lacks its first lines, so gets an id of its own, until its place in another shows.
"""

from collections.abc import Collection
from contextlib import suppress

from pipeline.errors import BadInputError
from pipeline.harnesses.base import Entry, Labels, SequencedHarness
from pipeline.model.masks import merged
from pipeline.processing import letters, sequenced
from pipeline.processing.batch import LineBatch, Origin
from pipeline.processing.files import File
from pipeline.processing.masking import Masks
from pipeline.processing.open_log import OpenLog
from pipeline.processing.retention import delete
from pipeline.processing.transaction import Report, Transaction, transaction
from pipeline.store import dead_letters, sessions
from pipeline.store.database import Connection, Store
from pipeline.store.log import StoredLog
from pipeline.store.sessions import Session

# Shorter ids, such as `compact`, recur in unrelated logs.
_UNIQUE_RUN_ID = 16


def join_parts(
    store: Store, harness: SequencedHarness, names: Collection[str], masks: Masks
) -> Report:
    """After the commit, so that of two workers with a part each, the later sees both."""
    report = Report()
    with store.read() as connection:
        names = sessions.names_lacking_a_start(connection, harness.name, names)
    for name in sorted(names):
        while pair := _find_pair(store, harness, name):
            with transaction(store) as work:
                locked = {each.id: each for each in work.lock(harness.name, pair)}
                if all(session.retention == "kept" for session in locked.values()):
                    _join(work, harness, locked[pair[0]], locked[pair[1]], masks)
            report.add(work.report)
    return report


def edited_original(work: Transaction, session: Session, batch: LineBatch) -> Session | None:
    """For a new session: the one that its file was, until its first record was edited in place."""
    harness = session.traits
    assert isinstance(harness, SequencedHarness)
    namesakes = sessions.namesakes(work.connection, harness.name, session.name)
    for other in (each for each in namesakes if each.next_seq and File(each, batch).seqs):
        with suppress(BadInputError):
            old, new = (
                _entry(work.connection, harness, other, 0),
                harness.read_entry(batch.lines()[0]),
            )
            if (old.seq, old.at, old.run_id, len(old.line)) == (
                new.seq,
                new.at,
                new.run_id,
                len(new.line),
            ):
                return other
    return None


def _find_pair(store: Store, harness: SequencedHarness, name: str) -> tuple[str, str] | None:
    """The id of a part, and of the one session that it belongs to."""
    with store.read() as connection:
        files = [s for s in sessions.namesakes(connection, harness.name, name) if s.id != s.name]
        for part in (each for each in files if each.next_seq == each.first_seq):
            first = _entry(connection, harness, part, part.waiting_ranges[0][0])
            wholes = [
                whole
                for whole in files
                if whole is not part and _belongs(connection, harness, first, part, whole)
            ]
            if len(wholes) == 1:
                return part.id, wholes[0].id
    return None


def _belongs(
    connection: Connection, harness: SequencedHarness, first: Entry, part: Session, whole: Session
) -> bool:
    before = [
        min(last, first.seq) for start, last in whole.held_ranges if start <= min(last, first.seq)
    ]
    if not before:
        return False
    nearest = _entry(connection, harness, whole, before[-1])
    if nearest.seq == first.seq:
        return merged(nearest.line, first.line) is not None
    is_same_run = nearest.run_id == first.run_id and len(first.run_id or "") >= _UNIQUE_RUN_ID
    follows = nearest.seq + 1 == first.seq and whole.host == part.host
    return (is_same_run or follows) and (nearest.at or 0) <= (first.at or 0)


def _entry(connection: Connection, harness: SequencedHarness, session: Session, seq: int) -> Entry:
    ((_, line),) = StoredLog(connection, session.pk).lines_at([seq])
    return harness.read_entry(line)


def _join(
    work: Transaction, harness: SequencedHarness, part: Session, whole: Session, masks: Masks
) -> None:
    work.revise(whole)
    whole.host = whole.host or part.host
    whole.stated_model = part.stated_model or whole.stated_model
    log = OpenLog.resume(work, whole, None, trusts_snapshot=True)
    masks, labels = (
        masks.for_session(whole),
        Labels(keep="figures" if part.is_figures_only else None),
    )
    for lines in StoredLog(work.connection, part.pk).lines():
        batch = LineBatch(harness.name, whole.id, b"".join(lines.lines), Origin(part.id), labels)
        batch = masks.of_clean(batch)
        log.keep, arrivals = batch.labels.keep, list(sequenced.read(harness, [batch], work.report))
        sequenced.merge(harness, log, arrivals, masks, [])
    log.close()
    dead_letters.move(work.connection, harness.name, part.id, whole.id)
    delete(work, part)
    for earlier in work.lock(harness.name, sessions.joined_to(work.connection, part)):
        earlier.joined_to = whole.id
    part.joined_to, part.root = whole.id, None
    work.report.remarks.append(
        f"{part.id} is a part of the log of {whole.id}, and was joined to it"
    )
    letters.settle(work, [])
