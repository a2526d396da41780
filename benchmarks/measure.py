"""What the benchmarks share: inputs, and the cost of a process."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.fleet import write_fleet
from benchmarks.sessions import write_sessions
from tests.support.command import COMMAND, ROOT, environment

REPEATS = int(os.environ.get("REPEATS", "5"))
MB = 1024 * 1024

# A child starts with its parent's peak memory as its own, so a small process launches it.
_LAUNCHER = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)
"""


def medians(measure):
    """The median of each figure that `measure` returns."""
    return [
        statistics.median(column)
        for column in zip(*(measure() for _ in range(REPEATS)), strict=True)
    ]


def report(name, figure, baseline=""):
    print(f"| {name} | {figure} | {baseline} |", flush=True)


def cached(name, write):
    """Inputs take longer to write than to read, so they are kept."""
    folder = ROOT / ".cache" / "bench" / name
    if not folder.exists():
        unfinished = folder.with_name(f"{name}.new")
        shutil.rmtree(unfinished, ignore_errors=True)
        write(unfinished)
        unfinished.rename(folder)
    return folder


def _name(kind, options):
    return "-".join([kind, *(f"{key}={value}" for key, value in options.items())])


def fleet(**options):
    return cached(_name("fleet", options), lambda folder: write_fleet(folder, **options))


def sessions(harness, **options):
    return cached(_name(harness, options), lambda out: write_sessions(out, harness, **options))


def logs_in(folder):
    return sorted(folder.rglob("*.jsonl"))


def cost_of(command, env, may_refuse=False):
    """The CPU seconds and peak bytes of a whole process. A refused line makes it exit with 1."""
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
    status, cpu, peak = subprocess.check_output(launch, env=env).split()
    assert int(status) in (0, may_refuse)
    return float(cpu), int(peak)


def cost_of_command(*arguments):
    return cost_of([*COMMAND, *arguments], environment())


def cost_so_far(background):
    """The same of a process that is still running."""
    folder = Path("/proc", str(background.process.pid))
    fields = (folder / "stat").read_text().rpartition(")")[2].split()
    peak = (folder / "status").read_text().partition("VmHWM:")[2].split()[0]
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"), int(peak) * 1024


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)
