"""The lines of a kiso log."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.kiso.events import NO_SEQ, AnyEvent, Unknown, event_of


class Record(Struct, rename="camel", gc=False):
    """An event in its wrapper. A bare event has neither a run nor a time."""

    event: AnyEvent
    run_id: Annotated[str, Meta(max_length=limits.ID_LENGTH)] | None = None
    ts: Annotated[int, Meta(ge=0, le=limits.EPOCH_MS)] | None = None

    @property
    def at(self) -> int | None:
        return None if self.ts is None else self.ts * 1000


class Lines(NamedTuple):
    """The good lines of some text, as parallel lists, and why the others were refused."""

    records: list[Record]
    lines: list[bytes]
    indexes: Sequence[int]
    seqs: list[int]
    refused: dict[int, str]


# Such a line is too short to nest past the limit.
SHORT_LINE = 2 * limits.NESTING

# The fast route: a wrapped event of a known type, with no lone surrogate.
decode_plain = msgspec.json.Decoder(Record).decode
_STAND_IN = Record(Unknown())


def record_of(line: bytes) -> Record:
    """Read one line by the slow route, which takes every valid form and explains the rest."""
    jsontext.check_limits(line)
    value = jsontext.parse(line)
    if not isinstance(value, dict) or not ("event" in value or "seq" in value):
        raise BadInputError("not a kiso record: it has neither an `event` nor a `seq`")
    is_bare = "event" not in value or ("seq" in value and "type" in value)
    event = event_of(value if is_bare else value["event"])
    if event.seq == NO_SEQ:
        raise BadInputError("the event has no `seq`")
    try:
        wrapper = {} if is_bare else {"runId": value.get("runId"), "ts": value.get("ts")}
        return msgspec.convert(wrapper | {"event": event}, Record)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise BadInputError(f"bad record: {error}") from None


def read_lines(lines: list[bytes]) -> Lines:
    """Read untrusted lines. Blank ones are passed over."""
    refused = _past_limits(lines)
    safe = [b"" if at in refused else line for at, line in enumerate(lines)] if refused else lines
    records = _decode_all(safe)
    seqs = [record.event.seq for record in records]
    if NO_SEQ not in seqs:
        return Lines(records, lines, range(len(lines)), seqs, refused)
    for index, seq in enumerate(seqs):
        if seq == NO_SEQ and safe[index].strip():
            try:
                records[index] = record_of(lines[index])
                seqs[index] = records[index].event.seq
            except BadInputError as error:
                refused[index] = str(error)
    good = [index for index, seq in enumerate(seqs) if seq != NO_SEQ]
    return Lines(
        [records[index] for index in good],
        [lines[index] for index in good],
        good,
        [seqs[index] for index in good],
        refused,
    )


def read_stored(lines: list[bytes]) -> list[Record]:
    """Read lines that `read_lines` accepted before."""
    return [
        record_of(line) if record is _STAND_IN else record
        for record, line in zip(_decode_all(lines), lines, strict=True)
    ]


def _past_limits(lines: list[bytes]) -> dict[int, str]:
    refused = {}
    for line in [line for line in lines if len(line) > SHORT_LINE]:
        try:
            jsontext.check_limits(line)
        except BadInputError as error:
            refused[line] = str(error)
    return (
        {at: refused[line] for at, line in enumerate(lines) if line in refused} if refused else {}
    )


def _decode_all(lines: list[bytes]) -> list[Record]:
    """Decode in C, leaving a stand-in for each line that needs the slow route."""
    records: list[Record] = []
    decoded = map(decode_plain, lines)
    while len(records) < len(lines):
        try:
            records.extend(decoded)
        except ValueError:
            records.append(_STAND_IN)
    return records
