"""Lines and rows that are too large for their topic."""

import base64
import json
import random
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from pipeline import limits
from pipeline.harnesses import registry
from pipeline.ingest import retention
from pipeline.ingest.batch import Origin
from pipeline.ingest.processor import Processor
from pipeline.store import pieces
from pipeline.streaming import reassembly, wire
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.producer import Producer
from tests.support import answers
from tests.support.inputs import (
    conversation,
    feed,
    item,
    jsonl,
    kiso_batch,
    muse_batch,
    page,
    records,
    user,
    write,
)
from tests.support.programs import eventually
from tests.support.topics import Topics


@pytest.fixture
def topics(kafka):
    return Topics(kafka.address, partitions=2)


def noise(size):
    """Text that hardly compresses."""
    return base64.b64encode(random.Random(size).randbytes(size * 3 // 4)).decode()


def pieces_of(record, size, cluster=Cluster("unused"), line=1):  # noqa: B008 (it is frozen)
    batch = replace(kiso_batch([record]), origin=Origin("log", line))
    return wire.in_pieces(wire.record_of(cluster, batch), size)


def stored_bytes(store):
    return answers.sql(store, "SELECT coalesce(sum(size), 0) FROM line_pieces")[0][0]


def consume(store, sent):
    """As a worker does with one fetch."""
    kiso = [registry.named("kiso")]
    read = (SimpleNamespace(**record._asdict(), offset=0, timestamp=0) for record in sent)
    joined = reassembly.join(store, [wire.read_record(kiso, record) for record in read])
    return Processor(store).process(joined.batches, joined.save)


@pytest.mark.parametrize("limit", [100_000, limits.MB])
def test_long_lines_cross_a_small_topic(limit, topics, sqlite_db, sqlite_store, tmp_path):
    topics.create_limited("kiso-events", limit)
    fits = user("x" * 2 * limits.MB)
    short = [user(noise(3000 + n)) for n in range(200)]
    log = records(*short, user(noise(2 * limits.MB)), fits, user(noise(limit * 2)), user("after"))
    topics.ship(
        write(tmp_path / "log.jsonl", [*log, b'{"seq": broken ' + noise(limit * 2).encode()])
    )
    topics.drain(sqlite_db, sqlite_store)
    answers.assert_projects_like_the_whole_log(sqlite_store, "log", log)
    assert [letter.line for letter in answers.letters(sqlite_store)] == [len(log) + 1]
    assert jsonl([log[-3]]) in [record.value for record in topics.records("kiso-events")]
    assert stored_bytes(sqlite_store) == 0


def test_the_longest_line_with_no_key_crosses_in_one_partition(topics, sqlite_db, sqlite_store):
    line = json.dumps(page("m", item("a"))).encode().ljust(limits.LINE_BYTES)
    sent = wire.in_pieces(wire.record_of(topics.cluster, muse_batch([line])), 256 * 1024)
    topics.create()
    with closing(Producer(topics.cluster)) as producer:
        producer.send(sent)
    topics.drain(sqlite_db, sqlite_store)
    assert [row["itemId"] for row in answers.compactions(sqlite_store)] == ["a"]
    assert sorted(topics.ends("msp-pages").values()) == [0, len(sent)]


def test_another_worker_finishes_a_line_and_gives_up_on_one_that_never_ends(topics, db, store):
    log = records(user(noise(5000)), user(noise(6000)))
    first, second = (pieces_of(log[at], 1000, topics.cluster, at + 1) for at in (0, 1))
    topics.create()
    with closing(Producer(topics.cluster)) as producer:
        with topics.worker(db, "--session-timeout", 2):
            producer.send([*first[:3], *second[:3]])
            topics.await_store(store)
        assert (stored_bytes(store), answers.session_rows(store)) == (6000, [])
        producer.send(first[3:])
    with topics.worker(db, "--session-timeout", 2):
        topics.await_store(store)
    impatient = (
        "from pipeline.cli import main; from pipeline.streaming import reassembly, worker; "
        "reassembly._KEPT_MICROSECONDS, worker._GIVE_UP_SECONDS = 0, 0.5; main()"
    )
    with topics.worker(db, command=(sys.executable, "-c", impatient)):
        (letter,) = eventually(lambda: answers.letters(store))
    assert (letter.session_id, letter.line, letter.offset) == ("s", 2, 3)
    assert "only some pieces" in letter.reason
    assert answers.sql(store, "SELECT * FROM line_pieces") == []
    answers.assert_projects_like_the_whole_log(store, "s", log[:1])


@pytest.mark.parametrize("seed", range(3))
def test_pieces_join_in_any_order_with_repeats_cut_differently(seed, store, monkeypatch):
    rng, log = random.Random(seed), records(user(noise(5000)), user(noise(6000)))
    sent = [
        piece
        for line, record in enumerate(log, 1)
        for piece in pieces_of(record, 700, line=line) + pieces_of(record, 1100, line=line)[1:]
    ]
    rng.shuffle(sent)
    for start in range(0, len(sent), 3):
        consume(store, sent[start : start + 3])
    consume(store, pieces_of(log[0], 900)[:2])
    answers.assert_projects_like_the_whole_log(store, "s", log)
    reassembly.give_up_on_idle_lines(Processor(store))
    assert stored_bytes(store) >= 1800
    monkeypatch.setattr(reassembly, "_KEPT_MICROSECONDS", -1)
    reassembly.give_up_on_idle_lines(Processor(store))
    assert (stored_bytes(store), answers.letters(store)) == (0, [])


def test_a_line_that_is_being_sent_again_is_not_given_up(store):
    log = records(user(noise(5000)))
    sent = pieces_of(log[0], 1000)
    consume(store, sent[:2])
    with store.write() as connection:
        connection.exec_driver_sql("UPDATE line_pieces SET at = 0")
    consume(store, sent[:2] * 2)
    assert reassembly.give_up_on_idle_lines(Processor(store)).letters == []
    consume(store, sent[2:])
    answers.assert_projects_like_the_whole_log(store, "s", log)


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        (f"{'0' * 64} 0 {limits.LINE_BYTES + 2}", "longer than 16 MB"),
        (f"{'0' * 64} 8 10", "outside its line"),
        (f"{'0' * 64} 0 5", "do not add up"),
        ("1 of 2", "bad piece header"),
    ],
)
def test_a_bad_piece_is_one_dead_letter_and_is_not_kept(header, cause, sqlite_store):
    (piece,) = pieces_of(b"text", 5)
    consume(sqlite_store, [piece._replace(headers=[("piece", header.encode())])] * 2)
    (letter,) = answers.letters(sqlite_store)
    assert cause in letter.reason
    assert stored_bytes(sqlite_store) == 0


