"""Run the `pipeline` command as a user would."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import weakref
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "pipeline")
_SETTINGS = ("PIPELINE_", "KISO_", "CLAUDE_", "CODEX_", "PI_", "XDG_DATA_")
_HOME = tempfile.TemporaryDirectory(prefix="home-")


def environment(extra=None):
    """The user's own settings, agents' folders and token must not reach a test."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(_SETTINGS)}
    own = {"PYTHONPATH": str(ROOT), "HOME": _HOME.name}
    return inherited | own | {k: str(v) for k, v in (extra or {}).items()}


def pipeline(*arguments, status=0, env=None, **options):
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env=environment(env), timeout=300, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def listing(*arguments):
    return json.loads(pipeline(*arguments, "--json").stdout)


class Background:
    """A long-running command, with its output kept in a file."""

    def __init__(self, *arguments, env=None, command=COMMAND, **options):
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as this object)
        weakref.finalize(self, self._log.close)
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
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
