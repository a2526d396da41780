"""Merge one file's lines into a stored log.

They are nearly always its next lines. They may also repeat stored ones, lie behind a gap, fill one,
or claim a seq that is taken. Only for that last do logs have rules of their own.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from pipeline import jsontext, limits
from pipeline.errors import BadInputError
from pipeline.harnesses.base import LogHarness, LogLine, Segment, SequencedHarness
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.ingest.batch import LineBatch, Refusals
from pipeline.ingest.files import File
from pipeline.ingest.masking import Masks
from pipeline.ingest.open_log import OpenLog
from pipeline.jsontext import Json, fingerprint, line_fingerprint, lines_of
from pipeline.model import ranges
from pipeline.model.fields import object_in
from pipeline.model.masks import merged
from pipeline.store import dead_letters
from pipeline.store.dead_letters import SUPERSEDED, DeadLetter

H = TypeVar("H", bound=LogHarness)

# In place of a refused line that has a number, so that it blocks nothing.
_PLACEHOLDER = b'"refused"\n'
# So many lines on each side are taken to hold any secret that is streamed across a place.
_NEIGHBOURS = 2000


class Arrival(LogLine, gc=False):
    """A line, and the place that it came from."""

    batch: LineBatch
    index: int


class Parting(NamedTuple):
    """Where a file goes its own way."""

    seq: int
    # The time on its line there, which no mask changes.
    time: object


class Merge(ABC, Generic[H]):
    def __init__(self, harness: H, log: OpenLog, file: File, masks: Masks) -> None:
        self.harness, self.log, self.file, self.masks = harness, log, file, masks
        self.session = log.session
        # Of the stretch in hand. If its file parts there, they are not this session's.
        self.letters: list[DeadLetter] = []
        self.lines_read = 0

    def take(self, batches: list[LineBatch]) -> tuple[list[LineBatch], Parting | None]:
        """Gives the batches that it took, masked. That is all of them, unless the file parts."""
        taken: list[LineBatch] = []
        for stretch in self.stretches(batches):
            self.letters, self.lines_read = [], 0
            stretch, lines = self.read(stretch)
            if isinstance(lines, Segment):
                self.log.append(lines)
                self.file.gives([(lines.first_seq, lines.last_seq)])
            elif parting := self.merge(lines):
                return taken, parting
            self.log.work.report.letters += self.letters
            self.log.work.report.lines[self.harness.name] += self.lines_read
            taken += stretch
        return taken, None

    def merge(self, arrivals: list[Arrival]) -> Parting | None:
        log, session = self.log, self.session
        new, rivals = self._without_repeats(arrivals)
        settled = self.settle(arrivals, new, rivals)
        if isinstance(settled, Parting):
            return settled
        added = self._within_limit(settled)
        if added and not any(a <= min(b, added[0].seq) for a, b in session.held_ranges):
            session.first_at = added[0].at
        if added and added[-1].seq > session.last_seq:
            session.last_at = added[-1].at
        log.add({entry.seq: entry.line for entry in added})
        log.catch_up()
        log.count_waiting(entry.record for entry in added)
        self.mask_seams(added)
        if arrivals:
            self.file.gives(ranges.of(entry.seq for entry in arrivals))
        return None

    @abstractmethod
    def stretches(self, batches: list[LineBatch]) -> Iterable[list[LineBatch]]:
        """Those that can be read as one."""

    @abstractmethod
    def read(self, batches: list[LineBatch]) -> tuple[list[LineBatch], Segment | list[Arrival]]:
        """Mask and decode them: as a segment if they are exactly the log's next lines."""

    @abstractmethod
    def supplants(self, stored: bytes, arrival: Arrival) -> bool | None:
        """Whether a line that differs takes the stored one's place. None if they are rivals."""

    @abstractmethod
    def settle(
        self, arrivals: list[Arrival], new: list[Arrival], rivals: list[Arrival]
    ) -> list[Arrival] | Parting:
        """Make room for the lines that are to be added, and give them in order."""

    def mask_seams(self, added: list[Arrival]) -> None:
        """Where a secret may lie across new lines and old."""

    def _without_repeats(self, arrivals: list[Arrival]) -> tuple[list[Arrival], list[Arrival]]:
        """Those at free seqs, and those that contradict a stored line. Repeats leave masks."""
        claims: dict[int, list[Arrival]] = {}
        for arrival in arrivals:
            same_seq = claims.setdefault(arrival.seq, [])
            if not any(_absorb(other, arrival.line) for other in same_seq):
                same_seq.append(arrival)
        repeats, supplanted, rivals = {}, {}, []
        for seq, line in self.log.stored.lines_at(set(claims)):
            for arrival in claims.pop(seq):
                if both := merged(line, arrival.line):
                    repeats[seq] = line, arrival.line, both
                elif (supplants := self.supplants(line, arrival)) is None:
                    rivals.append(arrival)
                elif supplants:
                    supplanted[seq] = arrival.line
        if rivals:
            # The file may be another session's.
            supplanted = {
                seq: x for seq, x in supplanted.items() if ranges.has(self.file.seqs, seq)
            }
        self.log.improve(repeats, supplanted)
        return [arrival for same_seq in claims.values() for arrival in same_seq], rivals

    def _within_limit(self, added: list[Arrival]) -> list[Arrival]:
        """Refuse the highest if too many would wait behind a gap."""
        held = ranges.joined(self.session.held_ranges + ranges.of(entry.seq for entry in added))
        (_, last), *waiting = held
        excess = ranges.size(waiting) - limits.WAITING_EVENTS
        kept = len(added) - max(0, min(excess, sum(entry.seq > last for entry in added)))
        if overflow := added[kept:]:
            first, lines = overflow[0], b"".join(entry.line for entry in overflow)
            reason = (
                f"{limits.WAITING_EVENTS:,} events already wait for seq {self.session.next_seq}, "
                f"so {len(overflow):,} more from seq {first.seq} on were refused"
            )
            letter = first.batch.refuse(first.index, lines, reason)
            self.letters.append(replace(letter, seq=overflow[-1].seq))
        return added[:kept]


