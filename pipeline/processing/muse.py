"""The compaction processor: keep one row for each of Muse's attempts, however often it is seen."""

import json
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, astuple, replace
from sqlalchemy import Connection, Table, bindparam, exists, select

from pipeline import jsontext
from pipeline.harnesses.muse.attempts import STARTED, Attempt, derive
from pipeline.harnesses.muse.frames import Reading, read_value
from pipeline.harnesses.muse.observations import (
    Activity,
    Fact,
    Hole,
    Observation,
    Sample,
    StatedModel,
)
from pipeline.processing.batch import LineBatch
from pipeline.processing.refusals import Refusals
from pipeline.processing.retention import report_late_input
from pipeline.processing.transaction import Transaction, touch
from pipeline.store import bulk, schema
from pipeline.store.dead_letters import DeadLetter
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session
from pipeline.store.writes import AttemptRow

_decode_fact = msgspec.json.Decoder(Fact).decode

_a, _c = schema.attempts.c, schema.samples.c
_NAMES_A_MODEL = (_c.session == bindparam("pk")) & _c.model.is_not(None)
_LATEST_MODEL = (
    select(_c.model).where(_NAMES_A_MODEL).order_by(_c.position.desc(), _c.is_call.desc()).limit(1)
)
# Every attempt lies before `first`, and so does a call that gives them their model.
_ALL_BEFORE = select(
    exists().where(_NAMES_A_MODEL, _c.is_call, _c.position < bindparam("first"))
    & ~exists().where(_a.session == bindparam("pk"), _a.position >= bindparam("first"))
)


class _Arrival(Struct):
    """What a batch brought for one session, and the last place that it came from."""

    batch: LineBatch
    index: int
    values: int = 0
    host: str | None = None
    observations: list[Observation] = []


def read_muse(batch: LineBatch, letters: list[DeadLetter]) -> Iterator[tuple[int, Any, Reading]]:
    """Each readable line's index, value and reading. What is refused goes into `letters`."""
    refusals = Refusals(batch, letters)
    for index, line, value in refusals.read(jsontext.parse_within_limits):
        reading = read_value(value, batch.session_id)
        if reading.refusal is not None:
            refusals.add(index, line, reading.refusal)
        if reading.refusal is None or reading.by_session:
            yield index, value, reading


def _sort_by_session(work: Transaction, batches: Iterable[LineBatch]) -> dict[str, _Arrival]:
    arrivals: dict[str, _Arrival] = {}
    for batch in batches:
        for index, _, reading in read_muse(batch, work.report.letters):
            work.report.muse_values += 1
            for session_id, observations in reading.by_session.items():
                arrival = arrivals.setdefault(session_id, _Arrival(batch, index))
                arrival.batch, arrival.index = batch, index
                arrival.host = batch.labels.host or arrival.host
                arrival.values += 1
                arrival.observations += observations
    return arrivals


def process_muse(work: Transaction, batches: Iterable[LineBatch]) -> None:
    arrivals = _sort_by_session(work, batches)
    facts: list[tuple[int, str, str]] = []
    samples: list[tuple[Any, ...]] = []
    heard: list[Session] = []
    for session in work.lock("muse", arrivals).values():
        arrival = arrivals[session.id]
        if session.retention == "forgotten":
            _ignore(work, session, arrival)
            continue
        session.raise_revision()
        touch(session, arrival.host)
        heard.append(session)
        for seen in dict.fromkeys(arrival.observations):
            if isinstance(seen, Activity | StatedModel):
                _note(session, seen)
            elif isinstance(seen, Sample):
                samples.append((session.pk, *astuple(seen), None))
            else:
                body = jsontext.encode(seen)
                facts.append((session.pk, sha256(body).hexdigest()[:32], body.decode()))
    bulk.insert(work.connection, schema.muse_facts, facts, existing="keep")
    bulk.insert(work.connection, schema.samples, samples, existing="keep")
    changed = []
    for session in heard:
        if _leaves_attempts_alone(work.connection, session, arrivals[session.id].observations):
            latest = work.connection.scalar(_LATEST_MODEL, {"pk": session.pk})
            session.model = latest or session.stated_model
        else:
            changed.append(session)
    derive_attempts(work, changed)


