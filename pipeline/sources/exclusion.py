"""`--exclude`: leave out projects, and the sub-agents and forks of their sessions."""

import fnmatch
import glob
import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pipeline import jsontext
from pipeline.harnesses.base import NoSessionError
from pipeline.model.paths import comparable, is_windows_path
from pipeline.sources.discover import FileName, Inputs
from pipeline.sources.files import LogFile, Recognised, opened, read_blocks, recognise

# A parent's id stands in a log's first few records.
_LINES_TO_PLACE = 100
# How many folders up from a log its parent's may lie.
_NEAR = 3
# A file's time may lag the clock by so much.
_CLOCK_STEP_NS = 50_000_000
_WILDCARD = re.compile(r"[*?[]")


class _Kinship(NamedTuple):
    harness: str
    is_matched: bool
    parents: set[str]
    copied_id: str | None


class Exclusion:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs, self._matched = inputs, set[str]()
        self._spellings = {each: set(_spellings(each)) for each in inputs.excluded}
        # By path and inode.
        self._logs: dict[tuple[Path, int], _Kinship] = {}
        self._verdicts: dict[tuple[Path, int], bool] = {}
        self._by_id: dict[tuple[str, str | None], list[tuple[Path, _Kinship]]] = {}
        self._surveyed_at = 0

    def matches(self, *places: str | None) -> bool:
        """Whether a glob matches any of these, a folder above it, or the name of either."""
        if not self._spellings:
            return False
        known = {each for place in places if place for each in (place, _real(place))}
        found = {
            given
            for given, globs in self._spellings.items()
            if any(_matches(place, each) for place in known for each in globs)
        }
        self._matched |= found
        return bool(found)

    def check(self, path: Path, piped: Recognised | None = None) -> None:
        """Raises NoSessionError for a log that is to be left out."""
        if not self._spellings:
            return
        if piped is not None:
            is_excluded = self._is_excluded(path, self._placed(piped, None), set())
        elif (key := (path, path.stat().st_ino)) in self._verdicts:
            is_excluded = self._verdicts[key]
        else:
            is_excluded = self._verdicts[key] = self._is_excluded(path, self._read(path), set())
        if is_excluded:
            raise NoSessionError("its project is excluded", is_routine=True)

    def warnings(self) -> list[str]:
        """A mistyped glob would otherwise let its project through in silence."""
        if self._spellings.keys() - self._matched:
            self._survey(self._inputs.paths)
        unmatched = (each for each in self._spellings if each not in self._matched)
        return [f"--exclude {each} matches no session's project or log" for each in unmatched]

    def _is_excluded(self, path: Path, log: _Kinship, seen: set[Path]) -> bool:
        if log.is_matched:
            return True
        seen.add(path)
        parents = [each for id in log.parents for each in self._logs_of(log.harness, id, path)]
        if log.copied_id and not parents:
            self._survey_around(path)
            matched = ((place, each) for (place, _), each in self._logs.items() if each.is_matched)
            parents = [each for each in matched if _holds(each[0], log.copied_id)]
        return any(self._is_excluded(*parent, seen) for parent in parents if parent[0] not in seen)

    def _logs_of(self, harness: str, session_id: str, child: Path) -> list[tuple[Path, _Kinship]]:
        if (key := (harness, session_id)) not in self._by_id:
            name = f"*{glob.escape(PurePosixPath(session_id).name)}.jsonl*"
            near = child.absolute().parents[:_NEAR]
            self._survey(each for folder in near for each in folder.glob(name))
        if key not in self._by_id:
            self._survey_around(child)
        return self._by_id.get(key, [])

    def _survey_around(self, child: Path) -> None:
        """All that we read, and the agent's own folders if they hold this log."""
        # A parent is older than its child, so a survey made since the child has seen it.
        if child.exists() and child.stat().st_ctime_ns < self._surveyed_at:
            return
        self._surveyed_at = time.time_ns() - _CLOCK_STEP_NS
        for folders in (each.folders() for each in self._inputs.harnesses):
            if any(map(child.absolute().is_relative_to, folders)):
                self._survey(folders)
        self._survey(self._inputs.paths)

    def _survey(self, roots: Iterable[Path]) -> None:
        paths = list(roots)
        for path in Inputs(paths, own_files=self._inputs.own_files).files(paths, id, id):
            try:
                # A pipe can be read only once.
                if path.is_file():
                    self._read(path)
            except (OSError, NoSessionError):
                continue

    def _read(self, path: Path) -> _Kinship:
        key = path, path.stat().st_ino
        if key not in self._logs:
            with opened(path) as stream:
                found = recognise(stream, FileName.of(path), self._inputs)
                log = self._logs[key] = self._placed(found, path)
            self._by_id.setdefault((log.harness, found.session_id), []).append((path, log))
        return self._logs[key]

    def _placed(self, found: Recognised, path: Path | None) -> _Kinship:
        harness, session_id = found.harness, found.session_id or ""
        places = [next(filter(None, map(harness.project_in, found.first_records())), None)]
        if path is not None:
            file = LogFile.at(path, harness, session_id, self._inputs.labels)
            places += [file.labels.project, file.place]
        parents = {harness.parent_in(r, session_id) for r in found.first_records(_LINES_TO_PLACE)}
        others = {each for each in parents if each and each != session_id}
        return _Kinship(
            harness.name, self.matches(*places), others, harness.copied_id(found.first_records())
        )


def _holds(path: Path, id: str) -> bool:
    wanted = jsontext.encode(id)
    with suppress(OSError), opened(path) as stream:
        return any(wanted in block.data for block in read_blocks(stream))
    return False


def _spellings(given: str) -> Iterator[str]:
    """As a whole path or a name, and through whatever links lead to it."""
    pattern = os.path.expanduser(given)  # noqa: PTH111 (no path, but a glob)
    if re.match(r"\.\.?([/\\]|\Z)", pattern):
        pattern = os.path.normpath(Path(glob.escape(str(Path.cwd())), pattern))
    yield pattern
    if not Path(pattern).is_absolute():
        # Such as clients/*, at any depth.
        yield from [f"*/{pattern}"] * ("/" in comparable(pattern, False))
        pattern = str(Path(glob.escape(str(Path.cwd())), pattern))
        yield from (glob.escape(_real(each)) for each in glob.glob(pattern))  # noqa: PTH207
        return
    fixed, slash, _ = _WILDCARD.split(pattern)[0].rpartition(os.sep)
    yield glob.escape(_real(fixed)) + slash + pattern[len(fixed + slash) :]
    yield from (glob.escape(_real(each)) for each in glob.glob(pattern))  # noqa: PTH207
    # A folder may have brackets in its own name.
    yield glob.escape(pattern)


def _real(place: str) -> str:
    try:
        return os.path.realpath(place) if Path(place).is_absolute() else place
    except ValueError:
        return place


def _matches(place: str, pattern: str) -> bool:
    ignore_case = is_windows_path(place)
    path = PurePosixPath(comparable(place, ignore_case))
    pattern = comparable(pattern, ignore_case).removesuffix("/**")
    names = (name for each in (path, *path.parents) if each.name for name in (str(each), each.name))
    return any(fnmatch.fnmatchcase(name, pattern) for name in names)
