"""Find the files to read."""

import os
import socket
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from pipeline.processing.batch import Labels

# Muse's own index of its view, and a repository's history.
SKIPPED_FOLDERS = frozenset({".msp-view-v1", ".git"})


def default_folders() -> list[Path]:
    """Where this user's kiso and Muse write, whether or not they have yet."""
    kiso_home = Path(os.environ.get("KISO_HOME") or Path.home() / ".kiso")
    kiso = [kiso_home / "sessions", kiso_home / "projects"]
    if sessions := os.environ.get("KISO_SESSIONS_DIR"):
        kiso = [Path(sessions)]
    data_home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    return [*kiso, data_home / "muse" / "sessions"]


def as_this_machine(labels: Labels) -> Labels:
    """Only in the default folders do we know where the logs were written."""
    return replace(labels, host=labels.host or socket.gethostname())


def files_under(
    paths: Iterable[Path], own_files: Collection[str], on_error: Callable[[OSError], None]
) -> Iterator[Path]:
    """The paths that are not folders, and the ordinary files in those that are."""
    for path in paths:
        if not path.is_dir():
            if not is_own(path, own_files):
                yield path
            continue
        for folder, subfolders, names in os.walk(path, onerror=on_error):
            subfolders[:] = sorted(set(subfolders) - SKIPPED_FOLDERS)
            for name in sorted(names):
                file = Path(folder, name)
                if os.path.isfile(file) and not is_own(file, own_files):  # noqa: PTH113 (never raises)
                    yield file


def sqlite_files(database: str | Path) -> frozenset[str]:
    return frozenset(os.path.realpath(database) + suffix for suffix in ("", "-wal", "-shm"))


def is_own(path: Path, own_files: Collection[str]) -> bool:
    """Our own database must not even be opened: closing it would drop SQLite's locks."""
    could_be = path.is_symlink() or any(own.endswith(path.name) for own in own_files)
    return could_be and os.path.realpath(path) in own_files
