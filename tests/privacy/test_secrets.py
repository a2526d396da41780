"""Planted secrets reach no topic, store, dead letter, log or page, by any route."""

import json
import os
import shutil
import threading

import pytest

from pipeline.ingest.masking import Masks
from pipeline.ingest.processor import Processor
from pipeline.privacy.secrets import Secrets
from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Follower
from pipeline.sources.sink import StoreSink
from pipeline.store.database import Store
from tests.store.released.make import restore
from tests.store.test_released import FORMATS
from tests.support import answers, leaks
from tests.support.command import pipeline
from tests.support.inputs import append, event, jsonl, kiso_batch, records, user, write
from tests.support.secrets import planted
from tests.web.serving import serving

TEXTS, SECRETS = zip(*planted().values(), strict=True)
TEXT, SECRET = planted()["github"]


def leaked(*places):
    return [secret for secret in SECRETS if any(secret in place for place in places)]


def assert_read_and_masked(store, *more):
    assert {row["harness"] for row in answers.compactions(store)} == set(leaks.LOGS)
    assert len(answers.letters(store)) == len(leaks.LOGS)
    assert leaked(leaks.in_store(store), leaks.in_answers(store), *more) == []


@pytest.fixture
def logs(tmp_path):
    return leaks.logs_holding(TEXTS, tmp_path / "logs")


def test_ingest_masks_them(logs, db, store):
    done = pipeline("ingest", logs, "--db", db, status=1)
    with serving(store, token="t" * 16) as client:
        client.headers["Authorization"] = "Bearer " + "t" * 16
        refs = [f"{row['harness']}:{row['sessionId']}" for row in answers.session_rows(store)]
        pages = [client.get("/session", params={"id": ref}) for ref in refs]
        pages = [each.raise_for_status().text for each in (*pages, client.get("/"))]
    assert_read_and_masked(store, done.stdout, done.stderr, *pages)
    pipeline("verify", "--db", db)


def test_ship_masks_them_before_they_leave(logs, topics, sqlite_db, sqlite_store):
    output = topics.ship(logs, status=1).stderr + topics.drain(sqlite_db, sqlite_store)
    sent = b"".join(record.value for record in topics.records("kiso-events"))
    deltas = [json.loads(line)["event"] for line in sent.splitlines() if b"text_delta" in line]
    joined = "".join(each["text"] for each in deltas)
    assert_read_and_masked(sqlite_store, leaks.in_topics(topics), joined, output)


def test_the_worker_masks_what_another_producer_sent(logs, topics, sqlite_db, sqlite_store):
    topics.ship(logs, "--no-mask", status=1)
    assert SECRET in leaks.in_topics(topics)
    output = topics.drain(sqlite_db, sqlite_store)
    assert_read_and_masked(sqlite_store, leaks.in_topics(topics, ["compactions", "runs"]), output)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("is_forgetful", [False, True])
def test_one_streamed_an_event_a_record_is_masked(order, is_forgetful, sqlite_store):
    log = records(user("hello"), *leaks.streamed(TEXT), event("stop", reason="end_turn"))
    processor = Processor(sqlite_store)
    for record in log[::order]:
        (Processor(sqlite_store) if is_forgetful else processor).process([kiso_batch([record])])
    (block,) = answers.messages(sqlite_store, "s")[-1]["blocks"]
    assert block["text"] == TEXT.replace(SECRET, "*" * len(SECRET))
    assert answers.letters(sqlite_store) == []


def test_one_streamed_across_a_rotation_is_masked(tmp_path, sqlite_db, sqlite_store):
    log = records(user("hi"), *leaks.streamed(TEXT), event("stop"), run="a-run-with-a-long-id")
    middle = len(log) - len(SECRET) // 5
    write(tmp_path / "logs/s.jsonl.1", log[:middle])
    write(tmp_path / "logs/s.jsonl", log[middle:])
    pipeline("ingest", tmp_path / "logs", "--db", sqlite_db)
    (block,) = answers.messages(sqlite_store, "s")[-1]["blocks"]
    assert block["text"] == TEXT.replace(SECRET, "*" * len(SECRET))


@pytest.mark.parametrize("pattern", [r"\bACME-\d{8}\b", r"\b\QACME-\E\d{8}"])
def test_a_pattern_finds_a_word_that_opens_a_stream(sqlite_store, pattern):
    thought = event("thinking", text="I will say it")
    log = records(user("hi"), thought, *leaks.streamed("ACME-12345678 it is"), event("stop"))
    Processor(sqlite_store, masks=Masks(Secrets([pattern]))).process([kiso_batch(log)])
    (block,) = answers.messages(sqlite_store, "s")[-1]["blocks"]
    assert block["text"] == "************* it is"


def test_a_follower_holds_back_the_start_of_a_streamed_one(tmp_path, sqlite_store, monkeypatch):
    monkeypatch.setattr("pipeline.sources.follow._HOLD_SECONDS", 3600)

    class Recording(StoreSink):
        def deliver(self, batches, reached):
            sent.extend(batch.data for batch in batches)
            return super().deliver(batches, reached)

    log, sent = records(user("hi"), *leaks.streamed(TEXT), event("stop", reason="end_turn")), []
    path = write(tmp_path / "logs/s.jsonl", log[:1])
    follower = Follower(Inputs([path.parent]), Recording(sqlite_store))
    for record in log[1:]:
        append(path, jsonl([record]))
        follower.scan(threading.Event())
    assert b"".join(sent) == jsonl(log)
    assert len([data for data in sent if b"text_delta" in data]) <= 2
    assert leaked(leaks.in_answers(sqlite_store)) == []


