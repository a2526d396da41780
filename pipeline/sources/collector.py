"""Run the live sources side by side, until asked to stop or until one of them fails."""

import logging
import shlex
import shutil
import threading
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from pipeline.errors import BookmarksLostError, PipelineError
from pipeline.processing.batch import Labels
from pipeline.retry import StoppedError
from pipeline.sources.folders import as_this_machine, default_folders
from pipeline.sources.follow import Follower
from pipeline.sources.muse_poller import MusePoller
from pipeline.sources.sink import RetryingSink, Sink

log = logging.getLogger(__name__)

Job = Callable[[threading.Event], None]
_CHECK_SECONDS = 2
_STOP_SECONDS = 15


def collecting_jobs(
    paths: Sequence[Path],
    sink: Sink,
    labels: Labels,
    muse_command: str | None,
    own_files: Collection[str],
    stop: threading.Event,
) -> list[Job]:
    for path in paths:
        if not path.exists():
            raise PipelineError(f"cannot follow {path}: there is no such file or folder")
    command = _muse_command(muse_command, paths)
    if not paths:
        paths, labels = default_folders(), as_this_machine(labels)
    if found := [str(path) for path in paths if path.exists()]:
        log.info("following %s", ", ".join(found))
    else:
        places = ", ".join(map(str, paths))
        log.warning("found no kiso or Muse folder; looked for %s, and will keep looking", places)
    shared = RetryingSink(sink, stop)
    sources: list[Job] = [lambda stop: Follower(paths, shared, labels, own_files).run(stop)]
    if command:
        log.info("polling %s", command[0])
        sources.append(lambda stop: MusePoller(command, shared, labels).run(stop))
    return [lambda stop: _collect(sources, shared, stop)]


def _collect(sources: Sequence[Job], sink: Sink, stop: threading.Event) -> None:
    """Start the sources afresh whenever the destination has lost what they gave it."""

    def watch(is_over: threading.Event) -> None:
        while not (stop.wait(_CHECK_SECONDS) or is_over.is_set()):
            sink.check()

    while not stop.is_set():
        try:
            run_together([*sources, watch], threading.Event())
        except BookmarksLostError as error:
            log.warning("%s; reading again what it lacks", error)


def _muse_command(given: str | None, paths: Sequence[Path]) -> list[str]:
    if given is None:
        return ["muse", "serve"] if not paths and shutil.which("muse") else []
    try:
        command = shlex.split(given)
    except ValueError as error:
        raise PipelineError(f"cannot read --muse-command: {error}") from None
    if command and shutil.which(command[0]) is None:
        raise PipelineError(f"--muse-command: there is no program {command[0]}")
    return command


def run_together(jobs: Sequence[Job], stop: threading.Event) -> None:
    """Raises the first failure, so that a supervisor restarts us rather than half of us idling."""
    failures: list[BaseException] = []

    def run(job: Job) -> None:
        try:
            job(stop)
        except StoppedError:
            pass
        except BaseException as error:
            failures.append(error)
        finally:
            stop.set()

    threads = [threading.Thread(target=run, args=[job], daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    stop.wait()
    for thread in threads:
        thread.join(_STOP_SECONDS)
    if failures:
        raise failures[0]
