"""What is masked, as tables: providers' tokens, the names of secrets, and a rule for each form.

A test masks each rule's example, in plain text, in JSON and in a stream. A rule that refuses must
have read a bounded stretch, so that the time stays linear.
"""

import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.privacy.escapes import Span, Unescaped, regex
from pipeline.privacy.secret_values import (
    BASE64,
    Needs,
    Reader,
    cookies,
    following,
    group,
    key_lines,
    matches,
    preceding,
)

ANYTHING, NOT_CODE, LETTERS_AND_DIGITS, RANDOMNESS = Needs

# Clues are sought in escaped text too, so these match in both.
_QUOTE, _SLASH, _SPACE = r"""(?:\\*["'`])""", r"\\*/", r"(?:[ \t]|\\+t)"
_BREAK = r"(?:[\r\n]|\\+[rn]){1,2}"
_WORD, _ALNUM = r"\w\-", "A-Za-z0-9"
# A word's start, also after a percent escape or a terminal's colour.
_START = r"(?:(?<![A-Za-z0-9])|(?<=%[0-9A-F]{2})|(?<=[0-9\[]m))"

# Tokens that say what they are: the prefix, which stays, then the rest's alphabet and least length.
TOKENS = {
    "Claude, OpenAI": (r"sk-(?:ant-(?:[a-z]{3,5}\d\d-)?|proj-|svcacct-|admin-|or-v1-)?", _WORD, 20),
    "other models": ("gsk_|xai-|pplx-|r8_|nvapi-|lsv2_(?:pt|sk)_|pcsk_|tvly-", _WORD, 30),
    "Hugging Face, npm, RubyGems": ("hf_|api_org_|npm_|rubygems_", _ALNUM, 30),
    "AWS session": ("ABSK|IQoJb3JpZ2lu|FwoGZXIvYXdz", BASE64, 60),
    "Google": ("AIza|GOCSPX-", _WORD, 28),
    "Google OAuth": (rf"ya29\.(?:c\.)?|1{_SLASH}{_SLASH}0", f"{_WORD}.", 20),
    "this program": ("cpl_[0-9a-f]{12}_", _ALNUM, 48),
    "GitHub": ("gh[pousr]_|github_pat_", r"\w", 20),
    "GitLab": ("gl(?:pat|ptt|dt|rt|cbt|ft|imt|oas|soat|agent)-", f"{_WORD}.", 20),
    "Slack": ("xox[abeoprs]-|xapp-", _WORD, 10),
    "Slack hook": (rf"hooks\.slack\.com{_SLASH}[a-z]{{8,9}}{_SLASH}", r"\w/", 20),
    "Discord hook": (rf"discord(?:app)?\.com{_SLASH}api{_SLASH}webhooks{_SLASH}", f"{_WORD}/", 30),
    "Teams hook": (rf"webhook\.office\.com{_SLASH}webhookb2{_SLASH}", f"{_WORD}/@", 30),
    "Stripe": ("[sr]k_(?:live|test|prod)_|whsec_", _ALNUM, 16),
    "Square, Shopify": ("sq0(?:atp|csp)-|shp(?:at|ca|pa|ss)_", _WORD, 22),
    "PyPI, Docker": ("pypi-Ag|dckr_(?:pat|oat)_", _WORD, 20),
    "DigitalOcean, Databricks, Supabase, Pulumi": ("do[opr]_v1_|dapi|sbp_|pul-", "0-9a-f", 32),
    "Vault, Doppler": (r"hv[sbr]\.|dp\.(?:pt|sa|ct|st(?:\.[a-z_]+)?)\.", _WORD, 24),
    "Grafana, Sentry, Atlassian": ("glsa_|glc_|sntry[su]_|ATATT3", f"{_WORD}+/=", 32),
    "Linear, Notion, Postman, Supabase": ("lin_api_|ntn_|PMAK-|sb_secret_", _WORD, 24),
    "Tailscale, Netlify, age": ("tskey-|nfp_|AGE-SECRET-KEY-1", _WORD, 24),
}
_PREFIX = "|".join(prefix for prefix, _, _ in TOKENS.values())
# What opens a secret even in a field that is otherwise left alone.
OPENING = rf"{_PREFIX}|A[KSBC][IC]A|SG\.|eyJ|LS0tLS1CRUdJTi\w{{0,40}}"


