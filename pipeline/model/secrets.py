"""Find credentials in logs, and overwrite them in place.

One pass of RE2 looks for clues: a token's prefix, or a name such as PASSWORD before a `=`. Only a
line with a clue is unescaped, and only at a clue are the exact rules tried. A rule that refuses
has read a bounded stretch, so the time is linear.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import re2  # type: ignore[import-untyped]

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.model.masks import SHORTEST_MASK, mask_of


class Span(NamedTuple):
    start: int
    end: int


def _rest(alphabet: str, least: int, check: str = "", *, has_parts: bool = False) -> str:
    """What follows a token's prefix. Its start may have been masked before its end was streamed."""
    parts = rf"(?:\.\.?[{alphabet}*]++)*" if has_parts else ""
    return rf"(?:\*{{8}}|{check}[{alphabet}]{{{least}}})[{alphabet}*]*+{parts}"


# Tokens that say what they are, by the prefix, which stays.
_ALNUM, _WORD = "A-Za-z0-9", r"\w\-"
_TOKENS = {
    # Anthropic, OpenAI and other providers of models
    "sk-(?:ant-(?:[a-z]{3,5}[0-9]{2}-)?|proj-|svcacct-|admin-|or-v1-)?": _rest(_WORD, 20),
    "gsk_|xai-|pplx-|r8_|nvapi-|lsv2_(?:pt|sk)_|pcsk_|tvly-": _rest(_WORD, 30),
    "hf_|api_org_": _rest(_ALNUM, 30),
    # AWS
    "AKIA|ASIA|ABIA|ACCA": _rest("A-Z0-9", 16, f"(?=[A-Z0-9]{{16}}(?![{_ALNUM}]))"),
    "ABSK|IQoJb3JpZ2lu|FwoGZXIvYXdz": _rest(f"{_ALNUM}+/=", 60),
    # Google
    "AIza|GOCSPX-": _rest(_WORD, 28),
    r"ya29\.(?:c\.)?|1\\*/\\*/0": _rest(_WORD, 20, has_parts=True),
    # GitHub and GitLab
    "gh[pousr]_|github_pat_": _rest(r"\w", 20),
    "gl(?:pat|ptt|dt|rt|cbt|ft|imt|oas|soat|agent)-": _rest(_WORD, 20, has_parts=True),
    # Slack, Discord and Teams
    "xox[abeoprs]-|xapp-": _rest(_WORD, 10),
    r"hooks\.slack\.com\\*/(?:services|workflows|triggers)\\*/": _rest(r"\w/", 20),
    r"discord(?:app)?\.com\\*/api\\*/webhooks\\*/": _rest(f"{_WORD}/", 30),
    r"webhook\.office\.com\\*/webhookb2\\*/": _rest(f"{_WORD}/@", 30),
    # Stripe, Square and Shopify
    "[sr]k_(?:live|test|prod)_|whsec_": _rest(_ALNUM, 16),
    "sq0(?:atp|csp)-|shp(?:at|ca|pa|ss)_": _rest(_WORD, 22),
    # Package registries
    "npm_|rubygems_": _rest(_ALNUM, 30),
    "pypi-Ag|dckr_(?:pat|oat)_": _rest(_WORD, 20),
    # SendGrid
    r"SG\.": _rest(_WORD, 16, rf"(?=[{_WORD}]{{16,32}}\.)", has_parts=True),
    # DigitalOcean, Databricks, Supabase and Pulumi
    "do[opr]_v1_|dapi|sbp_|pul-": _rest("0-9a-f", 32),
    # Vault and Doppler
    r"hv[sbr]\.|dp\.(?:pt|sa|ct|st(?:\.[a-z_]+)?)\.": _rest(_WORD, 24),
    # Grafana, Sentry and Atlassian
    "glsa_|glc_|sntry[su]_|ATATT3": _rest(f"{_WORD}+/=", 32),
    # Linear, Notion, Postman, Supabase, Tailscale, Netlify and age
    "lin_api_|ntn_|PMAK-|sb_secret_|tskey-|nfp_|AGE-SECRET-KEY-1": _rest(_WORD, 24),
    # A JWT
    "eyJ": _rest(_WORD, 10, rf"(?<![_-]eyJ)(?=[{_WORD}]++\.[{_WORD}.]{{10}})", has_parts=True),
}
_ANY_PREFIX = "|".join(_TOKENS)
# Azure's client secrets have their sign after three random characters.
_AZURE_SIGN = r"[78]Q~"

