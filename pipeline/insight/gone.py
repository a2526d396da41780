"""What a person had said that a compaction took away, beside the summary's closest passage.

Closest means that it shares the most words. Nothing here knows what either of them means.
"""

import re
from itertools import pairwise

from msgspec import Struct

from pipeline.harnesses.base import Harness
from pipeline.ingest.search import is_typed
from pipeline.jsontext import Json
from pipeline.model.diff import Diff
from pipeline.model.matching import excerpt, without_colour, words_of
from pipeline.model.messages import text_of

_SENTENCE_BREAK = re.compile(r"\n|(?<=\w\w[.!?])\s+|(?<=\u3002)")
_PASSAGE_CHARACTERS = 500
_LEAST_SHARED = 2
# Words that any two English sentences may share. Those of up to three letters never count.
_FILLERS = re.compile(
    "about|also|been|could|does|dont|from|have|here|into|just|like|make|more|need|only|please"
    "|should|some|than|that|them|then|there|these|they|this|want|were|what|when|where|which"
    "|will|with|would|your"
)


class Gone(Struct, rename="camel"):
    # In the context before.
    position: int
    text: str
    passage: str | None
    # Whether a summary has all of its words, in order and side by side.
    is_quoted: bool


def gone_prompts(harness: Harness, diff: Diff, summary: str | None) -> list[Gone]:
    def spelled(message: Json) -> str:
        return f" {' '.join(words_of(text_of(message['content'])))} "

    after = [row.message for row in (*diff.added, *(new for _, new in diff.kept))]
    still_said = {spelled(message) for message in after if is_typed(harness, message)}
    summaries = [spelled(message) for message in after if harness.is_summary(message)]
    sentences = _SENTENCE_BREAK.split(without_colour(summary or ""))
    passages = {sentence: _terms(sentence) for sentence in sentences}
    found = []
    for row in diff.removed:
        if not is_typed(harness, message := row.message):
            continue
        words, text = spelled(message), without_colour(text_of(message["content"]))
        if words.strip() and words not in still_said:
            is_quoted = any(words in each for each in summaries)
            found.append(Gone(row.position, text, _closest(text, passages), is_quoted))
    return found


def _closest(text: str, passages: dict[str, set[str]]) -> str | None:
    own = _terms(text)
    best = max(passages, key=lambda each: (len(own & passages[each]), -len(each)))
    if not own or len(own & passages[best]) < min(_LEAST_SHARED, len(own)):
        return None
    return excerpt(best, 0, _PASSAGE_CHARACTERS)


def _terms(text: str) -> set[str]:
    """The telling words, and pairs of characters where each character is a word."""
    words = words_of(text)
    pairs = (a + b for a, b in pairwise(words) if len(a + b) == 2 and not (a + b).isascii())
    return {*pairs, *(word for word in words if len(word) > 3 and not _FILLERS.fullmatch(word))}
