"""The compaction processor: keep one row for each attempt, however often it is seen."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from pipeline import jsontext
from pipeline.harnesses import registry
from pipeline.harnesses.base import FactHarness, Observed, Update
from pipeline.ingest.batch import LineBatch, Refusals
from pipeline.ingest.letters import recount
from pipeline.ingest.masking import Masks
from pipeline.ingest.retention import follow_parent
from pipeline.ingest.transaction import Report, Transaction
from pipeline.model.changes import STARTED, About, Call, Compaction
from pipeline.store import derived, schema
from pipeline.store.database import Connection
from pipeline.store.dead_letters import DeadLetter
from pipeline.store.sessions import DERIVATION, Session

# A session's id as it is logged, and who sent it.
_Key = tuple[str, str | None]


class _Arrival(Struct):
    """What came for one session."""

    batches: list[LineBatch] = []
    lines: int = 0
    observations: list[Any] = []


def observe(
    harness: FactHarness, batch: LineBatch, letters: list[DeadLetter]
) -> Iterator[tuple[int, Any, Observed]]:
    """Each readable line's index, value and observations. What is refused goes into `letters`."""
    latest = batch.session_id

    def refused(letter: DeadLetter, line: bytes) -> None:
        letters.append(replace(letter, session_id=harness.session_in(line) or latest))

    refusals = Refusals(batch, refused)
    for index, line, value in refusals.read(jsontext.parse_within_limits):
        observed = harness.observe(value, batch.session_id)
        if observed.refusal is not None:
            refusals.add(index, line, observed.refusal)
        if observed.refusal is None or observed.by_session:
            latest = batch.session_id or next(reversed(observed.by_session), latest)
            yield index, value, observed


def take(work: Transaction, batches: Sequence[LineBatch], masks: Masks) -> list[LineBatch]:
    """They are all of one harness. Gives them masked."""
    harness, batches = _fact_harness(batches[0].harness), list(map(masks.of_batch, batches))
    arrivals, updates = _sort_by_session(work.report, harness, batches), []
    work.lock(harness.name, {session_id for session_id, _ in arrivals})
    for key, arrival in arrivals.items():
        session = work.claim(harness.name, *key)
        if session.retention == "forgotten":
            work.report.ignored += arrival.lines
            continue
        arrival = _as_it_is_kept(harness, session, key, arrival, masks)
        update, was_subagent = (
            harness.update(session.memory, arrival.observations),
            session.is_subagent,
        )
        work.touch(session, arrival.batches)
        own = (batch for batch in arrival.batches if batch.session_id == session.logged_id)
        session.is_subagent |= any(batch.labels.parent for batch in own)
        if update.is_from_log:
            # The last by name, so that the order of arrival makes no difference.
            session.file = _greater(session.file, *(b.origin.file_name for b in arrival.batches))
        _store(work, session, update)
        if session.is_subagent != was_subagent:
            follow_parent(work, session)
        if session.retention != "forgotten":
            updates.append((session, update))
    work.writes.flush()
    derive_attempts(work, [s for s, update in updates if _may_change(work, s, update)])
    return batches


def _fact_harness(name: str) -> FactHarness:
    harness = registry.named(name)
    assert isinstance(harness, FactHarness)
    return harness


def _sort_by_session(
    report: Report, harness: FactHarness, batches: Iterable[LineBatch]
) -> dict[_Key, _Arrival]:
    arrivals: dict[_Key, _Arrival] = {}
    for batch in batches:
        if batch.refusal is not None:
            letter = batch.refusal_letter()
            session_id = harness.session_in(batch.data) or batch.session_id
            report.letters.append(replace(letter, session_id=session_id))
            continue
        for _, _, observed in observe(harness, batch, report.letters):
            report.lines[harness.name] += 1
            for session_id, observations in observed.by_session.items():
                arrival = arrivals.setdefault((session_id, batch.labels.person), _Arrival())
                if not arrival.batches or arrival.batches[-1] is not batch:
                    arrival.batches.append(batch)
                arrival.lines += 1
                arrival.observations += observations
    return arrivals