# How names end. Case matters in few of them.
_PASSWORD_NAME = r"(?i:pass(?:word|wd|phrase)|[_.-]pass|[_;-]pwd|secret)"
_KEY_KINDS = (
    "api|access|secret|private|auth|signing|encryption|master|account|client|license|app|admin"
    "|subscription|service|session|role|shared|storage"
)
_TOKEN_NAME = rf"(?i:token|(?:{_KEY_KINDS})[_.-]?key|authorization|credentials?)"
# These often name what is no secret, so their value must look random.
_WEAK_NAME = r"_KEY|[?&](?:key|sig)|Amz-Signature|(?i:auth|key-data)"
_NAME_SUFFIX = r"(?i:[_-]?(?:base|value|prod|dev|live|[0-9][0-9]?))?"
_NAME = f"(?:{_PASSWORD_NAME}|{_TOKEN_NAME}|{_WEAK_NAME}){_NAME_SUFFIX}"
_FLAG = rf"--(?:[a-z]+-)?(?:[a-z]+-)?(?:pass|{_PASSWORD_NAME}|{_TOKEN_NAME})"
_COMMAND = "(?:curl|mysql|mysqldump|mariadb|sshpass) "
_KEY_HEADING = "-----BEGIN "

# It finds every secret, in escaped text as in plain, and much else.
_CLUE = "|".join(
    [
        rf"(?:{_ANY_PREFIX})(?:\*{{8}}|[\w*+/=\\-]{{10}})",
        _AZURE_SIGN,
        rf"""{_NAME}(?:\\*["'])?\]?(?:[ \t]|\\+t)*[=:>]""",
        rf"""{_FLAG}(?: |\\*["'],)""",
        r':\\*/\\*/[^\s/:@"]*:[^\s/"]*@',
        "[Bb]earer ",
        _COMMAND,
        _KEY_HEADING,
        # A printable character that is escaped could be part of any of them.
        r"\\u00[2-7]",
    ]
)


def _compiled(pattern: str) -> re.Pattern[bytes]:
    return re.compile(pattern.encode())


def _with_re2(pattern: str, encoding: Any = re2.Options.Encoding.UTF8) -> Any:
    options = re2.Options()
    options.encoding, options.log_errors = encoding, False
    return re2.compile(pattern.encode(errors="surrogatepass"), options)


_MASK = "(?:{})".format(
    "|".join(re.escape(mask_of(each)) for each in "a\xe9\u2014\u4e00\U00010000")
)
_MASKED = _compiled(f"{_MASK}{{{SHORTEST_MASK}}}")
_WRITTEN_MASK = _compiled(rf"{_MASK}|\\u(?!00[01])")
# Also after a percent escape, or a terminal's colour.
_WORD_START = r"(?:(?<![A-Za-z0-9])|(?<=%[0-9A-F]{2})|(?<=[0-9]m))"
_STAND_IN = r"(?=[a-z]{0,19}[_-])[a-z_-]{20}|(?=[A-Z]{0,19}[_-])[A-Z_-]{20}|[xX]{12}"
_PREFIX = _compiled(_ANY_PREFIX)
_TOKEN = _compiled(
    _WORD_START
    + "(?:{})".format(
        "|".join(f"(?>{prefix})(?!{_STAND_IN})({rest})" for prefix, rest in _TOKENS.items())
    )
)
_ARGUMENT = r"""(?![$<{])([^\s"']{3,256})"""
_OTHER_RULES = [
    _compiled(rule)
    for rule in (
        rf"(?<=[\w~.-]{{3}}){_AZURE_SIGN}([\w~.*-]{{30,}})",
        r"""://[^\s/:@"]{0,256}:(?![$<{%\[])([^\s/"{}]{3,256})@""",
        r"""(?i:authorization)["']?\]? ?[=:] ?["'`]?"""
        r"(?i:bearer|basic|token|bot|apikey|negotiate) +([\w.~+/=:*-]{6,}+)",
        r"[Bb]earer +(?=[\w.~+/=-]{0,32}[0-9*])([\w.~+/=*-]{16,}+)",
        r"""curl [^\n]{0,200}?(?<= )(?:-u|--user)[ =]?["']?[\w.@-]{0,64}:""" + _ARGUMENT,
        r"""(?:mysql|mysqldump|mariadb) [^\n"|;&]{0,200}?(?<= )-p'?""" + _ARGUMENT,
        r"""sshpass -p ?["']?""" + _ARGUMENT,
    )
]

