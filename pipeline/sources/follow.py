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
import zlib
from collections.abc import Iterable, Iterator
from concurrent import futures
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec
import watchfiles
from msgspec import Struct
from msgspec.structs import replace

from pipeline import limits
from pipeline.harnesses import registry
from pipeline.harnesses.base import NoSessionError, SequencedHarness
from pipeline.ingest.batch import LineBatch
from pipeline.plural import counted
from pipeline.sources.discover import COMPRESSED, FileName, Inputs, Skip
from pipeline.sources.exclusion import Exclusion
from pipeline.sources.files import (
    ArchiveError,
    LogFile,
    UnrecognisedError,
    is_whole_value,
    opened,
    read_blocks,
    recognise,
    settled,
)
from pipeline.sources.sink import Batcher, Sink, log_report
from pipeline.store.progress import bookmark_key

log = logging.getLogger(__name__)

_CHECKED_BYTES = 1024
# Lines in which a secret may have begun wait this long for the rest of it.
_HOLD_SECONDS = 2

# So many of the latest files are looked at every second.
_RECENT_FILES = 200
# All are looked at as often as keeps that under this share of the time, within these bounds.
_SCAN_SHARE, _SCAN_SECONDS = 1 / 200, (3, 120)
_LONGEST_UNWATCHED = 10
_REWATCH_SECONDS = 60
# Two turns make one transaction.
_TURN_BYTES, _FILES_IN_TURN = limits.BATCH_BYTES // 2, 250
# Each log that is half read holds a file open, and a few megabytes.
_MOST_BEGUN = 16
_PROGRESS_SECONDS = 5


class Stamp(NamedTuple):
    inode: int
    size: int
    modified: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_ino, status.st_size, status.st_mtime_ns)


class Bookmark(Struct, frozen=True):
    harness: str
    session_id: str | None
    offset: int = 0
    line: int = 1
    # So many bytes before `offset` are read again with the next ones, and `line` is their first.
    unsettled: int = 0
    # Of the bytes at the file's start and just before `offset`, to notice a rewritten file.
    check: str = ""
    # A CRC of all the bytes before `line`, and whether the file at `stamp` was seen to have them.
    sum: int = 0
    is_checked: bool = False
    model: str | None = None
    # Set once the file has been read to its end: with the same stamp it need not be opened.
    stamp: Stamp | None = None


def read_new(
    path: Path, stamp: Stamp, mark: Bookmark | None, inputs: Inputs, is_watched: bool
) -> Iterator[tuple[list[LineBatch], Bookmark]]:
    """Batches, each with the bookmark to save once it is safe.

    A file that was cut back, replaced or edited is read from its start again; repeats change
    nothing. `is_watched` says that this process has looked at it before.
    """
    with opened(path) as stream:
        is_read_whole = path.suffix.lower() in COMPRESSED
        # Going through a growing file at every line would be quadratic.
        is_checked = not (is_watched and mark and _has_grown(stamp, mark))
        if mark is not None and _is_unchanged(stream, mark, inputs, is_checked):
            harness = registry.named(mark.harness)
            mark = replace(mark, offset=mark.offset - mark.unsettled, unsettled=0)
            stream.seek(mark.offset)
            blocks = settled(read_blocks(stream, mark.line), harness.unsettled_from)
        else:
            found, is_checked = recognise(stream, FileName.of(path), inputs), True
            harness, blocks = found.harness, found.blocks
            mark = Bookmark(harness.name, found.session_id)
            is_read_whole |= found.is_document
        file = LogFile.at(path, harness, mark.session_id, inputs.labels)
        is_live = abs(time.time_ns() - stamp.modified) < _HOLD_SECONDS * 10**9
        for block in blocks:
            if is_read_whole:
                if not file.is_torn(block):
                    yield [file.batch(block)], mark
            elif is_live and not block.is_settled:
                # With no stamp, the file is looked at again.
                yield [], replace(mark, check=_check(stream, mark.offset), stamp=None)
                return
            elif block.is_finished:
                offset, sum = mark.offset + block.size, mark.sum
                mark = Bookmark(mark.harness, mark.session_id, offset, block.next_line, sum=sum)
                if block.is_settled:
                    mark = replace(mark, sum=_sum(stream, offset - block.size, offset, sum))
                else:
                    mark = replace(mark, line=block.first_line, unsettled=block.size)
                mark = replace(mark, check=_check(stream, offset), model=file.labels.model)
                yield [file.batch(block)], mark
            elif is_whole_value(block) and not isinstance(harness, SequencedHarness):
                # A writer of seqs may take back even a whole line that lacks its newline.
                yield [file.batch(block)], mark
        relabelled = []
        if mark.offset and mark.model != file.labels.model:
            # A label travels with lines, so repeat some for it.
            stream.seek(0)
            first = islice(settled(read_blocks(stream), harness.unsettled_from), 1)
            relabelled = [file.batch(block) for block in first if block.is_settled]
        yield (
            relabelled,
            replace(
                mark,
                check=_check(stream, mark.offset) if mark.offset else "",
                stamp=stamp,
                is_checked=is_checked,
                model=file.labels.model,
            ),
        )


