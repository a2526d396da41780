"""A topic that is made again, cut back or swapped for another loses nothing in silence."""

import shutil
import signal
from contextlib import closing, contextmanager

import pytest
from kafka import TopicPartition

from pipeline.errors import BookmarksLostError
from pipeline.ingest.masking import Masks
from pipeline.sources.shipping import Shipper, straight_to
from pipeline.sources.sink import Pulse
from pipeline.store import progress, schema
from pipeline.store.database import Store
from pipeline.streaming import admin
from pipeline.streaming.destination import KafkaDestination
from tests.support import answers
from tests.support.inputs import conversation, jsonl, kiso_batch, records, user, write
from tests.support.kafka import Kafka
from tests.support.programs import eventually
from tests.support.topics import Topics


@pytest.fixture
def topics(kafka):
    return Topics(kafka.address, partitions=1)


def send_log(topics, session, events):
    log = records(*[user(session)] * events)
    topics.send(*(jsonl([record]) for record in log), key=session.encode())


def events(store):
    return {row["sessionId"]: row["events"] for row in answers.session_rows(store)}


def test_a_topic_made_again_under_a_paused_worker_is_read_from_its_start(topics, db, store):
    send_log(topics, "old", 5)
    with topics.worker(db) as worker:
        topics.await_store(store)
        worker.process.send_signal(signal.SIGSTOP)
        topics.make_again("kiso-events")
        send_log(topics, "new", 12)
        worker.process.send_signal(signal.SIGCONT)
        topics.await_store(store)
    assert events(store) == {"old": 5, "new": 12}
    (letter,) = answers.letters(store)
    assert "made again or cut back after offset 5" in letter.reason


def test_a_lost_tail_that_grew_again_is_read_again(tmp_path):
    """Three workers, a store each: one down, one paused, and one paused that finds no more."""
    with closing(Kafka()) as kafka:
        broker, copy = kafka.brokers[1], tmp_path / "copy"
        longer, as_long = Topics(kafka.address, 1), Topics(kafka.address, 1)
        for topics in (longer, as_long):
            send_log(topics, "kept", 3)
        broker.stop()
        shutil.copytree(broker.data, copy)
        broker.start()
        with (
            Store.open(tmp_path / "down.db") as down,
            Store.open(tmp_path / "paused.db") as paused,
            Store.open(tmp_path / "quiet.db") as quiet,
            # Their membership outlasts the pause, so that no rebalance makes them seek.
            longer.worker(paused.name, "--session-timeout", 80) as paused_worker,
            as_long.worker(quiet.name, "--session-timeout", 80) as quiet_worker,
        ):
            for topics, store in ((longer, paused), (as_long, quiet)):
                send_log(topics, "lost", 10)
                topics.await_store(store)
            longer.drain(down.name, down)
            for worker in (paused_worker, quiet_worker):
                worker.process.send_signal(signal.SIGSTOP)
            broker.stop()
            for topics in (longer, as_long):
                partition = f"{topics['kiso-events']}-0"
                shutil.rmtree(broker.data / partition)
                shutil.copytree(copy / partition, broker.data / partition)
            broker.start()
            send_log(longer, "new", 15)
            send_log(as_long, "new", 10)
            for worker in (paused_worker, quiet_worker):
                worker.process.send_signal(signal.SIGCONT)
            longer.drain(down.name, down)
            for store, new in ((down, 15), (paused, 15), (quiet, 10)):
                eventually(lambda s=store, n=new: events(s) == {"kept": 3, "lost": 10, "new": n})
                (letter,) = answers.letters(store)
                assert "cut back after offset 13" in letter.reason


def test_markers_aborted_records_and_retention_are_no_cause_to_go_back(
    topics, sqlite_db, sqlite_store
):
    with topics.producer(transactional_id=topics["producer"]) as producer:
        producer.init_transactions()
        for end in (producer.commit_transaction, producer.abort_transaction):
            producer.begin_transaction()
            producer.send(topics["kiso-events"], jsonl(conversation()), b"s").get()
            end()
    eventually(lambda: sum(topics.ends("kiso-events").values()) == 4)
    topics.drain(sqlite_db, sqlite_store)
    with topics.worker(sqlite_db) as worker, topics.admin() as client:
        send_log(topics, "after-a-marker", 1)
        topics.await_store(sqlite_store)
        client.delete_records({TopicPartition(topics["kiso-events"], 0): 5})
        send_log(topics, "after-retention", 1)
        topics.await_store(sqlite_store)
        assert "again" not in worker.output
    assert events(sqlite_store).keys() == {"s", "after-a-marker", "after-retention"}
    assert answers.letters(sqlite_store) == []