_ASSIGNMENT = _compiled(
    rf"(?:(?P<flag>{_FLAG})(?: {{1,8}}(?!-)|[\"'], ?(?=[\"']))"
    rf"|(?P<name>{_NAME})(?P<closing>[\"']?)\]?(?P<sign>>(?=[^<\s]{{1,200}}</)|[ \t]{{0,40}}"
    r"(?::[ ]?&?[A-Za-z][\w\[\]|. ]{0,30} = |:=|=>|=(?![=~])|:(?!:))[ \t]{0,40}))"
    r"(?:[bru]?(?P<quote>[\"'`]))?"
)
_IS_PASSWORD = _compiled(rf"(?:pass|{_PASSWORD_NAME}){_NAME_SUFFIX}\Z")
_IS_WEAK = _compiled(rf"(?:{_WEAK_NAME}){_NAME_SUFFIX}\Z")
_LONGEST_JUDGED = 256
# It ends where the next parameter or a closing tag begins.
_BARE_VALUE = _compiled(r"""(?:(?![&;,][\w-]{1,40}[=:]|</)[^\s"'`\0-\x1f]|(?<=\w)['`](?=\w))*+""")
_QUOTE_OR_BREAK = _compiled(r"""["'`\n\r]""")
_ENDS_JSON_STRING = _compiled(r'" ?[,}\]]')
_ENDS_LINE = _compiled(r'[\r\n"]|\Z| +#')
_RANDOM_ALPHABET = _compiled(r"[\w+/=.~-]{16,}")
_SYLLABLE = _compiled(r"[A-Z]?[a-z]+|(?<![A-Za-z0-9])[A-Z]+(?![A-Za-z0-9])|[A-Z]|[0-9]")
_PLACEHOLDER = _compiled(
    r"[\s,:;.)\]}+=<\[({|>-]|\$[{(]|\$[A-Za-z_][\w:.]*(?:\Z|[ /\[-])|%[\w(]+[%)]|[~.]?/|[A-Z]:\\"
    r"|\w+://|[xX]{4}|.*(?:[$#{]\{|\.\.\.|…)|[^\w\x80-\xff]*\Z"
)
_CODE = _compiled(r"[&*!@:]?[A-Za-z_][\w.:?!>-]*[(\[<]|[&*!@:]?[A-Za-z_.]+[,;)\]}]")
_MEMBER = _compiled(
    r"[&*!@]?[A-Za-z_]\w*(?:(?:[?!]?\.|::|->)[A-Za-z_]\w*)+[!?]?\Z|[&*!@:][A-Za-z_]+\Z"
)
_CALL = _compiled(r"[a-z_.]{3,}[(\[]")
_WORDS = _compiled(r"[A-Za-z][A-Za-z _.-]*[?!:]?")
_EACH_WORD = _compiled(r"[A-Z]?[a-z]+|[A-Z]+")
_STOCK_WORDS = frozenset(
    b"""your my here example placeholder changeme change dummy fake sample redacted hidden masked
    todo password passwd pass passphrase secret token key value none null nil true false undefined
    empty string bytes boolean number integer object unknown required optional option flag argument
    options flags arguments parameter instead include omit origin inherit""".split()
)

