"""Make what `ship` sends: kiso lines as written, and Muse values without their text."""

import io
from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from pipeline import jsontext
from pipeline.muse.frames import Reading
from pipeline.muse.redact import redact
from pipeline.processing.muse import read_muse
from pipeline.processing.parcel import Parcel
from pipeline.processing.transaction import Report
from pipeline.store.dead_letters import DeadLetter

# Kafka's clients spend mostly per record, so a record carries many lines.
RECORD_TARGET_BYTES = 256 * 1024


def pack(parcel: Parcel, report: Report) -> Iterator[Parcel]:
    """One parcel for each Kafka record."""
    if parcel.refusal is not None:
        report.letters.append(parcel.refuse(0, parcel.data, parcel.refusal))
        yield parcel
    elif parcel.harness == "kiso":
        report.events += sum(not line.isspace() for line in io.BytesIO(parcel.text()))
        yield from _split(parcel)
    else:
        yield from _redacted(parcel, report)


def _split(parcel: Parcel) -> Iterator[Parcel]:
    data, start, line = parcel.data, 0, parcel.origin.first_line
    while start < len(data):
        end = len(data)
        if end - start > RECORD_TARGET_BYTES:
            last_that_fits = data.rfind(b"\n", start, start + RECORD_TARGET_BYTES) + 1
            end = last_that_fits or data.find(b"\n", start) + 1 or end
        piece = data[start:end]
        yield replace(parcel, data=piece, origin=replace(parcel.origin, first_line=line))
        start, line = end, line + piece.count(b"\n")


def _redacted(parcel: Parcel, report: Report) -> Iterator[Parcel]:
    letters: list[DeadLetter] = []
    needed: list[tuple[str | None, int, bytes]] = []
    for index, value, reading in read_muse(parcel, letters):
        report.muse_values += 1
        if reading.by_session:
            line = parcel.origin.first_line + index
            needed.append((_key(reading), line, jsontext.encode(redact(value))))
    for key, group in groupby(needed, lambda entry: entry[0]):
        lines = {line: text for _, line, text in group}
        # Blank lines stand in for those left out, so that line numbers hold.
        data = b"".join(lines.get(n, b"") + b"\n" for n in range(min(lines), max(lines) + 1))
        origin = replace(parcel.origin, first_line=min(lines))
        yield from _split(replace(parcel, session_id=key, data=data, origin=origin))
    report.letters += letters
    sent = {line for _, line, _ in needed}
    for letter in letters:
        if letter.line is not None and letter.line not in sent:
            # The line may hold a prompt, so only its place and the cause travel.
            origin = replace(parcel.origin, first_line=letter.line)
            yield replace(parcel, data=letter.id.encode(), origin=origin, refusal=letter.reason)


def _key(reading: Reading) -> str | None:
    """A key also names the session of whatever names none, so it must not be a guess."""
    if reading.default_session is not None or reading.has_unnamed:
        return reading.default_session
    return next(iter(reading.by_session))
