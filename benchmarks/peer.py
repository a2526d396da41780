"""`ingest` beside agentsview's `sync`, on one fleet of Claude Code sessions."""

import os
import subprocess
import sys
from pathlib import Path

from benchmarks.local import ingest_once, size_of
from benchmarks.measure import MB, cached, cost_of, logs_in, medians, report, scratch, sessions

VERSION = "0.46.1"


def claude_fleet():
    """FLEET may name a folder laid out like ~/.claude/projects, to be read instead of ours."""
    given = os.environ.get("FLEET")
    return Path(given).resolve() if given else sessions("claude-code", turns=85, sessions=60)


def installed():
    def install(folder):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        pip = [folder / "bin" / "python", "-m", "pip", "install", "-q"]
        subprocess.run([*pip, "--disable-pip-version-check", f"agentsview=={VERSION}"], check=True)

    # Run as a module, since a script would still name the folder that it was installed in.
    return [cached(f"agentsview={VERSION}", install) / "bin" / "python", "-m", "agentsview"]


def sync_once(folder):
    with scratch() as home:
        (home / ".claude").mkdir()
        (home / ".claude" / "projects").symlink_to(folder)
        settings = {"AGENTSVIEW_NO_DAEMON": "1", "AGENTSVIEW_TELEMETRY_ENABLED": "0"}
        # With no network. The user namespace lets anyone ask for that.
        command = ["unshare", "--map-root-user", "--net", *installed(), "sync"]
        cpu, peak = cost_of(command, {"PATH": os.environ["PATH"], "HOME": str(home), **settings})
        return cpu, peak, size_of((home / ".agentsview").glob("*.db*")) / size_of(logs_in(folder))


def agentsview():
    folder = claude_fleet()

    def measure():
        ours, theirs = ingest_once(folder), sync_once(folder)
        return ours[0] / theirs[0], *ours, *theirs

    ratio, cpu, peak, size, their_cpu, their_peak, their_size = medians(measure)
    fleet = f"{size_of(logs_in(folder)) / MB:.0f} MB of Claude Code logs"
    report(f"`ingest` of {fleet}, CPU", f"{ratio:.2f} x, {cpu:.1f} s", f"{their_cpu:.1f} s")
    report("the same, store against input", f"{size:.2f} x", f"{their_size:.2f} x")
    report("the same, peak memory", f"{peak / MB:.0f} MB", f"{their_peak / MB:.0f} MB")
