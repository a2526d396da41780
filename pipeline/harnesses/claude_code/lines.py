"""What one of Claude Code's records is, and the messages that it stands for."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from pipeline import jsontext
from pipeline.harnesses import trees
from pipeline.harnesses.claude_code.records import Message, Record
from pipeline.harnesses.trees import key_in
from pipeline.jsontext import Json
from pipeline.model.fields import objects_in, struct_in, text_in

CLEARED = "[Old tool result content cleared]"
INTERRUPTION = "[Request interrupted"
COMMAND_STARTS = ("<command-name>", "<local-command-")
WARM_UP = "Warmup"
REMINDER = "_reminder"
API_REQUEST = "api-request"

# By type of record, the field that holds a title. A later kind outranks an earlier one.
TITLE_FIELDS = {"summary": "summary", "ai-title": "aiTitle", "custom-title": "customTitle"}
# By type, a field that tells a bookkeeping record from another program's of the same type.
BOOKKEEPING = {
    "summary": "leafUuid",
    "file-history-snapshot": "messageId",
    "queue-operation": "operation",
    "last-prompt": "sessionId",
    "custom-title": TITLE_FIELDS["custom-title"],
    "ai-title": TITLE_FIELDS["ai-title"],
    "mode": "sessionId",
    "permission-mode": "sessionId",
    "agent-name": "sessionId",
    "atis-latch": "sessionId",
    "tools-used": "sessionId",
    "cost-state": "sessionId",
    "call-started": "toolUseId",
}

# A "link" sends nothing, and only joins its child to its parent.
Kind = Literal["user", "summary", "reply", "command", "boundary", "attachment", "link"]

UNTYPED_STARTS = (*COMMAND_STARTS, INTERRUPTION, "<system-reminder>", "<task-notification>")
UNSENT_ATTACHMENTS = ("prompt_snapshot", "command_permissions", "structured_output")
WORDED_FIELDS = (
    "filename",
    "path",
    "files",
    "file",
    "content",
    "text",
    "prompt",
    "snippet",
    "addedLines",
)
_SUMMARY_HEADING = re.compile(r"^Summary:", re.MULTILINE)
_STOCK_ENDINGS = (
    "If you need specific details from before compaction",
    "Please continue the conversation from where",
    "Continue the conversation from where",
    "The messages after this summary are",
    "Recent messages are preserved verbatim",
)
# Further up, a stock sentence is one that the summary quotes.
_ENDING_LINES = 8


class Line(Struct, gc=False):
    """A record, and what it is. Its ids are keys, as `key_in` makes them."""

    seq: int
    record: Record
    # Empty if the record is bookkeeping.
    id: str
    kind: Kind
    message: Message
    blocks: Sequence[Json] = ()
    reply_id: str = ""
    # The tool calls that it makes, and those that it holds results of.
    calls: Sequence[str] = ()
    answers: Sequence[str] = ()

    @property
    def text(self) -> str:
        return trees.text_of(self.blocks)

    @property
    def is_typed(self) -> bool:
        """Whether a person, or a sub-agent's parent, gave it."""
        return (
            self.kind == "user"
            and not self.answers
            and not self.record.is_meta
            and not self.text.startswith(UNTYPED_STARTS)
        )

    @property
    def failure_trigger(self) -> str | None:
        """If its text is why a compaction failed, what set that compaction off."""
        if self.kind == "reply":
            is_error = self.record.is_api_error_message
            return "auto" if is_error and self.text.startswith("Autocompact is thrashing") else None
        is_error = self.kind != "summary" and self.text.startswith("<local-command-stderr>")
        return "manual" if is_error and "Error during compaction" in self.text else None


_decode = msgspec.json.Decoder(Record).decode
_NO_MESSAGE = Message()
_KINDS: dict[str, Kind] = {"assistant": "reply", "user": "user", "attachment": "attachment"}
_SYSTEM_KINDS: dict[str | None, Kind] = {"compact_boundary": "boundary", "local_command": "command"}


def read_line(data: bytes, seq: int) -> Line | None:
    jsontext.check_limits(data)
    try:
        if not data.isascii():
            # The decoder does not check what it passes over.
            data.decode()
        return _line_of(seq, _decode(data))
    except ValueError:
        value = None if data.isspace() else jsontext.parse(data)
    return line_of(seq, value) if isinstance(value, dict) else None


def line_of(seq: int, value: Json) -> Line:
    return _line_of(seq, struct_in(value, Record))


