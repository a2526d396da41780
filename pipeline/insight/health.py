"""What the figures may be missing, so that silence is not read as health."""

from msgspec import Struct

from pipeline import times
from pipeline.harnesses import registry
from pipeline.model.changes import UNRECOGNISED
from pipeline.store import dead_letters, listings, tallies
from pipeline.store.database import Connection
from pipeline.store.filters import Filters

QUIET_AFTER = 3600 * times.SECOND


class Host(Struct):
    name: str | None
    sessions: int
    # When input last came, by our clock, and the newest time in it, by the host's.
    heard_at: int | None
    last_at: int | None

    @property
    def is_quiet(self) -> bool:
        return self.heard_at is None or times.now() - self.heard_at >= QUIET_AFTER


class Health(Struct):
    dead_letters: dict[str, int]
    unrecognised: int
    # The longest silent first.
    hosts: list[Host]


def health(connection: Connection) -> Health:
    rows = listings.activity(connection, "host")
    hosts = [Host(row.host, row.sessions, row.heard_at, row.last_at) for row in rows]
    return Health(
        dead_letters=dict.fromkeys(registry.NAMES, 0) | dead_letters.count_by_harness(connection),
        unrecognised=tallies.count(connection, Filters(), [UNRECOGNISED]),
        hosts=sorted(hosts, key=lambda host: (host.heard_at or 0, host.name or "")),
    )
