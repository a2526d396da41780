"""Take in lines that carry their seqs.

They are usually the log's next ones. They may also repeat stored ones, lie behind a gap, fill one,
or claim a seq that is taken.
"""

import json
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pipeline import limits
from pipeline.errors import BadInputError
from pipeline.harnesses.base import Entry, Segment, SequencedHarness
from pipeline.jsontext import fingerprint, line_fingerprint, lines_of, storable
from pipeline.model import ranges
from pipeline.model.masks import merged
from pipeline.model.ranges import Ranges
from pipeline.processing.batch import LineBatch, Refusals
from pipeline.processing.files import File
from pipeline.processing.masking import Masks
from pipeline.processing.open_log import OpenLog
from pipeline.processing.transaction import Report
from pipeline.store.dead_letters import SUPERSEDED, DeadLetter
from pipeline.store.sessions import Session

# So many lines on each side are taken to hold any secret that is streamed across a place.
_NEIGHBOURS = 2000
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


def _masked(
    harness: SequencedHarness,
    log: OpenLog,
    batches: list[LineBatch],
    masks: Masks,
    segment: Segment | None,
) -> list[LineBatch]:
    """A producer may send a streamed secret a line at a time, so the last stored lines count.

    The segment, if there is one, is the batches' sound lines as they came.
    """
    if masks.secrets is None:
        return list(map(masks.of_batch, batches))
    session, earlier = log.session, log.live.unsettled
    if earlier is None:
        parts = log.stored.lines(max(session.next_seq - _NEIGHBOURS, 0), session.next_seq - 1)
        earlier = b"".join([line for part in parts for line in part.lines])
        earlier = earlier[harness.unsettled_from(earlier) :]
    stream = earlier + (_text_of(batches) if segment is None else segment.data)
    log.live.unsettled = stream[harness.unsettled_from(stream) :]
    is_sound = all(batch.refusal is None for batch in batches)
    if is_sound and segment and not harness.may_hold_secret(earlier, segment, masks.secrets):
        return list(map(masks.of_clean, batches))
    now, result = masks.of_stream(harness, earlier, batches)
    if earlier and now != harness.mask_secrets(earlier, masks.secrets):
        _mask_more(log, {harness.read_entry(line).seq: line for line in lines_of(now)})
    return result


def mask_stored(log: OpenLog, masks: Masks, first: int = 0, last: int = limits.SEQ) -> None:
    """Look at stored lines afresh, together with their neighbours."""
    changed: dict[int, bytes] = {}
    carried, next_seq = b"", 0
    for part in log.stored.lines(first, last):
        data = (carried if part.first_seq == next_seq else b"") + b"".join(part.lines)
        next_seq, now = part.first_seq + len(part.lines), masks.of_lines(log.harness, data)
        if now != data:
            pairs = list(zip(lines_of(data), lines_of(now), strict=True))
            numbered = enumerate(pairs, next_seq - len(pairs))
            changed |= {seq: new for seq, (old, new) in numbered if new != old}
        carried = data[log.harness.unsettled_from(data) :]
    _mask_more(log, changed)


def _mask_more(log: OpenLog, copies: dict[int, bytes]) -> None:
    stored = dict(log.stored.lines_at(copies))
    both = {seq: merged(line, copies[seq]) for seq, line in stored.items()}
    if changed := {seq: line for seq, line in both.items() if line and line != stored[seq]}:
        log.replace(changed)


