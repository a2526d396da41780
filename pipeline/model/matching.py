"""Find a phrase in a text as a person would remember it: its words, in order, and little between.

Case, punctuation, Markdown, colour codes, Unicode form and line breaks make no difference. In a
script that is written without spaces, each character is a word.
"""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from pipeline.errors import PipelineError

# The most words that may lie among a phrase's own. A short phrase allows fewer.
MOST_SKIPPED = 6
LONGEST_PHRASE = 2000

_EXCERPT_MARGIN = 90
# A longer word at an excerpt's edge is cut and not dropped: it may be a whole unspaced sentence.
_LONGEST_DROPPED = 20
_MOST_SPANS = 200

_COLOUR = re.compile(r"\x1b\[[0-9;:]*[mK]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_APOSTROPHE = re.compile("[\u2018\u2019\u02bc]")
# Thai and Lao, Burmese, Khmer, kana, ideographs and Hangul.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u1049\u1780-\u17d3\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7af"
    "\uf900-\ufaff\U00020000-\U000323af"
)
# Vowel signs and accents, which `\w` leaves out.
_MARKS = "".join(c for c in map(chr, range(0x300, 0xE00)) if unicodedata.category(c)[0] == "M")
_WORD = re.compile(rf"[{_UNSPACED}]|(?:[^\W_{_UNSPACED}]++[{_MARKS}]*+)++(?:(?<=n)'t(?![a-z]))?")
# The same for ASCII, and three times as fast.
_ASCII_WORD = re.compile(r"[a-z0-9]++(?:(?<=n)'t(?![a-z]))?")
_NOT = re.compile("n't(?![a-z])")
_SIGNS_TO_SPACES = bytes(byte if byte > 127 or chr(byte).isalnum() else 32 for byte in range(256))
_SENTENCE_END = re.compile(r"(?<!\b\w)[.!?]\W{0,4}\s|\u3002")
_LINK_TARGET = re.compile(r"\]\([^\s()]{1,500}\)")
# Nothing combines with an ASCII character or an ideograph after it, so each piece folds alone.
_PIECE = re.compile(r".{1,64}[^\0-\x7f\u4e00-\u9fff]*", re.DOTALL)


class Span(NamedTuple):
    start: int
    end: int


class _Word(NamedTuple):
    text: str
    span: Span
    follows_a_stop: bool
    # Whether it is in the address of a Markdown link, which a reader does not see.
    is_hidden: bool


class _Partial(NamedTuple):
    """The start of a match. Of two that are as far along, the lesser is the better."""

    skipped: int
    negated_start: int


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text) if "\x1b" in text else text


def words_of(text: str) -> list[str]:
    folded = _folded(without_colour(text))
    joined = _NOT.sub("nt ", folded) if "n't" in folded else folded
    # Splitting is several times as fast as a pattern, which is left only what is not ASCII.
    spaced = joined.encode(errors="surrogatepass").translate(_SIGNS_TO_SPACES)
    pieces = spaced.decode(errors="surrogatepass").split()
    if joined.isascii():
        return pieces
    return [word for each in pieces for word in ([each] if each.isascii() else _WORD.findall(each))]


def has_hidden_words(text: str) -> bool:
    """If so, any number of words may lie among those of a match."""
    return _LINK_TARGET.search(_folded(without_colour(text))) is not None


