"""Try dead letters again, after their file or the pipeline has been put right."""

from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import select

from pipeline.processing.parcel import Labels, Origin, Parcel
from pipeline.processing.transaction import Report
from pipeline.sources.logfile import is_named_as_log, is_torn, log_file, session_id_of
from pipeline.sources.recognise import UnrecognisedError, recognise
from pipeline.sources.sink import Batcher, StoreSink
from pipeline.store import bulk, schema
from pipeline.store.compression import decompress
from pipeline.store.database import Store
from pipeline.store.dead_letters import DeadLetter


def retry(store: Store, letters: Sequence[DeadLetter]) -> tuple[int, int]:
    """Say how many letters were cleared, and how many had nothing to be tried from.

    A letter's file is read again if it is still here; otherwise the kept line is.
    """
    refused_again: set[str] = set()

    def note(report: Report) -> None:
        refused_again.update(letter.id for letter in report.letters)

    batcher, tried = Batcher(StoreSink(store), note), []
    is_read: dict[tuple[str | None, str | None], bool] = {}
    for letter in letters:
        source = letter.path, letter.session_id
        if letter.topic is None and source not in is_read:
            is_read[source] = _read_file(letter, batcher)
        if (letter.topic is None and is_read[source]) or _read_payload(store, letter, batcher):
            tried.append(letter.id)
    batcher.flush()
    cleared = [(letter_id,) for letter_id in tried if letter_id not in refused_again]
    with store.write() as connection:
        bulk.delete(connection, schema.dead_letters, cleared)
    return len(cleared), len(letters) - len(tried)


def _read_file(letter: DeadLetter, batcher: Batcher) -> bool:
    path = Path(letter.path or "")
    if not (path.is_absolute() and path.is_file()):
        return False
    try:
        with path.open("rb") as stream:
            found = recognise(stream, is_named_as_log(path))
            session_id = session_id_of(found, path.stem) or letter.session_id
            if (found.harness, session_id) != (letter.harness, letter.session_id):
                return False
            file = log_file(path, found.harness, session_id, Labels())
            for block in found.blocks:
                if not is_torn(found.harness, block):
                    batcher.add([file.parcel(block)])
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
    batcher.add([Parcel(letter.harness, letter.session_id, decompress(payload), origin)])
    return True
