"""Whether each host is alive, so that one with nothing to say is told from one that is gone."""

from typing import Annotated, Literal, get_args

from msgspec import Struct

from pipeline import times
from pipeline.jsontext import Json
from pipeline.store import heartbeats, listings, shapes
from pipeline.store.database import Connection
from pipeline.store.shapes import Doc, Output, Time

# The gravest first.
Status = Literal["gone", "idle", "active", "one-off"]
STATUSES: tuple[Status, ...] = get_args(Status)

# Three heartbeats missed, and time for the fourth to arrive.
GONE_AFTER = times.duration("60s")
IDLE_AFTER = times.duration("1h")
# A laptop may sleep through a long weekend. After a month, it is taken to be retired.
MISSED_AFTER, RETIRED_AFTER = times.duration("4d"), times.duration("30d")


class HostRow(Output):
    host: str | None
    person: str | None
    team: str | None
    version: Annotated[str | None, Doc("Of this program on that host, from its heartbeat.")]
    lastHeartbeatAt: Time
    lastInputAt: Annotated[Time, Doc("By the store's clock.")]
    status: Annotated[Status, Doc("`one-off` if it has never sent a heartbeat.")]


class Host(Struct):
    """Two people who ship under one host's name are two of these."""

    host: str | None
    person: str | None
    team: str | None = None
    version: str | None = None
    last_heartbeat_at: int | None = None
    last_input_at: int | None = None
    sessions: int = 0
    # The newest time in its input, by its own clock.
    last_at: int | None = None

    @property
    def status(self) -> Status:
        if self.last_heartbeat_at is None:
            return "one-off"
        if times.now() - self.last_heartbeat_at >= GONE_AFTER:
            return "gone"
        return "idle" if times.now() - (self.last_input_at or 0) >= IDLE_AFTER else "active"

    @property
    def is_missed(self) -> bool:
        """Gone for longer than sleep would explain."""
        last = max(self.last_heartbeat_at or 0, self.last_input_at or 0)
        return self.status == "gone" and MISSED_AFTER <= times.now() - last < RETIRED_AFTER


def hosts(connection: Connection) -> list[Host]:
    """The longest gone first."""
    found: dict[tuple[str | None, str | None], Host] = {}
    active = listings.activity(connection, "host", "person", "team")
    for row in sorted(active, key=lambda row: row.heard_at or 0):
        own = found.setdefault((row.host, row.person), Host(row.host, row.person))
        own.team, own.last_input_at = row.team, row.heard_at
        own.sessions += row.sessions
        own.last_at = max(own.last_at or 0, row.last_at or 0) or None
    for beat in heartbeats.every(connection):
        own = found.setdefault((beat.host, beat.person), Host(beat.host, beat.person))
        own.team, own.version, own.last_heartbeat_at = beat.team, beat.version, beat.at

    def gravity(each: Host) -> tuple[int, int | None, str, str]:
        since = each.last_heartbeat_at if each.status == "gone" else 0
        return STATUSES.index(each.status), since, each.host or "", each.person or ""

    return sorted(found.values(), key=gravity)


def host_json(host: Host) -> Json:
    return shapes.json_of(HostRow, host)
