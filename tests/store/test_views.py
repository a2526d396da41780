import json
from contextlib import contextmanager
from unittest import mock

import pytest

from pipeline.harnesses import registry
from pipeline.store import listings, shapes
from pipeline.store.database import Store
from tests.support import answers, claude_logs
from tests.support.command import ROOT, pipeline
from tests.support.inputs import conversation, feed, kiso_batch, log_batch

HELD = "SELECT added_seq, removed_seq, message FROM session_messages ORDER BY added_seq"


def test_the_sessions_view_follows_a_gap_as_it_closes(store):
    query = "SELECT events, runs, coverage, missing_seqs, note FROM sessions"
    feed(store, kiso_batch(conversation()[:3] + conversation()[5:]))
    note = "lacks seq 3-4; 8 later events wait"
    assert answers.sql(store, query) == [(11, 1, "partial", "[[3, 4]]", note)]
    feed(store, kiso_batch(conversation()))
    assert answers.sql(store, query) == [(13, 2, "complete", "[]", None)]
    assert len(answers.sql(store, "SELECT * FROM sessions")[0]) == len(
        shapes.fields(shapes.Session)
    )


@contextmanager
def before_kiso_was_added():
    others = [harness for harness in registry.HARNESSES if harness.name != "kiso"]
    names = [harness.name for harness in others]
    with mock.patch.multiple(registry, HARNESSES=others, NAMES=names):
        query = listings.SESSIONS.with_only_columns(*listings._session_columns())
        with mock.patch.object(listings, "SESSIONS", query):
            yield


def test_the_views_learn_of_a_new_harness_and_an_older_release_leaves_them_so(db):
    query = "SELECT DISTINCT logs_failures, events FROM compactions, sessions"
    with before_kiso_was_added():
        store = Store.open(db)
    with store:
        feed(store, kiso_batch(conversation()))
        assert answers.sql(store, query) == [(None, None)]
        Store.open(db).close()
        assert answers.sql(store, query) == [("never", 13)]
        with before_kiso_was_added():
            Store.open(db).close()
        assert answers.sql(store, query) == [("never", 13)]


@pytest.mark.parametrize(
    "setting", ["default_transaction_read_only%3Don", "role%3Dpg_read_all_data"]
)
def test_a_reader_opens_a_store_whose_views_lack_a_harness(setting, postgres):
    url = postgres.new_database()
    with before_kiso_was_added():
        Store.open(url).close()
    with Store.open(f"{url}{'&' if '?' in url else '?'}options=-c{setting}") as store:
        assert answers.compactions(store) == []


def test_session_messages_has_the_tool_calls_that_compactions_removed(db, store):
    pipeline("ingest", ROOT / "examples/dev-laptop/kiso/billing-migration.jsonl", "--db", db)
    held = [json.loads(message) for *_, message in answers.sql(store, HELD)]
    blocks = [block for message in held for block in message.get("blocks", [])]
    assert sum(block["type"] == "tool_use" for block in blocks) == 23


def test_a_message_that_moved_or_was_streamed_is_one_but_one_said_twice_is_two(store):
    log = claude_logs.Log()
    log.user("again")
    log.reply("half", of="a")
    log.reply("whole", of="a")
    kept = log.user("again")
    log.reply("kept too")
    boundary = log.compact("so far", listed=[kept, kept + 1])
    log.reply("after")
    feed(store, log_batch("claude-code", log.records))
    held = answers.sql(store, HELD)
    assert [(added, removed) for added, removed, _ in held] == [
        (1, boundary),
        (3, boundary),
        (4, None),
        (5, None),
        (7, None),
        (8, None),
    ]


def test_a_session_knows_its_children(store):
    child = [record | {"agentId": "x", "sessionId": "s"} for record in claude_logs.varied_log()]
    feed(store, log_batch("claude-code", claude_logs.varied_log()))
    feed(store, log_batch("claude-code", child, "s.x"))
    session = answers.find(store, "s")
    with store.read() as connection:
        children = connection.execute(listings.children_query(session))
        assert [row.session_id for row in children] == ["s.x"]
