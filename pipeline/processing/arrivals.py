"""Sort a batch's kiso lines by session, and read them one by one."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from pipeline import limits
from pipeline.harnesses.kiso.conflicts import Entry
from pipeline.harnesses.kiso.fold import run_id_of
from pipeline.harnesses.kiso.records import read_line
from pipeline.processing.batch import LineBatch
from pipeline.processing.refusals import Refusals
from pipeline.store.dead_letters import DeadLetter

_NO_SESSION = "the record has no key and no usable runId: set the key to the session id"


class Arrival(Entry, gc=False):
    """A record, and the place that it came from."""

    batch: LineBatch
    index: int


def sort_by_session(
    batches: Iterable[LineBatch], letters: list[DeadLetter]
) -> dict[str, list[LineBatch]]:
    by_session: dict[str, list[LineBatch]] = {}
    for batch in batches:
        if batch.session_id is not None:
            by_session.setdefault(batch.session_id, []).append(batch)
            continue
        refusals = Refusals(batch, letters)
        for index, line, record in refusals.read(read_line):
            session_id = run_id_of(record, "")
            if 0 < len(session_id) <= limits.ID_LENGTH:
                origin = replace(batch.origin, first_line=batch.origin.first_line + index)
                alone = replace(batch, data=line, origin=origin)
                by_session.setdefault(session_id, []).append(alone)
            else:
                refusals.add(index, line, _NO_SESSION)
    return by_session


def read_arrivals(batches: list[LineBatch], letters: list[DeadLetter]) -> Iterator[Arrival]:
    """Lines that are no records go into `letters`."""
    for batch in batches:
        for index, line, record in Refusals(batch, letters).read(read_line):
            yield Arrival(record, line, batch, index)