class Phrase:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_PHRASE:
            raise PipelineError(f"give at most {LONGEST_PHRASE:,} characters to look for")
        own = list(_words(_folded(without_colour(text))))
        if not own:
            raise PipelineError("give some words to look for: punctuation is ignored")
        self.words = [word.text for word in own]
        self._stops = [word.follows_a_stop for word in own]
        self._allowance = min(len(own) + 2, MOST_SKIPPED)
        self._opening = _where_it_may_be(self.words[0])

    def is_in(self, text: str) -> bool:
        return any(self._matches(_folded(without_colour(text))))

    def spans(self, text: str, most: int = _MOST_SPANS) -> list[Span]:
        """Where it is, in a text that has no colour codes."""
        found = list(islice(self._matches(_folded(text)), most))
        if not found or text.isascii():
            return found
        place = _unfolding(text)
        return [Span(place(start + 1) - 1, place(end)) for start, end in found]

    def passage(self, text: str) -> str | None:
        """Its first match with what lies around it, on one line."""
        text = without_colour(text)
        for start, end in self.spans(text, 1):
            return excerpt(text, start - _EXCERPT_MARGIN, end + _EXCERPT_MARGIN)
        return None

    def _matches(self, folded: str) -> Iterator[Span]:
        bare = folded.replace("n't", "nt")
        if not all(word in bare for word in self.words):
            return
        at = 0
        while opening := self._opening.search(folded, at):
            hit = opening.start()
            # By how many of the phrase's words each has.
            partials: dict[int, _Partial] = {}
            for word in _words(folded, max(at, folded.rfind(" ", at, hit))):
                at, partials = word.span.end, self._advanced(partials, word)
                if whole := partials.get(len(self.words)):
                    yield Span(-whole.negated_start, at)
                if whole or (at > hit and not partials):
                    break
            else:
                return

    def _advanced(self, partials: dict[int, _Partial], word: _Word) -> dict[int, _Partial]:
        moves = [(1, _Partial(0, -word.span.start))] if word.text == self.words[0] else []
        for count, (skipped, start) in partials.items():
            # Words picked from two sentences say nothing together, unless all are neighbours.
            if word.follows_a_stop and not self._stops[count]:
                if skipped % self._allowance:
                    continue
                skipped = self._allowance
            if word.text == self.words[count]:
                moves.append((count + 1, _Partial(skipped, start)))
            if word.is_hidden or skipped < self._allowance:
                moves.append((count, _Partial(skipped + (not word.is_hidden), start)))
        return dict(sorted(moves, reverse=True))


def _where_it_may_be(word: str) -> re.Pattern[str]:
    """Not inside another word. Looking behind comes last, so that the search is for a literal."""
    # The text may have an apostrophe before the `t`.
    start = re.escape(re.sub("(?<=n)t.*", "", word))
    if not (word.isascii() and word.isalpha()):
        return re.compile(start)
    return re.compile(f"{start}(?<![a-z0-9]{start})" + ("(?![a-z0-9])" if start == word else ""))


def excerpt(text: str, start: int, end: int) -> str:
    """A part of a text on one line, with an ellipsis in place of a word that would be cut."""
    words = text[max(start, 0) : end].split() or [""]
    if start > 0:
        words[0] = "…" + words[0] * (len(words[0]) > _LONGEST_DROPPED)
    if end < len(text):
        words[-1] = words[-1] * (len(words[-1]) > _LONGEST_DROPPED) + "…"
    return " ".join(words)


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    visible = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text))
    return _APOSTROPHE.sub("'", unicodedata.normalize("NFKC", visible.casefold()))


def _words(folded: str, first: int = 0) -> Iterator[_Word]:
    end = hidden_to = first
    for match in (_ASCII_WORD if folded.isascii() else _WORD).finditer(folded, first):
        start, follows_a_stop = match.start(), False
        if start - end > 1 or folded[end:start] == "\u3002":
            follows_a_stop = _SENTENCE_END.search(folded, end, start) is not None
            bracket = folded.find("](", end, start)
            if bracket >= 0 and (target := _LINK_TARGET.match(folded, bracket)):
                hidden_to = target.end()
        end = match.end()
        yield _Word(match[0].replace("'", ""), Span(start, end), follows_a_stop, end < hidden_to)


def _unfolding(text: str) -> Callable[[int], int]:
    """From the length of a start of the folded text to that of the start which folds to it."""
    pieces: list[str] = _PIECE.findall(text)
    starts = list(accumulate(map(len, pieces), initial=0))
    folded_starts = list(accumulate((len(_folded(piece)) for piece in pieces), initial=0))

    def place(length: int) -> int:
        index = bisect_left(folded_starts, length) - 1
        piece, wanted = pieces[index], length - folded_starts[index]
        ends = range(len(piece) + 1)
        return starts[index] + bisect_left(ends, wanted, key=lambda n: len(_folded(piece[:n])))

    return place
