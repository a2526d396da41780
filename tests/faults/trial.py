"""Break workers, brokers and database while input arrives, then check every answer.

`python -m tests.faults.trial --faults 120 --brokers 3` runs a long trial, and `--https` sends
its logs through servers, which are broken too.
"""

import argparse
import random
import signal
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path

from pipeline.store.database import Store
from pipeline.store.progress import bookmark_key
from pipeline.streaming.cluster import INPUT_TOPICS, OUTPUT_TOPICS
from tests.faults.rigged_worker import rig
from tests.faults.writer import Writer
from tests.support import answers
from tests.support.command import pipeline
from tests.support.kafka import Kafka
from tests.support.postgres import Postgres
from tests.support.programs import eventually
from tests.support.proxies import Cutter
from tests.support.rollout import Rollout
from tests.support.topics import Topics

SESSION_TIMEOUT = 3
FAULTS = (
    "kill_at_random",
    "kill_before_commit",
    "kill_before_publishing",
    "freeze_with_a_batch_in_hand",
    "freeze_before_commit",
    "add_and_remove_a_worker",
    "restart_a_broker",
    "restart_the_database",
    "ship_again",
    "start_with_a_backlog",
    "make_topics_again",
)


HTTPS_FAULTS = ("kill_the_servers", "cut_requests", "cut_answers")


def faults_for(brokers, https=False):
    return HTTPS_FAULTS * https + FAULTS + ("kill_a_leader",) * (brokers > 1)


class Trial:
    def __init__(self, stack, folder, seed, brokers, offsets_first):
        self.stack, self.folder, self.rng = stack, folder, random.Random(seed)
        self.kafka = stack.enter_context(closing(Kafka(brokers=brokers)))
        self.postgres = stack.enter_context(closing(Postgres()))
        self.db, self.topics = self.postgres.new_database(), Topics(self.kafka.address, 4)
        self.env = {"TRAPS": folder} | ({"OFFSETS_FIRST": 1} if offsets_first else {})
        self.writer = Writer(folder / "logs", seed)
        self.writer.write_backlog(5)
        self.archive = folder / "archive"
        self.archive.mkdir()
        self.shipper = stack.enter_context(self.new_shipper())
        # Both at once on an empty database, so that they race to create its tables.
        self.workers = [self.new_worker(), self.new_worker()]
        self.writer.start()
        stack.callback(self.writer.stop)

    def new_shipper(self):
        return self.topics.follower(self.writer.folder, self.folder / "ship.db")

    def ship(self, *paths):
        self.topics.ship(*paths)

    def new_worker(self):
        timeout = "--session-timeout", SESSION_TIMEOUT
        return self.stack.enter_context(
            self.topics.worker(self.db, *timeout, before=rig, env=self.env)
        )

    def inject(self, fault):
        eventually(lambda: all("joining" in worker.output for worker in self.workers))
        time.sleep(self.rng.uniform(0, 2))
        if hasattr(self, fault):
            getattr(self, fault)()
        else:
            self.spring(fault)
        for at, worker in enumerate(self.workers):
            if not worker.is_running:
                assert worker.process.poll() == -signal.SIGKILL, worker.output
                self.workers[at] = self.new_worker()

    def spring(self, trap):
        (self.folder / trap).touch()
        eventually(lambda: not (self.folder / trap).exists())
        if trap.startswith("freeze"):
            time.sleep(2 * SESSION_TIMEOUT + 2)
            for worker in self.workers:
                worker.process.send_signal(signal.SIGCONT)
        else:
            eventually(lambda: not all(worker.is_running for worker in self.workers))

    def kill_at_random(self):
        self.rng.choice(self.workers).kill()

    def add_and_remove_a_worker(self):
        self.workers.append(self.new_worker())
        eventually(lambda: "joining" in self.workers[-1].output)
        time.sleep(self.rng.uniform(2, 5))
        assert self.workers.pop(self.rng.randrange(3)).stop() == 0

    def restart_a_broker(self):
        broker = self.rng.choice(list(self.kafka.brokers.values()))
        broker.stop()
        broker.start()
        eventually(self.is_replicated)

    def kill_a_leader(self):
        number = self.rng.randrange(self.topics.cluster.partitions)

        def leader():
            partitions = self.topics.partitions("kiso-events")
            return next(
                each["leader_id"] for each in partitions if each["partition_index"] == number
            )

        node = leader()
        self.kafka.brokers[node].kill()
        eventually(lambda: leader() not in (node, -1))
        time.sleep(self.rng.uniform(0, 5))
        self.kafka.brokers[node].start()
        eventually(self.is_replicated)

    def is_replicated(self):
        partitions = self.topics.partitions(*INPUT_TOPICS, *OUTPUT_TOPICS)
        return all(len(each["isr_nodes"]) == len(self.kafka.brokers) for each in partitions)

    def make_topics_again(self):
        """Sending and publishing it all again must not heal what an earlier fault lost."""
        with Store.open(self.db) as store:
            self.settle(store)
        for path in self.writer.folder.iterdir():
            path.rename(self.archive / path.name)
        self.writer.finished.clear()
        self.writer.write_backlog(5)
        self.writer.start()
        time.sleep(self.rng.uniform(1, 3))
        noticed = self.shipper.output.count("made again")
        for names in (["kiso-events", "msp-pages"], OUTPUT_TOPICS):
            self.topics.make_again(self.rng.choice(names))
        eventually(lambda: self.shipper.output.count("made again") > noticed)

    def restart_the_database(self):
        self.postgres.stop(self.rng.choice(["fast", "immediate"]))
        time.sleep(self.rng.uniform(0, 3))
        self.postgres.start()

    def ship_again(self):
        self.ship(*self.rng.sample(self.writer.finished, 5))

    def start_with_a_backlog(self):
        for worker in self.workers:
            worker.kill()
        self.writer.write_backlog(8)
        self.ship(*self.writer.finished[-8:])

    def settle(self, store):
        self.writer.stop()
        # Only what the follower sent counts: shipping it all again would heal any loss.
        self.await_shipper()
        self.topics.await_store(store)
        eventually(lambda: self.topics.assert_published(store) is None)

    def check(self):
        with Store.open(self.db) as store:
            self.settle(store)
        pipeline("ingest", self.archive, self.writer.folder, "--db", self.folder / "plain.db")
        for process in (*self.workers, self.shipper):
            assert process.is_running, process.output
        return self.compare(self.db)

    def compare(self, db):
        with Store.open(self.folder / "plain.db") as plain, Store.open(db) as store:
            expected, found = answers.whoever_sent(plain), answers.whoever_sent(store)
            for name in expected:
                assert found[name] == expected[name], f"the {name} differ from a plain ingest"
            assert [
                each for each in answers.letters(store) if "made again" not in each.reason
            ] == []
        pipeline("verify", "--db", db)
        events = sum(session["events"] or 0 for session in found["sessions"])
        return {"events": events} | {name: len(rows) for name, rows in found.items()}

    def await_shipper(self, name="ship.db"):
        query = "SELECT key, json_extract(value, '$.offset') FROM bookmarks WHERE json_valid(value)"
        files = self.writer.folder.resolve().iterdir()
        sizes = {(bookmark_key(bytes(path)), path.stat().st_size) for path in files}
        with Store.open(self.folder / name) as state:
            eventually(lambda: sizes <= set(answers.sql(state, query)))


