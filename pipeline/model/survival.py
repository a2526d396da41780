"""Whether a context still has something that was said: whole, quoted, reworded, or not at all.

Nothing here knows what words mean. A passage is taken for a rewording if it has enough of the stems
of what was said, each weighted by its rarity in the summary. docs/lost.md has the measured rates.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, compress, islice, pairwise, repeat
from math import log
from operator import attrgetter, contains, itemgetter
from typing import Literal, NamedTuple

from Stemmer import Stemmer  # type: ignore[import-not-found]

from pipeline.model.matching import excerpt, without_colour, words_of
from pipeline.model.passings import Held, Passing
from pipeline.model.said import GIVEN_BACK, Said

Status = Literal["held", "in-summary", "reworded", "lost", "unknown"]

# The share of the weight that a rewording has. Two stems meet by chance more often than three.
_CLOSE_ENOUGH, _CLOSE_ENOUGH_FOR_TWO = 1 / 3, 0.6
_LEAST_SHARED = 2
_ROUNDING = 1e-9
_NOWHERE, _weight = set[int](), itemgetter(0)
_PASSAGE_CHARACTERS = 500
# Far more than a real summary holds, but one stock sentence can seem to reword any number.
_MOST_CARRIED = 200
_PASTE_CHARACTERS, _PASTE_SENTENCES = 8000, 40
_SENTENCE_END = re.compile(r"[.!?\u3002](?:(?<=\u3002)|(?<=[^\s.]{2}.)(?=\s))")
# Words that any two English sentences may share.
_FILLERS = frozenset(
    """a about again all also am an and any are as at be because been but by can could did do does
    for from get go had has have he her here his how i if in into is it its just let lets like ll
    m make maybe me more my need now of oh ok okay on one or our out please re s she should so some
    sure t than thanks that the their them then there these they think this those to too up us ve
    want was we well were what when where which while who why will with would yeah yes you your
    """.split()  # noqa: SIM905
)


class Verdict(NamedTuple):
    status: Status
    # Of a summary: the one that has the words, or comes nearest.
    passage: str | None = None


class Nearest(NamedTuple):
    # Its place among the passages, and its share of the weight of the words.
    place: int
    share: float
    stems: int

    @property
    def is_close(self) -> bool:
        least = _CLOSE_ENOUGH if self.stems > _LEAST_SHARED else _CLOSE_ENOUGH_FOR_TWO
        return self.stems >= _LEAST_SHARED and self.share >= least


class Passages:
    """Texts among which to find the nearest to another."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts, self.words = texts, list(map(words_of, texts))
        # A term's, by how many of the texts have it.
        count = max(len(texts), 1)
        self._weights = [log(1 + count / (having or 1)) for having in range(count + 1)]

    @cached_property
    def _having(self) -> dict[str, set[int]]:
        found = defaultdict(set)
        for index, words in enumerate(self.words):
            for term in _terms(words):
                found[term].add(index)
        return found

    def nearest(self, words: list[str]) -> list[Nearest]:
        """The nearest first, of those that share more than a chance word."""
        found = self._sharing(words, least_share=0)
        return sorted(found, key=lambda x: (-x.share, len(self.texts[x.place]), x.place))

    def has_close(self, words: list[str]) -> bool:
        return any(each.is_close for each in self._sharing(words, _CLOSE_ENOUGH))

    def _sharing(self, words: list[str], least_share: float) -> Iterator[Nearest]:
        having = list(map(self._having.get, sorted(_terms(words)), repeat(_NOWHERE)))
        weights = list(map(self._weights.__getitem__, map(len, having)))
        whole = rest = sum(weights)
        least_shared, seen = min(_LEAST_SHARED, len(having)), set[int]()
        for weight, places in sorted(zip(weights, having, strict=True), key=_weight, reverse=True):
            # One that has only the commonest words cannot reach the share, and most are such.
            if rest < (least_share - _ROUNDING) * whole:
                break
            for place in places - seen:
                shared = list(compress(weights, map(contains, having, repeat(place))))
                if len(shared) >= least_shared:
                    yield Nearest(place, sum(shared) / whole, len(shared))
            seen |= places
            rest -= weight


