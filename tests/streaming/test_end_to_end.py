"""Input through a real broker and a worker gives what `ingest` gives."""

import base64
import json
import random
import subprocess

import pytest

from pipeline.sources.packing import RECORD_TARGET_BYTES
from pipeline.streaming.cluster import INPUT_TOPICS
from tests.support import answers, corpus
from tests.support.harnesses import VARIED, home_of_every_agent
from tests.support.inputs import conversation, item, jsonl, log_record, page, records, user, write
from tests.support.programs import require
from tests.support.topics import Topics


@corpus.needs_corpus
def test_the_corpus_shipped_twice_gives_every_answer(topics, db, store):
    folders = corpus.CORPUS / "kiso", corpus.CORPUS / "msp"
    topics.ship(*folders)
    topics.ship(*folders)
    topics.drain(db, store)
    for path in corpus.inputs("kiso"):
        answers.assert_corpus_log(store, path, step=13)
    assert answers.everything(store) == answers.ingested(*folders)
    assert answers.letters(store) == []
    topics.assert_published(store)


@corpus.needs_corpus
def test_the_version_header_gives_what_an_old_kiso_sent(topics, sqlite_db, sqlite_store):
    topics.ship(corpus.CORPUS / "kiso/runtime", "--kiso-version", "0.14.0", "--host", "ci-7")
    topics.drain(sqlite_db, sqlite_store)
    for path in (corpus.CORPUS / "kiso/runtime").glob("*.jsonl"):
        answers.assert_digests(sqlite_store, path.stem, corpus.expected(path)["sentByKiso014"])
    assert {row["host"] for row in answers.session_rows(sqlite_store)} == {"ci-7"}


@corpus.each("msp")
def test_each_capture_shipped_alone_gives_its_answer(path, kafka, sqlite_db, sqlite_store):
    topics = Topics(kafka.address, partitions=1)
    topics.ship(path)
    topics.drain(sqlite_db, sqlite_store)
    answers.assert_corpus_capture(sqlite_store, path)


@corpus.needs_corpus
def test_one_event_a_record_from_a_plain_producer_gives_the_same_tables(topics, db, store):
    expected = answers.ingested(corpus.CORPUS / "kiso")
    ids = {row["name"]: row["sessionId"] for row in expected["sessions"]}
    logs = {ids[path.stem].encode(): corpus.lines(path)[::-1] for path in corpus.inputs("kiso")}
    headers = {
        row["sessionId"].encode(): [(k, row[k].encode()) for k in ("project", "file") if row[k]]
        for row in expected["sessions"]
    }
    turns = [key for key, lines in logs.items() for _ in lines]
    random.Random(1).shuffle(turns)
    with topics.worker(db), topics.producer() as producer:
        for key in turns:
            producer.send(topics["kiso-events"], logs[key].pop(), key, headers[key])
        producer.flush()
        topics.await_store(store)
    assert answers.everything(store) == expected
    topics.assert_published(store)


def test_kcat_can_feed_both_topics(topics, sqlite_db, sqlite_store, tmp_path):
    kcat = [require("kcat"), "-P", "-b", topics.cluster.broker, "-X", "partitioner=murmur2_random"]
    log = write(tmp_path / "night.jsonl", conversation())
    capture = write(tmp_path / "capture.jsonl", [page("m", item("one"))])
    topics.create()
    labelled = ["-k", "ci-7/night", "-H", "host=ci-7", "-z", "lz4"]
    subprocess.run([*kcat, "-t", topics["kiso-events"], *labelled, "-l", log], check=True)
    subprocess.run([*kcat, "-t", topics["msp-pages"], "-l", capture], check=True)
    topics.drain(sqlite_db, sqlite_store)
    answers.assert_projects_like_the_whole_log(sqlite_store, "ci-7/night", conversation())
    assert [row["host"] for row in answers.compactions(sqlite_store)] == ["ci-7", "ci-7", None]


def test_a_7_mb_image_goes_through_alone_with_the_default_settings(topics, db, store, tmp_path):
    image = {
        "type": "image",
        "data": base64.b64encode(random.Random(1).randbytes(5_400_000)).decode(),
    }
    log = records(*[user("x" * 1000)] * 600, user([image]), user("after"))
    topics.ship(write(tmp_path / "shot.jsonl", log))
    topics.drain(db, store)
    assert answers.messages(store, "shot")[-2]["content"] == [image]
    values = [record.value for record in topics.records("kiso-events")]
    assert b"".join(values) == jsonl(log)
    assert [value.count(b"\n") for value in values if len(value) > RECORD_TARGET_BYTES] == [1]
    assert len(values) < 8


