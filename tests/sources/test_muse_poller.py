"""The poller against a fake host process."""

import json
import re
import shlex
import sys
from pathlib import Path

import msgspec
import muse_code_msp as msp
import pytest

from pipeline.sources.discover import Inputs
from pipeline.sources.muse import MusePoller
from pipeline.sources.sink import StoreSink
from tests import support
from tests.support import answers, corpus
from tests.support.command import Background
from tests.support.inputs import item, page
from tests.support.programs import eventually, running

EVENTS = page("m", *(item(f"c{number}") for number in range(6)))["events"]


class Host:
    def __init__(self, folder):
        self.scene = folder / "scene.json"
        self.command = [
            sys.executable,
            str(Path(support.__file__).with_name("fake_muse.py")),
            str(self.scene),
        ]

    def show(self, sessions, *faults, rows=None):
        self.scene.with_suffix(".new").write_text(
            json.dumps({"sessions": sessions, "faults": faults, "rows": rows or {}})
        )
        self.scene.with_suffix(".new").replace(self.scene)

    def requests(self, method=None):
        frames = map(json.loads, self.scene.with_suffix(".requests").read_text().splitlines())
        return [frame for frame in frames if method in (None, frame["method"])]

    def cursors(self):
        return [frame["params"].get("cursor") for frame in self.requests("view/page")]

    def polled_into(self, store, timeout=60, excluded=()):
        sink = StoreSink(store)
        poller = MusePoller(
            self.command, sink, Inputs([], excluded=excluded), interval=0.02, timeout=timeout
        )
        return running(poller.run)


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


def await_compactions(store, count):
    eventually(lambda: len(answers.compactions(store)) == count)


@corpus.needs_corpus
@pytest.mark.parametrize("name", ["1.4.2-all-outcomes", "1.4.2-page", "1.4.24-page-after-pruning"])
def test_captured_frames_give_their_answers(name, host, sqlite_store):
    path = corpus.CORPUS / f"msp/real/{name}.jsonl"
    events = json.loads(path.read_bytes())["result"]["events"]
    host.show({events[0]["params"]["sessionId"]: events})
    with host.polled_into(sqlite_store):
        await_compactions(sqlite_store, len(corpus.expected(path)))
    answers.assert_corpus_capture(sqlite_store, path)


def test_it_resumes_from_the_last_event_even_after_a_restart(host, sqlite_store):
    host.show({"m": EVENTS[:5], "other": []})
    with host.polled_into(sqlite_store):
        await_compactions(sqlite_store, 5)
    asked = len(host.cursors())
    host.show({"m": EVENTS})
    with host.polled_into(sqlite_store):
        await_compactions(sqlite_store, 6)
    assert host.cursors()[asked] == "v:m:50"
    assert {row["model"] for row in answers.compactions(sqlite_store)} == {"muse-large-2"}


def test_its_requests_only_read_and_fit_the_official_types(host, sqlite_store):
    host.show({"m": EVENTS, "other": []})
    with host.polled_into(sqlite_store):
        eventually(
            lambda: any("updatedAfter" in r["params"] for r in host.requests("session/list"))
        )
    types = {
        "initialize": msp.InitializeParams,
        "session/list": msp.SessionListParams,
        "view/page": msp.ViewPageParams,
    }
    first, second, *rest = host.requests()
    assert (first["method"], second) == ("initialize", {"jsonrpc": "2.0", "method": "initialized"})
    assert re.fullmatch("[a-z0-9_]+", first["params"]["clientInfo"]["name"])
    for request in (first, *rest):
        params = request["params"]
        assert msgspec.convert(params, types[request["method"]]) == params
        assert "anchor" not in params


def error(code, **data):
    return {"code": code, "message": "no", "data": data}


