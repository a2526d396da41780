"""Follow growing files and new ones, for `run` and `ship --follow`.

Notifications make it prompt, but are not relied on: some systems send none for a file that is held
open, or for a network mount, or past a limit.
"""

import heapq
import logging
import os
import stat
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
import watchfiles
from msgspec.structs import replace

from pipeline.harnesses.base import NoSessionError
from pipeline.sources.archives import ArchiveError
from pipeline.sources.exclusion import Exclusion
from pipeline.sources.folders import FileName, Inputs, Skip
from pipeline.sources.logfile import UnrecognisedError
from pipeline.sources.sink import Batcher, Sink, log_report
from pipeline.sources.tail import Bookmark, Stamp, read_new
from pipeline.store.bookmarks import key_of

log = logging.getLogger(__name__)

# So many of the latest files are looked at every second.
_RECENT_FILES = 200
# All are looked at as often as keeps that under this share of the time, within these bounds.
_SCAN_SHARE, _SCAN_SECONDS = 1 / 200, (3, 120)
_LONGEST_UNWATCHED = 10
_REWATCH_SECONDS = 60


class Followed(msgspec.Struct):
    """Where a follower looks and what it passes over, for another thread to show."""

    roots: list[Path] = []
    by_place: dict[str, Skip] = {}

    def skipped(self) -> list[Skip]:
        """Those that still exist. A skipped log matters more than a README, and goes first."""
        found = (skip for skip in self.by_place.copy().values() if os.path.lexists(skip.place))
        return sorted(found, key=lambda skip: (skip.is_routine, skip.place))


