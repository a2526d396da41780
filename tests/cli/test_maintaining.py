"""verify, rebuild, prune and forget."""

import time
from pathlib import Path

import pytest

from pipeline.errors import UnavailableError
from pipeline.processing import maintenance, retention
from pipeline.store import sessions
from pipeline.store.database import Store
from tests.support import answers
from tests.support.command import pipeline
from tests.support.inputs import (
    conversation,
    event,
    feed,
    item,
    kiso_batch,
    muse_batch,
    page,
    records,
    tool_use,
    user,
    write,
)

MARKER = "MARKER-77c1"
OLD = conversation(MARKER, start_ms=1_600_000_000_000)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE message_rows SET body = '{}' WHERE role = 'tool' AND to_seq = 8",
        "DELETE FROM message_rows WHERE role = 'user'",
        "UPDATE run_rows SET messages = 99",
        "DELETE FROM run_rows WHERE first_seq = 0",
        "UPDATE attempts SET tokens_after = 1 WHERE item = '9'",
        "UPDATE attempts SET state = 'failed' WHERE item = 'a'",
        "DELETE FROM context_samples",
    ],
)
def test_verify_sees_damage_and_rebuild_mends_it(store, damage):
    def differences():
        return [
            text for name in "sm" for text in maintenance.verify(store, answers.find(store, name))
        ]

    feed(store, kiso_batch(OLD), muse_batch([page("m", item("a"))]))
    sound = answers.everything(store)
    answers.change(store, damage)
    assert differences()
    for name in "sm":
        maintenance.rebuild(store, answers.find(store, name))
    assert (differences(), answers.everything(store)) == ([], sound)


def test_a_damaged_log_fails_verify_and_is_not_rebuilt_from(db, store):
    feed(store, kiso_batch(OLD[:5]))
    feed(store, kiso_batch(OLD[5:]))
    answers.change(store, "DELETE FROM log_chunks WHERE first_seq = 0")
    assert "s: its stored log is incomplete" in pipeline("verify", "--db", db, status=1).stdout
    assert "stored log is incomplete" in pipeline("rebuild", "--db", db, status=1).stderr
    assert len(answers.compactions(store)) == 2


def test_rebuild_for_another_version_holds_for_later_events(db, store):
    delta = event("tool_call_input_delta", callId="a", inputJsonDelta="{}")
    log = records(delta, *tool_use("a", "x"), delta, *tool_use("a", "y"))
    feed(store, kiso_batch(log[:4]))
    pipeline("rebuild", "--db", db, "--kiso-version", "0.14.0")
    feed(store, kiso_batch(log[4:]))
    answers.assert_projects_like_the_whole_log(store, "s", log, "0.14.0")


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "in/old.jsonl", [*OLD, b'{"seq": "' + MARKER.encode()])
    write(tmp_path / "in/new.jsonl", conversation(start_ms=int(time.time() * 1000)))
    write(tmp_path / "in/pages.jsonl", [page("m", item("a", recordedAt="2020-01-01T00:00:00Z"))])
    return tmp_path / "in"


def holds_marker(db, store):
    if store.is_sqlite:
        return any(
            MARKER.encode() in path.read_bytes() for path in Path(db).parent.glob("store.db*")
        )
    return MARKER in repr(answers.sql(store, "SELECT body FROM message_rows"))


def test_prune_takes_idle_transcripts_for_good_and_keeps_their_figures(db, store, folder):
    pipeline("ingest", folder, "--db", db, status=1)
    figures = answers.compactions(store), answers.runs(store)
    assert (
        "Would delete the transcripts of 1 session"
        in pipeline("prune", "--older-than", "30d", "--dry-run", "--db", db).stdout
    )
    assert holds_marker(db, store)
    pipeline("prune", "--older-than", "30d", "--db", db)
    assert "Left out 13 records" in pipeline("ingest", folder, "--db", db).stdout
    assert "1 pruned" in pipeline("rebuild", "--db", db).stdout
    assert "1 pruned" in pipeline("verify", "--db", db).stdout
    assert not holds_marker(db, store)
    assert (answers.compactions(store), answers.runs(store)) == figures
    assert "pruned" in pipeline("messages", "old", "--db", db, status=1).stderr
    assert answers.messages(store, "new")

    write(folder / "old.jsonl", OLD + records(user(MARKER), first_seq=13))
    assert "went on after it was pruned" in pipeline("ingest", folder, "--db", db, status=1).stderr
    assert [letter.payload for letter in answers.letters(store)] == [None]
    assert not holds_marker(db, store)


def test_prune_takes_the_figures_too_when_told(db, store, folder):
    pipeline("ingest", folder, "--db", db, status=1)
    pipeline("prune", "--older-than", "30d", "--figures", "--db", db)
    pipeline("ingest", folder, "--db", db)
    assert [row["name"] for row in answers.session_rows(store)] == ["new"]
    assert len(answers.compactions(store)) == 2


def test_a_forgotten_session_leaves_no_text_and_does_not_come_back(db, store, folder):
    pipeline("ingest", folder, "--db", db, status=1)
    pipeline("forget", "old", "--dry-run", "--db", db)
    assert holds_marker(db, store)
    for name in ("old", "m"):
        pipeline("forget", name, "--db", db)
    assert not holds_marker(db, store)
    pipeline("ingest", folder, "--db", db)
    assert [row["name"] for row in answers.session_rows(store)] == ["new"]
    assert (len(answers.compactions(store)), answers.letters(store)) == (2, [])
    assert answers.sql(store, "SELECT count(DISTINCT session) FROM log_chunks") == [(1,)]


def test_forgetting_again_finishes_what_a_reader_held_up(sqlite_db, sqlite_store, monkeypatch):
    feed(sqlite_store, kiso_batch(OLD))
    monkeypatch.setattr("pipeline.store.database.LOCK_WAIT_SECONDS", 0.1)
    with sqlite_store.read() as reader, Store.open(sqlite_db) as other:
        session = sessions.find(reader, "s")
        with pytest.raises(UnavailableError, match="run this command again"):
            retention.forget(other, session)
    assert holds_marker(sqlite_db, sqlite_store)
    pipeline("forget", "s", "--db", sqlite_db)
    assert not holds_marker(sqlite_db, sqlite_store)
