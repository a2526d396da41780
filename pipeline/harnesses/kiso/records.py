"""The lines of a kiso log."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.harnesses.kiso.events import NO_SEQ, AnyEvent, event_of


class Record(Struct, rename="camel", gc=False):
    """An event in its wrapper. A bare event has neither a run nor a time."""

    event: AnyEvent
    run_id: Annotated[str, Meta(max_length=limits.ID_LENGTH)] | None = None
    ts: Annotated[int, Meta(ge=0, le=limits.EPOCH_MS)] | None = None

    @property
    def at(self) -> int | None:
        return None if self.ts is None else self.ts * 1000


# Such a line is too short to nest past the limit.
SHORT_LINE = 2 * limits.NESTING

# The fast route: a wrapped event of a known type, with no lone surrogate.
decode_plain = msgspec.json.Decoder(Record).decode


def record_of(line: bytes) -> Record:
    """Read one line by the slow route, which takes every valid form and explains the rest."""
    value = jsontext.parse_within_limits(line)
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


def read_line(line: bytes) -> Record:
    if len(line) > SHORT_LINE:
        jsontext.check_limits(line)
    try:
        record = decode_plain(line)
    except ValueError:
        return record_of(line)
    return record_of(line) if record.event.seq == NO_SEQ else record


def read_stored(lines: list[bytes]) -> list[Record]:
    return [read_line(line) for line in lines]
