"""Keep only a record's figures: mask every string, number and key that a harness does not list.

A shape says what stays of a value. It is a dict of shapes by key, a list of one shape, or a
function of the value and the key for hashes. What does not fit its shape is masked whole.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.jsontext import Json
from pipeline.model import masks
from pipeline.model.paths import NO_BRANCH, repository_at

Rule = Callable[[Any, bytes], Any]
Shape = Rule | dict[str, Any] | list[Any]


class Shown(NamedTuple):
    """A part of a text that stays, or stays as a hash."""

    start: int
    end: int
    is_path: bool = False


def lines_with_only(shape: Shape, data: bytes, key: bytes) -> bytes:
    def cut_down(line: bytes) -> bytes:
        try:
            value = jsontext.parse_within_limits(line)
        except BadInputError:
            return line if line.isspace() else masks.hidden_line(line)
        return jsontext.encode(only(shape, value, key)) + line[len(line.rstrip(b"\r\n")) :]

    return b"".join(map(cut_down, jsontext.lines_of(data)))


def only(shape: Shape, value: Any, key: bytes, otherwise: Rule | None = None) -> Any:
    """`otherwise` is for an object's other fields."""
    otherwise = otherwise or hide
    if callable(shape):
        return shape(value, key)
    if isinstance(shape, list) and isinstance(value, list):
        return [only(shape[0], each, key) for each in value]
    if not (isinstance(shape, dict) and isinstance(value, dict)):
        return otherwise(value, key)
    renamed = masks.hidden_keys(value.keys() - shape.keys())
    return {
        renamed.get(name, name): only(shape.get(name, otherwise), each, key)
        for name, each in value.items()
    }


def hide(value: Any, key: bytes) -> Any:
    return _hidden(value, as_json=False)


def hide_json(value: Any, key: bytes) -> Any:
    """For a value whose tokens are those of its JSON, such as a tool's input."""
    return _hidden(value, as_json=True)


def _hidden(value: Any, as_json: bool) -> Any:
    if isinstance(value, str):
        return masks.hidden(value, as_json=as_json)
    if isinstance(value, list):
        return [_hidden(each, as_json) for each in value]
    if isinstance(value, dict):
        renamed = masks.hidden_keys(value)
        return {renamed[name]: _hidden(each, as_json) for name, each in value.items()}
    return masks.hidden_number(value) if type(value) in (int, float) else value


def number(value: Any, key: bytes, otherwise: Rule = hide) -> Any:
    return value if type(value) in (int, float) else otherwise(value, key)


def for_text(change: Callable[[str, bytes], str], otherwise: Rule = hide) -> Rule:
    return lambda value, key: (change if isinstance(value, str) else otherwise)(value, key)


keep = for_text(lambda text, key: text, number)
path = for_text(masks.hashed_path, hide_json)
folder = for_text(masks.hashed_folder)
branch = for_text(lambda text, key: text if text == NO_BRANCH else masks.hashed_name(text, key))
# A blank text is not sent, so it must stay blank.
prose = for_text(lambda text, key: text if text.isspace() else masks.hidden(text))


@for_text
def remote(text: str, key: bytes) -> str:
    name = text if masks.is_hashed_folder(text) else repository_at(text)
    return masks.hashed_name(name, key) if name else masks.hidden(text)


def fields(kept: str = "", hidden: str = "") -> Json:
    """The keys of both stay, and the strings of the first. So does a number in either."""
    return dict.fromkeys(kept.split(), keep) | dict.fromkeys(hidden.split(), number)


def one_of(*words: str) -> Rule:
    return for_text(lambda text, key: text if text in words else masks.hidden(text))


def marked(*markers: str, otherwise: Rule = hide) -> Rule:
    """A text of which only an opening marker stays."""

    def rule(value: Any, key: bytes) -> Any:
        if isinstance(value, str) and value.startswith(markers):
            length = max(len(marker) for marker in markers if value.startswith(marker))
            return showing(value, [Shown(0, length)])
        return otherwise(value, key)

    return rule


def by_field(name: str, shapes: Mapping[str, Json | Rule], common: Json | None = None) -> Rule:
    """An object whose shape depends on a word in it. A word that is not listed is masked."""
    unknown = {name: hide} | (common or {})
    known = {
        word: shape if callable(shape) else unknown | {name: keep} | shape
        for word, shape in shapes.items()
    }

    def rule(value: Any, key: bytes) -> Any:
        word = value.get(name) if isinstance(value, dict) else None
        return only(known.get(word, unknown) if isinstance(word, str) else unknown, value, key)

    return rule


def text_or_blocks(text: Rule, block: Shape) -> Rule:
    return lambda value, key: only(text if isinstance(value, str) else [block], value, key)


def showing(text: str, parts: Iterable[Shown], key: bytes = b"", as_json: bool = False) -> str:
    """The text masked but for these parts, which are in order."""
    pieces, done = [], 0
    for start, end, is_path in parts:
        gap, part = text[done:start], text[start:end]
        # So few masks between two markers would pass for an edit.
        is_too_short = done and len(gap) < masks.SHORTEST_MASK
        pieces.append(gap if is_too_short else masks.hidden(gap, as_json=as_json))
        pieces.append(masks.hashed_path(part, key) if is_path else part)
        done = end
    return "".join([*pieces, masks.hidden(text[done:], as_json=as_json)])
