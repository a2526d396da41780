"""What a mask looks like, and when two copies of a line differ only in their masks.

A character is masked by one of its own class, which takes as many bytes, UTF-16 units and
estimated tokens as it did.
"""

import hmac
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.jsontext import Json
from pipeline.model.messages import text_tokens
from pipeline.model.paths import comparable, is_windows_path

# In the middle of a text, fewer masks than this are an author's own asterisks.
SHORTEST_MASK = 3
# For the paths of a pruned log. Every writer must know a file again when the log goes on, so this
# can be no secret: it keeps a path from being read, but not an exact guess from being confirmed.
PRUNING_KEY = b"pruned"


class _Class(NamedTuple):
    # Opens a hashed path. No real text has it.
    marker: str
    # Code points that rise from the mask's own, to write a number with.
    digits: Sequence[int]


_ASCII, _TWO_BYTES, _THREE_BYTES, _CJK, _ASTRAL = "*", "\xb7", "\u2022", "\uff0a", "\U0001f7b6"
_HIGH_SURROGATE, _LOW_SURROGATE = "\ud83d", "\udfb6"
# For what JSON writes in two characters, and in six.
_SHORT_ESCAPE, _LONG_ESCAPE = "\b", "\x01"
_CLASSES = {
    _ASCII: _Class("\x7f", b"*0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"),
    _TWO_BYTES: _Class("\x80", range(0x100, 0x250)),
    _THREE_BYTES: _Class("\ufdd0", range(0x2801, 0x2900)),
    _CJK: _Class("\uffef", range(0xFF0B, 0xFFBF)),
    _ASTRAL: _Class("\U0010ffff", range(0x20000, 0x2A000)),
}
_MASKS = "".join([*_CLASSES, _SHORT_ESCAPE, _LONG_ESCAPE, _LOW_SURROGATE, _HIGH_SURROGATE])
_DIGEST_LENGTH = 11
_DEEPEST_FOLDER = 32

_IN_TEXT = bytes(byte if byte > 127 else ord(_ASCII) for byte in range(256))
_IN_JSON = bytes(
    ord(_SHORT_ESCAPE) if byte in b'\b\t\n\f\r"\\' else ord(_LONG_ESCAPE) if byte < 32 else mask
    for byte, mask in enumerate(_IN_TEXT)
)
_NOT_ASCII = re.compile("[^\0-\x7f]+")
_MARKERS = "".join(each.marker for each in _CLASSES.values())
_DIGITS = "0-9A-Za-z\u0100-\u024f\u2801-\u28ff\uff0b-\uffbe\U00020000-\U00029fff"
_HASH = re.compile(f"[{_MARKERS}][{_DIGITS}{_MASKS}]{{0,{_DIGEST_LENGTH}}}")
_HASHED_PATH = re.compile(f"[{_MASKS}]*+{_HASH.pattern}[{_MASKS}]*+")
_HASHED_FOLDER = re.compile("#[0-9a-f]{16}(?:/[0-9a-f]{12})*")
_ALL_HIDDEN = re.compile(rf"[\s{_MASKS}]*")


@cache
def mask_of(character: str) -> str:
    code = ord(character)
    if code < 0x800:
        return _ASCII if code < 0x80 else _TWO_BYTES
    if code > 0xFFFF:
        return _ASTRAL
    if 0xD800 <= code < 0xE000:
        return _HIGH_SURROGATE if code < 0xDC00 else _LOW_SURROGATE
    return _CJK if text_tokens(character * 2) == 2 else _THREE_BYTES


