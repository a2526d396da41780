"""This checkout beside the last release, on the same input, in turns."""

import compileall
import json
import os
import subprocess
import sys
import tarfile
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from statistics import median

from benchmarks.measure import (
    MB,
    cached,
    cost_of,
    fleet,
    logs_in,
    medians,
    report,
    scratch,
    sessions,
)
from benchmarks.peer import claude_fleet
from benchmarks.workers import drain, servers
from tests.support.command import COMMAND, ROOT, environment

RELEASE = "546203a"


@cache
def checkout():
    """From this repository's history."""

    def unpack(folder):
        archive = subprocess.check_output(["git", "archive", RELEASE, "pipeline"], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as tar:
            tar.extractall(folder, filter="data")

    folder = cached(f"release={RELEASE}", unpack)
    compileall.compile_dir(folder, quiet=1)
    return folder


def _using(tree):
    """Options for a process that imports the package from there."""
    return {"PYTHONPATH": tree, "PYTHONSAFEPATH": 1}


def _compare(name, cost_in):
    """`cost_in` gives a tree's CPU seconds and peak bytes."""

    def measure():
        ours, theirs = cost_in(ROOT), cost_in(checkout())
        return ours[0] / theirs[0], *ours[:2], *theirs[:2]

    ratio, cpu, peak, their_cpu, their_peak = medians(measure)
    report(f"{name}, CPU", f"{ratio:.2f} x, {cpu:.2f} s", f"{their_cpu:.2f} s")
    report("the same, peak memory", f"{peak / MB:.0f} MB", f"{their_peak / MB:.0f} MB")


def _cost_of_command(*arguments, tree, **options):
    return cost_of([*COMMAND, *arguments], environment(_using(tree)), **options)


def _cost_of_ingest(folder, tree, **options):
    with scratch() as work:
        return _cost_of_command("ingest", folder, "--db", work / "store.db", tree=tree, **options)


def other_agents():
    """LOGS may name a folder of any agent's real logs, to be read instead of ours."""
    if given := os.environ.get("LOGS"):
        cost = partial(_cost_of_ingest, Path(given).resolve(), may_refuse=True)
        _compare(f"`ingest` of {given}", cost)
        return
    folders = {
        "Codex logs": sessions("codex", turns=85, sessions=60),
        "pi logs": sessions("pi", turns=85, sessions=60),
        "the kiso fleet": fleet(),
    }
    for name, folder in folders.items():
        _compare(f"`ingest` of {name}", partial(_cost_of_ingest, folder))


def worker():
    with servers() as (topics, postgres):
        topics.ship(fleet())
        _compare("`worker`", lambda tree: drain(topics, postgres, env=_using(tree)))


def start_up():
    for option in ("--version", "--help"):
        _compare(f"`{option}`", lambda tree, option=option: _cost_of_command(option, tree=tree))


def append():
    """To the largest log of the Claude Code fleet."""
    log = max(logs_in(claude_fleet()), key=lambda path: path.stat().st_size)

    def figures(tree):
        with scratch() as work:
            command = [sys.executable, Path(__file__).with_name("append.py"), log, work / "db"]
            lines = subprocess.check_output(command, env=environment(_using(tree))).splitlines()
        return [median(map(float, line.split())) for line in lines]

    def measure():
        ours, theirs = figures(ROOT), figures(checkout())
        return ours[0] / theirs[0], *ours, *theirs

    ratio, cpu, files, statements, their_cpu, their_files, their_statements = medians(measure)
    ms = f"{ratio:.2f} x, {cpu * 1000:.1f} ms"
    report("an 8-line append, CPU", ms, f"{their_cpu * 1000:.1f} ms")
    report("the same, source files that run", f"{files:.0f}", f"{their_files:.0f}")
    report("the same, SQL statements", f"{statements:.0f}", f"{their_statements:.0f}")


def hook():
    """On the real log nearest to 4 MB, beside the release's `sessions`; then on generated ones."""

    def cost(log):
        with scratch() as work:
            (work / "event").write_text(json.dumps({"transcript_path": str(log)}))
            command = ["sh", "-c", f'exec "$0" -m pipeline.hooks claude-code < {work}/event']
            cpu, peak = cost_of([*command, sys.executable], environment({"XDG_STATE_HOME": work}))
            assert json.loads(next(work.rglob("hook-*")).read_text())["seqs"]
        return cpu, peak

    log = min(logs_in(claude_fleet()), key=lambda path: abs(path.stat().st_size - 4 * MB))
    with scratch() as work:
        store = "--db", work / "store.db"
        _cost_of_command("ingest", log, *store, tree=checkout())
        _compare(
            "the hook on 4 MB, against the release's `sessions`",
            lambda tree: (
                cost(log) if tree == ROOT else _cost_of_command("sessions", *store, tree=tree)
            ),
        )
    for turns in (1000, 10_000):
        (log,) = logs_in(sessions("claude-code", turns=turns))
        cpu, peak = medians(partial(cost, log))
        report(f"the hook on {log.stat().st_size / MB:.0f} MB", f"{cpu:.2f} s, {peak / MB:.0f} MB")
