"""Take in lines whose seq is their number in the file.

A line that differs from the stored one, masks aside, means that the log was written again from
there, and the stored lines from there on go. A refused line is stored as a placeholder, so it
blocks nothing.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.harnesses.base import Segment
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.jsontext import Json
from pipeline.model.masks import merged
from pipeline.processing.batch import LineBatch, Refusals
from pipeline.processing.open_log import OpenLog
from pipeline.processing.transaction import Report
from pipeline.store import dead_letters

_PLACEHOLDER = b'"refused"\n'


def take(harness: NumberedHarness, log: OpenLog, batches: list[LineBatch]) -> None:
    session, report = log.session, log.work.report
    for batch, segment in _joined((b, _read(harness, b, report)) for b in batches):
        if segment.first_seq == session.next_seq and not session.waiting:
            log.append(segment)
        elif _would_wait_past_limit(log, segment):
            reason = (
                f"too many lines already wait for line {session.next_seq}, so these are refused"
            )
            letter = batch.refuse(0, b"", reason)
            report.letters.append(replace(letter, seq=min(segment.last_seq, limits.SEQ)))
        else:
            _merge(log, segment)


def _read(harness: NumberedHarness, batch: LineBatch, report: Report) -> Segment:
    first_seq = batch.origin.first_line
    if batch.refusal is not None:
        report.letters.append(batch.refusal_letter())
        return Segment(first_seq, first_seq, _PLACEHOLDER, [None])
    try:
        segment = harness.read_segment(batch.text(), first_seq)
    except BadInputError:
        lines = [line if line.isspace() else _PLACEHOLDER for line in batch.lines()]
        records: list[Json | None] = [None] * len(lines)
        refusals = Refusals(batch, lambda letter, _: report.letters.append(letter))
        for index, line, record in refusals.read(harness.read_record):
            lines[index], records[index] = line, record
        segment = Segment(first_seq, first_seq + len(lines) - 1, b"".join(lines), records)
    report.lines[harness.name] += sum(record is not None for record in segment.records)
    return segment


def _joined(read: Iterable[tuple[LineBatch, Segment]]) -> Iterator[tuple[LineBatch, Segment]]:
    """Neighbours as one, each with the batch that it begins with."""
    groups: list[tuple[LineBatch, list[Segment]]] = []
    for batch, segment in read:
        if not groups or segment.first_seq != groups[-1][1][-1].last_seq + 1:
            groups.append((batch, []))
        groups[-1][1].append(segment)
    for batch, parts in groups:
        data = b"".join([part.data for part in parts])
        records = [record for part in parts for record in part.records]
        yield batch, Segment(parts[0].first_seq, parts[-1].last_seq, data, records)


def _would_wait_past_limit(log: OpenLog, segment: Segment) -> bool:
    session = log.session
    is_full = (
        session.waiting_events >= limits.WAITING_EVENTS and segment.first_seq > session.last_seq
    )
    return is_full or segment.last_seq > limits.SEQ


def _merge(log: OpenLog, segment: Segment) -> None:
    lines = dict(enumerate(jsontext.lines_of(segment.data), segment.first_seq))
    stored = dict(log.stored.lines_at(lines))
    both = {seq: _merged(old, lines[seq]) for seq, old in stored.items()}
    differing = [seq for seq, line in both.items() if line is None]
    if any(_PLACEHOLDER not in (stored[seq], lines[seq]) for seq in differing):
        _replace_from(log, differing[0], lines)
        return
    better = {seq: line for seq, line in both.items() if line not in (None, stored[seq]) and line}
    better |= {seq: lines[seq] for seq in differing if stored[seq] == _PLACEHOLDER}
    if better:
        log.replace(better)
    log.add({seq: line for seq, line in lines.items() if seq not in stored})
    log.catch_up()


def _merged(old: bytes, new: bytes) -> bytes | None:
    if old == new or (old.isspace() and new.isspace()):
        return old
    return None if _PLACEHOLDER in (old, new) else merged(old, new)


def _replace_from(log: OpenLog, first: int, lines: dict[int, bytes]) -> None:
    work, session = log.work, log.session
    work.report.remarks.append(
        f"the log of {session.id} was written again from line {first}, and replaces the stored one"
    )
    log.cut(first)
    held = log.stored.lines_at(lines)
    log.add({seq: lines[seq] for seq in lines.keys() - {seq for seq, _ in held}})
    dead_letters.delete_of_session(work.connection, session.harness, session.id, first)
    log.derive_again()