def hidden(text: str, *, as_json: bool = False) -> str:
    """All of it masked. `as_json` is for text whose tokens are counted with its escapes."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda run: "".join(map(mask_of, run[0])), text)
    elif not as_json:
        return _ASCII * len(text)
    data = text.encode(errors="surrogatepass").translate(_IN_JSON if as_json else _IN_TEXT)
    return data.decode(errors="surrogatepass")


def hidden_number(number: float) -> float:
    """As long as it was in JSON. Zero stays, since whether a field is empty can decide a figure."""
    return number and int("8" * len(jsontext.encode(number)))


def unless_hidden(value: object) -> str:
    """The text, if there is anything in it to read, else an empty one."""
    return value if isinstance(value, str) and not _ALL_HIDDEN.fullmatch(value) else ""


def hidden_keys(keys: Iterable[str]) -> dict[str, str]:
    """A mask for each of an object's keys. Those that would be alike are numbered."""
    renamed, seen = {}, Counter[str]()
    for key in sorted(keys):
        mask = hidden(key, as_json=True)
        renamed[key] = _numbered(mask, seen[mask]) if seen[mask] else mask
        seen[mask] += 1
    return renamed


def _numbered(mask: str, number: int) -> str:
    written, rest = _written_over(mask, number)
    # Only among dozens of keys of one letter, or keys that are all escapes.
    return f"{mask}#{number}" if rest else written


def _written_over(mask: str, number: int) -> tuple[str, int]:
    """The number in the mask's last places, and what of it did not fit."""
    characters = list(mask)
    for place in reversed(range(len(mask))):
        if number and mask[place] in _CLASSES:
            digits = _CLASSES[mask[place]].digits
            number, digit = divmod(number, len(digits))
            characters[place] = chr(digits[digit])
    return "".join(characters), number


def is_hashed_path(path: str) -> bool:
    return _HASHED_PATH.fullmatch(path) is not None


def readable(text: str) -> str:
    """A short label in place of a path that was hashed, or of text that was masked whole."""
    if is_hashed_path(text):
        return f"(path not kept, {jsontext.fingerprint(text)[:6]})"
    is_hidden = len(text.strip()) > SHORTEST_MASK and not unless_hidden(text)
    return "(text not kept)" if is_hidden else text


def hashed_path(path: str, key: bytes) -> str:
    """As long as the path, since its tokens count. So very short paths can collide."""
    if is_hashed_path(path):
        return path
    mask = hidden(path, as_json=True)
    start = next((place for place, each in enumerate(mask) if each in _CLASSES), None)
    if start is None:
        return mask
    end = start + 1 + _DIGEST_LENGTH
    digest, _ = _written_over(mask[start + 1 : end], int.from_bytes(_digest(path, key)))
    return mask[:start] + _CLASSES[mask[start]].marker + digest + mask[end:]


@lru_cache(256)
def hashed_folder(folder: str, key: bytes) -> str:
    """A name that people can type, and then a mark for each folder from the root down to it."""
    if not folder or is_hashed_folder(folder):
        return folder
    is_on_windows = is_windows_path(folder)
    names = comparable(folder, is_on_windows).split("/")[:_DEEPEST_FOLDER]
    above = dict.fromkeys("/".join(names[:depth]) for depth in range(len(names) + 1))
    marks = (folder_mark(each, key, is_on_windows) for each in above)
    return hashed_name(folder, key) + "".join(marks)


def hashed_name(name: str, key: bytes) -> str:
    """Of a repository or a branch. It has the form of a folder's."""
    return name if not name or is_hashed_folder(name) else f"#{_digest(name, key)[:8].hex()}"


def is_hashed_folder(folder: str) -> bool:
    return _HASHED_FOLDER.fullmatch(folder) is not None


def folder_mark(folder: str, key: bytes, ignore_case: bool) -> str:
    """In the hash of this folder, and of every one under it. The root's tells the key."""
    return "/" + _digest(f"within {comparable(folder, ignore_case)}", key)[:6].hex()


def _digest(text: str, key: bytes) -> bytes:
    return hmac.digest(key, text.encode(errors="surrogatepass"), "sha256")


def hidden_line(line: bytes) -> bytes:
    """For one that cannot be parsed."""
    content = line.rstrip(b"\r\n")
    return b"*" * len(content) + line[len(content) :]


# Two copies of a line


class _DifferentError(Exception):
    pass


