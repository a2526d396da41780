"""Input that was refused, each piece with its origin and the cause."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from sqlalchemy import Connection, func, select

from pipeline.jsontext import Json, storable
from pipeline.store import bulk, schema
from pipeline.store.schema import Query
from pipeline.times import iso

# A line that cannot be read; one that tripped a fault of ours; one that lost to another with its
# seq; and word of something that is no line.
UNREADABLE, FAULT, SUPERSEDED, NOTICE = "unreadable", "fault", "superseded", "notice"

_c = schema.dead_letters.c
_ANY = f"SELECT 1 FROM {schema.dead_letters.name} LIMIT 1"
_WITHOUT_PAYLOADS = select(*(column for column in _c if column is not _c.payload))


class DeadLetter(Struct):
    """Each field is a column."""

    # A hash of what was refused, so that reading it again adds no letter.
    id: str
    harness: str
    session_id: str | None
    reason: str
    path: str | None
    line: int | None
    topic: str | None
    partition: int | None
    offset: int | None
    host: str | None
    at: int
    kind: str = UNREADABLE
    # For lines that carry their seq: the letter is void once the log has been read past this one.
    seq: int | None = None
    # It stays, unlisted, so that reading the line again does not bring it back.
    is_dismissed: bool = False
    # Compressed. Kept only for a harness with transcripts.
    payload: bytes | None = None
    person: str | None = None

    @property
    def origin(self) -> str:
        in_file = self.path if self.line is None else f"{self.path}:{self.line}"
        if self.topic is None:
            return str(in_file)
        in_topic = f"{self.topic} partition {self.partition} offset {self.offset}"
        if self.path is not None:
            return f"{in_topic} ({in_file})"
        return in_topic if self.line is None else f"{in_topic} line {self.line}"


def add(connection: Connection, letters: Iterable[DeadLetter]) -> None:
    in_order = sorted(letters, key=lambda letter: letter.id)
    bulk.insert_structs(connection, schema.dead_letters, in_order, existing="keep")


def delete(connection: Connection, ids: Iterable[str]) -> None:
    bulk.delete(connection, schema.dead_letters, [(each,) for each in sorted(ids)])


def delete_of_session(connection: Connection, harness: str, session_id: str, line: int = 0) -> None:
    """Those from this line on."""
    own = schema.dead_letters.delete().filter_by(harness=harness, session_id=session_id)
    connection.execute(own.where(func.coalesce(_c.line, 0) >= line))


def move(connection: Connection, harness: str, old_id: str, new_id: str) -> None:
    own = schema.dead_letters.update().filter_by(harness=harness, session_id=old_id)
    connection.execute(own.values(session_id=new_id))


def dismiss(connection: Connection, ids: Collection[str]) -> None:
    chosen = schema.dead_letters.update().where(bulk.among(_c.id, ids))
    connection.execute(chosen.values(is_dismissed=True, payload=None))


def drop_payloads_of(connection: Connection, harness: str, session_id: str) -> None:
    own = schema.dead_letters.update().filter_by(harness=harness, session_id=session_id)
    connection.execute(own.values(payload=None))


def drop_unowned(connection: Connection) -> None:
    """A line of no known session may be any session's, so its text goes with each that does."""
    unowned = _c.session_id.is_(None)
    connection.execute(schema.dead_letters.update().where(unowned).values(payload=None))


def set_payload(connection: Connection, letter: DeadLetter, payload: bytes) -> None:
    connection.execute(schema.dead_letters.update().filter_by(id=letter.id).values(payload=payload))


def drop_payloads(connection: Connection, before: int) -> int:
    """The letters stay, so that reading their lines again does not store the text again."""
    old = schema.dead_letters.update().where((_c.at < before) | _c.session_id.is_(None))
    return connection.execute(old.where(_c.payload.is_not(None)).values(payload=None)).rowcount


def payload(connection: Connection, letter: DeadLetter) -> bytes | None:
    found: bytes | None = connection.scalar(select(_c.payload).where(_c.id == letter.id))
    return found


def concerning(connection: Connection, **wanted: Collection[str]) -> dict[str, DeadLetter]:
    """By id, those with any of these values in any of these columns, dismissed or not."""
    if connection.exec_driver_sql(_ANY).scalar() is None:
        return {}
    queries = (_WITHOUT_PAYLOADS.where(bulk.among(_c[name], x)) for name, x in wanted.items() if x)
    return {letter.id: letter for query in queries for letter in read(connection, query)}


def query(session_id: str | None = None, harness: str | None = None) -> Query:
    found = _WITHOUT_PAYLOADS.where(~_c.is_dismissed)
    if session_id is not None:
        found = found.where(_c.session_id == storable(session_id))
    if harness is not None:
        found = found.where(_c.harness == harness)
    places = (_c.path, _c.topic, _c.partition, _c.offset, _c.line, _c.id)
    return found.order_by(*(column.nulls_first() for column in places))


def read(connection: Connection, letters: Query) -> list[DeadLetter]:
    return bulk.read(connection, letters, DeadLetter)


def faults_since(connection: Connection, at: int) -> set[str]:
    recent = select(_c.id).where(_c.kind == FAULT, _c.at >= at, ~_c.is_dismissed)
    return set(connection.scalars(recent))


def count_by_harness(connection: Connection) -> dict[str, int]:
    counts = select(_c.harness, func.count()).where(~_c.is_dismissed).group_by(_c.harness)
    return {harness: count for harness, count in connection.execute(counts)}  # noqa: C416


def letter_json(letter: DeadLetter) -> Json:
    return {
        "origin": letter.origin,
        "reason": letter.reason,
        "harness": letter.harness,
        "sessionId": letter.session_id,
        "host": letter.host,
        "file": letter.path,
        "line": letter.line,
        "topic": letter.topic,
        "partition": letter.partition,
        "offset": letter.offset,
        "at": iso(letter.at),
        "id": letter.id,
        "person": letter.person,
    }