def _rest(alphabet: str, least: int) -> str:
    """Not words, as in a branch's name. Its start may have been masked before its end came."""
    return (
        r"(?!(?=[a-z]{0,19}[_-])[a-z_-]{20}|(?=[A-Z]{0,19}[_-])[A-Z_-]{20}|[xX]{12}"
        r"|(?:(?:[A-Z]?[a-z]{1,14}\d?\d?|[A-Z]{2,8}|\d{1,8})(?:[_-]|\b)){3,20}+(?![\w*]))"
        rf"((?:\*{{8}}|[{alphabet}]{{{least}}})[{alphabet}*]*(?<!\.))"
    )


# Names, by the word that they hold. Anything may come before it.
_KEY_KINDS = (
    "api|access|secret|private|auth|signing|encryption|master|account|client|license|app|admin"
    "|subscription|service|session|role|shared|storage|deploy|hmac|jwt|webhook|consumer"
)
_PASSWORDS = "PASSWORDS|(?i:pass(?:word|wd|phrase|code)|secret)"
_KEYS = rf"API_KEYS|(?i:(?:{_KEY_KINDS})[_. -]?key)"
_TOKENS = f"{_KEYS}|TOKENS|(?i:token|authorization|credentials?)"
# These mean a password after the name of something that has one.
_SHORT_NAMES = "[Pp]ass|(?:_|DB|PG|SQL)PASS|(?i:pwd?)"
_OWNERS = "(?i:db|sql|pg|redis|mongo|smtp|mail|ftp|ssh|ldap|admin|root|user|auth|store|key)"
# These often name what is no secret, so their value must look random.
_WEAK_NAMES = (
    r"_KEY|_PAT|_SALT|_COOKIE|[?&](?:key|sig)|Amz-Signature|(?i:auth|key-data)"
    r"|sessionid|SESS(?:ION)?ID|connect\.sid"
)
# With one of these suffixes a name means what it did, as in SECRET_KEY_OLD.
_SAME = (
    r"(?i:v?\d\d?|base|value|key|prod(?:uction)?|dev(?:elopment)?|stag(?:e|ing)|live|test|qa|uat"
    "|ci|local|old|new|previous|current|backup|primary|secondary|admin|root|r[ow]|plain)"
)
# With one of these it says something about a secret, as in TOKEN_URL.
_ABOUT = (
    "(?i:name|file|path|dir|ur[il]|endpoint|arn|ref|type|field|label|header|prefix|env|var|length"
    r"|count|limit|usage|ttl|expiry|_at|date|version|pattern|regex|algorithm|method|address|sha\d*"
    r"|hasher|encryption|encoding|model|provider|region|\.(?:yaml|json|toml|conf|html|java))"
)
NAME = (
    rf"(?P<name>(?:{_PASSWORDS}|{_KEYS})(?:[A-Z][a-z]\w{{0,24}}|\.[a-z]{{4,16}})"
    rf"|(?:{_PASSWORDS}|{_TOKENS})(?:[_-][\w-]{{1,32}}|\.?{_SAME})?"
    rf"|(?:{_SHORT_NAMES}|{_WEAK_NAMES})(?:_\w{{1,16}}|\d\d?)?)"
)
_NAME_LETTERS = f"{string.ascii_letters}{string.digits}_.-".encode()
# Where a bare value ends, by the sign before its name.
_IN_LIST = r""",[\w-]{1,40}[=:]|[,;)}]+(?![^\s"'])"""
_STOPS = {
    **dict.fromkeys((b"(", b",", b"{"), _IN_LIST),
    **dict.fromkeys((b"?", b"&", b"#"), "&"),
    b";": r""";[A-Za-z][\w ]{1,40}=|;(?![^\s"'])""",
    b"/": r"@[\w-]{1,64}[./:]",
}