_PRIVATE_KEY = _compiled(_KEY_HEADING + r"[A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----")
_BASE64 = "[A-Za-z0-9+/=*]"
# Before a key's line there may be headers, a file's name, a line number, quotes or a diff's sign.
_KEY_LINE = _compiled(
    r"(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\"]*|(?<=\n)[\w./*-]+?[:-][0-9]+[:-]"
    r"|[0-9+]{1,7}(?=[^A-Za-z0-9+/=*\"])|[0-9*]{1,7}(?=[\t|:]|→)"
    rf"|(?!{_BASE64})(?s:.))*+({_BASE64}++)(?!\"\s*:)"
)
_KEY_RUN = _compiled(f"{_BASE64}*")
_ENDS_KEY = _compiled(r"""[\r\n"'.]|…| ?-----|\Z""")
_FULL_KEY_LINE = 16
_WIDEST_KEY_GAP = 400

_ANCHOR = re.compile(r"(?<!\[)\^|\$|\\[AzQ]")
_WORD_EDGE = re.compile(r"(?<!\\)((?:\\\\)*)\\[bB]")
_ESCAPE = re.compile(rb'(\\\\*+(?:u[0-9a-fA-F]{4}|[bfnrt"/])?)')
_MASKABLE = re.compile(
    rb'\\\\*+(?:u([0-9a-fA-F]{4})|u[0-9a-fA-F]*|[bfnrt"/])?|([ !#-\[\]-~]+)'
    rb"|([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})"
)
_STRING = re.compile(rb'"((?:[^"\\]++|\\.)*+)"(\s*:\s*)?')
_NESTED_STRING = re.compile(rb'\\"((?:[^\\]++|\\\\\\?.|\\[^"])*+)(?:\\"(\s*:)?)?')
_ARGUMENTS = b'"arguments":"{'
# Ids, words and opaque data, which readers need as they are.
_MACHINE_KEY = re.compile(
    rb"(?:.*_)?(?:id|uuid)|.*(?:Id|Uuid|UUID|Signature)|type|subtype|role|model|timestamp|version"
    rb"|signature|encrypted_content|data|base64|image_url"
)
_MACHINE_VALUE = re.compile(rb"(?:data:[\w/.+-]+;base64,)?(?:[\w+/.:|-]|\\/)*+=*")


@lru_cache(4096)
def _unescaped(escape: bytes) -> bytes:
    character: str = jsontext.parse(b'"\\%b"' % (escape.lstrip(b"\\") or b"\\"))
    return character.encode(errors="surrogatepass")


class _Unescaped:
    """Text with its escapes undone, however deeply JSON was nested in strings."""

    def __init__(self, raw: bytes) -> None:
        self.escapes: list[Span] = []
        # Where each escape's character ends in the text.
        self._ends: list[int] = []
        pieces, raw_end, end = [], 0, 0
        for escape in _ESCAPE.finditer(raw):
            character = _unescaped(escape[0])
            pieces += [raw[raw_end : escape.start()], character]
            end += escape.start() - raw_end + len(character)
            raw_end = escape.end()
            self.escapes.append(Span(escape.start(), raw_end))
            self._ends.append(end)
        self.text = b"".join([*pieces, raw[raw_end:]])

    def raw_offset(self, offset: int) -> int:
        before = bisect_right(self._ends, offset) - 1
        return offset if before < 0 else self.escapes[before].end + offset - self._ends[before]

    def raw_span(self, start: int, end: int) -> Span:
        return Span(self.raw_offset(start), self.raw_offset(end))

    def raw_width(self, offset: int) -> int:
        return self.raw_offset(offset + 1) - self.raw_offset(offset)


