"""Read text through its escapes, however deeply JSON was nested, and mask it as it is written."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import accumulate

from pipeline import jsontext
from pipeline.model.masks import SHORTEST_MASK, mask_of

Span = tuple[int, int]

ESCAPE = r'(\\\\*+(?:u[0-9a-fA-F]{4}|[bfnrt"/])?)'
_ESCAPE_OR_COLOUR = rf"((?:\x1b|\\\\*+u001[bB])(?:\[[0-9;]{{0,24}}[mK]|\(B)|{ESCAPE[1:]}"
MASK = "(?:\\*|\xb7|\u2022|\uff0a|\U0001f7b6)"
_MASKABLE = (
    r'\\\\*+(?:u([0-9a-fA-F]{4})|u[0-9a-fA-F]*|[bfnrt"/])?|([ !#-\[\]-~]+)'
    r"|([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})"
)


@cache
def regex(pattern: str) -> re.Pattern[bytes]:
    """Compiled at its first use, since most commands mask nothing."""
    return re.compile(pattern.encode())


@lru_cache(4096)
def _meaning(escape: bytes) -> bytes:
    if b"[" in escape or b"(" in escape:
        return b""
    character: str = jsontext.parse(b'"\\%b"' % (escape.lstrip(b"\\") or b"\\"))
    return character.encode(errors="surrogatepass")


class Unescaped:
    def __init__(self, raw: bytes, *, drops_colours: bool = False) -> None:
        self._raw, self._escape = raw, regex(_ESCAPE_OR_COLOUR if drops_colours else ESCAPE)
        # Code has an escape every few words, and these few are far quicker to replace than to list.
        # `replace` would seek each twice.
        while len(pieces := raw.split(b"\\\\")) > 1:
            raw = b"\\".join(pieces)
        for escape in (b"\\n", b"\\t", b'\\"'):
            raw = _meaning(escape).join(raw.split(escape))
        self.text = self._escape.sub(lambda escape: _meaning(escape[0]), raw)

    @cached_property
    def _seams(self) -> tuple[list[int], list[int]]:
        # Every second piece is an escape.
        read = (written := self._escape.split(self._raw)).copy()
        read[1::2] = map(_meaning, written[1::2])
        return [0, *accumulate(map(len, read))], [0, *accumulate(map(len, written))]

    def raw_span(self, start: int, end: int) -> Span:
        read, raw = self._seams
        first, last = bisect_right(read, start) - 1, bisect_left(read, end)
        return (
            raw[first] + (0 if first % 2 else start - read[first]),
            raw[last] - (read[last] - end if last % 2 else 0),
        )

    def raw_width(self, offset: int) -> int:
        start, end = self.raw_span(offset, offset + 1)
        return end - start


def overwritten(raw: bytes, spans: Iterable[Span]) -> bytes:
    result = bytearray(raw)
    for start, end in spans:
        masked = regex(_MASKABLE).sub(_mask_for, raw[start:end])
        # With fewer masks, the line could not be told from an edited one.
        if len(regex(rf"{MASK}|\\u(?!00[01])").findall(masked)) >= SHORTEST_MASK:
            result[start:end] = masked
    return bytes(result)


def _mask_for(match: re.Match[bytes]) -> bytes:
    """Quotes, backslashes and control characters stay, so that JSON at any depth stays sound."""
    code, plain, wide = match.groups()
    if plain:
        return b"*" * len(plain)
    if code and (character := chr(int(code, 16))) >= " " and character not in '"\\':
        return b"%b%04x" % (match[0][:-4], ord(mask_of(character)))
    if wide and len(character := wide.decode(errors="replace")) == 1:
        return mask_of(character).encode()
    return match[0]
