"""The sink of `ship`: a destination for the lines, and a small local file for the bookmarks.

A destination answers each shipment with a receipt, which is saved with the bookmarks and shown with
the next shipment. If it no longer holds what the receipt stands for, everything is sent again.
"""

import logging
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from pipeline import state
from pipeline.errors import BookmarksLostError, UnavailableError
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.masking import Masks
from pipeline.ingest.processor import Processor
from pipeline.ingest.transaction import Report
from pipeline.sources.packing import pack
from pipeline.sources.sink import Bookmarks, Pulse, log_report
from pipeline.store import heartbeats, notes, progress
from pipeline.store.database import Connection, Store
from pipeline.store.heartbeats import Heartbeat

log = logging.getLogger(__name__)

# Each key has a space in it, which tells it from a bookmark's in the state file.
Receipt = dict[str, str]

_FIGURES = "figures only "
_STORED = "stored by"
_RECEIVED = "received by "


class Shipment(Struct):
    batches: Sequence[LineBatch]
    # For all that was shipped before.
    receipt: Receipt
    heartbeat: Heartbeat | None = None


# Gives the new receipt once the lines are durable, or raises BookmarksLostError.
Route = Callable[[Shipment], Receipt]


class Destination(Protocol):
    """Kafka's topics, or the store."""

    def put(self, batches: Sequence[LineBatch]) -> Receipt:
        """Return once they are durable."""

    def why_void(self, receipt: Receipt) -> str | None:
        """None if it still holds what that receipt was given for."""

    def note(self, beats: Sequence[Heartbeat]) -> None: ...


def hand_over(
    destination: Destination, shipments: Sequence[Shipment]
) -> list[Receipt | BookmarksLostError]:
    """Many at once cost little more than one."""
    batches = [batch for each in shipments for batch in each.batches]
    new = destination.put(batches) if batches else {}
    # Asked afterwards, so that a loss at any moment voids either the old receipt or the new.
    why_void = cache(lambda items: destination.why_void(dict(items)))
    outcomes: list[Receipt | BookmarksLostError] = []
    for each in shipments:
        unconfirmed = frozenset(each.receipt.items() - new.items())
        if (unconfirmed or not new) and (loss := why_void(unconfirmed)):
            outcomes.append(BookmarksLostError(loss))
        else:
            outcomes.append(each.receipt | new if each.batches else each.receipt)
    if beats := [each.heartbeat for each in shipments if each.heartbeat]:
        destination.note(beats)
    return outcomes


def straight_to(destination: Destination) -> Route:
    def send(shipment: Shipment) -> Receipt:
        (outcome,) = hand_over(destination, [shipment])
        if isinstance(outcome, BookmarksLostError):
            raise outcome
        return outcome

    return send


class StoreDestination:
    """Counts its commits in the store, under a random name. A receipt is the name and the count.

    A new store lacks the name, and a restored one has a lower count. No count is given twice, since
    a restore under a running server changes the name.
    """

    def __init__(self, store: Store, masks: Masks | None = None) -> None:
        self._store, self._processor = store, Processor(store, masks)
        self._name, self._commits = uuid.uuid4().hex, 0

    def put(self, batches: Sequence[LineBatch]) -> Receipt:
        commits = 0

        def count(connection: Connection) -> None:
            nonlocal commits
            if (commits := _commits_of(connection, self._name)) < self._commits:
                self._name, self._commits, commits = uuid.uuid4().hex, 0, 0
            notes.put(connection, _RECEIVED + self._name, str(commits := commits + 1))

        log_report(self._processor.process(batches, count))
        self._commits = commits
        return {_STORED: f"{self._name} {commits}"}

    def why_void(self, receipt: Receipt) -> str | None:
        if not receipt:
            return None
        name, _, commits = receipt.get(_STORED, "").partition(" ")
        with self._store.read() as connection:
            is_held = commits.isdecimal() and int(commits) <= _commits_of(connection, name)
        if is_held and receipt.keys() == {_STORED}:
            return None
        return "the server's store lacks what was sent to it: it is new, or was restored"

    def note(self, beats: Sequence[Heartbeat]) -> None:
        with self._store.write() as connection:
            heartbeats.save(connection, beats)


