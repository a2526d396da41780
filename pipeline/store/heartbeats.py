"""The latest sign of life from each host that is followed."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import Connection, select

from pipeline.jsontext import fingerprint
from pipeline.store import bulk, schema

_c = schema.heartbeats.c


class Heartbeat(Struct, frozen=True):
    host: str | None
    person: str | None
    team: str | None
    # Of this program, on that host.
    version: str | None
    at: int


def save(connection: Connection, heartbeats: Iterable[Heartbeat]) -> None:
    """One from a replayed topic does not replace a later one."""
    in_order = sorted(heartbeats, key=lambda each: each.at)
    latest = {fingerprint([each.host, each.person]): each for each in in_order}
    if latest:
        query = select(_c.key, _c.at).where(bulk.among(_c.key, latest))
        known = {row.key: row.at for row in connection.execute(query)}
        rows = [(key, *astuple(x)) for key, x in sorted(latest.items()) if x.at > known.get(key, 0)]
        bulk.insert(connection, schema.heartbeats, rows, existing="replace")


def every(connection: Connection) -> list[Heartbeat]:
    return bulk.read(connection, bulk.select_fields(schema.heartbeats, Heartbeat), Heartbeat)
