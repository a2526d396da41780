"""JSON as JavaScript writes it.

Truncated JavaScript strings hold lone surrogates. msgspec refuses them and `json` does not, so
each direction tries the fast library first.
"""

import hashlib
import io
import json
import math
import re
from itertools import accumulate
from typing import Any

import msgspec

from pipeline import limits
from pipeline.errors import BadInputError

Json = dict[str, Any]

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_SPACE = re.compile(r"\s*")
_ENCODER = msgspec.json.Encoder()
_open_one_level = msgspec.json.Decoder(dict[str, msgspec.Raw] | list[msgspec.Raw]).decode
_LEVELS_OPENED, _NOT_WORTH_COUNTING = 8, 50_000


def _finite(text: str) -> float | None:
    number = float(text)
    return number if math.isfinite(number) else None


_TOLERANT = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


def parse(data: bytes) -> Any:
    """Read one JSON value. A number that is not finite reads as null."""
    try:
        return msgspec.json.decode(data)
    except ValueError:
        pass
    try:
        return _TOLERANT.decode(data.decode().rstrip("\r\n"))
    except UnicodeDecodeError as error:
        raise BadInputError(f"not UTF-8 at byte {error.start + 1}") from None
    except json.JSONDecodeError as error:
        if error.doc[error.pos - 1 : error.pos] == "\r":
            raise BadInputError("lines end with a lone CR; save them with LF or CRLF") from None
        cause = error.msg.removesuffix(" at")
        raise BadInputError(f"not valid JSON: {cause} at column {error.colno}") from None
    except ValueError:
        raise BadInputError("not valid JSON: a number has too many digits") from None


def encode(value: Any) -> bytes:
    """Write compact JSON that keeps key order and is always valid UTF-8."""
    try:
        return _ENCODER.encode(value)
    except UnicodeEncodeError:
        text = json.dumps(msgspec.to_builtins(value), separators=(",", ":"), ensure_ascii=False)
        return text.encode(errors="backslashreplace")


def fingerprint(value: Any) -> str:
    """A hash of a value that ignores how it was spaced, escaped and ordered."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


def digest_of(*ids: str | int | None) -> str:
    """A quicker and shorter fingerprint, for what a log has one of in every few lines."""
    return hashlib.blake2b(encode(ids), digest_size=12).hexdigest()


def line_fingerprint(line: bytes) -> str:
    """Equal for two spellings of one line."""
    try:
        return fingerprint(parse_within_limits(line))
    except ValueError:
        return hashlib.sha256(line.strip()).hexdigest()[:32]


def storable(text: str) -> str:
    """Fit a name or a reason for a SQL text column, which holds no NUL and no lone surrogate."""
    if len(text) > limits.LABEL_LENGTH:
        text = text[: limits.LABEL_LENGTH] + "…"
    if text.isprintable():
        return text
    return _UNSTORABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def check_limits(line: bytes) -> None:
    """Refuse a line that is too long or too deep, before any parser sees it."""
    if len(line) - line.endswith(b"\n") > limits.LINE_BYTES:
        raise BadInputError(f"the line is longer than {limits.LINE_BYTES // limits.MB} MB")
    _check_nesting(line)


def parse_within_limits(line: bytes) -> Any:
    check_limits(line)
    return parse(line)


def _check_nesting(data: bytes) -> None:
    if _may_nest_past(limits.NESTING, data, _LEVELS_OPENED):
        brackets = _STRING.sub(b"", data).translate(None, _NOT_BRACKETS)
        depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
        if any(depth > limits.NESTING for depth in depths):
            raise BadInputError(f"the JSON nests deeper than {limits.NESTING} levels")


def _may_nest_past(depth: int, data: bytes, levels: int) -> bool:
    """A value cannot nest deeper than it has brackets, and one with many has parts with few."""
    is_long = len(data) > _NOT_WORTH_COUNTING
    if len(data) <= depth or not (is_long or count(b"[", data) + count(b"{", data) > depth):
        return False
    try:
        opened = _open_one_level(data) if levels else None
    except (ValueError, RecursionError):
        opened = None
    return opened is None or any(
        _may_nest_past(depth - 1, part, levels - 1)
        for part in map(bytes, opened.values() if isinstance(opened, dict) else opened)
        if part[0] in b"[{"
    )


def count(rare_byte: bytes, data: bytes) -> int:
    """Several times as fast as `bytes.count`, which looks at each byte where `replace` seeks."""
    return len(data) - len(data.replace(rare_byte, b""))


def lines_of(data: bytes) -> list[bytes]:
    """Each line with its newline. Twice as fast as `split`."""
    return io.BytesIO(data).readlines()


def starts_document(data: bytes) -> bool:
    """Whether the text opens like an array or a pretty-printed object, not like JSON lines."""
    return re.match(rb"\s*(\[|\{[^\n]*(?<![}\s])[ \t\r]*\n\s*[\"}\[{])", data[:4096]) is not None


def document_as_lines(data: bytes) -> bytes:
    """Rewrite pretty-printed values, or arrays of values, as one value a line."""
    _check_nesting(data)
    values: list[Any] = []
    try:
        text, at = data.decode().strip(), 0
        while at < len(text):
            value, end = _TOLERANT.raw_decode(text, at)
            values += value if isinstance(value, list) else [value]
            at = _SPACE.match(text, end).end()  # type: ignore[union-attr]
    except ValueError as error:
        raise BadInputError(f"not valid JSON: {error}") from None
    return b"".join(encode(value) + b"\n" for value in values)
