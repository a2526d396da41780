"""A long content is stored once for each session, and reads back whole wherever it is shown."""

import json

import pytest

from pipeline.harnesses import registry
from pipeline.ingest.maintenance import verify
from pipeline.ingest.retention import forget
from tests.support import answers, claude_logs
from tests.support.inputs import event, feed, kiso_batch, log_batch, records, user

# With what the cut looks for, and what a text column cannot hold as it is.
FILE = ',"content":"\\ caf\xe9 \0 \ud800 ' + "def f(): pass\n" * 200


def reading(*contents):
    log = claude_logs.Log()
    log.user("Read it.")
    for number, content in enumerate(contents):
        log.reply(claude_logs.use(f"call-{number}"))
        log.user([{"type": "tool_result", "tool_use_id": f"call-{number}", "content": content}])
    return log.records


def feed_in_batches(store, lines, size, session="s"):
    for start in range(0, len(lines), size):
        feed(store, log_batch("claude-code", lines[start : start + size], session, start + 1))


def outputs(messages):
    return [message["content"] for message in messages if message["role"] == "tool"]


@pytest.mark.parametrize("size", [1, 100])
def test_a_file_that_is_read_again_is_stored_once(store, size):
    contents = [FILE, "short", FILE, FILE + "!", FILE]
    feed_in_batches(store, reading(*contents), size)
    assert answers.sql(store, "SELECT count(*) FROM body_ends") == [(2,)]
    assert outputs(answers.messages(store, "s")) == contents
    for view, order in (("run_messages", "position"), ("session_messages", "added_seq")):
        rows = answers.sql(store, f"SELECT message FROM {view} ORDER BY {order}")
        assert outputs(json.loads(message) for (message,) in rows) == contents
    assert not list(verify(store, answers.find(store, "s")))


def test_forgetting_one_session_takes_its_copy_and_leaves_another_its_own(store):
    lines = reading(FILE)
    feed_in_batches(store, lines, 100, "gone")
    later = [record | {"timestamp": None} for record in lines]
    feed_in_batches(store, later, 100, "kept")
    forget(store, [answers.find(store, "gone")])
    assert answers.sql(store, "SELECT count(*) FROM body_ends") == [(1,)]
    assert outputs(answers.messages(store, "kept")) == [FILE]


def test_the_drafts_of_a_live_reply_leave_nothing_behind(sqlite_store):
    write = event("tool_call_end", callId="c", name="write_file", input={"a": 1, "content": FILE})
    for record in records(user("Go."), write, *[event("text_delta", text="and")] * 5):
        feed(sqlite_store, kiso_batch([record]))
    assert answers.sql(sqlite_store, "SELECT count(*) FROM body_ends") == [(0,)]


def test_verify_sees_a_lost_content(store):
    feed_in_batches(store, reading(FILE), 100)
    answers.change(store, "DELETE FROM body_ends")
    assert list(verify(store, answers.find(store, "s")))


@pytest.mark.parametrize("chunk_bytes", [1, 2000])
def test_answers_do_not_depend_on_where_the_log_is_cut(sqlite_store, monkeypatch, chunk_bytes):
    lines = claude_logs.varied_log()
    feed_in_batches(sqlite_store, lines, len(lines), "whole")
    monkeypatch.setattr(type(registry.named("claude-code")), "chunk_bytes", chunk_bytes)
    feed_in_batches(sqlite_store, lines, 7, "cut")
    for seq in range(1, len(lines) + 1):
        whole, cut = (answers.messages(sqlite_store, name, at=seq) for name in ("whole", "cut"))
        assert cut == whole