class Secrets:
    """An extra pattern is in RE2's syntax. Its secret is its first group, else all it matches."""

    def __init__(self, extra_patterns: Sequence[str] = ()) -> None:
        self._clue = _with_re2(_CLUE, re2.Options.Encoding.LATIN1)
        self._extras = list(map(_extra_pattern, extra_patterns))
        # An anchor is to one string, so a look at many together would miss its match.
        self._has_anchor = any(map(_ANCHOR.search, extra_patterns))
        # That look also runs the edges of words together.
        self._extra_clues = [_with_re2(_WORD_EDGE.sub(r"\1(?:)", each)) for each in extra_patterns]

    def mask(self, data: bytes) -> bytes:
        """For JSON lines, torn or whole. Gives `data` itself if it holds no secret."""
        pieces, end = [], 0
        for line in self._suspect_lines(data):
            raw = data[line.start : line.end]
            if (masked := _masked(raw, self._spans_in_line(raw))) != raw:
                pieces += [data[end : line.start], masked]
                end = line.end
        return b"".join([*pieces, data[end:]]) if pieces else data

    def mask_text(self, text: str) -> str:
        raw = text.encode(errors="surrogatepass")
        return _masked(raw, self._spans_in_text(raw)).decode(errors="surrogatepass")

    def mask_pieces(self, pieces: Sequence[bytes]) -> list[bytes]:
        """For one text in several JSON strings, each given as it is written between its quotes."""
        raw, seams = b"".join(pieces), [0, *accumulate(map(len, pieces))]
        masked = bytearray(_masked(raw, self._spans_in_text(raw)))
        for escape in _ESCAPE.finditer(raw):
            # Half of a masked escape could not be told from an edit.
            if seams[bisect_right(seams, escape.start())] < escape.end():
                masked[escape.start() : escape.end()] = escape[0]
        return [bytes(masked[start:end]) for start, end in pairwise(seams)]

    def may_be_in(self, text: bytes) -> bool:
        """A quick look, which errs only towards yes."""
        return self._clue.search(text) is not None or self._may_match_extra(text)

    def _may_match_extra(self, raw: bytes) -> bool:
        if self._has_anchor or not self._extras:
            return self._has_anchor
        pieces = _ESCAPE.split(raw)
        pieces[1::2] = map(_unescaped, pieces[1::2])
        text = b"".join(pieces)
        return any(pattern.search(text) for pattern in self._extra_clues)

    def _suspect_lines(self, data: bytes) -> Iterator[Span]:
        end, suspects_all = 0, self._may_match_extra(data)
        while end < len(data):
            at = end
            if not suspects_all:
                if (clue := self._clue.search(data, end)) is None:
                    return
                at = clue.start()
            start, end = data.rfind(b"\n", 0, at) + 1, data.find(b"\n", at) + 1 or len(data)
            yield Span(start, end)

    def _spans_in_text(self, raw: bytes) -> list[Span]:
        if not self.may_be_in(raw):
            return []
        unescaped = _Unescaped(raw)
        return [*self._known_spans(unescaped), *self._extra_spans(unescaped)]

    def _spans_in_line(self, line: bytes) -> list[Span]:
        known = list(self._known_spans(_Unescaped(line))) if self._clue.search(line) else []
        has_extra = self._may_match_extra(line)
        if not known and not has_extra:
            return []
        try:
            jsontext.parse_within_limits(line)
        except BadInputError:
            return self._spans_in_text(line)
        spans, ends = [], [span.end for span in known]
        for value, is_machines in _values(line):
            for index in range(bisect_right(ends, value.start), len(known)):
                start, end = known[index]
                if start >= value.end:
                    break
                # Deep in opaque data, a token's prefix is chance.
                if not is_machines or _opens_with_secret(line, value.start, start):
                    spans.append(Span(max(start, value.start), min(end, value.end)))
            if has_extra and not is_machines:
                for text in _texts_in(line, value):
                    found = self._extra_spans(_Unescaped(line[text.start : text.end]))
                    spans += [Span(text.start + start, text.start + end) for start, end in found]
        return spans

    def _known_spans(self, unescaped: _Unescaped) -> Iterator[Span]:
        """In order, and apart."""
        at = 0
        while clue := self._clue.search(unescaped.text, at):
            at = clue.start() + 1
            for start, at in _secrets_at(unescaped, clue.start()):
                yield unescaped.raw_span(start, at)

    def _extra_spans(self, unescaped: _Unescaped) -> Iterator[Span]:
        for pattern in self._extras:
            for match in pattern.finditer(unescaped.text):
                yield unescaped.raw_span(*match.span(min(pattern.groups, 1)))


def _extra_pattern(pattern: str) -> Any:
    try:
        compiled = _with_re2(pattern)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace")
        raise ValueError(f"{pattern!r} is not a pattern in RE2's syntax: {cause}") from None
    if compiled.search(b""):
        raise ValueError(f"the pattern {pattern!r} matches an empty text")
    return compiled


