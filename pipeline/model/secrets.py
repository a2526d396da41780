"""Find credentials in logs, and overwrite them in place.

One pass of RE2 looks for clues: a token's prefix, or a name such as PASSWORD before a `=`. Only a
line with a clue is unescaped, and only at a clue are the exact rules tried. A rule that refuses
has read a bounded stretch, so the time is linear.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import re2  # type: ignore[import-untyped]

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.model.masks import SHORTEST_MASK, mask_of


class Span(NamedTuple):
    start: int
    end: int


# Tokens that say what they are: the prefix, which stays, and the rest.
_ALNUM, _WORD, _DOTTED = "[A-Za-z0-9]", r"[\w-]", r"[\w.-]"
_TOKENS = {
    # Anthropic, OpenAI, OpenRouter and their imitators
    "sk-(?:ant-(?:[a-z]{3,5}[0-9]{2}-)?|proj-|svcacct-|admin-|or-v1-)?": _WORD + "{20,}",
    "gsk_|xai-|pplx-|r8_|nvapi-|lsv2_(?:pt|sk)_|pcsk_|tvly-": _WORD + "{30,}",
    "hf_|api_org_": _ALNUM + "{30,}",
    # AWS
    "AKIA|ASIA|ABIA|ACCA": "[A-Z0-9]{16}(?![A-Za-z0-9])",
    "ABSK|IQoJb3JpZ2lu|FwoGZXIvYXdz": "[A-Za-z0-9+/=]{60,}",
    # Google
    "AIza|GOCSPX-": _WORD + "{28,}",
    r"ya29\.|1\\*/\\*/0": _DOTTED + "{30,}",
    # GitHub and GitLab
    "gh[pousr]_|github_pat_": r"\w{20,}",
    "gl(?:pat|ptt|dt|rt|cbt|ft|imt|oas|soat|agent)-": _WORD + rf"{{20,}}(?:\.{_WORD}+)*",
    # Slack, Discord and Teams
    "xox[abeoprs]-|xapp-": _WORD + "{10,}",
    r"hooks\.slack\.com\\*/(?:services|workflows|triggers)\\*/": r"[\w/]{20,}",
    r"discord(?:app)?\.com\\*/api\\*/webhooks\\*/": r"[\w/-]{30,}",
    r"webhook\.office\.com\\*/webhookb2\\*/": r"[\w/@-]{30,}",
    # Stripe, Square and Shopify
    "[sr]k_(?:live|test|prod)_|whsec_": _ALNUM + "{16,}",
    "sq0(?:atp|csp)-|shp(?:at|ca|pa|ss)_": _WORD + "{22,}",
    # Package registries
    "npm_|rubygems_": _ALNUM + "{30,}",
    "pypi-Ag|dckr_(?:pat|oat)_": _WORD + "{20,}",
    # SendGrid, DigitalOcean, Databricks, Vault, Doppler, Grafana, Sentry, Linear, Notion,
    # Atlassian, Postman, Supabase, Tailscale, Netlify, Pulumi and age
    r"SG\.": rf"{_WORD}{{16,32}}\.{_WORD}{{30,}}",
    "do[opr]_v1_|dapi|sbp_|pul-": "[0-9a-f]{32,}",
    r"hv[sbr]\.|dp\.(?:pt|st|sa|ct)\.": _DOTTED + "{24,}",
    "glsa_|glc_|sntry[su]_|ATATT3": r"[\w+/=-]{32,}",
    "lin_api_|ntn_|PMAK-|sb_secret_|tskey-|nfp_|AGE-SECRET-KEY-1": _WORD + "{24,}",
    # A JWT
    "eyJ": rf"(?<![_-]eyJ){_WORD}{{10,}}+(?=\.{_DOTTED}{{10}})(?:\.\.?{_WORD}+)+",
}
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
        *_TOKENS,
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
# Also after a percent escape, or a terminal's colour.
_WORD_START = r"(?:(?<![A-Za-z0-9])|(?<=%[0-9A-F]{2})|(?<=[0-9]m))"
_STAND_IN = r"(?=[a-z]{0,19}[_-])[a-z_-]{20}|(?=[A-Z]{0,19}[_-])[A-Z_-]{20}|[xX]{12}"
_PREFIX = _compiled("|".join(_TOKENS))
_TOKEN = _compiled(
    _WORD_START
    + "(?:{})".format(
        "|".join(f"(?>{prefix})(?!{_STAND_IN})({rest})" for prefix, rest in _TOKENS.items())
    )
)
# The start of a token was masked before its end had been streamed.
_RESUMED_TOKEN = _compiled(rf"(?:{_PREFIX.pattern.decode()})(\*{{8}}(?:[./+=@]*+[\w*-])*+=*)")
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
_SYLLABLE = _compiled(r"[A-Z]?[a-z]+|[A-Z]|[0-9]")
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
    parameter instead include omit origin inherit""".split()
)

