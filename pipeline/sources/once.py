"""Read once: files, folders and standard input for `ingest` and `ship`, and dead letters again."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec import Struct, field

from pipeline.errors import PipelineError
from pipeline.harnesses.base import Labels, NoSessionError, SequencedHarness
from pipeline.ingest import letters as upkeep
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.masking import Masks
from pipeline.ingest.transaction import Report
from pipeline.jsontext import line_fingerprint, lines_of
from pipeline.sources.discover import FileName, Inputs, Skip
from pipeline.sources.exclusion import Exclusion
from pipeline.sources.files import LogFile, UnrecognisedError, opened, recognise
from pipeline.sources.sink import Batcher, Sink, StoreSink
from pipeline.store import dead_letters
from pipeline.store.database import Store
from pipeline.store.dead_letters import DeadLetter
from pipeline.store.log import decompress

STANDARD_INPUT = Path("-")
_LETTERS_KEPT = 10


class Summary(Struct):
    # By harness.
    files: Counter[str] = field(default_factory=Counter)
    # With only the first few letters.
    report: Report = field(default_factory=Report)
    refused: int = 0
    skipped: list[Skip] = []
    unreadable: list[Skip] = []
    # Whether an agent's file was seen that holds no session, as is normal for its kind.
    has_routine_files: bool = False

    def add(self, report: Report) -> None:
        self.report.add(report)
        self.refused += len(report.letters)
        del self.report.letters[_LETTERS_KEPT:]

    def note_error(self, error: OSError) -> None:
        self.unreadable.append(Skip(str(error.filename), error.strerror or str(error)))


class FileReader:
    """`session` stands for a file's name, and names the session of records that name none."""

    def __init__(self, inputs: Inputs, sink: Sink, session: str | None = None) -> None:
        self.inputs, self.summary, self._session = inputs, Summary(), session
        self.exclusion, self._batcher = Exclusion(inputs), Batcher(sink, self.summary.add)

    def find(self) -> list[Path]:
        summary = self.summary
        found = self.inputs.files(self.inputs.paths, summary.skipped.append, summary.note_error)
        return list(dict.fromkeys(found))

    def read(self, files: Sequence[Path], on_bytes: Callable[[int], None] = lambda _: None) -> None:
        for path in files:
            is_piped = path == STANDARD_INPUT
            try:
                with nullcontext(sys.stdin.buffer) if is_piped else opened(path) as stream:
                    self._read_stream(stream, path, on_bytes)
            except NoSessionError as error:
                is_foreign = isinstance(error, UnrecognisedError)
                is_routine = error.is_routine or (is_foreign and not FileName.of(path).is_log)
                self.summary.skipped.append(Skip(str(path), str(error), is_routine))
                self.summary.has_routine_files |= is_routine and not is_foreign
            except OSError as error:
                error.filename = path
                self.summary.note_error(error)
        self._batcher.flush()

    def _read_stream(self, stream: BinaryIO, path: Path, on_bytes: Callable[[int], None]) -> None:
        is_piped, labels = path == STANDARD_INPUT, self.inputs.labels
        name = FileName("", is_log=True) if is_piped else FileName.of(path)
        found = recognise(stream, name._replace(stem=self._session or name.stem), self.inputs)
        harness, session_id = found.harness, found.session_id or self._session
        self.exclusion.check(path, found if is_piped or not path.is_file() else None)
        if not is_piped:
            file = LogFile.at(path, harness, session_id, labels)
        elif isinstance(harness, SequencedHarness) and self._session is None:
            raise PipelineError(
                f"a {harness.label} log does not name its session: give --session NAME"
            )
        else:
            file = LogFile("standard input", harness, session_id, labels)
        self.summary.files[harness.name] += 1
        for block in found.blocks:
            on_bytes(block.size)
            if file.is_torn(block):
                place = f"{path}:{block.first_line}"
                self.summary.skipped.append(Skip(place, "the last line is not finished yet"))
            else:
                self._batcher.add([file.batch(block)])


class Retried(NamedTuple):
    cleared: int
    # Letters with neither a file nor kept text.
    untried: int


def try_again(store: Store, letters: Sequence[DeadLetter], masks: Masks) -> Retried:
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
    return Retried(len(cleared), len(letters) - len(tried))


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
