"""Sort a batch's kiso lines by session, and read them one by one."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pipeline import limits
from pipeline.kiso.fold import run_id_of
from pipeline.kiso.records import read_line
from pipeline.kiso.rivals import Entry
from pipeline.processing.parcel import Parcel
from pipeline.processing.refusals import Refusals
from pipeline.store.dead_letters import DeadLetter

_NO_SESSION = "the record has no key and no usable runId: set the key to the session id"


class Arrival(Entry, gc=False):
    """A record, and the place that it came from."""

    parcel: Parcel
    index: int


def sort_by_session(
    parcels: Iterable[Parcel], letters: list[DeadLetter]
) -> dict[str, list[Parcel]]:
    by_session: dict[str, list[Parcel]] = {}
    for parcel in parcels:
        if parcel.session_id is not None:
            by_session.setdefault(parcel.session_id, []).append(parcel)
            continue
        refusals = Refusals(parcel, letters)
        for index, line, record in refusals.read(read_line):
            session_id = run_id_of(record, "")
            if 0 < len(session_id) <= limits.ID_LENGTH:
                origin = replace(parcel.origin, first_line=parcel.origin.first_line + index)
                alone = replace(parcel, data=line, origin=origin)
                by_session.setdefault(session_id, []).append(alone)
            else:
                refusals.add(index, line, _NO_SESSION)
    return by_session


def read_arrivals(parcels: list[Parcel], letters: list[DeadLetter]) -> Iterator[Arrival]:
    """Lines that are no records go into `letters`."""
    for parcel in parcels:
        for index, line, record in Refusals(parcel, letters).read(read_line):
            yield Arrival(record, line, parcel, index)
