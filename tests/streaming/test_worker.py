"""What a worker does about odd records, odd offsets and outages."""

import re
import sqlite3
from contextlib import closing

import pytest
from kafka import TopicPartition

from pipeline import limits
from pipeline.store.database import Store
from tests.support import answers
from tests.support.command import pipeline
from tests.support.inputs import (
    conversation,
    feed,
    item,
    jsonl,
    kiso_batch,
    page,
    records,
    user,
    write,
)
from tests.support.postgres import Postgres
from tests.support.programs import eventually, http_get
from tests.support.topics import Topics


@pytest.fixture
def topics(kafka):
    return Topics(kafka.address, partitions=1)


def health_url(worker):
    return eventually(lambda: re.search(r"health and metrics on (\S+)", worker.output))[1]


def test_bad_records_are_located_and_stop_nothing(topics, db, store):
    log = conversation()
    with topics.producer() as producer:
        for value, key, headers in [
            (jsonl([*log[:3], b"{broken", *log[3:5]]), b"s", []),
            (b"\xff\xfe\x00", b"\xff\x00", []),
            (None, b"s", []),
            (b'{"__faust": {"ns": "x"}}', None, []),
            (jsonl(log), b"k" * 600, []),
            (jsonl(log), b"other", [("kiso-version", b"latest")]),
            (jsonl(log[5:]), b"s", [("host", b"\xff\x00"), ("line", b"9" * 40)]),
        ]:
            producer.send(topics["kiso-events"], value, key, headers).get()
    topics.drain(db, store)
    answers.assert_projects_like_the_whole_log(store, "s", log)
    assert [row["sessionId"] for row in answers.session_rows(store)] == ["s"]
    letters = answers.letters(store)
    assert [letter.offset for letter in letters] == [0, 1, 3, 4, 5]
    assert letters[0].origin == f"{topics['kiso-events']} partition 0 offset 0 line 4"
    assert "key is longer" in letters[3].reason
    assert "'latest' is not a kiso version" in letters[4].reason


@pytest.mark.parametrize("codec", ["gzip", "zstd"])
def test_a_batch_that_expands_past_the_limit_is_refused(codec, topics, sqlite_db, sqlite_store):
    bomb = b" " * (limits.DECOMPRESSED_BYTES + 1)
    topics.send(bomb, jsonl(conversation()), compression_type=codec, max_request_size=2 * len(bomb))
    topics.drain(sqlite_db, sqlite_store)
    (letter,) = answers.letters(sqlite_store)
    assert (letter.offset, "expands past 64 MB" in letter.reason) == (0, True)
    answers.assert_projects_like_the_whole_log(sqlite_store, "s", conversation())


def test_records_with_no_key_go_by_run_and_the_report_says_to_set_it(
    topics, sqlite_db, sqlite_store
):
    topics.send(jsonl(conversation()), key=None)
    topics.drain(sqlite_db, sqlite_store)
    first, second = answers.session_rows(sqlite_store)
    assert (first["sessionId"], first["note"]) == ("run-1", None)
    assert second["missingSeqs"] == [[0, 6]]
    assert "set the Kafka key" in second["note"]


def test_aborted_transactions_are_not_read(topics, sqlite_db, sqlite_store):
    with topics.producer(transactional_id=topics["producer"]) as producer:
        producer.init_transactions()
        for key in (b"aborted", b"committed", b"aborted"):
            producer.begin_transaction()
            producer.send(topics["kiso-events"], jsonl(conversation()), key).get()
            (producer.abort_transaction if key == b"aborted" else producer.commit_transaction)()
    # The broker writes a transaction's marker after it has answered the producer.
    eventually(lambda: sum(topics.ends("kiso-events").values()) == 6)
    topics.drain(sqlite_db, sqlite_store)
    assert [row["sessionId"] for row in answers.session_rows(sqlite_store)] == ["committed"]
    assert answers.letters(sqlite_store) == []


def test_a_new_store_replays_and_a_restored_one_catches_up(
    topics, sqlite_db, sqlite_store, tmp_path
):
    log = conversation()
    topics.send(jsonl(log[:5]))
    topics.drain(sqlite_db, sqlite_store)
    with (
        closing(sqlite3.connect(sqlite_db)) as live,
        closing(sqlite3.connect(tmp_path / "backup.db")) as copy,
    ):
        live.backup(copy)
    topics.send(jsonl(log[5:]))
    topics.drain(sqlite_db, sqlite_store)
    for name in ("backup.db", "new.db"):
        with Store.open(tmp_path / name) as other:
            topics.drain(tmp_path / name, other)
            assert answers.everything(other) == answers.everything(sqlite_store)
            topics.assert_published(other)


def test_a_store_restored_under_a_running_worker_catches_up(
    topics, sqlite_db, sqlite_store, tmp_path
):
    log = conversation()
    with (
        topics.worker(sqlite_db),
        closing(sqlite3.connect(sqlite_db)) as live,
        closing(sqlite3.connect(tmp_path / "backup.db")) as copy,
    ):
        topics.send(jsonl(log[:5]))
        topics.await_store(sqlite_store)
        live.backup(copy)
        topics.send(jsonl(log[5:]))
        topics.await_store(sqlite_store)
        copy.backup(live)
        topics.await_store(sqlite_store)
    answers.assert_projects_like_the_whole_log(sqlite_store, "s", log)


