"""The items of Codex's history, and the messages that they become."""

import re
from typing import Literal

from msgspec import Struct

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.jsontext import Json
from pipeline.model.fields import object_in, objects_in, text_in
from pipeline.model.messages import Content, with_optional

SUMMARY_START = "Another language model"
CALL_TYPES = ("function_call", "custom_tool_call", "local_shell_call", "tool_search_call")
RESULT_TYPES = ("function_call_output", "custom_tool_call_output", "tool_search_output")
# Summaries that cannot be read, and items that have nothing to show.
SEALED_TYPES = ("compaction", "compaction_summary", "context_compaction")
SILENT_TYPES = ("additional_tools", "configuration_update")
INPUT_FIELDS = ("arguments", "input", "action")

_ABORT_NOTE = "<turn_aborted>"
INJECTED_STARTS = (
    "<environment_context>",
    "<user_instructions>",
    "# AGENTS.md instructions",
    _ABORT_NOTE,
    "<subagent_notification>",
    "<user_shell_command>",
    "<skill>",
    "<codex_internal_context",
    "<goal_context>",
    "<hook_prompt",
)
# Codex writes these too, but keeps them and rolls them back as it does prompts.
NOTE_STARTS = (
    *("<user_action>", "<recommended_plugins>"),
    *("Warning: apply_patch was requested", "Warning: The maximum number of unified exec"),
)
_EDITOR_PREAMBLE, _REQUEST_HEADING = "# Context from my IDE setup:", "## My request for Codex:"
_IMAGE_TAG = re.compile(r"<image(?: name=[^<>]{0,200})?></image>")
_MEDIA_TYPE = re.compile(r"data:([\w.+-]{1,50}/[\w.+-]{1,50})")
# A tool states its status before its output, or after it where both are wrapped in JSON.
_FAILED_HEADER = re.compile(
    r"(?:(?:Chunk ID|Wall time):.*\n){0,2}"
    r"((?:Process exited with code|Exit code:) -?[1-9]|Script failed|aborted(?: by user|\Z))"
)
_FAILED_METADATA = re.compile(r'("metadata": ?\{"exit_code": ?-?[1-9])[^{}]*(\}\})\Z')
_LABEL = re.compile(r"Chunk ID:|Wall time:|\n")
_WRAPPED = '{"output"'
_STATUS_LENGTH = 200


# "injected" is what Codex itself tells the model, in the user's role or the developer's.
# A "thought" is output that is no reply and no call to answer: reasoning, or a hosted search.
Kind = Literal["prompt", "injected", "summary", "reply", "call", "result", "thought", "other"]


class Item(Struct, gc=False):
    kind: Kind
    # None if it is sent, but has nothing to show.
    message: Json | None = None
    # Of a user's message, without its images.
    text: str = ""
    call_id: str = ""
    # Whether a person, or the agent that this one works for, said it.
    starts_run: bool = False
    is_abort_note: bool = False
    # That is the role in which a hook's output is sent.
    is_developers: bool = False

    @property
    def typed(self) -> str:
        """Without what an editor puts before the person's words, or Codex around an image."""
        text = self.text
        if text.lstrip().startswith(_EDITOR_PREAMBLE):
            text = text.rpartition(_REQUEST_HEADING)[2].lstrip() if _REQUEST_HEADING in text else ""
        return _IMAGE_TAG.sub("", text) if "</image>" in text else text

    @property
    def is_output(self) -> bool:
        return self.kind in ("reply", "call", "thought")


def read_item(payload: Json) -> Item | None:
    """None for an item that is never sent, or that is of an unknown type."""
    match payload.get("type"):
        case "message":
            return _message(payload)
        case "agent_message":
            return _agent_message(payload)
        case kind if kind in CALL_TYPES:
            return _call(payload)
        case kind if kind in RESULT_TYPES:
            return _result(payload)
        case kind if kind in SEALED_TYPES:
            return Item("other", {**_user("", "summary"), "encrypted": True})
        case "reasoning":
            return _reasoning(payload)
        case "web_search_call":
            return Item("thought")
        case kind if kind in SILENT_TYPES:
            return Item("other")
    return None


def replacement_items(history: object, summary_text: str) -> list[Item]:
    """A compaction's new history, in which its summary passes for a prompt."""

    def is_summary(item: Item) -> bool:
        is_own = bool(summary_text) and item.text == summary_text
        return item.kind == "prompt" and (is_own or item.text.startswith(SUMMARY_START))

    items = filter(None, map(read_item, objects_in(history)))
    return [summary(item.text) if is_summary(item) else item for item in items]


def prompt(text: str) -> Item:
    return Item("prompt", _user(text), text, starts_run=not text.startswith(NOTE_STARTS))


def summary(text: str) -> Item:
    return Item("summary", _user(text, "summary"))


def aborted_result(call_id: str) -> Json:
    """What Codex sends for a call that has no result."""
    return {**_tool(call_id, "aborted", is_error=True), "source": "system"}


