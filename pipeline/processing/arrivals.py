"""Sort a batch's kiso lines by session."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from pipeline import limits
from pipeline.kiso.fold import run_id_of
from pipeline.kiso.records import Lines, read_lines
from pipeline.kiso.rivals import Entry
from pipeline.processing.parcel import Labels, Parcel
from pipeline.store.dead_letters import DeadLetter

_NO_SESSION = "the record has no key and no usable runId: set the key to the session id"


class Arrival(Struct):
    """What a batch brought for one session, in the order it came."""

    pieces: list[tuple[Parcel, Lines]] = []
    labels: Labels = Labels()
    keyless: bool = False

    def add(self, parcel: Parcel, lines: Lines) -> None:
        self.pieces.append((parcel, lines))
        old, new = self.labels, parcel.labels
        if new != old:
            self.labels = Labels(
                new.host or old.host, new.kiso_version or old.kiso_version, new.model or old.model
            )

    @property
    def events(self) -> int:
        return sum(len(lines.seqs) for _, lines in self.pieces)

    def continues(self, next_seq: int) -> bool:
        """Whether the lines are exactly the next ones, in order: the common case."""
        for _, lines in self.pieces:
            if lines.seqs != list(range(next_seq, next_seq + len(lines.seqs))):
                return False
            next_seq += len(lines.seqs)
        return True

    def entries(self) -> Iterator[Entry]:
        for _, lines in self.pieces:
            yield from map(Entry, lines.records, lines.lines)

    def places(self) -> dict[bytes | int, tuple[Parcel, int]]:
        """Where each line came from, by its text and, for the last one at a seq, by that seq."""
        places: dict[bytes | int, tuple[Parcel, int]] = {}
        for parcel, lines in self.pieces:
            for line, seq, index in zip(lines.lines, lines.seqs, lines.indexes, strict=True):
                places[line] = places[seq] = parcel, index
        return places


def sort_by_session(parcels: Iterable[Parcel]) -> tuple[dict[str, Arrival], list[DeadLetter]]:
    """The arrivals, and a dead letter for each line that is no record."""
    arrivals: dict[str, Arrival] = {}
    letters: list[DeadLetter] = []

    def arrival_of(session_id: str) -> Arrival:
        return arrivals.get(session_id) or arrivals.setdefault(session_id, Arrival())

    for parcel in parcels:
        text = parcel.lines()
        read = read_lines(text)
        letters += [parcel.refuse(at, text[at], why) for at, why in read.refused.items()]
        if parcel.session_id is not None:
            if read.seqs:
                arrival_of(parcel.session_id).add(parcel, read)
            continue
        for record, line, index in zip(read.records, read.lines, read.indexes, strict=True):
            session_id = run_id_of(record, "")
            if not 0 < len(session_id) <= limits.ID_LENGTH:
                letters.append(parcel.refuse(index, line, _NO_SESSION))
                continue
            arrival = arrival_of(session_id)
            arrival.add(parcel, Lines([record], [line], [index], [record.event.seq], {}))
            arrival.keyless = True
    return arrivals, letters
