"""Find one session among this user's own logs, and read it with no store of the user's."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pipeline.errors import NotFoundError, PipelineError
from pipeline.harnesses import registry
from pipeline.harnesses.base import NoSessionError
from pipeline.ingest.maintenance import open_store
from pipeline.ingest.masking import Masks
from pipeline.sources.discover import FileName, Inputs
from pipeline.sources.files import opened, recognise
from pipeline.sources.once import FileReader
from pipeline.sources.sink import StoreSink
from pipeline.store import sessions
from pipeline.store.database import Connection
from pipeline.store.sessions import Session


class _LocalLog(NamedTuple):
    path: Path
    session_id: str
    project: Path | None
    is_subagent: bool


def is_file(name: str) -> bool:
    return os.path.isfile(name)  # noqa: PTH113 (never raises)


def latest_in(folder: Path) -> Path | None:
    """Else that of the nearest folder above it, short of the user's home."""
    folder, home, latest = folder.resolve(), Path.home().resolve(), dict[Path | None, Path]()
    for log in filter(None, map(_described, _newest_first())):
        if not log.is_subagent:
            latest.setdefault(log.project, log.path)
        if folder in latest:
            return latest[folder]
    above = (each for each in folder.parents if not home.is_relative_to(each))
    return next((latest[each] for each in above if each in latest), None)


def named(start: str) -> Path | None:
    """The log whose session's id is this, or alone begins so."""
    candidates = (path for path in _newest_first() if start.partition(".")[0] in str(path))
    logs = [log for log in map(_described, candidates) if log and log.session_id.startswith(start)]
    logs = (
        [x for x in logs if x.session_id == start] or [x for x in logs if not x.is_subagent] or logs
    )
    if len(ids := sorted({log.session_id for log in logs})) > 1:
        raise PipelineError(
            f"several sessions begin with {start}; give one of {', '.join(ids[:10])}"
        )
    return logs[0].path if logs else None


@contextmanager
def read_alone(path: Path, masks: Masks) -> Iterator[tuple[Connection, Session]]:
    """Into a store that lasts only as long as this does, so that every answer is the usual one."""
    with TemporaryDirectory() as folder, open_store(Path(folder, "one.db")) as store:
        wanted: Path | None = path
        read: set[Path] = set()
        while wanted is not None and wanted not in read:
            reader = FileReader(Inputs([wanted]), StoreSink(store, masks))
            reader.read([wanted])
            read.add(wanted)
            with store.read() as connection:
                found = sessions.every(connection)
            if not found:
                skips = *reader.summary.unreadable, *reader.summary.skipped
                raise NotFoundError(
                    f"{path} holds no session" + "".join(f": {s.reason}" for s in skips[:1])
                )
            own = min(found, key=lambda each: each.pk)
            wanted = named(own.awaited_id) if own.awaited_id else None
        with store.read() as connection:
            yield connection, own


def _newest_first() -> list[Path]:
    folders = [folder for each in registry.HARNESSES if each.hook() for folder in each.folders()]
    times = {}
    for path in Inputs(folders).files(folders, lambda _: None, lambda _: None):
        with suppress(OSError):
            times[path] = path.stat().st_mtime
    return sorted(
        (path for path in times if FileName.of(path).is_log), key=lambda path: -times[path]
    )


def _described(path: Path) -> _LocalLog | None:
    with suppress(OSError, NoSessionError), opened(path) as stream:
        found = recognise(stream, FileName.of(path), Inputs([path]))
        project = next(filter(None, map(found.harness.project_in, found.first_records())), None)
        is_subagent = any(map(found.harness.is_subagents, found.first_records(10)))
        return _LocalLog(
            path, found.session_id or "", Path(project).resolve() if project else None, is_subagent
        )
    return None
