"""Where a value ends, and whether it is a secret itself or only stands for one."""

import re
from collections.abc import Callable, Iterator
from enum import IntEnum

from pipeline.privacy.escapes import MASK, Span, Unescaped, regex

Reader = Callable[[Unescaped, re.Match[bytes]], Iterator[Span]]
BASE64 = "A-Za-z0-9+/="
WIDEST_KEY_GAP = 400
_LONGEST_JUDGED = 256


class Needs(IntEnum):
    """What a value must look like, if it is no stand-in. The less its place says, the more."""

    ANYTHING = 0
    NOT_CODE = 1
    LETTERS_AND_DIGITS = 2
    RANDOMNESS = 3


_ID = r"(?:(?!\d)(?:[a-z_\d]++|[A-Z][a-z]{2}|[A-Z]{2,}(?![a-z])|I[dn]|Db|Pw|X(?=\d{3}))++|[A-Z]\b)"
_MEMBER = rf"{_ID}(?:(?:[?!]?\.|::|->){_ID})*+"
_VARIABLE = r"(?:[A-Z_][A-Z\d_]++|[a-z_][a-z\d_]++|(?:env:)?(?:[A-Z]?[a-z]{2,}+|[A-Z_]{3,}+)++)"
# Each is matched against the whole value, since a password may begin as any of them does.
_SURE_STAND_INS = (
    rf"\$\{{{_VARIABLE}(?:\}}|[:=?-].*)?|\$?\{{\{{(?: .*)?|\$\([a-z_./-]{{2,}}(?: .*|\))?",
    r"(?:\{[a-z_]{4,}\}|<[a-z_-]{4,}>|\(\?P<|[a-z_]{3,}\.[a-z_]{3}[a-z_\d]*[(\[]).*",
    r"[a-z]{3,}(?:[A-Z][a-z]{3,}|_[a-z]{3,})+\(.*",
    r"[a-z][a-z0-9+]{1,15}://.*|arn:aws.*|/(?:tmp|home|Users|var|run|etc|usr|opt|mnt|root)/.*",
    r"[~^<>=v]{0,2}\d+\.\d+\.[\dx]+(?:[-+][a-z\d.]+)?,?|latest",  # a version
    r"\d{4}-\d\d-\d\d(?:T[\d:.Z+-]+)?,?",
    r"[\w-]{0,16}\*{4,}\w{0,8}|[\w-]{0,24}(?:\.\.\.|…)\w{0,4}",  # already cut short
)
# These give way to a value that looks random.
_STAND_INS = (
    rf"(?:(?:[a-z\d./:_-]*[/:_.-])?\\?\${_VARIABLE})++(?:[ /\[.:-][\w /\[\].:-]*)?[,;)]*",
    rf".*(?:[$#]\{{{_MEMBER}(?:[}}( \[].*)?|\{{\{{ ?\.?{_MEMBER}(?:[ |].*|\}}\}}.*)?)",
    rf"[\w :.-]*+(?:\{{(?:{_MEMBER}(?:![rs]|\(\))?|\d?)(?:\}}|\Z)[\w :.,-]*+)++|%{_VARIABLE}%",
    r"(?:[a-z :._-]*+%(?:\(\w+\))?[sdvqrw])++[a-z :.,_)-]*+",
    r"(?:<[A-Za-z][\w .:/|-]*+>?|\[[A-Za-z][\w .:-]*+\]?|\([a-z][a-z ]*+\)?)[,;.)`]*",
    r"(?:~|\.\.?)?(?:/[\w.@-]++)++/?[,;)]?|[A-Z]:\\.*|--?[a-z][a-z-]*(?:=.*)?",  # a path, a flag
    r"[\w-]*(?:xxx|XXX)[\w-]*|[^\w\x80-\xff]*|.*: ",
    rf"[,;:.)\]}}+%]*+\s.*|[+.,]\$?{_MEMBER}(?:\([\w.]*\))?[+.,)\[(]++",  # between two strings
)
_CODE = (
    rf"(?:[&*!@:$(\[{{=>~-]|\.\.\.|\[\]){{0,2}}{_MEMBER}[!?]?"
    rf"(?:[(\[<{{](?:{_ID}|\[\]|[\d.,:*&$=/+<>-])*+"
    rf"|[)\]}}>]++[!?]?(?:\.{_MEMBER})?|[|,]{_MEMBER})*+[,;.:]?"
)
_JOINED_WORDS = r"[^\W_]+(?:[-_./:#][^\W_]+)+"
# What is code even in a setting.
_PLAIN_CODE = r"[a-z_]{2,}[.(\[]\S*[()\[,]|[a-z]+(?:\.[a-z_]+)*\.[A-Z_]+|\w+,"
# These outweigh a random look, as in `Ed25519PrivateKey.generate()`.
_WORDS_OF_CODE = "PrivateKey|[Ss]ecret|[Tt]oken|[Pp]assword|byte|[Ss]tring|code|quote|parse"
_STOCK_WORDS = (
    r"(?<![a-z])(?i:your|my(?=[_-])|here|example|placeholder|change(?:me)?|dummy|fake|sample|todo"
    r"|redacted|hidden|masked|pass(?:word|wd|phrase)?|secret|token|key|value|none|null|nil|true"
    r"|false|undefined|empty|string|bytes|boolean|number|integer|object|unknown|required|optional"
    r"|(?:option|flag|argument|parameter)s?|instead|include|omit|origin|inherit|(?:en|dis)abled"
    r"|passe|passwort|kennwort|contraseña|senha|wachtwoord|hasło|lösenord|heslo|salasana|şifre"
    r"|parola|adgangskode|passord|jelszó)(?![a-z])"
)
# Where one character follows another as it seldom does in words and names.
_JOLT = (
    r"[a-z](?=[A-Z](?![a-z]{4}))|[A-Za-z](?=\d)|\d(?=[A-Za-z])|[A-Z](?=[A-Z][a-z])"
    r"|[!#%&*+;=?^~@|](?=.)|(?<=\w)\$|(?i:[jqz](?=[aeoy])"
    r"|(?![lnrs][cdfgkmnptv]|[bcdfgkpst][lrs]|[cgpstw]h|[cfhpx]t|ck|m[bp]|db|[ps]w|wd|xp|[lmnr]s"
    r"|rl|(.)\1)[b-df-hj-np-tv-xz](?=[b-df-hj-np-tv-xz]))"
)


