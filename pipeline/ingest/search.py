"""Keep the index of what people typed in step with the message rows, and look phrases up in it.

The index only narrows the search: it names every session in which a phrase was typed, and the
matcher rules out the few others. A prompt has an entry for each of its words, with a bit for each
word that follows soon after, so a rare phrase of common words is rare in the index too. The entries
of a long prompt are a Bloom filter of its words instead, which has a fixed size.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from hashlib import blake2b
from operator import or_
from zlib import crc32

from pipeline import limits
from pipeline.model.matching import MOST_SKIPPED, Phrase, has_hidden_words, words_of
from pipeline.model.table import RowChanges
from pipeline.store import said
from pipeline.store.database import Connection
from pipeline.store.said import Term
from pipeline.store.sessions import Session

# How many of a phrase's next words a term asks for, and so how far an entry must look ahead.
_ASKED = 3
_AHEAD = _ASKED + MOST_SKIPPED
_BITS = 63
_EVERY_BIT = 2**_BITS - 1
_LONG_CHARACTERS = 8000
_FILTER_ENTRIES = 256


def entries_of(rows: RowChanges) -> Iterator[tuple[int, dict[int, int]]]:
    """For each new prompt, its name and the bits of each entry."""
    for text in {each.text for row in rows.added for each in row.said}:
        # Named by its text, so that a prompt which moves or is repeated has one set of entries.
        digest = blake2b(text.encode(errors="surrogatepass"), digest_size=6).digest()
        bits = _filter_of(text) if len(text) > _LONG_CHARACTERS else _followers_in(text)
        yield int.from_bytes(digest, signed=True), bits


def candidates(connection: Connection, phrase: Phrase) -> list[Session]:
    """The sessions in which it may have been typed, the latest first."""
    hashes = list(map(_hash, phrase.words))
    bits = list(map(_bit, hashes))
    by_word = [
        Term(word, reduce(or_, bits[at + 1 : at + 1 + _ASKED], 0)) for at, word in enumerate(hashes)
    ]
    by_filter = [Term(_filter_entry(word), _bit(word)) for word in hashes]
    return said.sessions_meeting(connection, [by_word, by_filter])


def sharing_words(
    connection: Connection, phrase: Phrase, person: str | None, most: int
) -> list[Session]:
    """Those in which the most of its words, and the rarest, have been typed. Or a person's only."""
    return said.sessions_sharing(
        connection, list(map(_hash, dict.fromkeys(phrase.words))), person, most
    )


def _followers_in(text: str) -> dict[int, int]:
    hashes = list(map(_hash, words_of(text)))
    if has_hidden_words(text):
        return dict.fromkeys(hashes, _EVERY_BIT)
    # For each word, the bits of so many words after it. Each round nearly doubles them.
    ahead, width = [*map(_bit, hashes[1:]), *[0] * _AHEAD], 1
    while step := min(width, _AHEAD - width):
        ahead, width = list(map(or_, ahead, ahead[step:])), width + step
    found = dict.fromkeys(hashes, 0)
    for word, bits in zip(hashes, ahead, strict=False):
        found[word] |= bits
    return found


def _filter_of(text: str) -> dict[int, int]:
    if len(text) > limits.MB:
        # Its words would all but fill the filter.
        return dict.fromkeys(map(_filter_entry, range(_FILTER_ENTRIES)), _EVERY_BIT)
    found: defaultdict[int, int] = defaultdict(int)
    for word in map(_hash, set(words_of(text))):
        found[_filter_entry(word)] |= _bit(word)
    return found


def _hash(word: str) -> int:
    return crc32(word.encode()) >> 1


def _bit(word: int) -> int:
    return 1 << word % _BITS


def _filter_entry(word: int) -> int:
    """Negative, which no word's hash is."""
    return -1 - word % _FILTER_ENTRIES
