"""Files change under us: copies, rotation, compression, silence and a restored store."""

import gzip
import itertools
import logging
import platform
import random
import sqlite3
import threading
from contextlib import closing

import pytest
import watchfiles
import zstandard

from pipeline.sources import follow
from pipeline.sources.collecting import collecting_job
from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Follower
from pipeline.sources.sink import StoreSink
from tests.support import answers
from tests.support.command import COMMAND, Background, pipeline
from tests.support.inputs import (
    append,
    conversation,
    feed,
    item,
    jsonl,
    kiso_batch,
    page,
    records,
    user,
    write,
)
from tests.support.programs import eventually, require, running

LOG = conversation()
PACKERS = {".gz": gzip.compress, ".zst": zstandard.compress}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "logs").mkdir()
    return tmp_path / "logs"


def scan(folder, store):
    Follower(Inputs([folder]), StoreSink(store)).scan(threading.Event())


def following(folder, store):
    return running(collecting_job(Inputs([folder]), StoreSink(store), None))


def await_events(store, *counts):
    eventually(lambda: [row["events"] for row in answers.session_rows(store)] == list(counts))


def test_a_recent_log_is_read_with_no_notification_and_no_scan(folder, sqlite_store, monkeypatch):
    def silent(*_, stop_event, **__):
        while not stop_event.wait(0.05):
            yield set()

    monkeypatch.setattr(watchfiles, "watch", silent)
    monkeypatch.setattr(follow, "_SCAN_SECONDS", (3600, 3600))
    path = write(folder / "log.jsonl", LOG[:5])
    with following(folder, sqlite_store):
        await_events(sqlite_store, 5)
        append(path, jsonl(LOG[5:]))
        await_events(sqlite_store, 13)


@pytest.mark.parametrize(("setting", "polls"), [("", False), ("false", False), ("1", True)])
def test_wsl_is_polled_only_if_the_user_asks(setting, polls, folder, sqlite_store, monkeypatch):
    def watcher(paths, debug, force_polling, *rest):
        asked.append(force_polling)
        return real(paths, debug, force_polling, *rest)

    asked, real = [], watchfiles.main.RustNotify
    wsl = platform.uname()._replace(system="Linux", release="5.15.167.4-microsoft-standard-WSL2")
    monkeypatch.setattr(platform, "uname", lambda: wsl)
    monkeypatch.setattr(watchfiles.main, "RustNotify", watcher)
    monkeypatch.setenv("WATCHFILES_FORCE_POLLING", setting)
    with following(folder, sqlite_store):
        assert eventually(lambda: asked) == [polls]


def test_past_the_systems_limit_on_watches_it_says_so_and_scans(folder, sqlite_db, sqlite_store):
    for number in range(3):
        (folder / str(number)).mkdir()
    # In a user namespace of its own, the limit is that namespace's.
    limited = 'echo 1 > /proc/sys/user/max_inotify_watches && exec "$@"'
    command = [require("unshare"), "--map-root-user", "sh", "-c", limited, "sh", *COMMAND]
    with Background("run", folder, "--db", sqlite_db, "--port", 0, command=command) as run:
        eventually(lambda: "scanning instead" in run.output)
        write(folder / "2/log.jsonl", LOG)
        await_events(sqlite_store, 13)


SPARE = ["log.jsonl.fork-123", ".log.jsonl.Ab12Cd", "log.jsonl.bak", "log.bak.jsonl", "log.jsonl~"]
SPARE += ["other.jsonl.tmp", "tool-outputs/printed.jsonl"]


def test_temporary_files_and_backups_become_no_sessions(folder, sqlite_db, sqlite_store):
    for name in ("log.jsonl", *SPARE):
        write(folder / name, LOG)
    output = pipeline("ingest", folder, "--db", sqlite_db).stdout
    assert f"{folder}/log.jsonl.bak: it is named like a backup" in output
    assert f"{folder}/tool-outputs: Muse keeps no sessions there" in output
    pipeline("ingest", folder / "log.jsonl.bak", "--db", sqlite_db)
    with following(folder, sqlite_store):
        for name in SPARE:
            write(folder / "later" / name, conversation("another"))
        write(folder / "later/real.jsonl", LOG[:2])
        await_events(sqlite_store, 13, 2)


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_the_parts_of_a_rotated_log_are_one_session(order, folder, store):
    parts = [("log.jsonl.2", LOG[:4]), ("log.jsonl.1", LOG[4:9]), ("log.jsonl", LOG[9:11])]
    for name, lines in (parts[at] for at in order):
        write(folder / name, lines)
        scan(folder, store)
    append(folder / "log.jsonl", jsonl(LOG[11:]))
    scan(folder, store)
    ((session,)) = answers.session_rows(store)
    assert (session["coverage"], session["file"]) == ("complete", "log.jsonl")
    answers.assert_projects_like_the_whole_log(store, "log", LOG)


def test_a_log_whose_first_lines_are_restored_leaves_no_old_self(folder, store):
    write(folder / "log.jsonl", LOG[3:])
    scan(folder, store)
    write(folder / "log.jsonl", LOG)
    scan(folder, store)
    assert [row["coverage"] for row in answers.session_rows(store)] == ["complete"]
    answers.assert_projects_like_the_whole_log(store, "log", LOG)


