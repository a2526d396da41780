"""A rollout's lines and header, and the other rollouts that it builds on."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from pipeline import limits
from pipeline.harnesses.base import History
from pipeline.harnesses.codex.items import Item, read_item
from pipeline.harnesses.numbered import uuid_ending
from pipeline.jsontext import Json
from pipeline.model.fields import counter, object_in, text, text_in

RECORD_TYPES = (
    "session_meta",
    "turn_context",
    "response_item",
    "compacted",
    "token_usage_record",
    "event_msg",
)
MOST_BASES = 1000
_HEADER_WITHIN_LINES = 100


class Line(Struct, gc=False):
    # The record's type or, for an event, `event:` and the payload's. Empty if it is to be skipped.
    type: str
    payload: Json
    item: Item | None = None


def read_line(record: Json) -> Line:
    kind, payload = record.get("type"), record.get("payload")
    if not isinstance(payload, dict):
        return Line("", {})
    if kind == "event_msg":
        return Line(f"event:{text_in(payload.get('type'))}", payload)
    if kind == "response_item":
        if object_in(record.get("metadata")).get("compaction_output"):
            return Line("compaction_output", payload)
        return Line("response_item", payload, read_item(payload))
    return Line(kind if kind in RECORD_TYPES else "", payload)


def short_id(value: object) -> str | None:
    """One that is too long is unknown, so that the rest of its line is still read."""
    found = text(value)
    return found if found and len(found) <= limits.ID_LENGTH else None


class Base(Struct):
    """The lines of another session that come before an ordinal."""

    session_id: str
    end: int


def base_of(header: Json) -> Base | None:
    base = object_in(header.get("history_base"))
    session_id, end = short_id(base.get("thread_id")), counter(base.get("end_ordinal_exclusive"))
    return Base(session_id, end) if session_id and end else None


def parent_of(header: Json, session_id: str) -> str | None:
    base_id = object_in(header.get("history_base")).get("thread_id")
    thread_id = short_id(header.get("id"))
    spawn = object_in(object_in(header.get("source")).get("subagent")).get("thread_spawn")
    # A revert keeps its thread's header, in a file that is named for another id.
    is_revert = uuid_ending(session_id) and thread_id and thread_id.lower() != session_id.lower()
    candidates = [
        *([base_id, thread_id] if is_revert else []),
        header.get("parent_thread_id"),
        object_in(spawn).get("parent_thread_id"),
        header.get("forked_from_id"),
        base_id,
    ]
    return next(
        (found for found in map(short_id, candidates) if found not in (None, session_id)), None
    )


class Copy(Struct):
    """Where the lines that a fork copied from its parent end."""

    thread_id: str
    end: int | None

    def ends_before(self, record: Json, line: Line) -> bool:
        ordinal = counter(record.get("ordinal"))
        if self.end is not None and ordinal is not None:
            return ordinal >= self.end
        if line.type != "event:task_started":
            return False
        turn_id = text_in(line.payload.get("turn_id")) or ""
        if turn_id[14:15] != "4":
            # Both ids begin with the time at which they were made.
            return turn_id > self.thread_id
        # A goal's continuation has a random one.
        started_at = counter(line.payload.get("started_at")) or 0
        return f"{started_at * 1000:012x}" > self.thread_id.replace("-", "")[:12]


def copy_in(header: Json, session_id: str) -> Copy | None:
    if not text_in(header.get("forked_from_id")) or header.get("history_base"):
        return None
    end = counter(header.get("subagent_history_start_ordinal"))
    return Copy(short_id(header.get("id")) or session_id, end)


class Inheritance:
    """The records of a base and of its own bases, oldest first, as far as the store has them."""

    def __init__(self, base: Base | None, session_id: str, history: History) -> None:
        self._history = history
        self._bases: list[Base] = []
        seen = {session_id}
        while base is not None and base.session_id not in seen and len(seen) <= MOST_BASES:
            seen.add(base.session_id)
            self._bases.append(base)
            base = self._base_of(base)
        # Once the records have been read: the nearest session of which some were lacking.
        self.lacking_id = base.session_id if base and base.session_id not in seen else None

    def __iter__(self) -> Iterator[Json]:
        for base in reversed(self._bases):
            ordinal = -1
            for _, record in self._history.records_of(base.session_id):
                logged = counter(record.get("ordinal"))
                ordinal = ordinal + 1 if logged is None else logged
                if ordinal < base.end:
                    yield record
                if ordinal >= base.end - 1:
                    break
            else:
                self.lacking_id = base.session_id

    def _base_of(self, base: Base) -> Base | None:
        for _, record in islice(self._history.records_of(base.session_id), _HEADER_WITHIN_LINES):
            if record.get("type") == "session_meta":
                older = base_of(object_in(record.get("payload")))
                return older and Base(older.session_id, min(older.end, base.end))
        return None