def test_a_deleted_sessions_pieces_go_and_do_not_come_back(store):
    feed(store, kiso_batch(conversation()))
    sent = pieces_of(noise(5000).encode(), 1000)[:2]
    consume(store, [*sent, sent[0]._replace(key=b"other")])
    retention.forget(store, [answers.find(store, "s")])
    with store.write() as connection:
        pieces.delete_session(connection, "kiso", "s")
    consume(store, sent)
    assert answers.sql(store, "SELECT session_id FROM line_pieces") == [("other",)]


def test_a_topic_too_small_for_any_piece_is_named_with_the_setting(topics, tmp_path):
    topics.create_limited("kiso-events", 200)
    error = topics.ship(write(tmp_path / "log.jsonl", conversation()), status=1).stderr
    assert topics["kiso-events"] in error
    assert "max.message.bytes" in error


def test_a_row_too_large_for_its_topic_is_published_shortened(topics, sqlite_db, sqlite_store):
    topics.create_limited("compactions", 20_000)
    reasons = {"a": "short", "b": noise(40_000), "c": noise(15_000), "d": noise(15_004)}
    items = [item(name, "failed", reason=reason) for name, reason in reasons.items()]
    feed(sqlite_store, muse_batch([page("m", *items)]))
    topics.drain(sqlite_db, sqlite_store)
    details = {row["itemId"]: row["detail"] for row in topics.latest("compactions")}
    assert details == reasons | {"b": reasons["b"][:512] + "…"}
    marked = {
        each.key for each in topics.records("compactions") if "shortened" in dict(each.headers)
    }
    assert marked == {b'["m","b"]'}