def test_muse_text_reaches_neither_the_topic_nor_the_store(
    topics, sqlite_db, sqlite_store, tmp_path
):
    marker = "MARKER-5e1f"
    prompt = {"itemId": "u", "kind": "userMessage", "text": marker, "reason": marker}
    opening = {"candidate_id": "c", "status": "succeeded", "summary": marker}
    write(
        tmp_path / "in/pages.jsonl",
        [page("m", prompt, item("one")), b'{"torn": "' + marker.encode()],
    )
    write(
        tmp_path / "in/session.jsonl",
        [
            log_record("m", 1, "started", prompt=marker),
            log_record("m", 2, "context_compaction_candidate", **opening),
            log_record(
                "m",
                3,
                "context_compaction_installed",
                candidate_id="c",
                replacement={"text": marker},
            ),
        ],
    )
    assert "pages.jsonl:2: not valid JSON" in topics.ship(tmp_path / "in", status=1).stderr
    assert not [record for record in topics.records("msp-pages") if marker in repr(record)]
    with topics.producer() as producer:
        untouched = json.dumps(page("m", prompt, item("two")), indent=2).encode()
        producer.send(topics["msp-pages"], untouched).get()
    topics.drain(sqlite_db, sqlite_store)
    assert {row["itemId"] for row in answers.compactions(sqlite_store)} == {"one", "two", "r2"}
    (letter,) = answers.letters(sqlite_store)
    assert (letter.line, letter.topic, letter.payload) == (2, topics["msp-pages"], None)
    assert not [path for path in tmp_path.glob("store.db*") if marker.encode() in path.read_bytes()]


def test_ship_reads_standard_input(topics, sqlite_db, sqlite_store):
    topics.ship("-", "--session", "piped", input=jsonl(conversation()).decode())
    topics.drain(sqlite_db, sqlite_store)
    answers.assert_projects_like_the_whole_log(sqlite_store, "piped", conversation())


@corpus.needs_corpus
def test_the_agent_logs_shipped_twice_give_every_answer(topics, db, store):
    topics.ship(*corpus.agent_folders())
    topics.ship(*corpus.agent_folders())
    topics.drain(db, store)
    answers.assert_corpus_agent_logs(store, corpus.agent_logs())
    assert answers.everything(store) == answers.ingested(*corpus.agent_folders(), status=1)
    topics.assert_published(store)


def test_agent_logs_needs_its_key_and_both_headers(topics, sqlite_db, sqlite_store):
    log, named = VARIED["pi"](), ("harness", b"pi")
    with topics.producer() as producer:
        for record, key, headers in [
            (log[0], b"s", [("line", b"1")]),
            (log[1], b"s", [("harness", b"cursor"), ("line", b"1")]),
            (log[2], b"s", [named]),
            (log[3], None, [named, ("line", b"1")]),
        ]:
            producer.send(topics["agent-logs"], jsonl([record]), key, headers, partition=0).get()
        for number, record in enumerate(log, 1):
            headers = [named, ("line", b"%d" % number)]
            producer.send(topics["agent-logs"], jsonl([record])[:-1], b"good", headers).get()
    topics.drain(sqlite_db, sqlite_store)
    assert [(each.harness, each.reason[:20]) for each in answers.letters(sqlite_store)] == [
        *[("unknown", "the `harness` header")] * 2,
        ("pi", "the `line` header mu"),
        ("pi", "the record has no ke"),
    ]
    (session,) = answers.session_rows(sqlite_store)
    assert (session["sessionId"], session["events"]) == ("good", len(log))


@pytest.mark.parametrize(
    ("options", "sent", "named"),
    [
        ([], {"kiso", "muse"}, "Claude Code, Codex and pi"),
        (["--harness", "pi", "--harness", "kiso"], {"kiso", "pi"}, "Muse, Claude Code and Codex"),
        (["--harness", "all"], set(VARIED), None),
    ],
)
def test_ship_sends_only_the_agents_that_it_is_asked_for(options, sent, named, topics, tmp_path):
    topics.create()
    output = topics.ship(*options, env=home_of_every_agent(tmp_path)).stderr
    records = [record for name in INPUT_TOPICS for record in topics.records(name)]
    assert {dict(record.headers)["harness"].decode() for record in records} == sent
    assert f"Not sending the logs of {named}" in output if named else not output


def test_what_the_first_release_shipped_is_still_read(topics, sqlite_db, sqlite_store, tmp_path):
    """It sent these headers, and none that names the harness."""
    place = [("host", b"ci-7"), ("file", b"/logs/night.jsonl"), ("line", b"1")]
    with topics.producer(compression_type="zstd") as producer:
        producer.send(topics["kiso-events"], jsonl(conversation()), b"night~00000000", place).get()
        producer.send(topics["msp-pages"], jsonl([page("m", item("a"))]), b"m", place).get()
    topics.drain(sqlite_db, sqlite_store)
    answers.assert_projects_like_the_whole_log(sqlite_store, "night", conversation())
    assert [row["host"] for row in answers.compactions(sqlite_store)] == ["ci-7"] * 3