class ByFile(Merge[NumberedHarness]):
    """A line's seq is its number. A rival rewrites the log, or is another file's: see files.py."""

    def stretches(self, batches: list[LineBatch]) -> Iterator[list[LineBatch]]:
        start = 0
        for end in range(1, len(batches) + 1):
            if (
                end == len(batches)
                or batches[end].origin.first_line != batches[end - 1].last_line + 1
            ):
                yield batches[start:end]
                start = end

    def read(self, batches: list[LineBatch]) -> tuple[list[LineBatch], Segment | list[Arrival]]:
        batches = list(map(self.masks.of_batch, batches))
        parts, first = list(map(self._segment, batches)), batches[0]
        records = [record for part in parts for record in part.records]
        data, last_seq = b"".join([part.data for part in parts]), parts[-1].last_seq
        self.lines_read = sum(record is not None for record in records)
        if last_seq > limits.SEQ:
            self.letters.append(first.refuse(0, b"", f"a log cannot pass {limits.SEQ:,} lines"))
            return batches, []
        if (seq := first.origin.first_line) == self.session.next_seq and not self.session.waiting:
            return batches, Segment(seq, last_seq, data, records)
        lines = enumerate(lines_of(data))
        return batches, [Arrival(seq + at, None, None, None, line, first, at) for at, line in lines]

    def _segment(self, batch: LineBatch) -> Segment:
        first_seq = batch.origin.first_line
        if batch.refusal is not None:
            self.letters.append(batch.refusal_letter())
            return self.harness.read_segment(_PLACEHOLDER, first_seq)
        with suppress(BadInputError):
            return self.harness.read_segment(batch.text(), first_seq)
        lines = [line if line.isspace() else _PLACEHOLDER for line in batch.lines()]
        refusals = Refusals(batch, lambda letter, _: self.letters.append(letter))
        for index, line, _ in refusals.read(self.harness.read_record):
            lines[index] = line
        return self.harness.read_segment(b"".join(lines), first_seq)

    def supplants(self, stored: bytes, arrival: Arrival) -> bool | None:
        return stored == _PLACEHOLDER if _PLACEHOLDER in (stored, arrival.line) else None

    def settle(
        self, arrivals: list[Arrival], new: list[Arrival], rivals: list[Arrival]
    ) -> list[Arrival] | Parting:
        if not rivals:
            return new
        log, first = self.log, rivals[0]

        def stored() -> Iterator[Json]:
            return _records(line for part in log.stored.lines() for line in part.lines)

        def given() -> Iterator[Json]:
            return _records(arrival.line for arrival in arrivals)

        if first.seq == 1 and self.harness.is_migrated(given(), stored()):
            # An old copy has nothing to add, and is not the file that gave these lines.
            arrivals.clear()
            return []
        is_migrated = first.seq == 1 and self.harness.is_migrated(stored(), given())
        if not (is_migrated or self.file.may_replace_from(first.seq)):
            return Parting(first.seq, next(_records([first.line]), {}).get("timestamp"))
        log.work.note_rewrite(self.session, f"was written again from line {first.seq}")
        self.file.replaces_from(first.seq)
        log.cut(first.seq)
        harness, session_id = self.harness.name, self.session.id
        dead_letters.delete_of_session(log.work.connection, harness, session_id, first.seq)
        return [each for each in new if each.seq < first.seq] + arrivals[first.index :]