@pytest.mark.parametrize(
    ("whole", "host"),
    [(conversation(start_ms=0), "a"), (LOG[:4], "b"), (LOG[:3], "a")],
    ids=["other lines", "other host", "a gap between"],
)
def test_a_namesake_is_not_taken_for_a_part(whole, host, sqlite_store):
    feed(sqlite_store, kiso_batch(LOG[4:], "log~00000001", host="a"))
    feed(sqlite_store, kiso_batch(whole, "log~00000002", host=host))
    assert len(answers.session_rows(sqlite_store)) == 2


@pytest.mark.parametrize("suffix", PACKERS)
def test_a_compressed_log_is_the_same_session(suffix, folder, sqlite_db, sqlite_store):
    pack, path = PACKERS[suffix], folder / f"log.jsonl{suffix}"
    write(folder / "log.jsonl", LOG[:2])
    path.write_bytes(pack(jsonl(LOG[:3])) + pack(jsonl(LOG[3:7])))
    scan(folder, sqlite_store)
    await_events(sqlite_store, 7)
    path.write_bytes(pack(jsonl(LOG)))
    pipeline("ingest", path, "--db", sqlite_db)
    answers.assert_projects_like_the_whole_log(sqlite_store, "log", LOG)


@pytest.mark.parametrize("suffix", PACKERS)
@pytest.mark.parametrize(
    "damage", ["not packed", "cut off", "lacks a byte", "blank lines", "spaces"]
)
def test_a_damaged_or_absurd_archive_is_named_and_not_half_read(
    suffix, damage, folder, sqlite_db, sqlite_store
):
    noise = random.Random(1)
    log = jsonl(records(*(user(noise.randbytes(20_000).hex()) for _ in range(80))))
    pack = PACKERS[suffix]
    data = {
        "not packed": lambda: b"not packed at all",
        "cut off": lambda: pack(log)[: len(log) // 3],
        "lacks a byte": lambda: (pack(log) * 2)[:-1],
        "blank lines": lambda: pack(jsonl(LOG)) + pack(b"\n" * 2**20) * 1000,
        "spaces": lambda: pack(jsonl(LOG)) + pack(b" " * 2**20) * 300,
    }[damage]()
    (folder / f"log.jsonl{suffix}").write_bytes(data)
    refusal = pipeline("ingest", folder, "--db", sqlite_db, status=1).stderr
    assert f"log.jsonl{suffix}: it cannot be unpacked" in refusal
    scan(folder, sqlite_store)
    assert answers.session_rows(sqlite_store) == []


def test_what_is_passed_over_is_reported_with_its_reason(folder, sqlite_db, sqlite_store, caplog):
    (folder / "wide.jsonl").write_bytes(jsonl(LOG).decode().encode("utf-16"))
    (folder / "linked").symlink_to(write(folder.parent / "elsewhere/log.jsonl", LOG).parent)
    write(folder / "README.md", [b"Notes"])
    with caplog.at_level(logging.WARNING):
        scan(folder, sqlite_store)
    output = pipeline("ingest", folder, "--db", sqlite_db, status=1).stdout
    for text in (caplog.text, output):
        assert "wide.jsonl: it is not UTF-8 text" in text
        assert "linked: it is a link to a folder" in text
    assert "README" not in caplog.text


@pytest.mark.parametrize(
    "frames",
    [
        [
            {"id": 1, "method": "initialize", "params": {}},
            {"id": 1, "result": {"capabilities": {}}},
        ],
        [{"method": "session/update", "params": {"sessionId": "s", "update": {}}}],
        [{"id": 1, "error": {"code": -32603, "message": "no"}}],
        [{"id": 1, "result": {"items": [{"label": "x"}], "nextCursor": None}}],
    ],
)
def test_other_json_rpc_is_not_muses(frames, folder, sqlite_db):
    rpc = [{"jsonrpc": "2.0"} | frame for frame in frames]
    write(folder / "other.jsonl", [*rpc, b"a line of the server's own"])
    write(folder / "muse.jsonl", [*rpc, page("m", item("a"))])
    output = pipeline("ingest", folder, "--db", sqlite_db).stdout
    assert "from 1 Muse file" in output
    assert "other.jsonl: it is no log of" in output


@pytest.mark.parametrize("goes_on", [False, True])
def test_a_backup_restored_under_a_follower_is_caught_up(goes_on, folder, sqlite_db, sqlite_store):
    path = write(folder / "log.jsonl", LOG[:3])
    with (
        following(folder, sqlite_store),
        closing(sqlite3.connect(sqlite_db)) as live,
        closing(sqlite3.connect(":memory:")) as copy,
    ):
        await_events(sqlite_store, 3)
        live.backup(copy)
        append(path, jsonl(LOG[3:9]))
        await_events(sqlite_store, 9)
        copy.backup(live)
        append(path, jsonl(LOG[9:] if goes_on else []))
        await_events(sqlite_store, 13 if goes_on else 9)
    assert answers.session_rows(sqlite_store)[0]["coverage"] == "complete"
