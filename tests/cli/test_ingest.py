import json
import os
import pty
import resource
import sqlite3
import stat
import subprocess
from contextlib import closing

import pytest

from benchmarks.fleet import write_fleet
from pipeline import limits
from pipeline.errors import UnavailableError
from pipeline.store import database
from pipeline.store.database import Store
from tests.support import answers
from tests.support.command import COMMAND, environment, listing, pipeline, spawned
from tests.support.inputs import (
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

LOG = conversation()
PAGE = page("m", item("a"))


def test_the_default_fleet_gives_its_true_counts(tmp_path, sqlite_db, sqlite_store):
    truth = write_fleet(tmp_path / "fleet")
    pipeline("ingest", tmp_path / "fleet", "--db", sqlite_db)
    rows = listing("compactions", "--db", sqlite_db)
    muse = [row for row in rows if row["harness"] == "muse"]
    saved = (
        row["tokensBefore"] - row["tokensAfter"] for row in muse if row["state"] == "compacted"
    )
    assert dict(truth) == {
        "kiso_events": sum(row["events"] or 0 for row in listing("sessions", "--db", sqlite_db)),
        "kiso_runs": len(listing("runs", "--db", sqlite_db)),
        "kiso_compactions": len(rows) - len(muse),
        "muse_compactions": len(muse),
        "muse_tokens_saved": sum(saved),
    } | {
        f"muse_{s}": sum(row["state"] == s for row in muse)
        for s in ("compacted", "noop", "failed", "aborted")
    }
    assert truth["kiso_events"] == 1_146_196


def test_a_mixed_folder_is_read_by_content_into_a_private_store(tmp_path):
    write(tmp_path / "a/log.txt", LOG)
    write(tmp_path / "b/log.txt", conversation("a namesake"))
    write(tmp_path / "copy/log.txt", LOG)
    write(tmp_path / "capture", [PAGE])
    write(tmp_path / "traces/log.jsonl", [{"kind": "header", "seq": 0}])
    write(tmp_path / "log.tasks/1/journal.jsonl", [{"seq": 0, "type": "planned"}])
    write(tmp_path / "README.md", [b"# Notes", b"A line looks like", LOG[0], b"and so on."])
    write(tmp_path / "search.json", [{"items": [{"id": 1}]}])
    (tmp_path / "image.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0")
    os.mkfifo(tmp_path / "pipe")
    output = pipeline("ingest", ".", cwd=tmp_path).stdout
    assert "Read 39 events from 3 kiso logs and 1 record from 1 Muse file.\nSkipped 5:" in output
    assert "pipeline.db" not in output
    assert stat.S_IMODE((tmp_path / "pipeline.db").stat().st_mode) == 0o600
    sessions = listing("sessions", "--db", tmp_path / "pipeline.db")
    assert [row["name"] for row in sessions] == ["log", "log", "m"]
    assert sessions[0]["sessionId"] in pipeline("runs", "log", cwd=tmp_path, status=1).stderr


def test_a_refused_line_is_named_and_fails_the_command_each_time(tmp_path, sqlite_db, sqlite_store):
    path = write(tmp_path / "log.jsonl", [b"[damaged", *LOG[:3], b'{"runId":', *LOG[3:]])
    for _ in range(2):
        assert (
            f"{path}:5: not valid JSON"
            in pipeline("ingest", path, "--db", sqlite_db, status=1).stderr
        )
    assert [row["line"] for row in listing("dead-letters", "--db", sqlite_db)] == [1, 5]
    answers.assert_projects_like_the_whole_log(sqlite_store, "log", LOG)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "it is empty"),
        (jsonl(LOG).decode().encode("utf-16"), "UTF-16"),
        (json.dumps(LOG, indent=1)[:-30].encode(), "not valid JSON"),
        (b"[" * 100_000 + b'{"seq"', "nests deeper"),
        (jsonl(LOG).replace(b"\n", b"\r"), "lone CR"),
    ],
    ids=["absent", "empty", "utf-16", "cut short", "deep", "cr"],
)
def test_finding_nothing_fails_and_names_the_cause(content, cause, tmp_path, sqlite_db):
    if content is not None:
        (tmp_path / "log.jsonl").write_bytes(content)
    done = pipeline("ingest", tmp_path / "log.jsonl", "--db", sqlite_db, status=1)
    assert cause in done.stdout + done.stderr


