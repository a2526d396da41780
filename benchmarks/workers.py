"""Benchmarks of workers, on a real Kafka and a real PostgreSQL."""

import random
import subprocess
import sys
import time
import uuid
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from itertools import islice

import psycopg

from benchmarks.fleet import kiso_session
from benchmarks.local import large_inputs
from benchmarks.measure import MB, cost_so_far, fleet, medians, report, scratch
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.processor import Processor
from pipeline.store.database import Store
from pipeline.streaming.cluster import INPUT_TOPICS
from tests.support.command import environment
from tests.support.inputs import jsonl
from tests.support.kafka import Kafka
from tests.support.postgres import Postgres
from tests.support.programs import eventually
from tests.support.topics import Topics


@contextmanager
def servers():
    with closing(Kafka()) as kafka, closing(Postgres()) as postgres:
        yield Topics(kafka.address, 6), postgres


def drain(topics, postgres, workers=1, env=None):
    """Into a new store: the first worker's CPU and peak memory, and the seconds of reading.

    The worker may be the last release's, so the store is watched with plain SQL.
    """
    db, ends = postgres.new_database(), topics.ends(*INPUT_TOPICS)
    with ExitStack() as stack:
        watcher = stack.enter_context(psycopg.connect(db, autocommit=True))

        def read():
            rows = watcher.execute("SELECT topic, partition, next_offset FROM topic_offsets")
            return {(topic, partition): offset for topic, partition, offset in rows}

        def is_done():
            is_read = ends.items() <= read().items()
            return is_read and not watcher.execute("SELECT 1 FROM outbox LIMIT 1").fetchone()

        running = [stack.enter_context(topics.worker(db, env=env)) for _ in range(workers)]
        eventually(read, pause=0.02)
        start = time.monotonic()
        eventually(is_done, 900)
        result = *cost_so_far(running[0]), time.monotonic() - start
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute(f"DROP DATABASE {db.rpartition('/')[2]} WITH (FORCE)")
    return result


def two_workers():
    with servers() as (topics, postgres):
        topics.ship(fleet())

        def measure():
            alone = drain(topics, postgres)[2]
            return alone / drain(topics, postgres, 2)[2], alone

        speedup, alone = medians(measure)
    report("two workers' rate against one's", f"{speedup:.2f} x", f"{alone:.1f} s")


def worker_memory():
    for name, folder in large_inputs().items():
        with servers() as (topics, postgres):
            topics.ship(folder)
            _, peak, _ = medians(lambda: drain(topics, postgres))
        report(f"`worker`, peak memory, {name}", f"{peak / MB:.0f} MB")


def rounds(sessions, events):
    """The sessions' first events, one of each session in every round."""
    logs = {f"s{n}": kiso_session(random.Random(n), 12, False, Counter()) for n in range(sessions)}
    for _ in range(events):
        yield [(name, jsonl(islice(log, 1))) for name, log in logs.items()]


def interleaved():
    sessions, events = 2000, 250
    with servers() as (topics, postgres), scratch() as work:
        with topics.producer(linger_ms=50) as producer:
            for each in rounds(sessions, events):
                for name, line in each:
                    producer.send(topics["kiso-events"], line, name.encode())
                producer.flush()

        def measure():
            baseline = [sys.executable, "-m", "benchmarks.consume_only", topics.cluster.broker]
            baseline += [topics["kiso-events"], uuid.uuid4().hex, "40000"]
            rate = float(subprocess.check_output(baseline, cwd=work, env=environment()))
            _, peak, seconds = drain(topics, postgres)
            return sessions * events / seconds / rate, rate, peak

        ratio, rate, peak = medians(measure)
    report("one event a record, 2,000 sessions: rate", f"{ratio:.2f} x", f"{rate:,.0f} records/s")
    report("the same, peak memory", f"{peak / MB:.0f} MB")


def live_sessions():
    """The worst case for sizing: each batch brings just one event for each of its sessions."""
    with closing(Postgres()) as postgres:

        def measure():
            batches = [
                [LineBatch("kiso", name, line) for name, line in each] for each in rounds(2000, 64)
            ]
            with Store.open(postgres.new_database()) as store:
                processor, start = Processor(store), time.monotonic()
                for batch in batches:
                    processor.process(batch)
                return (sum(map(len, batches)) / (time.monotonic() - start),)

        report(
            "session updates in one process, with no broker", f"{medians(measure)[0]:,.0f} a second"
        )
