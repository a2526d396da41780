"""What we keep of Muse's output. No field here can hold a prompt, a file or a summary."""

from msgspec import Struct

from pipeline.model.changes import Call


class Item(Struct, tag="item", frozen=True, omit_defaults=True):
    """One revision of a compaction item in the view."""

    item_id: str
    revision: float = 0
    in_progress: bool = False
    outcome: str | None = None
    trigger: str | None = None
    tokens_before: float | None = None
    tokens_after: float | None = None
    detail: str | None = None
    turn_id: str | None = None
    strategy_id: str | None = None
    at: int | None = None
    position: int | None = None


class LogRecord(Struct, tag="log", frozen=True, omit_defaults=True):
    """A candidate, installed or fallback record of the session's log."""

    sequence: int
    record_id: str
    kind: str
    candidate_id: str
    status: str | None = None
    trigger: str | None = None
    tokens_before: float | None = None
    tokens_after: float | None = None
    detail: str | None = None
    strategy_id: str | None = None
    duration_ms: float | None = None
    at: int | None = None


class Hole(Struct, frozen=True):
    """A sign that the view has lost something."""

    reason: str


class Told(Struct, frozen=True):
    """A field of the session's `About`, told with no place among its events."""

    field: str
    value: str | None
    at: int | None


class Activity(Struct, frozen=True):
    at: int | None


class LogPlace(Struct, frozen=True):
    """A record of the session's log was read, or a marker that stands for it."""

    sequence: int | None


class ViewPlaces(Struct, frozen=True):
    """The numbers that end the cursors of a page's events, or of one notification."""

    numbers: tuple[int, ...]
    # Whether the host said that more follows.
    goes_on: bool


Fact = Item | LogRecord
Observation = Fact | Call | Hole | Told | Activity | LogPlace | ViewPlaces