def _has_grown(stamp: Stamp, mark: Bookmark) -> bool:
    return mark.stamp is None or (mark.stamp.inode == stamp.inode and mark.stamp.size < stamp.size)


def _is_unchanged(stream: BinaryIO, mark: Bookmark, inputs: Inputs, is_thorough: bool) -> bool:
    """Of what has been read."""
    if not mark.offset or registry.named(mark.harness) not in inputs.harnesses:
        return False
    if mark.check != _check(stream, mark.offset):
        return False
    return not is_thorough or mark.sum == _sum(stream, 0, mark.offset - mark.unsettled)


def _sum(stream: BinaryIO, start: int, end: int, earlier: int = 0) -> int:
    position = stream.tell()
    stream.seek(start)
    for at in range(start, end, limits.MB):
        earlier = zlib.crc32(stream.read(min(limits.MB, end - at)), earlier)
    stream.seek(position)
    return earlier


def _check(stream: BinaryIO, offset: int) -> str:
    size, position, digest = min(offset, _CHECKED_BYTES), stream.tell(), sha256()
    for start in (0, offset - size):
        stream.seek(start)
        digest.update(stream.read(size))
    stream.seek(position)
    return digest.hexdigest()[:16]


class Followed(msgspec.Struct):
    """Where a follower looks and what it passes over, for another thread to show."""

    roots: list[Path] = []
    by_place: dict[str, Skip] = {}

    def skipped(self) -> list[Skip]:
        """Those that still exist. A skipped log matters more than a README, and goes first."""
        found = (skip for skip in self.by_place.copy().values() if os.path.lexists(skip.place))
        return sorted(found, key=lambda skip: (skip.is_routine, skip.place))


class _Unread(NamedTuple):
    modified: int
    size: int


class _Progress:
    """Tells of the first reading, and of any other that takes a while."""

    def __init__(self) -> None:
        self.done, self._is_first, self._is_told = 0, True, False
        self._next = time.monotonic() + _PROGRESS_SECONDS

    def show(self, files: int, left: int) -> None:
        """`left` is in bytes, of those files that are still to be read."""
        is_due = time.monotonic() >= self._next
        if files and self._is_first:
            log.info("reading %s, %s, newest first", counted(files, "file"), _megabytes(left))
        elif files and is_due:
            share = 100 * self.done // max(self.done + left, 1)
            log.info("read %d%%; %s to go, in %s", share, _megabytes(left), counted(files, "file"))
        elif not files and self._is_told:
            log.info("caught up, having read %s", _megabytes(self.done))
        self._is_told = bool(files) and (self._is_told or self._is_first or is_due)
        self._is_first, self.done = False, self.done if files else 0
        if is_due or not files:
            self._next = time.monotonic() + _PROGRESS_SECONDS


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"


