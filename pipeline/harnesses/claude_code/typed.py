"""Tell a person's words from what Claude Code writes in the user's role."""

import re
from collections.abc import Iterator, Sequence

from pipeline.harnesses import trees
from pipeline.jsontext import Json

INTERRUPTION = "[Request interrupted"
COMMAND_STARTS = ("<command-name>", "<command-message>")
COMMAND_OUTPUT = "<local-command-"
NOTIFICATIONS = ("<task-notification>", "<agent-notification>")
UNTYPED_STARTS = (
    *COMMAND_STARTS,
    *NOTIFICATIONS,
    *("<bash-input>", "<bash-stdout>", "<bash-stderr>", "<user-prompt-submit-hook>"),
    *("Operation stopped by hook:", "Stop hook feedback:", "<teammate-message"),
    COMMAND_OUTPUT,
    INTERRUPTION,
)
REFUSAL = "The user doesn't want to proceed"

_WRAPPER = r"system-reminder|ide_[a-z_]{1,30}"
_BEFORE = re.compile(rf"(?s)\s*+(?:<({_WRAPPER})>.*?(?:</\1>|\Z)\s*+)*+")
_AFTER, _AFTER_END = "\n<system-reminder>", "</system-reminder>"
_ARGUMENTS = re.compile(r"(?s)<command-args>(.*)</command-args>")
_NAME = re.compile(r"<command-name>([^<]{1,200})</command-name>")
_TAG = re.compile(rf"\s*+</?(?:{_WRAPPER}|command-args)>\s*+|\s++")


def unwrapped(text: str) -> str:
    """Without the reminders, and the editor's notes, that the agent puts around it."""
    if "<" not in text:
        return text
    rest = _BEFORE.sub("", text, 1)
    while (end := rest.rstrip()).endswith(_AFTER_END) and _AFTER in end:
        rest = end.rpartition(_AFTER)[0].rstrip()
    return rest


def typed_in(blocks: Sequence[Json]) -> str | None:
    """The words of a prompt, or those beside a result. None if the agent wrote all of it."""
    texts = [trees.text_of([block]) for block in blocks if block.get("type") == "text"]
    own = [rest for rest in map(unwrapped, texts) if rest and not rest.startswith(UNTYPED_STARTS)]
    has_other = any(block.get("type") in ("image", "document") for block in blocks)
    return "\n".join(own) if own or has_other or not any(texts) else None


def arguments_in(command: str) -> str:
    found = _ARGUMENTS.search(command)
    return found[1].strip() if found else ""


def name_of(command: str) -> str | None:
    found = _NAME.search(command)
    return found and found[1]


def reason_in(result: Json) -> str:
    """What the person gave as they refused a tool."""
    if result.get("is_error") is not True:
        return ""
    text = trees.text_of(trees.blocks_in(result.get("content")))
    return (
        unwrapped(text.partition("the user said:")[2]).strip() if text.startswith(REFUSAL) else ""
    )


def markers_in(text: str) -> Iterator[tuple[int, int]]:
    """The spans by which its words are told from its wrapping, which must outlast the words."""
    start = len(text) - len(_BEFORE.sub("", text, 1))
    marker = next((each for each in UNTYPED_STARTS if text.startswith(each, start)), "")
    tags = [tag.span() for tag in _TAG.finditer(text) if "<" in tag[0] or not tag.start()]
    if not (start or marker in COMMAND_STARTS):
        tags = []
    yield from sorted([*tags, *([(start, start + len(marker))] if marker else [])])
