"""Run the named benchmarks, or all of them, and print a Markdown table."""

import compileall
import sys

from benchmarks import branching, following, growth, local, peer, released, rollout, workers
from tests.support.command import ROOT

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        peer.agentsview,
        released.other_agents,
        released.worker,
        released.append,
        branching.branching,
        released.start_up,
        released.hook,
        local.size,
        local.ingest_memory,
        growth.length,
        growth.rewrites,
        growth.huge_ingest,
        growth.huge_kafka,
        growth.tracing,
        growth.context,
        workers.two_workers,
        workers.interleaved,
        workers.live_sessions,
        workers.worker_memory,
        following.delay,
        following.idle,
        rollout.followers,
        rollout.https,
    )
}

if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
compileall.compile_dir(ROOT / "pipeline", quiet=1)
print("| Measure | Result | Baseline |\n|---|---|---|")
for name in sys.argv[1:] or BENCHMARKS:
    BENCHMARKS[name]()
