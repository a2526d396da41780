"""Make what `ship` sends: the lines of logs with their masks, and facts without their text."""

import io
from collections.abc import Iterator
from itertools import groupby
from operator import countOf

from msgspec.structs import replace

from pipeline import jsontext
from pipeline.harnesses import registry
from pipeline.harnesses.base import FactHarness, Observed
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.facts import observe
from pipeline.ingest.masking import Masks
from pipeline.ingest.transaction import Report
from pipeline.store.dead_letters import DeadLetter

# Kafka's clients spend mostly per record, so a record carries many lines.
RECORD_TARGET_BYTES = 256 * 1024


def pack(batch: LineBatch, masks: Masks, report: Report) -> Iterator[LineBatch]:
    """What is to be sent of a batch, each part under one key."""
    batch = masks.of_batch(batch)
    if batch.refusal is not None:
        report.letters.append(batch.refusal_letter())
        yield batch
    elif isinstance(harness := registry.named(batch.harness), FactHarness):
        yield from _redacted(harness, batch, report)
    else:
        report.lines[harness.name] += countOf(map(bytes.isspace, io.BytesIO(batch.text())), False)
        yield batch


def split(batch: LineBatch, most: int) -> Iterator[LineBatch]:
    """One batch for each Kafka record: whole lines up to `most` bytes, or one longer line."""
    if batch.refusal is not None:
        yield batch
        return
    data, start, line = batch.data, 0, batch.origin.first_line
    while start < len(data):
        end = len(data)
        if end - start > most:
            last_that_fits = data.rfind(b"\n", start, start + most) + 1
            end = last_that_fits or data.find(b"\n", start) + 1 or end
        lines = data[start:end]
        yield replace(batch, data=lines, origin=replace(batch.origin, first_line=line))
        start, line = end, line + lines.count(b"\n")


def _redacted(harness: FactHarness, batch: LineBatch, report: Report) -> Iterator[LineBatch]:
    letters: list[DeadLetter] = []
    needed: list[tuple[str | None, int, bytes]] = []
    for index, value, observed in observe(harness, batch, letters):
        report.lines[harness.name] += 1
        if observed.by_session:
            line = batch.origin.first_line + index
            needed.append((_key(batch, observed), line, jsontext.encode(harness.redact(value))))
    for key, group in groupby(needed, lambda entry: entry[0]):
        lines = {line: text for _, line, text in group}
        # Blank lines stand in for those left out, so that line numbers hold.
        data = b"".join(lines.get(n, b"") + b"\n" for n in range(min(lines), max(lines) + 1))
        origin = replace(batch.origin, first_line=min(lines))
        yield replace(batch, session_id=key, data=data, origin=origin)
    report.letters += letters
    sent = {line for _, line, _ in needed}
    for letter in letters:
        if letter.line is not None and letter.line not in sent:
            # The line may hold a prompt, so only its place and the cause travel.
            origin = replace(batch.origin, first_line=letter.line)
            yield LineBatch(
                harness.name,
                letter.session_id,
                letter.id.encode(),
                origin,
                batch.labels,
                letter.reason,
            )


def _key(batch: LineBatch, observed: Observed) -> str | None:
    """A key also names the session of whatever names none, so it must not be a guess."""
    if batch.session_id is not None or observed.has_unnamed:
        return batch.session_id
    return next(iter(observed.by_session))
