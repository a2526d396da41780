"""Read files, folders and standard input once, for `ingest` and `ship`."""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct, field

from pipeline.errors import PipelineError
from pipeline.processing.batch import Labels
from pipeline.processing.transaction import Report
from pipeline.sources.folders import files_under
from pipeline.sources.logfile import LogFile, is_named_as_log, is_torn, log_file, session_id_of
from pipeline.sources.recognise import UnrecognisedError, recognise
from pipeline.sources.sink import Batcher, Sink
from pipeline.store.dead_letters import DeadLetter

STANDARD_INPUT = Path("-")
_LETTERS_SHOWN = 10


class Summary(Struct):
    files: Counter[str] = field(default_factory=Counter)
    events: int = 0
    muse_values: int = 0
    ignored: int = 0
    refused: int = 0
    first_letters: list[DeadLetter] = []
    # Each is a place and a cause.
    skipped: list[tuple[str, str]] = []
    unreadable: list[tuple[str, str]] = []

    def add(self, report: Report) -> None:
        self.events += report.events
        self.muse_values += report.muse_values
        self.ignored += report.ignored
        self.refused += len(report.letters)
        self.first_letters += report.letters[: _LETTERS_SHOWN - len(self.first_letters)]

    def note_error(self, error: OSError) -> None:
        self.unreadable.append((str(error.filename), error.strerror or str(error)))


class Reader:
    """`session` names a kiso log in place of its file's name, and Muse pages that name none."""

    def __init__(self, sink: Sink, labels: Labels, session: str | None = None) -> None:
        self.summary = Summary()
        self._batcher = Batcher(sink, self.summary.add)
        self._labels, self._session = labels, session

    def find(self, paths: Sequence[Path], own_files: Collection[str]) -> list[Path]:
        return list(dict.fromkeys(files_under(paths, own_files, self.summary.note_error)))

    def read(self, files: Sequence[Path], on_bytes: Callable[[int], None] = lambda _: None) -> None:
        for path in files:
            try:
                if path == STANDARD_INPUT:
                    self._read_stream(sys.stdin.buffer, path, on_bytes)
                else:
                    with path.open("rb") as stream:
                        self._read_stream(stream, path, on_bytes)
            except UnrecognisedError as error:
                self.summary.skipped.append((str(path), str(error)))
            except OSError as error:
                error.filename = path
                self.summary.note_error(error)
        self._batcher.flush()

    def _read_stream(self, stream: BinaryIO, path: Path, on_bytes: Callable[[int], None]) -> None:
        is_piped = path == STANDARD_INPUT
        found = recognise(stream, is_piped or is_named_as_log(path))
        if is_piped and found.harness == "kiso" and self._session is None:
            raise PipelineError("a kiso log does not name its session: give --session NAME")
        name = (self._session or path.stem).removesuffix(f"~{found.digits}")
        session_id = session_id_of(found, name) or self._session
        if is_piped:
            file = LogFile("standard input", found.harness, session_id, self._labels)
        else:
            file = log_file(path, found.harness, session_id, self._labels)
        self.summary.files[found.harness] += 1
        for block in found.blocks:
            on_bytes(block.size)
            if is_torn(found.harness, block):
                place = f"{path}:{block.first_line}"
                self.summary.skipped.append((place, "the last line is not finished yet"))
            else:
                self._batcher.add([file.batch(block)])