_PRIVATE_KEY = _compiled(_KEY_HEADING + r"[A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----")
_BASE64 = "[A-Za-z0-9+/=*]"
# Before a key's line there may be headers, a file's name, a line number, quotes or a diff's sign.
_KEY_LINE = _compiled(
    r"(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\"]*|(?<=\n)[\w./-]+?[:-][0-9]+[:-]"
    rf"|[0-9+*]{{1,7}}(?=[^A-Za-z0-9+/=*\"])|(?!{_BASE64})(?s:.))*+({_BASE64}++)(?!\"\s*:)"
)
_KEY_RUN = _compiled(f"{_BASE64}*")
_ENDS_KEY = _compiled(r"""[\r\n"'.\x80-\xff]| ?-----|\Z""")
_FULL_KEY_LINE = 16
_WIDEST_KEY_GAP = 400

_ESCAPE = re.compile(rb'\\\\*+(?:u([0-9a-fA-F]{4})|([bfnrt"/]))?')
_ESCAPED = dict(zip(b'bfnrt"/', (bytes([each]) for each in b'\b\f\n\r\t"/'), strict=True))
_MASKABLE = re.compile(
    rb'\\\\*+(?:u([0-9a-fA-F]{4})|u[0-9a-fA-F]*|[bfnrt"/])?|([ !#-\[\]-~]+)'
    rb"|([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})"
)
_STRING = re.compile(rb'"((?:[^"\\]++|\\.)*+)"(\s*:\s*)?')
# Ids, words and opaque data, which readers need as they are.
_MACHINE_KEY = re.compile(
    rb"(?:.*_)?(?:id|uuid)|.*(?:Id|Uuid|UUID|Signature)|type|subtype|role|model|timestamp|version"
    rb"|signature|encrypted_content|data|base64|image_url"
)
_MACHINE_VALUE = re.compile(rb"(?:data:[\w/.+-]+;base64,)?(?:[\w+/.:|-]|\\/)*+=*")


class _Unescaped:
    """Text with its escapes undone, however deeply JSON was nested in strings."""

    def __init__(self, raw: bytes) -> None:
        self.escapes: list[Span] = []
        # Where each escape's character ends in the text.
        self._ends: list[int] = []
        pieces, raw_end, end = [], 0, 0
        for escape in _ESCAPE.finditer(raw):
            if escape[1]:
                character = chr(int(escape[1], 16)).encode(errors="surrogatepass")
            else:
                character = _ESCAPED[escape[2][0]] if escape[2] else b"\\"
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
        return bool(self._extras) or self._clue.search(text) is not None

    def _suspect_lines(self, data: bytes) -> Iterator[Span]:
        end = 0
        while end < len(data):
            at = end
            if not self._extras:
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
        if not known and not self._extras:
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
            if self._extras and not is_machines:
                found = self._extra_spans(_Unescaped(line[value.start : value.end]))
                spans += [Span(value.start + start, value.start + end) for start, end in found]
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
                start, end = match.span(min(pattern.groups, 1))
                if len(unescaped.text[start:end].decode(errors="replace")) >= SHORTEST_MASK:
                    yield unescaped.raw_span(start, end)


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


def _opens_with_secret(line: bytes, value_start: int, secret_start: int) -> bool:
    return bool(_PREFIX.fullmatch(line, value_start, secret_start))


def _masked(raw: bytes, spans: Iterable[Span]) -> bytes:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            start = max(start, done)
            pieces += [raw[done:start], _MASKABLE.sub(_mask_for, raw[start:end])]
            done = end
    return b"".join([*pieces, raw[done:]])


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
    if token := _RESUMED_TOKEN.match(text, at) or _TOKEN.match(text, at):
        return [Span(*token.span(token.lastindex or 0))]
    if heading := _PRIVATE_KEY.match(text, at):
        return list(_key_lines(text, heading.end()))
    for rule in _OTHER_RULES:
        if (match := rule.match(text, at)) and not _is_stock(match[1][:_LONGEST_JUDGED]):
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
            if is_own_line and at - start >= SHORTEST_MASK and _ENDS_KEY.match(text, at):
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
    is_constant = value.isupper() and b"_" in value
    if is_constant or not _RANDOM_ALPHABET.fullmatch(value):
        return False
    return 3 * len(_SYLLABLE.findall(value)) > len(value)


def _is_stock(value: bytes) -> bool:
    if not _WORDS.fullmatch(value) or _looks_random(value):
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
