"""Run the named benchmarks, or all of them, and print a Markdown table."""

import compileall
import sys

from benchmarks import branching, following, growth, local, peer, workers
from tests.support.command import ROOT

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        peer.agentsview,
        local.ingest,
        local.size,
        local.ingest_memory,
        growth.length,
        growth.rewrites,
        branching.branching,
        growth.huge_ingest,
        growth.huge_kafka,
        growth.tracing,
        growth.context,
        workers.worker,
        workers.interleaved,
        workers.live_sessions,
        workers.worker_memory,
        following.delay,
        following.idle,
    )
}

if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
compileall.compile_dir(ROOT / "pipeline", quiet=1)
print("| Measure | Result | Baseline |\n|---|---|---|")
for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name]()