def _values(line: bytes) -> Iterator[tuple[Span, bool]]:
    """The strings of sound JSON that are not keys, and whether each is only for machines."""
    key = None
    for string in _STRING.finditer(line):
        if string[2]:
            key = string
        else:
            is_named = key and key.end() == string.start() and _MACHINE_KEY.fullmatch(key[1])
            yield Span(*string.span(1)), bool(is_named and _MACHINE_VALUE.fullmatch(string[1]))


def _texts_in(line: bytes, value: Span) -> list[Span]:
    """A call's arguments are read as JSON, so an extra pattern may touch only their strings."""
    if not line[max(0, value.start - 16) : value.start + 1].replace(b" ", b"").endswith(_ARGUMENTS):
        return [value]
    strings = _NESTED_STRING.finditer(line, *value)
    return [Span(*string.span(1)) for string in strings if not string[2]]


def _opens_with_secret(line: bytes, value_start: int, secret_start: int) -> bool:
    return bool(_PREFIX.fullmatch(line, value_start, secret_start))


def _masked(raw: bytes, spans: Iterable[Span]) -> bytes:
    result = bytearray(raw)
    for start, end in spans:
        masked = _MASKABLE.sub(_mask_for, raw[start:end])
        # With fewer masks, the line could not be told from an edited one.
        if len(_WRITTEN_MASK.findall(masked)) >= SHORTEST_MASK:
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


# The rules, each tried where a clue begins


def _secrets_at(unescaped: _Unescaped, at: int) -> list[Span]:
    text = unescaped.text
    if token := _TOKEN.match(text, at):
        return [Span(*token.span(token.lastindex or 0))]
    if heading := _PRIVATE_KEY.match(text, at):
        return list(_key_lines(text, heading.end()))
    for rule in _OTHER_RULES:
        if (match := rule.match(text, at)) and not _is_stock(match[1]):
            return [_after_prefix(text, *match.span(1))]
    assignment = _ASSIGNMENT.match(text, at)
    value = assignment and _assigned_secret(unescaped, assignment)
    return [value] if value else []


def _after_prefix(text: bytes, start: int, end: int) -> Span:
    prefix = _PREFIX.match(text, start, end - SHORTEST_MASK)
    return Span(prefix.end() if prefix else start, end)


def _key_lines(text: bytes, at: int) -> Iterator[Span]:
    while line := _KEY_LINE.match(text, at, at + _WIDEST_KEY_GAP):
        start = line.start(1)
        at = _KEY_RUN.match(text, start).end()  # type: ignore[union-attr]
        if at - start < _FULL_KEY_LINE:
            is_own_line = b"\n" in line[0] or text.startswith((b" -----", b"=", b'"'), at)
            if is_own_line and _ENDS_KEY.match(text, at):
                yield Span(start, at)
            return
        yield Span(start, at)


def _assigned_secret(unescaped: _Unescaped, assignment: re.Match[bytes]) -> Span | None:
    text, start = unescaped.text, assignment.end()
    if assignment["closing"] == b'"' and not assignment["quote"]:
        # In JSON, what has no quotes is a number, a word or a structure.
        return None
    end = closing = _closing_quote(unescaped, start) if assignment["quote"] else None
    if end is None:
        end = _bare_end(text, start, start + _LONGEST_JUDGED)
    secret = _after_prefix(text, start, end)
    if not _MASKED.match(text, secret.start, end) and not _is_literal(assignment, text[start:end]):
        return None
    if closing is None and end > start + _LONGEST_JUDGED - 8:
        return Span(secret.start, _bare_end(text, start, len(text)))
    return secret


def _closing_quote(unescaped: _Unescaped, start: int) -> int | None:
    text, opening = unescaped.text, unescaped.text[start - 1 : start]
    # Each level of nesting doubles a quote's width, and so does escaping it within the value.
    inner_width = 2 * unescaped.raw_width(start - 1)
    for stop in _QUOTE_OR_BREAK.finditer(text, start, start + _LONGEST_JUDGED):
        if stop[0] == opening and unescaped.raw_width(stop.start()) % inner_width:
            return stop.start()
        if stop[0].isspace() or (opening != b'"' and _ENDS_JSON_STRING.match(text, stop.start())):
            break
    return None


def _bare_end(text: bytes, start: int, limit: int) -> int:
    value = _BARE_VALUE.match(text, start, limit)[0]  # type: ignore[index]
    return start + len(value.rstrip(b",;.)]}\\"))


