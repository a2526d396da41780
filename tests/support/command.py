"""Run the `pipeline` command as a user would."""

import io
import json
import logging
import os
import signal
import subprocess
import sys
import tempfile
import threading
import weakref
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from unittest import mock

from pipeline.cli.app import run
from tests.support.forking import Fork

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "pipeline")
_SETTINGS = ("PIPELINE_", "KISO_", "CLAUDE_", "CODEX_", "PI_", "XDG_DATA_")
# With this set, each of hundreds of processes would compile the package again.
_SETTINGS += ("PYTHONDONTWRITEBYTECODE",)
# The interpreter and the C library read these once, as they start.
_READ_AT_START = ("PYTHON", "LANG", "LC_", "TZ", "TMPDIR")
_HOME = tempfile.TemporaryDirectory(prefix="home-")


def environment(extra=None):
    """The user's own settings, agents' folders and token must not reach a test."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(_SETTINGS)}
    own = {"PYTHONPATH": str(ROOT), "HOME": _HOME.name}
    return inherited | own | {k: str(v) for k, v in (extra or {}).items()}


def pipeline(*arguments, status=0, env=None, **options):
    """Run the command in this process, unless the call can only work in a new one."""
    words = list(map(str, arguments))
    if not _needs_a_process(arguments, env or {}, options):
        return _checked(_run_here(["pipeline", *words], env, **options), status)
    if _may_fork(env, options):
        return _checked(_run_forked(words, env), status)
    return spawned(*words, status=status, env=env, **options)


def listing(*arguments):
    return json.loads(pipeline(*arguments, "--json").stdout)


def spawned(*arguments, status=0, env=None, **options):
    """Run it in a new interpreter: for limits, users, locks, and what a test has patched here."""
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=environment(env), timeout=300, **options
    )
    return _checked(done, status)


def _checked(done, status):
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def _needs_a_process(arguments, env, options):
    return (
        # These leave their sockets to the system, and a worker ends its process outright.
        arguments[:1] in {("run",), ("serve",), ("worker",)}
        or "PIPELINE_SASL_USERNAME" in env
        or options.keys() - {"cwd", "input"}
        or _is_read_at_start(env)
        # Streams, variables and the working folder are shared by all threads.
        or threading.current_thread() is not threading.main_thread()
    )


def _is_read_at_start(env):
    return any(name.startswith(_READ_AT_START) for name in env)


def _may_fork(env, options):
    return Background.may_fork and not options and not _is_read_at_start(env or {})


def _run_forked(arguments, env):
    with tempfile.NamedTemporaryFile() as stdout, tempfile.NamedTemporaryFile() as stderr:
        process = Fork(arguments, environment(env), stdout.name, stderr.name)
        try:
            status = process.wait(300)
        finally:
            process.kill()
        texts = (Path(each.name).read_text("utf-8") for each in (stdout, stderr))
        return subprocess.CompletedProcess(arguments, status, *texts)


def _run_here(argv, env, cwd=None, input=None):
    stdin = io.TextIOWrapper(io.BytesIO((input or "").encode()), "utf-8")
    stdout, stderr = (io.TextIOWrapper(io.BytesIO(), "utf-8", "backslashreplace") for _ in range(2))
    own = {"argv": argv, "stdin": stdin, "stdout": stdout, "stderr": stderr}
    with (
        mock.patch.multiple(sys, **own, excepthook=sys.excepthook),
        _variables(environment(env)),
        chdir(cwd or "."),
        _fresh_logging(),
        _signals_kept(),
    ):
        try:
            run()
            status = 0
        except SystemExit as ending:
            status = ending.code or 0
    return subprocess.CompletedProcess(argv, status, _text_of(stdout), _text_of(stderr))


def _text_of(stream):
    """As `subprocess` would give it, with every line ending made a line feed."""
    stream.flush()
    return io.TextIOWrapper(io.BytesIO(stream.buffer.getvalue()), "utf-8").read()


@contextmanager
def _variables(wanted):
    """Only those that differ are touched, since a server's thread may be reading the others."""

    def become(variables):
        for name in os.environ.keys() - variables.keys():
            del os.environ[name]
        os.environ.update(variables.items() - os.environ.items())

    before = dict(os.environ)
    become(wanted)
    try:
        yield
    finally:
        become(before)


@contextmanager
def _fresh_logging():
    known = [logging.root, logging.getLogger("pipeline"), *logging.root.manager.loggerDict.values()]
    levels = {each: each.level for each in known if isinstance(each, logging.Logger)}
    try:
        with mock.patch.object(logging.root, "handlers", []):
            yield
    finally:
        for logger, level in levels.items():
            if logger.level != level:
                logger.setLevel(level)


@contextmanager
def _signals_kept():
    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM):
            stack.callback(signal.signal, number, signal.getsignal(number))
        yield


class Background:
    """A long-running command, with its output kept in a file.

    `before` is a function for its process to call first, and makes that a fork.
    """

    # The tests set this. A benchmark must pay for a start, and so must a call with any options.
    may_fork = False

    def __init__(self, *arguments, env=None, command=COMMAND, before=None, **options):
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115 (it lives as long as this object)
        weakref.finalize(self, self._log.close)
        arguments = list(map(str, arguments))
        if before or (command is COMMAND and _may_fork(env, options)):
            self.process = Fork(arguments, environment(env), self._log.name, self._log.name, before)
        else:
            self.process = subprocess.Popen(
                [*command, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=subprocess.STDOUT,
                env=environment(env),
                **options,
            )

    @property
    def output(self):
        return os.pread(self._log.fileno(), 2**24, 0).decode(errors="replace")

    @property
    def is_running(self):
        return self.process.poll() is None

    def stop(self):
        """Ask politely, and return the exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(60)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.kill()
        if failure:
            print(self.output[-6000:])
