"""Messages as a person reads them: in a row, or a compaction's before beside its after."""

import re
import shlex
from collections.abc import Container, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, get_args

from markupsafe import Markup, escape
from msgspec import Struct

from pipeline import jsontext
from pipeline.harnesses.base import Harness
from pipeline.insight.fate import Happening
from pipeline.insight.mentions import NOUNS, text_holding
from pipeline.insight.trace import TELLINGS, Trace
from pipeline.jsontext import Json
from pipeline.model.diff import Diff, Placed
from pipeline.model.fields import objects_in
from pipeline.model.masks import readable
from pipeline.model.matching import Phrase, Span, without_colour

_FOLD_CHARACTERS, _FOLD_LINES = 700, 10
# Comparing lines takes quadratic time, so a longer edit is shown as all out and all in.
_MOST_COMPARED = 500
_CODE = re.compile(
    r"^ *```.*\n(?P<block>(?s:.*?))(?:^ *```$\n?|\Z)|`(?P<span>[^`\n]+)`", re.MULTILINE
)
_CHANGED_LINE = re.compile(r"^(?:(?P<ins>\+.*)|(?P<del>-.*))", re.MULTILINE)
_TAGS = {
    "block": Markup(
        '<span class="code"><button class="copy" type="button">Copy</button>'
        '<code class="block">{}</code></span>'
    ),
    "span": Markup("<code>{}</code>"),
    "ins": Markup("<ins>{}</ins>"),
    "del": Markup("<del>{}</del>"),
}
# What editing tools call the text that they take out, and the text that they put in.
_EDIT_FIELDS = (("old_string", "new_string"), ("oldText", "newText"), ("search", "replace"))
# What tools call the argument that a person would paste: a command, or a file's text.
_PASTED_FIELDS = ("command", "cmd", "content", "file_text")
_NUMBERED_LINE = re.compile(r"^ *\d+[\t→](.*\n?)", re.MULTILINE)
_PATCH_START = "*** Begin Patch"

Style = Literal["prose", "reasoning", "call", "edit", "output", "attachment"]
Mark = Literal["summary", "cleared", "error"]
Fate = Literal["removed", "rewritten", "added", "kept"]
# The call ids and texts that `compacted` events put in place of results. They can be any words.
StandIns = Container[tuple[str, str]]


class Section(Struct):
    style: Style
    text: str
    label: str | None = None
    # What Copy gives, if not the text as it is shown.
    pasted: str | None = None

    def __post_init__(self) -> None:
        self.text = readable(without_colour(self.text))

    @property
    def is_long(self) -> bool:
        return len(self.text) > _FOLD_CHARACTERS or self.text.count("\n") > _FOLD_LINES

    @property
    def lines(self) -> int:
        return self.text.rstrip("\n").count("\n") + 1

    def html(self, phrase: Phrase | None) -> Markup:
        """Escaped, with its code or its changed lines set apart and the phrase marked."""
        text, pieces, at = self.text, [], 0
        spans = phrase.spans(text) if phrase else []
        pattern = {"prose": _CODE, "reasoning": _CODE, "edit": _CHANGED_LINE}.get(self.style)
        for match in pattern.finditer(text) if pattern else ():
            name = str(match.lastgroup)
            pieces.append(_marked(text, Span(at, match.start()), spans))
            pieces.append(_TAGS[name].format(_marked(text, Span(*match.span(name)), spans)))
            at = match.end()
        return Markup().join([*pieces, _marked(text, Span(at, len(text)), spans)])


class ShownMessage(Struct):
    position: int
    role: str
    tokens: int
    # The tool that gave a result, or who wrote a message if not its role's usual author.
    origin: str | None
    mark: Mark | None
    message: Json

    @property
    def parts(self) -> list[Section]:
        return list(_parts(self.message, self.origin))


