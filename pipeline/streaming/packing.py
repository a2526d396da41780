"""Make what `ship` sends: kiso lines as written, and Muse values without their text."""

import io
from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from pipeline import jsontext
from pipeline.harnesses.muse.frames import Reading
from pipeline.harnesses.muse.redact import redact
from pipeline.processing.batch import LineBatch
from pipeline.processing.muse import read_muse
from pipeline.processing.transaction import Report
from pipeline.store.dead_letters import DeadLetter

# Kafka's clients spend mostly per record, so a record carries many lines.
RECORD_TARGET_BYTES = 256 * 1024


def pack(batch: LineBatch, report: Report) -> Iterator[LineBatch]:
    """One batch for each Kafka record."""
    if batch.refusal is not None:
        report.letters.append(batch.refuse(0, batch.data, batch.refusal))
        yield batch
    elif batch.harness == "kiso":
        report.events += sum(not line.isspace() for line in io.BytesIO(batch.text()))
        yield from _split(batch)
    else:
        yield from _redacted(batch, report)


def _split(batch: LineBatch) -> Iterator[LineBatch]:
    data, start, line = batch.data, 0, batch.origin.first_line
    while start < len(data):
        end = len(data)
        if end - start > RECORD_TARGET_BYTES:
            last_that_fits = data.rfind(b"\n", start, start + RECORD_TARGET_BYTES) + 1
            end = last_that_fits or data.find(b"\n", start) + 1 or end
        piece = data[start:end]
        yield replace(batch, data=piece, origin=replace(batch.origin, first_line=line))
        start, line = end, line + piece.count(b"\n")


def _redacted(batch: LineBatch, report: Report) -> Iterator[LineBatch]:
    letters: list[DeadLetter] = []
    needed: list[tuple[str | None, int, bytes]] = []
    for index, value, reading in read_muse(batch, letters):
        report.muse_values += 1
        if reading.by_session:
            line = batch.origin.first_line + index
            needed.append((_key(reading), line, jsontext.encode(redact(value))))
    for key, group in groupby(needed, lambda entry: entry[0]):
        lines = {line: text for _, line, text in group}
        # Blank lines stand in for those left out, so that line numbers hold.
        data = b"".join(lines.get(n, b"") + b"\n" for n in range(min(lines), max(lines) + 1))
        origin = replace(batch.origin, first_line=min(lines))
        yield from _split(replace(batch, session_id=key, data=data, origin=origin))
    report.letters += letters
    sent = {line for _, line, _ in needed}
    for letter in letters:
        if letter.line is not None and letter.line not in sent:
            # The line may hold a prompt, so only its place and the cause travel.
            origin = replace(batch.origin, first_line=letter.line)
            yield replace(batch, data=letter.id.encode(), origin=origin, refusal=letter.reason)


def _key(reading: Reading) -> str | None:
    """A key also names the session of whatever names none, so it must not be a guess."""
    if reading.default_session is not None or reading.has_unnamed:
        return reading.default_session
    return next(iter(reading.by_session))
