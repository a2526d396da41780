"""Take the text out of a stored log, and keep it out.

Pruning is masking: the lines stay, with their text overwritten. So a session that goes on is folded
exactly as if it had not been pruned, and a replay, being less masked, brings nothing back.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from pipeline import times
from pipeline.errors import BadInputError
from pipeline.harnesses.base import LogHarness, SequencedHarness
from pipeline.model import ranges
from pipeline.model.masks import PRUNING_KEY
from pipeline.processing.batch import LineBatch
from pipeline.processing.history import harness_of
from pipeline.processing.open_log import OpenLog
from pipeline.processing.transaction import Transaction
from pipeline.store import dead_letters, derived, pieces
from pipeline.store.log import StoredLog, chunks_of
from pipeline.store.sessions import DERIVATION, Session


def prune(log: OpenLog) -> None:
    work, session = log.work, log.session
    session.pruned_until = min(session.last_at or times.now(), times.now())
    _take_text(log, session.last_seq + 1)
    dead_letters.drop_payloads_of(work.connection, session.harness, session.id)
    pieces.delete_session(work.connection, session.harness, session.id)


def prune_copied_lines(log: OpenLog) -> None:
    """A copy or a fork of a pruned log holds the same old lines, perhaps under other numbers."""
    session, until = log.session, log.session.pruned_until
    if until is None or session.last_at is None:
        return
    log.flush()
    later_run = derived.first_run_after(log.work.connection, session, until)
    end = session.last_seq + 1 if session.last_at <= until else later_run or 0
    if end > (session.pruned_to or 0):
        _take_text(log, end)


def _take_text(log: OpenLog, end: int) -> None:
    session, harness = log.session, log.harness
    log.rewrite(lambda data: harness.figures_only(data, PRUNING_KEY), session.pruned_to or 0, end)
    session.retention, session.pruned_to = "pruned", end
    log.derive_again()


def without_old_text(work: Transaction, session: Session, batch: LineBatch) -> LineBatch:
    harness, end = harness_of(session), session.pruned_to or 0
    if batch.refusal is not None:
        return batch
    lines = []
    for seq, line in _numbered(harness, batch):
        is_old = seq is not None and seq < end
        work.report.ignored += is_old
        lines.append(harness.figures_only(line, PRUNING_KEY) if is_old else line)
    return replace(batch, data=b"".join(lines))


def _numbered(harness: LogHarness, batch: LineBatch) -> Iterator[tuple[int | None, bytes]]:
    """An unreadable line has no seq. It is left as it is, to be the same dead letter as before."""
    for number, line in enumerate(batch.lines(), batch.origin.first_line):
        try:
            if isinstance(harness, SequencedHarness):
                number = harness.read_entry(line).seq
            else:
                harness.read_segment(line, number)
        except BadInputError:
            yield None, line
        else:
            yield number, line


def restore_log(work: Transaction, session: Session, batches: list[LineBatch]) -> bool:
    """For a session whose log the first release deleted. True once it goes on.

    Until then its old lines are only put by, and its figures stand as they were.
    """
    harness, end = harness_of(session), session.pruned_to or 0
    sound = (batch for batch in batches if batch.refusal is None)
    lines = {seq: line for b in sound for seq, line in _numbered(harness, b) if seq is not None}
    work.writes.flush()
    stored = StoredLog(work.connection, session.pk)
    if max(lines, default=-1) >= end:
        session.hold((span.first_seq, span.last_seq) for span in stored.spans())
        session.derivation = DERIVATION
        return True
    absent = lines.keys() - {seq for seq, _ in stored.lines_at(lines)}
    for first, last in ranges.of(absent):
        data = b"".join([lines[seq] for seq in range(first, last + 1)])
        work.writes.add_chunks(session, chunks_of(harness, first, data))
    return False