def turns(harness: Harness, rows: Iterable[Placed], stand_ins: StandIns = ()) -> list[ShownMessage]:
    found: list[ShownMessage] = []
    tools: dict[str, str] = {}
    for row in rows:
        message = row.message
        tools |= {b["callId"]: b["name"] for b in message.get("blocks", ()) if "callId" in b}
        role = message["role"]
        origin = tools.get(message["callId"]) if role == "tool" else message.get("source")
        origin = None if origin in (None, role, "summary") else _as_text(origin)
        mark = _mark(harness, message, stand_ins)
        found.append(ShownMessage(row.position, role, row.tokens, origin, mark, message))
    return found


def highlighted(text: str, phrase: Phrase | None) -> Markup:
    return Section("prose", text).html(phrase)


def _marked(text: str, within: Span, spans: Sequence[Span]) -> Markup:
    pieces, at = [], within.start
    for span in spans:
        start, end = max(span.start, at), min(span.end, within.end)
        if start < end:
            pieces += [escape(text[at:start]), Markup("<mark>{}</mark>").format(text[start:end])]
            at = end
    return Markup().join([*pieces, text[at : within.end]])


def _mark(harness: Harness, message: Json, stand_ins: StandIns) -> Mark | None:
    if harness.is_summary(message):
        return "summary"
    content = message.get("content")
    if message["role"] == "tool" and isinstance(content, str):
        is_stand_in = (message["callId"], content) in stand_ins
        if is_stand_in or content.startswith(harness.cleared_results):
            return "cleared"
    return "error" if message.get("isError") else None


def _parts(message: Json, origin: str | None) -> Iterator[Section]:
    if message.get("encrypted"):
        yield Section("attachment", "Only the model's provider can read it.", "encrypted")
    if message.get("reasoning"):
        yield Section("reasoning", message["reasoning"], "reasoning")
    content = message["blocks"] if message["role"] == "assistant" else message["content"]
    for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
        match block:
            case {"type": "text", "text": str(text)} if message["role"] == "tool":
                is_file = origin == "Read" and _NUMBERED_LINE.match(text)
                yield Section(
                    "output",
                    text,
                    pasted="".join(_NUMBERED_LINE.findall(text)) if is_file else None,
                )
            case {"type": "text", "text": str(text)}:
                yield Section("prose", text)
            case {"type": "tool_use", "name": str(name), "input": dict(arguments)}:
                yield from _call_parts(name, arguments)
            case {"type": "image"}:
                # Never drawn: fetching one would tell its host who reads this transcript.
                about = block.get("url") or block.get("mediaType") or ""
                yield Section("attachment", _as_text(about)[:200], "image, not shown")
            case _:
                yield Section("output", _as_text(block))


def _call_parts(name: str, arguments: Json) -> Iterator[Section]:
    rest, edits = dict(arguments), []
    listed = [_edit_in(dict(each)) for each in objects_in(rest.get("edits"))]
    if listed and all(listed) and len(listed) == len(rest["edits"]):
        edits += listed
        del rest["edits"]
    edits.append(_edit_in(rest))
    texts = {key: readable(_as_text(value)) for key, value in rest.items()}
    lines = (key + (":\n" if "\n" in text else ": ") + text for key, text in texts.items())
    yield Section("call", "\n".join(lines), name, _pasted(rest))
    yield from filter(None, edits)


def _pasted(arguments: Json) -> str | None:
    match next((arguments[name] for name in _PASTED_FIELDS if name in arguments), None):
        case str(text) | [_, "-c" | "-lc", str(text)]:
            return text
        case list(words) if all(isinstance(word, str) for word in words):
            return shlex.join(words)
    return None


def _edit_in(arguments: Json) -> Section | None:
    """Take the arguments that make an edit out, and give it as the lines of a diff."""
    for old, new in _EDIT_FIELDS:
        if isinstance(arguments.get(old), str) and isinstance(arguments.get(new), str):
            before, after = arguments.pop(old), arguments.pop(new)
            changes = _changed_lines(readable(before).splitlines(), readable(after).splitlines())
            return Section("edit", "\n".join(changes), pasted=after)
    for name, value in arguments.items():
        if isinstance(value, str) and value.startswith(_PATCH_START):
            return Section("edit", arguments.pop(name))
    return None


