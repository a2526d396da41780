"""What a log tells of its session. Times are microseconds since the epoch; None is unknown."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct, field

from pipeline.model.lanes import Stint
from pipeline.model.table import RowChanges

Kind = Literal["summarized", "microcompacted", "compacted"]
State = Literal["compacted", "noop", "failed", "aborted"]
Trigger = Literal["auto", "manual"]
# Two more states, of attempts that are no compactions: no end seen, and an end we have no word for.
STARTED, UNRECOGNISED = "started", "unrecognised"
PREMIUM_TIERS = ("fast", "priority")


class About(Struct):
    """The session as a whole."""

    own_title: str | None = None
    # The start of what was first said, which serves while it has no title of its own.
    opening: str | None = None
    project: str | None = None
    # The latest of each.
    agent_version: str | None = None
    branch: str | None = None
    # The address of the repository's remote, as the log has it.
    remote: str | None = None
    parent_id: str | None = None
    # For a fork that names no parent: the fingerprint of the last call or compaction it copied.
    copied_from: str | None = None
    # Whether its parent started it, rather than being forked into it.
    is_subagent: bool = False
    # The latest.
    model: str | None = None
    first_at: int | None = None
    last_at: int | None = None
    # The session whose lines this one builds on.
    base_id: str | None = None
    # That, or one further back, if the store lacks it in whole or in part.
    awaited_id: str | None = None

    def include_time(self, at: int | None) -> None:
        if at is not None and (self.first_at is None or at < self.first_at):
            self.first_at = at
        if at is not None and (self.last_at is None or at > self.last_at):
            self.last_at = at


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
    # False for a reading of the context's size between calls.
    is_call: bool = True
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
    # The part of the write that is kept for an hour.
    cache_write_hour_tokens: int | None = None
    # Whether it ran on a fast or priority tier, which costs more than the list price.
    is_premium: bool | None = None
    window_tokens: int | None = None
    agent_version: str | None = None
    # The same in every session that holds a copy, so that the fleet counts it once.
    fingerprint: str | None = None
    # Whether it was copied from another session, if the log shows that.
    is_copied: bool | None = None


class Compaction(Struct, kw_only=True, gc=False):
    """Of any harness, or a try at one that has no known end. Each field is a column.

    In a log, it took the context at `before_seq` and left the one at `after_seq`. The first is the
    line before it, unless it follows a rewind or another terminal's turn.
    """

    # Its seq, or the agent's own id for it.
    item: str
    # Its place among the session's calls. It is a seq where there is an `after_seq`.
    position: int | None = None
    before_seq: int | None = None
    after_seq: int | None = None
    kind: str = "summarized"
    state: str = STARTED
    # The agent's own word, when the state is UNRECOGNISED.
    outcome: str | None = None
    trigger: str | None = None
    tokens_before: int | float | None = None
    tokens_after: int | float | None = None
    is_estimated: bool = False
    # Why it failed.
    detail: str | None = None
    run_id: str | None = None
    strategy_id: str | None = None
    duration_ms: int | float | None = None
    at: int | None = None
    calls_before: int | None = None
    model: str | None = None
    agent_version: str | None = None
    fingerprint: str | None = None
    is_copied: bool | None = None
    # Of the summariser's call, if it is logged. The cache counts are parts of the input.
    summariser_input: int | None = None
    summariser_output: int | None = None
    summariser_cache_read: int | None = None
    summariser_cache_write: int | None = None
    summariser_cache_write_hour: int | None = None

    @classmethod
    def logged(cls, seq: int, state: str = "compacted", **known: Any) -> "Compaction":
        known = {"before_seq": seq - 1} | known
        return cls(item=str(seq), position=seq, after_seq=seq, state=state, **known)

    @property
    def seq(self) -> int:
        return self.position or 0


class Success(NamedTuple):
    """A compaction that changed the context."""

    seq: int
    before_seq: int
    after_seq: int
    # For telling of it: its number among all of the session's compactions, from 1.
    number: int = 0
    is_summary: bool = False

    @classmethod
    def of(cls, compaction: Any, number: int = 0) -> "Success":
        """From a log's `Compaction`, or its row."""
        seqs = compaction.position, compaction.before_seq, compaction.after_seq
        return cls(*seqs, number, compaction.kind == "summarized")


class Changes(Struct):
    """What some lines changed. A run, call or compaction replaces the stored one at its seq."""

    rows: RowChanges = field(default_factory=RowChanges)
    runs: dict[int, Run] = {}
    # None takes back what turned out to be no call.
    calls: dict[int, Call | None] = {}
    compactions: dict[int, Compaction] = {}
    # By lane and first seq.
    stints: dict[tuple[int, int], Stint] = {}