class ByTime(Merge[SequencedHarness]):
    """A line carries its seq and its time, by which the harness settles between rivals."""

    def stretches(self, batches: list[LineBatch]) -> list[list[LineBatch]]:
        return [batches]

    def read(self, batches: list[LineBatch]) -> tuple[list[LineBatch], Segment | list[Arrival]]:
        # Read before masking, which can then tell from the joined deltas that it has nothing to do.
        segment = self._next_lines(batches)
        unmasked, batches = batches, self._masked(batches, segment)
        if any(old.data != new.data for old, new in zip(unmasked, batches, strict=True)):
            segment = self._next_lines(batches)
        for batch in (batch for batch in batches if batch.refusal is not None):
            seq = self.harness.seq_in(batch.data)
            self.letters.append(replace(batch.refusal_letter(), seq=seq))
        sound = [batch for batch in batches if batch.refusal is None]
        self._follow_labels(sound)
        if segment is not None:
            self.lines_read = segment.last_seq + 1 - segment.first_seq
            return batches, segment
        arrivals = [arrival for batch in sound for arrival in self.arrivals(batch)]
        # What came last is not known to be the log's end.
        self.lines_read, self.log.live.unsettled = len(arrivals), None
        return batches, arrivals

    def arrivals(self, batch: LineBatch) -> Iterator[Arrival]:
        following = None

        def refused(letter: DeadLetter, line: bytes) -> None:
            claimed = self.harness.seq_in(line)
            self.letters.append(replace(letter, seq=following if claimed is None else claimed))

        for index, _, entry in Refusals(batch, refused).read(self.harness.read_entry):
            following = entry.seq + 1
            yield Arrival(entry.seq, entry.at, entry.run_id, entry.record, entry.line, batch, index)

    def supplants(self, stored: bytes, arrival: Arrival) -> bool | None:
        """An agent that writes a seq again gives it a later time, and an editor does not."""
        is_own = arrival.batch.origin.is_file and ranges.has(self.file.seqs, arrival.seq)
        is_alike = arrival.at is not None or len(stored) == len(arrival.line)
        if not (is_own and is_alike and self.harness.read_entry(stored).at == arrival.at):
            return None
        self.log.work.note_rewrite(self.session, "was edited")
        return True

    def settle(
        self, arrivals: list[Arrival], new: list[Arrival], rivals: list[Arrival]
    ) -> list[Arrival]:
        session, claims = self.session, list[LogLine]([*new, *rivals])
        contested = {int(seq): ts for seq, ts in json.loads(session.contested or "{}").items()}
        if claims and (rivals or contested or len({each.seq for each in new}) < len(new)):
            parts = self.log.stored.lines(min(entry.seq for entry in claims))
            claims[:0] = [self.harness.read_entry(line) for part in parts for line in part.lines]
        winners, losers = self.harness.settle(claims, contested)
        session.contested = json.dumps(contested) if contested else None
        at_seq = {arrival.seq: arrival for arrival in arrivals} if losers else {}
        for loser, seq in losers:
            # The log does not keep where a line came from, so a stored loser points at its rival.
            place = loser if isinstance(loser, Arrival) else at_seq.get(seq, arrivals[0])
            reason = f"seq {loser.seq} is superseded: the log was written again from seq {seq}"
            letter = place.batch.refuse(place.index, loser.line, reason, SUPERSEDED)
            letter.id = fingerprint([session.id, line_fingerprint(loser.line)])
            self.letters.append(letter)
        if displaced := {entry.seq for entry, _ in losers if not isinstance(entry, Arrival)}:
            self.log.remove(displaced)
        return [entry for entry in winners if isinstance(entry, Arrival)]

    def mask_seams(self, added: list[Arrival]) -> None:
        seams = (seq for ends in ranges.of(entry.seq for entry in added) for seq in ends)
        for first, last in ranges.joined((seq - _NEIGHBOURS, seq + _NEIGHBOURS) for seq in seams):
            self.log.mask(replace(self.masks, figures_key=None), max(first, 0), last)

    def _next_lines(self, batches: list[LineBatch]) -> Segment | None:
        session = self.session
        if not (session.waiting or session.contested) and (data := _text_of(batches)):
            with suppress(BadInputError):
                return self.harness.read_segment(data, session.next_seq)
        return None

    def _masked(self, batches: list[LineBatch], segment: Segment | None) -> list[LineBatch]:
        """A streamed secret may come a line at a time, so the last stored lines count too."""
        harness, log, masks = self.harness, self.log, self.masks
        if masks.secrets is None:
            return list(map(masks.of_batch, batches))
        earlier, end = log.live.unsettled, self.session.next_seq
        if earlier is None:
            parts = log.stored.lines(max(end - _NEIGHBOURS, 0), end - 1) if end else ()
            earlier = b"".join([line for part in parts for line in part.lines])
            earlier = earlier[harness.unsettled_from(earlier) :]
        stream = earlier + (_text_of(batches) if segment is None else segment.data)
        log.live.unsettled = stream[harness.unsettled_from(stream) :]
        is_sound = all(batch.refusal is None for batch in batches)
        if is_sound and segment and not harness.may_hold_secret(earlier, segment, masks.secrets):
            return list(map(masks.of_clean, batches))
        now, result = masks.of_stream(harness, earlier, batches)
        if earlier and now != harness.mask_secrets(earlier, masks.secrets):
            log.add_masks({harness.read_entry(line).seq: line for line in lines_of(now)})
        return result

    def _follow_labels(self, batches: list[LineBatch]) -> None:
        session, rules = self.session, self.harness.rules(self.session.stated_version)
        for batch in batches:
            session.stated_version = batch.labels.stated_version or session.stated_version
            session.stated_model = batch.labels.model or session.stated_model
        if self.harness.rules(session.stated_version) != rules:
            self.log.derive_again()


