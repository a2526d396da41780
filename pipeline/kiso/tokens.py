"""kiso's own token estimator. Its logs hold no token counts for a compaction."""

import re

from pipeline import jsontext
from pipeline.jsontext import Json
from pipeline.kiso.events import Content

_IMAGE, _CALL, _RESULT = 8, 20, 10
_CJK = re.compile(
    "[\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]+"
)


def text_tokens(text: str) -> int:
    """One token for each CJK character, and one for every four other UTF-16 units."""
    if text.isascii() or len(text.encode("latin-1", "ignore")) == len(text):
        return (len(text) + 3) // 4
    units = len(text.encode("utf-16-le", "surrogatepass")) // 2
    cjk = sum(map(len, _CJK.findall(text)))
    return cjk + (units - cjk + 3) // 4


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
    match block:
        case {"type": "text", "text": str(text)}:
            return text_tokens(text)
    return _IMAGE
