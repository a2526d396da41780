"""Find the files to read, and say which are passed over."""

import os
import re
import socket
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, Labels

COMPRESSED = (".gz", ".zst")
_NO_LOGS_INSIDE = {name: each for each in registry.HARNESSES for name in each.skipped_folders}
_LOG_NAME = re.compile(
    r"(?is)(?P<stem>.+?)\.(?:jsonl|ndjson)(?!\.(?:txt|json|log)\Z)(?P<rest>\W.*)?"
)
_ROTATED = re.compile(r"[.-][0-9][0-9_.T-]*")
_SPARE = re.compile(r"(?i)(~|\.(bak|backup|old|orig|tmp|temp|swp|part|partial|crdownload))\Z")


class Skip(NamedTuple):
    place: str
    reason: str
    # Whether such things lie among logs in ordinary use, so that this merits no warning.
    is_routine: bool = False


class FileName(NamedTuple):
    # Without `.jsonl`, or what rotating, copying or compressing it has added.
    stem: str
    is_log: bool = False
    is_rotated: bool = False
    # A backup, or a file that is being written under a temporary name.
    is_spare: bool = False

    @classmethod
    def of(cls, path: Path) -> "FileName":
        name = Path(path.stem if path.suffix.lower() in COMPRESSED else path.name)
        match = _LOG_NAME.fullmatch(name.name)
        if match is None:
            return cls(name.stem, is_spare=bool(_SPARE.search(name.name)))
        stem, rest = match["stem"], match["rest"] or ""
        is_rotated = bool(_ROTATED.fullmatch(rest))
        is_spare = stem.startswith(".") or bool(_SPARE.search(stem) or (rest and not is_rotated))
        return cls(stem, True, is_rotated, is_spare)


class Inputs(Struct, frozen=True):
    """What a command has been asked to read."""

    paths: Sequence[Path]
    labels: Labels = Labels()
    harnesses: Sequence[Harness] = registry.HARNESSES
    # Our own database must not even be opened: closing it would drop SQLite's locks.
    own_files: Collection[str] = ()
    # Globs of the projects to leave out.
    excluded: Sequence[str] = ()

    def or_this_machines(self) -> "Inputs":
        """Only in the agents' own folders do we know where the logs were written."""
        if self.paths:
            return self
        folders = [folder for harness in self.harnesses for folder in harness.folders()]
        labels = replace(self.labels, host=self.labels.host or socket.gethostname())
        return replace(self, paths=folders, labels=labels)

    def files(
        self,
        paths: Iterable[Path],
        on_skip: Callable[[Skip], object],
        on_error: Callable[[OSError], object],
    ) -> Iterator[Path]:
        """The files among and under these paths, which are some of `self.paths` or lie in them."""
        for path in paths:
            if path not in self.paths and (skip := self._why_skipped(path)):
                on_skip(skip)
            elif path.is_dir():
                yield from self._walk(path, on_skip, on_error)
            elif not self._is_own(path):
                yield path

    def _walk(
        self, root: Path, on_skip: Callable[[Skip], object], on_error: Callable[[OSError], object]
    ) -> Iterator[Path]:
        for folder, subfolders, names in os.walk(root, onerror=on_error):
            skips = {name: _why_not_entered(Path(folder, name)) for name in sorted(subfolders)}
            subfolders[:] = [name for name, skip in skips.items() if skip is None]
            for skip in filter(None, skips.values()):
                on_skip(skip)
            for file in (Path(folder, name) for name in sorted(names)):
                if os.path.isfile(file) and not self._is_own(file):  # noqa: PTH113 (never raises)
                    if spare := _why_spare(file):
                        on_skip(spare)
                    else:
                        yield file

    def _why_skipped(self, path: Path) -> Skip | None:
        """What a walk down from the nearest of our paths would say."""
        for folder in path.parents:
            if folder in self.paths:
                break
            if skip := _why_not_entered(folder):
                return skip
        return _why_not_entered(path) if path.is_dir() else _why_spare(path)

    def _is_own(self, path: Path) -> bool:
        could_be = path.is_symlink() or any(own.endswith(path.name) for own in self.own_files)
        return could_be and os.path.realpath(path) in self.own_files


def _why_not_entered(folder: Path) -> Skip | None:
    if folder.name == ".git":
        return Skip(str(folder), "it is a repository's history", is_routine=True)
    if harness := _NO_LOGS_INSIDE.get(folder.name):
        return Skip(str(folder), f"{harness.label} keeps no sessions there", is_routine=True)
    if folder.is_symlink():
        return Skip(str(folder), "it is a link to a folder; give it as a path to have it read")
    return None


def _why_spare(file: Path) -> Skip | None:
    name = FileName.of(file)
    reason = "it is named like a backup or a temporary file; give it as a path to have it read"
    return Skip(str(file), reason, is_routine=not name.is_log) if name.is_spare else None


def sqlite_files(database: str | Path) -> frozenset[str]:
    return frozenset(os.path.realpath(database) + suffix for suffix in ("", "-wal", "-shm"))
