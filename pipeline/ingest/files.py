"""Which file gave which lines of a session, so that an edit can be told from a namesake.

A file may replace only what it gave itself. One that contradicts another's lines is split off as a
session of its own. docs/commands.md gives the rules.
"""

from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

import msgspec
from msgspec import Struct

from pipeline import jsontext, limits
from pipeline.ingest.batch import LineBatch
from pipeline.model import ranges
from pipeline.model.ranges import Ranges
from pipeline.store.sessions import Session


class FileKey(NamedTuple):
    """What makes batches one file's."""

    host: str | None
    path: str | None
    keep: str | None
    person: str | None

    @classmethod
    def of(cls, batch: LineBatch) -> "FileKey":
        return cls(batch.labels.host, batch.origin.path, batch.labels.keep, batch.labels.person)


class Given(Struct, array_like=True, omit_defaults=True):
    """Stored as JSON, so fields may only be added."""

    host: str | None
    seqs: Ranges = []
    # The session that it has become, if it was split off.
    went_to: str | None = None


_read = msgspec.json.Decoder(dict[str, Given]).decode


class File:
    """One of a session's files. The batch is its first in this transaction."""

    def __init__(self, session: Session, batch: LineBatch) -> None:
        host, path, *_ = FileKey.of(batch)
        self._session, self._first_line = session, batch.origin.first_line
        self._key, self._others = jsontext.digest_of(host, path), _read(session.files or "{}")
        known = self._others.pop(self._key, None)
        if _may_be_another(batch) and self._first_line == 1:
            known = None
        self._own = known or Given(host, went_to=self._carries_on())

    @property
    def went_to(self) -> str | None:
        return self._own.went_to

    @property
    def seqs(self) -> Ranges:
        return self._own.seqs

    def gives(self, seqs: Ranges) -> None:
        self._own.seqs = ranges.joined(self._own.seqs + seqs)
        self._session.files = jsontext.encode(self._others | {self._key: self._own}).decode()

    def may_replace_from(self, first: int) -> bool:
        """Not lines that it never gave, nor those of which another machine has its own copy."""
        earlier = ranges.joined([*self.seqs, (0, first - 1)])
        hosts = {each.host for each in self._here() if each.seqs and each.seqs[-1][1] >= first}
        is_elsewhere = self._own.host is not None and bool(hosts - {self._own.host, None})
        return not is_elsewhere and not ranges.without(self._session.held_ranges, earlier)

    def replaces_from(self, first: int) -> None:
        for given in (self._own, *self._here()):
            given.seqs = ranges.without(given.seqs, [(first, limits.SEQ)])

    def goes_to(self, session_id: str, batches: Sequence[LineBatch]) -> None:
        # Its host may have been the session's latest label, and is no longer true of it.
        if self.went_to is None and self._session.host == self._own.host:
            hosts = [each.host for each in self._here()]
            self._session.host = next(
                filter(None, reversed(hosts)), None if hosts else self._own.host
            )
        self._own.went_to, self._own.seqs = session_id, []
        self.gives([(1, batches[-1].last_line)])

    def parts_at(self, first: int) -> Ranges:
        """Gives the later lines that it alone gave, having delivered them out of order."""
        if ranges.has(self.seqs, first):
            self._own.seqs = ranges.without(self.seqs, [(first, limits.SEQ)])
        shared = ranges.joined([(0, first - 1), *(r for each in self._here() for r in each.seqs)])
        return ranges.without(self.seqs, shared)

    def _here(self) -> list[Given]:
        return [each for each in self._others.values() if each.went_to is None]

    def _carries_on(self) -> str | None:
        """A file whose host or `--keep` has changed seems new, but begins where it stopped."""
        stopped = (each for each in self._others.values() if each.seqs)
        found = {each.went_to for each in stopped if each.seqs[-1][1] + 1 == self._first_line}
        return found.pop() if len(found) == 1 else None


def without_hosts(files: str | None) -> str | None:
    """For a forgotten session: only what sends a file that was split off on its way."""
    gone = {key: each for key, each in _read(files or "{}").items() if each.went_to}
    for given in gone.values():
        given.host = None
    return jsontext.encode(gone).decode() if gone else None


def _may_be_another(batch: LineBatch) -> bool:
    """Standard input, and what 0.2.0 ships as figures, do not say which file they are."""
    origin = batch.origin
    if origin.is_file:
        return batch.labels.keep == "figures" and len(PureWindowsPath(origin.path or "").parts) == 2
    return origin.topic is None