def _named(least: Needs, stop: str = "(?!)") -> Reader:
    """The secret follows the pattern, and its name has a say in what it must look like."""

    def read(unescaped: Unescaped, match: re.Match[bytes]) -> Iterator[Span]:
        name, at = match["name"], match.start("name")
        before = unescaped.text[max(0, at - 64) : at]
        outside = before.rstrip(_NAME_LETTERS)
        prefix = before[len(outside) :]
        opener = name[:1] if name[0] in b"?&" else outside[-1:]
        value = unescaped.text[match.end() : match.end() + 80]
        is_setting = least is NOT_CODE and _is_setting(opener, prefix + name, match[0], value)
        needs = _needs_of(prefix, name, value, ANYTHING if is_setting else least)
        is_token = regex(_TOKENS).match(name)
        stops = f"{stop}|{_STOPS.get(opener, '&[a-z_]{4,40}=' if is_token else '(?!)')}"
        if needs is not None:
            yield from following(needs, stops, 8 if is_token else 4)(unescaped, match)

    return read


def _is_setting(opener: bytes, name: bytes, lead: bytes, value: bytes) -> bool:
    """As in an environment, a connection string or YAML, where a bare word is no variable."""
    is_option = name.isupper() or name.startswith(b"--") or opener in (b"?", b"&", b";")
    if is_option and matches(r".*\w=\S?", lead):
        return True
    is_word = matches(r"""(?s)[a-z][a-z-]{5,}(?:(?:[\r\n"]| +#| \w+=).*)?""", value)
    return is_word and matches(r".*(?:\w=|:[* \t]*)", lead)


def _needs_of(prefix: bytes, name: bytes, value: bytes, least: Needs) -> Needs | None:
    """None if the name is not that of a secret."""
    kinds = f"({_PASSWORDS})|({_TOKENS})|({_SHORT_NAMES})|{_WEAK_NAMES}"
    word = regex(kinds).match(name)
    assert word
    password, token, short = word.groups()
    suffix = name[word.end() :]
    is_same = matches(rf"(?:[_.-]?{_SAME})*", suffix)
    if short and matches(rf".*{_OWNERS}[_.-]?(?i:pass|pwd?)", prefix + short):
        password = short
    elif short and prefix[-1:].isalnum() and not matches("_.*|[A-Z][a-z]+", short):
        return None
    if matches(f".*{_ABOUT}s?", suffix) or (suffix and not is_same and word[0].lower() == b"auth"):
        return None
    names_a_resource = matches("(?i).*(?:existing|pull|tls)", prefix) and name == b"Secret"
    if names_a_resource or not (password or token or (short and is_same)):
        return RANDOMNESS
    is_number = matches(r"""(?s)[\d.,:/%_+-]{1,15}[a-z]{0,2}(?:[\s"',;)].*)?""", value)
    is_plain_setting = least is ANYTHING and name.isupper() and not is_number
    is_long_word = matches(r"""(?s)[a-z]{16,}["'].*""", value)
    if is_same and (password or is_plain_setting or is_long_word):
        return least
    return max(least, LETTERS_AND_DIGITS)


class Rule(NamedTuple):
    kind: str
    # Its secret stands at `@@`.
    example: str
    # For RE2, which seeks all the clues in one pass. The rarer it is, the faster masking goes.
    clue: str
    # For `re`, where a clue begins.
    pattern: str
    read: Reader = group()
    # A stream is not cut within a word. If the rule reads more, then `opens` (for RE2) is how that
    # begins and `holds` is all that may follow.
    opens: str = ""
    holds: str = ""


