"""The sink of `ship`: Kafka for the lines, and a small local file for the bookmarks."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pipeline import state
from pipeline.errors import BookmarksLostError, UnavailableError
from pipeline.harnesses import registry
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.masking import Masks
from pipeline.ingest.transaction import Report
from pipeline.jsontext import Json
from pipeline.sources.sink import Bookmarks
from pipeline.store import bookmarks, notes
from pipeline.store.database import Store
from pipeline.streaming.admin import Admin, TopicIds
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.packing import RECORD_TARGET_BYTES, pack, split
from pipeline.streaming.producer import Outgoing, Producer, RecordTooLargeError
from pipeline.streaming.wire import in_pieces, record_of

log = logging.getLogger(__name__)

# So 10,000 idle shippers make under 700 small requests a second.
_LOOK_SECONDS = 15
_SMALLEST_TARGET_BYTES = 1024
# Among the bookmarks, the id of each topic that got their lines is kept under this and its name.
_TOPIC = "topic "
_FIGURES = "figures only "


def default_state_file(cluster: Cluster) -> Path:
    """One for each destination: what one cluster has had, another has not."""
    destination = sha256(f"{cluster.broker} {cluster.prefix}".encode()).hexdigest()[:12]
    return state.folder() / f"ship-{destination}.db"


def _session_of(batch: LineBatch) -> str:
    return f"{batch.harness}:{batch.session_id or ''}"


class KafkaSink:
    """Touches only the topics that it has lines for, so it needs no right to the others."""

    def __init__(self, cluster: Cluster, masks: Masks, state: Store | None = None) -> None:
        self._cluster, self._masks, self._state = cluster, masks, state
        self._admin, self._producer = Admin(cluster), Producer(cluster)
        self._target = RECORD_TARGET_BYTES
        self._topic_ids: TopicIds = {}
        self._next_look = 0.0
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
            topics = {self._cluster.topic(registry.named(batch.harness).topic) for batch in packed}
            if new := topics - self._topic_ids.keys():
                self._topic_ids |= self._admin.ensure(new, "Write")
            try:
                self._send(packed)
            except UnavailableError:
                # A deleted topic looks like an outage.
                self._confirm_topics()
                raise
            # With the same id before and after, it was that topic which got the lines.
            self._confirm_topics()
        if reached and self._state is not None:
            ids = {_TOPIC + name: topic_id for name, topic_id in self._topic_ids.items()}
            with self._state.write() as connection:
                bookmarks.save(connection, reached | ids)
        return report

    def bookmarks(self) -> Bookmarks:
        saved = self._saved()
        ids = {key: saved.pop(key) for key in list(saved) if key.startswith(_TOPIC)}
        self._topic_ids |= {key.removeprefix(_TOPIC): topic_id for key, topic_id in ids.items()}
        if saved and not ids:
            loss: str | None = "the state file does not say which topics its lines went to"
        elif others := self._topic_ids.keys() - self._cluster.input_topics:
            loss = f"the state file is of another topic, {min(others)}"
        else:
            # Even with no topic to look at: a wrong password should show at the start.
            loss = self._look_for_loss()
        if loss is not None:
            self._drop_bookmarks()
            if not self._has_given_bookmarks:
                log.warning("%s; sending everything again", loss)
        # A source that took its bookmarks a moment ago must hear of a loss found now.
        self._loss = loss if self._has_given_bookmarks else None
        self._has_given_bookmarks = True
        return saved if loss is None else {}

    def check(self) -> None:
        self._raise_loss()
        if self._topic_ids and time.monotonic() >= self._next_look:
            # Nothing is waiting to be sent, so an outage needs no retries.
            with suppress(UnavailableError):
                self._confirm_topics()

    def close(self) -> None:
        self._producer.close()
        self._admin.close()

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

    def _send(self, batches: Sequence[LineBatch]) -> None:
        """Halve the size of records until the topic takes them."""
        while True:
            try:
                return self._send_in_records(batches)
            except RecordTooLargeError:
                if self._target <= _SMALLEST_TARGET_BYTES:
                    raise
                self._target //= 2

    def _send_in_records(self, batches: Sequence[LineBatch]) -> None:
        waiting: list[Outgoing] = []
        for part in (part for batch in batches for part in split(batch, self._target)):
            record = record_of(self._cluster, part)
            if len(record.value) <= self._target:
                waiting.append(record)
                continue
            # The limit is on compressed bytes, so only trying tells whether a long line fits.
            self._producer.send(waiting)
            try:
                self._producer.send([record])
                waiting = []
            except RecordTooLargeError:
                waiting = in_pieces(record, self._target)
        self._producer.send(waiting)

    def _saved(self) -> Bookmarks:
        if self._state is None:
            return {}
        with self._state.read() as connection:
            return bookmarks.load(connection)

    def _confirm_topics(self) -> None:
        if (loss := self._look_for_loss()) is not None:
            self._drop_bookmarks()
            self._loss = loss
            self._raise_loss()

    def _look_for_loss(self) -> str | None:
        try:
            replaced = self._admin.replaced(self._topic_ids)
        finally:
            self._next_look = time.monotonic() + _LOOK_SECONDS
        if not replaced:
            return None
        return (
            f"the topic {min(replaced)} is not the one that was sent to: "
            "it was deleted or made again, or this is another cluster"
        )

    def _drop_bookmarks(self) -> None:
        """A bookmark does not say which topic it is of, so all of them go."""
        if self._state is not None:
            with self._state.write() as connection:
                bookmarks.clear(connection)
        self._producer.close()
        self._topic_ids, self._target = {}, RECORD_TARGET_BYTES

    def _raise_loss(self) -> None:
        if self._loss is not None:
            raise BookmarksLostError(self._loss)


class RehearsalSink:
    """Shows each record in place of sending it."""

    def __init__(self, cluster: Cluster, masks: Masks, show: Callable[[Json], None]) -> None:
        self._cluster, self._masks, self._show = cluster, masks, show

    def deliver(self, batches: Sequence[LineBatch], reached: Bookmarks) -> Report:
        report = Report()
        for packed in (part for batch in batches for part in pack(batch, self._masks, report)):
            for part in split(packed, RECORD_TARGET_BYTES):
                record = record_of(self._cluster, part)
                headers = {name: value.decode() for name, value in record.headers}
                value = record.value.decode(errors="surrogateescape")
                self._show(
                    {
                        "topic": record.topic,
                        "key": part.session_id,
                        "headers": headers,
                        "value": value,
                    }
                )
        return report

    def bookmarks(self) -> Bookmarks:
        return {}

    def check(self) -> None:
        pass
