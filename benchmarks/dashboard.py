"""Time the dashboard over a large store, through a real `pipeline serve`.

    python -m benchmarks.dashboard [--compactions N] [--sessions N] [--db URL]

The fleet's rows are written straight into the tables, since only reading is measured. The two
sessions that are compared go through the processor.
"""

import argparse
import resource
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

import httpx
from msgspec.structs import astuple
from sqlalchemy import text

from benchmarks.fleet import kiso_session
from pipeline import limits, times
from pipeline.store import bulk, schema, sessions
from pipeline.store.database import Store
from pipeline.store.writes import AttemptRow
from tests.support import inputs
from tests.support.command import Background
from tests.support.programs import eventually, free_port

REPEATS = 5
_ONE_QUERY = "SELECT state, count(*), sum(tokens_before) FROM compactions GROUP BY state"


def fill_fleet(store: Store, compactions: int, session_count: int) -> None:
    """Half kiso and half Muse, over 30 days, 50 hosts and 8 models."""
    random, table = Random(1), schema.sessions
    with store.write() as connection:
        for number in range(session_count):
            harness = "kiso" if number % 2 else "muse"
            start = inputs.START_MS * 1000 + random.randrange(30 * 86_400) * times.SECOND
            (session,) = sessions.lock(connection, harness, [f"session-{number}"]).values()
            rows = _attempts(random, session, compactions // session_count, start)
            bulk.insert(connection, schema.attempts, list(map(astuple, rows)))
            labels = {"host": f"host-{number % 50}", "model": f"model-{number % 8}"}
            span = {"first_at": start, "last_at": rows[-1].at, "heard_at": times.now()}
            connection.execute(table.update().filter_by(pk=session.pk).values(labels | span))
        if not store.is_sqlite:
            # A store that grew over time would have had this from autovacuum.
            connection.exec_driver_sql("ANALYZE")


def _attempts(random: Random, session: sessions.Session, count: int, at: int) -> list[AttemptRow]:
    rows, calls, is_kiso = [], 0, session.harness == "kiso"
    for number in range(count):
        at += random.randint(60, 3600) * times.SECOND
        calls += random.randint(1, 60)
        before = float(random.randint(100_000, 200_000))
        row = AttemptRow(session.pk, str(number), 1, "summarized", "compacted")
        row.tokens_before, row.at, row.position, row.calls_before = before, at, number, calls
        if is_kiso:
            row.kind = random.choice(["summarized", "microcompacted"])
            row.fingerprint = random.randbytes(16).hex()
        else:
            row.item, row.trigger = random.randbytes(18).hex(), "auto"
            row.state = random.choices(["compacted", "noop", "failed", "aborted"], [16, 2, 1, 1])[0]
        if row.state == "compacted":
            row.tokens_after = float(int(before * random.uniform(0.05, 0.9)))
        else:
            row.detail = f"reason {random.randrange(500)}"
        rows.append(row)
    return rows


def add_session(store: Store, name: str, runs: int) -> str:
    """A session of the ingest benchmark's shape. Returns its last run's id."""
    records = list(kiso_session(Random(runs), runs, False, Counter()))
    for start in range(0, len(records), limits.BATCH_RECORDS):
        inputs.feed(store, inputs.kiso_batch(records[start : start + limits.BATCH_RECORDS], name))
    return records[-1]["runId"]


def seconds(action: Callable[[], object], prepare: Callable[[], object] = lambda: None) -> float:
    """The median of several tries."""
    taken = []
    for _ in range(REPEATS):
        prepare()
        start = time.perf_counter()
        action()
        taken.append(time.perf_counter() - start)
    return statistics.median(taken)


def measure(store: Store, client: httpx.Client, last_runs: dict[str, str]) -> None:
    def get(path: str) -> Callable[[], object]:
        return lambda: client.get(path).raise_for_status()

    def one_query() -> None:
        with store.read() as connection:
            connection.execute(text(_ONE_QUERY)).all()

    def write() -> None:
        inputs.feed(store, inputs.muse_batch([inputs.page("live", inputs.item(str(times.now())))]))

    query = seconds(one_query)
    print(f"{'one GROUP BY over the compactions view':44}{query:7.3f} s")
    for label, taken in {
        "fleet page": seconds(get("/")),
        "fleet page, just after a write": seconds(get("/"), write),
        "fleet page, one host": seconds(get("/?host=host-7")),
        "/api/compactions, 1,000 rows": seconds(get("/api/compactions?offset=5000")),
        "/metrics": seconds(get("/metrics")),
    }.items():
        print(f"{label:44}{taken:7.3f} s {taken / query:6.2f} x that query")
    for label, path in {
        "session page": "/session?id={name}",
        "last run's page": "/run?session={name}&run={run}",
        "last run's page at a model call": "/run?session={name}&run={run}&call=2",
    }.items():
        small, large = (seconds(get(path.format(name=n, run=run))) for n, run in last_runs.items())
        print(f"{label + ', 1,000 runs':44}{large:7.3f} s {large / small:6.2f} x that of 10 runs")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the dashboard over a large store.")
    parser.add_argument("--compactions", type=int, default=1_000_000)
    parser.add_argument("--sessions", type=int, default=10_000)
    parser.add_argument("--db", help="an empty store to fill; by default a temporary SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        db, port = options.db or str(Path(folder, "store.db")), free_port()
        with Store.open(db) as store:
            with store.read() as connection:
                if sessions.every(connection):
                    parser.error("--db must be an empty store")
            fill_fleet(store, options.compactions, options.sessions)
            sizes = {"small": 10, "large": 1000}
            last_runs = {name: add_session(store, name, runs) for name, runs in sizes.items()}
            start = time.perf_counter()
            with (
                Background("serve", "--db", db, "--port", port) as server,
                httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300) as client,
            ):
                eventually(lambda: client.get("/").is_success)
                print(f"{'from starting to the first page':44}{time.perf_counter() - start:7.3f} s")
                measure(store, client, last_runs)
                server.stop()
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"{'peak memory of the server':44}{peak:7.0f} MB")


if __name__ == "__main__":
    main()
