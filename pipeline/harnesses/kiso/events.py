"""The events of a kiso log, with only the fields that we read."""

from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct, field

from pipeline import limits
from pipeline.errors import BadInputError
from pipeline.model.messages import Content

# The seq of seed history, which nothing skips, replaces or clears by seq.
NO_SEQ = -1


class Event(Struct, tag_field="type", rename="camel", kw_only=True, gc=False):
    seq: Annotated[int, Meta(ge=0, le=limits.SEQ)] = NO_SEQ


class Unknown(Event, tag="unknown"):
    """Any type not listed here. It renders nothing and still takes its seq."""


class UserInput(Event, tag="user_input"):
    content: Content
    source: str | None = None


class UserInputReplaced(Event, tag="user_input_replaced"):
    replaces: int
    content: Content | None
    source: str | None = None


class AssistantStart(Event, tag="assistant_start"):
    source: str | None = None


class AssistantEnd(Event, tag="assistant_end"):
    pass


class TextStart(Event, tag="text_start"):
    source: str | None = None


class TextDelta(Event, tag="text_delta"):
    text: str


class TextEnd(Event, tag="text_end"):
    pass


class Thinking(Event, tag="thinking"):
    text: str


class ToolCallStart(Event, tag="tool_call_start"):
    call_id: str
    source: str | None = None


class ToolCallInputDelta(Event, tag="tool_call_input_delta"):
    call_id: str
    text: str = field(name="inputJsonDelta")


class ToolCallEnd(Event, tag="tool_call_end"):
    call_id: str
    name: str
    input: dict[str, Any] | None = None


class ToolResult(Event, tag="tool_result"):
    call_id: str
    content: Content
    is_error: bool
    source: str | None = None
    tags: list[str] | None = None
    invocation_seq: int | None = None


class Stop(Event, tag="stop"):
    continuation: Any = None


class Usage(Event, tag="usage"):
    served_model: str | None = None
    # Of any type, since a bad count must not cost the record.
    input_tokens: Any = None
    output_tokens: Any = None
    cache_read: Any = None
    cache_write: Any = None


class Outcome(Struct):
    kind: str
    error: Any = None


class Terminal(Event, tag="terminal"):
    outcome: Outcome


class Microcompacted(Event, tag="microcompacted"):
    before_seq: int


class Cleared(Struct, rename="camel"):
    call_id: str
    content: Content
    event_seq: int | None = None


class Compacted(Event, tag="compacted"):
    cleared: list[Cleared]


class Summarized(Event, tag="summarized"):
    covers_to_seq: int
    summary: str


class ModelOutputAbandoned(Event, tag="model_output_abandoned"):
    void_from_seq: int


class ContextBootstrap(Event, tag="context_bootstrap"):
    projection: str


Compaction = Summarized | Microcompacted | Compacted
ModelOutput = (
    TextStart | TextDelta | TextEnd | Thinking | ToolCallStart | ToolCallInputDelta | ToolCallEnd
)
AnyEvent = (
    ModelOutput
    | Compaction
    | UserInput
    | UserInputReplaced
    | AssistantStart
    | AssistantEnd
    | ToolResult
    | Stop
    | Usage
    | Terminal
    | ModelOutputAbandoned
    | ContextBootstrap
    | Unknown
)
DELTAS = frozenset({TextDelta, Thinking, ToolCallInputDelta})
EVENT_TYPES: dict[str, type[AnyEvent]] = {
    kind.__struct_config__.tag: kind for kind in get_args(AnyEvent)
}


def type_name(event: Event) -> str:
    return str(event.__struct_config__.tag)


def event_of(value: object) -> AnyEvent:
    """Check a plain JSON value and give it its type."""
    if not isinstance(value, dict) or not isinstance(value.get("type"), str):
        raise BadInputError("an event must be an object with a string `type`")
    name = value["type"] if value["type"] in EVENT_TYPES else "unknown"
    try:
        # msgspec cannot even pass over a key that holds a lone surrogate.
        fields = {key: value[key] for key in value if str(key).isascii()}
        return msgspec.convert(fields | {"type": name}, EVENT_TYPES[name])
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        raise BadInputError(f"bad {name} event: {error}") from None