def _changed_lines(before: list[str], after: list[str]) -> Iterator[str]:
    changes: Sequence[tuple[str, int, int, int, int]] = [("replace", 0, len(before), 0, len(after))]
    if max(len(before), len(after)) <= _MOST_COMPARED:
        changes = SequenceMatcher(None, before, after).get_opcodes()
    for change, old_start, old_end, new_start, new_end in changes:
        mark = " " if change == "equal" else "-"
        yield from (f"{mark} {line}" for line in before[old_start:old_end])
        if change != "equal":
            yield from (f"+ {line}" for line in after[new_start:new_end])


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else jsontext.encode(value).decode()


class Comparison(Struct):
    fate: Fate
    before: ShownMessage | None
    after: ShownMessage | None

    def holds(self, harness: Harness, phrase: Phrase) -> bool:
        sides = filter(None, (self.before, self.after))
        return any(text_holding(harness, turn.message, phrase) for turn in sides)


class Finding(Struct):
    # The last of the trace as far as the compaction, or None if the words were not yet said.
    step: Happening | None
    # Whether it is about this compaction, and not about something earlier.
    is_own: bool = False
    said_in: str | None = None
    # The other kinds of message that have the words after it.
    also_in: list[str] = []
    # The last of the whole trace.
    latest: Happening | None = None

    @property
    def why(self) -> str | None:
        """What made the answer unknown."""
        return TELLINGS[self.step.event] if self.step else None


class Subtotal(Struct):
    messages: int
    before: int
    after: int


def side_by_side(harness: Harness, diff: Diff) -> list[Comparison]:
    """In the order of the context before, with each added message where it came in."""
    pairs = diff.kept + diff.rewritten
    before = _turns(harness, [old for old, _ in pairs] + diff.removed)
    after = _turns(harness, [new for _, new in pairs] + diff.added)
    lines = [Comparison("removed", before[old.position], None) for old in diff.removed]
    lines += [
        Comparison("kept", before[old.position], after[new.position]) for old, new in diff.kept
    ]
    lines += [
        Comparison("rewritten", before[a.position], after[b.position]) for a, b in diff.rewritten
    ]
    lines.sort(key=lambda line: line.before.position if line.before else 0)
    return list(_with_added(lines, [after[new.position] for new in diff.added]))


def _turns(harness: Harness, rows: list[Placed]) -> list[ShownMessage]:
    return turns(harness, sorted(rows, key=lambda row: row.position))


def _with_added(lines: list[Comparison], added: list[ShownMessage]) -> Iterator[Comparison]:
    waiting, shown = added[::-1], 0
    for line in lines:
        while waiting and waiting[-1].position <= shown:
            yield Comparison("added", None, waiting.pop())
            shown += 1
        shown += line.after is not None
        yield line
    yield from (Comparison("added", None, turn) for turn in reversed(waiting))


def totals(lines: Sequence[Comparison]) -> dict[str, Subtotal]:
    found = {fate: Subtotal(0, 0, 0) for fate in get_args(Fate)}
    for line in lines:
        total = found[line.fate]
        total.messages += 1
        total.before += line.before.tokens if line.before else 0
        total.after += line.after.tokens if line.after else 0
    return found


def verdict(trace: Trace, seq: int, after_seq: int) -> Finding:
    steps, whole = trace.steps(after_seq), trace.steps()
    if not steps or (origin := steps[0].mention) is None:
        return Finding(None)
    after = (each for each in trace.mentions if each.from_seq <= after_seq < each.to_seq)
    others = {NOUNS[each.kind] for each in after if each.voice not in (origin.voice, "summary")}
    latest = whole[-1] if whole[0].mention is origin else None
    return Finding(steps[-1], steps[-1].seq == seq, NOUNS[origin.kind], sorted(others), latest)
