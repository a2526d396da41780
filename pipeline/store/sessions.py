"""A session's own row. Its lock guards everything else that belongs to the session."""

import json
import re
from collections.abc import Collection
from itertools import product
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection, select

from pipeline import times
from pipeline.errors import NotFoundError, PipelineError
from pipeline.jsontext import storable
from pipeline.store import bulk, schema

Harness = Literal["kiso", "muse"]
SeqRanges = list[tuple[int, int]]

_HASH_SUFFIX = re.compile(r"~[0-9a-f]{8}\Z")


class Session(Struct):
    """The fields are the table's columns, in order."""

    pk: int
    id: str
    harness: Harness
    name: str
    revision: int
    # "pruned" has lost its transcript; "forgotten" is only a mark that keeps a replay out.
    retention: Literal["kept", "pruned", "forgotten"]
    host: str | None
    model: str | None
    # From kiso's .meta.json or Muse's session list; it serves while no event names a model.
    stated_model: str | None
    stated_at: int | None
    first_at: int | None
    last_at: int | None
    # By our clock, unlike the two above.
    heard_at: int | None
    kiso_version: str | None
    # Every seq below this one is stored and folded.
    next_seq: int
    # JSON: the ranges of seqs stored behind a gap.
    waiting: str | None
    # JSON: the memory of `conflicts.settle`.
    contested: str | None
    # Whether records with no Kafka key came, so that their runId named this session.
    keyless: bool
    small_chunks: int
    # JSON: the reasons to think that Muse's view has lost something.
    holes: str | None
    log_read: bool

    def raise_revision(self) -> None:
        # Following the clock keeps versions rising when a store is replaced or restored.
        self.revision = max(self.revision + 1, times.now())

    @property
    def waiting_ranges(self) -> SeqRanges:
        return [(first, last) for first, last in json.loads(self.waiting or "[]")]

    @property
    def waiting_events(self) -> int:
        return sum(last - first + 1 for first, last in self.waiting_ranges)

    @property
    def missing_ranges(self) -> SeqRanges:
        ranges = self.waiting_ranges
        starts = [self.next_seq, *(last + 1 for _, last in ranges)]
        return [(start, first - 1) for start, (first, _) in zip(starts, ranges, strict=False)]

    @property
    def last_seq(self) -> int:
        """The highest seq held, or -1."""
        return self.waiting_ranges[-1][1] if self.waiting else self.next_seq - 1

    @property
    def is_partial(self) -> bool:
        return self.waiting is not None or (self.holes is not None and not self.log_read)


_NEW = {"revision": 0, "retention": "kept", "next_seq": 0, "small_chunks": 0}
_NEW |= {"keyless": False, "log_read": False}


def lock(connection: Connection, harness: Harness, ids: Collection[str]) -> dict[str, Session]:
    """Lock the sessions until the transaction ends, making those that are new."""
    table = schema.sessions
    found: dict[str, Session] = {}
    # Always in one order, so that two workers seldom deadlock; if they do, one tries again.
    for group in bulk.in_groups(sorted(ids)):
        query = select(table).where(table.c.harness == harness, table.c.id.in_(group))
        query = query.order_by(table.c.id).with_for_update()
        rows = connection.execute(query).all()
        if absent := sorted(set(group) - {row.id for row in rows}):
            new = [(id, harness, _HASH_SUFFIX.sub("", id), *_NEW.values()) for id in absent]
            columns = ["id", "harness", "name", *_NEW]
            bulk.insert(connection, table, new, columns=columns, existing="keep")
            rows = connection.execute(query).all()
        found |= {row.id: Session(*row) for row in rows}
    return found


def find(connection: Connection, name: str, *, even_forgotten: bool = False) -> Session:
    """The session with this id, or with this bare name if only one has it."""
    table = schema.sessions
    is_forgotten = table.c.retention == "forgotten"
    states = [~is_forgotten, is_forgotten] if even_forgotten else [~is_forgotten]
    for state, column in product(states, (table.c.id, table.c.name)):
        query = select(table).where(state, column == storable(name)).order_by("harness", "id")
        rows = connection.execute(query.limit(11)).all()
        if len({row.id for row in rows}) > 1:
            ids = ", ".join(row.id for row in rows[:10]) + (", ..." if len(rows) > 10 else "")
            raise PipelineError(f"several sessions are named {name}; give one of {ids}")
        if rows:
            return Session(*rows[0])
    raise NotFoundError(f"there is no session {name}")


def every(connection: Connection) -> list[Session]:
    table = schema.sessions
    query = select(table).where(table.c.retention != "forgotten").order_by("id", "harness")
    return [Session(*row) for row in connection.execute(query)]