def _line_of(seq: int, record: Record) -> Line:
    uuid, message = key_in(record.uuid) or "", record.message or _NO_MESSAGE
    kind = _SYSTEM_KINDS.get(record.subtype) if record.type == "system" else _KINDS.get(record.type)
    if kind is None or not uuid:
        return Line(seq, record, uuid, "link", message)
    blocks = trees.blocks_in(record.content if kind == "command" else message.content)
    if kind == "reply":
        calls = () if record.is_api_error_message else _ids(blocks, "tool_use", "id")
        return Line(seq, record, uuid, kind, message, blocks, key_in(message.id) or uuid, calls)
    if kind == "user":
        kind = "summary" if record.is_compact_summary else kind
        answers = _ids(blocks, "tool_result", "tool_use_id")
        return Line(seq, record, uuid, kind, message, blocks, "", (), answers)
    return Line(seq, record, uuid, kind, message, blocks if kind == "command" else ())


def _ids(blocks: Iterable[Json], kind: str, field: str) -> list[str]:
    return [key_in(block.get(field)) or "" for block in blocks if block.get("type") == kind]


def keys_in(value: object) -> list[str]:
    return [key for each in value if (key := key_in(each))] if isinstance(value, list) else []


def agent_id(record: Record) -> str | None:
    """The sub-agent that wrote the record."""
    return None if record.is_sidechain is False else trees.name_in(record.agent_id)


def reply_message(parts: Iterable[Line]) -> Json | None:
    blocks = [b for part in parts if not part.record.is_api_error_message for b in part.blocks]
    return trees.assistant_message(blocks, "tool_use", "input")


def messages_of(line: Line, cleared: Container[str]) -> list[Json]:
    """What a line other than a reply's sends. `cleared` are calls whose results are gone."""
    results = [block for block in line.blocks if block.get("type") == "tool_result"]
    messages = [
        trees.tool_message(
            block.get("tool_use_id"),
            CLEARED if call in cleared else block.get("content"),
            block.get("is_error"),
        )
        for call, block in zip(line.answers, results, strict=False)
    ]
    if line.kind == "attachment":
        said = trees.user_message(_attachment_text(line.record), "attachment")
    elif line.kind == "command":
        said = trees.user_message(line.text, "system")
    elif len(results) < len(line.blocks):
        others = [block for block in line.blocks if block.get("type") != "tool_result"]
        source = "summary" if line.kind == "summary" else None if line.is_typed else "system"
        said = trees.user_message(others if results else line.message.content, source)
    else:
        said = None
    return [*messages, said] if said else messages


def _attachment_text(record: Record) -> str:
    """As it was sent if the log has that; else its type, and what it holds."""
    if record.rendered is not None:
        parts = objects_in(record.rendered)
        return "\n".join(trees.text_of(trees.blocks_in(part.get("content"))) for part in parts)
    attachment = record.attachment or {}
    kind = text_in(attachment.get("type")) or "attachment"
    held = {name: value for name, value in attachment.items() if value and name != "type"}
    # A reminder is sent even when its list is empty.
    if kind in UNSENT_ATTACHMENTS or not (held or kind.endswith(REMINDER)):
        return ""
    words = list(words_in(held)) or ([jsontext.encode(held).decode()] if held else [])
    return "\n".join([f"[{kind}]", *words])


def words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from words_in(each)
    elif isinstance(value, dict):
        for name in WORDED_FIELDS:
            yield from words_in(value.get(name))


def own_summary(text: str) -> str | None:
    """A summary without the stock sentences around it."""
    heading, ending = summary_framing(text)
    return text[heading[1] : ending[0]] or None


def summary_framing(text: str) -> tuple[tuple[int, int], tuple[int, int]]:
    """The spans of the heading before a summary and the stock words after it, with their space."""
    heading = _SUMMARY_HEADING.search(text) or re.search("Summary:", text)
    opening, after = heading.span() if heading else (0, 0)
    start = len(text) - len(text[after:].lstrip())
    lines = text[start:].rstrip().split("\n")
    last = range(max(0, len(lines) - _ENDING_LINES), len(lines))
    number = next((number for number in last if lines[number].startswith(_STOCK_ENDINGS)), None)
    end = start + len("\n".join(lines[:number]).rstrip())
    if number is None:
        return (opening, start), (end, len(text))
    stock = next(words for words in _STOCK_ENDINGS if lines[number].startswith(words))
    return (opening, start), (end, text.index(stock, end) + len(stock))
