"""Messages, which are plain JSON in three shapes, and an estimate of their tokens.

    {role: "user", content, source?, encrypted?}
    {role: "assistant", blocks, source?, reasoning?, continuation?}
        blocks: {type: "text", text} or {type: "tool_use", callId, name, input, rawInput?}
    {role: "tool", callId, content, isError, source?, tags?}

`content` is a string, or a list of blocks such as {type: "text", text} and {type: "image", ...}.
The estimator is kiso's own, and serves for every harness.
"""

import re
from typing import Any

from pipeline import jsontext
from pipeline.jsontext import Json
from pipeline.model.fields import objects_in, text_in

Content = str | list[Any]

_IMAGE, _CALL, _RESULT = 8, 20, 10
_CJK = re.compile(
    "[\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]+"
)
# The high bytes of most other signs and of emoji, which are ruled out far faster than by a search.
_NOT_CJK = bytes([*range(0x30), *range(0xD8, 0xF9), 0xFE])


def with_optional(message: Json, **optional: object) -> Json:
    """Add the keys that have a value."""
    for key, value in optional.items():
        if value is not None:
            message[key] = value
    return message


def text_of(content: Content) -> str:
    if isinstance(content, str):
        return content
    return "\n".join(filter(None, (text_in(block.get("text")) for block in objects_in(content))))


def text_tokens(text: str) -> int:
    """One token for each CJK character, and one for every four other UTF-16 units."""
    if text.isascii():
        return (len(text) + 3) // 4
    high_bytes = text.encode("utf-16-le", "surrogatepass")[1::2]
    cjk = sum(map(len, _CJK.findall(text))) if high_bytes.translate(None, _NOT_CJK) else 0
    return cjk + (len(high_bytes) - cjk + 3) // 4


def message_tokens(message: Json) -> int:
    if message["role"] == "assistant":
        return sum(map(_reply_block_tokens, message["blocks"]))
    return _content_tokens(message["content"]) + (_RESULT if message["role"] == "tool" else 0)


def _reply_block_tokens(block: Json) -> int:
    if block["type"] == "text":
        return text_tokens(block["text"])
    return text_tokens(jsontext.encode(block["input"]).decode()) + _CALL


def _content_tokens(content: Content) -> int:
    if isinstance(content, str):
        return text_tokens(content)
    return sum(map(_content_block_tokens, content))


def _content_block_tokens(block: object) -> int:
    text = block.get("text") if isinstance(block, dict) and block.get("type") == "text" else None
    return text_tokens(text) if isinstance(text, str) else _IMAGE
