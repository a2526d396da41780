"""Following files: each step by hand, and then the real commands under kills."""

import gzip
import json
import logging
import os
import random
import socket
import threading
import time
from pathlib import Path

import pytest

from pipeline.errors import UnavailableError
from pipeline.sources import files, follow
from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Follower
from pipeline.sources.sink import StoreSink
from pipeline.store.database import Store
from tests.support import answers
from tests.support.command import Background, pipeline
from tests.support.harnesses import SESSION, VARIED, home_of_every_agent
from tests.support.inputs import (
    append,
    conversation,
    item,
    jsonl,
    log_record,
    page,
    records,
    user,
    write,
)
from tests.support.programs import eventually, free_port, http_get

LOG = conversation()


class CountingSink(StoreSink):
    delivered = 0

    def deliver(self, batches, reached):
        self.delivered += sum(len(batch.data) for batch in batches)
        return super().deliver(batches, reached)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "logs").mkdir()
    return tmp_path / "logs"


def catch_up(folder, store):
    """As a new process would. Returns the bytes that it read."""
    sink = CountingSink(store)
    Follower(Inputs([folder]), sink).scan(threading.Event())
    return sink.delivered


def test_a_restart_reads_only_what_is_new(folder, store):
    path = write(folder / "log.jsonl", LOG[:4])
    assert catch_up(folder, store) == len(jsonl(LOG[:4]))
    assert catch_up(folder, store) == 0
    append(path, jsonl([*LOG[4:], b"junk"]))
    assert catch_up(folder, store) == len(jsonl([*LOG[4:], b"junk"]))
    answers.assert_projects_like_the_whole_log(store, "log", LOG)
    assert [letter.line for letter in answers.letters(store)] == [14]


@pytest.mark.parametrize("torn", [20, -1])
def test_a_tail_without_its_newline_waits_and_may_be_cut_back(torn, folder, sqlite_store):
    path = write(folder / "log.jsonl", LOG[:5])
    append(path, jsonl(records(user("never committed"), first_seq=5))[:torn])
    catch_up(folder, sqlite_store)
    write(path, LOG)
    catch_up(folder, sqlite_store)
    answers.assert_projects_like_the_whole_log(sqlite_store, "log", LOG)
    assert answers.letters(sqlite_store) == []


def test_a_moved_file_is_the_same_session_and_a_replaced_one_is_not(folder, sqlite_store):
    path = write(folder / "log.jsonl", LOG[:5])
    catch_up(folder, sqlite_store)
    (folder / "project").mkdir()
    append(path.replace(folder / "project/log.jsonl"), jsonl(LOG[5:]))
    write(path, conversation("a namesake"))
    catch_up(folder, sqlite_store)
    assert [(row["name"], row["events"]) for row in answers.session_rows(sqlite_store)] == [
        ("log", 13)
    ] * 2


class Onlooker(StoreSink):
    """Notes the logs of each delivery, and then lets the test act."""

    def __init__(self, store, then=lambda: None):
        super().__init__(store)
        self.turns, self._then = [], then

    def deliver(self, batches, reached):
        report = super().deliver(batches, reached)
        self.turns.append(list(dict.fromkeys(Path(batch.origin.path).stem for batch in batches)))
        self._then()
        return report


@pytest.fixture
def short_turns(monkeypatch):
    monkeypatch.setattr(files, "_BLOCK_BYTES", 500)
    monkeypatch.setattr(follow, "_TURN_BYTES", 500)


def old_log(path, prompts, age=100):
    lines = jsonl(records(*(user(f"{path.name} {number}") for number in range(prompts))))
    path.write_bytes(gzip.compress(lines) if path.suffix == ".gz" else lines)
    os.utime(path, (time.time() - age,) * 2)
    return path


def events_by_name(store):
    return {row["name"]: row["events"] for row in answers.session_rows(store)}


def test_the_newest_logs_are_read_first_with_the_progress_shown(
    folder, sqlite_store, short_turns, monkeypatch, caplog
):
    monkeypatch.setattr(follow, "_PROGRESS_SECONDS", 0)
    for name, age in (("a", 200), ("b", 100), ("c", 300)):
        old_log(folder / f"{name}.jsonl", 4, age)
    sink = Onlooker(sqlite_store)
    with caplog.at_level(logging.INFO, follow.log.name):
        Follower(Inputs([folder]), sink).scan(threading.Event())
        catch_up(folder, sqlite_store)
    assert sink.turns == [["b", "a"], ["c"]]
    assert caplog.messages == [
        "reading 3 files, 0.0 MB, newest first",
        "read 66%; 0.0 MB to go, in 1 file",
        "caught up, having read 0.0 MB",
    ]


