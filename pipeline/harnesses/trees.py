"""What Claude Code's and pi's logs share: each record names its parent, and fields are alike."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct

from pipeline import jsontext, limits
from pipeline.harnesses.base import History
from pipeline.jsontext import Json
from pipeline.model import fields
from pipeline.model.messages import Content, with_optional

_KEY_LENGTH = 128
_WIDEST_WINDOW = 512
# Far above any real count, and low enough that millions can be summed in 64 bits.
MOST_TOKENS = 2**40


class TreeLine(Struct, gc=False):
    seq: int
    record: Any


def ancestors(
    seq: int | None,
    history: History,
    keys: Callable[[Any], Iterable[str]],
    parent_of: Callable[[TreeLine], int | None],
) -> Iterator[TreeLine]:
    """A record, its parent, and so on. A long walk reads ahead, so that it needs few queries."""
    window: dict[int, Any] = {}
    width = 1
    while seq is not None:
        if seq not in window:
            window = dict(history.records(max(1, seq - width + 1), seq))
            history.expect(key for record in window.values() for key in keys(record))
            width = min(4 * width, _WIDEST_WINDOW)
        entry = TreeLine(seq, window[seq])
        yield entry
        seq = parent_of(entry)


def key_in(value: object) -> str | None:
    """An id in a form that can be stored. It has no space, which sets it apart from other keys."""
    if not isinstance(value, str) or not value:
        return None
    is_plain = len(value) <= _KEY_LENGTH and value.isprintable() and " " not in value
    return value if is_plain else jsontext.fingerprint(value)


def name_in(value: object) -> str | None:
    """An id, model or version for a column. One that is too long is unknown."""
    name = fields.text(value)
    return name if name and len(name) <= limits.ID_LENGTH else None


def count_in(value: object) -> int | None:
    count = fields.counter(value)
    return count if count is not None and count < MOST_TOKENS else None


def blocks_in(content: object) -> list[Json]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    return fields.objects_in(content)


def text_of(blocks: Iterable[Json]) -> str:
    texts = [block.get("text") for block in blocks if block.get("type") == "text"]
    return "\n".join([text for text in texts if isinstance(text, str)])


def is_blank(text: object) -> bool:
    return not isinstance(text, str) or not text or text.isspace()


def content_of(content: object) -> Content:
    """A prompt's or a result's content, without blank text or the bytes of images."""
    if isinstance(content, str):
        return "" if is_blank(content) else content
    return [shown for block in fields.objects_in(content) if (shown := _content_block(block))]


def _content_block(block: Json) -> Json | None:
    kind = block.get("type")
    if kind == "text":
        return None if is_blank(block.get("text")) else {"type": "text", "text": block["text"]}
    if kind in ("image", "document"):
        media = block.get("mimeType") or fields.object_in(block.get("source")).get("media_type")
        return with_optional({"type": kind}, mediaType=fields.text_in(media))
    return block if isinstance(kind, str) else None


def user_message(content: object, source: str | None) -> Json | None:
    shown = content_of(content)
    return with_optional({"role": "user", "content": shown}, source=source) if shown else None


def tool_message(call_id: object, content: object, is_error: object) -> Json:
    return {
        "role": "tool",
        "callId": fields.text_in(call_id) or "",
        "content": content_of(content) or "",
        "isError": is_error is True,
    }


def assistant_message(blocks: Iterable[Json], call_type: str, input_field: str) -> Json | None:
    """The two formats differ only in what they call a tool call and its input."""
    shown, thoughts = [], []
    for block in blocks:
        kind = block.get("type")
        if kind == "text" and not is_blank(block.get("text")):
            shown.append({"type": "text", "text": block["text"]})
        elif kind == "thinking" and not is_blank(block.get("thinking")):
            thoughts.append(block["thinking"])
        elif kind == call_type:
            shown.append(
                {
                    "type": "tool_use",
                    "callId": fields.text_in(block.get("id")) or "",
                    "name": fields.text_in(block.get("name")) or "",
                    "input": fields.object_in(block.get(input_field)),
                }
            )
    if not shown and not thoughts:
        return None
    reasoning = "\n\n".join(thoughts) or None
    return with_optional({"role": "assistant", "blocks": shown}, reasoning=reasoning)
