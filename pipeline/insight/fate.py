"""Follow some words through a session, from the rows that hold them. Nothing here reads a store.

The words are followed in the messages of whoever said them and in summaries. That another voice
has them too, as when the agent runs the command that it was told not to, keeps nothing alive.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from pipeline.insight.mentions import Mention
from pipeline.model.changes import Success
from pipeline.model.survival import Status
from pipeline.model.table import OPEN
from pipeline.store.losses import SilentLoss

Event = Literal[
    "said",
    "said-again",
    "carried",
    "reworded",
    "given-back",
    "kept",
    "lost",
    "dropped",
    "back",
    "silent-loss",
    "encrypted",
    "unreadable",
    "gap",
]


class Happening(Struct):
    event: Event
    seq: int
    # After it.
    status: Status
    # The message that came or, at a loss, went.
    mention: Mention | None = None
    compaction: Success | None = None


class _Moment(Struct):
    """What changed at one seq, or in the course of one compaction."""

    came: list[Mention] = []
    went: list[Mention] = []


def origin_among(mentions: Sequence[Mention]) -> Mention:
    """The first that a person typed, else the first of all."""
    return next((each for each in mentions if each.kind == "prompt"), mentions[0])


def steps(
    mentions: Sequence[Mention], successes: Sequence[Success], losses: Sequence[SilentLoss]
) -> Iterator[Happening]:
    origin, by_end = origin_among(mentions), {each.after_seq: each for each in successes}
    followed = [each for each in mentions if each.voice in (origin.voice, "summary")]
    moments = _moments(followed, successes)
    silent = {loss.later: loss for loss in losses}
    held: dict[int, Mention] = {}
    seen: set[int] = set()
    status: Status | None = None
    for seq in sorted({*moments, *by_end, *silent}):
        came, went = (moments[seq].came, moments[seq].went) if seq in moments else ([], [])
        # What a silent loss has put in doubt stays so when it moves to another slot.
        doubted = {m.identity for m in went if id(m) not in held and m not in came}
        came = [mention for mention in came if mention.identity not in doubted]
        if seq in silent:
            # The log may go on showing them, but the model was not sent what the log shows.
            went = [*went, *(m for m in held.values() if m.from_seq <= silent[seq].earlier)]
        held.update((id(mention), mention) for mention in came)
        went = [mention for mention in went if held.pop(id(mention), None)]
        new = [m for m in _without_moves(came, went) if id(m) in held or m is origin]
        before, compaction = status, by_end.get(seq)
        if before is None:
            if seq < origin.from_seq:
                continue
            new, before = [m for m in new if m is not origin], _status_of([origin])
            yield Happening("said", origin.from_seq, before, origin)
        at = compaction.seq if compaction else seq
        status = _status_of(list(held.values()))
        arrivals = list(_arrivals(new, seen, at, status, compaction))
        seen.update(mention.identity for mention in came)
        if status == "lost" and compaction and compaction.before_seq < compaction.seq - 1:
            # It took up another branch, and can have lost only what that one held.
            if own := [m for m in followed if m.from_seq <= compaction.before_seq < m.to_seq]:
                went, before = own, _status_of(own)
            else:
                compaction = None
        if status == "lost" and before in ("lost", "unknown"):
            status = before
        elif status == "lost" and compaction:
            yield Happening("lost", at, status, went[-1], compaction)
        elif status == "lost" and (loss := _loss_around(seq, losses)):
            status = "unknown"
            yield Happening("silent-loss", loss.later, status)
        elif status == "lost":
            yield Happening("dropped", at, status, went[-1])
        elif arrivals:
            yield from arrivals
        elif status != before:
            best = min(held.values(), key=lambda mention: mention.rewording is not None)
            yield Happening(_carrying(best), at, status, best, compaction)
        elif compaction and compaction.is_summary:
            yield Happening(
                "kept",
                at,
                status,
                next(iter(held.values())) if status == "reworded" else None,
                compaction,
            )


def _moments(mentions: Sequence[Mention], successes: Sequence[Success]) -> dict[int, _Moment]:
    """A compaction can take several lines, and no call is made before its last."""
    ends = [each.after_seq for each in successes]

    def settled(seq: int) -> int:
        at = bisect_left(ends, seq)
        return ends[at] if at < len(ends) and successes[at].seq <= seq else seq

    found: defaultdict[int, _Moment] = defaultdict(_Moment)
    for mention in mentions:
        # What a hook gives back may be logged among the compaction's own lines.
        is_within = (
            mention.kind == "given-back" and settled(mention.from_seq - 1) >= mention.from_seq
        )
        found[settled(mention.from_seq) + is_within].came.append(mention)
        if mention.to_seq != OPEN:
            found[settled(mention.to_seq)].went.append(mention)
    return dict(found)


def _without_moves(came: list[Mention], went: list[Mention]) -> Iterator[Mention]:
    """Leave out messages that only changed slot, and replies that only grew."""
    moved = {mention.identity for mention in went}
    grown = {mention.key for mention in went if mention.voice in ("model", "call")}
    return (each for each in came if each.identity not in moved and each.key not in grown)


def _arrivals(
    new: list[Mention], seen: set[int], at: int, status: Status, compaction: Success | None
) -> Iterator[Happening]:
    for mention in new:
        if mention.kind == "given-back":
            yield Happening("given-back", mention.from_seq, status, mention)
        elif mention.kind != "summary":
            yield Happening("said-again", mention.from_seq, status, mention)
        elif mention.identity in seen and compaction is None:
            yield Happening("back", at, status, mention)
        else:
            yield Happening(_carrying(mention), at, status, mention, compaction)


def _carrying(summary: Mention) -> Event:
    return "carried" if summary.rewording is None else "reworded"


def _status_of(held: list[Mention]) -> Status:
    if not held:
        return "lost"
    if any(mention.kind != "summary" for mention in held):
        return "held"
    return "reworded" if all(mention.rewording for mention in held) else "in-summary"


def _loss_around(seq: int, losses: Sequence[SilentLoss]) -> SilentLoss | None:
    return next((loss for loss in losses if loss.earlier < seq <= loss.later), None)
