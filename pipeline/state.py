"""This user's folder for what is not in the store: the token, sign-ins, keys and bookmarks."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


def folder() -> Path:
    return platformdirs.user_state_path("compaction-pipeline", appauthor=False)


def get(name: str) -> bytes | None:
    try:
        return (folder() / name).read_bytes()
    except OSError:
        return None


def put(name: str, data: bytes) -> None:
    folder().mkdir(0o700, parents=True, exist_ok=True)
    replace(folder() / name, data)


def replace(path: Path, data: bytes) -> None:
    """No reader sees half of it. A link is followed, and a file keeps its permissions."""
    path = path.resolve()
    handle, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
        if path.exists():
            shutil.copymode(path, draft)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def kept_secret(path: Path, fresh: str) -> bytes:
    """What the file holds, which is `fresh` if there was none."""
    if not path.exists():
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent)
        try:
            # Closed before it is linked: Windows cannot remove a file that is open.
            with os.fdopen(handle, "wb") as file:
                file.write(fresh.encode())
            # Of commands that start together one wins, and none sees half a secret.
            with suppress(FileExistsError):
                path.hardlink_to(draft)
        finally:
            Path(draft).unlink()
    return path.read_bytes()
