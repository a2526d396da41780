"""Notifications, against a receiver on loopback."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pipeline import times
from pipeline.insight.notifying import Notifier
from pipeline.model.thresholds import DEFAULTS
from tests.support.command import Background, pipeline
from tests.support.inputs import (
    conversation,
    event,
    feed,
    item,
    kiso_batch,
    muse_batch,
    page,
    records,
    write,
)
from tests.support.programs import eventually


class Inbox(ThreadingHTTPServer):
    is_down = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.messages, self.url = [], f"json://ops:hunter2-hook@127.0.0.1:{self.server_port}/"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self.server.is_down:
            self.server.messages.append(body)
        self.send_response(503 if self.server.is_down else 200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def inbox():
    with Inbox() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def look(store, inbox):
    """With a new notifier, as after a restart."""
    Notifier(store, DEFAULTS, [inbox.url], lambda ref: f"http://board/{ref}").look()


def attempts(*outcomes, age="1m", **fields):
    at = times.iso(times.now() - times.duration(age))
    items = (item(f"i{n}", each, recordedAt=at, **fields) for n, each in enumerate(outcomes))
    return [page("m", *items)]


def test_one_message_for_each_time_that_a_session_gets_into_trouble(store, inbox):
    history = []
    for more, expected in [
        (["failed"] * 2, 0),
        (["failed"], 1),
        (["failed"] * 2, 1),
        (["compacted"], 1),
        (["failed"] * 3, 2),
    ]:
        history += more
        feed(store, muse_batch(attempts(*history, reason="too_long"), host="ci-7"))
        look(store, inbox)
        look(store, inbox)
        assert len(inbox.messages) == expected
    first = inbox.messages[0]
    session, host, project, evidence, link = first["message"].splitlines()
    assert (session, host, project) == ("Session: m (muse)", "Host: ci-7", "Project: unknown")
    assert "too_long" in evidence
    assert (first["title"], link) == ("A session is in trouble: failing", "http://board/muse:m")


def test_more_rules_that_fire_send_no_more(sqlite_store, inbox):
    for count in (3, 6):
        outcomes = ["compacted"] * 3 + ["failed"] * (count - 3)
        feed(sqlite_store, muse_batch(attempts(*outcomes, tokensAfter=69_000)))
        look(sqlite_store, inbox)
    (message,) = inbox.messages
    assert message["title"] == "A session is in trouble: ineffective and frequent"


def test_replicas_send_it_once_between_them(store, inbox):
    feed(store, muse_batch(attempts(*["failed"] * 3)))
    with ThreadPoolExecutor() as pool:
        list(pool.map(look, [store] * 6, [inbox] * 6))
    assert len(inbox.messages) == 1


def test_it_is_tried_again_however_long_the_receiver_is_down(store, inbox, monkeypatch, caplog):
    feed(store, muse_batch(attempts(*["failed"] * 3)))
    inbox.is_down = True
    look(store, inbox)
    assert "address 1 did not take a message" in caplog.text
    assert "hunter2" not in caplog.text
    inbox.is_down, later = False, times.now() + times.duration("1d")
    monkeypatch.setattr(times, "now", lambda: later)
    look(store, inbox)
    look(store, inbox)
    assert len(inbox.messages) == 1


@pytest.mark.parametrize(
    ("outcomes", "age", "expected"),
    [(["failed"] * 3, "2h", 0), ([None], "5h", 0), ([None], "5m", 0), ([None], "16m", 1)],
)
def test_only_fresh_trouble_is_told(outcomes, age, expected, sqlite_store, inbox):
    feed(sqlite_store, muse_batch(attempts(*outcomes, age=age)))
    look(sqlite_store, inbox)
    assert len(inbox.messages) == expected


def test_a_logs_words_stay_words_and_no_transcript_is_sent(sqlite_store, inbox):
    now = int(time.time() * 1000) - 60_000
    summaries = [event("summarized", coversToSeq=9, summary="private")] * 2
    log = conversation("private", now) + records(*summaries, first_seq=13, start_ms=now)
    feed(sqlite_store, kiso_batch(log, host="@everyone\n<!channel> [a](b)"))
    look(sqlite_store, inbox)
    (message,) = inbox.messages
    assert not [
        bad for bad in ("private", "@everyone", "\n<", "<!", "](") if bad in message["message"]
    ]


@pytest.mark.parametrize("command", ["run", "serve"])
def test_the_commands_notify_with_a_link(command, inbox, tmp_path, sqlite_db):
    path = write(tmp_path / "in/pages.jsonl", attempts(*["failed"] * 3))
    if command == "serve":
        pipeline("ingest", path, "--db", sqlite_db)
    options = (
        "--db",
        sqlite_db,
        "--port",
        0,
        "--notify",
        inbox.url,
        "--public-url",
        "https://board.example/",
    )
    with Background(command, *([path] if command == "run" else []), *options) as server:
        (message,) = eventually(lambda: inbox.messages)
        assert server.stop() == 0
    assert message["message"].endswith("\nhttps://board.example/session?id=muse%3Am")


def test_a_bad_address_is_refused_and_not_shown(sqlite_db):
    done = pipeline(
        "serve", "--db", sqlite_db, "--port", 0, "--notify", "nothing://hunter2", status=1
    )
    assert "--notify address 1 is not one that Apprise knows" in done.stderr
    assert "hunter2" not in done.stderr
