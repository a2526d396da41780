"""Try dead letters again, after their file or the pipeline has been put right."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from msgspec import Struct
from sqlalchemy import select

from pipeline.harnesses.kiso.conflicts import line_fingerprint
from pipeline.jsontext import lines_of
from pipeline.processing.batch import Labels, LineBatch, Origin
from pipeline.processing.transaction import Report
from pipeline.sources.logfile import is_named_as_log, is_torn, log_file, session_id_of
from pipeline.sources.recognise import UnrecognisedError, recognise
from pipeline.sources.sink import Batcher, StoreSink
from pipeline.store import bulk, schema
from pipeline.store.compression import decompress
from pipeline.store.database import Store
from pipeline.store.dead_letters import DeadLetter


class Outcome(Struct):
    cleared: int = 0
    # Letters with neither a file nor kept text.
    untried: int = 0
    # A log whose first line was mended has a new id: these are the old ones.
    outdated_sessions: set[str] = set()


def retry(store: Store, letters: Sequence[DeadLetter]) -> Outcome:
    """A letter's file is read again if it is still here; otherwise the kept line is."""
    refused_again: set[str] = set()

    def note(report: Report) -> None:
        refused_again.update(letter.id for letter in report.letters)

    batcher, outcome, tried = Batcher(StoreSink(store), note), Outcome(), []
    is_read: dict[tuple[str | None, str | None], bool] = {}
    for letter in letters:
        source = letter.path, letter.session_id
        if letter.topic is None and source not in is_read:
            is_read[source] = _read_file(letter, batcher, outcome)
        if (letter.topic is None and is_read[source]) or _read_payload(store, letter, batcher):
            tried.append(letter.id)
    batcher.flush()
    cleared = [(letter_id,) for letter_id in tried if letter_id not in refused_again]
    with store.write() as connection:
        bulk.delete(connection, schema.dead_letters, cleared)
    outcome.cleared, outcome.untried = len(cleared), len(letters) - len(tried)
    return outcome


def _read_file(letter: DeadLetter, batcher: Batcher, outcome: Outcome) -> bool:
    path = Path(letter.path or "")
    if not (path.is_absolute() and path.is_file()):
        return False
    name, _, digits = (letter.session_id or "").rpartition("~")
    try:
        with path.open("rb") as stream:
            found = recognise(stream, is_named_as_log(path))
            first = next(found.blocks)
            # The id came from the first record that could be read then.
            head = (line_fingerprint(line)[:8] for line in lines_of(first.data))
            if found.harness != letter.harness or (found.harness == "kiso" and digits not in head):
                return False
            session_id = session_id_of(found, name) or letter.session_id
            if session_id != letter.session_id:
                outcome.outdated_sessions.add(f"{name}~{digits}")
            file = log_file(path, found.harness, session_id, Labels(letter.host))
            for block in chain([first], found.blocks):
                if not is_torn(found.harness, block):
                    batcher.add([file.batch(block)])
    except (OSError, UnrecognisedError):
        return False
    return True


def _read_payload(store: Store, letter: DeadLetter, batcher: Batcher) -> bool:
    c = schema.dead_letters.c
    with store.read() as connection:
        payload = connection.scalar(select(c.payload).where(c.id == letter.id))
    if payload is None:
        return False
    origin = Origin(letter.path, letter.line or 1, letter.topic, letter.partition, letter.offset)
    batcher.add([LineBatch(letter.harness, letter.session_id, decompress(payload), origin)])
    return True
