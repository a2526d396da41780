"""The alert rules. Each is a loop over one session that finds its episodes of trouble."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, get_args

from msgspec import Struct

from pipeline.model.changes import STARTED, UNRECOGNISED, Call, State
from pipeline.model.thresholds import Thresholds

FAILING, STUCK, SILENT_LOSS, FREQUENT = "failing", "stuck", "silent-loss", "frequent"
# The gravest first.
ALERTS = (FAILING, STUCK, SILENT_LOSS, "thrashing", "ineffective", FREQUENT)
LEAST_LOSS = 20_000

# How the reasons begin that an agent gives when it abandons its turn.
_GIVING_UP = ("no_progress_exhausted", "Autocompact is thrashing")
_REASON_LENGTH = 200
_ID_OR_NUMBER = re.compile(
    r"\b[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\b"
    r"|(?<![0-9A-Za-z])(?=[A-Za-z]*[0-9])[0-9A-Za-z]{6,}"
    r"|[0-9]+(?:[.,][0-9]+)*"
)


class Entry(Struct, gc=False):
    """An attempt in its place in its session, with all that is counted or judged of it."""

    session: int
    # From 0, in the order in which they happened.
    ordinal: int
    # From 1, for those that are compactions.
    number: int
    item: str
    position: int | None
    # Whether its place among the others is known.
    is_placed: bool
    fingerprint: str | None
    # Whether the fleet counts it for another session.
    is_copy: bool
    model: str | None
    kind: str
    state: str
    trigger: str | None
    reason: str | None
    at: int | None
    # When it was first read, by our clock.
    heard_at: int | None
    # The time of the latest success so far. None once places or times have left their order.
    ordered_until: int | None
    calls_before: int | None
    # After over before, and before less after, for a success with both counts.
    ratio: float | None
    saved: float | None
    duration_ms: float | None
    rereads: int | None
    cost_usd: float | None
    cost_is_lower_bound: bool
    said_lost: int | None
    agent_version: str | None

    @property
    def is_micro(self) -> bool:
        return self.kind == "microcompacted"

    @property
    def is_timed_success(self) -> bool:
        return self.state == "compacted" and not self.is_micro and self.at is not None

    @property
    def ends_turn(self) -> bool:
        return self.state == "failed" and (self.reason or "").startswith(_GIVING_UP)


class Episode(Struct, gc=False):
    """An unbroken stretch of the attempts that its rule looks at."""

    session: int
    last_ordinal: int
    alert: str
    first_ordinal: int
    first_item: str
    attempts: int
    first_at: int | None
    last_at: int | None
    # Whether the session has shown nothing since that would end it.
    is_ongoing: bool
    # For `stuck`: when the session next compacted.
    ended_at: int | None = None

    def holds(self, entry: Entry) -> bool:
        if self.alert == FREQUENT and not (
            entry.at is not None and (self.first_at or 0) <= entry.at <= (self.last_at or 0)
        ):
            return False
        is_within = self.first_ordinal <= entry.ordinal <= self.last_ordinal
        return is_within and not entry.is_micro and entry.state in STATES_HELD[self.alert]


class Reading(NamedTuple):
    """A model call whose input was reported."""

    seq: int
    input_seq: int | None
    at: int | None
    model: str | None
    input_tokens: float
    estimated_tokens: float | None

    @classmethod
    def of(cls, call: Call) -> "Reading | None":
        if not call.input_tokens:
            return None
        tokens = call.input_tokens, call.estimated_tokens
        return cls(call.seq, call.input_seq, call.at, call.model, *tokens)

    @property
    def sent_at(self) -> int:
        """The last seq that its input is known to take in."""
        return self.input_seq or self.seq


def reason_of(detail: str | None) -> str | None:
    """With `#` for each id and number, so that reasons which differ only in those are one."""
    words = " ".join((detail or "")[: 10 * _REASON_LENGTH].split())
    return _ID_OR_NUMBER.sub("#", words)[:_REASON_LENGTH].rstrip() or None


def failing(entries: Sequence[Entry], limits: Thresholds) -> Iterator[Episode]:
    def is_bad(entry: Entry) -> bool:
        return entry.state == "failed" or (entry.state, entry.trigger) == ("noop", "auto")

    ended = [entry for entry in entries if entry.state != STARTED]
    for row in _in_a_row(ended, is_bad):
        if len(row) >= limits.failing_count or any(entry.ends_turn for entry in row):
            yield _episode(FAILING, row, ended[-1])


def stuck(entries: Sequence[Entry], limits: Thresholds) -> Iterator[Episode]:
    """Every start with no end. Whether it has waited too long depends on when one asks."""
    success = None
    for entry in reversed(entries):
        if entry.state == "compacted":
            success = entry
        elif entry.state == STARTED and entry.at is not None:
            episode = _episode(STUCK, [entry], success or entry)
            episode.ended_at = success.at if success else None
            yield episode


def thrashing(entries: Sequence[Entry], limits: Thresholds) -> Iterator[Episode]:
    def is_close(earlier: Entry, later: Entry) -> bool:
        if earlier.calls_before is None or later.calls_before is None:
            return False
        return 0 <= later.calls_before - earlier.calls_before <= limits.thrashing_calls

    successes = _successes(entries)
    rows = [successes[:1]]
    for earlier, later in pairwise(successes):
        if not is_close(earlier, later):
            rows.append([])
        rows[-1].append(later)
    for row in rows:
        if len(row) >= limits.thrashing_count:
            yield _episode("thrashing", row, successes[-1])


def ineffective(entries: Sequence[Entry], limits: Thresholds) -> Iterator[Episode]:
    successes = _successes(entries)
    for row in _in_a_row(successes, lambda entry: (entry.ratio or 0) >= limits.ineffective_ratio):
        if len(row) >= limits.ineffective_count:
            yield _episode("ineffective", row, successes[-1])


def frequent(entries: Sequence[Entry], limits: Thresholds) -> Iterator[Episode]:
    """Windows that share a compaction are one episode."""
    timed = sorted((e for e in entries if e.is_timed_success), key=lambda entry: entry.at or 0)
    spans: list[range] = []
    for start, last in enumerate(timed[limits.frequent_count - 1 :]):
        if (last.at or 0) - (timed[start].at or 0) <= limits.frequent_window:
            first = spans.pop().start if spans and start in spans[-1] else start
            spans.append(range(first, start + limits.frequent_count))
    for span in spans:
        yield _episode(FREQUENT, timed[span.start : span.stop], timed[-1])


RULES = {rule.__name__: rule for rule in (failing, stuck, thrashing, ineffective, frequent)}
STATES_HELD: dict[str, tuple[str, ...]] = dict.fromkeys(RULES, ("compacted",)) | {
    FAILING: (*get_args(State), UNRECOGNISED),
    STUCK: (STARTED,),
}


def episodes_in(
    entries: Iterable[Entry], limits: Thresholds, alerts: Iterable[str] = RULES
) -> list[Episode]:
    full = [entry for entry in entries if not entry.is_micro]
    return [episode for alert in alerts for episode in RULES[alert](full, limits)]


def falls(readings: Iterable[Reading]) -> Iterator[tuple[Reading, Reading]]:
    """Where a model's input fell steeply. It is a silent loss if the log does not say why."""
    for before, after in pairwise(readings):
        fall = before.input_tokens - after.input_tokens
        if fall >= LEAST_LOSS and fall >= after.input_tokens and before.model == after.model:
            yield before, after


def _successes(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.state == "compacted"]


def _in_a_row(entries: list[Entry], is_member: Callable[[Entry], bool]) -> Iterator[list[Entry]]:
    """Attempts in no known order are in a row only if no order could part them."""
    has_others = not all(map(is_member, entries))
    for is_row, row in groupby(entries, lambda e: is_member(e) and (e.is_placed or not has_others)):
        if is_row:
            yield list(row)


def _episode(alert: str, row: list[Entry], latest: Entry) -> Episode:
    """`latest` is the last attempt that the rule looked at."""
    return Episode(
        session=row[0].session,
        alert=alert,
        first_ordinal=min(entry.ordinal for entry in row),
        last_ordinal=max(entry.ordinal for entry in row),
        first_item=row[0].item,
        attempts=len(row),
        first_at=row[0].at,
        last_at=row[-1].at,
        is_ongoing=row[-1] is latest,
    )
