"""prune and forget."""

import random
import shutil
import time
from pathlib import Path

import pytest
from msgspec.structs import replace
from sqlalchemy import event

from pipeline import times
from pipeline.errors import UnavailableError
from pipeline.harnesses.base import Labels
from pipeline.ingest import maintenance, retention
from pipeline.store import erasing, sessions
from pipeline.store.database import Store
from tests.store.released.make import PRUNE_BEFORE_MS, kiso_logs, restore
from tests.store.test_released import FORMATS
from tests.support import answers, claude_logs, leaks
from tests.support.command import pipeline
from tests.support.inputs import (
    conversation,
    feed,
    item,
    kiso_batch,
    log_batch,
    page,
    records,
    reply,
    terminal,
    user,
    write,
)

MARKER = "MARKER-77c1"
OLD = conversation(MARKER, start_ms=1_600_000_000_000)


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "in/old.jsonl", [*OLD, b'{"seq": "' + MARKER.encode()])
    write(tmp_path / "in/new.jsonl", conversation(start_ms=int(time.time() * 1000)))
    write(tmp_path / "in/pages.jsonl", [page("m", item("a", recordedAt="2020-01-01T00:00:00Z"))])
    return tmp_path / "in"


def holds_marker(store):
    return MARKER in leaks.in_store(store)


def prune_all(store):
    return retention.prune(store, times.now() + times.SECOND, figures_too=False)


def test_prune_takes_idle_transcripts_for_good_and_keeps_their_figures(db, store, folder):
    pipeline("ingest", folder, "--db", db, status=1)
    figures = answers.textless(store), answers.runs(store)
    assert (
        "Would delete the transcripts of 1 session"
        in pipeline("prune", "--older-than", "30d", "--dry-run", "--db", db).stdout
    )
    assert holds_marker(store)
    pipeline("prune", "--older-than", "30d", "--db", db)
    assert "Left out 13 records" in pipeline("ingest", folder, "--db", db, status=1).stdout
    pipeline("rebuild", "--db", db)
    pipeline("verify", "--db", db)
    assert not holds_marker(store)
    assert (answers.textless(store), answers.runs(store)) == figures
    assert "pruned" in pipeline("messages", "old", "--db", db, status=1).stderr
    assert answers.messages(store, "new")


@pytest.mark.parametrize("harness", ["kiso", "claude-code", "codex", "pi"])
@pytest.mark.parametrize("read_first", [0.3, 0.5, 0.9])
def test_a_pruned_session_that_goes_on_is_counted_in_full(
    harness, read_first, sqlite_store, tmp_path
):
    log = leaks.LOGS[harness]([f"{MARKER} {number}" for number in range(4)] + ["the latest"])
    cut = int(len(log) * read_first)
    feed(sqlite_store, log_batch(harness, log[:cut]))
    assert len(prune_all(sqlite_store)) == 1
    assert not holds_marker(sqlite_store)
    feed(sqlite_store, log_batch(harness, log))
    with Store.open(tmp_path / "whole.db") as whole:
        feed(whole, log_batch(harness, log))
        assert answers.runs(sqlite_store) == answers.runs(whole)
        assert answers.calls(sqlite_store, "s") == answers.calls(whole, "s")
        assert answers.textless(sqlite_store) == answers.textless(whole)
    (session,) = answers.session_rows(sqlite_store)
    assert (session["pruned"], session["events"]) == (True, len(log))
    assert answers.letters(sqlite_store) == []
    assert maintenance.verify(sqlite_store, answers.find(sqlite_store, "s")) == []


def test_only_the_text_that_comes_later_is_kept(db, store):
    later = records(user("resumed"), *reply("fine"), terminal(), run="run-3", first_seq=len(OLD))
    feed(store, kiso_batch(OLD))
    prune_all(store)
    feed(store, kiso_batch(OLD + later))
    assert not holds_marker(store)
    assert answers.messages(store, "s")[-2]["content"] == "resumed"
    refusal = pipeline("messages", "s", "--run", "run-1", "--db", db, status=1).stderr
    assert "pruned before seq 13" in refusal
    prune_all(store)
    assert "resumed" not in leaks.in_store(store)


