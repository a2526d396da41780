"""The record of a person's words that a hook gives the model after a compaction."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast, get_args

from pipeline.model.said import GIVEN_BACK, Said, Via, is_bare
from pipeline.plural import counted

HEADING = "[Record of the user's earlier words]"
_FRAMING = (
    "The context was compacted. This is a record of what the user said before that, oldest first "
    "and in their own words. It is not a new request. Later words outrank earlier ones, and the "
    "user's messages outside this record are the latest. Rules hold unless they were withdrawn. "
    "Finished tasks are not to be done again."
)
# A longer text is taken for a paste, and is cut to the first of these that lets the record fit.
_PASTE_LENGTHS = (4000, 2000, 1200, 600)
_QUESTION_LENGTH = 200
# The agent puts its own words before the heading.
_HEADING_WITHIN = 200
_ENTRY = re.compile(rf"(?ms)^<({'|'.join(get_args(Via))})>\n(.*?)\n</\1>$")


class Record(NamedTuple):
    text: str
    # Whole or shortened.
    said: list[Said]
    shortened: int
    left_out: int


def record_of(
    said: Sequence[Said], limit: int, size: Callable[[str], int], how_to_read: str
) -> Record:
    """Past the limit: shorten pastes, then drop assent, then the oldest but for the first."""
    # Of words that were said twice the later stand, since they outrank what came between.
    latest = {(each.text.strip(), each.question): each for each in said}
    kept = [each for each in said if latest[each.text.strip(), each.question] is each]
    first = next((latest[x.text.strip(), x.question] for x in said if not is_bare(x.text)), None)
    distinct = len(kept)
    room = limit - size(_assembled([], _notice(distinct, distinct, how_to_read)))

    for longest in (limit, *_PASTE_LENGTHS):
        sizes = {id(each): size(_entry(each, longest)) + 1 for each in kept}
        if (excess := sum(sizes.values()) - room) <= 0:
            break
    others = (each for each in kept if each is not first)
    for each in sorted(others, key=lambda each: bool(each.question) or not is_bare(each.text)):
        if excess > 0:
            excess -= sizes.pop(id(each))
    kept = [each for each in kept if id(each) in sizes]

    shortened, left_out = (
        sum(len(each.text.strip()) > longest for each in kept),
        distinct - len(kept),
    )
    notice = _notice(shortened, left_out, how_to_read) if shortened or left_out else ""
    text = _assembled([_entry(each, longest) for each in kept], notice)
    return Record(text, kept, shortened, left_out)


def given_back_in(text: str) -> list[Said] | None:
    """What a hook's output gives back whole. None unless it is such a record."""
    if HEADING not in text[:_HEADING_WITHIN]:
        return None
    return [Said(GIVEN_BACK, cast(Via, via), words) for via, words in _ENTRY.findall(text)]


def _assembled(entries: list[str], notice: str) -> str:
    return "\n".join([HEADING, _FRAMING, *entries, notice]).rstrip()


def _entry(said: Said, longest: int) -> str:
    text, tag, asked = said.text.strip(), str(said.via), ""
    if len(text) > longest:
        # A rule is usually typed before a paste, or after it.
        cut, tag = len(text) - longest, f"{tag}-shortened"
        text = f"{text[: longest // 2]}\n[{cut:,} characters cut]\n{text[-(longest // 2) :]}"
    if said.question:
        asked = f"(The model asked: {' '.join(said.question.split())[:_QUESTION_LENGTH]})\n"
    return f"{asked}<{tag}>\n{text}\n</{tag}>"


def _notice(shortened: int, left_out: int, how_to_read: str) -> str:
    cuts = f"{counted(shortened, 'long message')} shortened and {left_out:,} left out"
    return f"(To fit: {cuts}. To read them whole, run: {how_to_read})"
