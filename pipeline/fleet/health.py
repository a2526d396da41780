"""What the figures may be missing, so that silence is not read as health."""

import numpy as np
from msgspec import Struct

from pipeline import times
from pipeline.fleet.columns import Ints
from pipeline.fleet.snapshot import Snapshot
from pipeline.harnesses import registry
from pipeline.model.changes import UNRECOGNISED
from pipeline.store import dead_letters
from pipeline.store.database import Connection
from pipeline.store.sessions import Session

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
    partial: list[Session]
    unrecognised: Ints
    # The longest silent first.
    hosts: list[Host]


def health(connection: Connection, snapshot: Snapshot) -> Health:
    partial = [session for session in snapshot.sessions.values() if session.is_partial]
    return Health(
        dead_letters=dict.fromkeys(registry.NAMES, 0) | dead_letters.count_by_harness(connection),
        partial=sorted(partial, key=lambda session: (-(session.last_at or 0), session.id)),
        unrecognised=np.flatnonzero(snapshot.has(snapshot.attempts.state, UNRECOGNISED)),
        hosts=_hosts(snapshot),
    )


def _hosts(snapshot: Snapshot) -> list[Host]:
    by_host: dict[str | None, list[Session]] = {}
    for session in snapshot.sessions.values():
        by_host.setdefault(session.host, []).append(session)
    hosts = [
        Host(
            name,
            len(sessions),
            max((s.heard_at for s in sessions if s.heard_at is not None), default=None),
            max((s.last_at for s in sessions if s.last_at is not None), default=None),
        )
        for name, sessions in by_host.items()
    ]
    return sorted(hosts, key=lambda host: (host.heard_at or 0, host.name or ""))
