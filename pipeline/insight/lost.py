"""What became of each thing that was said: by the log's end, or at one compaction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any

from pipeline.model.changes import Success
from pipeline.model.diff import Placed
from pipeline.model.matching import without_colour
from pipeline.model.messages import text_of
from pipeline.model.passings import Passing, all_said, held_now, lineage, on_the_way, passings
from pipeline.model.said import Said, Via
from pipeline.model.survival import Judge, Status, Verdict, outcomes, rules_in
from pipeline.store import said as stored_said
from pipeline.store import transcripts as stored
from pipeline.store.database import Connection
from pipeline.store.losses import silent_losses
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session
from pipeline.store.shapes import Doc, Output

# The gravest first.
_ORDER = ["lost", "partly-lost", "unknown", "reworded", "in-summary", "held"]
QUOTED = _ORDER[-2:]


class Sentence(Output):
    text: str
    status: Status
    passage: str | None


class _Judged(Output):
    saidAt: Annotated[int | None, Doc("Null if a fork has it from its parent's log.")]
    via: Via
    text: str
    status: Status
    backAt: Annotated[int | None, Doc("Where it was given back, or came back.")]
    passage: Annotated[str | None, Doc("The nearest in the summary, by shared words.")]
    sentences: Annotated[list[Sentence], Doc("If it has several, and is not quoted whole.")]


class _OfSession(Output):
    sessionId: str


class Fate(_OfSession, _Judged):
    lostAt: Annotated[int | None, Doc("The compaction that lost it. Null if a rewind did.")]


class Gone(_Judged):
    position: Annotated[int, Doc("Of the message, or the summary, that held it before.")]
    isQuoted: bool


def fates(connection: Connection, session: Session, everything: bool = False) -> list[Fate]:
    """Oldest first. By default, what is on the live branch and is no longer quoted."""
    holders = stored_said.holders(connection, session)
    now = held_now(holders)
    line = lineage(now, list(passings(holders, successes(connection, session))))
    live, judge, lost_at = on_the_way(now, line, holders), Judge(now), _losses(line)
    if everything:
        live = [*(each for each in live if each.seq < 0), *all_said(holders)]
    latest, found = line[-1].success.seq if line else 0, []
    doubted = max(
        (x.earlier for x in silent_losses(connection, session) if x.later > latest), default=-1
    )
    for said in live:
        verdict, back_at = judge.verdict(said), now.given_back_at(said)
        lost = max(lost_at.get(said, -1), *(lost_at.get(key, -1) for key in said.keys))
        if verdict.status == "lost":
            # The summary that lost it could not be read, or was not kept.
            verdict = Verdict("unknown") if session.lacks_some_text and lost < 0 else verdict
        elif session.waiting or said.seq <= doubted >= 0:
            verdict = Verdict("unknown")
        elif lost >= 0 and back_at is None:
            back_at = (now.find(said) or (said, latest))[1]
        if everything or verdict.status not in QUOTED:
            judged = _judged(said, verdict, back_at, judge)
            found.append(Fate(sessionId=session.id, **judged, lostAt=lost if lost >= 0 else None))
    return found


def gone_at(
    connection: Connection, session: Session, seq: int, before: Sequence[Placed]
) -> list[Gone]:
    """All that a compaction took out of its own message or an earlier summary, the lost first."""
    holders = stored_said.holders(connection, session)
    earlier = [p for p in passings(holders, successes(connection, session)) if p.success.seq <= seq]
    if not earlier or earlier[-1].success.seq != seq:
        return []
    *_, (passing, outcome) = outcomes([*lineage(earlier[-1].before, earlier[:-1]), earlier[-1]])
    judge, found = Judge(passing.after), []
    texts = {row.position: text_of(row.message.get("content", "")) for row in before}
    summaries = [row.position for row in before if session.traits.summary_in(row.message)]
    for said, verdict in outcome.verdicts.items():
        back_at = passing.after.given_back_at(said)
        if verdict.status != "held" or back_at is not None:
            holding = (
                at for at, text in texts.items() if said.text in text and passing.before.has(said)
            )
            position, is_quoted = next(holding, min(summaries, default=0)), verdict.status in QUOTED
            found.append(
                Gone(
                    position=position, isQuoted=is_quoted, **_judged(said, verdict, back_at, judge)
                )
            )
    return sorted(found, key=lambda each: _ORDER.index(group_of(each)))


def group_of(row: Mapping[str, Any]) -> str:
    """Its status, but a prompt that survives with one of its rules gone must not reassure."""
    has_lost = any(each["status"] == "lost" for each in row["sentences"])
    return "partly-lost" if row["status"] == "reworded" and has_lost else str(row["status"])


def successes(connection: Connection, session: Session) -> list[Success]:
    return successes_among(stored.compactions_in_order(connection, session), session)


def successes_among(in_order: Iterable[AnyRow], session: Session) -> list[Success]:
    return [
        Success.of(row, number)
        for number, row in enumerate(in_order, 1)
        if row.state == "compacted" and row.position < session.next_seq
    ]


def _losses(line: Sequence[Passing]) -> dict[Said | str, int]:
    """The last compaction at which at most a hook kept each. Repeated words go by their keys."""
    found: dict[Said | str, int] = {}
    for passing, outcome in outcomes(line, only_counts=True):
        judge = Judge(passing.after, only_counts=True)
        for said, verdict in outcome.verdicts.items():
            if passing.after.given_back_at(said) is not None:
                verdict = judge.of_summaries(said.text)
            if verdict.status == "lost":
                found[said if said.seq >= 0 else said.keys[0]] = passing.success.seq
    return found


def _judged(said: Said, verdict: Verdict, back_at: int | None, judge: Judge) -> _Judged:
    return _Judged(
        saidAt=said.seq if said.seq >= 0 else None,
        via=said.via,
        text=without_colour(said.text),
        status=verdict.status,
        backAt=back_at,
        passage=verdict.passage,
        sentences=list(_sentences(said, judge)) if verdict.status in ("lost", "reworded") else [],
    )


def _sentences(said: Said, judge: Judge) -> Iterator[Sentence]:
    for text, _ in rules_in(said.text):
        status, passage = judge.of_summaries(text)
        yield Sentence(text=text, status=status, passage=passage)
