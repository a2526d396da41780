"""Every answer in the corpus, through the library and through `ingest`."""

import json
import random

from pipeline import muse_view_page_of, project_messages
from pipeline.store.database import Store
from tests.support import answers, corpus
from tests.support.command import pipeline
from tests.support.inputs import feed, muse_batch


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
