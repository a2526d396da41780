"""Which repository a folder on this machine is a checkout of. Git itself need not be installed."""

import re
from contextlib import suppress
from pathlib import Path

from pipeline import limits
from pipeline.model.paths import repository_at

_REMOTE = re.compile(r'\[remote "([^"\n]*)"\][^\[]*?^[ \t]*url[ \t]*=[ \t]*"?([^\s"]+)', re.M)


def repository_of(folder: str) -> str | None:
    """A folder that is gone, as a worktree soon is, goes by those above it."""
    start = Path(folder)
    # On Windows, merely looking at a network path would log in to its host.
    if not start.is_absolute() or start.drive.startswith("\\\\"):
        return None
    with suppress(OSError, ValueError, RuntimeError):
        for each in (start, *start.parents):
            # People keep their settings in a repository there, which is no project's.
            if each != start and each == Path.home():
                break
            if (git := each / ".git").exists():
                remotes = dict(_REMOTE.findall(_text_of(_shared_folder(git) / "config")))
                return repository_at(remotes.get("origin") or next(iter(remotes.values()), None))
    return None


def _shared_folder(git: Path) -> Path:
    """In a worktree or a submodule, `.git` is a file that says where the rest is."""
    if git.is_file():
        git = git.parent / _text_of(git).removeprefix("gitdir:").strip()
    return git / _text_of(git / "commondir").strip()


def _text_of(path: Path) -> str:
    is_readable = path.is_file() and path.stat().st_size < limits.MB
    return path.read_text("utf-8", "replace") if is_readable else ""
