"""Take in lines that carry their seqs.

They are usually the log's next ones. They may also repeat stored ones, lie behind a gap, fill one,
or claim a seq that is taken.
"""

import json
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pipeline import limits
from pipeline.errors import BadInputError
from pipeline.harnesses.base import Entry, SequencedHarness
from pipeline.jsontext import fingerprint, line_fingerprint, storable
from pipeline.model import ranges
from pipeline.processing.batch import LineBatch, Refusals
from pipeline.processing.open_log import OpenLog
from pipeline.processing.transaction import Report
from pipeline.store.dead_letters import SUPERSEDED, DeadLetter
from pipeline.store.log import StoredLog
from pipeline.store.sessions import Session

_NO_SESSION = "the record has no key and no usable runId: set the key to the session id"


class Arrival(Entry, gc=False):
    """A line, and the place that it came from."""

    batch: LineBatch
    index: int


def by_run(harness: SequencedHarness, batch: LineBatch, report: Report) -> Iterator[LineBatch]:
    """With no session named, each line's run stands for it."""
    refusals = Refusals(batch, lambda letter, _: report.letters.append(letter))
    for index, line, entry in refusals.read(harness.read_entry):
        if 0 < len(session_id := storable(entry.run_id or "")) <= limits.ID_LENGTH:
            yield replace(batch.part(index, line), session_id=session_id)
        else:
            refusals.add(index, line, _NO_SESSION)


def take(harness: SequencedHarness, log: OpenLog, batches: list[LineBatch]) -> None:
    session, report = log.session, log.work.report
    old_version = session.kiso_version
    sound = [batch for batch in batches if batch.refusal is None]
    for batch in sound:
        session.kiso_version = batch.labels.kiso_version or session.kiso_version
        session.stated_model = batch.labels.model or session.stated_model
    version = session.kiso_version
    if version != old_version and harness.rules(version) != harness.rules(old_version):
        log.derive_again()
    if sound and not _append(harness, log, sound):
        arrivals = list(read(harness, sound, report))
        report.lines[harness.name] += len(arrivals)
        merge(harness, log, arrivals)
    for batch in batches:
        if batch.refusal is not None:
            letter = batch.refusal_letter()
            report.letters.append(replace(letter, seq=harness.seq_in(batch.data)))


def read(harness: SequencedHarness, batches: list[LineBatch], report: Report) -> Iterator[Arrival]:
    following = None

    def refused(letter: DeadLetter, line: bytes) -> None:
        claimed = harness.seq_in(line)
        report.letters.append(replace(letter, seq=following if claimed is None else claimed))

    for batch in batches:
        following = None
        for index, _, entry in Refusals(batch, refused).read(harness.read_entry):
            following = entry.seq + 1
            yield Arrival(entry.seq, entry.at, entry.run_id, entry.record, entry.line, batch, index)


def _append(harness: SequencedHarness, log: OpenLog, batches: list[LineBatch]) -> bool:
    session = log.session
    if session.waiting or session.contested:
        return False
    try:
        segment = harness.read_segment(b"".join([b.text() for b in batches]), session.next_seq)
    except BadInputError:
        return False
    if not session.events:
        session.first_at = segment.first_at
    session.last_at = segment.last_at
    log.work.report.lines[harness.name] += segment.last_seq + 1 - segment.first_seq
    log.append(segment)
    return True


def merge(harness: SequencedHarness, log: OpenLog, arrivals: list[Arrival]) -> None:
    session, letters = log.session, log.work.report.letters
    new, is_disputed = _not_yet_stored(log.stored, arrivals)
    if not new:
        return
    contested = {int(seq): ts for seq, ts in json.loads(session.contested or "{}").items()}
    stored: list[Entry] = []
    if is_disputed or contested:
        for part in log.stored.lines(min(entry.seq for entry in new)):
            stored += map(harness.read_entry, part.lines)
    winners, losers = harness.settle(stored + new, contested)
    session.contested = json.dumps(contested) if contested else None
    letters += _letters_of_losers(session, arrivals, losers)
    displaced = {entry.seq for entry, _ in losers if not isinstance(entry, Arrival)}
    if displaced:
        log.remove(displaced)
    added, overflow = _within_limit(session, [e for e in winners if isinstance(e, Arrival)])
    if overflow:
        letters.append(_letter_of_overflow(session, overflow))
    if added and not any(first <= min(last, added[0].seq) for first, last in session.held_ranges):
        session.first_at = added[0].at
    if added and added[-1].seq > session.last_seq:
        session.last_at = added[-1].at
    log.add({entry.seq: entry.line for entry in added})
    if displaced:
        log.derive_again()
    else:
        log.catch_up()
        log.count_waiting(entry.record for entry in added)


def _not_yet_stored(stored: StoredLog, arrivals: Iterable[Arrival]) -> tuple[list[Entry], bool]:
    """Drop repeats, and say whether two different lines claim one seq."""
    claims: dict[int, dict[bytes, Entry]] = {}
    for entry in arrivals:
        claims.setdefault(entry.seq, {}).setdefault(entry.line, entry)
    is_disputed = False
    for seq, line in stored.lines_at(claims):
        claims[seq].pop(line, None)
        for other in list(claims[seq]):
            if line_fingerprint(other) == line_fingerprint(line):
                del claims[seq][other]
            else:
                is_disputed = True
    new = [entry for same_seq in claims.values() for entry in same_seq.values()]
    return new, is_disputed or any(len(same_seq) > 1 for same_seq in claims.values())


def _within_limit(session: Session, added: list[Arrival]) -> tuple[list[Arrival], list[Arrival]]:
    """Split off the highest of the new records if too many would wait behind a gap."""
    held = ranges.joined(session.held_ranges + ranges.of(entry.seq for entry in added))
    (_, last), *waiting = held
    excess = ranges.size(waiting) - limits.WAITING_EVENTS
    kept = len(added) - max(0, min(excess, sum(entry.seq > last for entry in added)))
    return added[:kept], added[kept:]


def _letter_of_overflow(session: Session, overflow: list[Arrival]) -> DeadLetter:
    first = overflow[0]
    reason = (
        f"{limits.WAITING_EVENTS:,} events already wait for seq {session.next_seq}, "
        f"so {len(overflow):,} more from seq {first.seq} on were refused"
    )
    letter = first.batch.refuse(first.index, b"".join(entry.line for entry in overflow), reason)
    return replace(letter, seq=overflow[-1].seq)


def _letters_of_losers(
    session: Session, arrivals: list[Arrival], losers: list[tuple[Entry, int]]
) -> Iterator[DeadLetter]:
    at_seq = {arrival.seq: arrival for arrival in arrivals} if losers else {}
    for loser, rewritten_seq in losers:
        # The log does not keep where a line came from, so a stored loser points at what beat it.
        place = loser if isinstance(loser, Arrival) else at_seq.get(rewritten_seq, arrivals[0])
        reason = (
            f"seq {loser.seq} is superseded: the log was written again from seq {rewritten_seq}"
        )
        letter = place.batch.refuse(place.index, loser.line, reason, SUPERSEDED)
        yield replace(letter, id=fingerprint([session.id, line_fingerprint(loser.line)]))
