"""Project a whole log at once, and encode messages as the events of seed history."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from pipeline.errors import BadInputError
from pipeline.harnesses.kiso.events import AnyEvent, ModelOutputAbandoned, Summarized, event_of
from pipeline.harnesses.kiso.rules import Facts, Rules, rules_of
from pipeline.harnesses.kiso.walk import Walk
from pipeline.jsontext import Json, fingerprint
from pipeline.model.messages import with_optional


def project_messages(events: Iterable[Json], kiso_version: str | None = None) -> list[Json]:
    """The messages that kiso would send to the model after these events.

    Raises ValueError, naming the event, if one lacks a field that its type needs.
    """
    checked = []
    for index, event in enumerate(events):
        try:
            checked.append(event_of(event))
        except BadInputError as error:
            raise ValueError(f"event {index}: {error}") from None
    return project(checked, rules_of(kiso_version))


def project(events: Sequence[AnyEvent], rules: Rules) -> list[Json]:
    facts = Facts(rules)
    for event in events:
        facts.note(event)
    walk = Walk.start(facts)
    for event in facts.unskipped(events):
        walk.step(event)
    rendered = (slot.render(facts) for slot in walk.context.slots + walk.draft.tail())
    return [message for message in rendered if message is not None]


def skips_part_of_joined_deltas(events: Sequence[AnyEvent], first_seq: int) -> bool:
    """Whether a summary ends or a void begins among deltas that were joined into one event."""
    cuts = {event.covers_to_seq for event in events if isinstance(event, Summarized)}
    cuts |= {event.void_from_seq for event in events if isinstance(event, ModelOutputAbandoned)}
    cuts -= {event.seq for event in events}
    return any(first_seq <= cut < events[-1].seq for cut in cuts)


_WHY_ALTERED = {
    "tool": "a result must follow its call, in the order of the calls",
    "user": "a user message cannot come between a call and its result",
    "assistant": "reasoning and a continuation need a block to go with",
}


def messages_to_events(messages: Iterable[Json]) -> list[Json]:
    """Events, without seqs, that `project_messages` turns back into these messages.

    Raises ValueError, naming the first message at fault, if the list cannot come back unchanged.
    """
    given, events = [], []
    for index, message in enumerate(messages):
        try:
            encoded = list(_events_of(message))
            for event in encoded:
                event_of(event)
        except KeyError as error:
            raise ValueError(f"message {index} lacks {error}") from None
        except (TypeError, ValueError) as error:
            raise ValueError(f"message {index} is malformed: {error}") from None
        given.append(_without_nulls(message))
        events += encoded
    for index, (message, back) in enumerate(zip_longest(given, project_messages(events))):
        if fingerprint(message) != fingerprint(back):
            raise ValueError(
                f"message {index} would not come back unchanged: "
                f"{_WHY_ALTERED[message['role']]}, and only kiso's own fields are kept"
            )
    return events


def _without_nulls(message: Json) -> Json:
    kept = with_optional({}, **message)
    if message["role"] == "assistant":
        kept["blocks"] = [with_optional({}, **block) for block in message["blocks"]]
    return kept


def _events_of(message: Json) -> Iterator[Json]:
    role, source = message["role"], message.get("source")
    if role == "user":
        yield with_optional({"type": "user_input", "content": message["content"]}, source=source)
    elif role == "tool":
        fields = {key: message[key] for key in ("callId", "content", "isError")}
        yield with_optional(
            {"type": "tool_result"} | fields, source=source, tags=message.get("tags")
        )
    elif role == "assistant":
        if message.get("reasoning") is not None:
            yield {"type": "thinking", "text": message["reasoning"]}
        yield with_optional({"type": "assistant_start"}, source=source)
        for block in message["blocks"]:
            yield from _block_events(block, source)
        yield _ending(message)
    else:
        raise ValueError(f"unknown role {role!r}")


def _block_events(block: Json, source: str | None) -> Iterator[Json]:
    if block["type"] == "text":
        yield with_optional({"type": "text_start"}, source=source)
        yield {"type": "text_delta", "text": block["text"]}
        yield {"type": "text_end"}
    elif block["type"] == "tool_use":
        call_id, name, raw = block["callId"], block["name"], block.get("rawInput")
        yield with_optional(
            {"type": "tool_call_start", "callId": call_id, "name": name}, source=source
        )
        if raw is not None:
            yield {"type": "tool_call_input_delta", "callId": call_id, "inputJsonDelta": raw}
        yield {"type": "tool_call_end", "callId": call_id, "name": name, "input": block["input"]}
    else:
        raise ValueError(f"unknown block type {block['type']!r}")


def _ending(message: Json) -> Json:
    if message.get("continuation") is None:
        return {"type": "assistant_end"}
    made_calls = any(block["type"] == "tool_use" for block in message["blocks"])
    reason = "tool_use" if made_calls else "end_turn"
    return {"type": "stop", "reason": reason, "continuation": message["continuation"]}