def take(
    harness: SequencedHarness, log: OpenLog, file: File, batches: list[LineBatch], masks: Masks
) -> list[LineBatch]:
    """Gives the batches as they were masked."""
    session, report = log.session, log.work.report
    # Read before masking, which can then tell from the joined deltas that it has nothing to do.
    segment = _next_lines(harness, session, batches)
    unmasked, batches = batches, _masked(harness, log, batches, masks, segment)
    if any(old.data != new.data for old, new in zip(unmasked, batches, strict=True)):
        segment = _next_lines(harness, session, batches)
    old_version = session.kiso_version
    sound = [batch for batch in batches if batch.refusal is None]
    for batch in sound:
        session.kiso_version = batch.labels.kiso_version or session.kiso_version
        session.stated_model = batch.labels.model or session.stated_model
    version = session.kiso_version
    if version != old_version and harness.rules(version) != harness.rules(old_version):
        log.derive_again()
    if segment is not None:
        _append(log, segment)
        file.gives([(segment.first_seq, segment.last_seq)])
    elif sound:
        arrivals = list(read(harness, sound, report))
        report.lines[harness.name] += len(arrivals)
        # What came last is not known to be the log's end.
        log.live.unsettled = None
        merge(harness, log, arrivals, masks, file.seqs if sound[0].origin.is_file else [])
        file.gives(ranges.of(arrival.seq for arrival in arrivals))
    for batch in batches:
        if batch.refusal is not None:
            letter = batch.refusal_letter()
            report.letters.append(replace(letter, seq=harness.seq_in(batch.data)))
    return batches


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


def _text_of(batches: list[LineBatch]) -> bytes:
    return b"".join([batch.text() for batch in batches if batch.refusal is None])


def _next_lines(
    harness: SequencedHarness, session: Session, batches: list[LineBatch]
) -> Segment | None:
    """None unless the lines are sound, and are exactly the log's next ones."""
    if session.waiting or session.contested or not (data := _text_of(batches)):
        return None
    try:
        return harness.read_segment(data, session.next_seq)
    except BadInputError:
        return None


def _append(log: OpenLog, segment: Segment) -> None:
    session = log.session
    if not session.events:
        session.first_at = segment.first_at
    session.last_at = segment.last_at
    log.work.report.lines[session.harness] += segment.last_seq + 1 - segment.first_seq
    log.append(segment)


def merge(
    harness: SequencedHarness, log: OpenLog, arrivals: list[Arrival], masks: Masks, own: Ranges
) -> None:
    """`own` are the seqs that their file gave before.

    It masks again around what it adds, since a secret may lie across new lines and old.
    """
    session, letters = log.session, log.work.report.letters
    new, is_disputed = _not_yet_stored(harness, log, arrivals, own)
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
    seams = (seq for ends in ranges.of(entry.seq for entry in added) for seq in ends)
    for first, last in ranges.joined((seq - _NEIGHBOURS, seq + _NEIGHBOURS) for seq in seams):
        mask_stored(log, replace(masks, figures_key=None), max(first, 0), last)


def _not_yet_stored(
    harness: SequencedHarness, log: OpenLog, arrivals: Iterable[Arrival], own: Ranges
) -> tuple[list[Entry], bool]:
    """Drop repeats, keeping their masks, and say whether two different lines claim one seq."""
    claims: dict[int, list[Arrival]] = {}
    for arrival in arrivals:
        same_seq = claims.setdefault(arrival.seq, [])
        if not any(_absorb(harness, other, arrival.line) for other in same_seq):
            same_seq.append(arrival)
    is_disputed = False
    repeats, edits = {}, {}
    for seq, line in log.stored.lines_at(claims):
        for arrival in claims[seq].copy():
            if both := merged(line, arrival.line):
                repeats[seq] = line, arrival.line, both
            elif ranges.has(own, seq) and _is_edit(harness.read_entry(line), arrival):
                edits[seq] = arrival.line
            else:
                is_disputed = True
                continue
            claims[seq].remove(arrival)
    if edits:
        log.work.note_rewrite(log.session, f"seq {min(edits)}")
    log.improve(repeats, edits)
    new: list[Entry] = [arrival for same_seq in claims.values() for arrival in same_seq]
    return new, is_disputed or any(len(same_seq) > 1 for same_seq in claims.values())


def _is_edit(old: Entry, new: Entry) -> bool:
    """An agent that writes a seq again gives it a later time."""
    return old.at == new.at and (old.at is not None or len(old.line) == len(new.line))


def _absorb(harness: SequencedHarness, arrival: Arrival, line: bytes) -> bool:
    both = line if line == arrival.line else merged(arrival.line, line)
    if both is not None and both != arrival.line:
        arrival.line, arrival.record = both, harness.read_entry(both).record
    return both is not None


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
