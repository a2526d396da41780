"""Start the command as a fork of a process that has imported it, which saves a second each time."""

import multiprocessing
import os
import sys

from pipeline.cli import main

_IMPORTED = [
    *(f"pipeline.cli.{name}" for name in ("app", "collecting", "dashboard", "kafka")),
    *("pipeline.streaming.worker", "pipeline.web.server", "pipeline.sources.follow"),
    *("psycopg", "genai_prices.data", __name__),
]


class Fork:
    """With as much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, env, log_path):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED)
        self._process = context.Process(target=_run, args=(arguments, env, log_path))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, f"the command still runs after {timeout} s"
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


def _run(arguments, env, log_path):
    log = os.open(log_path, os.O_WRONLY | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(log, stream.fileno())
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["pipeline", *arguments]
    main()
