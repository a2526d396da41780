"""The unit of input: whole lines from one place, be it a file or a Kafka record."""

import io
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import PureWindowsPath
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pipeline import jsontext, limits, times
from pipeline.errors import BadInputError
from pipeline.harnesses import registry
from pipeline.harnesses.base import Labels
from pipeline.model.masks import hidden_line
from pipeline.store.dead_letters import UNREADABLE, DeadLetter
from pipeline.store.log import compress

T = TypeVar("T")

# Of a refused record that does not say whose it is.
UNKNOWN_HARNESS = "unknown"
# No record or frame that we keep anything of is this short.
_TOO_SHORT = 20
_AFTER_LOG_SUFFIX = re.compile(r"(?<=\.jsonl)[.-].*", re.DOTALL)
# Each append asks of its file's path several times.
_as_path = lru_cache(1024)(PureWindowsPath)


class Origin(Struct, frozen=True, gc=False):
    path: str | None = None
    first_line: int = 1
    topic: str | None = None
    partition: int | None = None
    offset: int | None = None

    @property
    def is_file(self) -> bool:
        """Not standard input or a poll, whose line numbers start again each time."""
        return self.path is not None and bool(_as_path(self.path).root)

    @property
    def file_name(self) -> str | None:
        """Without what compressing or rotating it has added. It may be another system's path."""
        if self.path is None or not (self.is_file or (self.topic and "." in self.path)):
            return None
        return _AFTER_LOG_SUFFIX.sub("", _as_path(self.path).name)


class LineBatch(Struct, gc=False):
    harness: str
    session_id: str | None
    data: bytes
    origin: Origin = Origin()
    labels: Labels = Labels()
    # Set when its one line was refused before it got here; `data` may then be only a digest.
    refusal: str | None = None
    refusal_kind: str = UNREADABLE

    def text(self) -> bytes:
        """One JSON value a line, and a newline after each."""
        data = self.data.removeprefix(BOM_UTF8)
        # A file's batches are lines already. A bare Kafka value may be one pretty document.
        is_bare = self.origin.path is None and len(data) <= limits.LINE_BYTES
        if is_bare and jsontext.starts_document(data):
            with suppress(BadInputError):
                data = jsontext.document_as_lines(data)
        return data if data.endswith(b"\n") else data + b"\n"

    @property
    def weight(self) -> int:
        """What it counts for in a transaction. Tiny lines cost far more than their bytes."""
        return len(self.data) + 100 * self.data.count(b"\n", 0, 16 * 1024)

    @property
    def last_line(self) -> int:
        return self.origin.first_line + jsontext.count(b"\n", self.text()) - 1

    def lines(self) -> list[bytes]:
        return jsontext.lines_of(self.text())

    def part(self, index: int, data: bytes) -> "LineBatch":
        """Some of its lines, from this one on."""
        origin = replace(self.origin, first_line=self.origin.first_line + index)
        return replace(self, data=data, origin=origin)

    def refuse(self, index: int, line: bytes, reason: str, kind: str = UNREADABLE) -> DeadLetter:
        """A dead letter for one line. The same text at the same place is the same letter."""
        origin, number = self.origin, self.origin.first_line + index
        if self.labels.keep == "figures" and line == hidden_line(line):
            reason = "it is no valid record, and the cause is unknown since its text was not kept"
        place = f"{self.harness}\n{self.session_id or origin.path}\n{number}\n"
        place += self.labels.person or ""
        return DeadLetter(
            id=sha256(place.encode() + line.strip()).hexdigest()[:32],
            harness=self.harness,
            session_id=self.session_id,
            reason=jsontext.storable(reason),
            path=origin.path,
            line=number,
            topic=origin.topic,
            partition=origin.partition,
            offset=origin.offset,
            host=self.labels.host,
            at=times.now(),
            kind=kind,
            payload=compress(line) if self._may_keep(line) else None,
            person=self.labels.person,
        )

    def refusal_letter(self) -> DeadLetter:
        return self.refuse(0, self.data, self.refusal or "", self.refusal_kind)

    def _may_keep(self, line: bytes) -> bool:
        """Only what could yet become a record of a transcript. Other text might be a prompt."""
        if self.session_id is None:
            # `forget` could not find it.
            return False
        harness = registry.named(self.harness)
        is_record = harness.record_mark is not None and harness.record_mark in line
        return is_record and len(line) <= limits.LINE_BYTES


class Refusals:
    """Read a batch's lines, turning the bad ones into a bounded number of dead letters."""

    def __init__(self, batch: LineBatch, on_letter: Callable[[DeadLetter, bytes], None]) -> None:
        self._batch, self._on_letter = batch, on_letter
        self._count = 0
        self._first_unlisted = 0, b""

    def add(self, index: int, line: bytes, reason: str) -> None:
        self._count += 1
        if self._count <= limits.LETTERS_IN_BATCH:
            self._on_letter(self._batch.refuse(index, line, reason), line)
        elif self._count == limits.LETTERS_IN_BATCH + 1:
            self._first_unlisted = index, line

    def read(self, read_line: Callable[[bytes], T]) -> Iterator[tuple[int, bytes, T]]:
        """Each good line with its index and its value. Blank ones are passed over."""
        for index, line in enumerate(io.BytesIO(self._batch.text())):
            if line.isspace():
                continue
            if self._count > limits.LETTERS_IN_BATCH and len(line) < _TOO_SHORT:
                self._count += 1
                continue
            try:
                value = read_line(line)
            except BadInputError as error:
                self.add(index, line, str(error))
            else:
                yield index, line, value
        if (unlisted := self._count - limits.LETTERS_IN_BATCH) > 0:
            index, line = self._first_unlisted
            reason = f"{unlisted:,} more bad lines from here on are refused and not listed"
            self._on_letter(self._batch.refuse(index, line, reason), line)
