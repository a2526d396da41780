"""How soon an appended line shows in the API, and what following costs while nothing happens."""

import random
import statistics
import time
from contextlib import ExitStack

import httpx

from benchmarks.measure import MB, cost_so_far, report, scratch
from benchmarks.workers import servers
from tests.support.command import Background
from tests.support.inputs import jsonl, records, user, write
from tests.support.programs import eventually, free_port

APPENDS = 200
IDLE_FILES = 10_000
# Long enough to take in one of the follower's scans.
IDLE_SECONDS = 125
NO_SIGN_IN = {"PIPELINE_NO_SIGN_IN": 1}


def delay_to_api(folder, port):
    """The median and the 99th percentile, in seconds."""
    log, rng, delays = records(*[user("go on")] * (APPENDS + 1)), random.Random(1), []
    with (
        httpx.Client(base_url=f"http://127.0.0.1:{port}") as client,
        (folder / "live.jsonl").open("ab", 0) as file,
    ):
        for count, record in enumerate(log, 1):
            time.sleep(rng.uniform(0, 0.2))
            start = time.monotonic()
            file.write(jsonl([record]))
            url = "/api/sessions/live/runs"
            eventually(
                lambda url=url, count=count: client.get(url).json()[0]["messages"] == count,
                pause=0.01,
            )
            delays.append(time.monotonic() - start)
    # The first includes start-up.
    return statistics.median(delays[1:]), statistics.quantiles(delays[1:], n=100)[98]


def report_delay(route, folder, port):
    median, tail = delay_to_api(folder, port)
    report(
        f"append to API, {route}", f"{median * 1000:.0f} ms, 99th percentile {tail * 1000:.0f} ms"
    )


def delay():
    with scratch() as folder, scratch() as work:
        port = free_port()
        with Background("run", folder, "--db", work / "store.db", "--port", port, env=NO_SIGN_IN):
            report_delay("`run`", folder, port)
    with (
        scratch() as folder,
        scratch() as work,
        servers() as (topics, postgres),
        ExitStack() as stack,
    ):
        db, port = postgres.new_database(), free_port()
        stack.enter_context(
            Background("ship", "--follow", folder, "--state", work / "ship.db", *topics.options)
        )
        stack.enter_context(topics.worker(db))
        stack.enter_context(Background("serve", "--db", db, "--port", port, env=NO_SIGN_IN))
        report_delay("through Kafka", folder, port)


def idle():
    with scratch() as folder, scratch() as work:
        for number in range(IDLE_FILES):
            write(folder / str(number % 100) / f"{number}.jsonl", records(user(str(number))))
        port = free_port()
        with Background(
            "run", folder, "--db", work / "store.db", "--port", port, env=NO_SIGN_IN
        ) as run:
            url = f"http://127.0.0.1:{port}/api/sessions?offset={IDLE_FILES - 1}"
            eventually(lambda: httpx.get(url).json(), pause=1)
            before, _ = cost_so_far(run)
            time.sleep(IDLE_SECONDS)
            after, peak = cost_so_far(run)
    report(
        "`run` on 10,000 idle files",
        f"{(after - before) / IDLE_SECONDS:.1%} of a core, {peak / MB:.0f} MB",
    )
