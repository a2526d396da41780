"""Follow growing files and new ones, for `run` and `ship --follow`."""

import logging
import os
import stat
import threading
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

import msgspec
import watchfiles

from pipeline.processing.batch import Labels
from pipeline.processing.transaction import Report
from pipeline.sources.folders import SKIPPED_FOLDERS, files_under
from pipeline.sources.logfile import META_SUFFIX, log_beside
from pipeline.sources.recognise import UnrecognisedError
from pipeline.sources.sink import Batcher, Sink
from pipeline.sources.tail import Bookmark, Stamp, read_new, stamp_of
from pipeline.store.bookmarks import key_of

log = logging.getLogger(__name__)

# The system tells us of changes. A slow scan catches what it misses, as on network mounts.
_SCAN_SECONDS = 120
_SCAN_SECONDS_UNWATCHED = 5


def log_refusals(report: Report) -> None:
    for letter in report.letters[:10]:
        log.warning("refused %s: %s", letter.origin, letter.reason)
    if len(report.letters) > 10:
        log.warning("and %d more; see `pipeline dead-letters`", len(report.letters) - 10)


class Follower:
    def __init__(
        self, paths: Sequence[Path], sink: Sink, labels: Labels, own_files: Collection[str] = ()
    ) -> None:
        self._roots = [path.resolve() for path in paths]
        self._labels, self._own_files = labels, own_files
        self._batcher = Batcher(sink, log_refusals)
        self._bookmarks = sink.bookmarks()
        self._stamps: dict[str, Stamp] = {}
        self._complaints: dict[str, str] = {}

    def run(self, stop: threading.Event) -> None:
        for changed in self._changes(stop):
            self.catch_up(changed, stop)

    def catch_up(self, paths: Iterable[Path], stop: threading.Event) -> None:
        for path in files_under(paths, self._own_files, self._complain):
            if stop.is_set():
                break
            try:
                self._visit(path)
                self._complaints.pop(str(path), None)
            except FileNotFoundError:
                self._stamps.pop(str(path), None)
            except OSError as error:
                error.filename = str(path)
                self._complain(error)
        self._batcher.flush()

    def _visit(self, path: Path) -> None:
        status = path.stat()
        stamp = stamp_of(status)
        if self._stamps.get(str(path)) == stamp or not stat.S_ISREG(status.st_mode):
            return
        if path.name.endswith(META_SUFFIX):
            self._read(log_beside(path), None)
        else:
            self._read(path, stamp)
        self._stamps[str(path)] = stamp

    def _read(self, path: Path, stamp: Stamp | None) -> None:
        key = key_of(os.fsencode(path))
        saved = self._bookmarks.get(key)
        mark = None if saved is None else msgspec.json.decode(saved, type=Bookmark)
        if stamp is not None and mark is not None and mark.stamp == stamp:
            return
        try:
            for batches, reached in read_new(path, mark, self._labels):
                text = msgspec.json.encode(reached).decode()
                if batches or text != self._bookmarks.get(key):
                    self._bookmarks[key] = text
                    self._batcher.add(batches, {key: text})
        except UnrecognisedError as error:
            level = logging.WARNING if path in self._roots else logging.DEBUG
            log.log(level, "passing over %s for now: %s", path, error)

    def _complain(self, error: OSError) -> None:
        place, cause = str(error.filename), error.strerror or str(error)
        if self._complaints.get(place) != cause:
            self._complaints[place] = cause
            log.warning("cannot read %s: %s", place, cause)

    def _changes(self, stop: threading.Event) -> Iterator[Iterable[Path]]:
        """The paths that may have changed; the roots themselves when it is time for a scan."""
        while not stop.is_set():
            if not self._watched():
                stop.wait(1)
                continue
            try:
                yield from self._watch(stop)
            except (OSError, RuntimeError) as error:
                # Usually fs.inotify.max_user_watches.
                self._complain(OSError(0, f"{error}; scanning instead", "changes as they happen"))
                yield self._roots
                stop.wait(_SCAN_SECONDS_UNWATCHED)

    def _watch(self, stop: threading.Event) -> Iterator[Iterable[Path]]:
        watched, next_scan = self._watched(), 0.0
        for changes in watchfiles.watch(
            *watched,
            watch_filter=None,
            debounce=200,
            step=50,
            stop_event=stop,
            rust_timeout=500,
            yield_on_timeout=True,
            ignore_permission_denied=True,
            recursive=any(root.is_dir() for root in self._roots),
        ):
            if self._watched() != watched:
                return
            # The first scan comes after the watch has begun, so that nothing falls between them.
            if time.monotonic() >= next_scan:
                yield self._roots
                next_scan = time.monotonic() + _SCAN_SECONDS
            elif changes:
                yield sorted(filter(self._is_wanted, {Path(name) for _, name in changes}))

    def _watched(self) -> dict[Path, int]:
        """Folders by inode. A file is watched through its folder, so that it can be replaced."""
        folders = (root.parent if root.is_file() else root for root in self._roots)
        return {folder: folder.stat().st_ino for folder in folders if folder.is_dir()}

    def _is_wanted(self, path: Path) -> bool:
        if path.name.endswith(META_SUFFIX):
            path = log_beside(path)
        inside = (path.relative_to(root) for root in self._roots if path.is_relative_to(root))
        return any(SKIPPED_FOLDERS.isdisjoint(relative.parts) for relative in inside)
