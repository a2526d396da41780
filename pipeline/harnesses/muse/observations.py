"""What we keep of Muse's output. No field here can hold a prompt, a file or a summary."""

from msgspec import Struct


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


class Hole(Struct, tag="hole", frozen=True):
    """A sign that the view has lost something, and so a reason for partial coverage."""

    reason: str


class Sample(Struct, frozen=True):
    """A model call, or a reading of the context's size."""

    position: int
    is_call: bool
    turn_id: str | None
    tokens: float | None
    window: float | None
    model: str | None


class StatedModel(Struct, frozen=True):
    """The session's model, told with no place among its events."""

    model: str | None
    at: int | None


class Activity(Struct, frozen=True):
    at: int | None
    in_log: bool = False


Fact = Item | LogRecord | Hole
Observation = Fact | Sample | StatedModel | Activity
