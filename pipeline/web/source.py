"""What a request reads from: one transaction, and the snapshot of the same moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from pipeline.fleet.snapshot import Snapshot, SnapshotCache
from pipeline.fleet.thresholds import Thresholds
from pipeline.store import sessions
from pipeline.store.database import Connection, Store


@dataclass(frozen=True)
class Reading:
    connection: Connection
    cache: SnapshotCache

    def fleet(self, session: str | None = None, harness: str | None = None) -> Snapshot:
        """The whole fleet, or only the session with this id or name."""
        snapshot = self.cache.at(self.connection)
        if session is None:
            return snapshot
        return snapshot.of_session(sessions.find(self.connection, session, harness))


@dataclass(frozen=True)
class Source:
    store: Store
    thresholds: Thresholds
    cache: SnapshotCache = field(default_factory=SnapshotCache)

    @contextmanager
    def read(self) -> Iterator[Reading]:
        with self.store.read() as connection:
            yield Reading(connection, self.cache)


async def _source(request: Request) -> Source:
    source: Source = request.app.state.source
    return source


TheSource = Annotated[Source, Depends(_source)]
