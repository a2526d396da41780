"""Logs that go by line: gaps, torn lines, rewrites, bases and forks, on both databases."""

import tracemalloc

import pytest
from msgspec.structs import replace
from sqlalchemy import event

from pipeline import limits
from pipeline.ingest.maintenance import rebuild, verify
from pipeline.ingest.processor import Processor
from pipeline.ingest.retention import forget
from pipeline.store import outbox
from tests.support import answers, claude_logs, codex_logs, pi_logs
from tests.support.inputs import feed, log_batch


def chat(*prompts):
    log = claude_logs.Log()
    for prompt in prompts:
        log.user(prompt)
        log.reply(f"re {prompt}", stop="end_turn")
    return log.records


def claude(lines, first_line=1, session="s"):
    return log_batch("claude-code", lines, session, first_line)


def said(store, session="s"):
    return [m["content"] for m in answers.messages(store, session) if m["role"] == "user"]


def test_blank_torn_unknown_and_oversize_lines_keep_their_numbers_and_block_nothing(store):
    log = chat("one", "two")
    oversize = replace(claude([b"digest"], 6), refusal="the line is longer than 16 MB")
    feed(store, claude([*log[:2], b"", b'{"type": "us', b"[7]"]), oversize, claude(log[2:], 7))
    assert [letter.line for letter in answers.letters(store)] == [4, 6]
    assert [run["firstSeq"] for run in answers.runs(store)] == [1, 7]
    (session,) = answers.session_rows(store)
    assert (session["missingSeqs"], session["note"]) == (
        [],
        "lacks 2 refused lines: see the dead letters",
    )


def test_lines_behind_a_gap_wait(store):
    log = chat("one", "two", "three")
    feed(store, claude(log[:2]), claude(log[4:], 5))
    assert (said(store), answers.session_rows(store)[0]["missingSeqs"]) == (["one"], [[3, 4]])
    feed(store, claude(log[2:4], 3))
    assert said(store) == ["one", "two", "three"]


def test_a_mended_line_takes_its_place_and_keeps_what_follows(store):
    log = chat("one", "two", "three")
    feed(store, claude([*log[:2], b"{torn", *log[3:]]))
    feed(store, claude(log[2:3], 3))
    assert (said(store), answers.letters(store)) == (["one", "two", "three"], [])


def test_a_line_that_is_torn_later_loses_nothing(store):
    log = chat("one", "two")
    feed(store, claude(log))
    feed(store, claude([b"{torn", *log[1:]]))
    assert said(store) == ["one", "two"]


@pytest.mark.parametrize("prompts", [("one", "2"), ("1",), ("one", "2", "three", "four")])
def test_a_log_written_again_replaces_the_stored_one(store, prompts):
    feed(store, claude([*chat("one", "two", "three"), b"{torn"]))
    (remark,) = feed(store, claude(chat(*prompts))).remarks
    assert "was written again from line" in remark
    assert (said(store), len(answers.runs(store))) == (list(prompts), len(prompts))
    assert (answers.letters(store), verify(store, answers.find(store, "s"))) == ([], [])


def test_a_shorter_copy_takes_nothing_away(store):
    feed(store, claude(chat("one", "two")), claude(chat("one")))
    assert said(store) == ["one", "two"]


def test_a_record_with_no_key_or_past_the_last_line_is_refused(store):
    feed(store, claude(chat("one"), session=None), claude(chat("one"), limits.SEQ))
    assert (len(answers.letters(store)), answers.session_rows(store)) == (2, [])


def test_a_run_that_goes_on_after_all_is_taken_off_the_topic(store):
    log = claude_logs.Log()
    log.user("go")
    log.reply("Looking.", of="m")
    log.reply(claude_logs.use("a"), of="m")
    with store.write() as connection:
        outbox.begin(connection)
    feed(store, claude(log.records[:2]))
    feed(store, claude(log.records[2:], 3))
    values = [value for (value,) in answers.sql(store, "SELECT value FROM outbox ORDER BY id")]
    assert ['"deleted":true' in value for value in values] == [False, True]


def codex_pair():
    (base, base_lines), (fork, fork_lines) = codex_logs.base_and_fork()
    return (base[-36:], base_lines), (fork[-36:], fork_lines)


def test_a_fork_is_partial_until_its_base_has_come(store):
    (base, base_lines), (fork, fork_lines) = codex_pair()
    feed(store, log_batch("codex", fork_lines, fork))
    feed(store, log_batch("codex", base_lines[:3], base))
    assert f"builds on the log of {base}" in answers.session_rows(store)[1]["note"]
    feed(store, log_batch("codex", base_lines[3:], base, 4))
    assert [(row["coverage"], row["parentId"]) for row in answers.session_rows(store)] == [
        ("complete", None),
        ("complete", base),
    ]
    assert "Count the pears." in str(answers.messages(store, fork))
    assert "plums" not in str(answers.messages(store, fork))
    assert len(answers.compactions(store)) == 1


def test_a_fork_keeps_its_messages_when_its_base_is_gone(store):
    (base, base_lines), (fork, fork_lines) = codex_pair()
    feed(store, log_batch("codex", fork_lines[:-1], fork), log_batch("codex", base_lines, base))
    held = answers.messages(store, fork)
    forget(store, [answers.find(store, base)])
    feed(store, log_batch("codex", fork_lines[-1:], fork, len(fork_lines)))
    session = answers.find(store, fork)
    assert (rebuild(store, session), verify(store, session)) == (False, [])
    assert answers.messages(store, fork) == held


def test_what_a_fork_copied_counts_once_and_for_its_parent(store):
    parent = pi_logs.Log()
    parent.user("one")
    parent.reply("re one")
    parent.compact("so far", keep=2)
    header = parent.records[0] | {"timestamp": "2030-01-01T00:00:00Z", "parentSession": "p.jsonl"}
    feed(store, log_batch("pi", [header, *parent.records[1:]], "a-fork"))
    assert [row["sessionId"] for row in answers.compactions(store)] == ["a-fork"]
    feed(store, log_batch("pi", parent.records, "parent"))
    assert [row["sessionId"] for row in answers.compactions(store)] == ["parent"]
    assert answers.sql(store, "SELECT session_id FROM model_calls") == [("parent",)]
    assert [(row["calls"], row["compactions"]) for row in answers.session_rows(store)] == [
        (0, 1),
        (1, 1),
    ]


def test_an_appended_line_costs_the_same_in_a_long_log(sqlite_store):
    """Counted in what the database does and what a new process allocates, and not in time."""

    def cost(session, contexts):
        log = claude_logs.Log()
        for _ in range(contexts):
            for _ in range(30):
                log.user("go on " * 200)
                log.reply("done", stop="end_turn")
            log.compact("so far")
        log.user("one more")
        feed(sqlite_store, claude(log.records[:-1], session=session))
        steps = []

        def count(connection, *_):
            connection.connection.set_progress_handler(lambda: steps.append(None), 10)

        event.listen(sqlite_store.engine, "engine_connect", count)
        tracemalloc.start()
        Processor(sqlite_store).process([claude(log.records[-1:], len(log.records), session)])
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        event.remove(sqlite_store.engine, "engine_connect", count)
        return len(steps), peak

    cost("warm-up", 2)
    short, long = cost("short", 3), cost("long", 60)
    assert (long[0] < 1.2 * short[0], long[1] < 1.5 * short[1]) == (True, True)
