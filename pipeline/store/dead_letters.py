"""Input that was refused, each piece with its origin and the cause."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import Connection, select

from pipeline.jsontext import Json, storable
from pipeline.store import bulk, schema
from pipeline.store.schema import Query
from pipeline.store.sessions import Harness
from pipeline.times import iso

_c = schema.dead_letters.c


class DeadLetter(Struct):
    """The fields are the table's columns, in order."""

    # A hash of what was refused, so that reading it again adds no letter.
    id: str
    harness: Harness
    session_id: str | None
    reason: str
    path: str | None
    line: int | None
    topic: str | None
    partition: int | None
    offset: int | None
    host: str | None
    at: int
    # Compressed. Never kept for Muse, whose lines may hold prompts.
    payload: bytes | None = None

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
    rows = sorted((astuple(letter) for letter in letters), key=lambda row: row[0])
    bulk.insert(connection, schema.dead_letters, rows, existing="keep")


def query(session_id: str | None = None, harness: str | None = None) -> Query:
    """Letters without their payloads; `DeadLetter(*row)` reads a row."""
    found = select(*list(_c)[:-1])
    if session_id is not None:
        found = found.where(_c.session_id == storable(session_id))
    if harness is not None:
        found = found.where(_c.harness == harness)
    places = (_c.path, _c.topic, _c.partition, _c.offset, _c.line, _c.id)
    return found.order_by(*(column.nulls_first() for column in places))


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
    }
