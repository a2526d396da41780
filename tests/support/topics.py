"""One test's own topics on the shared broker."""

import json
import threading
import uuid
from contextlib import closing

from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer, TopicPartition

from pipeline.retry import with_retries
from pipeline.store import outbox, progress
from pipeline.streaming.admin import Admin
from pipeline.streaming.cluster import INPUT_TOPICS, OUTPUT_TOPICS, RECORD_BYTES, Cluster
from tests.support import answers
from tests.support.command import Background, pipeline
from tests.support.programs import eventually


class Topics:
    def __init__(self, broker, partitions=3):
        self.cluster = Cluster(broker, f"t{uuid.uuid4().hex[:8]}.", partitions)
        self.options = ["--broker", broker, "--topic-prefix", self.cluster.prefix]
        self.options += ["--partitions", partitions]

    def __getitem__(self, name):
        return self.cluster.topic(name)

    def create(self, *names):
        with closing(Admin(self.cluster)) as admin:
            names = names or (*INPUT_TOPICS, *OUTPUT_TOPICS)
            topics = [self[name] for name in names]
            # A broker that has just started, or just made a topic, may not know its leader yet.
            return with_retries(lambda: admin.ensure(topics, "Write"), threading.Event())

    def create_limited(self, name, most_bytes):
        shape = {"num_partitions": self.cluster.partitions}
        shape["configs"] = {"max.message.bytes": str(most_bytes)}
        with self.admin() as admin:
            admin.create_topics({self[name]: shape}, wait_for_metadata=True)

    def make_again(self, name):
        old = self.create(name)
        with self.admin() as admin:
            admin.delete_topics([self[name]])
        eventually(lambda: self.create(name) != old)

    def send(self, *values, key=b"s", **options):
        with self.producer(**options) as producer:
            for value in values:
                producer.send(self["kiso-events"], value, key).get()

    def follower(self, path, state, **options):
        return Background("ship", "--follow", path, "--state", state, *self.options, **options)

    def ship(self, *arguments, **options):
        return pipeline("ship", *arguments, *self.options, **options)

    def worker(self, db, *arguments, **options):
        return Background(
            "worker", "--db", db, "--health-port", 0, *self.options, *arguments, **options
        )

    def admin(self):
        return closing(KafkaAdminClient(bootstrap_servers=self.cluster.broker))

    def producer(self, **options):
        self.create()
        options = {"max_request_size": RECORD_BYTES} | options
        return closing(KafkaProducer(bootstrap_servers=self.cluster.broker, **options))

    def ends(self, *names):
        self.create(*names)
        with closing(KafkaConsumer(bootstrap_servers=self.cluster.broker)) as consumer:
            return consumer.end_offsets(self._numbered(*names))

    def partitions(self, *names):
        with self.admin() as admin:
            described = admin.describe_topics([self[name] for name in names])
        return [partition for topic in described for partition in topic["partitions"]]

    def records(self, name):
        self.create(name)
        with closing(KafkaConsumer(bootstrap_servers=self.cluster.broker)) as consumer:
            partitions = self._numbered(name)
            consumer.assign(partitions)
            consumer.seek_to_beginning()
            ends, found = consumer.end_offsets(partitions), []
            while any(consumer.position(partition) < end for partition, end in ends.items()):
                found += [record for batch in consumer.poll(500).values() for record in batch]
            return found

    def await_store(self, store, seconds=120, ends=None):
        """Until the store has read and published everything that the topics hold now."""
        wanted = dict(ends or self.ends(*INPUT_TOPICS))

        def caught_up():
            with store.read() as connection:
                read = {tp: at.next_offset for tp, at in progress.positions(connection).items()}
                is_published = not outbox.pending(connection, 1)
            # Past an end is either a follower's heartbeat since, or an offset of an older topic.
            if not ends and any(read.get(tp, 0) > end for tp, end in wanted.items()):
                wanted.update(self.ends(*INPUT_TOPICS))
            return wanted.items() <= read.items() and is_published

        eventually(caught_up, seconds)

    def drain(self, db, store):
        """Run a worker until it has caught up, and stop it."""
        with self.worker(db) as worker:
            self.await_store(store)
            # With nothing to read, Python may not even have got as far as to handle signals.
            eventually(lambda: "health and metrics" in worker.output)
            assert worker.stop() == 0
            return worker.output

    def latest(self, name):
        """Each key's value at its highest version, without the version, unless it was deleted."""
        values = {}
        for record in self.records(name):
            value = json.loads(record.value)
            assert values.setdefault((record.key, value.pop("version")), value) == value
        latest = {key: value for (key, _), value in sorted(values.items())}
        return [value for value in latest.values() if not value.get("deleted")]

    def assert_published(self, store):
        sessions = [row["sessionId"] for row in answers.session_rows(store)]
        compactions = [row for each in sessions for row in answers.compactions(store, session=each)]
        runs = [row for row in answers.runs(store) if row["outcome"] is not None]
        for name, rows in (("compactions", compactions), ("runs", runs)):
            assert sorted(map(json.dumps, self.latest(name))) == sorted(map(json.dumps, rows))

    def _numbered(self, *names):
        numbers = range(self.cluster.partitions)
        return [TopicPartition(self[name], number) for name in names for number in numbers]