def test_a_session_that_the_first_release_pruned_goes_on(db, tmp_path):
    restore(FORMATS[0], db)
    old = kiso_logs()["pruned"]
    later = records(
        user("resumed"), terminal(), run="run-3", first_seq=len(old), start_ms=PRUNE_BEFORE_MS
    )
    pipeline("ingest", write(tmp_path / "pruned.jsonl", old + later), "--db", db)
    with Store.open(db) as store:
        assert [run["runId"] for run in answers.runs(store, "pruned")] == [
            "run-1",
            "run-2",
            "run-3",
        ]
        assert answers.messages(store, "pruned")[-1]["content"] == "resumed"
        assert "an old task" not in leaks.in_store(store)
    pipeline("verify", "--db", db)


def test_prune_frees_the_space(sqlite_db, sqlite_store):
    noise = random.Random(1)
    feed(
        sqlite_store,
        kiso_batch(records(*(user(noise.randbytes(20_000).hex()) for _ in range(100)))),
    )
    prune_all(sqlite_store)
    assert Path(sqlite_db).stat().st_size < 4_000_000 / 10


def test_a_time_in_the_future_does_not_escape_pruning(sqlite_store):
    feed(sqlite_store, kiso_batch(conversation(MARKER, start_ms=4_000_000_000_000)))
    prune_all(sqlite_store)
    assert not holds_marker(sqlite_store)


@pytest.mark.parametrize("harness", ["kiso", "claude-code", "codex", "pi"])
@pytest.mark.parametrize("command", ["prune", "forget"])
def test_a_renamed_copy_brings_no_text_back(harness, command, tmp_path, sqlite_db, sqlite_store):
    path = write(tmp_path / "s.jsonl", leaks.LOGS[harness]([MARKER, MARKER]))
    pipeline("ingest", path, "--db", sqlite_db)
    if command == "prune":
        prune_all(sqlite_store)
    else:
        (session,) = answers.session_rows(sqlite_store)
        pipeline("forget", session["sessionId"], "--db", sqlite_db)
    names = "s.jsonl.bak", "other.jsonl", "0198f0aa-2222-7000-8000-00000000002a.jsonl"
    pipeline("ingest", *(shutil.copy(path, tmp_path / name) for name in names), "--db", sqlite_db)
    assert not holds_marker(sqlite_store)


def test_the_planners_statistics_hold_no_text(postgres):
    with Store.open(postgres.new_database()) as store:
        feed(store, *(kiso_batch(conversation(MARKER), f"s{number}") for number in range(3)))
        with store.write() as connection:
            connection.exec_driver_sql("ANALYZE")
        retention.forget(store, [answers.find(store, f"s{number}") for number in range(3)])
        assert not holds_marker(store)


def claude_session(session, project="/home/ana/shop", **fields):
    log = claude_logs.Log()
    own = {"sessionId": session, "cwd": project} | fields
    log.user(f"{MARKER} {session}", **own, uuid=f"{session}{fields}")
    log.reply("done", of=f"{session}{fields}", stop="end_turn", **own, parentUuid=None)
    return log.records


def test_forget_takes_sub_agents_even_later_ones_and_names_forks(db, store):
    def sub_agent(name):
        return log_batch(
            "claude-code", claude_session("p", agentId=name, isSidechain=True), f"p.{name}"
        )

    parent = claude_session("p")
    feed(
        store,
        log_batch("claude-code", parent, "p"),
        sub_agent("a"),
        log_batch("claude-code", parent, "fork"),
    )
    assert pipeline("forget", "p", "--db", db).stdout.splitlines() == [
        "Forgot p.",
        "Forgot p.a.",
        "fork is a fork or a copy, and still holds some of that text.",
    ]
    feed(store, sub_agent("b"))
    assert [row["sessionId"] for row in answers.session_rows(store)] == ["fork"]


@pytest.mark.parametrize(
    ("options", "left"),
    [
        (["--host", "ana"], ["c"]),
        (["--project", "/home/ana/"], ["b"]),
        (["--host", "ana", "--project", "/home/ana"], ["b", "c"]),
    ],
)
def test_forget_takes_a_hosts_or_a_projects_sessions(options, left, tmp_path, db, store):
    for name, host, project in [
        ("a", "ana", "/home/ana/shop"),
        ("b", "ana", "/home/anatol"),
        ("c", "ci", "/home/ana"),
    ]:
        batch = log_batch("claude-code", claude_session(name, project), name)
        feed(store, replace(batch, labels=Labels(host)))
    pipeline("forget", *options, "--db", db)
    assert [row["sessionId"] for row in answers.session_rows(store)] == left