_VALUE = r"""(?:[bruNE]?(?P<quote>["'`]))?"""
_LINE = r"(?:[^\n]{0,512}+\n?)"
_AFTER_NAME = rf"[ \t]{{0,40}}[^\w \t]{_LINE}{{3}}| (?:string|FOR){_LINE}|[ \t]+\S{{0,512}}"
_OPENS_NAME = rf"{NAME}|(?i:{_KEY_KINDS})"


def _token(kind: str, example: str, prefix: str, rest: str) -> Rule:
    return Rule(kind, example, rf"(?:{prefix})[\w*-]{{8}}", rf"{_START}(?:{prefix}){rest}")


def _name(kind: str, example: str, clue: str, read: Reader, exactly: str = "") -> Rule:
    """A name, then the clue, then the secret. `exactly` takes the clue's place for `re`."""
    pattern = f"{NAME}(?:{exactly or clue}){_VALUE}"
    return Rule(kind, example, f"{NAME}(?:{clue})", pattern, read, _OPENS_NAME, _AFTER_NAME)


def _phrase(kind: str, example: str, opens: str, clue: str, read: Reader, unless: str = "") -> Rule:
    """A word, then the clue, then the secret. `unless` refuses what follows the word."""
    pattern = f"{_START}(?:{opens})(?!{unless or '(?!)'})(?:{clue}){_VALUE}"
    holds = r"(?:\S{0,256}+\s{0,40}+){5}"
    return Rule(kind, example, f"(?:{opens})(?:{clue})", pattern, read, opens, holds)


def _command(example: str, programs: str, flag: str) -> Rule:
    """A program, then any arguments, over continued lines too, then the flag and the secret."""
    clue = rf"(?:{programs})(?: |{_QUOTE}, ?{_QUOTE}-)"
    arguments = r"""(?:[^\n|;&"]|"(?!:)|(?<! )[|;&](?! [a-z]+ )|(?<=[ \\])\n|\n(?= *-)){0,500}?"""
    pattern = rf"""{_START}(?={clue}){arguments}(?<=[\s"'])(?:{flag}){_VALUE}"""
    opens, holds = rf"\b(?:{programs.split()[0]})", r"""[ "'](?s:.){0,768}"""
    return Rule(example, example, clue, pattern, following(ANYTHING), opens, holds)


TOKEN = "{}(?:{})".format(
    _START, "|".join(f"(?>{prefix}){_rest(rest, least)}" for prefix, rest, least in TOKENS.values())
)
KEY_HEADING = r"-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----|Private-Lines: \d+"
# `PRIVATE KEY--` in base64, at each of the three offsets.
_ENCODED_KEY = "UFJJVkFURSBLRVktLS|BSSVZBVEUgS0VZLS0t|QUklWQVRFIEtFWS0tL"
_URL, _ACCOUNT = f":{_SLASH}{_SLASH}", r"[\w*.@-]{1,64}:"
_DATABASE = r"@(?:tcp|unix)\(|@\(?[\w.-]{1,128}:(?:5432|3306|6379|1521|27017)"
_MARKUP = rf"\]|\*\*?|<{_SLASH}(?:b|strong)>| \([a-z ]{{1,16}}\)"
_CLOSE = rf"{_QUOTE}?(?:{_MARKUP})?{_SPACE}{{0,40}}"
_ENDS_DEFAULT = r"""\}(?![^\s"'}]{0,64}\})|\}[@:/]"""
_GAP = rf"(?:{_BREAK}|{_SPACE}){_SPACE}{{0,16}}"
_NEXT = r"""(?:[ =] {0,8}|["'], ?(?=["']))"""
_USER = r"""(?:[ =] {0,8}|["'], ?)?["']?[\w.@$+\\{}-]{0,64}"""