def into(log: OpenLog, file: File, masks: Masks) -> Merge[Any]:
    rules: type[Merge[Any]] = ByFile if log.harness.numbers_lines else ByTime
    return rules(log.harness, log, file, masks)


def given_again(log: OpenLog, file: File, like: LineBatch) -> Iterator[LineBatch]:
    """The stored lines that a file gave, in batches like one of its own."""
    textless = log.session.textless_ranges

    def kind(numbered: tuple[int, bytes]) -> tuple[int | None, bool]:
        seq, line = numbered
        return seq if line == _PLACEHOLDER else None, ranges.has(textless, seq)

    for part in (part for first, last in file.seqs for part in log.stored.lines(first, last)):
        for (refused, is_textless), group in groupby(part.numbered(), kind):
            seqs, lines = zip(*group, strict=True)
            yield replace(
                like,
                data=b"" if refused else b"".join(lines),
                origin=replace(like.origin, first_line=seqs[0]),
                labels=replace(like.labels, keep="figures" if is_textless else "transcripts"),
                refusal="it was refused before its file went its own way" if refused else None,
            )


def _absorb(arrival: Arrival, line: bytes) -> bool:
    both = merged(arrival.line, line)
    arrival.line = both or arrival.line
    return both is not None


def _text_of(batches: Sequence[LineBatch]) -> bytes:
    return b"".join([batch.text() for batch in batches if batch.refusal is None])


def _records(lines: Iterable[bytes]) -> Iterator[Json]:
    return filter(None, (object_in(jsontext.parse(line)) for line in lines if not line.isspace()))
