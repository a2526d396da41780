"""The API's replies, for the OpenAPI description. Tests hold the real replies to these."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from pipeline.model.changes import Kind, State, Trigger
from pipeline.web.queries import HarnessName as Harness

TokensSource = Literal["reported", "estimated"]
Message = dict[str, Any]


class Shape(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid")


class Error(Shape):
    error: str


class Compaction(Shape):
    harness: Harness
    session_id: str
    run_id: str | None = Field(description="For Muse, the turn.")
    item_id: str | None = Field(description="For a harness with no transcript.")
    seq: int | None = Field(description="For a harness with one.")
    kind: Kind
    state: State
    trigger: Trigger | None
    tokens_before: float | None
    tokens_after: float | None
    tokens_source: TokensSource
    detail: str | None
    at: str | None
    host: str | None
    model: str | None
    project: str | None
    agent_version: str | None
    duration_ms: float | None


class Session(Shape):
    harness: Harness
    session_id: str
    name: str
    host: str | None
    model: str | None
    kiso_version: str | None
    events: int | None
    runs: int | None
    compactions: int
    first_at: str | None
    last_at: str | None
    coverage: Literal["complete", "partial"]
    missing_seqs: list[tuple[int, int]]
    pruned: bool
    note: str | None = Field(description="Why the coverage is partial.")
    file: str | None
    title: str | None
    project: str | None
    agent_version: str | None
    parent_id: str | None
    calls: int = Field(description="Less those that count for a session that it was forked from.")


class Run(Shape):
    session_id: str
    run_id: str
    outcome: str | None = Field(description="Null until the run ends.")
    first_seq: int
    seq: int = Field(description="Where the run's table stands.")
    messages: int
    tokens: int = Field(description="Estimated.")
    started_at: str | None
    ended_at: str | None
    harness: Harness
    reported_tokens: float | None = Field(description="The input of its last model call.")


class Call(Shape):
    harness: Harness
    session_id: str
    run_id: str | None
    seq: int
    input_seq: int | None = Field(description="The context at this seq is what it was sent.")
    at: str | None
    model: str | None
    input_tokens: float | None
    output_tokens: float | None
    cache_read_tokens: float | None
    cache_write_tokens: float | None
    estimated_tokens: float | None


class Placed(Shape):
    position: int
    tokens: int
    message: Message


class Rewritten(Shape):
    before: Placed
    after: Placed


class Kept(Shape):
    messages: int
    tokens: int


class Diff(Compaction):
    summary: str | None
    removed: list[Placed]
    rewritten: list[Rewritten]
    added: list[Placed]
    kept: Kept


class Evidence(Shape):
    item_id: str | None
    seq: int | None
    state: Literal["compacted", "noop", "failed", "started"]
    trigger: Trigger | None
    tokens_before: float | None
    tokens_after: float | None
    tokens_source: TokensSource
    calls_before: int | None = Field(description="The session's model calls up to here.")
    detail: str | None
    at: str | None


class Alert(Shape):
    alert: Literal["failing", "stuck", "thrashing", "ineffective", "frequent"]
    harness: Harness
    session_id: str
    host: str | None
    model: str | None
    ongoing: bool = Field(description="No later attempt has ended the episode.")
    count: int = Field(description="The attempts in the latest episode.")
    episodes: int
    first_at: str | None
    last_at: str | None
    summary: str
    evidence: list[Evidence] = Field(description="The episode's last 20 attempts.")
