"""Runs, calls, compactions, and what a log says of its session."""

import pytest

from examples.generate import pi_log
from pipeline.harnesses.pi import Pi
from pipeline.model.changes import About
from tests.support import tree_checks
from tests.support.pi_logs import SESSION, START, Log, call, varied_log
from tests.support.replay import Replay

PI = Pi()


def test_each_reply_is_a_call_and_no_input_is_unknown():
    log = Log()
    log.user("Hello.")
    log.reply(stop="error", tokens=0)
    log.reply("Hi.", tokens=1001)
    failed, good = Replay(PI, log.records).calls
    assert failed.input_tokens is None
    assert (good.seq, good.input_seq, good.reply_seq, good.run_id) == (4, 3, 4, "e2")
    assert (good.input_tokens, good.output_tokens, good.model) == (1001, 9, "loaf")
    assert (good.cache_read_tokens, good.cache_write_tokens) == (250, 251)


@pytest.mark.parametrize(
    ("stops", "outcome"),
    [
        (["stop"], "completed"),
        (["length"], "max_tokens"),
        (["aborted"], "aborted"),
        (["toolUse", "error"], "error"),
        (["error", "stop"], "completed"),
        (["error", "toolUse"], None),
    ],
)
def test_a_runs_last_reply_gives_its_outcome(stops, outcome):
    log = Log()
    log.user("Hello.")
    for stop in stops:
        log.reply("Hi.", stop=stop)
    (run,) = Replay(PI, log.records).runs
    assert (run.outcome, run.seq) == (outcome, len(log.records))


def test_what_follows_a_run_leaves_its_table_alone():
    log = Log(version=1)
    log.user("Hello.")
    log.reply("Hi.")
    log.message("bashExecution", command="ls")
    log.compact("We met.", keep=4)
    assert [(r.run_id, r.seq, r.messages) for r in Replay(PI, log.records).runs] == [
        ("line-2", 3, 2)
    ]


def test_tokens_after_come_from_the_first_call_with_usage_under_the_compaction():
    log = Log()
    log.user("Hello.")
    first = log.compact("One.", keep=2)
    log.compact("Two.", keep=2)
    log.reply(stop="error", tokens=0)
    log.reply("Hi.", tokens=400)
    log.reply("More.", tokens=500)
    assert [each.tokens_after for each in Replay(PI, log.records).compactions] == [None, 400]
    log.go_to(first)
    log.user("Back.")
    log.reply("Yes.", tokens=600)
    replay = Replay(PI, log.records)
    assert [
        (c.seq, c.after_seq, c.trigger, c.tokens_before, c.tokens_after, replay.summary(c))
        for c in replay.compactions
    ] == [(3, 3, None, 9000, 600, "One."), (4, 4, None, 9000, 400, "Two.")]


def test_a_fork_taken_before_its_parents_migration_still_matches_it():
    parent = Log()
    fork = Log(1, timestamp="2026-03-02T09:00:06Z", branchedFrom=f"/a/2026_{SESSION}.jsonl")
    for log in (parent, fork):
        log.user("Hello.")
        log.reply(call("a"))
        log.result("a")
        log.compact("We met.", keep=2)
    fork.reply("On.")
    tree_checks.assert_copies_match(Replay(PI, parent.records), Replay(PI, fork.records))


def test_a_compaction_matches_its_copy_in_a_fork_that_dropped_the_label_before_it():
    parent = Log()
    parent.user("Hello.")
    parent.entry("label")
    parent.compact("We met.", keep=2)
    header = Log(timestamp="2026-03-03T00:00:00Z", parentSession="/a.jsonl").records[0]
    fork = [header, parent.records[1], parent.records[3]]
    tree_checks.assert_copies_match(Replay(PI, parent.records), Replay(PI, fork))


def test_the_same_entry_id_at_another_time_is_another_call():
    log, other = Log(), Log()
    log.reply("Hi.")
    other.reply("Hi.")
    other.records[1]["timestamp"] = "2026-04-01T00:00:00Z"
    ours, theirs = (Replay(PI, each.records).calls[0] for each in (log, other))
    assert ours.fingerprint != theirs.fingerprint


@pytest.mark.parametrize("folder", ["/home/dev/.pi/", "C:\\Users\\dev\\.pi\\"])
def test_the_session_is_described(folder):
    log = Log(parentSession=f"{folder}2026-03-01T09-00-00-000Z_{SESSION}.jsonl")
    log.user("Hello.")
    log.entry("session_info", name="Greetings")
    log.entry("model_change", provider="mock", modelId="bun")
    assert Replay(PI, log.records).about == About(
        own_title="Greetings",
        opening="Hello.",
        project="/home/dev/shop",
        parent_id=SESSION,
        model="bun",
        first_at=START,
        last_at=START + 4_000_000,
    )


def test_the_varied_log_has_two_measured_compactions():
    assert 40 <= len(varied_log()) <= 80
    assert [each.tokens_after for each in Replay(PI, varied_log()).compactions] == [1200, 700]


def test_the_example_agrees_with_its_script():
    tree_checks.assert_agrees_with_script(PI, pi_log.session(1_780_000_000))