def test_what_is_held_back_goes_once_the_log_is_quiet(tmp_path, sqlite_store):
    log = records(user("hi"), *leaks.streamed(TEXT[:20]))
    path = write(tmp_path / "logs/s.jsonl", log)
    os.utime(path, (1, 1))
    Follower(Inputs([path.parent]), StoreSink(sqlite_store)).scan(threading.Event())
    assert answers.find(sqlite_store, "s").events == len(log)
    rest = records(*leaks.streamed(TEXT[20:]), event("stop", reason="end_turn"), first_seq=len(log))
    append(path, jsonl(rest))
    Follower(Inputs([path.parent]), StoreSink(sqlite_store)).scan(threading.Event())
    (block,) = answers.messages(sqlite_store, "s")[-1]["blocks"]
    assert block["text"] == TEXT.replace(SECRET, "*" * len(SECRET))


def test_rebuild_masks_what_was_stored_unmasked(logs, db, store):
    pipeline("ingest", logs, "--no-mask", "--db", db, status=1)
    assert SECRET in leaks.in_store(store)
    worded = {"detail": None, "saidLost": None}
    figures = [row | worded for row in answers.compactions(store)]
    pipeline("rebuild", "--mask", "--db", db)
    assert_read_and_masked(store)
    assert [row | worded for row in answers.compactions(store)] == figures
    pipeline("verify", "--db", db)


def test_masked_and_plain_copies_are_one_log_and_the_masks_stay(logs, sqlite_db, sqlite_store):
    pipeline("ingest", logs, "--no-mask", "--db", sqlite_db, status=1)
    counts = [(row["sessionId"], row["events"]) for row in answers.session_rows(sqlite_store)]
    for option in ("--mask", "--no-mask"):
        pipeline("ingest", logs, option, "--db", sqlite_db, status=1)
        rows = answers.session_rows(sqlite_store)
        assert [(row["sessionId"], row["events"]) for row in rows] == counts
        assert {letter.kind for letter in answers.letters(sqlite_store)} == {"unreadable"}
        assert leaked(repr(answers.sql(sqlite_store, "SELECT * FROM run_messages"))) == []


def test_a_masked_replay_into_a_released_store_makes_no_conflict(db, tmp_path, monkeypatch):
    # Other tests restore a store with this id, and must not find its pattern remembered.
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    restore(FORMATS[0], db)
    inputs = shutil.copytree(FORMATS[0] / "inputs", tmp_path / "inputs")
    patterns = tmp_path / "patterns"
    patterns.write_text("# In the first record, from which the id comes\nfix the build\n")
    pipeline("sessions", "--db", db)
    with Store.open(db) as store:
        before = answers.compactions(store), answers.runs(store), answers.letters(store)
        pipeline("ingest", inputs, "--mask-patterns", patterns, "--db", db, status=1)
        assert (answers.compactions(store), answers.runs(store), answers.letters(store)) == before
        assert answers.messages(store, "main", at=0)[0]["content"] == "*" * len("fix the build")


def test_a_bad_pattern_is_named(tmp_path, sqlite_db):
    (tmp_path / "patterns").write_text("fine\n(unclosed\n")
    options = "--mask-patterns", tmp_path / "patterns", "--db", sqlite_db
    assert "(unclosed" in pipeline("ingest", tmp_path, *options, status=1).stderr


@pytest.mark.parametrize("pattern", [r"ACME-\d{8} ", "ACME-12345678\t"], ids=["shape", "literal"])
def test_a_store_remembers_its_patterns_and_holds_no_secret_by_that(pattern, tmp_path, db, store):
    def read(name, *options):
        log = records(user(f"{name}: ACME-12345678"))
        pipeline("ingest", write(tmp_path / f"{name}.jsonl", log), *options, "--db", db)
        return "ACME-12345678" in leaks.in_store(store)

    (tmp_path / "patterns").write_text(f"{pattern}\r\n")
    (tmp_path / "others").write_text("unrelated-\\d+\n")
    assert not read("a", "--mask-patterns", tmp_path / "patterns")
    assert not read("b")
    assert not read("c", "--mask-patterns", tmp_path / "others")
    assert read("d", "--mask-patterns", "none")


@pytest.mark.parametrize("harness", ["kiso", "claude-code", "codex", "pi"])
@pytest.mark.parametrize("place", [0, 1], ids=["first prompt", "middle"])
@pytest.mark.parametrize(
    "way", ["restart", "restart and grow", "replace and grow", "grow, restart"]
)
def test_what_is_edited_out_of_a_log_leaves_the_store(harness, place, way, tmp_path, sqlite_store):
    def follower():
        return Follower(Inputs([path.parent]), StoreSink(sqlite_store))

    def log_with(word):
        texts = ["long " * 300, "long " * 300, "long " * 300, "later"]
        texts[place] += f"open {word}" + " long" * 300
        return jsonl(leaks.LOGS[harness](texts)[:-1])

    log = log_with("sesame")
    cut = log.rindex(b"\n", 0, log.index(b"later")) + 1
    path = write(tmp_path / "logs/s.jsonl", [])
    path.write_bytes(log[:cut])
    os.utime(path, (1, 1))
    (watching := follower()).scan(threading.Event())
    assert "sesame" in leaks.in_store(sqlite_store)
    edited = log_with("xxxxxx")[: None if "grow" in way else cut]
    if way.startswith("replace"):
        (tmp_path / "draft").write_bytes(edited)
        (tmp_path / "draft").replace(path)
    else:
        path.write_bytes(edited)
    if not way.startswith("restart"):
        watching.scan(threading.Event())
    if "restart" in way:
        follower().scan(threading.Event())
    assert "sesame" not in leaks.in_store(sqlite_store)
    assert [row["events"] for row in answers.session_rows(sqlite_store)] == [edited.count(b"\n")]