# A mask in JSON that lies within a string.
_ESCAPED_MASK = r"u(?<=\\u)(?:002a|00b7|2022|ff0a|d83d|dfb6)"
_MASK_RUN = re.compile(f"{_HASH.pattern}|[{_MASKS}]++|{_ESCAPED_MASK}")
_ANY_MASK = re.compile(f"{_MASK_RUN.pattern}|{_HASHED_FOLDER.pattern}")
# A secret's quotes and escapes stay, and so lie between its masks.
_MASKED_STRETCH = re.compile(
    rf'(?:{_MASK_RUN.pattern}|[\0-\x1f"/\\]|(?<=\\)(?:[bfnrt]|u[0-9a-fA-F]{{0,4}}))++'
)


def merged(old: bytes, new: bytes) -> bytes | None:
    """The line with all that either copy has masked, or None if they really differ.

    It is `old` itself if `new` adds no mask. Of two hashes of a path, the old one stays.
    """
    if old == new:
        return old
    try:
        try:
            first, second = jsontext.parse_within_limits(old), jsontext.parse_within_limits(new)
        except BadInputError:
            return _merged_torn(old, new)
        value = _merged_value(first, second)
    except _DifferentError:
        return None
    # An 8 is a number's mask only in a line that has others.
    if first != second and not _ANY_MASK.search((old + new).decode()):
        return None
    if value == first:
        return old
    return (new.rstrip(b"\r\n") if value == second else jsontext.encode(value)) + _ending(old)


def _ending(line: bytes) -> bytes:
    return line[len(line.rstrip(b"\r\n")) :]


def _merged_torn(old: bytes, new: bytes) -> bytes:
    first, second = old.rstrip(b"\r\n"), new.rstrip(b"\r\n")
    if first.strip() == second.strip():
        return old
    if _is_json(first) or _is_json(second):
        raise _DifferentError
    if first == hidden_line(second):
        return old
    if second == hidden_line(first):
        return second + _ending(old)
    text = _overlaid(*(line.decode(errors="surrogateescape") for line in (first, second)))
    both = text.encode(errors="surrogateescape")
    return old if both == first else both + _ending(old)


def _is_json(line: bytes) -> bool:
    try:
        jsontext.parse_within_limits(line)
    except BadInputError:
        return False
    return True


def _merged_value(old: Any, new: Any) -> Any:
    if old != new and {type(old), type(new)} <= {int, float}:
        return _merged_number(old, new)
    if type(old) is not type(new):
        raise _DifferentError
    if isinstance(old, dict):
        return _merged_object(old, new)
    if isinstance(old, list) and len(old) == len(new):
        return list(map(_merged_value, old, new))
    if old == new:
        return old
    if isinstance(old, str):
        return _merged_text(old, new)
    raise _DifferentError


def _merged_number(old: float, new: float) -> float:
    mask = hidden_number(old)
    if mask != hidden_number(new) or mask not in (old, new):
        raise _DifferentError
    return mask


def _merged_object(old: Json, new: Json) -> Json:
    only_old, only_new = old.keys() - new.keys(), new.keys() - old.keys()
    if len(only_old) != len(only_new):
        raise _DifferentError
    if only_old and set((renamed := hidden_keys(only_old)).values()) == only_new:
        old = {renamed.get(key, key): value for key, value in old.items()}
    elif only_new and set((renamed := hidden_keys(only_new)).values()) == only_old:
        new = {renamed.get(key, key): value for key, value in new.items()}
    elif only_old:
        # Two releases keep different fields, so their masks of keys are numbered differently.
        if not all(map(_may_be_one_key, old, new)):
            raise _DifferentError
        new = dict(zip(old, new.values(), strict=True))
    return {key: _merged_value(value, new[key]) for key, value in old.items()}


def _may_be_one_key(old: str, new: str) -> bool:
    return old == new or (
        hidden(old) == hidden(new) and bool(_MASK_RUN.match(old) or _MASK_RUN.match(new))
    )


