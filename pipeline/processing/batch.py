"""The unit of input: whole lines from one place, be it a file or a Kafka record."""

from codecs import BOM_UTF8
from contextlib import suppress
from hashlib import sha256

from msgspec import Struct

from pipeline import jsontext, limits, times
from pipeline.errors import BadInputError
from pipeline.store.compression import compress
from pipeline.store.dead_letters import DeadLetter
from pipeline.store.sessions import Harness


class Labels(Struct, frozen=True, gc=False):
    """What the lines do not say of themselves."""

    host: str | None = None
    kiso_version: str | None = None
    model: str | None = None


class Origin(Struct, frozen=True, gc=False):
    path: str | None = None
    first_line: int = 1
    topic: str | None = None
    partition: int | None = None
    offset: int | None = None


class LineBatch(Struct, gc=False):
    harness: Harness
    session_id: str | None
    data: bytes
    origin: Origin = Origin()
    labels: Labels = Labels()
    # Set when the batch was refused before it got here; `data` is then at most a digest.
    refusal: str | None = None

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
        """What it counts for in a batch. Tiny lines cost far more than their bytes."""
        return len(self.data) + 100 * self.data.count(b"\n", 0, 16 * 1024)

    def lines(self) -> list[bytes]:
        return jsontext.lines_of(self.text())

    def refuse(
        self, index: int, line: bytes, reason: str, session_id: str | None = None
    ) -> DeadLetter:
        """A dead letter for one line. The same text at the same place is the same letter."""
        origin, session_id = self.origin, session_id or self.session_id
        number = origin.first_line + index
        identity = (
            f"{self.harness}\n{session_id or origin.path}\n{number}\n".encode() + line.strip()
        )
        # Text without a seq can never become a kiso record, and might be a Muse prompt.
        is_kept = self.harness == "kiso" and b'"seq"' in line and len(line) <= limits.LINE_BYTES
        return DeadLetter(
            id=sha256(identity).hexdigest()[:32],
            harness=self.harness,
            session_id=session_id,
            reason=jsontext.storable(reason),
            path=origin.path,
            line=number,
            topic=origin.topic,
            partition=origin.partition,
            offset=origin.offset,
            host=self.labels.host,
            at=times.now(),
            payload=compress(line) if is_kept else None,
        )
