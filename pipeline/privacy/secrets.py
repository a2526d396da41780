"""Find credentials in logs, and overwrite them in place.

One pass of RE2 seeks the clues of all the rules in `secret_rules`. Only a line with a clue is
unescaped, and only at a clue are the rules tried.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import re2  # type: ignore[import-untyped]

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.privacy.escapes import ESCAPE, Span, Unescaped, overwritten, regex
from pipeline.privacy.secret_rules import KEY_HEADING, NAME, OPENING, RULES, TOKEN, Rule
from pipeline.privacy.secret_values import WIDEST_KEY_GAP, key_lines

_COLOUR = r"\x1b\[|\\u001[bB]\["
# A colour, or a printable character that is escaped, could lie within any clue.
_HIDES_CLUE = rf"{_COLOUR}|\\u00[2-7]"
_LONGEST_CLUE = 1024
_ANCHOR = r"(?<!\[)\^|\$|\\[AzQ]"
_WORD_EDGE = r"(?<!\\)((?:\\\\)*)\\[bB]"
_STRING = r'"((?:[^"\\]++|\\.)*+)"(\s*:\s*)?'
_NESTED_STRING = r'\\"((?:[^\\]++|\\\\\\?.|\\[^"])*+)(?:\\"(\s*:)?)?'
_ARGUMENTS = b'"arguments":"{'
# Ids, words and opaque data, which readers need as they are.
_MACHINE_KEY = (
    r"(?:.*_)?(?:id|uuid)|.*(?:Id|Uuid|UUID|Signature)|type|subtype|role|model|timestamp|version"
    r"|signature|encrypted_content|data|base64|image_url"
)
_MACHINE_VALUE = r"(?:data:[\w/.+-]+;base64,)?(?:[\w+/.:|-]|\\/)*+=*"


class Secrets:
    """An extra pattern is in RE2's syntax. Its secret is its first group, else all it matches."""

    def __init__(self, extra_patterns: Sequence[str] = ()) -> None:
        self._extras = list(map(_extra_pattern, extra_patterns))
        # An anchor is to one string, so a look at many together would miss its match.
        self._has_anchor = any(re.search(_ANCHOR, each) for each in extra_patterns)
        # That look also runs the edges of words together.
        self._extra_clues = [_re2(re.sub(_WORD_EDGE, r"\1(?:)", each)) for each in extra_patterns]

    def mask(self, data: bytes) -> bytes:
        """For JSON lines, torn or whole. Gives `data` itself if it holds no secret."""
        pieces, done = [], 0
        for start, end in self._suspect_lines(data):
            line = data[start:end]
            if (masked := self._masked(line, _known_in_line, self._extras_in_line)) != line:
                pieces += [data[done:start], masked]
                done = end
        return b"".join([*pieces, data[done:]]) if pieces else data

    def mask_text(self, text: str) -> str:
        raw = text.encode(errors="surrogatepass")
        return self._masked(raw, _known, self._extras_in).decode(errors="surrogatepass")

    def mask_pieces(self, pieces: Sequence[bytes]) -> list[bytes]:
        """For one text in several JSON strings, each given as it is written between its quotes."""
        raw, seams = b"".join(pieces), [0, *accumulate(map(len, pieces))]
        masked = bytearray(self._masked(raw, _known, self._extras_in))
        for escape in regex(ESCAPE).finditer(raw):
            # Half of a masked escape could not be told from an edit.
            if seams[bisect_right(seams, escape.start())] < escape.end():
                masked[escape.start() : escape.end()] = escape[0]
        return [bytes(masked[start:end]) for start, end in pairwise(seams)]

    def may_be_in(self, text: bytes) -> bool:
        """A quick look, which errs only towards yes."""
        return _clues().search(text) is not None or self._may_match_extra(text)

    def _may_match_extra(self, raw: bytes) -> bool:
        if self._has_anchor or not self._extras:
            return self._has_anchor
        text = Unescaped(raw).text
        return any(pattern.search(text) for pattern in self._extra_clues)

    def _suspect_lines(self, data: bytes) -> Iterator[Span]:
        end, suspects_all = 0, self._may_match_extra(data)
        while end < len(data):
            at = end
            if not suspects_all:
                if (clue := _clues().search(data, end)) is None:
                    return
                at = clue.start()
            start, end = data.rfind(b"\n", 0, at) + 1, data.find(b"\n", at) + 1 or len(data)
            yield start, end

    def _masked(self, raw: bytes, known: "_Finder", extras: "_Finder") -> bytes:
        spans = known(raw) + (extras(raw) if self._may_match_extra(raw) else [])
        # A mask can change how its neighbours read, and masking again must find nothing new.
        for _ in range(4):
            if not spans or (masked := overwritten(raw, spans)) == raw:
                break
            raw, spans = masked, known(masked)
        return raw

    def _extras_in(self, raw: bytes, offset: int = 0) -> list[Span]:
        unescaped = Unescaped(raw)
        found = (
            match.span(min(pattern.groups, 1))
            for pattern in self._extras
            for match in pattern.finditer(unescaped.text)
        )
        spans = (unescaped.raw_span(start, end) for start, end in found if start < end)
        return [(offset + start, offset + end) for start, end in spans]

    def _extras_in_line(self, line: bytes) -> list[Span]:
        if (values := _values(line)) is None:
            return self._extras_in(line)
        texts = (_texts_in(line, start, end) for start, end, is_kept in values if not is_kept)
        return [span for each in texts for a, b in each for span in self._extras_in(line[a:b], a)]


