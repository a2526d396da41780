"""What shipping over HTTPS costs: many followers at once, and a fleet's logs beside `ingest`."""

import multiprocessing
import random
import resource
import ssl
import statistics
import threading
import time
from contextlib import ExitStack
from functools import partial

from benchmarks.following import NO_SIGN_IN, delay_to_api
from benchmarks.measure import (
    MB,
    cost_of,
    cost_of_command,
    cost_so_far,
    fleet,
    logs_in,
    medians,
    report,
    scratch,
    sessions,
)
from benchmarks.peer import claude_fleet
from pipeline.harnesses.base import Labels
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.masking import Masks
from pipeline.sources.https import Server
from pipeline.sources.shipping import Shipper
from pipeline.sources.sink import Pulse
from pipeline.store import tokens
from pipeline.store.database import Store
from tests.support.command import COMMAND, Background, environment
from tests.support.programs import eventually, http_get
from tests.support.rollout import Rollout

FOLLOWERS = 300
# Every agent is at work the whole time, and logs a model call and its tools' results this often.
STEP_SECONDS, STEP_LINES = 10, 4


def _simulate(address, certificate, their_tokens, logs, stop, outcome):
    """A thread for each follower, with the sink of `ship` and no files to watch."""
    tls, masks, waits, faults = ssl.create_default_context(cafile=certificate), Masks(), [], []
    threading.excepthook, is_over = faults.append, threading.Event()

    def follow(number, token):
        rng, labels = random.Random(number), Labels(f"laptop-{number}")
        shipper = Shipper(Server(address, token, tls).send, masks, pulse=Pulse(labels.host))
        with logs[number].open("rb") as log:
            line = 1
            while not is_over.wait(rng.uniform(0, 2 * STEP_SECONDS)):
                data = b"".join(log.readline() for _ in range(STEP_LINES))
                assert data
                origin, start = Origin(str(logs[number]), line), time.monotonic()
                shipper.deliver(
                    [LineBatch("claude-code", logs[number].stem, data, origin, labels)], {}
                )
                waits.append(time.monotonic() - start)
                line += STEP_LINES

    threads = [threading.Thread(target=follow, args=each) for each in enumerate(their_tokens)]
    for thread in threads:
        thread.start()
    stop.wait()
    is_over.set()
    for thread in threads:
        thread.join()
    outcome.put((waits, len(faults)))


def _with_followers(count):
    """One real follower is timed, beside simulated ones that make up the count."""
    logs = logs_in(sessions("claude-code", turns=20, sessions=FOLLOWERS))
    with scratch() as folder, scratch() as work, ExitStack() as stack:
        rollout = Rollout(work / "store.db")
        with Store.open(rollout.db) as store, store.write() as connection:
            made = [
                tokens.create(connection, "ship", f"p{n}", None, None) for n in range(count - 1)
            ]
        serve = "serve", "--db", rollout.db, "--port", rollout.port
        server = stack.enter_context(Background(*serve, env=NO_SIGN_IN))
        eventually(lambda: http_get(f"http://127.0.0.1:{rollout.port}/healthz"))
        address = stack.enter_context(rollout.behind_tls(work))
        stack.enter_context(rollout.follower(folder, work / "ship.db"))
        stop, outcome = multiprocessing.Event(), multiprocessing.Queue()
        arguments = address, work / "server.crt", [text for _, text in made], logs, stop, outcome
        multiprocessing.Process(target=_simulate, args=arguments, daemon=True).start()
        eventually(lambda: len(rollout.get("/api/hosts")) == count, pause=1)
        (before, _), start = cost_so_far(server), time.monotonic()
        time.sleep(2 * STEP_SECONDS)
        after, _ = cost_so_far(server)
        share = (after - before) / (time.monotonic() - start)
        median, tail = delay_to_api(folder, rollout.port)
        stop.set()
        waits, faults = outcome.get()
        assert not faults
        return median, tail, share, cost_so_far(server)[1], waits


def followers():
    (alone, alone_tail, alone_share, alone_peak, _) = _with_followers(1)
    median, tail, share, peak, waits = _with_followers(FOLLOWERS)
    many = f"{FOLLOWERS} followers"
    for name, own, base in (("median", median, alone), ("99th percentile", tail, alone_tail)):
        figure = f"{own * 1000:.0f} ms, {own / base:.2f} x"
        report(f"append to API, {many}, {name}", figure, f"{base * 1000:.0f} ms with one")
    report(
        f"`serve`, {many}",
        f"{share:.0%} of a core, {peak / MB:.0f} MB",
        f"{alone_share:.0%}, {alone_peak / MB:.0f} MB with one",
    )
    report(f"a shipment's round trip, {many}", f"{statistics.median(waits) * 1000:.0f} ms")


def _children_cpu():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _sending_beside_ingest(folder):
    with scratch() as work:
        plain, _ = cost_of_command("ingest", folder, "--db", work / "plain.db")
        rollout = Rollout(work / "store.db")
        with rollout.server() as server:
            rollout.get("/api/hosts")
            with rollout.behind_tls(work):
                idle, _ = cost_so_far(server)
                env = environment({"PIPELINE_SHIP_TOKEN": rollout.token})
                shipper, _ = cost_of([*COMMAND, "ship", folder, *rollout.to], env)
                without_proxy = _children_cpu()
            proxy, served = _children_cpu() - without_proxy, cost_so_far(server)[0] - idle
    return (shipper + proxy + served) / plain, shipper, proxy, served, plain


def https():
    """The shipper's whole process, the proxy's, and the server's work once it is up."""
    for name, folder in {
        "Claude Code": claude_fleet(),
        "kiso": fleet(),
    }.items():
        ratio, shipper, proxy, served, plain = medians(partial(_sending_beside_ingest, folder))
        parts = f"`ship` {shipper:.2f} s, nginx {proxy:.2f} s, `serve` {served:.2f} s"
        report(f"CPU over HTTPS, {name}", f"{ratio:.2f} x: {parts}", f"`ingest` {plain:.2f} s")
