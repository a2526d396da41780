import json

import pytest

from pipeline.store import losses
from pipeline.store.filters import Filters
from tests.insight.scripts import judged
from tests.support import answers, corpus, inputs
from tests.support.claude_logs import Log
from tests.support.command import listing, pipeline
from tests.support.inputs import event, feed, kiso_batch, log_batch


def log_with(between, before=100_000, after=50_000, **last):
    log = Log()
    log.user("one")
    log.reply("first", tokens=before - 1000)
    log.user("two")
    log.reply("second", tokens=before)
    between(log)
    log.reply("third", tokens=after, **last)
    return log


def prompt(log):
    log.user("three")


def lost_at(store, name="s"):
    session = answers.find(store, name)
    with store.read() as connection:
        return [loss.later for loss in losses.silent_losses(connection, session)]


LOSSES = {
    "by exactly half": log_with(prompt),
    "by exactly 20,000": log_with(prompt, 30_000, 10_000),
    "past a broken link": log_with(lambda log: log.user("three", parent="never-written")),
    "past a failure": log_with(
        lambda log: log.user("<local-command-stderr>Error during compaction")
    ),
}
NO_LOSSES = {
    "by under half": log_with(prompt, after=50_001),
    "by under 20,000": log_with(prompt, 30_000, 10_001),
    "to another model": log_with(prompt, model="haiku"),
    "past a compaction": log_with(lambda log: log.compact("so far")),
    "past a microcompaction": log_with(lambda log: log.microcompact()),
    "past a rewind": log_with(lambda log: log.user("three", parent=2)),
    "to a new chain": log_with(lambda log: log.user("three", parent=None)),
}


@pytest.mark.parametrize("name", LOSSES | NO_LOSSES)
def test_a_fall_is_a_loss_only_if_it_is_steep_and_unexplained(sqlite_store, name):
    records = (LOSSES | NO_LOSSES)[name].records
    feed(sqlite_store, log_batch("claude-code", records))
    for at in range(len(records)):
        feed(sqlite_store, log_batch("claude-code", records[at : at + 1], "slowly", at + 1))
    expected = [len(records)] if name in LOSSES else []
    assert lost_at(sqlite_store) == lost_at(sqlite_store, "slowly") == expected


def test_a_loss_alerts_once_for_a_fork_and_until_the_next_summary(store):
    log = log_with(prompt)
    feed(store, *(log_batch("claude-code", log.records, name) for name in "st"))
    (alert,) = judged(store)
    assert (alert["alert"], alert["sessionId"], alert["ongoing"]) == ("silent-loss", "s", True)
    assert alert["summary"] == "the input fell from 100,000 to 50,000 tokens with no compaction"
    assert len(judged(store, Filters(session="t"))) == 1
    assert judged(store, Filters(state="failed")) == judged(store, Filters(model="haiku")) == []
    log.compact("so far")
    feed(store, log_batch("claude-code", log.records))
    assert [(a["episodeId"], a["ongoing"]) for a in judged(store)] == [(alert["episodeId"], False)]


def test_a_kiso_log_shows_a_loss_by_its_usage(sqlite_store):
    def call(tokens):
        return [inputs.user("go"), event("usage", inputTokens=tokens), *inputs.reply("ok")]

    feed(sqlite_store, kiso_batch(inputs.records(*call(90_000), *call(9000))))
    assert lost_at(sqlite_store) == [7]


@corpus.needs_corpus
def test_the_workloads_losses_and_report_are_the_true_ones(tmp_path, sqlite_db):
    corpus.write_workload(tmp_path, 10)
    pipeline("ingest", tmp_path / "projects", "--db", sqlite_db)
    truth = json.loads((tmp_path / "truth.json").read_text())
    found = [
        a["sessionId"] for a in listing("alerts", "--db", sqlite_db) if a["alert"] == "silent-loss"
    ]
    assert found == [name for name, own in truth.items() if own["silentLoss"]] != []
    rows = listing("report", "--by", "agent-version", "--db", sqlite_db)
    assert len(rows) == 2
    for row in rows:
        own = [each for each in truth.values() if each["version"] == row["group"]]
        durations = [c["durationMs"] for each in own for c in each["compactions"]]
        assert (row["sessions"], row["calls"]) == (5, sum(each["calls"] for each in own))
        assert (row["compactions"], row["durationMs"]) == (len(durations), sum(durations))


@corpus.needs_corpus
def test_real_logs_raise_no_false_loss(sqlite_db, sqlite_store):
    real = [path for path in corpus.agent_logs() if "made" not in path.parts]
    pipeline("ingest", *real, "--db", sqlite_db)
    assert answers.sql(sqlite_store, "SELECT count(input_tokens) > 1000 FROM model_calls") == [(1,)]
    assert answers.sql(sqlite_store, "SELECT * FROM silent_losses") == []
