"""Messages as a person reads them."""

import re
from collections.abc import Container, Iterable, Iterator
from typing import Literal

from msgspec import Struct

from pipeline import jsontext
from pipeline.harnesses.base import Harness
from pipeline.jsontext import Json
from pipeline.model.messages import message_tokens

_FOLD_CHARACTERS, _FOLD_LINES = 700, 10

Mark = Literal["summary", "cleared", "error"]
# The call ids and texts that `compacted` events put in place of results. They can be any words.
StandIns = Container[tuple[str, str]]


class Part(Struct):
    style: Literal["prose", "reasoning", "call", "output", "attachment"]
    text: str
    label: str | None = None

    @property
    def is_long(self) -> bool:
        return len(self.text) > _FOLD_CHARACTERS or self.text.count("\n") > _FOLD_LINES

    @property
    def lines(self) -> int:
        return self.text.rstrip("\n").count("\n") + 1

    @property
    def opening(self) -> str:
        return "\n".join(self.text[:320].split("\n")[:4])


class Turn(Struct):
    position: int
    role: str
    tokens: int
    # The tool that gave a result, or who wrote a message if not its role's usual author.
    origin: str | None
    mark: Mark | None
    parts: list[Part]

    def holds(self, pattern: re.Pattern[str]) -> bool:
        return any(pattern.search(part.text) for part in self.parts if part.style != "attachment")


def turns(harness: Harness, messages: Iterable[Json], stand_ins: StandIns = ()) -> list[Turn]:
    found: list[Turn] = []
    tools: dict[str, str] = {}
    for position, message in enumerate(messages):
        tools |= {b["callId"]: b["name"] for b in message.get("blocks", ()) if "callId" in b}
        role, tokens = message["role"], message_tokens(message)
        origin = tools.get(message["callId"]) if role == "tool" else message.get("source")
        origin = None if origin in (None, role, "summary") else _as_text(origin)
        mark = _mark(harness, message, stand_ins)
        found.append(Turn(position, role, tokens, origin, mark, list(_parts(message))))
    return found


def search_pattern(words: str | None) -> re.Pattern[str] | None:
    """These words in this order, whatever their case and however the lines were wrapped."""
    escaped = [re.escape(word) for word in (words or "").split()]
    return re.compile("(" + r"\s+".join(escaped) + ")", re.IGNORECASE) if escaped else None


def _mark(harness: Harness, message: Json, stand_ins: StandIns) -> Mark | None:
    if harness.is_summary(message):
        return "summary"
    content = message.get("content")
    if message["role"] == "tool" and isinstance(content, str):
        is_stand_in = (message["callId"], content) in stand_ins
        if is_stand_in or content.startswith(harness.cleared_results):
            return "cleared"
    return "error" if message.get("isError") else None


def _parts(message: Json) -> Iterator[Part]:
    if message.get("encrypted"):
        yield Part("attachment", "Only the model's provider can read it.", "encrypted")
    if message.get("reasoning"):
        yield Part("reasoning", message["reasoning"], "reasoning")
    content = message["blocks"] if message["role"] == "assistant" else message["content"]
    for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
        match block:
            case {"type": "text", "text": str(text)}:
                yield Part("output" if message["role"] == "tool" else "prose", text)
            case {"type": "tool_use", "name": str(name), "input": dict(arguments)}:
                lines = (f"{key}: {_as_text(value)}" for key, value in arguments.items())
                yield Part("call", "\n".join(lines), name)
            case {"type": "image"}:
                # Never drawn: fetching one would tell its host who reads this transcript.
                about = block.get("url") or block.get("mediaType") or ""
                yield Part("attachment", _as_text(about)[:200], "image, not shown")
            case _:
                yield Part("output", _as_text(block))


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else jsontext.encode(value).decode()
