"""What a log tells of its session. Times are microseconds since the epoch; None is unknown."""

from msgspec import Struct, field

from pipeline.jsontext import storable
from pipeline.model.table import RowChanges

_TITLE_LENGTH = 80


class About(Struct):
    """The session as a whole."""

    own_title: str | None = None
    # The start of its first prompt, which serves while it has no title of its own.
    opening: str | None = None
    project: str | None = None
    agent_version: str | None = None
    parent_id: str | None = None
    # The latest.
    model: str | None = None
    first_at: int | None = None
    last_at: int | None = None
    # A session whose lines this one builds on, and which the store lacks in whole or in part.
    awaited_id: str | None = None

    def include_time(self, at: int | None) -> None:
        if at is not None:
            self.first_at = at if self.first_at is None else min(at, self.first_at)
            self.last_at = max(at, self.last_at or 0)


class Run(Struct, array_like=True, gc=False):
    """A prompt and the work that follows. Its table is the context at `seq`."""

    run_id: str
    first_seq: int
    started_at: int | None
    seq: int = 0
    ended_at: int | None = None
    outcome: str | None = None
    messages: int = 0
    tokens: int = 0
    # The input of its last model call that has one.
    reported_tokens: int | None = None


class Call(Struct, kw_only=True, gc=False):
    """An ordinary model call. A summariser's is not one."""

    # Names the call within its session, and orders it among calls and compactions.
    seq: int
    # The context at this seq is what the call was sent; at the next one it ends with the reply.
    input_seq: int | None = None
    reply_seq: int | None = None
    run_id: str | None = None
    at: int | None = None
    model: str | None = None
    # Of the context, for a harness that goes by estimates.
    estimated_tokens: int | None = None
    # The whole input, of which the two cache counts are parts.
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    window_tokens: int | None = None
    # The same in every session that holds a copy, so that the fleet counts it once.
    fingerprint: str | None = None
    # Whether the log shows that it was copied from another session.
    is_copied: bool = False


class Compaction(Struct, kw_only=True, gc=False):
    """The context at `seq - 1` is its before, and the one at `after_seq` its after."""

    seq: int
    after_seq: int
    # "summarized", "microcompacted" or "compacted"
    kind: str = "summarized"
    # "compacted", "failed" or "aborted"
    state: str = "compacted"
    # "auto" or "manual"
    trigger: str | None = None
    tokens_before: int | None = None
    tokens_after: int | None = None
    # Why it failed.
    detail: str | None = None
    duration_ms: int | None = None
    run_id: str | None = None
    at: int | None = None
    calls_before: int | None = None
    model: str | None = None
    fingerprint: str | None = None
    is_copied: bool = False


class Changes(Struct):
    """What some lines changed. A run, call or compaction replaces the stored one at its seq."""

    rows: RowChanges = field(default_factory=RowChanges)
    runs: dict[int, Run] = {}
    # None takes back what turned out to be no call.
    calls: dict[int, Call | None] = {}
    compactions: dict[int, Compaction] = {}


def title_of(text: str) -> str | None:
    """The start of the text, on one line."""
    words = " ".join(text[: 20 * _TITLE_LENGTH].split())
    if len(words) > _TITLE_LENGTH:
        words = words[: _TITLE_LENGTH - 1].rstrip() + "…"
    return storable(words) or None