def _commits_of(connection: Connection, name: str) -> int:
    return int(notes.get(connection, _RECEIVED + name) or 0)


def default_state_file(address: str) -> Path:
    """One for each destination: what one has had, another has not."""
    return state.folder() / f"ship-{sha256(address.encode()).hexdigest()[:12]}.db"


def _session_of(batch: LineBatch) -> str:
    return f"{batch.harness}:{batch.session_id or ''}"


class Shipper:
    """Only a follower has a pulse."""

    def __init__(
        self, route: Route, masks: Masks, state: Store | None = None, pulse: Pulse | None = None
    ) -> None:
        self._route, self._masks, self._state, self._pulse = route, masks, state, pulse
        self._receipt: Receipt = {}
        # Why the bookmarks that the sources hold are void.
        self._loss: str | None = None
        self._has_given_bookmarks = False
        self._figures_only: set[str] = set()
        if state is not None:
            with state.read() as connection:
                self._figures_only = set(notes.starting(connection, _FIGURES))

    def deliver(self, batches: Sequence[LineBatch], reached: Bookmarks) -> Report:
        self._raise_loss()
        report = Report()
        self._note_choice(batches)
        if packed := [
            part for each in batches for part in pack(each, self._masks_of(each), report)
        ]:
            self._send(packed)
        if reached and self._state is not None:
            with self._state.write() as connection:
                progress.save_bookmarks(connection, reached | self._receipt)
        return report

    def bookmarks(self) -> Bookmarks:
        saved = self._saved()
        self._receipt |= {key: saved.pop(key) for key in list(saved) if " " in key}
        self._loss = None
        if saved and not self._receipt:
            self._lose("the state file does not say where its lines went")
        else:
            # Even with no receipt to show: a wrong password should be seen at the start.
            with suppress(BookmarksLostError):
                self._send([])
        loss = self._loss
        # A source that took its bookmarks a moment ago must hear of a loss found now.
        if loss is not None and not self._has_given_bookmarks:
            log.warning("%s; sending everything again", loss)
            self._loss = None
        self._has_given_bookmarks = True
        return saved if loss is None else {}

    def check(self) -> None:
        self._raise_loss()
        if self._pulse is not None and self._pulse.is_due:
            # Nothing is waiting to be sent, so an outage needs no retries.
            with suppress(UnavailableError):
                self._send([])

    def _send(self, batches: Sequence[LineBatch]) -> None:
        heartbeat = self._pulse.beat_if_due() if self._pulse else None
        try:
            self._receipt = self._route(Shipment(batches, self._receipt, heartbeat))
        except BookmarksLostError as error:
            self._lose(str(error))
            raise

    def _lose(self, why: str) -> None:
        """A bookmark does not say which receipt it is of, so all of them go."""
        if self._state is not None:
            with self._state.write() as connection:
                progress.clear_bookmarks(connection)
        self._receipt, self._loss = {}, why

    def _raise_loss(self) -> None:
        if self._loss is not None:
            raise BookmarksLostError(self._loss)

    def _saved(self) -> Bookmarks:
        if self._state is None:
            return {}
        with self._state.read() as connection:
            return progress.load_bookmarks(connection)

    def _note_choice(self, batches: Sequence[LineBatch]) -> None:
        """A later command with no `--keep` must not send those sessions' text."""
        sessions, is_bare = set(map(_session_of, batches)), self._masks.figures_key is not None
        unwanted = sessions & self._figures_only if self._masks.wants_text else set()
        changed = sessions - self._figures_only if is_bare else unwanted
        if changed and self._state is not None:
            with self._state.write() as connection:
                for session in changed:
                    notes.delete(connection, _FIGURES + session)
                    if is_bare:
                        notes.put(connection, _FIGURES + session, "")
            self._figures_only ^= changed

    def _masks_of(self, batch: LineBatch) -> Masks:
        is_kept_bare = self._masks.figures_key is None and _session_of(batch) in self._figures_only
        return self._masks.for_figures() if is_kept_bare else self._masks
