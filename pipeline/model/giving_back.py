"""The record of a person's words that a hook gives the model after a compaction."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast, get_args

from pipeline.model.said import GIVEN_BACK, KEPT_START, Said, Via, is_bare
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
_CUE_LENGTH = 200
# The agent puts its own words before the heading.
_HEADING_WITHIN = 200
_ENTRY = re.compile(
    r"(?ms)^(?:\((?:The model asked|Given to the command): (?P<cue>[^\n]*)\)\n)?"
    rf"<(?P<tag>(?P<via>{'|'.join(get_args(Via))})_*)(?: shortened-from=(?P<length>\d{{1,12}}))?>"
    r"\n(?P<text>.*?)\n</(?P=tag)>$"
)
# The rest of a line or a word, and then all up to the last line that may be part of a key.
_TORN = re.compile(
    r"(?s)(?:[^\n]{0,200}\n|\S*\s*\S*\s*\S*\s*)(?:.*(?:\S{40}|-----END )\S*(?: \S*KEY\S*)*)?"
)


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
    latest = {(each.keys, each.cue): each for each in said}
    kept = [each for each in said if latest[each.keys, each.cue] is each]
    first = next((latest[each.keys, each.cue] for each in said if _tells(each)), None)
    distinct = len(kept)
    room = limit - size(_assembled([], _notice(distinct, distinct, how_to_read)))

    for longest in (limit, *_PASTE_LENGTHS):
        sizes = {id(each): size(_entry(each, longest)) + 1 for each in kept}
        if (excess := sum(sizes.values()) - room) <= 0:
            break
    others = (each for each in kept if each is not first)
    for each in sorted(others, key=_tells):
        if excess > 0:
            excess -= sizes.pop(id(each))
    kept = [each for each in kept if id(each) in sizes]

    shortened = sum(each.length > longest or bool(each.cut_from) for each in kept)
    left_out = distinct - len(kept)
    notice = _notice(shortened, left_out, how_to_read) if shortened or left_out else ""
    text = _assembled([_entry(each, longest) for each in kept], notice)
    return Record(text, kept, shortened, left_out)


def given_back_in(text: str) -> list[Said] | None:
    """What a hook's output gives back. None unless it is such a record."""
    if HEADING not in text[:_HEADING_WITHIN]:
        return None
    return [
        Said(
            GIVEN_BACK,
            cast(Via, x["via"]),
            x["text"],
            x["cue"],
            cut_from=int(x["length"] or 0) or None,
        )
        for x in _ENTRY.finditer(text)
    ]


def _tells(said: Said) -> bool:
    return said.via == "answer" or not is_bare(said.text)


def _assembled(entries: list[str], notice: str) -> str:
    return "\n".join([HEADING, _FRAMING, *entries, notice]).rstrip()


def _entry(said: Said, longest: int) -> str:
    text, tag, cue = said.text.strip(), str(said.via), ""
    if is_cut := len(text) > longest:
        text = _without_middle(text, longest // 2)
    # So that no text can close its own entry.
    tag += "_" * max((len(each) + 1 for each in re.findall(f"</{tag}(_*)>", text)), default=0)
    if said.cue:
        how = "The model asked" if said.via == "answer" else "Given to the command"
        cue = f"({how}: {' '.join(said.cue.split())[:_CUE_LENGTH]})\n"
    whole = f" shortened-from={said.length}" if is_cut or said.cut_from else ""
    return f"{cue}<{tag}{whole}>\n{text}\n</{tag}>"


def _without_middle(text: str, each_end: int) -> str:
    """A rule is typed before a paste, or after it.

    The agent logs the record, and a secret there is masked only if it is whole and has its label.
    So neither end is cut within a word, and the last begins after what may be the rest of one.
    """
    head, tail = text[:each_end], text[-each_end:]
    last_word = head.split()[-1] if not head[-1].isspace() else ""
    torn = _TORN.match(tail)
    head = head[: max(len(head) - len(last_word), KEPT_START)]
    return f"{head}\n[…]\n{tail[torn.end() if torn else 0 :].strip()}".rstrip()


def _notice(shortened: int, left_out: int, how_to_read: str) -> str:
    cuts = f"{counted(shortened, 'long message')} shortened and {left_out:,} left out"
    return f"(To fit: {cuts}. To read them whole, run: {how_to_read})"