def _user(content: Content, source: str | None = None) -> Json:
    return with_optional({"role": "user", "content": content}, source=source)


def _tool(call_id: str, content: Content, is_error: bool) -> Json:
    return {"role": "tool", "callId": call_id, "content": content, "isError": is_error}


def _message(payload: Json) -> Item | None:
    blocks = _blocks(payload.get("content"))
    texts = _texts(blocks)
    match payload.get("role"):
        case "assistant":
            said = [block for block in blocks if block["type"] == "text"]
            return Item("reply", {"role": "assistant", "blocks": said} if said else None)
        case "user" if not any(text.startswith(INJECTED_STARTS) for text in texts):
            text = "".join(texts)
            is_said = not text.startswith(NOTE_STARTS)
            return Item("prompt", _user(_content(blocks)), text, starts_run=is_said)
        case "user" | "developer" | "system":
            is_note = any(text.startswith(_ABORT_NOTE) for text in texts)
            message, is_developers = _user(_content(blocks), "system"), payload["role"] != "user"
            return Item("injected", message, is_abort_note=is_note, is_developers=is_developers)
    return None


def _agent_message(payload: Json) -> Item:
    blocks = _blocks(payload.get("content"))
    # Agents are named by path, as in /root/helper.
    author, recipient = text_in(payload.get("author")), text_in(payload.get("recipient"))
    is_from_above = not (author and recipient) or recipient.startswith(f"{author}/")
    message = _user(_content(blocks), "system")
    return Item("prompt", message, "".join(_texts(blocks)), starts_run=is_from_above)


def _reasoning(payload: Json) -> Item:
    parts = objects_in(payload.get("summary")) or objects_in(payload.get("content"))
    text = "\n\n".join(filter(None, (text_in(part.get("text")) for part in parts)))
    message = {"role": "assistant", "blocks": [], "reasoning": text}
    return Item("thought", message if text else None)


def _call(payload: Json) -> Item:
    call_id = text_in(payload.get("call_id"))
    if call_id is None:
        return Item("thought")
    name = tool_name(payload)
    block = {"type": "tool_use", "callId": call_id, "name": name, "input": _input(payload)}
    return Item("call", {"role": "assistant", "blocks": [block]}, call_id=call_id)


def tool_name(call: Json) -> str:
    return text_in(call.get("name")) or str(call["type"]).removesuffix("_call")


def _input(payload: Json) -> Json:
    """What is not an object goes under its field's name, where it is shown and counted."""
    for name in INPUT_FIELDS:
        value = payload.get(name)
        if name == "arguments" and isinstance(value, str):
            value = parsed_object(value)
        if value is not None:
            return value if isinstance(value, dict) else {name: value}
    return {}


def parsed_object(text: str) -> Json | str:
    try:
        value = jsontext.parse_within_limits(text.encode(errors="backslashreplace"))
    except BadInputError:
        return text
    return value if isinstance(value, dict) else text


def _result(payload: Json) -> Item:
    call_id = text_in(payload.get("call_id")) or ""
    output = payload.get("output")
    if output is None and "tools" in payload:
        output = jsontext.encode(payload["tools"]).decode()
    wrapper = object_in(output)
    blocks = _blocks(wrapper.get("content", output))
    is_error = wrapper.get("success") is False or any(map(failure_in, _texts(blocks[:1])))
    return Item("result", _tool(call_id, _content(blocks), is_error), call_id=call_id)


def failure_in(output: str) -> list[tuple[int, int]]:
    """The spans of the words which show that a tool failed, if it did."""
    if output.startswith(_WRAPPED):
        status = _FAILED_METADATA.search(output, max(0, len(output) - _STATUS_LENGTH))
        return [(0, len(_WRAPPED)), status.span(1), status.span(2)] if status else []
    header = _FAILED_HEADER.match(output, 0, _STATUS_LENGTH)
    if header is None:
        return []
    return [
        *(label.span() for label in _LABEL.finditer(output, 0, header.start(1))),
        header.span(1),
    ]


def _blocks(content: object) -> list[Json]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    return list(filter(None, map(_block, objects_in(content))))


def _block(block: Json) -> Json | None:
    if isinstance(text := block.get("text"), str):
        return {"type": "text", "text": text}
    if block.get("type") == "input_image":
        return _image(text_in(block.get("image_url")))
    return {"type": "encrypted"} if block.get("type") == "encrypted_content" else None


def _image(url: str | None) -> Json:
    """Without its data, which can be megabytes that every compaction repeats."""
    if url and url.startswith("data:"):
        media_type = _MEDIA_TYPE.match(url)
        return with_optional({"type": "image"}, mediaType=media_type and media_type[1])
    return with_optional({"type": "image"}, url=url)


def _texts(blocks: list[Json]) -> list[str]:
    return [block["text"] for block in blocks if block["type"] == "text"]


def _content(blocks: list[Json]) -> Content:
    if len(blocks) == 1 and blocks[0]["type"] == "text":
        return str(blocks[0]["text"])
    return blocks or ""
