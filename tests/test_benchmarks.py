"""The dashboard's benchmark names pages by their addresses, so a change to those can break it."""

import subprocess
import sys

from tests.support.command import ROOT, environment


def test_the_dashboard_s_benchmark_reaches_every_page_that_it_times():
    command = [sys.executable, "-m", "benchmarks.dashboard", "--compactions=200", "--sessions=4"]
    done = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "peak memory of the server" in done.stdout.splitlines()[-1]