def test_long_logs_take_turns_and_only_a_few_are_open(
    folder, sqlite_store, short_turns, monkeypatch
):
    monkeypatch.setattr(follow, "_MOST_BEGUN", 2)
    for age, (name, prompts) in enumerate({"a": 60, "b": 60, "c": 60, "short": 2}.items(), 100):
        old_log(folder / f"{name}.jsonl", prompts, age)
    sink = Onlooker(sqlite_store)
    Follower(Inputs([folder]), sink).scan(threading.Event())
    assert sink.turns[:5] == [["a"], ["b", "a"], ["short", "b"], ["a"], ["b"]]
    assert events_by_name(sqlite_store) == {"a": 60, "b": 60, "c": 60, "short": 2}


@pytest.mark.parametrize("name", ["long.jsonl", "long.jsonl.gz"])
def test_new_lines_and_new_logs_arrive_while_a_long_log_is_read(
    name, folder, sqlite_store, short_turns, monkeypatch
):
    old_log(folder / name, 3000)
    known, stop = old_log(folder / "known.jsonl", 1, age=50), threading.Event()

    def after_a_turn():
        if len(sink.turns) == 3:
            append(known, jsonl(records(user("more"), first_seq=1)))
            old_log(folder / "new.jsonl", 1, age=0)
        found = events_by_name(sqlite_store)
        if found.get("long") == 3000 or (found["known"], found.get("new")) == (2, 1):
            stop.set()
        # So that the long log would last half a minute, however fast the machine is.
        time.sleep(0.05)

    sink = Onlooker(sqlite_store, after_a_turn)
    Follower(Inputs([folder]), sink).run(stop)
    assert 0 < events_by_name(sqlite_store)["long"] < 3000
    monkeypatch.undo()
    catch_up(folder, sqlite_store)
    assert events_by_name(sqlite_store) == {"long": 3000, "known": 2, "new": 1}


def test_a_failed_delivery_moves_no_bookmark(folder, sqlite_store, monkeypatch):
    def fail(*_):
        raise UnavailableError("down")

    write(folder / "log.jsonl", LOG)
    with monkeypatch.context() as patch, pytest.raises(UnavailableError):
        patch.setattr("pipeline.ingest.transaction.Transaction.finish", fail)
        catch_up(folder, sqlite_store)
    assert catch_up(folder, sqlite_store) == len(jsonl(LOG))


def test_an_unreadable_file_is_reported_once_and_the_rest_go_on(
    folder, sqlite_store, monkeypatch, caplog
):
    def deny(path, *arguments, real=Path.open):
        # Modes mean nothing to root.
        if path.name == "a.jsonl":
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments)

    write(folder / "a.jsonl", conversation("locked"))
    write(folder / "b.jsonl", LOG)
    follower = Follower(Inputs([folder]), StoreSink(sqlite_store))
    with monkeypatch.context() as patch, caplog.at_level(logging.WARNING):
        patch.setattr(Path, "open", deny)
        for _ in range(2):
            follower.scan(threading.Event())
    assert caplog.messages == [f"cannot read {folder / 'a.jsonl'}: Permission denied"]
    assert len(answers.session_rows(sqlite_store)) == 1
    follower.scan(threading.Event())
    assert len(answers.session_rows(sqlite_store)) == 2


def test_a_meta_file_written_after_the_log_gives_the_model(folder, sqlite_store):
    write(folder / "log.jsonl", LOG)
    catch_up(folder, sqlite_store)
    (folder / "log.meta.json").write_text(json.dumps({"profile": {"modelId": "from-meta"}}))
    catch_up(folder, sqlite_store)
    assert {row["model"] for row in answers.compactions(sqlite_store)} == {"from-meta"}
    assert catch_up(folder, sqlite_store) == 0