# fmt: off
RULES = (
    # By their own look
    Rule("provider's token", "ghp_@@",
         rf"(?:{_PREFIX})(?:\*{{8}}|(?:[\w*+=.@-]|{_SLASH}){{10}})", TOKEN),
    _token("AWS key id", "AKIA0123456789ABCDEF", "AKIA|ASIA|ABIA|ACCA",
           rf"([A-Z0-9]{{16}}(?![{_ALNUM}])|\*{{8}}[A-Z0-9*]*)"),
    _token("SendGrid key", "SG.aB3dE5gH7jK9mN1pQ3sT5v.@@", r"SG\.",
           rf"(?=\*{{8}}|[{_WORD}]{{16,32}}\.){_rest(_WORD + '.', 16)}"),
    _token("JWT", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.@@", "eyJ",
           rf"(?<![_-]eyJ)(?=\*{{8}}|[{_WORD}]{{10,}}+\.[{_WORD}.]{{10}}){_rest(_WORD + '.', 10)}"),
    Rule("Azure client secret", "abc8Q~@@", "[78]Q~", r"(?<=[\w~.-]{3})[78]Q~([\w~.*-]{30,})"),
    Rule("private key", "web | -----BEGIN PRIVATE KEY-----\nweb | @@", KEY_HEADING, KEY_HEADING,
         key_lines, "-----BEGIN|Private-Lines:", "[ A-Z0-9]{0,42}"),
    Rule("private key in base64", "LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tL@@", _ENCODED_KEY,
         rf"""(?:{_ENCODED_KEY})([{BASE64}*]++(?:\r?\n *[{BASE64}*]++(?![^\r\n"']))*)""",
         group(), _ENCODED_KEY, rf"[{BASE64}*\s]{{0,8192}}"),

    # In addresses
    Rule("password in a URL", "smtp://dev@example.com:@@@host", rf'{_URL}[^\s/"]*@',
         r'://[^\s/:"]{0,256}:([^\s/"]{3,256})@', group(ANYTHING), "://", r"\S{0,512}"),
    Rule("password with a slash in a URL", "amqp://dev:a/@@@host", rf'{_URL}[\w.-]*:[^\s"@:]*@',
         r'://[\w.-]{0,64}:(?!\d+/)([^\s"@:]{3,256})@', group(RANDOMNESS)),
    Rule("token as a URL's user", "https://@@@host/a.git", rf'{_URL}[^\s/"]*@',
         r'://([^\s/:@"]{16,256})(?::[^\s/@"]{0,256})?@', group(RANDOMNESS)),
    Rule("DSN", "app:@@@tcp(db)/app", _DATABASE, _DATABASE,
         preceding(r"""(?<![^\s="'`(])(?:jdbc:oracle:\w+:\w+/|(?!jdbc)[\w.-]{1,64}+:(?!//))"""
                   r'([^\s"]{3,}+)', ANYTHING)),
    Rule("DSN with no host", "app:@@@/app", rf":\w{{8,}}@{_SLASH}", r":(\w{8,})@/",
         group(LETTERS_AND_DIGITS)),
    Rule("pgpass", "db:5432:app:app:@@", rf":(?:\d?[56]43\d|\*):{_ACCOUNT}{_ACCOUNT}",
         rf":(?:\d?[56]43\d|\*):(?!(?:[\da-f]{{1,4}}\b:?){{3}}){_ACCOUNT}{_ACCOUNT}{_VALUE}",
         following(ANYTHING)),
    Rule("pgpass on any port", "db:25060:app:app:@@", rf":\d{{4,5}}:[a-z*][\w-]*:[a-z]{_ACCOUNT}",
         rf":\d{{4,5}}:[a-z*][\w-]{{0,64}}:[a-z]{_ACCOUNT}{_VALUE}", following(RANDOMNESS)),

    # In headers
    Rule("authorization", "Authorization: Basic @@", rf"(?i:authorization){_CLOSE}[=:,]",
         r"""(?i:authorization["']?\]? ?[=:,] ?["'`]?(?:bearer|basic|token|bot|apikey|negotiate))"""
         r" +([\w.~+/=:*-]{6,}+)", group(ANYTHING)),
    Rule("bearer", "Bearer 7@@", r"[Bb]earer +[\w.~+/=*\\-]{16}",
         r"[Bb]earer +(?=[\w.~+/=-]{0,32}[0-9*])([\w.~+/=*-]{16,}+)", group(),
         "[Bb]earer", r" +\S*"),
    Rule("cookies", "Cookie: theme=dark; id=@@", rf"(?i:cookie){_CLOSE}[ =:] ?{_QUOTE}?[\w.-]+=",
         rf"(?i:cookie){_CLOSE}[ =:] ?{_QUOTE}?", cookies, "(?i:cookie)", r"[^\n]{0,4096}"),

    # After a name
    _name("assignment or label", "**API Key (prod):** @@",
          rf"(?:{_MARKUP}|`|\\*'| string)?{_SPACE}{{0,40}}\??[=:]"
          rf"|{_QUOTE}\]?{_SPACE}{{0,40}}(?:=|:{_SPACE}{{0,40}}{_QUOTE})",
          _named(NOT_CODE),
          rf"(?:{_CLOSE}| string )(?::[ ]?&?[A-Za-z][\w\[\]|. ]{{0,30}} = |[:?]=|=>(?=[ \"'])"
          # After a key in JSON, what has no quotes is a number, a word or a structure.
          r"""|=(?!=+[ "'])|(?<!"):(?:[*_]{1,2} |</(?:b|strong)>|(?![:?-]|\d+:))"""
          r"""|:(?=[ \t]{0,40}["']))[ \t]{0,40}"""),
    Rule("token with a suffix in camel case", "tokenGithub = '@@'",
         rf"[Tt]oken[A-Z]\w{{1,24}}{_QUOTE}? ?[=:] ?{_QUOTE}[\w+*-]{{16}}",
         rf"""[Tt]oken(?!\w*(?:Id|{_ABOUT})\b)\w{{2,25}}["']? ?[=:] ?{_VALUE}""",
         following(RANDOMNESS), "[Tt]oken[A-Z]", _LINE),
    _name("default", "${DB_PASSWORD:-@@}", rf":-|{_CLOSE}[=:] ?{_QUOTE}?\$\{{",
          _named(ANYTHING, _ENDS_DEFAULT),
          rf"""(?::-|{_CLOSE}[=:] ?["']?\$\{{[\w.]{{1,64}}(?::?[-=]|:(?!\?)))(?=.{{0,256}}\}})"""),
    _name("fallback in code", "env.DB_PASSWORD || '@@'",
          rf"{_QUOTE}?[\])]? (?:\|\||\?\?|\?:|or) {_QUOTE}", _named(NOT_CODE),
          r"""["']?[\])]? (?:\|\||\?\?|\?:|or) (?=["'])"""),
    _name("argument of a call", "getenv('DB_PASSWORD', '@@')",
          rf"""(?:{_QUOTE} ?, {{0,8}}|\(){_QUOTE}[^\s"']*{_QUOTE} ?\)""",
          _named(LETTERS_AND_DIGITS),
          r"""(?:["'] ?, {0,8}|\()(?=["'][^\s"']{8,256}["'] ?\))"""),
    _name("name and value", "- name: DB_PASSWORD\n  value: @@",
          rf"{_QUOTE}?(?:,| \{{|<{_SLASH}\w{{1,8}}>)?(?:{_BREAK} {{0,8}}[\d+-]{{0,6}}(?:→|[:|])?)?"
          rf"{_SPACE}{{0,40}}(?:<(?:value|string)>|--(?:value|body)[ =]"
          rf"|{_QUOTE}?(?:[Vv]alue|ParameterValue|default){_QUOTE}? {{0,16}}[:=] {{0,8}})",
          _named(ANYTHING)),
    _name("name and value, apart", "a.yaml:3:- name: DB_PASSWORD # new\na.yaml-4-  value: @@",
          rf"""(?:(?: #[\w ]*)?{_BREAK}[\w./:|+ -]* |{_QUOTE},[\w\s\\":]*,[\s\\n]*{_QUOTE})"""
          rf"[Vv]alue{_QUOTE}?:", _named(LETTERS_AND_DIGITS),
          r"""(?:(?: #[\w ]{0,80})?\r?\n[\w./:|+ -]{0,99} |",\s{0,40}"[Tt]ype": ?"\w{1,20}","""
          r"""\s{0,40}")[Vv]alue"?: ?"""),
    Rule("value and name", '{"value": "@@", "name": "DB_PASSWORD"}',
         rf"[Nn]ame{_QUOTE}?: ?{_QUOTE}?\w{{0,32}}(?:PASSWORD|SECRET|TOKEN|API_KEY)",
         r"""[Nn]ame"?: ?["']?\w{0,32}(?:PASSWORD|SECRET|TOKEN|API_KEY)""",
         preceding(r"""(?:- |\{\s*")[Vv]alue"?: ?["']?([^\s"']{4,})["']?,?\s*"?""", NOT_CODE),
         r"- |\{", rf"""\s{{0,40}}"?(?:[Vv]alue"?:{_LINE}{{2}}|\w{{0,5}}"?\Z)"""),
    _name("YAML block", "password: |\n  @@", rf": [|>][+-]?{_BREAK} {{1,40}}",
          _named(LETTERS_AND_DIGITS)),
    _name("line after a label", "Token:\n@@", rf":{_BREAK} {{0,40}}[\w+/*-]{{16}}",
          _named(RANDOMNESS),
          r""":\r?\n {0,40}(?=[\w+/=*-]{16,256}(?![^\r\n"]))"""),
    _name("XML element", "<password>@@</password>", ">", _named(ANYTHING, r"\]\]>"),
          r">(?=\S{1,256}</)(?:<!\[CDATA\[|(?!<[\w:/]+>))"),
    _name("word or cell after a name", "| API token | @@ |",
          rf"(?:`|\*\*)?(?: {{0,40}}\|)?{_SPACE}{{1,40}}{_QUOTE}?[\w+/=.~%!#&*?^$@\\-]{{16}}",
          _named(RANDOMNESS),
          r"(?<![Pp]ass)(?<![Aa]uth)(?:`|\*\*)?(?: {0,40}\|)?[ \t]{1,40}(?![=-])"),

    # After a word
    _phrase("flag", "login --db-password @@", "--",
            rf"[a-z-]{{0,32}}?{NAME}(?: {{1,8}}|{_QUOTE}, ?)", _named(ANYTHING),
            unless=r"""[a-z-]{1,64}(?: +[a-z]{1,5}[ .,]|["'], ?[^ "'])"""),
    _phrase("setting by a command", "ENV DB_PASSWORD @@", "(?:ENV|SET|setx?|setenv|SetEnv) ",
            rf"(?:-\w{{1,4}} )?[\w./:@\\-]{{0,64}}?{NAME} {{1,40}}", _named(ANYTHING),
            unless=r"(?:[a-z]{1,32}|PASSWORD|API [Kk]ey) |\S{1,99} +=\s"),
    _phrase("default if unset", "${DB_PASSWORD-@@}", r"\$\{", rf"\w{{0,64}}?{NAME}-",
            _named(LETTERS_AND_DIGITS, _ENDS_DEFAULT)),
    _phrase("bare PASS", "PASS=@@", "PASS", "=", following(LETTERS_AND_DIGITS)),
    _phrase("sentence", "The password is @@", "[Pp]assword ",
            r"(?:is:?|-|for [\w@.'-]{1,64}(?::| is)) ", following(LETTERS_AND_DIGITS, r"\.\s")),
    _phrase("PHP constant", "define('DB_PASSWORD', '@@');", r"define ?\(",
            rf" ?{_QUOTE}\w{{0,64}}?{NAME}{_QUOTE} ?, {{0,40}}", _named(NOT_CODE)),
    _phrase("netrc", "machine host login dev password @@", "machine ",
            rf"[\w.-]{{1,99}}{_GAP}login [\w.@+-]{{1,64}}{_GAP}password{_GAP}",
            following(ANYTHING)),
    _phrase("netrc in part", "login dev\npassword @@", "(?:machine|login) ",
            rf"[\w.@+-]{{1,64}}{_GAP}password{_GAP}", following(LETTERS_AND_DIGITS)),
    _phrase("Redis setting", "requirepass @@", "requirepass|masterauth", " ", following(NOT_CODE)),
    Rule("SQL password", "ALTER USER app PASSWORD '@@';",
         rf"(?i:password) E?\\*'|PASSWORD(?: FOR |[ (]{_QUOTE})",
         rf"""(?:(?i:password) (?=E?')|PASSWORD(?: FOR \S{{1,80}} = |[ (])(?=["'])){_VALUE}""",
         following(ANYTHING)),
    Rule("SQL identity", "CREATE USER app IDENTIFIED BY '@@';",
         rf"IDENTIFIED (?:BY|WITH)|identified (?:with \w+ )?by {_QUOTE}",
         r"""(?:IDENTIFIED (?:WITH \S{1,40} )?BY |identified (?:with \w+ )?by (?=["']))"""
         + _VALUE,
         following(ANYTHING, r""";(?![^\s"])"""), "IDENTIFIED|identified", _LINE),

    # In commands
    Rule("piped password", "echo @@ | docker login --password-stdin",
         "--password-stdin|chpasswd|sudo -S", "--password-stdin|chpasswd|sudo -S",
         preceding(r"""(?:echo|printf) (?:-n |'%s' )?["']?([^\s"']{3,})["']? ?\|[^\n|]*""",
                   ANYTHING),
         "echo |printf ", _LINE),
    _command("curl -su dev:@@ host", "curl",
             rf"(?:-[a-zA-Z]{{0,6}}[uU]|--(?:proxy-)?user){_USER}:"),
    _command("curl -u @@: host", "curl",
             r"""(?:-[a-zA-Z]{0,6}u|--user) (?=["']?[\w*-]{16,256}:(?![^\s"']))"""),
    _command("http -a dev:@@ host", "https?|xh", rf"(?:-a|--auth){_USER}:"),
    _command("mysql -u root -p@@ app", "(?:mysql|mariadb)[a-z-]{0,8}", r"-p(?![\d.]+:\d|3306\b)"),
    _command("docker login -u dev -p @@",
             "(?:docker|podman|buildah|skopeo|oras|registry|az|acr|oc|cf) login",
             f"-p{_NEXT}?"),
    _command("mongosh -u dev -p @@", "mongo(?:sh|dump|restore|export|import)?",
             rf"-p{_NEXT}(?![\d.]+:\d)"),
    _command("sshpass -p @@ ssh host", "sshpass", r"(?<=sshpass )-p ?"),
    _command("redis-cli -a @@ ping", "(?:redis|valkey)-(?:cli|benchmark)", f"-a{_NEXT}"),
    _command("sqlcmd -U sa -P @@", "sqlcmd|ipmitool|mosquitto_[ps]ub|(?:un)?zip", "-P ?"),
    _command("ldapsearch -w @@", "ldap(?:search|add|modify|delete|whoami)", f"-w{_NEXT}"),
    _command("openssl rsa -passin pass:@@", "openssl", "pass:"),
    _command("keytool -storepass @@", "keytool|jarsigner", f"-[a-z]{{0,9}}pass{_NEXT}"),
    _command("htpasswd -b users dev @@", "htpasswd", r"-\w{0,4}b\w{0,4} (?:\S{1,80} ){1,2}(?=\w)"),
    _command("smbclient -U dev%@@", "smbclient", f"-U{_USER}%"),
    _command("sqlplus dev/@@", "sqlplus", r"\w{1,32}/"),
)
# fmt: on
