"""Take in lines whose seq is their number in the file.

A line that differs from the stored one, masks aside, either replaces the log from there on or is
another session's: files.py says which. A refused line is stored as a placeholder, so it blocks
nothing.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.harnesses.base import Segment
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.jsontext import Json
from pipeline.model import ranges
from pipeline.model.fields import object_in
from pipeline.model.masks import merged
from pipeline.processing.batch import LineBatch, Refusals
from pipeline.processing.files import File
from pipeline.processing.open_log import OpenLog
from pipeline.store import dead_letters
from pipeline.store.dead_letters import DeadLetter

_PLACEHOLDER = b'"refused"\n'


class Parting(NamedTuple):
    """Where a file goes its own way."""

    # How many of its batches had been taken by then.
    taken: int
    seq: int
    # The time on its line there, which no mask changes.
    time: object


class _Read(Struct):
    batches: list[LineBatch]
    segment: Segment
    letters: list[DeadLetter]


def take(
    harness: NumberedHarness, log: OpenLog, file: File, batches: list[LineBatch]
) -> Parting | None:
    session, report, taken = log.session, log.work.report, 0
    for read in _joined(_read(harness, batch) for batch in batches):
        segment = read.segment
        if segment.first_seq == session.next_seq and not session.waiting:
            log.append(segment)
            file.gives([(segment.first_seq, segment.last_seq)])
        elif _would_wait_past_limit(log, segment):
            reason = (
                f"too many lines already wait for line {session.next_seq}, so these are refused"
            )
            letter = read.batches[0].refuse(0, b"", reason)
            report.letters.append(replace(letter, seq=min(segment.last_seq, limits.SEQ)))
        elif parting := _merge(harness, log, file, segment):
            return parting._replace(taken=taken)
        report.lines[harness.name] += sum(record is not None for record in segment.records)
        report.letters += read.letters
        taken += len(read.batches)
    return None


def given_again(log: OpenLog, file: File, like: LineBatch) -> Iterator[LineBatch]:
    """The stored lines that a file gave, in batches like one of its own."""
    textless = log.session.textless_ranges

    def kind(numbered: tuple[int, bytes]) -> tuple[int | None, bool]:
        seq, line = numbered
        return seq if line == _PLACEHOLDER else None, ranges.has(textless, seq)

    for part in (part for first, last in file.seqs for part in log.stored.lines(first, last)):
        for (refused, is_textless), group in groupby(part.numbered(), kind):
            seqs, lines = zip(*group, strict=True)
            yield replace(
                like,
                data=b"" if refused else b"".join(lines),
                origin=replace(like.origin, first_line=seqs[0]),
                labels=replace(like.labels, keep="figures" if is_textless else "transcripts"),
                refusal="it was refused before its file went its own way" if refused else None,
            )


def _read(harness: NumberedHarness, batch: LineBatch) -> _Read:
    first_seq = batch.origin.first_line
    if batch.refusal is not None:
        segment = Segment(first_seq, first_seq, _PLACEHOLDER, [None])
        return _Read([batch], segment, [batch.refusal_letter()])
    with suppress(BadInputError):
        return _Read([batch], harness.read_segment(batch.text(), first_seq), [])
    lines = [line if line.isspace() else _PLACEHOLDER for line in batch.lines()]
    letters: list[DeadLetter] = []
    refusals = Refusals(batch, lambda letter, _: letters.append(letter))
    for index, line, _ in refusals.read(harness.read_record):
        lines[index] = line
    return _Read([batch], harness.read_segment(b"".join(lines), first_seq), letters)


def _joined(reads: Iterable[_Read]) -> Iterator[_Read]:
    """Neighbours as one."""
    groups: list[list[_Read]] = []
    for read in reads:
        if not groups or read.segment.first_seq != groups[-1][-1].segment.last_seq + 1:
            groups.append([])
        groups[-1].append(read)
    for group in groups:
        parts = [read.segment for read in group]
        data = b"".join([part.data for part in parts])
        records = [record for part in parts for record in part.records]
        yield _Read(
            [read.batches[0] for read in group],
            Segment(parts[0].first_seq, parts[-1].last_seq, data, records),
            [letter for read in group for letter in read.letters],
        )


def _would_wait_past_limit(log: OpenLog, segment: Segment) -> bool:
    session = log.session
    is_full = (
        session.waiting_events >= limits.WAITING_EVENTS and segment.first_seq > session.last_seq
    )
    return is_full or segment.last_seq > limits.SEQ


def _merge(harness: NumberedHarness, log: OpenLog, file: File, segment: Segment) -> Parting | None:
    lines = dict(enumerate(jsontext.lines_of(segment.data), segment.first_seq))
    stored = dict(log.stored.lines_at(lines))
    both = {seq: _merged(old, lines[seq]) for seq, old in stored.items()}
    at = next((seq for seq, line in both.items() if line is None), None)
    if at is not None:
        if at == 1 and harness.is_migrated(_records(lines.values()), _stored_records(log)):
            # An old copy has nothing to add.
            return None
        is_migrated = at == 1 and harness.is_migrated(
            _stored_records(log), _records(lines.values())
        )
        if not (is_migrated or file.may_replace_from(at)):
            return Parting(0, at, next(_records([lines[at]]), {}).get("timestamp"))
        _cut(log, file, at)
        stored = {seq: line for seq, line in stored.items() if seq < at}
    mended = {seq: lines[seq] for seq, old in stored.items() if old == _PLACEHOLDER != lines[seq]}
    agreed = {seq: (old, lines[seq], both[seq] or old) for seq, old in stored.items()}
    log.improve({seq: each for seq, each in agreed.items() if _PLACEHOLDER not in each}, mended)
    log.add({seq: line for seq, line in lines.items() if seq not in stored})
    log.catch_up()
    file.gives([(segment.first_seq, segment.last_seq)])
    return None


def _merged(old: bytes, new: bytes) -> bytes | None:
    if old == new or _PLACEHOLDER in (old, new) or (old.isspace() and new.isspace()):
        return old
    return merged(old, new)


def _cut(log: OpenLog, file: File, first: int) -> None:
    work, session = log.work, log.session
    work.note_rewrite(session, f"line {first}")
    file.replaces_from(first)
    log.cut(first)
    dead_letters.delete_of_session(work.connection, session.harness, session.id, first)
    log.derive_again()


def _stored_records(log: OpenLog) -> Iterator[Json]:
    return _records(line for part in log.stored.lines() for line in part.lines)


def _records(lines: Iterable[bytes]) -> Iterator[Json]:
    return filter(None, (object_in(jsontext.parse(line)) for line in lines if not line.isspace()))
