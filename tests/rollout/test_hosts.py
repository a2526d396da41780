"""Idle is told from gone, by either route."""

from contextlib import ExitStack
from importlib.metadata import version

import pytest

from pipeline import times
from pipeline.store import heartbeats
from pipeline.store.heartbeats import Heartbeat
from tests.support import answers
from tests.support.command import Background, listing, pipeline
from tests.support.inputs import conversation, feed, kiso_batch
from tests.support.programs import eventually
from tests.web.serving import metrics, serving


def statuses(db):
    return {row["host"]: row["status"] for row in listing("hosts", "--db", db)}


def beat(store, host):
    with store.write() as connection:
        heartbeats.save(connection, [Heartbeat(host, None, None, "1.0", times.now())])


def move_on(monkeypatch, length):
    later = times.now() + times.duration(length)
    monkeypatch.setattr(times, "now", lambda: later)


@pytest.mark.parametrize("route", ["https", "https and kafka", "kafka", "run"])
def test_a_follower_with_nothing_to_send_is_idle_until_it_stops(
    route, rollout, sqlite_store, tmp_path, request, monkeypatch
):
    (empty := tmp_path / "in").mkdir()
    topics = request.getfixturevalue("topics") if "kafka" in route else None
    options, host = topics.options if topics else [], ("--host", "laptop")
    state = "--state", tmp_path / "state.db"
    follower = {
        "run": lambda: Background("run", empty, *host, "--db", rollout.db, "--port", 0),
        "kafka": lambda: Background("ship", "--follow", empty, *host, *state, *options),
    }.get(route, lambda: rollout.follower(empty, state[1], *host))

    def last_beat():
        return listing("hosts", "--db", rollout.db)[0]["lastHeartbeatAt"]

    with ExitStack() as stack:
        if "https" in route:
            stack.enter_context(rollout.server(*options))
        if topics:
            stack.enter_context(topics.worker(rollout.db))
        stack.enter_context(follower())
        first = eventually(last_beat, pause=0.5)
        eventually(lambda: last_beat() > first, pause=0.5)
    (row,) = listing("hosts", "--db", rollout.db)
    assert (row["host"], row["status"], row["lastInputAt"]) == ("laptop", "idle", None)
    assert row["version"] == version("compaction-pipeline")
    assert row["person"] == ("first" if "https" in route else None)
    assert answers.letters(sqlite_store) == answers.session_rows(sqlite_store) == []
    move_on(monkeypatch, "75s")
    assert statuses(rollout.db) == {"laptop": "gone"}


def test_the_dead_rank_before_the_idle_and_sleep_raises_no_warning(store, db, monkeypatch):
    def send(host):
        feed(store, kiso_batch(conversation(host, times.now() // 1000), host, host=host))

    for host in ("quiet", "runner"):
        send(host)
    move_on(monkeypatch, "2h")
    send("killed")
    beat(store, "killed")
    move_on(monkeypatch, "75s")
    send("busy")
    for host in ("busy", "quiet"):
        beat(store, host)
    expected = {"killed": "gone", "quiet": "idle", "busy": "active", "runner": "one-off"}
    assert list(statuses(db).items()) == list(expected.items())
    with serving(store) as client:
        assert client.get("/api/hosts").json() == listing("hosts", "--db", db)
        page = client.get("/health").text
        assert sorted(expected, key=lambda host: page.index(f">{host}<")) == list(expected)
        assert {metrics(client)[f'pipeline_hosts{{status="{s}"}}'] for s in expected.values()} == {
            1
        }
        for wait, missed in (("3d", 0), ("2d", 3), ("30d", 0)):
            move_on(monkeypatch, wait)
            assert metrics(client)["pipeline_missed_hosts"] == missed
            assert ("3 hosts gone for four days" in client.get("/").text) == bool(missed)
    pipeline("forget", "--host", "killed", "--db", db)
    assert "killed" not in statuses(db)
