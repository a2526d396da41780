"""Sort a batch's kiso lines by session."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from pipeline import limits
from pipeline.kiso.fold import run_id_of
from pipeline.kiso.records import Lines, read_lines
from pipeline.kiso.rivals import Entry
from pipeline.processing.parcel import Parcel
from pipeline.store.dead_letters import DeadLetter

_NO_SESSION = "the record has no key and no usable runId: set the key to the session id"

Place = tuple[Parcel, int]


class Arrival(Struct):
    """What a batch brought for one session, in the order it came."""

    parcels: list[Parcel]
    read: Lines

    def entries(self) -> Iterator[Entry]:
        return map(Entry, self.read.records, self.read.lines)

    def places(self) -> dict[bytes | int, Place]:
        """Where each line came from, by its text and, for the last one at a seq, by that seq."""
        every = _places(self.parcels)
        places: dict[bytes | int, Place] = {}
        for line, seq, index in zip(
            self.read.lines, self.read.seqs, self.read.indexes, strict=True
        ):
            places[line] = places[seq] = every[index]
        return places


def sort_by_session(
    parcels: Iterable[Parcel], letters: list[DeadLetter]
) -> dict[str, list[Parcel]]:
    by_session: dict[str, list[Parcel]] = {}
    for parcel in parcels:
        if parcel.session_id is not None:
            by_session.setdefault(parcel.session_id, []).append(parcel)
            continue
        read = read_arrival([parcel], letters).read
        for record, line, index in zip(read.records, read.lines, read.indexes, strict=True):
            session_id = run_id_of(record, "")
            if 0 < len(session_id) <= limits.ID_LENGTH:
                origin = replace(parcel.origin, first_line=parcel.origin.first_line + index)
                by_session.setdefault(session_id, []).append(
                    replace(parcel, data=line, origin=origin)
                )
            else:
                letters.append(parcel.refuse(index, line, _NO_SESSION))
    return by_session


def read_arrival(parcels: list[Parcel], letters: list[DeadLetter]) -> Arrival:
    """Decode the lines. Those that are no records go into `letters`."""
    lines = [line for parcel in parcels for line in parcel.lines()]
    read = read_lines(lines)
    if read.refused:
        places = _places(parcels)
        for at, reason in sorted(read.refused.items()):
            parcel, index = places[at]
            letters.append(parcel.refuse(index, lines[at], reason))
    return Arrival(parcels, read)


def _places(parcels: list[Parcel]) -> list[Place]:
    return [(parcel, index) for parcel in parcels for index in range(len(parcel.lines()))]
