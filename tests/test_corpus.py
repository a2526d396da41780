"""Every answer in the corpus, through the library and through `ingest`."""

import itertools
import json
import random
import threading

import pytest

from pipeline import muse_view_page_of, project_messages
from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Follower
from pipeline.sources.sink import StoreSink
from pipeline.store.database import Store
from tests.support import answers, corpus
from tests.support.command import listing, pipeline
from tests.support.inputs import append, feed, muse_batch


@corpus.each("kiso")
def test_the_library_projects_each_log(path):
    events = [json.loads(line)["event"] for line in corpus.lines(path)]
    expected = corpus.expected(path)
    assert project_messages(events) == expected["messages"]
    for key, version in (("at", None), ("sentByKiso014", "0.14.0")):
        for seq, digest in expected.get(key, {}).items():
            assert corpus.digest(project_messages(events[: int(seq) + 1], version)) == digest


@corpus.needs_corpus
def test_the_library_reads_a_captured_page():
    path = corpus.CORPUS / "msp/real/1.4.2-all-outcomes.jsonl"
    page = muse_view_page_of(json.loads(path.read_bytes())["result"])
    assert [(c.item_id, c.state, c.tokens_before, c.tokens_after) for c in page.compactions] == [
        (row["itemId"], row["state"], row.get("tokensBefore"), row.get("tokensAfter"))
        for row in corpus.expected(path)
    ]


@corpus.needs_corpus
def test_ingest_gives_every_kiso_answer_and_a_second_reading_changes_nothing(db, store):
    pipeline("ingest", corpus.CORPUS / "kiso", "--db", db)
    for path in corpus.inputs("kiso"):
        answers.assert_corpus_log(store, path)
    once = answers.everything(store)
    pipeline("ingest", corpus.CORPUS / "kiso", "--db", db)
    assert answers.everything(store) == once
    pipeline("verify", "--db", db)


@corpus.needs_corpus
def test_ingest_gives_what_an_old_kiso_sent(db, store):
    pipeline("ingest", corpus.CORPUS / "kiso/runtime", "--db", db, "--kiso-version", "0.14.0")
    for path in (corpus.CORPUS / "kiso/runtime").glob("*.jsonl"):
        answers.assert_digests(store, path.stem, corpus.expected(path)["sentByKiso014"])


@corpus.each("msp")
def test_ingest_gives_each_muse_answer(path, tmp_path):
    pipeline("ingest", path, "--db", tmp_path / "store.db")
    with Store.open(tmp_path / "store.db") as store:
        answers.assert_corpus_capture(store, path)


@corpus.each("msp")
def test_muse_lines_give_the_same_answer_repeated_and_shuffled(path, store):
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    lines = [line for file in files for line in corpus.lines(file)] * 2
    random.Random(1).shuffle(lines)
    for line in lines:
        assert not feed(store, muse_batch([line])).letters
    answers.assert_corpus_capture(store, path)


@corpus.needs_corpus
def test_ingest_gives_every_answer_of_claude_code_codex_and_pi(db, store):
    pipeline("ingest", *corpus.agent_folders(), "--db", db, status=1)
    answers.assert_corpus_agent_logs(store, corpus.agent_logs())
    assert len(answers.session_rows(store)) == len(corpus.agent_logs())
    assert {letter.path.split("/")[-2] for letter in answers.letters(store)} == {
        "made",
        "torn-and-foreign-lines",
    }
    once = answers.everything(store)
    pipeline("ingest", *corpus.agent_folders(), "--db", db, status=1)
    assert answers.everything(store) == once
    pipeline("verify", "--db", db)


@corpus.needs_corpus
def test_following_logs_written_in_small_pieces_gives_the_same_answers(sqlite_store, tmp_path):
    """Each piece ends anywhere in a line. Forks come before their bases as often as after."""
    rng, follower = random.Random(1), Follower(Inputs([tmp_path / "in"]), StoreSink(sqlite_store))
    pending = {tmp_path / "in" / path.name: path.read_bytes() for path in corpus.agent_logs()}
    (tmp_path / "in").mkdir()
    for turn in itertools.count():
        for path, data in pending.items():
            size = rng.choice([7, 300, 1500]) * (1 + turn * turn // 40)
            append(path, data[:size])
            pending[path] = data[size:]
        follower.scan(threading.Event())
        if not (pending := {path: data for path, data in pending.items() if data}):
            break
    answers.assert_corpus_agent_logs(sqlite_store, corpus.agent_logs())
    pipeline("verify", "--db", sqlite_store.name)


@corpus.needs_corpus
def test_the_claude_workload_gives_its_truth(sqlite_db, sqlite_store, tmp_path):
    corpus.write_workload(tmp_path, 10)
    pipeline("ingest", tmp_path / "projects", "--db", sqlite_db)
    truth = json.loads((tmp_path / "truth.json").read_text())
    sessions = {row["sessionId"]: row for row in answers.session_rows(sqlite_store)}
    assert {id: row["calls"] for id, row in sessions.items()} == {
        id: each["calls"] for id, each in truth.items()
    }
    figures = ("tokensBefore", "tokensAfter", "durationMs")
    for id, each in truth.items():
        assert [
            [row[key] for key in ("seq", *figures)]
            for row in answers.compactions(sqlite_store, session=id)
        ] == [[row[key] for key in ("line", *figures)] for row in each["compactions"]]


@corpus.needs_corpus
@pytest.mark.parametrize(
    ("name", "states", "model", "coverage", "alerts"),
    [
        ("frames-and-markers", "compacted", "muse-spark-1.3-contributor", "complete", []),
        ("superseded.jsonl", "failed compacted compacted noop compacted", None, "partial", None),
        ("a-loop-in-the-log.jsonl", "compacted " * 5, "muse-spark-1.3", "partial", ["thrashing"]),
        ("trimmed.jsonl", "compacted", None, "partial", []),
    ],
)
def test_reported_muse_logs_read_with_no_dead_letter(
    name, states, model, coverage, alerts, sqlite_db, sqlite_store
):
    pipeline("ingest", corpus.CORPUS / "msp/reported" / name, "--db", sqlite_db)
    found = answers.compactions(sqlite_store)
    assert [(row["state"], row["model"]) for row in found] == [(s, model) for s in states.split()]
    assert {row["coverage"] for row in answers.session_rows(sqlite_store)} == {coverage}
    fired = [row["alert"] for row in listing("alerts", "--db", sqlite_db)]
    assert alerts is None or fired == alerts