class Follower:
    """Looking finds what has changed. Reading then goes in turns, so no log holds up another."""

    def __init__(self, inputs: Inputs, sink: Sink, followed: Followed | None = None) -> None:
        self._followed = followed or Followed()
        self._roots = self._followed.roots = [path.resolve() for path in inputs.paths]
        self._inputs = replace(inputs, paths=self._roots)
        self._exclusion, self._batcher = Exclusion(self._inputs), Batcher(sink, log_report)
        self._bookmarks = sink.bookmarks()
        # Of each file, as it was when it was last taken up.
        self._stamps: dict[Path, Stamp] = {}
        self._recent: set[Path] = set()
        self._waiting: dict[Path, _Unread] = {}
        # In the order of their next turns. Each yields the bytes of a step, and has so many left.
        self._begun: dict[Path, tuple[Iterator[int], int]] = {}
        self._progress = _Progress()
        self._complaints: dict[str, str] = {}
        self._is_watching = False

    def run(self, stop: threading.Event) -> None:
        for warning in self._exclusion.warnings():
            log.warning("%s so far", warning)
        next_scan = next_poll = 0.0
        for notified in self._news(stop):
            if notified is None or time.monotonic() >= next_scan:
                next_scan = time.monotonic() + self._look_at_all(stop)
            elif time.monotonic() >= next_poll:
                self._look(notified | self._changed_recently(), stop)
                next_poll = time.monotonic() + 1
            else:
                self._look(notified, stop)
            self._take_turns()

    def scan(self, stop: threading.Event) -> None:
        """Look at every file once, and read all that is new."""
        self._look_at_all(stop)
        while (self._waiting or self._begun) and not stop.is_set():
            self._take_turns()

    def _look_at_all(self, stop: threading.Event) -> float:
        """Says how many seconds to leave until the next time."""
        started = time.thread_time()
        self._look(self._roots, stop)
        self._recent = self._latest(self._stamps)
        self._show_progress()
        least, most = _SCAN_SECONDS
        pause = (time.thread_time() - started) / _SCAN_SHARE
        return max(least, min(pause, most if self._is_watching else _LONGEST_UNWATCHED))

    def _latest(self, paths: Iterable[Path]) -> set[Path]:
        known = filter(self._stamps.__contains__, paths)
        return set(heapq.nlargest(_RECENT_FILES, known, lambda path: self._stamps[path].modified))

    def _changed_recently(self) -> set[Path]:
        def has_changed(path: Path) -> bool:
            try:
                return Stamp.of(path.stat()) != self._stamps.get(path)
            except OSError:
                return False

        if len(self._recent) > _RECENT_FILES:
            # Each file that is read joins them, and at the start that is all.
            self._recent = self._latest(self._recent)
        return set(filter(has_changed, self._recent))

    def _look(self, paths: Iterable[Path], stop: threading.Event) -> None:
        for path in self._inputs.files(paths, self._pass_over, self._complain):
            if stop.is_set():
                break
            try:
                stamp = Stamp.of(status := path.stat())
                if self._stamps.get(path) != stamp and stat.S_ISREG(status.st_mode):
                    self._note_change(path, stamp)
            except OSError as error:
                self._note_failure(path, error)

    def _note_change(self, path: Path, stamp: Stamp) -> None:
        mark = self._bookmark(path)
        if described := self._log_described_by(path):
            self._waiting.setdefault(described, _Unread(stamp.modified, 0))
            self._stamps[path] = stamp
        elif mark is not None and mark.stamp == stamp and mark.is_checked:
            self._stamps[path] = stamp
        else:
            known = mark.offset if mark is not None and mark.offset <= stamp.size else 0
            self._waiting[path] = _Unread(stamp.modified, stamp.size - known)

    def _take_turns(self) -> None:
        """A turn for the newest files that wait, one for a half-read log, and a commit."""
        begun, budget = self._begun, _TURN_BYTES
        longest_idle = next(iter(begun), None)
        for path, unread in sorted(self._waiting.items(), key=lambda each: -each[1].modified):
            if budget <= 0:
                break
            if path not in begun and (len(begun) < _MOST_BEGUN or unread.size <= _TURN_BYTES):
                begun[path] = self._read(path), self._waiting.pop(path).size
                # Opening a file takes time too, however little it gives.
                budget -= max(self._turn(path), _TURN_BYTES // _FILES_IN_TURN)
        if longest_idle is not None:
            self._turn(longest_idle)
        self._batcher.flush()
        self._show_progress()

    def _turn(self, path: Path) -> int:
        (reading, left), taken = self._begun.pop(path), 0
        try:
            for size in reading:
                if (taken := taken + size) >= _TURN_BYTES:
                    self._begun[path] = reading, max(left - taken, 0)
                    break
        except NoSessionError as error:
            is_meant = path in self._roots or FileName.of(path).is_log
            is_stray = isinstance(error, UnrecognisedError) and not is_meant
            self._pass_over(Skip(str(path), str(error), error.is_routine or is_stray))
        except OSError as error:
            self._note_failure(path, error)
        self._progress.done += taken
        return taken

    def _read(self, path: Path) -> Iterator[int]:
        stamp, is_watched = Stamp.of(path.stat()), path in self._stamps
        self._stamps[path] = stamp
        self._recent.add(path)
        self._exclusion.check(path)
        key, mark = bookmark_key(os.fsencode(path)), self._bookmark(path)
        for batches, reached in read_new(path, stamp, mark, self._inputs, is_watched):
            text = msgspec.json.encode(reached).decode()
            if batches or text != self._bookmarks.get(key):
                self._bookmarks[key] = text
                self._batcher.add(batches, {key: text})
            yield sum(len(batch.data) for batch in batches)
        self._complaints.pop(str(path), None)
        self._followed.by_place.pop(str(path), None)
        if reached.stamp is None:
            # Lines were held back, so it must be looked at again even if unchanged.
            self._stamps[path] = stamp._replace(size=-1)

    def _bookmark(self, path: Path) -> Bookmark | None:
        saved = self._bookmarks.get(bookmark_key(os.fsencode(path)))
        return None if saved is None else msgspec.json.decode(saved, type=Bookmark)

    def _show_progress(self) -> None:
        left = [each.size for each in self._waiting.values()]
        left += [size for _, size in self._begun.values()]
        self._progress.show(len(left), sum(left))

    def _note_failure(self, path: Path, error: OSError) -> None:
        if not isinstance(error, ArchiveError):
            # Without its stamp, it is tried again even if unchanged.
            self._stamps.pop(path, None)
        if not isinstance(error, FileNotFoundError):
            error.filename = str(path)
            self._complain(error)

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

    def _news(self, stop: threading.Event) -> Iterator[set[Path] | None]:
        """The notifications, which are not waited for while there is something to read."""
        notifications = self._notifications(stop)
        with futures.ThreadPoolExecutor(1) as listener:
            while not stop.is_set():
                coming = listener.submit(lambda: next(notifications, set[Path]()))
                while (self._waiting or self._begun) and not (coming.done() or stop.is_set()):
                    yield set()
                yield coming.result()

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