class Follower:
    def __init__(self, inputs: Inputs, sink: Sink, followed: Followed | None = None) -> None:
        self._followed = followed or Followed()
        self._roots = self._followed.roots = [path.resolve() for path in inputs.paths]
        self._inputs = replace(inputs, paths=self._roots)
        self._exclusion, self._batcher = Exclusion(self._inputs), Batcher(sink, log_report)
        self._bookmarks = sink.bookmarks()
        self._stamps: dict[Path, Stamp] = {}
        self._recent: set[Path] = set()
        self._complaints: dict[str, str] = {}
        self._is_watching = False

    def run(self, stop: threading.Event) -> None:
        for warning in self._exclusion.warnings():
            log.warning("%s so far", warning)
        next_scan = next_poll = 0.0
        for notified in self._notifications(stop):
            if notified is None or time.monotonic() >= next_scan:
                next_scan = time.monotonic() + self.scan(stop)
            elif time.monotonic() >= next_poll:
                self._catch_up(sorted(notified | self._changed_recently()), stop)
                next_poll = time.monotonic() + 1
            else:
                self._catch_up(sorted(notified), stop)

    def scan(self, stop: threading.Event) -> float:
        """Look at every file, and say how many seconds to leave until the next time."""
        started, reading = time.thread_time(), self._catch_up(self._roots, stop)
        stamps = self._stamps
        self._recent = set(heapq.nlargest(_RECENT_FILES, stamps, lambda p: stamps[p].modified))
        least, most = _SCAN_SECONDS
        pause = (time.thread_time() - started - reading) / _SCAN_SHARE
        return max(least, min(pause, most if self._is_watching else _LONGEST_UNWATCHED))

    def _changed_recently(self) -> set[Path]:
        def has_changed(path: Path) -> bool:
            try:
                return Stamp.of(path.stat()) != self._stamps.get(path)
            except OSError:
                return False

        return set(filter(has_changed, self._recent))

    def _catch_up(self, paths: Iterable[Path], stop: threading.Event) -> float:
        """Returns the CPU seconds that went into reading, and not into looking."""
        reading = 0.0
        for path in self._inputs.files(paths, self._pass_over, self._complain):
            if stop.is_set():
                break
            try:
                status = path.stat()
                if self._stamps.get(path) != Stamp.of(status) and stat.S_ISREG(status.st_mode):
                    started = time.thread_time()
                    self._visit(path, Stamp.of(status))
                    reading += time.thread_time() - started
            except FileNotFoundError:
                self._stamps.pop(path, None)
            except OSError as error:
                error.filename = str(path)
                self._complain(error)
        self._batcher.flush()
        return reading

    def _visit(self, path: Path, stamp: Stamp) -> None:
        if described := self._log_described_by(path):
            self._read(described, Stamp.of(described.stat()), is_relabelled=True)
        if described or self._read(path, stamp):
            self._stamps[path] = stamp
        else:
            self._stamps[path] = stamp._replace(size=-1)
        self._recent.add(path)

    def _read(self, path: Path, stamp: Stamp, is_relabelled: bool = False) -> bool:
        """False if lines were held back, so that it must be looked at again even if unchanged."""
        key = key_of(os.fsencode(path))
        saved = self._bookmarks.get(key)
        mark = None if saved is None else msgspec.json.decode(saved, type=Bookmark)
        if mark is not None and mark.stamp == stamp and mark.is_checked and not is_relabelled:
            return True
        try:
            self._exclusion.check(path)
            is_watched = path in self._stamps
            for batches, reached in read_new(path, stamp, mark, self._inputs, is_watched):
                text = msgspec.json.encode(reached).decode()
                if batches or text != self._bookmarks.get(key):
                    self._bookmarks[key] = text
                    self._batcher.add(batches, {key: text})
            self._complaints.pop(str(path), None)
            self._followed.by_place.pop(str(path), None)
            return reached.stamp is not None
        except ArchiveError as error:
            error.filename = str(path)
            self._complain(error)
            return True
        except NoSessionError as error:
            is_meant = path in self._roots or FileName.of(path).is_log
            is_stray = isinstance(error, UnrecognisedError) and not is_meant
            self._pass_over(Skip(str(path), str(error), error.is_routine or is_stray))
            return True

    def _log_described_by(self, path: Path) -> Path | None:
        found = (harness.log_described_by(path) for harness in self._inputs.harnesses)
        return next(filter(None, found), None)

    def _pass_over(self, skip: Skip) -> None:
        self._followed.by_place[skip.place] = skip
        if not skip.is_routine and self._is_news(skip.place, skip.reason):
            log.warning("passing over %s: %s", skip.place, skip.reason)

    def _complain(self, error: OSError) -> None:
        place, cause = str(error.filename), error.strerror or str(error)
        self._followed.by_place[place] = Skip(place, cause)
        if self._is_news(place, cause):
            log.warning("cannot read %s: %s", place, cause)

    def _is_news(self, place: str, cause: str) -> bool:
        is_news = self._complaints.get(place) != cause
        self._complaints[place] = cause
        return is_news

    def _notifications(self, stop: threading.Event) -> Iterator[set[Path] | None]:
        """At least every half second, the paths that have changed. None if any may have."""
        while not stop.is_set():
            pause = 1
            try:
                yield from self._watch(stop)
                continue
            except (OSError, RuntimeError) as error:
                # Usually fs.inotify.max_user_watches.
                if self._watched() and self._is_news("notifications", type(error).__name__):
                    log.warning("the system will not tell of changes (%s); scanning instead", error)
                pause = _REWATCH_SECONDS if self._watched() else pause
            self._is_watching = False
            yield None
            until = time.monotonic() + pause
            while time.monotonic() < until and not stop.wait(0.5):
                yield set()

    def _watch(self, stop: threading.Event) -> Iterator[set[Path] | None]:
        watched, self._is_watching = self._watched(), False
        if not watched:
            raise FileNotFoundError
        for changes in watchfiles.watch(
            *watched,
            watch_filter=None,
            debounce=200,
            step=50,
            stop_event=stop,
            rust_timeout=500,
            yield_on_timeout=True,
            # This would hide every other failure to watch as well.
            ignore_permission_denied=False,
            # Left to itself on WSL, it looks at every file three times a second. Scans do for less.
            force_polling=None if os.environ.get("WATCHFILES_FORCE_POLLING") else False,
            recursive=any(root.is_dir() for root in self._roots),
        ):
            if self._watched() != watched:
                return
            # The first scan comes after the watch has begun, so that nothing falls between them.
            was_watching, self._is_watching = self._is_watching, True
            yield (
                set(filter(self._is_ours, (Path(n) for _, n in changes))) if was_watching else None
            )

    def _watched(self) -> dict[Path, int]:
        """Folders by inode. A file is watched through its folder, so that it can be replaced."""
        folders = (root.parent if root.is_file() else root for root in self._roots)
        return {folder: folder.stat().st_ino for folder in folders if folder.is_dir()}

    def _is_ours(self, path: Path) -> bool:
        return any(map((self._log_described_by(path) or path).is_relative_to, self._roots))