def matches(pattern: str, value: bytes) -> bool:
    return regex(pattern).fullmatch(value) is not None


def _looks_random(value: bytes) -> bool:
    value = value[:_LONGEST_JUDGED]
    jolts, pairs = regex(_JOLT).findall(value), regex(r"[^\W_](?=[^\W_])").findall(value)
    is_hex = matches(r"(?i)(?=.*\d)(?=.*[a-f])[0-9a-f]{8}[0-9a-f-]{8,}", value)
    return is_hex or (len(jolts) >= 4 and 3 * len(jolts) > len(pairs))


def _is_label(value: bytes) -> bool:
    """Words that say what belongs here: stock ones, a sentence, or those of another script."""
    if not matches(r"[A-Za-z\x80-\xff][A-Za-z\x80-\xff _.,'-]*[?!:]?", value):
        return matches(r"[A-Z][a-z]+ [a-z]+ .*[a-z]{3}[.!?)]?", value)
    words = regex("(?<=[a-z])(?=[A-Z])").sub(b" ", value)
    return bool(regex(_STOCK_WORDS).search(words)) or matches(
        r"[A-Z]\S* [^A-Z].*|[^A-Za-z]+", value
    )


def _is_secret(value: bytes, needs: Needs, *, is_quoted: bool = True) -> bool:
    value = value[:_LONGEST_JUDGED]
    # A secret's start may have been masked before its end was streamed.
    if regex(f"{MASK}{{3}}").match(value):
        return True
    if len(value) < 3 or matches("|".join(_SURE_STAND_INS), value):
        return False
    if needs is Needs.RANDOMNESS:
        return matches(r"[\w+/=.~%!#&*?^$@-]{16,}", value) and _looks_random(value)
    is_known_code = not is_quoted and regex(_WORDS_OF_CODE).search(value) and matches(_CODE, value)
    if b" " not in value and not is_known_code and _looks_random(value):
        return True
    if matches("|".join(_STAND_INS), value) or _is_label(value):
        return False
    is_numbered_word = matches(r"[A-Za-z]+\d\w*[!?]?", value)
    if needs is Needs.LETTERS_AND_DIGITS:
        is_name = matches(_JOINED_WORDS if is_quoted else f"{_JOINED_WORDS}|{_CODE}", value)
        is_mixed = matches(r"(?=.*\d)(?=.*[A-Za-z])\S{8,}", value)
        return is_mixed and (is_numbered_word or not is_name)
    code = _PLAIN_CODE if needs is Needs.ANYTHING else _CODE
    return is_quoted or is_numbered_word or not matches(code, value)