def _as_it_is_kept(
    harness: FactHarness, session: Session, key: _Key, arrival: _Arrival, masks: Masks
) -> _Arrival:
    """A batch may hold many sessions, so it is read again for one that keeps only figures."""
    choices = [batch.labels.keep for batch in arrival.batches]
    if chosen := next(filter(None, reversed(choices)), None):
        is_new = not session.revision
        session.is_figures_only = chosen == "figures" and (session.is_figures_only or is_new)
    if all(choices) or not session.is_figures_only:
        return arrival
    bare = map(masks.for_figures().of_batch, arrival.batches)
    return _sort_by_session(Report(), harness, bare).get(key, arrival)


def _store(work: Transaction, session: Session, update: Update) -> None:
    about = update.about
    session.memory, session.lacks = update.memory, update.lacks
    session.stated_model, session.agent_version = about.model, about.agent_version
    session.title = about.own_title
    session.is_subagent |= about.is_subagent
    session.place_in(about.project)
    work.set_parent(session, about.parent_id)
    span = About(first_at=session.first_at, last_at=session.last_at)
    span.include_time(about.first_at)
    span.include_time(about.last_at)
    session.first_at, session.last_at = span.first_at, span.last_at
    _add_facts(work, session, update.facts)
    if update.calls:
        work.costs.note_calls(session, [call.seq for call in update.calls])
        work.writes.put_calls(session, _merged_calls(work.connection, session, update.calls))


def _add_facts(work: Transaction, session: Session, facts: Iterable[str]) -> None:
    work.writes.add_facts(session, {sha256(fact.encode()).hexdigest()[:32]: fact for fact in facts})


def _merged_calls(connection: Connection, session: Session, new: list[Call]) -> Iterator[Call]:
    """Of two at one place each field takes the greater value, so that order makes no difference."""
    seqs = [call.seq for call in new]
    stored = derived.calls_between(connection, session, min(seqs), max(seqs))
    old = {(call.seq, call.is_call): call for call in stored}
    merged = dict(old)
    for call in new:
        if (other := merged.setdefault((call.seq, call.is_call), call)) != call:
            pairs = zip(Call.__struct_fields__, astuple(call), astuple(other), strict=True)
            fields = {name: _greater(ours, theirs) for name, ours, theirs in pairs}
            merged[call.seq, call.is_call] = Call(**fields)
    return (call for place, call in merged.items() if call != old.get(place))


def _greater(*values: Any) -> Any:
    return max((value for value in values if value is not None), default=None)


def _may_change(work: Transaction, session: Session, update: Update) -> bool:
    """Most of a live session's input only adds model calls after its last attempt."""
    session.model = derived.latest_model(work.connection, session) or session.stated_model
    if update.facts or session.derivation != DERIVATION:
        return True
    if not update.calls:
        return False
    first = min(call.seq for call in update.calls)
    return not derived.attempts_lie_before(work.connection, session, first)


def rebuild(work: Transaction, session: Session, masks: Masks | None) -> None:
    if masks is not None and masks.secrets is not None:
        facts = derived.facts(work.connection, [session])[session.pk]
        work.writes.empty(session, [schema.facts])
        _add_facts(work, session, (masks.secrets.mask(fact.encode()).decode() for fact in facts))
        work.writes.flush()
    _store(work, session, _fact_harness(session.harness).update(session.memory, ()))
    recount(work)
    derive_attempts(work, [session])


def derive_attempts(work: Transaction, sessions: Sequence[Session]) -> None:
    """Make the sessions' rows agree with their stored facts, writing only what differs."""
    stored = derived.attempts(work.connection, sessions)
    for session, attempts in zip(sessions, fresh_attempts(work.connection, sessions), strict=True):
        session.derivation = DERIVATION
        old = {attempt.item: attempt for attempt in stored[session.pk]}
        new = [attempt for attempt in attempts if old.get(attempt.item) != attempt]
        gone = old.keys() - {attempt.item for attempt in attempts}
        # A published row can also go by turning into an attempt that is no compaction.
        if gone or any(each.item in old and old[each.item].state != STARTED for each in new):
            work.expect_deletions(session)
            work.writes.delete_attempts(session, gone)
        if new:
            work.writes.put_attempts(session, new)
            work.costs.note_attempts(session)
            work.announced.add(session.pk)


def fresh_attempts(
    connection: Connection, sessions: Sequence[Session]
) -> Iterator[list[Compaction]]:
    facts = derived.facts(connection, sessions)
    for session in sessions:
        harness, calls = _fact_harness(session.harness), derived.call_outline(connection, session)
        yield harness.derive(session.memory, facts.pop(session.pk), calls)