_Finder = Callable[[bytes], list[Span]]


def _re2(pattern: str, encoding: Any = re2.Options.Encoding.UTF8) -> Any:
    return re2.compile(pattern.encode(errors="surrogatepass"), _options(encoding))


def _options(encoding: Any) -> Any:
    options = re2.Options()
    # With less room for its states, the automaton of the clues is built again and again.
    options.encoding, options.log_errors, options.max_mem = encoding, False, 32 << 20
    return options


def _any_of(patterns: Sequence[str]) -> str:
    return re.sub(r"\(\?P<\w+>", "(?:", "|".join(filter(None, dict.fromkeys(patterns))))


@cache
def _clues() -> Any:
    clues = [*(rule.clue for rule in RULES), _HIDES_CLUE]
    # Said once, the names halve the time that the automaton takes to build its states.
    after_name = [clue.removeprefix(NAME) for clue in clues if clue.startswith(NAME)]
    others = [clue for clue in clues if not clue.startswith(NAME)]
    return _re2(_any_of([f"{NAME}(?:{_any_of(after_name)})", *others]), re2.Options.Encoding.LATIN1)


def _extra_pattern(pattern: str) -> Any:
    try:
        compiled = _re2(pattern)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace")
        raise ValueError(f"{pattern!r} is not a pattern in RE2's syntax: {cause}") from None
    if compiled.search(b""):
        raise ValueError(f"the pattern {pattern!r} matches an empty text")
    return compiled


def _known(raw: bytes) -> list[Span]:
    spans = list(_found_in(Unescaped(raw)))
    # A colour may split a word, or be all that parts two.
    if (b"\x1b" in raw or b"u001" in raw) and regex(_COLOUR).search(raw):
        spans += _found_in(Unescaped(raw, drops_colours=True))
    return spans


def _found_in(unescaped: Unescaped) -> Iterator[Span]:
    text, at = unescaped.text, 0
    is_found = bytearray(len(text) + 1)
    while clue := _clues().search(text, at):
        start = clue.start()
        at = is_found.index(0, start + 1)
        for rule in () if is_found[start] else _rules_at(text, start):
            match = regex(rule.pattern).match(text, start)
            for first, end in rule.read(unescaped, match) if match else ():
                is_found[first:end] = b"\1" * (end - first)
                # A token's prefix stays, whichever rule finds it.
                token = regex(rf"{TOKEN}|eyJ([\w*-]{{10}})").match(text, first, end)
                yield unescaped.raw_span(token.start(token.lastindex or 0) if token else first, end)


