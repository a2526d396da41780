"""Where some words are in a session's messages, and who put them there."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from pipeline.harnesses.base import Harness
from pipeline.jsontext import Json
from pipeline.model.matching import Phrase
from pipeline.model.messages import text_of
from pipeline.model.said import GIVEN_BACK, Said
from pipeline.model.survival import rewording_of, sentences_of
from pipeline.store import lanes
from pipeline.store import said as stored_said
from pipeline.store import transcripts as stored
from pipeline.store.database import Connection
from pipeline.store.sessions import Session

Kind = Literal[
    "prompt", "given-back", "injected", "summary", "reply", "reasoning", "call", "result"
]

# How each reads in a sentence.
NOUNS: dict[Kind, str] = {
    "prompt": "a prompt",
    "given-back": "what the hook gave back",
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
    said: Said | None = None


class Mention(Struct, gc=False):
    """A message row that holds the words. It keeps no output, since there can be very many."""

    kind: Kind
    key: int
    from_seq: int
    to_seq: int
    # Equal for a message that moves to another slot, or comes back.
    identity: int
    # Of a person's words.
    said: Said | None = None
    # The passage of a summary that has the words only in other words.
    rewording: str | None = None

    @property
    def by(self) -> str:
        if self.kind in ("prompt", "given-back", "injected"):
            return "user"
        return "tool" if self.kind == "result" else "assistant"

    @property
    def voice(self) -> str:
        """Words are followed through the messages of one voice."""
        return {"reply": "model", "reasoning": "model", "given-back": "prompt"}.get(
            self.kind, self.kind
        )


def find(connection: Connection, session: Session, phrase: Phrase) -> list[Mention]:
    """In the order in which they came."""
    said, found = stored_said.by_row(connection, session), []
    own_lanes = lanes.of(connection, session)
    for row in stored.every_row(connection, session):
        own = said.get((row.key, row.to_seq), ())
        if text := text_holding(session.traits, row.message, phrase, own):
            stays = own_lanes.stays(row.key, row.from_seq, row.to_seq)
            found += [Mention(text.kind, row.key, *x, hash(row.body), text.said) for x in stays]
    found.sort(key=_arrival)
    if first := next((each for each in found if each.kind == "prompt"), None):
        found += _rewordings(connection, session, phrase, first)
    return sorted(found, key=_arrival)


def _arrival(mention: Mention) -> tuple[int, int]:
    return mention.from_seq, mention.key


def _rewordings(
    connection: Connection, session: Session, phrase: Phrase, first: Mention
) -> Iterator[Mention]:
    words, sentences = " ".join(phrase.words), sentences_of(first.said.text if first.said else "")
    sentence = next(filter(phrase.is_in, sentences), words)
    for each in stored_said.holders(connection, session, first.from_seq):
        is_other = each.from_seq > first.from_seq and not phrase.is_in(each.summary)
        if is_other and (passage := rewording_of(words, sentence, each.summary)):
            yield Mention(
                "summary", -1, each.from_seq, each.to_seq, hash(each.summary), None, passage
            )


def was_typed(connection: Connection, session: Session, phrase: Phrase) -> bool:
    said = (each for own in stored_said.by_row(connection, session).values() for each in own)
    return any(each.seq != GIVEN_BACK and phrase.is_in(each.text) for each in said)


def text_holding(
    harness: Harness, message: Json, phrase: Phrase, said: Sequence[Said] = ()
) -> Text | None:
    own = (Text("given-back" if x.seq == GIVEN_BACK else "prompt", x.text, x) for x in said)
    return next(
        (each for each in (*own, *_texts(harness, message)) if phrase.is_in(each.text)), None
    )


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
        yield Text("injected", text)


def _values(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _values(each)
    elif value is not None:
        yield str(value)
