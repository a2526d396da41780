"""Read the lines of a kiso log.

Nine records in ten are deltas, so the loop in `read_segment` sets the pipeline's speed. It joins
them as they are decoded, and does as little else as it can.
"""

import io
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.harnesses.base import Segment
from pipeline.harnesses.kiso.events import DELTAS, NO_SEQ, AnyEvent, event_of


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


def events_in(segment: Segment, first: int, last: int, may_join: bool) -> list[AnyEvent]:
    """Those of its events that lie in the range."""
    first, last = max(first, segment.first_seq), min(last, segment.last_seq)
    if may_join and {segment.first_seq - 1, *(r.event.seq for r in segment.records)} >= {
        first - 1,
        last,
    }:
        return [record.event for record in segment.records if first <= record.event.seq <= last]
    lines = jsontext.lines_of(segment.data)[first - segment.first_seq :]
    return [read_line(line).event for line in lines[: last - first + 1]]


def read_segment(data: bytes, first_seq: int) -> Segment:
    """Raises BadInputError at any line that is not the next record.

    Neighbouring deltas become one record, with the first one's time and the last one's seq.
    """
    joined: list[Record] = []
    # Of the deltas being joined.
    kind = run_id = call_id = None
    texts: list[str] = []
    for seq, line in enumerate(io.BytesIO(data), first_seq):
        # `read_line`, without the cost of calling it.
        if len(line) > SHORT_LINE:
            jsontext.check_limits(line)
        try:
            record = decode_plain(line)
        except ValueError:
            record = record_of(line)
        event: Any = record.event
        if event.seq != seq:
            raise BadInputError(f"seq {seq} is not where it should be")
        if (
            type(event) is kind
            and record.run_id == run_id
            and (call_id is None or event.call_id == call_id)
        ):
            texts.append(event.text)
            continue
        if len(texts) > 1:
            _join(joined[-1].event, texts, seq - 1)
        joined.append(record)
        if type(event) in DELTAS:
            kind, run_id, texts = type(event), record.run_id, [event.text]
            call_id = getattr(event, "call_id", None)
        else:
            kind, texts = None, []
    if len(texts) > 1:
        _join(joined[-1].event, texts, seq)
    return Segment(first_seq, seq, data, joined, joined[0].at, record.at)


def _join(delta: Any, texts: list[str], last_seq: int) -> None:
    delta.text, delta.seq = "".join(texts), last_seq
