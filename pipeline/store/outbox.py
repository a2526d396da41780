"""Records for the output topics, written with the rows they tell of and published afterwards."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from pipeline import jsontext
from pipeline.jsontext import Json
from pipeline.store import bulk, listings, notes, schema
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session

_a, _r, _s = schema.attempts.c, schema.runs.c, schema.sessions.c
_ENDED_RUNS = listings.RUNS.where(_r.outcome.is_not(None))


class Announcement(NamedTuple):
    id: int
    topic: str
    key: str
    value: str
    fingerprint: str | None


class Identity(NamedTuple):
    """Of a published row: `field` is the JSON name of `value`."""

    topic: str
    field: str
    value: str | int


def is_in_use(connection: Connection) -> bool:
    """Only a store that a worker has used has anyone to publish for it."""
    return notes.get(connection, "outbox") is not None


def begin(connection: Connection, destination: str = "") -> bool:
    """Whether the destination is new to the store. If it is, every row is marked for it."""
    if notes.get(connection, "outbox") == destination:
        return False
    notes.put(connection, "outbox", destination)
    announce(connection, connection.scalars(select(_s.pk)).all(), only_latest=False)
    return True


def announce(connection: Connection, sessions: Collection[int], only_latest: bool = True) -> None:
    """Mark the rows that these sessions' latest revisions wrote, or all of their rows."""
    compactions, runs = listings.COMPACTIONS, _ENDED_RUNS
    if only_latest:
        compactions = compactions.where(_a.version == _s.revision)
        runs = runs.where(_r.version == _s.revision)
    for group in bulk.in_groups(list(sessions), 200):
        rows = connection.execute(compactions.where(_s.pk.in_(group)))
        entries = [
            _entry(
                row.session_id,
                _compaction(row),
                listings.compaction_json(row),
                row.version,
                row.fingerprint,
            )
            for row in rows
        ]
        rows = connection.execute(runs.where(_s.pk.in_(group)))
        entries += [
            _entry(row.session_id, run_identity(row.run_id), listings.run_json(row), row.version)
            for row in rows
        ]
        _add(connection, entries)


def relabel(connection: Connection, session: Session) -> bool:
    """Give the session's compactions its revision, so that they go out again. False if none."""
    own = schema.attempts.update().where(_a.session == session.pk)
    return bool(connection.execute(own.values(version=session.revision)).rowcount)


def published(connection: Connection, session: Session) -> set[Identity]:
    """The session's rows that belong on the topics."""
    compactions = connection.execute(listings.COMPACTIONS.where(_s.pk == session.pk)).all()
    runs = connection.execute(_ENDED_RUNS.where(_s.pk == session.pk)).all()
    return {*map(_compaction, compactions), *(run_identity(run.run_id) for run in runs)}


def withdraw(connection: Connection, session: Session, gone: Collection[Identity]) -> None:
    """Say that rows no longer exist. A tombstone would not do: it has no version."""
    entries = []
    for identity in gone:
        value = {"sessionId": session.id, identity.field: identity.value, "deleted": True}
        entries.append(_entry(session.id, identity, value, session.revision))
    _add(connection, entries)


def pending(connection: Connection, most: int) -> list[Announcement]:
    query = select(schema.outbox).order_by(schema.outbox.c.id).limit(most)
    return bulk.read(connection, query, Announcement)


def remove(connection: Connection, entries: Sequence[Announcement]) -> None:
    bulk.delete(connection, schema.outbox, [(entry.id,) for entry in entries])


def _compaction(row: AnyRow) -> Identity:
    if row.after_seq is not None:
        return Identity("compactions", "seq", row.position)
    return Identity("compactions", "itemId", row.item)


def run_identity(run_id: str) -> Identity:
    return Identity("runs", "runId", run_id)


def _entry(
    session_id: str, identity: Identity, value: Json, version: int, fingerprint: str | None = None
) -> tuple[str, str, str, str | None]:
    key = jsontext.encode([session_id, identity.value]).decode()
    return identity.topic, key, jsontext.encode(value | {"version": version}).decode(), fingerprint


def _add(connection: Connection, entries: bulk.Rows) -> None:
    bulk.insert(connection, schema.outbox, entries, columns=Announcement._fields[1:])
