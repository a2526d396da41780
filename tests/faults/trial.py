"""Break workers, broker and database while input arrives, then check every answer.

`python -m tests.faults.trial --faults 120` runs a long trial.
"""

import argparse
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from pipeline.store.database import Store
from tests.faults.writer import Writer
from tests.support import answers
from tests.support.command import Background, pipeline
from tests.support.kafka import Kafka
from tests.support.postgres import Postgres
from tests.support.programs import eventually
from tests.support.topics import Topics

SESSION_TIMEOUT = 3
FAULTS = (
    "kill_at_random",
    "kill_before_commit",
    "kill_before_publishing",
    "freeze_with_a_batch_in_hand",
    "freeze_before_commit",
    "add_and_remove_a_worker",
    "restart_the_broker",
    "restart_the_database",
    "ship_again",
    "start_with_a_backlog",
)


class Trial:
    def __init__(self, stack, folder, seed, offsets_first):
        self.stack, self.folder, self.rng = stack, folder, random.Random(seed)
        self.kafka = stack.enter_context(closing(Kafka()))
        self.postgres = stack.enter_context(closing(Postgres()))
        self.db, self.topics = self.postgres.new_database(), Topics(self.kafka.address, 4)
        self.env = {"TRAPS": folder} | ({"OFFSETS_FIRST": 1} if offsets_first else {})
        self.writer = Writer(folder / "logs", seed)
        self.writer.write_backlog(5)
        shipping = ["ship", "--follow", self.writer.folder, "--state", folder / "ship.db"]
        self.shipper = stack.enter_context(Background(*shipping, *self.topics.options))
        # Both at once on an empty database, so that they race to create its tables.
        self.workers = [self.new_worker(), self.new_worker()]
        self.writer.start()
        stack.callback(self.writer.stopping.set)

    def new_worker(self):
        rigged = (sys.executable, "-m", "tests.faults.rigged_worker")
        timeout = "--session-timeout", SESSION_TIMEOUT
        return self.stack.enter_context(
            self.topics.worker(self.db, *timeout, command=rigged, env=self.env)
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
                assert worker.process.returncode == -signal.SIGKILL, worker.output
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

    def restart_the_broker(self):
        self.kafka.stop()
        self.kafka.start()

    def restart_the_database(self):
        self.postgres.stop(self.rng.choice(["fast", "immediate"]))
        time.sleep(self.rng.uniform(0, 3))
        self.postgres.start()

    def ship_again(self):
        self.topics.ship(*self.rng.sample(self.writer.finished, 5))

    def start_with_a_backlog(self):
        for worker in self.workers:
            worker.kill()
        self.writer.write_backlog(8)
        self.topics.ship(*self.writer.finished[-8:])

    def check(self):
        self.writer.stopping.set()
        self.writer.join()
        pipeline("ingest", self.writer.folder, "--db", self.folder / "plain.db")
        with Store.open(self.folder / "plain.db") as plain, Store.open(self.db) as store:
            # Only what the follower sent counts: shipping it all again would heal any loss.
            self.await_shipper()
            self.topics.await_store(store)
            expected, found = answers.everything(plain), answers.everything(store)
            for name in expected:
                assert found[name] == expected[name], f"the {name} differ from a plain ingest"
            assert answers.letters(store) == []
            self.topics.assert_published(store)
        pipeline("verify", "--db", self.db)
        assert all(process.is_running for process in (*self.workers, self.shipper))
        events = sum(session["events"] or 0 for session in found["sessions"])
        return {"events": events} | {name: len(rows) for name, rows in found.items()}

    def await_shipper(self):
        query = "SELECT sum(json_extract(value, '$.offset')) FROM bookmarks"
        size = sum(path.stat().st_size for path in self.writer.folder.iterdir())
        with Store.open(self.folder / "ship.db") as state:
            eventually(lambda: answers.sql(state, query) == [(size,)])


def run_trial(faults, seed=1, offsets_first=False):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        trial = Trial(stack, folder, seed, offsets_first)
        plan = [FAULTS[number % len(FAULTS)] for number in range(faults)]
        trial.rng.shuffle(plan)
        for fault in plan:
            print(fault, flush=True)
            trial.inject(fault)
        return trial.check() | Counter(plan)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--faults", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--offsets-first", action="store_true", help="break the worker on purpose")
    print(run_trial(**vars(parser.parse_args())))