SAVED_AS = {
    "crlf": lambda values: jsonl(values).replace(b"\n", b"\r\n"),
    "bom": lambda values: b"\xef\xbb\xbf" + jsonl(values),
    "blank lines": lambda values: b"\n \n" + jsonl(values).replace(b"\n", b"\n\n"),
    "no final newline": lambda values: jsonl(values)[:-1],
    "array": lambda values: json.dumps(values).encode(),
    "pretty array": lambda values: (
        b"\xef\xbb\xbf" + json.dumps(values, indent=2).encode().replace(b"\n", b"\r\n")
    ),
    "pretty values": lambda values: "\n".join(json.dumps(v, indent="\t") for v in values).encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_files_as_people_save_them_read_like_clean_ones(form, tmp_path):
    results = []
    for name, save in (("clean", jsonl), ("saved", SAVED_AS[form])):
        (tmp_path / name).mkdir()
        (tmp_path / name / "log.jsonl").write_bytes(save(conversation("é \ud83d \u2028")))
        (tmp_path / name / "page.json").write_bytes(save([PAGE]))
        assert (
            "Skipped"
            not in pipeline("ingest", tmp_path / name, "--db", tmp_path / f"{name}.db").stdout
        )
        with Store.open(tmp_path / f"{name}.db") as store:
            results.append(answers.everything(store))
    assert results[0] == results[1]


def test_a_torn_last_line_is_left_for_later(tmp_path, sqlite_db):
    (tmp_path / "log.jsonl").write_bytes(jsonl(LOG)[:-9])
    output = pipeline("ingest", tmp_path / "log.jsonl", "--db", sqlite_db).stdout
    assert "Read 12 events" in output
    assert "log.jsonl:13: the last line is not finished" in output


def test_standard_input_is_the_same_session_as_its_file(tmp_path, sqlite_db):
    text = jsonl(LOG).decode()
    assert "--session" in pipeline("ingest", "-", "--db", sqlite_db, input=text, status=1).stderr
    pipeline(
        "ingest",
        "-",
        "--session",
        "log",
        input=text,
        env={"PIPELINE_DB": sqlite_db, "PIPELINE_HOST": "ci-7"},
    )
    pipeline("ingest", write(tmp_path / "log.jsonl", LOG), "--db", sqlite_db)
    assert [(row["events"], row["host"]) for row in listing("sessions", "--db", sqlite_db)] == [
        (13, "ci-7")
    ]


def test_a_terminal_gets_a_progress_bar(tmp_path, sqlite_db):
    ours, theirs = pty.openpty()
    command = [*COMMAND, "ingest", write(tmp_path / "log.jsonl", LOG), "--db", sqlite_db]
    subprocess.run(
        command, stdout=theirs, stderr=theirs, env=environment({"TERM": "xterm"}), check=True
    )
    assert b"Reading" in os.read(ours, 65536)


def capped(**caps):
    def apply():
        for name, value in caps.items():
            resource.setrlimit(getattr(resource, name), (value, value))

    return apply


def test_lines_past_the_limits_are_refused_under_caps_on_memory_and_time(
    tmp_path, sqlite_db, sqlite_store
):
    with (tmp_path / "log.jsonl").open("wb") as file:
        file.write(jsonl(LOG[:2]) + b'{"seq":2,"text":"')
        file.seek(1024 * limits.MB, os.SEEK_CUR)
        file.write(
            b'"}\n'
            + jsonl(
                [b'{"seq":' + b"[" * 15 * limits.MB, b'{"seq":' + b'"{\\' * 4 * limits.MB, *LOG[2:]]
            )
        )
    caps = capped(RLIMIT_DATA=400 * limits.MB, RLIMIT_CPU=20)
    spawned("ingest", tmp_path / "log.jsonl", "--db", sqlite_db, status=1, preexec_fn=caps)
    assert [letter.reason[:26] for letter in answers.letters(sqlite_store)] == [
        "the line is longer than 16",
        "the JSON nests deeper than",
        "not valid JSON: Unterminat",
    ]
    answers.assert_projects_like_the_whole_log(sqlite_store, "log", LOG)


def test_a_million_events_behind_a_gap_is_the_limit(tmp_path, sqlite_db, sqlite_store):
    seqs = range(1, limits.WAITING_EVENTS + 11)
    (tmp_path / "log.jsonl").write_bytes(
        b"".join(b'{"runId":"r","ts":1,"event":{"seq":%d,"type":"text_end"}}\n' % n for n in seqs)
    )
    caps = capped(RLIMIT_DATA=400 * limits.MB, RLIMIT_CPU=90)
    error = spawned(
        "ingest", tmp_path / "log.jsonl", "--db", sqlite_db, status=1, preexec_fn=caps
    ).stderr
    assert "1,000,000 events already wait for seq 0, so 10 more" in error
    assert answers.find(sqlite_store, "log").waiting_events == limits.WAITING_EVENTS


def test_a_full_disk_is_reported_and_loses_nothing(tmp_path, sqlite_db):
    log = records(*(user(f"{number} " * 50_000) for number in range(150)))
    path = write(tmp_path / "log.jsonl", log)
    caps = capped(RLIMIT_FSIZE=6 * limits.MB)
    error = spawned("ingest", path, "--db", sqlite_db, status=1, preexec_fn=caps).stderr
    assert f"the store {sqlite_db} is unavailable" in error
    assert "disk" in error
    pipeline("verify", "--db", sqlite_db)
    pipeline("ingest", path, "--db", sqlite_db)
    with Store.open(sqlite_db) as store:
        answers.assert_projects_like_the_whole_log(store, "log", log)


def test_a_locked_database_is_reported_and_loses_nothing(sqlite_db, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.1)
    with Store.open(sqlite_db) as store, closing(sqlite3.connect(sqlite_db)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(UnavailableError, match="database is locked"):
            feed(store, kiso_batch(LOG))
        other.rollback()
        feed(store, kiso_batch(LOG))
        answers.assert_projects_like_the_whole_log(store, "s", LOG)