def _is_literal(assignment: re.Match[bytes], value: bytes) -> bool:
    """Whether the value is a secret itself, and not code or words that stand for one."""
    name = assignment["name"] or assignment["flag"]
    is_password, is_quoted = bool(_IS_PASSWORD.search(name)), bool(assignment["quote"])
    # As in an environment or a command, where a bare word is no variable.
    is_setting = bool(assignment["flag"]) or (assignment["sign"] == b"=" and name.isupper())
    if len(value) < 4 or _MASKED.search(value):
        return False
    if _looks_random(value):
        return True
    if _IS_WEAK.match(name) or _PLACEHOLDER.match(value) or _is_stock(value):
        return False
    if not is_quoted and ((_CALL if is_setting else _CODE).match(value) or _MEMBER.match(value)):
        return False
    if not _WORDS.fullmatch(value):
        is_mixed = any(each in b"0123456789" for each in value) and not value.isdigit()
        return is_password or (len(value) >= 8 and b" " not in value and (is_mixed or is_setting))
    if not is_password:
        return len(value) >= (8 if is_setting else 16) and (
            is_setting or (is_quoted and value.isalpha())
        )
    is_yaml = (assignment["sign"] or b"").startswith(b":") and value.isalpha() and value.islower()
    ends_line = _ENDS_LINE.match(assignment.string, assignment.end() + len(value))
    if is_quoted or (is_setting and not assignment["flag"]):
        return True
    return len(value) >= 6 and bool(is_setting or (is_yaml and ends_line))


def _looks_random(value: bytes) -> bool:
    """Names and words run for several letters between one capital or digit and the next."""
    if not _RANDOM_ALPHABET.fullmatch(value):
        return False
    return 3 * len(_SYLLABLE.findall(value)) > len(value)


def _is_stock(value: bytes) -> bool:
    if len(value) > _LONGEST_JUDGED or not _WORDS.fullmatch(value) or _looks_random(value):
        return False
    return not _STOCK_WORDS.isdisjoint(word.lower() for word in _EACH_WORD.findall(value))


# Text that is still being written

# All that a rule reads after a name, a flag or a command.
_REACH = 2 * _LONGEST_JUDGED
_UNBROKEN = _compiled(r"[!#-z|~]+")
_AWAITS_VALUE = _compiled(
    rf"""(?=({_NAME}["']?\]?[ \t]{{0,40}}(?:\Z|[=:>][^\n]{{0,{_REACH}}}\n?)"""
    rf"""|(?:{_FLAG}[ "']|[Bb]earer |{_COMMAND})[^\n]{{0,{_REACH}}}\n?"""
    rf"|://\S{{0,{_REACH}}}|{_KEY_HEADING}))"
)


def clean_cuts(raw: bytes, offsets: Sequence[int]) -> list[bool]:
    """For each offset, in rising order: whether the two sides may be masked apart.

    The text may yet go on. Extra patterns are taken to match within a word.
    """
    unescaped = _Unescaped(raw)
    text = unescaped.text
    stretches = [word.span() for word in _UNBROKEN.finditer(text)]
    key_end = 0
    for match in _AWAITS_VALUE.finditer(text):
        start, end = match.span(1)
        if match[1] == _KEY_HEADING.encode() and start >= key_end:
            heading = _PRIVATE_KEY.match(text, start)
            lines = list(_key_lines(text, heading.end())) if heading else []
            key_end = lines[-1].end if lines else heading.end() if heading else end
            closing = text.find(b"-----END", key_end, key_end + _WIDEST_KEY_GAP)
            end = closing + 1 if closing >= 0 else min(key_end + _WIDEST_KEY_GAP, len(text))
        stretches.append((start, end))
    spans = list(unescaped.escapes)
    for start, end in stretches:
        # One that reaches the end may grow, so the end lies within it.
        is_open = end == len(text)
        spans.append(Span(unescaped.raw_offset(start), unescaped.raw_offset(end) + is_open))
    is_clean = [True] * len(offsets)
    for start, end in spans:
        for index in range(bisect_right(offsets, start), bisect_left(offsets, end)):
            is_clean[index] = False
    return is_clean
