"""Where some words are in a session's messages, and who put them there."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from pipeline.harnesses.base import Harness
from pipeline.ingest.search import is_typed
from pipeline.jsontext import Json
from pipeline.model.matching import Phrase
from pipeline.model.messages import text_of
from pipeline.store import transcripts as stored
from pipeline.store.database import Connection
from pipeline.store.sessions import Session

Kind = Literal["prompt", "injected", "summary", "reply", "reasoning", "call", "result"]

# How each reads in a sentence.
NOUNS: dict[Kind, str] = {
    "prompt": "a prompt",
    "injected": "text that the agent injected",
    "summary": "a summary",
    "reply": "the model's reply",
    "reasoning": "the model's reasoning",
    "call": "a tool call",
    "result": "a tool's output",
}


class Text(NamedTuple):
    kind: Kind
    text: str


class Mention(Struct, gc=False):
    """A message row that holds the words. It keeps no text, since there can be very many."""

    kind: Kind
    key: int
    from_seq: int
    to_seq: int
    # Equal for a message that moves to another slot, or comes back.
    identity: int

    @property
    def by(self) -> str:
        if self.kind in ("prompt", "injected"):
            return "user"
        return "tool" if self.kind == "result" else "assistant"

    @property
    def voice(self) -> str:
        """Words are followed through the messages of one voice."""
        return "model" if self.kind in ("reply", "reasoning") else self.kind


def find(connection: Connection, session: Session, phrase: Phrase) -> list[Mention]:
    """In the order in which they came."""
    found = [
        Mention(text.kind, row.key, row.from_seq, row.to_seq, hash(row.body))
        for row in stored.every_row(connection, session)
        if (text := text_holding(session.traits, row.message, phrase))
    ]
    return sorted(found, key=lambda mention: (mention.from_seq, mention.key))


def was_typed(connection: Connection, session: Session, phrase: Phrase) -> bool:
    rows = stored.every_row(connection, session, "user")
    messages = (row.message for row in rows)
    prompts = (message for message in messages if is_typed(session.traits, message))
    return any(phrase.is_in(text_of(prompt["content"])) for prompt in prompts)


def text_holding(harness: Harness, message: Json, phrase: Phrase) -> Text | None:
    return next((each for each in _texts(harness, message) if phrase.is_in(each.text)), None)


def _texts(harness: Harness, message: Json) -> Iterator[Text]:
    if message["role"] == "assistant":
        blocks = message["blocks"]
        yield Text("reply", text_of(blocks))
        calls = (block["input"] for block in blocks if block["type"] == "tool_use")
        yield from (Text("call", "\n".join(_values(arguments))) for arguments in calls)
        yield Text("reasoning", message.get("reasoning") or "")
        return
    text = text_of(message["content"])
    if message["role"] == "tool":
        # What is left of a cleared result may name its file, and is not its output.
        if not text.startswith(harness.cleared_results):
            yield Text("result", text)
    elif harness.is_summary(message):
        yield Text("summary", text)
    else:
        yield Text("prompt" if is_typed(harness, message) else "injected", text)


def _values(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _values(each)
    elif value is not None:
        yield str(value)