@pytest.mark.parametrize(
    ("fault", "next_cursor", "count", "coverage"),
    [
        (error(-32011), None, 6, "complete"),
        (error(-32040), None, 6, "partial"),
        (error(-32603, kind="pageEventTooLarge", viewCursor="v:m:50"), "v:m:50", 5, "partial"),
        (error(-32603, kind="internal"), "v:m:40", 6, "partial"),
        (error(-32001), "v:m:40", 6, "complete"),
        (error(-32031), "v:m:40", 6, "complete"),
        ("die", "v:m:40", 6, "complete"),
        ("hang", "v:m:40", 6, "complete"),
    ],
)
def test_a_fault_on_the_second_page(fault, next_cursor, count, coverage, host, sqlite_store):
    host.show({"m": EVENTS}, None, fault)
    # A session that lost its host is left alone for as long as the timeout.
    with host.polled_into(sqlite_store, timeout=10 if isinstance(fault, str) else 60):
        await_compactions(sqlite_store, count)
    assert host.cursors()[:3] == [None, "v:m:40", next_cursor]
    assert answers.session_rows(sqlite_store)[0]["coverage"] == coverage
    assert len(host.requests("initialize")) == (2 if isinstance(fault, str) else 1)


def test_a_session_that_is_gone_is_dropped_and_the_rest_go_on(host, sqlite_store):
    host.show({"gone": [], "m": EVENTS}, error(-32020))
    with host.polled_into(sqlite_store):
        await_compactions(sqlite_store, 6)
        eventually(lambda: len(host.requests("session/list")) > 8)
    assert [r["params"]["sessionId"] for r in host.requests("view/page")].count("gone") == 1


def test_run_polls_an_installed_muse_by_default(host, tmp_path, sqlite_db, sqlite_store):
    host.show({"m": EVENTS})
    program = tmp_path / "bin" / "muse"
    program.parent.mkdir()
    program.write_text(f'#!/bin/sh\n[ "$1" = serve ] && exec {shlex.join(host.command)}\n')
    program.chmod(0o755)
    env = {
        "PATH": program.parent,
        "HOME": tmp_path,
        "KISO_HOME": "",
        "KISO_SESSIONS_DIR": "",
        "XDG_DATA_HOME": "",
    }
    with Background("run", "--db", sqlite_db, "--port", 0, env=env) as run:
        await_compactions(sqlite_store, 6)
        assert run.stop() == 0


def test_ship_polls_the_given_command_and_sends_no_prompt(
    host, tmp_path, topics, sqlite_db, sqlite_store
):
    host.show({"m": EVENTS})
    (tmp_path / "empty").mkdir()
    options = "--muse-command", shlex.join(host.command), "--state", tmp_path / "ship.db"
    with (
        Background("ship", "--follow", tmp_path / "empty", *options, *topics.options),
        topics.worker(sqlite_db),
    ):
        await_compactions(sqlite_store, 6)
    assert not [record for record in topics.records("msp-pages") if b"PRIVATE" in record.value]


def test_an_excluded_sessions_forks_and_sub_agents_are_not_asked_for(host, sqlite_store):
    rows = {
        "fork": {"forkedFrom": {"sessionId": "child"}},
        "child": {"parentSessionId": "parent", "workspaceRoot": "/tmp"},
        "parent": {"workspaceRoot": "/clients/acme"},
    }
    host.show(dict.fromkeys(rows, ()) | {"m": EVENTS}, rows=rows)
    with host.polled_into(sqlite_store, excluded=["/clients/*"]):
        await_compactions(sqlite_store, 6)
    assert [row["sessionId"] for row in answers.session_rows(sqlite_store)] == ["m"]
    assert {frame["params"]["sessionId"] for frame in host.requests("view/page")} == {"m"}


def test_a_polled_session_has_its_folders_repository(host, sqlite_store, tmp_path):
    (tmp_path / "shop/.git").mkdir(parents=True)
    (tmp_path / "shop/.git/config").write_text('[remote "origin"]\n\turl = host:shop.git\n')
    host.show({"m": EVENTS}, rows={"m": {"workspaceRoot": str(tmp_path / "shop")}})
    with host.polled_into(sqlite_store):
        await_compactions(sqlite_store, 6)
    assert [row["repository"] for row in answers.session_rows(sqlite_store)] == ["host/shop"]
