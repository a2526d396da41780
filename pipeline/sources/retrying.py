"""Try dead letters again, after their file or the pipeline has been put right."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pipeline.harnesses.base import Labels, NoSessionError, SequencedHarness
from pipeline.ingest import letters as upkeep
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.masking import Masks
from pipeline.ingest.transaction import Report
from pipeline.jsontext import line_fingerprint, lines_of
from pipeline.sources.archives import opened
from pipeline.sources.folders import FileName, Inputs
from pipeline.sources.logfile import LogFile, recognise
from pipeline.sources.sink import Batcher, StoreSink
from pipeline.store import dead_letters
from pipeline.store.compression import decompress
from pipeline.store.database import Store
from pipeline.store.dead_letters import DeadLetter


class Outcome(NamedTuple):
    cleared: int
    # Letters with neither a file nor kept text.
    untried: int


def try_again(store: Store, letters: Sequence[DeadLetter], masks: Masks) -> Outcome:
    """A letter's file is read again if it is still here; otherwise the kept line is."""
    refused_again: set[str] = set()

    def note(report: Report) -> None:
        refused_again.update(letter.id for letter in report.letters)

    batcher, tried = Batcher(StoreSink(store, masks), note), []
    with store.read() as connection:
        kept = {letter.id for letter in letters if dead_letters.payload(connection, letter)}
    is_read: dict[tuple[str | None, str | None], bool] = {}
    for letter in letters:
        source = letter.path, letter.session_id
        # A path that was shipped is another machine's.
        is_local = letter.topic is None and letter.person is None
        if is_local and source not in is_read:
            is_read[source] = _read_file(letter, batcher)
        if is_local and is_read[source]:
            tried.append(letter)
        elif letter.id in kept:
            _read_payload(store, letter, batcher)
            tried.append(letter)
    batcher.flush()
    cleared = [letter for letter in tried if letter.id not in refused_again]
    upkeep.clear(store, cleared)
    return Outcome(len(cleared), len(letters) - len(tried))


def _read_file(letter: DeadLetter, batcher: Batcher) -> bool:
    """False unless the file is still that session's."""
    path = Path(letter.path or "")
    if not (path.is_absolute() and path.is_file()):
        return False
    inputs = Inputs([path], Labels(letter.host))
    name, (stem, _, digits) = FileName.of(path), (letter.session_id or "").rpartition("~")
    try:
        with opened(path) as stream:
            found = recognise(stream, name._replace(stem=stem or name.stem), inputs)
            first, harness = next(found.blocks), found.harness
            if isinstance(harness, SequencedHarness):
                # The id came from the first record that could be read then.
                is_same = digits in (line_fingerprint(line)[:8] for line in lines_of(first.data))
            else:
                is_same = (
                    found.session_id in (letter.session_id, stem) or not harness.has_transcript
                )
            if harness.name != letter.harness or not is_same:
                return False
            file = LogFile.at(path, harness, found.session_id, inputs.labels)
            for block in chain([first], found.blocks):
                if not file.is_torn(block):
                    batcher.add([file.batch(block)])
    except (OSError, NoSessionError):
        return False
    return True


def _read_payload(store: Store, letter: DeadLetter, batcher: Batcher) -> None:
    with store.read() as connection:
        payload = dead_letters.payload(connection, letter)
    # An earlier line may have cleared it meanwhile.
    if payload is not None:
        place = letter.path, letter.line or 1, letter.topic, letter.partition, letter.offset
        data, labels = decompress(payload), Labels(person=letter.person)
        batcher.add([LineBatch(letter.harness, letter.session_id, data, Origin(*place), labels)])
