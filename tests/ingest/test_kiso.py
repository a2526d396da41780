"""The projection processor's contract, on both databases."""

import gc
import json
import weakref

import pytest

from pipeline import limits
from pipeline.errors import NotFoundError, PipelineError
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.folds import StoredHistory
from pipeline.ingest.processor import Processor
from pipeline.insight import transcripts
from tests.support import answers
from tests.support.inputs import (
    START_MS,
    conversation,
    event,
    feed,
    item,
    kiso_batch,
    muse_batch,
    page,
    records,
    reply,
    terminal,
    tool_use,
    user,
)


def test_a_compaction_has_the_documented_fields(store):
    usage = event("usage", servedModel="served")
    log = records(user("x" * 400), usage, event("summarized", coversToSeq=0, summary="short"))
    feed(store, kiso_batch(log, host="ci-7", model="stated"))
    assert answers.compactions(store) == [
        {
            "harness": "kiso",
            "sessionId": "s",
            "runId": "run-1",
            "itemId": None,
            "seq": 2,
            "kind": "summarized",
            "state": "compacted",
            "trigger": None,
            "tokensBefore": 100,
            "tokensAfter": 30,
            "tokensSource": "estimated",
            "detail": None,
            "at": "2026-09-21T14:13:20.200000Z",
            "host": "ci-7",
            "model": "served",
            "project": None,
            "agentVersion": None,
            "durationMs": None,
            "rereads": 0,
            "rereadTokens": 0,
            "costUsd": None,
            **dict.fromkeys(("repository", "branch", "person", "team")),
            "costIsLowerBound": False,
            "saidLost": 1,
        }
    ]


def test_a_runs_table_stays_at_its_last_terminal(store):
    log = records(
        user("a"), terminal("error"), user("b"), terminal(), user("after"), "open", user("c")
    )
    feed(store, kiso_batch(log))
    found = [
        (run["runId"], run["outcome"], run["seq"], run["messages"]) for run in answers.runs(store)
    ]
    assert found == [("run-1", "completed", 3, 2), ("open", None, 5, 4)]


def test_events_behind_a_gap_wait_and_their_compactions_count_at_once(store):
    log = conversation()
    feed(store, kiso_batch(log[:3] + log[5:7] + log[8:]))
    (session,) = answers.session_rows(store)
    assert (session["coverage"], session["missingSeqs"]) == ("partial", [[3, 4], [7, 7]])
    assert [(c["seq"], c["tokensBefore"]) for c in answers.compactions(store)] == [
        (8, None),
        (9, None),
    ]
    with pytest.raises(NotFoundError, match="lacks seq 3-4, 7"):
        answers.messages(store, "s", at=6)
    feed(store, kiso_batch(log[3:5] + log[7:8]))
    assert answers.session_rows(store)[0]["coverage"] == "complete"
    answers.assert_projects_like_the_whole_log(store, "s", log)


