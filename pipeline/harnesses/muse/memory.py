"""What is remembered of a Muse session beside its facts: its labels, and what has been read."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from pipeline import jsontext
from pipeline.harnesses.base import Update
from pipeline.harnesses.muse.observations import (
    Activity,
    Fact,
    Hole,
    LogPlace,
    Observation,
    Told,
    ViewPlaces,
)
from pipeline.model import ranges
from pipeline.model.changes import About, Call
from pipeline.model.ranges import Ranges

# How a shortfall names the pages that a host gives.
VIEW = "its view"
_FIRST_SEQUENCE = 1
# Version 0.1.0 did not note which records it had read, and its stores were upgraded with this.
_UNNOTED = 0, 2**62


class Memory(Struct, omit_defaults=True):
    """Stored as JSON, so fields may be added but not renamed."""

    # For each field of `About`, the latest value with its time.
    told: dict[str, tuple[int, str]] = {}
    holes: list[str] = []
    # The sequences of the log that have been read.
    log: Ranges = []
    log_has_calls: bool = False
    # The numbers of the view's cursors, and those after which the host said that more follows.
    view: Ranges = []
    continued: list[int] = []
    # Cursors are opaque, so a gap means something only if every page has counted one by one.
    has_counted: bool = False
    has_skipped: bool = False

    def shortfalls(self) -> Iterator[str]:
        is_from_start = bool(self.log) and self.log[0][0] <= _FIRST_SEQUENCE
        if self.log and not is_from_start:
            yield f"its log lacks the records before {self.log[0][0]}"
        if gaps := ranges.gaps(self.log):
            yield f"its log lacks records {ranges.spelled(gaps)}"
        if self.log:
            return
        if self.holes:
            yield f"{VIEW} has {', '.join(self.holes)}; read its session log"
        missing = [gap for gap in ranges.gaps(self.view) if gap[0] - 1 in self.continued]
        if missing and self.has_counted:
            yield f"a page of {VIEW} is missing, with events {ranges.spelled(missing)}"

    def note_page(self, page: ViewPlaces) -> None:
        own = ranges.of(page.numbers)
        self.has_skipped |= len(own) > 1
        if self.has_skipped:
            self.view, self.continued, self.has_counted = [], [], False
            return
        self.has_counted |= ranges.size(own) > 1
        self.view = ranges.joined(self.view + own)
        continued = {*self.continued, *([own[-1][1]] if page.goes_on else [])}
        self.continued = sorted(continued & {last for _, last in self.view})


def recall(memory: str | None) -> Memory:
    return msgspec.json.decode(memory or "{}", type=Memory)


def update(saved: str | None, observations: Sequence[Observation]) -> Update:
    memory, about = recall(saved), About()
    facts: dict[Fact, None] = {}
    calls: list[Call] = []
    places: list[int | None] = []
    for seen in observations:
        match seen:
            case Activity():
                about.include_time(seen.at)
            case Call():
                calls.append(seen)
                # Only the log's calls have a time.
                memory.log_has_calls |= seen.at is not None
            case LogPlace():
                places.append(seen.sequence)
            case ViewPlaces():
                memory.note_page(seen)
            case Hole():
                memory.holes = sorted({*memory.holes, seen.reason})
            case Told(name, value, at):
                if value is not None:
                    memory.told[name] = max(memory.told.get(name, (0, "")), (at or 0, value))
            case _:
                facts[seen] = None
    if places and _UNNOTED in memory.log:
        memory.log = []
    memory.log = ranges.joined(memory.log + [(at, at) for at in places if at is not None])
    for name, (_, value) in memory.told.items():
        setattr(about, name, value)
    return Update(
        memory=jsontext.encode(memory).decode(),
        about=about,
        lacks="; ".join(memory.shortfalls()) or None,
        is_from_log=bool(places),
        facts=[jsontext.encode(fact).decode() for fact in facts],
        calls=calls,
    )
