"""Where some words were said, and what became of them: in one session, or across the fleet."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from pipeline.ingest import search
from pipeline.ingest.folds import StoredHistory, harness_of
from pipeline.insight import fate, lost, mentions, transcripts
from pipeline.insight.fate import Event, Happening
from pipeline.insight.mentions import NOUNS, Mention
from pipeline.jsontext import Json
from pipeline.model.changes import Success
from pipeline.model.matching import Phrase, excerpt
from pipeline.model.passings import all_said
from pipeline.model.survival import Passages, sentences_of
from pipeline.model.table import OPEN, MessageRow
from pipeline.store import listings, sessions
from pipeline.store import said as stored_said
from pipeline.store import transcripts as stored
from pipeline.store.database import Connection
from pipeline.store.losses import SilentLoss, silent_losses
from pipeline.store.sessions import Session
from pipeline.times import iso

# Of steps that change nothing and of other matches, a row gives this many.
_MOST_REPEATS, _MOST_OTHERS = 20, 5
# The nearest things said are sought in this many sessions, and this far into each.
_MOST_SEARCHED, _NEAR_START = 20, 4000

NOT_LOGGED = (
    "what an agent sends without logging it, such as its system prompt, or CLAUDE.md in older logs"
)

TELLINGS: dict[Event, str] = {
    "said": "said in {noun}",
    "said-again": "said again in {noun}",
    "carried": "carried by a summary",
    "reworded": "probably reworded by a summary",
    "given-back": "given back by the hook",
    "kept": "kept through a compaction",
    "lost": "lost: the message is gone, and no summary has the words",
    "dropped": "dropped with no compaction, as by a rewind or an edit",
    "back": "back in the context with {noun}",
    "silent-loss": "the context shrank with no compaction, and the log does not show what stayed",
    "encrypted": "replaced by an encrypted summary, which only the model's provider can read",
    "unreadable": "gone from what can be read, but the log lacks some text or lines",
    "gap": "the log has a gap here, and what follows it cannot be read yet",
}


def sessions_that_typed(
    connection: Connection, phrase: Phrase, person: str | None = None
) -> Iterator[Session]:
    """The latest first. Given a person, only theirs."""
    found = (s for s in search.candidates(connection, phrase) if person in (None, s.person))
    return (session for session in found if mentions.was_typed(connection, session, phrase))


def nearest_said(
    connection: Connection, phrase: Phrase, only: Session | None, person: str | None = None
) -> list[Json]:
    """For a trace that found nothing: things said that share the most with the words."""
    chosen = [only] if only else search.sharing_words(connection, phrase, person, _MOST_SEARCHED)
    found = [(s, x) for s in chosen for x in all_said(stored_said.holders(connection, s))]
    said = {text: (s, x) for s, x in reversed(found) for text in sentences_of(x.text[:_NEAR_START])}
    passages = Passages(list(said))
    texts = (passages.texts[each.place] for each in passages.nearest(phrase.words))
    return [
        {
            "sessionId": said[text][0].id,
            "harness": said[text][0].harness,
            "saidAt": said[text][1].seq,
            "text": excerpt(text, 0, 200),
        }
        for text in islice(texts, _MOST_OTHERS)
    ]


def rows_of(connection: Connection, chosen: Sequence[Session], phrase: Phrase) -> Iterator[Json]:
    """One for each session that has the words, or in which they could have been said unseen."""
    for session in chosen:
        trace = Trace(connection, session, phrase)
        if trace.mentions or trace.blind_spot:
            yield trace.as_json()


class Trace:
    def __init__(self, connection: Connection, session: Session, phrase: Phrase) -> None:
        transcripts.require_messages(session)
        self._connection, self._session, self._phrase = connection, session, phrase
        self._harness, self._history = harness_of(session), StoredHistory(connection, session)
        self.mentions = mentions.find(connection, session, phrase)

    @property
    def blind_spot(self) -> str | None:
        """Why some of what was said cannot be searched."""
        session = self._session
        if session.retention == "pruned":
            before = f" before seq {session.pruned_to}" if session.pruned_to else ""
            return f"the session's text{before} was pruned"
        if session.is_figures_only:
            return "the session's lines came as figures only, with their text left out"
        if session.lacks_some_text:
            return "some of the session's messages are stored without their text"
        return f"the session {listings.coverage_note(session)}" if session.is_partial else None

    def steps(self, until: int = OPEN) -> list[Happening]:
        """As far as this seq, and as if nothing had been said after it."""
        known = [mention for mention in self.mentions if mention.from_seq <= until]
        if not known:
            return []
        steps = fate.steps(known, self._successes, self._losses)
        found = [self._with_doubts(step) for step in steps if step.seq <= until]
        session = self._session
        if session.waiting and until >= session.next_seq and found[-1].status != "lost":
            found.append(Happening("gap", session.next_seq, "unknown"))
        return found

    def as_json(self) -> Json:
        session, steps = self._session, self.steps()
        origin = steps[0].mention if steps else None
        told = [self._step_json(step) for step in _without_excess(steps)]
        losses = [at for at, step in enumerate(told) if step["event"] in ("lost", "dropped")]
        since_loss = told[losses[-1] :] if losses else []
        given = [step for step in told[-1:] if step["event"] == "given-back"]
        status = steps[-1].status if steps else "unknown"
        others = self._others(origin) if origin else []
        carried = (
            s for s in steps if s.event == "carried" or (s is steps[0] and s.status == "in-summary")
        )
        return {
            "sessionId": session.id,
            "harness": session.harness,
            "title": session.title,
            "saidAt": told[0]["seq"] if told else None,
            "by": origin and origin.by,
            "saidIn": origin and origin.kind,
            "via": origin and origin.said and origin.said.via,
            "passage": told[0]["passage"] if told else None,
            "copiedFrom": sessions.parent_id(self._connection, session)
            if told and self._is_copy(told[0]["seq"])
            else None,
            "status": status,
            "lostAt": next((s["seq"] for s in since_loss[:1] if s["event"] == "lost"), None),
            "backAt": next(
                (s["seq"] for s in (*given, *since_loss[1:2]) if s["status"] != "unknown"), None
            ),
            "summaries": list(dict.fromkeys(step.seq for step in carried)),
            "why": (told[-1]["text"] if told else self.blind_spot) if status == "unknown" else None,
            "note": self.blind_spot,
            "steps": told,
            "otherMatches": len(others),
            "others": [self._other_json(*other) for other in others[-_MOST_OTHERS:]],
        }

    @cached_property
    def _compactions(self) -> list[transcripts.Numbered]:
        return transcripts.numbered_compactions(self._connection, self._session)

    @cached_property
    def _successes(self) -> list[Success]:
        return lost.successes_among((each.row for each in self._compactions), self._session)

    @cached_property
    def _losses(self) -> list[SilentLoss]:
        return silent_losses(self._connection, self._session)

    def _with_doubts(self, step: Happening) -> Happening:
        """Words are lost only if all that took their place can be read."""
        if step.status != "lost":
            return step
        session = self._session
        if session.lacks_some_text or (step.event == "dropped" and session.refused_lines):
            return replace(step, event="unreadable", status="unknown")
        if step.compaction and step.compaction.is_summary:
            after = stored.rows_at(self._connection, session, step.compaction.after_seq)
            if any(row.message.get("encrypted") for row in after):
                return replace(step, event="encrypted", status="unknown")
        return step

    def _step_json(self, step: Happening) -> Json:
        event, seq, mention, passage = step.event, step.seq, step.mention, None
        if mention and event == "dropped":
            seq = self._removed_at(mention)
        elif mention and step.status in ("held", "in-summary", "reworded"):
            passage = self._passage(mention)
            if mention.kind != "summary":
                seq = self._logged_at(mention)
            if event == "said-again" and self._has_come_back(mention):
                event, seq = "back", self._harness.logged_at(self._history, self._row(mention))
        run = stored.run_at(self._connection, self._session, seq)
        compaction = step.compaction and self._compactions[step.compaction.number - 1]
        return {
            "event": event,
            "seq": seq,
            "status": step.status,
            "text": TELLINGS[event].format(noun=mention and NOUNS[mention.kind]),
            "passage": passage,
            "compaction": compaction and compaction.number,
            "runId": run and run.run_id,
            "at": iso(compaction.row.at if compaction else self._time_of(seq)),
        }

    def _has_come_back(self, mention: Mention) -> bool:
        """The same words, typed anew, have a seq of their own."""
        earlier = [each for each in self.mentions if each.to_seq <= mention.from_seq]
        if all(each.identity != mention.identity for each in earlier):
            return False
        return (
            mention.said is None
            or mention.said.seq < 0
            or mention.said in {x.said for x in earlier}
        )

    def _time_of(self, seq: int) -> int | None:
        """That of the run which begins there, or else of the next call."""
        run = stored.run_at(self._connection, self._session, seq)
        if run is not None and run.first_seq == seq:
            started_at: int | None = run.started_at
            return started_at
        call = stored.call_from(self._connection, self._session, seq)
        return call.at if call else None

    def _others(self, origin: Mention) -> list[tuple[Mention, bool]]:
        """Each message once, with whether the latest context has it."""
        first: dict[int, Mention] = {}
        held = {mention.identity for mention in self.mentions if mention.to_seq == OPEN}
        starts = {(mention.key, mention.from_seq) for mention in self.mentions}
        for each in self.mentions:
            is_followed = each.voice == origin.voice or (
                each.kind == "summary" and each.from_seq >= origin.from_seq
            )
            has_grown = each.by == "assistant" and (each.key, each.to_seq) in starts
            if not is_followed and not has_grown:
                first.setdefault(each.identity, each)
        return [(mention, identity in held) for identity, mention in first.items()]

    def _other_json(self, mention: Mention, is_held: bool) -> Json:
        seq = self._logged_at(mention)
        run = stored.run_at(self._connection, self._session, seq)
        return {
            "seq": seq,
            "by": mention.by,
            "saidIn": mention.kind,
            "passage": self._passage(mention),
            "held": None if self._is_unsure_since(mention.from_seq) else is_held,
            "runId": run and run.run_id,
        }

    def _is_unsure_since(self, seq: int) -> bool:
        return bool(self._session.waiting) or any(seq <= loss.earlier for loss in self._losses)

    def _row(self, mention: Mention) -> MessageRow:
        row = stored.row(self._connection, self._session, mention.key, mention.to_seq)
        return replace(row, from_seq=mention.from_seq)

    def _logged_at(self, mention: Mention) -> int:
        if mention.said and mention.said.seq >= 0:
            return mention.said.seq
        return self._harness.logged_at(self._history, self._row(mention))

    def _passage(self, mention: Mention) -> str | None:
        if mention.rewording:
            return mention.rewording
        found = mention.said or mentions.text_holding(
            self._harness, self._row(mention).message, self._phrase
        )
        return found and self._phrase.passage(found.text)

    def _removed_at(self, mention: Mention) -> int:
        """Where rows are not exact at every seq, one can end later than its message left."""

        def is_gone(seq: int) -> bool:
            context = transcripts.context_at(self._connection, self._session, seq)
            found = (mentions.text_holding(self._harness, r.message, self._phrase) for r in context)
            kind = "injected" if mention.said else mention.kind
            return all(text.kind != kind for text in found if text)

        if self._harness.numbers_lines or not is_gone(mention.to_seq - 1):
            return mention.to_seq
        return bisect_left(range(mention.to_seq), True, mention.from_seq, key=is_gone)

    def _is_copy(self, seq: int) -> bool:
        """What a fork inherits begins no run, and what it copies comes with copied calls."""
        if stored.run_at(self._connection, self._session, seq) is None:
            return True
        call = stored.call_from(self._connection, self._session, seq)
        return call is not None and call.is_copied is True


def _without_excess(steps: list[Happening]) -> Iterator[Happening]:
    repeats = 0
    for before, step in zip([None, *steps], steps, strict=False):
        is_repeat = before is not None and before.status == step.status
        repeats += is_repeat
        if not is_repeat or repeats <= _MOST_REPEATS or step is steps[-1]:
            yield step