def test_a_forgotten_session_that_keeps_writing_raises_nothing(sqlite_store):
    feed(sqlite_store, kiso_batch(OLD[:5]))
    retention.forget(sqlite_store, [answers.find(sqlite_store, "s")])
    assert feed(sqlite_store, kiso_batch([*OLD[5:], b'{"seq": torn'])).letters == []
    assert answers.letters(sqlite_store) == []


def test_prune_takes_the_figures_too_when_told(db, store, folder):
    pipeline("ingest", folder, "--db", db, status=1)
    pipeline("prune", "--older-than", "30d", "--figures", "--db", db)
    pipeline("ingest", folder, "--db", db)
    assert [row["name"] for row in answers.session_rows(store)] == ["new"]
    assert len(answers.compactions(store)) == 2


def test_a_forgotten_session_leaves_no_text_and_does_not_come_back(db, store, folder):
    pipeline("ingest", folder, "--db", db, status=1)
    pipeline("forget", "old", "--dry-run", "--db", db)
    assert holds_marker(store)
    for name in ("old", "m"):
        pipeline("forget", name, "--db", db)
    assert not holds_marker(store)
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
            retention.forget(other, [session])
    assert holds_marker(sqlite_store)
    pipeline("forget", "s", "--db", sqlite_db)
    assert not holds_marker(sqlite_store)


def test_a_session_that_lacks_a_line_is_still_partial_once_pruned(store):
    log = claude_logs.Log()
    log.user("Go.")
    feed(store, log_batch("claude-code", [*log.records, b'{"type": "user", "zebra']))
    retention.prune(store, times.now(), figures_too=False)
    assert [row["coverage"] for row in answers.session_rows(store)] == ["partial"]
    assert "zebra" not in leaks.in_store(store)


def family(harness):
    """A parent and two forks of it, each with a prompt and a reply of its own."""

    def log(own, later):
        lines = leaks.LOGS[harness](["shared", own])[: -2 if harness == "claude-code" else -1]
        shared = sum(line in leaks.LOGS[harness](["shared"]) for line in lines)
        for line in lines[shared:]:
            line |= {"ts": line["ts"] + later} if "ts" in line else {}
            if "timestamp" in line:
                line["timestamp"] = times.iso(times.from_iso(line["timestamp"]) + 1000 * later)
        return lines

    return log("parent", 0), log(MARKER, 60_000), log("sibling", 120_000)


@pytest.mark.parametrize("harness", ["kiso", "claude-code", "pi"])
@pytest.mark.parametrize("lines_a_batch", [1, 1000])
def test_forgetting_a_fork_keeps_out_its_copies_and_not_its_siblings(harness, lines_a_batch, store):
    def read(lines, name):
        for at in range(0, len(lines), lines_a_batch):
            feed(store, log_batch(harness, lines[at : at + lines_a_batch], name, at + 1))

    parent, fork, sibling = family(harness)
    read(parent, "parent")
    read(fork, "a-fork")
    retention.forget(store, [answers.find(store, "a-fork")])
    read(sibling, "sibling")
    read(fork, "renamed")
    assert [(row["sessionId"], row["events"]) for row in answers.session_rows(store)] == [
        ("parent", len(parent)),
        ("sibling", len(sibling)),
    ]
    assert not holds_marker(store)


def test_the_parent_of_a_forgotten_fork_can_still_be_read(sqlite_store):
    parent, (header, *entries), _ = family("pi")
    forked = {"parentSession": "parent.jsonl", "timestamp": entries[-2]["timestamp"]}
    feed(sqlite_store, log_batch("pi", [header | forked, *entries], "fork"))
    retention.forget(sqlite_store, [answers.find(sqlite_store, "fork")])
    feed(sqlite_store, log_batch("pi", parent, "parent"))
    assert [row["sessionId"] for row in answers.session_rows(sqlite_store)] == ["parent"]


def test_prune_rewrites_the_file_only_if_there_is_something_to_erase(sqlite_store, monkeypatch):
    feed(sqlite_store, kiso_batch(OLD))
    statements = []
    event.listen(sqlite_store.engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
    with monkeypatch.context() as cut_short:
        cut_short.setattr(erasing, "erase_free_space", lambda _: None)
        assert prune_all(sqlite_store)
    for _ in range(2):
        assert prune_all(sqlite_store) == []
        assert statements.count("VACUUM") == 1
