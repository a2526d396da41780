"""The JSON of each kind of row. The commands, the API, its description and the topics share it."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

# Pydantic cannot describe the standard library's before Python 3.12.
from typing_extensions import TypedDict

from pipeline.harnesses import registry
from pipeline.jsontext import Json
from pipeline.model.changes import Kind, State, Trigger
from pipeline.times import iso

if TYPE_CHECKING:
    HarnessName = str
else:
    HarnessName = Literal[registry.NAMES]


class Doc(str):
    """A field's description in OpenAPI. Pydantic's own `Field` would slow every command's start."""

    def __get_pydantic_json_schema__(self, schema: Any, describe: Callable[[Any], Json]) -> Json:
        return describe(schema) | {"description": str(self)}


class Output(TypedDict):
    """It has the declared fields and no others. Tests hold the real replies to this."""


Output.__pydantic_config__ = {"extra": "forbid"}  # type: ignore[attr-defined]


def whole(number: float | None) -> float | None:
    """Token counts are stored as doubles, and nearly always whole."""
    return int(number) if number is not None and abs(number) < 2**53 and number % 1 == 0 else number


# A function in an annotation turns the stored value into the JSON's.
Number = Annotated[float | None, whole]
Time = Annotated[str | None, iso]
TokensSource = Literal["reported", "estimated"]
Repository = Annotated[str | None, Doc("The host and path of the project's remote.")]
Branch = Annotated[str | None, Doc("The latest that the session was on.")]
Person = Annotated[str | None, Doc("Like the team, from the token that shipped the session.")]


class Compaction(Output):
    harness: HarnessName
    sessionId: str
    runId: Annotated[str | None, Doc("For Muse, the turn.")]
    itemId: Annotated[str | None, Doc("For a harness with no transcript.")]
    seq: Annotated[int | None, Doc("For a harness with one.")]
    kind: Kind
    state: State
    trigger: Trigger | None
    tokensBefore: Number
    tokensAfter: Number
    tokensSource: TokensSource
    detail: str | None
    at: Time
    host: str | None
    model: str | None
    project: str | None
    agentVersion: str | None
    durationMs: Number
    rereads: Annotated[int | None, Doc("The files that it removed and the agent read again.")]
    rereadTokens: Annotated[int | None, Doc("Estimated.")]
    costUsd: Annotated[float | None, Doc("An estimate at list prices.")]
    repository: Repository
    branch: Branch
    person: Person
    team: str | None
    costIsLowerBound: Annotated[bool, Doc("It ran on a fast or priority tier, which costs more.")]
    saidLost: Annotated[int | None, Doc("How many things said it lost. Null with no text.")]


class Run(Output):
    sessionId: str
    runId: str
    outcome: Annotated[str | None, Doc("Null until the run ends.")]
    firstSeq: int
    seq: Annotated[int, Doc("Where the run's table stands.")]
    messages: int
    tokens: Annotated[int, Doc("Estimated.")]
    startedAt: Time
    endedAt: Time
    harness: HarnessName
    reportedTokens: Annotated[Number, Doc("The input of its last model call.")]


class Call(Output):
    harness: HarnessName
    sessionId: str
    runId: str | None
    seq: int
    inputSeq: Annotated[int | None, Doc("The context at this seq is what it was sent.")]
    at: Time
    model: str | None
    inputTokens: Number
    outputTokens: Number
    cacheReadTokens: Number
    cacheWriteTokens: Number
    estimatedTokens: Number
    agentVersion: str | None


class Session(Output):
    harness: HarnessName
    sessionId: str
    name: str
    host: str | None
    model: str | None
    kisoVersion: str | None
    events: int | None
    runs: int | None
    compactions: Annotated[int, Doc("With those that it copied as a fork.")]
    firstAt: Time
    lastAt: Time
    coverage: Literal["complete", "partial"]
    missingSeqs: Annotated[list[tuple[int, int]], json.loads]
    pruned: bool
    note: Annotated[str | None, Doc("Why the coverage is partial.")]
    file: str | None
    title: str | None
    project: str | None
    agentVersion: str | None
    parentId: str | None
    calls: Annotated[int, Doc("Less those that count for a session that it was forked from.")]
    figuresOnly: Annotated[bool, Doc("It was read with `--keep figures`, and has no text.")]
    repository: Repository
    branch: Branch
    person: Person
    team: str | None


def fields(kind: type) -> list[str]:
    return list(kind.__annotations__)


def column(field: str) -> str:
    return re.sub("(?=[A-Z])", "_", field).lower()


def json_of(kind: type, row: Any, **given: object) -> Json:
    """A field that is not given comes from the row's column of the same name, in snake case."""
    found = {}
    for field, name, convert in _readers(kind):
        value = given[field] if field in given else getattr(row, name)
        found[field] = convert(value) if convert else value
    return found


@cache
def _readers(kind: type) -> list[tuple[str, str, Callable[[Any], Any] | None]]:
    return [
        (field, column(field), next(filter(callable, getattr(hint, "__metadata__", ())), None))
        for field, hint in kind.__annotations__.items()
    ]