def test_records_lost_to_retention_are_reported(topics, sqlite_db, sqlite_store):
    log = conversation()
    topics.send(jsonl(log[:3]))
    topics.drain(sqlite_db, sqlite_store)
    topics.send(jsonl(log[3:4]), jsonl(log[4:5]), jsonl(log[5:]))
    with topics.admin() as admin:
        admin.delete_records({TopicPartition(topics["kiso-events"], 0): 3})
    assert "lost to retention" in topics.drain(sqlite_db, sqlite_store)
    (letter,) = answers.letters(sqlite_store)
    assert letter.reason == "offsets 1 to 2 were lost to retention before they were read"
    assert answers.session_rows(sqlite_store)[0]["missingSeqs"] == [[3, 4]]


def test_a_topic_made_again_is_read_from_its_start(topics, sqlite_db, sqlite_store):
    topics.send(jsonl(records(user("old"))), key=b"old")
    topics.drain(sqlite_db, sqlite_store)
    with topics.admin() as admin:
        admin.delete_topics([topics["kiso-events"]])
        eventually(lambda: topics["kiso-events"] not in admin.list_topics())
    topics.send(*(jsonl([record]) for record in conversation()))
    topics.drain(sqlite_db, sqlite_store)
    answers.assert_projects_like_the_whole_log(sqlite_store, "s", conversation())
    assert "made again" in answers.letters(sqlite_store)[0].reason


def test_changed_and_deleted_rows_are_published(topics, sqlite_db, sqlite_store, tmp_path):
    topics.ship(
        write(tmp_path / "in/log.jsonl", conversation()),
        write(tmp_path / "in/m.jsonl", [page("m", item("a"))]),
    )
    with topics.worker(sqlite_db):
        topics.await_store(sqlite_store)
        topics.ship(tmp_path / "in", "--host", "named-later")
        topics.await_store(sqlite_store)
        assert {row["host"] for row in topics.latest("compactions")} == {"named-later"}
        pipeline("forget", "log", "--db", sqlite_db)
        topics.await_store(sqlite_store)
    assert [row["itemId"] for row in topics.latest("compactions")] == ["a"]
    topics.assert_published(sqlite_store)


def test_health_metrics_and_kafkas_own_offsets_follow_the_store(topics, sqlite_db, sqlite_store):
    topics.send(jsonl(conversation()), b"junk")
    topic = f'topic="{topics["kiso-events"]}"'
    expected = {
        f'pipeline_worker_lag_records{{partition="0",{topic}}} 0.0',
        f"pipeline_worker_records_total{{{topic}}} 2.0",
        "pipeline_worker_events_total 13.0",
        "pipeline_worker_dead_letters_total 1.0",
    }
    with topics.worker(sqlite_db) as worker, topics.admin() as admin:
        url = health_url(worker)
        assert url.startswith("http://127.0.0.1:")
        topics.await_store(sqlite_store)
        eventually(lambda: expected <= set(http_get(f"{url}/metrics").text.splitlines()))
        assert "pipeline_worker_batch_seconds_count" in http_get(f"{url}/metrics").text
        eventually(lambda: http_get(f"{url}/healthz").json() == {"status": "ok"})
        group, partition = (
            topics[f"store-{sqlite_store.identity()}"],
            TopicPartition(topics["kiso-events"], 0),
        )
        eventually(lambda: admin.list_group_offsets(group)[group][partition].offset == 2)


def test_a_database_outage_is_waited_out_without_showing_the_password(topics):
    with closing(Postgres()) as server:
        db = server.new_database()
        server.stop()
        topics.send(jsonl(conversation()[:5]))
        with topics.worker(db) as worker:
            eventually(lambda: "trying again" in worker.output)
            server.start()
            with Store.open(db) as store:
                topics.await_store(store)
                server.stop("immediate")
                topics.send(jsonl(conversation()[5:]))
                eventually(lambda: http_get(f"{health_url(worker)}/healthz").status_code == 503)
                server.start()
                topics.await_store(store)
                answers.assert_projects_like_the_whole_log(store, "s", conversation())
            assert worker.stop() == 0
            assert server.password not in worker.output


def test_a_worker_that_cannot_go_on_exits(topics, sqlite_db, sqlite_store):
    with sqlite_store.write() as connection:
        connection.exec_driver_sql("DROP TABLE log_chunks")
    topics.send(jsonl(conversation()))
    with topics.worker(sqlite_db) as worker:
        assert worker.process.wait(90) == 1
        assert "no such table" in worker.output
    assert answers.sql(sqlite_store, "SELECT max(next_offset) FROM topic_offsets") == [(0,)]


def test_rows_stored_before_the_first_worker_are_published(topics, db, store):
    feed(store, kiso_batch(conversation()))
    topics.send(jsonl(conversation()))
    topics.drain(db, store)
    assert len(topics.latest("compactions")) == 2
    topics.assert_published(store)
