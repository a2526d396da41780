"""Start the command as a fork of a process that has imported it, which saves a second each time."""

import ctypes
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

    def __init__(self, arguments, env, stdout, stderr, before=None):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED)
        self._process = context.Process(target=_run, args=(arguments, env, stdout, stderr, before))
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


def bind_by_modes():
    """Modes mean nothing to root until it gives up its capabilities."""
    if os.geteuid() == 0:
        version_3_and_this_process = (ctypes.c_uint32 * 2)(0x20080522, 0)
        assert ctypes.CDLL(None).capset(version_3_and_this_process, bytes(24)) == 0


def _run(arguments, env, stdout, stderr, before):
    for path, stream in ((stdout, sys.stdout), (stderr, sys.stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), stream.fileno())
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["pipeline", *arguments]
    if before:
        before()
    main()