def _merged_text(old: str, new: str) -> str:
    if is_hashed_folder(new) and old and _ALL_HIDDEN.fullmatch(old):
        return old
    for text in (old, new):
        if is_hashed_folder(text):
            return text
    try:
        return _overlaid(old, new)
    except _DifferentError:
        if not (old.lstrip().startswith("{") and new.lstrip().startswith("{")):
            raise
    # JSON within a string is written anew when only its figures are kept.
    old_json, new_json = (text.encode(errors="backslashreplace") for text in (old, new))
    both = merged(old_json, new_json) if _is_json(old_json) and _is_json(new_json) else None
    if both is None or _is_respelled(old_json, new_json):
        raise _DifferentError
    return old if both is old_json else both.decode()


def _is_respelled(old: bytes, new: bytes) -> bool:
    """Within a string, another spelling of the same JSON is another text."""
    return bool(jsontext.parse(old) == jsontext.parse(new))


def _overlaid(old: str, new: str) -> str:
    if len(old) != len(new) or hidden(old) != hidden(new):
        raise _DifferentError
    both = _covered(_without_hashes(new), by=old)
    if both != _covered(_without_hashes(old), by=new):
        raise _DifferentError
    hashed = old if _HASH.search(old) else new
    return _with_parts(both, ((path.start(), path[0]) for path in _HASH.finditer(hashed)))


def _without_hashes(text: str) -> str:
    return _HASH.sub(lambda found: hidden(found[0], as_json=True), text)


def _covered(text: str, by: str) -> str:
    """The text with the other's masks laid over it."""
    parts = []
    for stretch in _MASKED_STRETCH.finditer(by):
        runs = list(_MASK_RUN.finditer(by, *stretch.span()))
        # A delta may hold a single character of a secret.
        is_at_edge = stretch.start() == 0 or stretch.end() == len(by)
        is_long = sum(len(run[0]) for run in runs) >= SHORTEST_MASK
        if is_at_edge or is_long or _HASH.search(stretch[0]):
            parts += [
                (run.start(), _without_hashes(run[0]))
                for run in runs
                # A masked escape gives way to a text that is masked whole.
                if not run[0].startswith("u") or text[run.start()] == "u"
            ]
    return _with_parts(text, parts)


def _with_parts(text: str, parts: Iterable[tuple[int, str]]) -> str:
    """The text with each part written over it from its offset on."""
    pieces, end = [], 0
    for start, part in parts:
        pieces += [text[end:start], part]
        end = start + len(part)
    return "".join([*pieces, text[end:]])


# Stored messages

_LONG_RUN = 256
_ENCODED_MASKS = [mask.encode() for mask in _CLASSES]
_ENCODED_MASK = b"|".join(map(re.escape, _ENCODED_MASKS))
# It opens with no escape, whose backslash could be the second half of another.
_ENCODED_RUN = re.compile(rb"(?:%b)(?:\*++|%b|\\b|\\u0001)*+" % (_ENCODED_MASK, _ENCODED_MASK))
# Of every 32nd byte, a long run covers so many in a row.
_STRIDE = 32
_SAMPLED_RUN = re.compile(rb"[%b\\bu01]{%d}" % (b"".join(_ENCODED_MASKS), _LONG_RUN // _STRIDE))
_REST_OF_KEY = re.compile(rb'[^"\\]{0,16}"\s*:')


def shortened(body: bytes) -> bytes:
    """JSON text in which each long run of masks is cut down to a few and an ellipsis."""
    may_have_run = len(body) >= _LONG_RUN and _SAMPLED_RUN.search(body[::_STRIDE])
    return _ENCODED_RUN.sub(_shortened_run, body) if may_have_run else body


def _shortened_run(run: re.Match[bytes]) -> bytes:
    is_long = len(run[0]) >= _LONG_RUN and len(jsontext.parse(b'"%b"' % run[0])) >= _LONG_RUN
    # Two keys must not become one.
    return (
        "********…".encode()
        if is_long and not _REST_OF_KEY.match(run.string, run.end())
        else run[0]
    )