def test_an_offset_with_no_digest_is_not_trusted(topics, sqlite_db, sqlite_store):
    send_log(topics, "s", 5)
    topic = topics["kiso-events"]
    with sqlite_store.write() as connection:
        place = {"topic": topic, "partition": 0, "topic_id": topics.create()[topic]}
        connection.execute(schema.offsets.insert().values(**place, next_offset=3))
    topics.drain(sqlite_db, sqlite_store)
    assert events(sqlite_store) == {"s": 5}
    assert answers.letters(sqlite_store) == []


def test_output_topics_that_are_new_get_every_row(kafka, topics, sqlite_db, sqlite_store):
    topics.send(jsonl(conversation()))
    with topics.worker(sqlite_db) as worker:
        topics.await_store(sqlite_store)
        topics.make_again("compactions")
        eventually(lambda: len(topics.latest("compactions")) == 2)
        topics.await_store(sqlite_store)
        assert worker.stop() == 0
    send_log(topics, "later", 1)
    assert "filling" not in topics.drain(sqlite_db, sqlite_store)
    elsewhere = Topics(kafka.address, partitions=1)
    elsewhere.drain(sqlite_db, sqlite_store)
    for each in (topics, elsewhere):
        each.assert_published(sqlite_store)


@contextmanager
def shipper(topics, state=None, pulse=None):
    with closing(KafkaDestination(topics.cluster)) as destination:
        yield Shipper(straight_to(destination), Masks(), state, pulse)


def shipped(topics):
    return b"".join(record.value for record in topics.records("kiso-events"))


def test_a_follower_sends_again_to_a_topic_that_is_new(kafka, topics, tmp_path):
    log, state = write(tmp_path / "in/log.jsonl", conversation()), tmp_path / "state.db"

    def follow(topics, says):
        with topics.follower(log.parent, state) as follower:
            eventually(lambda: shipped(topics) == log.read_bytes() and says in follower.output)
            assert follower.stop() == 0

    with topics.follower(log.parent, state) as idle:
        eventually(lambda: shipped(topics))
        topics.make_again("kiso-events")
        eventually(lambda: shipped(topics) == log.read_bytes())
        assert idle.stop() == 0
        assert "deleted or made again" in idle.output
    topics.make_again("kiso-events")
    follow(topics, "deleted or made again")
    follow(Topics(kafka.address, partitions=1), f"another topic, {topics['kiso-events']}")


def test_no_bookmark_is_saved_across_a_topic_made_again(topics, sqlite_store):
    batch = kiso_batch(conversation())
    with shipper(topics, sqlite_store) as sink:
        assert sink.bookmarks() == {}
        sink.deliver([batch], {"file": "1"})
        assert sink.bookmarks() == {"file": "1"}
        topics.make_again("kiso-events")
        for step in (lambda: sink.deliver([batch], {"file": "2"}), sink.check):
            with pytest.raises(BookmarksLostError, match=topics["kiso-events"]):
                step()
        assert sink.bookmarks() == {}
        sink.deliver([batch], {"file": "1"})
        # One source finds the loss as it starts, while another holds the old bookmarks.
        topics.make_again("kiso-events")
        assert sink.bookmarks() == {}
        with pytest.raises(BookmarksLostError):
            sink.deliver([], {"file": "2"})


def test_a_state_file_that_names_no_topic_is_dropped_once(topics, sqlite_store, caplog):
    with sqlite_store.write() as connection:
        progress.save_bookmarks(connection, {"old": "1"})
    for expected in ({}, {"new": "1"}):
        with shipper(topics, sqlite_store) as sink:
            assert sink.bookmarks() == expected
            sink.deliver([kiso_batch(conversation())], {"new": "1"})
    assert caplog.text.count("sending everything again") == 1


def test_an_idle_follower_seldom_asks_the_broker(topics, monkeypatch):
    monkeypatch.setattr("pipeline.sources.sink.HEARTBEAT_SECONDS", 3600)
    with shipper(topics, pulse=Pulse("laptop")) as sink:
        sink.deliver([kiso_batch(conversation())], {})
        monkeypatch.setattr(admin.Admin, "replaced", lambda *_: pytest.fail("it asked"))
        sink.check()