def test_too_many_waiting_events_are_refused_and_the_gap_can_still_be_filled(store, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_EVENTS", 4)
    log = conversation()
    (letter,) = feed(store, kiso_batch(log[1:])).letters
    assert "4 events already wait for seq 0, so 8 more from seq 5 on" in letter.reason
    feed(store, kiso_batch(log))
    answers.assert_projects_like_the_whole_log(store, "s", log)


def test_a_log_written_again_after_a_power_loss_supersedes_what_was_lost(store):
    lost = conversation()
    again = records(
        user("try again"), terminal(), run="run-3", first_seq=7, start_ms=START_MS + 10**6
    )
    feed(store, kiso_batch(lost))
    feed(store, kiso_batch(again))
    feed(store, kiso_batch(lost))
    answers.assert_projects_like_the_whole_log(store, "s", lost[:7] + again)
    assert len(answers.letters(store)) == 6
    assert all("superseded" in letter.reason for letter in answers.letters(store))


def test_another_spelling_of_a_record_is_a_repeat(store):
    feed(store, kiso_batch(conversation()))
    respelled = [json.dumps(record, sort_keys=True).encode() + b"\r" for record in conversation()]
    assert feed(store, kiso_batch(respelled)).letters == []


def test_a_fork_shows_what_it_copied_and_the_fleet_counts_it_once(store):
    own = records(event("microcompacted", beforeSeq=12), run="run-3", first_seq=13)
    feed(
        store,
        kiso_batch(conversation() + own, "day-fork~00000000"),
        kiso_batch(conversation(), "day~00000000"),
    )
    fleet = [("day~00000000", 8), ("day~00000000", 9), ("day-fork~00000000", 13)]
    assert [(row["sessionId"], row["seq"]) for row in answers.compactions(store)] == fleet
    assert answers.sql(store, "SELECT session_id, seq FROM compactions ORDER BY seq") == fleet
    assert answers.sql(store, "SELECT count(*) FROM model_calls") == [(3,)]
    assert [row["seq"] for row in answers.compactions(store, session="day-fork")] == [8, 9, 13]


def test_bare_events_run_under_their_session_and_are_never_taken_for_a_fork(store):
    bare = [record["event"] for record in conversation()]
    feed(store, kiso_batch(bare, "one"), kiso_batch(bare, "two"))
    assert [run["runId"] for run in answers.runs(store)] == ["one", "two"]
    assert [row["at"] for row in answers.compactions(store)] == [None] * 4


def test_a_version_stated_later_derives_the_tables_again(store):
    log = records(
        event("tool_call_input_delta", callId="a", inputJsonDelta="{}"), *tool_use("a", "x")
    )
    feed(store, kiso_batch(log))
    feed(store, kiso_batch(log[:1], stated_version="0.14.0"))
    answers.assert_projects_like_the_whole_log(store, "s", log, "0.14.0")


def test_a_diff_cancels_what_stayed(store):
    feed(store, kiso_batch(conversation()))
    with store.read() as connection:
        cleared, summary = (
            transcripts.diff_json(connection, answers.find(store, "s"), seq) for seq in (8, 9)
        )
    (pair,) = cleared["rewritten"]
    assert pair["before"]["message"]["content"].startswith("long output")
    assert pair["after"]["message"]["content"] == "[old tool output cleared: read_file a.py]"
    assert (cleared["removed"], cleared["added"], cleared["kept"]["messages"]) == ([], [], 4)
    assert [row["position"] for row in summary["removed"]] == [0, 1, 2, 3]
    assert summary["added"][0]["message"]["content"].endswith(summary["summary"])
    assert (summary["rewritten"], summary["kept"]["messages"]) == ([], 1)


def test_one_event_a_batch_leaves_few_chunks_and_no_unused_rows(store):
    log = records(user("go"), *[event("text_delta", text="word ")] * 200, *reply("end"), terminal())
    processor = Processor(store)
    for record in log:
        processor.process([kiso_batch([record])])
    assert answers.sql(store, "SELECT count(*) FROM message_rows") == [(2,)]
    assert answers.sql(store, "SELECT count(*) < 33 FROM log_chunks") == [(True,)]
    answers.assert_projects_like_the_whole_log(store, "s", log)


def test_calls_have_their_reported_tokens_beside_the_estimate(store):
    def usage(tokens):
        return event("usage", inputTokens=tokens, outputTokens=7, cacheRead=300, cacheWrite=None)

    log = records(user("x" * 40), usage(1), usage(4205), *reply("done"), *reply("more"), terminal())
    feed(store, kiso_batch(log))
    query = (
        "SELECT input_tokens, output_tokens, cache_read_tokens, estimated_tokens FROM model_calls"
    )
    assert answers.sql(store, f"{query} ORDER BY seq") == [
        (4205, 7, 300, 11),
        (None, None, None, 12),
    ]
    ((run,), (session,)) = answers.runs(store), answers.session_rows(store)
    assert (run["tokens"], run["reportedTokens"]) == (12, 4205)
    assert (session["calls"], session["title"]) == (2, "x" * 40)


def test_an_id_that_two_harnesses_share_is_ambiguous_until_one_is_named(store):
    feed(store, kiso_batch(conversation()), muse_batch([page("s", item("a"))]))
    with pytest.raises(PipelineError, match="give one of kiso:s, muse:s"):
        answers.find(store, "s")
    assert [answers.find(store, ref).harness for ref in ("kiso:s", "muse:s")] == ["kiso", "muse"]
    assert len(answers.compactions(store, session="s", harness="muse")) == 1


def test_input_of_an_unknown_harness_is_an_error(store):
    with pytest.raises(PipelineError, match="there is no harness cursor"):
        feed(store, LineBatch("cursor", "s", b"{}"))


def test_a_copy_behind_a_gap_does_not_hide_the_tokens_that_another_knows(store):
    feed(store, kiso_batch(conversation()[1:], "a"), kiso_batch(conversation(), "b"))
    assert [row["sessionId"] for row in answers.compactions(store)] == ["b", "b"]
    assert answers.sql(store, "SELECT DISTINCT session_id FROM compactions") == [("b",)]


def test_what_was_read_of_a_log_is_freed_without_a_collection(sqlite_store):
    feed(sqlite_store, kiso_batch(records(user("Hello.")), "s"))
    gc.disable()
    try:
        with sqlite_store.read() as connection:
            history = weakref.ref(StoredHistory(connection, answers.find(sqlite_store, "s")))
        assert history() is None
    finally:
        gc.enable()