class Route:
    """A follower's way to a server: nginx, and then a connection that can be cut."""

    def __init__(self, stack, folder, db, options=()):
        folder.mkdir()
        self.stack, self.options, self.rollout = stack, options, Rollout(db)
        self.cutter = stack.enter_context(closing(Cutter(self.rollout.port)))
        stack.enter_context(self.rollout.behind_tls(folder, self.cutter.port))
        self.start_server()

    def start_server(self):
        self.server = self.stack.enter_context(self.rollout.server(*self.options))


class HttpsTrial(Trial):
    """The same logs go by one server to Kafka, and by another straight into a SQLite store."""

    def new_shipper(self):
        self.routes = [
            Route(self.stack, self.folder / "forwarding", self.db, self.topics.options),
            Route(self.stack, self.folder / "storing", self.folder / "direct.db"),
        ]
        forwarded, direct = (
            route.rollout.follower(self.writer.folder, self.folder / name)
            for route, name in zip(self.routes, ("ship.db", "ship-direct.db"), strict=True)
        )
        self.stack.enter_context(direct)
        return forwarded

    def ship(self, *paths):
        for route in self.routes:
            route.rollout.ship(*paths)

    def kill_the_servers(self):
        """Each with a request in hand, or only just answered."""
        for route in self.routes:
            route.cutter.is_asked.clear()
            assert route.cutter.is_asked.wait(90)
            time.sleep(self.rng.uniform(0, 0.02))
            route.server.kill()
            route.start_server()

    def cut_requests(self, cut="request"):
        for route in self.routes:
            route.cutter.cuts += [cut] * 3
        eventually(lambda: not any(route.cutter.cuts for route in self.routes))

    def cut_answers(self):
        self.cut_requests("answer")

    def await_shipper(self):
        for name in ("ship.db", "ship-direct.db"):
            super().await_shipper(name)

    def compare(self, db):
        super().compare(self.folder / "direct.db")
        return super().compare(db)


def run_trial(faults, seed=1, brokers=1, offsets_first=False, https=False):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        trial = (HttpsTrial if https else Trial)(stack, folder, seed, brokers, offsets_first)
        plan = list(islice(cycle(faults_for(brokers, https)), faults))
        trial.rng.shuffle(plan)
        for fault in plan:
            print(fault, flush=True)
            trial.inject(fault)
        return trial.check() | Counter(plan)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--faults", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--brokers", type=int, choices=[1, 3], default=1)
    parser.add_argument("--offsets-first", action="store_true", help="break the worker on purpose")
    parser.add_argument("--https", action="store_true", help="ship through servers")
    print(run_trial(**vars(parser.parse_args())))
