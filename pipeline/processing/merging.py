"""Merge records into a stored log when they are not simply its next lines.

They may repeat stored ones, lie behind a gap, fill one, or claim a seq that is taken.
"""

import json
from collections.abc import Iterable

from msgspec import Struct

from pipeline import limits
from pipeline.harnesses.kiso.conflicts import Entry, line_fingerprint, settle
from pipeline.harnesses.kiso.records import read_stored
from pipeline.jsontext import fingerprint
from pipeline.processing.arrivals import Arrival
from pipeline.store.dead_letters import DeadLetter
from pipeline.store.log import StoredLog
from pipeline.store.sessions import SeqRanges, Session


class Merge(Struct):
    added: list[Arrival]
    # Whether stored records lost to new ones, so that all derived from them is void.
    displaced: bool
    letters: list[DeadLetter]


def merge(log: StoredLog, session: Session, arrivals: list[Arrival]) -> Merge:
    """Update the log, and the session's `next_seq` and waiting ranges to match."""
    new, is_disputed = _not_yet_stored(log, arrivals)
    if not new:
        return Merge([], False, [])
    contested = {int(seq): ts for seq, ts in json.loads(session.contested or "{}").items()}
    stored: list[Entry] = []
    if is_disputed or contested:
        for _, lines in log.lines(min(entry.seq for entry in new)):
            stored += map(Entry, read_stored(lines), lines)
    winners, losers = settle(stored + new, contested)
    session.contested = json.dumps(contested) if contested else None
    letters = _letters_of_losers(session, arrivals, losers)

    displaced = {entry.seq for entry, _ in losers if not isinstance(entry, Arrival)}
    if displaced:
        log.remove(displaced)
        _set_ranges(session, ((span.first_seq, span.last_seq) for span in log.spans()))
    added, overflow = _within_limit(
        session, [entry for entry in winners if isinstance(entry, Arrival)]
    )
    if overflow:
        letters.append(_letter_of_overflow(session, overflow))
    session.small_chunks += log.add({entry.seq: entry.line for entry in added})
    _set_ranges(session, _held(session) + [(entry.seq, entry.seq) for entry in added])
    return Merge(added, bool(displaced), letters)


def _not_yet_stored(log: StoredLog, entries: list[Arrival]) -> tuple[list[Entry], bool]:
    """Drop repeats, and say whether two different lines claim one seq."""
    claims: dict[int, dict[bytes, Entry]] = {}
    for entry in entries:
        claims.setdefault(entry.seq, {}).setdefault(entry.line, entry)
    is_disputed = False
    for seq, line in log.lines_at(claims):
        claims[seq].pop(line, None)
        for other in list(claims[seq]):
            if line_fingerprint(other) == line_fingerprint(line):
                del claims[seq][other]
            else:
                is_disputed = True
    new = [entry for rivals in claims.values() for entry in rivals.values()]
    return new, is_disputed or any(len(rivals) > 1 for rivals in claims.values())


def _held(session: Session) -> SeqRanges:
    return [(0, session.next_seq - 1), *session.waiting_ranges]


def _joined(ranges: Iterable[tuple[int, int]]) -> SeqRanges:
    """Sorted and joined. The first is the segment from seq 0, which is (0, -1) when empty."""
    joined = [(0, -1)]
    for first, last in sorted(ranges):
        if first <= joined[-1][1] + 1:
            joined[-1] = joined[-1][0], max(last, joined[-1][1])
        else:
            joined.append((first, last))
    return joined


def _set_ranges(session: Session, ranges: Iterable[tuple[int, int]]) -> None:
    (_, last), *waiting = _joined(ranges)
    session.next_seq = last + 1
    session.waiting = json.dumps(waiting, separators=(",", ":")) if waiting else None


def _within_limit(session: Session, added: list[Arrival]) -> tuple[list[Arrival], list[Arrival]]:
    """Split off the highest of the new records if too many would wait behind a gap."""
    (_, last), *waiting = _joined(_held(session) + [(entry.seq, entry.seq) for entry in added])
    excess = sum(b - a + 1 for a, b in waiting) - limits.WAITING_EVENTS
    kept = len(added) - max(0, min(excess, sum(entry.seq > last for entry in added)))
    return added[:kept], added[kept:]


def _letter_of_overflow(session: Session, overflow: list[Arrival]) -> DeadLetter:
    reason = (
        f"{limits.WAITING_EVENTS:,} events already wait for seq {session.next_seq}, "
        f"so {len(overflow):,} more from seq {overflow[0].seq} on were refused"
    )
    lines = b"".join(entry.line for entry in overflow)
    return overflow[0].batch.refuse(overflow[0].index, lines, reason, session.id)


def _letters_of_losers(
    session: Session, arrivals: list[Arrival], losers: list[tuple[Entry, int]]
) -> list[DeadLetter]:
    at_seq = {arrival.seq: arrival for arrival in arrivals} if losers else {}
    letters = []
    for loser, rewritten_seq in losers:
        # The log does not keep where a line came from, so a stored loser points at what beat it.
        place = loser if isinstance(loser, Arrival) else at_seq.get(rewritten_seq, arrivals[0])
        reason = (
            f"seq {loser.seq} is superseded: the log was written again from seq {rewritten_seq}"
        )
        letter = place.batch.refuse(place.index, loser.line, reason, session.id)
        letter.id = fingerprint([session.id, line_fingerprint(loser.line)])
        letters.append(letter)
    return letters