def _leaves_attempts_alone(
    connection: Connection, session: Session, new: list[Observation]
) -> bool:
    """Most of a live session's batches only add model calls after its last attempt."""
    if any(isinstance(seen, Fact) for seen in new):
        return False
    first = min((seen.position for seen in new if isinstance(seen, Sample)), default=None)
    return first is None or bool(connection.scalar(_ALL_BEFORE, {"pk": session.pk, "first": first}))


def derive_attempts(work: Transaction, sessions: Sequence[Session]) -> None:
    """Make the sessions' rows agree with their stored facts, writing only what differs."""
    stored = _by_session(work.connection, schema.attempts, sessions)
    for session, rows in zip(sessions, derived_rows(work.connection, sessions), strict=True):
        old = {
            row.item: replace(AttemptRow(*row), version=session.revision)
            for row in stored[session.pk]
        }
        if new := [row for row in rows if old.get(row.item) != row]:
            work.writes.attempts += new
            work.announced.add(session.pk)
        gone = old.keys() - {row.item for row in rows}
        # A published row can also go by turning into an attempt that is no compaction.
        if gone or any(row.item in old and old[row.item].state != STARTED for row in new):
            work.expect_deletions(session)
            bulk.delete(work.connection, schema.attempts, [(session.pk, item) for item in gone])


def derived_rows(connection: Connection, sessions: Sequence[Session]) -> Iterator[list[AttemptRow]]:
    """Each session's attempts. Its model and its holes are brought up to date as well."""
    fact_rows = _by_session(connection, schema.muse_facts, sessions)
    sample_rows = _by_session(connection, schema.samples, sessions)
    for session in sessions:
        facts = [_decode_fact(row.body) for row in fact_rows.pop(session.pk)]
        samples = [Sample(*row[1:-1]) for row in sample_rows.pop(session.pk)]
        models = (sample.model for sample in reversed(samples) if sample.model)
        session.model = next(models, session.stated_model)
        holes = sorted(fact.reason for fact in facts if isinstance(fact, Hole))
        session.holes = json.dumps(holes) if holes else None
        yield [_row(session, attempt) for attempt in derive(facts, samples)]


def _by_session(
    connection: Connection, table: Table, sessions: Sequence[Session]
) -> dict[int, list[AnyRow]]:
    rows: dict[int, list[AnyRow]] = {session.pk: [] for session in sessions}
    for group in bulk.in_groups(list(rows)):
        query = select(table).where(table.c.session.in_(group)).order_by(*table.primary_key)
        for row in connection.execute(query):
            rows[row[0]].append(row)
    return rows


def _note(session: Session, seen: Activity | StatedModel) -> None:
    if isinstance(seen, StatedModel):
        latest = session.stated_at or 0, session.stated_model or ""
        if seen.model is not None and (seen.at or 0, seen.model) > latest:
            session.stated_at, session.stated_model = seen.at, seen.model
        return
    session.log_read |= seen.in_log
    if seen.at is not None:
        session.first_at = seen.at if session.first_at is None else min(seen.at, session.first_at)
        session.last_at = max(seen.at, session.last_at or 0)


def _ignore(work: Transaction, session: Session, arrival: _Arrival) -> None:
    work.report.ignored += arrival.values
    times = (seen.at or 0 for seen in arrival.observations if isinstance(seen, Activity))
    if max(times, default=0) > (session.last_at or 0):
        report_late_input(work, session, arrival.batch, arrival.index)


def _row(session: Session, attempt: Attempt) -> AttemptRow:
    fields = asdict(attempt)
    item, run_id = fields.pop("item_id"), fields.pop("turn_id")
    return AttemptRow(session.pk, item, session.revision, "summarized", run_id=run_id, **fields)
