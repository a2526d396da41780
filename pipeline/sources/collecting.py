"""Run the live sources side by side, until asked to stop or until one of them fails."""

import logging
import threading
from collections.abc import Callable, Sequence

from pipeline.errors import BookmarksLostError, PipelineError
from pipeline.retry import StoppedError
from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Followed, Follower
from pipeline.sources.muse import MusePoller, host_command
from pipeline.sources.sink import RetryingSink, Sink

log = logging.getLogger(__name__)

Job = Callable[[threading.Event], None]
_CHECK_SECONDS = 2
_STOP_SECONDS = 15
_SIGNAL_SECONDS = 0.5


def collecting_job(
    inputs: Inputs, sink: Sink, muse_command: str | None, followed: Followed | None = None
) -> Job:
    for path in inputs.paths:
        if not path.exists():
            raise PipelineError(f"cannot follow {path}: there is no such file or folder")
    command, inputs = host_command(muse_command, inputs), inputs.or_this_machines()
    if found := [str(path) for path in inputs.paths if path.exists()]:
        log.info("following %s", ", ".join(found))
    else:
        places = ", ".join(map(str, inputs.paths))
        log.warning("found no agent's folder; looked for %s, and will keep looking", places)
    if command:
        log.info("polling %s", command[0])

    def collect(stop: threading.Event) -> None:
        """Start the sources afresh whenever the destination has lost what they gave it."""
        while not stop.is_set():
            try:
                run_together(
                    _jobs(inputs, command, RetryingSink(sink, stop), stop, followed),
                    threading.Event(),
                )
            except BookmarksLostError as error:
                log.warning("%s; reading again what it lacks", error)

    return collect


def _jobs(
    inputs: Inputs, command: list[str], sink: Sink, stop: threading.Event, followed: Followed | None
) -> list[Job]:
    def watch(is_over: threading.Event) -> None:
        while not (stop.wait(_CHECK_SECONDS) or is_over.is_set()):
            sink.check()

    jobs: list[Job] = [watch, Follower(inputs, sink, followed).run]
    return [*jobs, MusePoller(command, sink, inputs).run] if command else jobs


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
    # On Windows, Ctrl-C is not handled until a wait has ended.
    while not stop.wait(_SIGNAL_SECONDS):
        pass
    for thread in threads:
        thread.join(_STOP_SECONDS)
    if failures:
        raise failures[0]
