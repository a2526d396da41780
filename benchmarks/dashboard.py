"""Time the dashboard over a large store, through a real `pipeline serve`.

    python -m benchmarks.dashboard [--compactions N] [--sessions N] [--db URL] [--released DIR]

The fleet's rows are written straight into the tables, since only reading is measured. The two
sessions that are compared go through the processor. `--released` names a checkout of the last
release, whose own copy of this benchmark is then run first, on the same fleet.
"""

import argparse
import re
import secrets
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import httpx
from sqlalchemy import text

from benchmarks.fleet import kiso_session
from pipeline import limits, times
from pipeline.model.changes import Compaction
from pipeline.store import schema, sessions, summaries
from pipeline.store.database import Store
from pipeline.store.writes import Writes
from tests.support import inputs
from tests.support.command import Background
from tests.support.programs import bearer, eventually, free_port, http_client

REPEATS = 5
_ONE_QUERY = "SELECT state, count(*), sum(tokens_before) FROM compactions GROUP BY state"


def fill_fleet(store: Store, compactions: int, session_count: int) -> None:
    """Half kiso and half Muse, over 30 days, 50 hosts and 8 models."""
    random, table = Random(1), schema.sessions
    with store.write() as connection:
        writes = Writes(connection)
        for number in range(session_count):
            harness = "kiso" if number % 2 else "muse"
            start = inputs.START_MS * 1000 + random.randrange(30 * 86_400) * times.SECOND
            (session,) = sessions.lock(connection, harness, [f"session-{number}"])
            rows = _attempts(random, session, compactions // session_count, start)
            writes.put_attempts(session, rows)
            writes.flush()
            labels = {"host": f"host-{number % 50}", "model": f"model-{number % 8}"}
            span = {"first_at": start, "last_at": rows[-1].at, "heard_at": times.now()}
            connection.execute(table.update().filter_by(pk=session.pk).values(labels | span))
        summaries.update_all(connection)
        if not store.is_sqlite:
            # A store that grew over time would have had this from autovacuum.
            connection.exec_driver_sql("ANALYZE")


def _attempts(random: Random, session: sessions.Session, count: int, at: int) -> list[Compaction]:
    rows, calls, is_kiso = [], 0, session.harness == "kiso"
    for number in range(count):
        at += random.randint(60, 3600) * times.SECOND
        calls += random.randint(1, 60)
        before = float(random.randint(100_000, 200_000))
        row = Compaction(item=str(number), state="compacted", is_estimated=is_kiso)
        row.tokens_before, row.at, row.position, row.calls_before = before, at, number, calls
        if is_kiso:
            row.kind = random.choice(["summarized", "microcompacted"])
            row.fingerprint = random.randbytes(16).hex()
            row.before_seq, row.after_seq = number - 1, number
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


def show(label: str, value: float, released: dict[str, float], unit: str = "s") -> None:
    beside = f" {value / released[label]:6.2f} x the release's" if label in released else ""
    print(f"{label:44}{value:7.3f} {unit}{beside}")


def released_figures(checkout: Path, options: argparse.Namespace) -> dict[str, float]:
    """On SQLite, by the labels that both print."""
    sizes = f"--compactions={options.compactions}", f"--sessions={options.sessions}"
    # In an environment of its own, since a release needs other libraries.
    subprocess.run(["make", "-s", ".venv/.dev-installed"], cwd=checkout, check=True)
    command = [".venv/bin/python", "-m", "benchmarks.dashboard", *sizes]
    output = subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.PIPE, text=True)
    print(f"The release:\n{output.stdout}\nThis code:")
    found = re.findall(r"^(.{44}) *([0-9.]+)", output.stdout, re.MULTILINE)
    return {label.strip(): float(value) for label, value in found}


@contextmanager
def started(db: str) -> Iterator[tuple[httpx.Client, float, int]]:
    """A server's client, the seconds until it was healthy, and its process id."""
    port, token, start = free_port(), secrets.token_hex(24), time.perf_counter()
    with (
        Background("serve", "--db", db, "--port", port, env={"PIPELINE_TOKEN": token}) as server,
        http_client(f"http://127.0.0.1:{port}") as client,
    ):
        client.headers.update(bearer(token))
        eventually(lambda: client.get("/healthz").is_success)
        yield client, time.perf_counter() - start, server.process.pid
        server.stop()


def peak_megabytes(pid: int) -> float:
    """Not from `getrusage`, where a child starts at its parent's peak."""
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def _day(number: int) -> str:
    return str(times.iso(inputs.START_MS * 1000 + number * times.duration("1d")))


def measure(
    store: Store, client: httpx.Client, last_runs: dict[str, str], released: dict[str, float]
) -> None:
    def get(path: str) -> Callable[[], object]:
        return lambda: client.get(path).raise_for_status()

    def one_query() -> None:
        with store.read() as connection:
            connection.execute(text(_ONE_QUERY)).all()

    def write() -> None:
        inputs.feed(store, inputs.muse_batch([inputs.page("live", inputs.item(str(times.now())))]))

    query = seconds(one_query)
    show("one GROUP BY over the compactions view", query, released)
    for label, taken in {
        "fleet page": seconds(get("/")),
        "fleet page, just after a write": seconds(get("/"), write),
        "fleet page, one host": seconds(get("/?host=host-7")),
        "fleet page, one model": seconds(get("/?model=model-3")),
        "fleet page, failures": seconds(get("/?state=failed")),
        "fleet page, one week": seconds(get(f"/?since={_day(10)}&until={_day(17)}")),
        "sessions page": seconds(get("/sessions")),
        "report page": seconds(get("/report?by=host")),
        "/api/compactions, 1,000 rows": seconds(get("/api/compactions?offset=5000")),
        "/metrics": seconds(get("/metrics")),
    }.items():
        show(label, taken, released)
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
    parser.add_argument("--released", type=Path, help="a checkout of the last release")
    options = parser.parse_args()
    released = released_figures(options.released, options) if options.released else {}
    with tempfile.TemporaryDirectory() as folder:
        db = options.db or str(Path(folder, "store.db"))
        with Store.open(db) as store:
            with store.read() as connection:
                if sessions.every(connection):
                    parser.error("--db must be an empty store")
            with started(db) as (_, empty, _):
                show("start, on the empty store", empty, released)
            fill_fleet(store, options.compactions, options.sessions)
            sizes = {"small": 10, "large": 1000}
            last_runs = {name: add_session(store, name, runs) for name, runs in sizes.items()}
            with started(db) as (client, start, pid):
                print(f"{'start':44}{start:7.3f} s {start / empty:6.2f} x the empty store's")
                first = client.get("/").raise_for_status().elapsed.total_seconds()
                show("fleet page, the first request", first, released)
                show("from starting to the first page", start + first, released)
                measure(store, client, last_runs, released)
                show("peak memory of the server", peak_megabytes(pid), released, "MB")


if __name__ == "__main__":
    main()
