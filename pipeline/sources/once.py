"""Read files, folders and standard input once, for `ingest` and `ship`."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct, field

from pipeline.errors import PipelineError
from pipeline.harnesses.base import NoSessionError, SequencedHarness
from pipeline.ingest.transaction import Report
from pipeline.sources.archives import opened
from pipeline.sources.exclusion import Exclusion
from pipeline.sources.folders import FileName, Inputs, Skip
from pipeline.sources.logfile import LogFile, UnrecognisedError, recognise
from pipeline.sources.sink import Batcher, Sink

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