def _rules_at(text: bytes, start: int) -> list[Rule]:
    """Those whose clue begins here. Most rules are then never compiled."""
    found = _each_clue().Match(text[start : start + _LONGEST_CLUE])
    return [RULES[index] for index in sorted(found or ())]


@cache
def _each_clue() -> Any:
    clues = re2.Set.MatchSet(_options(re2.Options.Encoding.LATIN1))
    for rule in RULES:
        clues.Add(_any_of([rule.clue]).encode())
    clues.Compile()
    return clues


def _known_in_line(line: bytes) -> list[Span]:
    """Of sound JSON, only what lies within its values."""
    if not (known := _known(line)) or (values := _values(line)) is None:
        return known
    spans, starts, ends = [], [each[0] for each in values], [each[1] for each in values]
    for start, end in known:
        for first, last, is_kept in values[bisect_right(ends, start) : bisect_left(starts, end)]:
            # Deep in opaque data, a token's prefix is chance.
            if not is_kept or regex(OPENING).fullmatch(line, first, start):
                spans.append((max(start, first), min(end, last)))
    return spans


def _values(line: bytes) -> list[tuple[int, int, bool]] | None:
    """The strings that are not keys, and whether each is only for machines. None if it is torn."""
    try:
        jsontext.parse_within_limits(line)
    except BadInputError:
        return None
    values, key = [], None
    for string in regex(_STRING).finditer(line):
        if string[2]:
            key = string
        else:
            is_named = key and key.end() == string.start() and regex(_MACHINE_KEY).fullmatch(key[1])
            is_kept = is_named and regex(_MACHINE_VALUE).fullmatch(string[1])
            values.append((*string.span(1), bool(is_kept)))
    return values


def _texts_in(line: bytes, start: int, end: int) -> list[Span]:
    """A call's arguments are read as JSON, so an extra pattern may touch only their strings."""
    if not line[max(0, start - 16) : start + 1].replace(b" ", b"").endswith(_ARGUMENTS):
        return [(start, end)]
    strings = regex(_NESTED_STRING).finditer(line, start, end)
    return [string.span(1) for string in strings if not string[2]]


def clean_cuts(raw: bytes, offsets: Sequence[int]) -> list[bool]:
    """For each offset, in rising order: whether the two sides may be masked apart.

    The text may yet go on. Extra patterns are taken to match within a word.
    """
    unescaped = Unescaped(raw, drops_colours=True)
    spans = [escape.span() for escape in regex(ESCAPE).finditer(raw)]
    for start, end in _held(unescaped):
        first, last = unescaped.raw_span(start, end)
        # One that reaches the end may grow, so the end lies within it.
        spans.append((first, len(raw) + 1 if end >= len(unescaped.text) else last))
    is_clean = [True] * len(offsets)
    for start, end in spans:
        first, last = bisect_right(offsets, start), bisect_left(offsets, end)
        is_clean[first:last] = [False] * (last - first)
    return is_clean


def _held(unescaped: Unescaped) -> Iterator[Span]:
    """Each word, and all that a rule may read after what opens it."""
    text = unescaped.text
    yield from (word.span() for word in regex(r'["{]*+[!#-z|~\x1b]++|["{]++').finditer(text))
    at = 0
    while opening := _openings().search(text, at):
        yield from (held.span() for holds in _holds() if (held := holds(text, opening.start())))
        at = opening.start() + 1
    for heading in regex(KEY_HEADING).finditer(text):
        end = max([heading.end(), *(end for _, end in key_lines(unescaped, heading))])
        closing = text.find(b"-----END", end, end + WIDEST_KEY_GAP)
        yield heading.start(), closing + 8 if closing >= 0 else min(end + WIDEST_KEY_GAP, len(text))


@cache
def _openings() -> Any:
    return _re2(_any_of([rule.opens for rule in RULES]), re2.Options.Encoding.LATIN1)


@cache
def _holds() -> list[Callable[[bytes, int], re.Match[bytes] | None]]:
    patterns = {f"(?:{rule.opens})(?:{rule.holds})" for rule in RULES if rule.opens}
    return [regex(pattern).match for pattern in patterns]