class Judge:
    """Of one context. One that only counts finds no passage."""

    def __init__(self, held: Held, only_counts: bool = False) -> None:
        self._held, self._only_counts = held, only_counts
        self._verdicts: dict[str, Verdict] = {}

    def verdict(self, said: Said) -> Verdict:
        return Verdict("held") if self._held.has(said) else self.of_summaries(said.text)

    def of_summaries(self, text: str) -> Verdict:
        if text not in self._verdicts:
            self._verdicts[text] = self._judge(text)
        return self._verdicts[text]

    def _judge(self, text: str) -> Verdict:
        words = words_of(text)
        found = [] if self._only_counts else self._passages.nearest(words)
        nearest = max(found, key=attrgetter("is_close"), default=None)
        passage = _shortened(self._passages.texts[nearest.place]) if nearest else None
        if self._is_quoted(text, words):
            return Verdict("in-summary", passage)
        if self._passages.has_close(words) if self._only_counts else nearest and nearest.is_close:
            return Verdict("reworded", passage)
        # While a summary quotes one of its rules, a later one can still lose that.
        for sentence, own in rules_in(text):
            if self._is_quoted(sentence, own) and len(_terms(own)) > _LEAST_SHARED:
                return Verdict("reworded", self.of_summaries(sentence).passage)
        return Verdict("unknown") if "" in self._held.summaries else Verdict("lost", passage)

    def _is_quoted(self, text: str, words: list[str]) -> bool:
        if not words:
            return any(text.strip() in summary for summary in self._held.summaries)
        return _spelled(words) in self._spelled

    @cached_property
    def _spelled(self) -> str:
        """From the passages' words, so that a summary is split only once."""
        words = iter(self._passages.words)
        each_summary = (chain.from_iterable(islice(words, len(own))) for own in self._sentences)
        return "|".join(map(_spelled, each_summary))

    @cached_property
    def _passages(self) -> Passages:
        return Passages(list(chain.from_iterable(self._sentences)))

    @cached_property
    def _sentences(self) -> list[list[str]]:
        return list(map(sentences_of, self._held.summaries))


class Outcome(NamedTuple):
    """What a compaction did with all that was not lost before it."""

    verdicts: dict[Said, Verdict]
    # What the next one may lose, besides what is then in its own message.
    carried: list[Said]

    @property
    def lost(self) -> int | None:
        """None if a summary that cannot be read may have some of it."""
        counts = Counter(each.status for each in self.verdicts.values())
        return None if counts["unknown"] else counts["lost"]


def outcome_of(passing: Passing, carried: list[Said] | None, only_counts: bool = False) -> Outcome:
    """Only what the one before carried is judged, so the work does not grow with the session."""
    before, after = passing.before, passing.after
    at_stake = {*(carried or ()), *before.own}
    known = {key for each in at_stake for key in each.keys}
    # Words that were lost and given back, or that a fork inherited, can be lost again.
    others = (each for each in before.repeats if each.keys[0] not in known)
    at_stake |= {each for each in others if each.seq == GIVEN_BACK or carried is None}
    judge, gone = Judge(after, only_counts), at_stake - after.own
    verdicts = {each: judge.verdict(each) for each in sorted(gone, key=attrgetter("seq", "text"))}
    kept = [each for each in verdicts if verdicts[each].status not in ("lost", "unknown")]
    return Outcome(verdicts, kept[:_MOST_CARRIED])


def outcomes(
    line: Iterable[Passing], only_counts: bool = False
) -> Iterator[tuple[Passing, Outcome]]:
    carried = None
    for passing in line:
        yield passing, (outcome := outcome_of(passing, carried, only_counts))
        carried = outcome.carried


def rewording_of(words: str, sentence: str, summary: str) -> str | None:
    """The summary's passage, if it rewords these few words, or the sentence that they are from."""
    passages = Passages(sentences_of(summary))
    own = words_of(words)
    found = [each for each in passages.nearest(own) if each.is_close and each.share == 1]
    found += [each for each in passages.nearest(words_of(sentence)) if each.is_close]
    texts = (passages.texts[each.place] for each in found)
    return next((_shortened(text) for text in texts if _terms(words_of(text)) & _terms(own)), None)


def rules_in(text: str) -> list[tuple[str, list[str]]]:
    """Its sentences with their words, if it has several and is no paste."""
    own = sentences_of(text) if len(text) < _PASTE_CHARACTERS else []
    worded = zip(own, map(words_of, own), strict=True)
    return [each for each in worded if each[1]] if 1 < len(own) <= _PASTE_SENTENCES else []


def sentences_of(text: str) -> list[str]:
    lines = _SENTENCE_END.sub(lambda end: f"{end[0]}\n", without_colour(text)).split("\n")
    return list(filter(None, map(str.strip, lines)))


def _shortened(passage: str) -> str:
    return excerpt(passage, 0, _PASSAGE_CHARACTERS)


def _spelled(words: Iterable[str]) -> str:
    return f" {' '.join(words)} "


def _terms(words: list[str]) -> set[str]:
    """The stems of the telling words, and pairs of characters where each character is a word."""
    telling = {*words} - _FILLERS
    if "".join(telling).isascii():
        return set(map(_stem, telling))
    pairs = {a + b for a, b in pairwise(words) if len(a + b) == 2 and not (a + b).isascii()}
    return pairs | {_stem(word) for word in telling if len(word) > 1 or word.isascii()}


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # A stemmer must not be shared between threads.
    return str(Stemmer("english", 0).stemWord(word))