def test_run_finds_the_default_folders_as_they_appear_and_serves_their_lines(tmp_path, sqlite_db):
    env = {"HOME": tmp_path, "PATH": tmp_path, "PIPELINE_NO_SIGN_IN": 1}
    port = free_port()
    api = f"http://127.0.0.1:{port}/api"
    with Background("run", "--db", sqlite_db, "--port", port, env=env) as run:
        eventually(lambda: f"looked for {tmp_path}/.kiso/sessions" in run.output)
        path = write(tmp_path / ".kiso/projects/web/log.jsonl", LOG[:1])
        eventually(
            lambda: (
                len(http_get(f"{api}/sessions/log/messages").json()) == 1
                and http_get(f"{api}/sessions").json()
            )
        )
        append(path, jsonl(LOG[1:]))
        muse = tmp_path / ".local/share/muse/sessions"
        write(muse / ".msp-view-v1/view.jsonl", [page("hidden", item("x"))])
        failure = log_record(
            "m", 1, "context_compaction_candidate", candidate_id="c", status="failed"
        )
        write(muse / "2026/10/05/m/subagent/child/session.jsonl", [failure])
        eventually(lambda: len(http_get(f"{api}/compactions").json()) == 3)
        assert {row["host"] for row in http_get(f"{api}/sessions").json()} == {socket.gethostname()}
        path.unlink()
        write(tmp_path / ".kiso/projects/web/next.jsonl", conversation("next"))
        eventually(lambda: len(http_get(f"{api}/sessions").json()) == 3)
        assert run.stop() == 0


def test_run_with_no_path_shows_every_agents_sessions(tmp_path, sqlite_db, sqlite_store):
    with Background("run", "--db", sqlite_db, "--port", 0, env=home_of_every_agent(tmp_path)):
        eventually(
            lambda: {row["harness"] for row in answers.compactions(sqlite_store)} == {*VARIED}
        )


def write_slowly_under_kills(folder, start_processes):
    """Write the logs a few bytes at a time, killing a process now and then."""
    rng = random.Random(1)
    pending = {
        folder / f"{SESSION[:-2]}{number:02}.jsonl": jsonl(log())
        for number, log in enumerate([*VARIED.values()] * 3)
    }
    processes = [start() for start in start_processes]
    try:
        for round_number in range(6):
            eventually(
                lambda: all("following" in p.output or "joining" in p.output for p in processes)
            )
            for path, data in pending.items():
                share = len(data) if round_number == 5 else len(data) // 4
                for start in range(0, share, 37):
                    append(path, data[start : min(start + 37, share)])
                pending[path] = data[share:]
                threading.Event().wait(rng.uniform(0, 0.08))
            victim = round_number % len(processes)
            processes[victim].kill()
            processes[victim] = start_processes[victim]()
        pipeline("ingest", folder, "--db", folder.with_name("plain.db"))
        with (
            Store.open(folder.with_name("plain.db")) as plain,
            Store.open(folder.with_name("store.db")) as store,
        ):
            expected = answers.everything(plain)
            eventually(lambda: answers.everything(store) == expected, pause=0.5)
            assert answers.letters(store) == []
    finally:
        for process in processes:
            process.kill()


def test_run_killed_while_logs_are_written_ends_like_ingest(folder, sqlite_db):
    write_slowly_under_kills(
        folder, [lambda: Background("run", folder, "--db", sqlite_db, "--port", 0)]
    )


def test_ship_and_worker_killed_while_logs_are_written_end_like_ingest(
    folder, sqlite_db, topics, tmp_path
):
    ship = ["ship", "--follow", folder, *topics.options]
    write_slowly_under_kills(
        folder,
        [
            lambda: Background(*ship, env={"XDG_STATE_HOME": tmp_path}),
            lambda: topics.worker(sqlite_db, "--session-timeout", 2),
        ],
    )


def test_only_the_latest_logs_are_polled_after_a_first_reading(folder, sqlite_store, monkeypatch):
    monkeypatch.setattr(follow, "_RECENT_FILES", 2)
    paths = [folder / f"{number}.jsonl" for number in range(5)]
    for number, path in enumerate(paths):
        write(path, records(user(str(number))))
        os.utime(path, (number + 1, number + 1))
    follower = Follower(Inputs([folder]), StoreSink(sqlite_store))
    follower.scan(threading.Event())
    for path in paths:
        path.touch()
    assert follower._changed_recently() == set(paths[-2:])