def _closing_quote(unescaped: Unescaped, start: int) -> int | None:
    text, opening = unescaped.text, unescaped.text[start - 1 : start]
    # Each level of nesting doubles a quote's width, and so does escaping it within the value.
    inner_width = 2 * unescaped.raw_width(start - 1)
    for stop in regex(r"""["'`\n\r]""").finditer(text, start, start + _LONGEST_JUDGED):
        if stop[0] == opening and unescaped.raw_width(stop.start()) % inner_width:
            return stop.start()
        ends_json_string = opening != b'"' and regex(r'" ?[,}\]]').match(text, stop.start())
        if stop[0].isspace() or ends_json_string:
            break
    return None


def _bare_end(text: bytes, start: int, limit: int, stop: str) -> int:
    """Any sign may be part of a password, so little but `stop`, a space or a quote ends one."""
    ends = rf"""{stop}|[,;] |</[\w:.-]{{1,40}}>|\\?[\0- "]|(?<!\w)['`]|['`](?!\w)|\\?\Z"""
    found = regex(ends).search(text, start, limit)
    return found.start() if found else start


def following(needs: Needs, stop: str = "(?!)", shortest: int = 3) -> Reader:
    """The secret follows the pattern, bare or after its group `quote`."""

    def read(unescaped: Unescaped, match: re.Match[bytes]) -> Iterator[Span]:
        text, start = unescaped.text, match.end()
        closing = _closing_quote(unescaped, start) if match["quote"] else None
        end = closing or _bare_end(text, start, start + _LONGEST_JUDGED, stop)
        if end - start >= shortest and _is_secret(text[start:end], needs, is_quoted=bool(closing)):
            is_cut_off = not closing and end - start > _LONGEST_JUDGED - 8
            yield start, _bare_end(text, start, len(text), stop) if is_cut_off else end

    return read


def group(needs: Needs | None = None) -> Reader:
    """The secret is the pattern's group."""

    def read(_: Unescaped, match: re.Match[bytes]) -> Iterator[Span]:
        if needs is None or _is_secret(match[match.lastindex or 0], needs):
            yield match.span(match.lastindex or 0)

    return read


def preceding(pattern: str, needs: Needs) -> Reader:
    """The secret is the group of this pattern, which ends where the clue begins."""

    def read(unescaped: Unescaped, match: re.Match[bytes]) -> Iterator[Span]:
        start = max(0, match.start() - _LONGEST_JUDGED)
        if found := regex(rf"(?:{pattern})\Z").search(unescaped.text, start, match.start()):
            yield from group(needs)(unescaped, found)

    return read


def cookies(unescaped: Unescaped, header: re.Match[bytes]) -> Iterator[Span]:
    at, pairs = header.end(), regex(r"""([\w.-]{1,64})=([^\s;"'`]*);? ?""")
    while pair := pairs.match(unescaped.text, at, header.end() + 4096):
        is_session = regex("(?i)sess|sid|auth|token").search(pair[1])
        if _is_secret(pair[2], Needs.LETTERS_AND_DIGITS if is_session else Needs.RANDOMNESS):
            yield pair.span(2)
        at = pair.end()


def key_lines(unescaped: Unescaped, heading: re.Match[bytes]) -> Iterator[Span]:
    """Anything may stand around each line, so a line is known by how it looks."""
    text, at = unescaped.text, heading.end()
    for run in regex(rf"-----(?:BEGIN|END)|Private-Lines|[{BASE64}*]{{3,}}").finditer(text, at):
        line, is_first = run[0], at == heading.end()
        if run.start() - at > WIDEST_KEY_GAP or b"-" in line:
            return
        is_encoded = matches(r"\+?MI.*|.*(?:\*\*\*|AAAA|=\Z).*", line) or _looks_random(line)
        if len(line) >= 40:
            is_line = is_encoded and (b"***" in line or not line.islower())
        elif text.count(b"\n", at, run.start()) > 2 or (is_first and len(line) < 16):
            is_line = False
        else:
            ends = r"""(?:[^\w\n]{0,8}\n[^\n]{0,200}?|[ "',]{0,4})-----END"""
            is_line = bool(regex(ends).match(text, run.end()) and not is_first) or bool(
                is_encoded
                and regex(r"""\W{0,8}[\r\n]|'|"(?! ?:)|\.\.|…|\Z""").match(text, run.end())
            )
        if is_line:
            yield run.span()
            at = run.end()
