"""The JSON of each kind of row. The commands, the API, its description and the topics share it."""

import json
import re
from collections.abc import Callable
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from pipeline.harnesses import registry
from pipeline.jsontext import Json
from pipeline.model.changes import Kind, State, Trigger
from pipeline.times import iso

_Harness: Any = Literal[registry.NAMES]


class Field(NamedTuple):
    # As in the JSON. A view's column has it in snake case.
    name: str
    type: Any
    description: str | None = None
    # By default, the row's attribute that is named like the column.
    read: Callable[[Any], Any] | None = None

    @property
    def column(self) -> str:
        return re.sub("(?=[A-Z])", "_", self.name).lower()


class Shape:
    """Call it with a row, for the row's JSON."""

    def __init__(self, name: str, *fields: Field) -> None:
        self.name, self.fields = name, {field.name: field for field in fields}
        self._readers = [(field.name, field.read or attrgetter(field.column)) for field in fields]

    def __call__(self, row: Any) -> Json:
        return {name: read(row) for name, read in self._readers}

    def pick(self, *names: str) -> list[Field]:
        return [self.fields[name] for name in names]


def whole(number: float | None) -> float | None:
    """Token counts are stored as doubles, and nearly always whole."""
    return int(number) if number is not None and abs(number) < 2**53 and number % 1 == 0 else number


def number(name: str, description: str | None = None) -> Field:
    read = attrgetter(Field(name, None).column)
    return Field(name, float | None, description, lambda row: whole(read(row)))


def time(name: str) -> Field:
    read = attrgetter(Field(name, None).column)
    return Field(name, str | None, None, lambda row: iso(read(row)))


def texts(*names: str) -> list[Field]:
    return [Field(name, str | None) for name in names]


_HARNESS, _SESSION_ID = Field("harness", _Harness), Field("sessionId", str)

COMPACTION = Shape(
    "Compaction",
    _HARNESS,
    _SESSION_ID,
    Field("runId", str | None, "For Muse, the turn."),
    Field(
        "itemId",
        str | None,
        "For a harness with no transcript.",
        lambda row: row.item if row.after_seq is None else None,
    ),
    Field(
        "seq",
        int | None,
        "For a harness with one.",
        lambda row: None if row.after_seq is None else row.position,
    ),
    Field("kind", Kind),
    Field("state", State),
    Field("trigger", Trigger | None),
    number("tokensBefore"),
    number("tokensAfter"),
    Field(
        "tokensSource",
        Literal["reported", "estimated"],
        read=lambda row: "estimated" if row.is_estimated else "reported",
    ),
    *texts("detail"),
    time("at"),
    *texts("host", "model", "project", "agentVersion"),
    number("durationMs"),
    Field("rereads", int | None, "The files that it removed and the agent read again."),
    Field("rereadTokens", int | None, "Estimated."),
    Field("costUsd", float | None, "An estimate at list prices."),
)

RUN = Shape(
    "Run",
    _SESSION_ID,
    Field("runId", str),
    Field("outcome", str | None, "Null until the run ends."),
    Field("firstSeq", int),
    Field("seq", int, "Where the run's table stands."),
    Field("messages", int),
    Field("tokens", int, "Estimated."),
    time("startedAt"),
    time("endedAt"),
    _HARNESS,
    number("reportedTokens", "The input of its last model call."),
)

CALL = Shape(
    "Call",
    _HARNESS,
    _SESSION_ID,
    *texts("runId"),
    Field("seq", int),
    Field("inputSeq", int | None, "The context at this seq is what it was sent."),
    time("at"),
    *texts("model"),
    *map(number, ("inputTokens", "outputTokens", "cacheReadTokens", "cacheWriteTokens")),
    number("estimatedTokens"),
)

SESSION = Shape(
    "Session",
    _HARNESS,
    _SESSION_ID,
    Field("name", str),
    *texts("host", "model", "kisoVersion"),
    Field("events", int | None),
    Field("runs", int | None),
    Field("compactions", int, "With those that it copied as a fork."),
    time("firstAt"),
    time("lastAt"),
    Field("coverage", Literal["complete", "partial"]),
    Field("missingSeqs", list[tuple[int, int]], read=lambda row: json.loads(row.missing_seqs)),
    Field("pruned", bool),
    Field("note", str | None, "Why the coverage is partial."),
    *texts("file", "title", "project", "agentVersion", "parentId"),
    Field("calls", int, "Less those that count for a session that it was forked from."),
    Field("figuresOnly", bool, "It was read with `--keep figures`, and has no text."),
)
