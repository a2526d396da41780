"""Notifications, against a receiver on loopback."""

import io
import json
import logging
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler

import pytest

from pipeline import times
from pipeline.insight import notifying, receivers
from pipeline.insight.health import health
from pipeline.insight.notifying import Notifier
from pipeline.model.thresholds import DEFAULTS
from pipeline.sources.collecting import run_together
from pipeline.store import schema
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
from tests.support.programs import eventually, free_port, running
from tests.web.serving import serving


class Inbox(ThreadingHTTPServer):
    """A path or a topic such as `404` is answered with that status, and `slow` not at all."""

    is_down = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.place = f"ops:hunter2-hook@127.0.0.1:{self.server_port}"
        self.url, self.closing = f"json://{self.place}/", threading.Event()
        self.messages, self.asked = [], []


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        name = body.get("topic", self.path[1:])
        self.server.asked.append(name)
        if name == "slow":
            self.server.closing.wait()
            return
        status = 503 if self.server.is_down else int(name) if name.isdigit() else 200
        if status == 200:
            self.server.messages.append(body)
        self.send_response(status)
        self.send_header("Location", "/moved")
        self.end_headers()
        if "topic" in body:
            self.wfile.write(b'{"code": %d01}' % status)

    def do_GET(self):
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


class MailHandler(StreamRequestHandler):
    """As `Handler`, by the recipient's name."""

    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            status = "250"
            if line.lower().startswith(b"rcpt"):
                name = line.decode().partition("<")[2].partition("@")[0]
                self.server.asked.append(name)
                status = name if name.isdigit() else status
            elif line.lower().startswith(b"data"):
                self.wfile.write(b"354 go on\r\n")
                list(iter(self.rfile.readline, b".\r\n"))
                if name == "slow":
                    continue
            self.wfile.write(f"{status} so be it\r\n".encode())


@pytest.fixture
def inbox():
    with Inbox() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and moves it by a duration."""
    clock = [times.now()]
    monkeypatch.setattr(times, "now", lambda: clock[-1])
    return lambda duration: clock.append(clock[-1] + times.duration(duration))


def look(store, inbox, *urls):
    """With a new notifier, as after a restart."""
    notifier = Notifier(store, DEFAULTS, urls or [inbox.url], lambda ref: f"http://board/{ref}")
    notifier.look()
    for receiver in notifier.receivers:
        notifier.send_due(receiver)


def undelivered(store):
    """Each problem, and whether it will be tried again."""
    with store.read() as connection:
        found = health(connection).undelivered
    return sorted((row.problem.removeprefix("--notify "), bool(row.due_at)) for row in found)


def fail(store):
    feed(store, muse_batch(attempts(*["failed"] * 3)))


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
    fail(store)
    with ThreadPoolExecutor() as pool:
        list(pool.map(look, [store] * 6, [inbox] * 6))
    assert len(inbox.messages) == 1


def test_it_is_tried_again_when_the_receiver_is_back(store, inbox, wait):
    fail(store)
    inbox.is_down = True
    look(store, inbox)
    assert undelivered(store) == [("address 1 answered 503", True)]
    inbox.is_down = False
    wait("1d")
    look(store, inbox)
    look(store, inbox)
    assert len(inbox.messages) == 1
    assert undelivered(store) == []


def test_the_pauses_double_and_the_tries_end(sqlite_store, inbox, wait):
    fail(sqlite_store)
    inbox.is_down = True
    look(sqlite_store, inbox)
    for tries in range(1, 14):
        for pause, expected in [(10 * 2 ** (tries - 1) - 1, tries), (1, tries + 1)]:
            wait(f"{pause}s")
            look(sqlite_store, inbox)
            assert len(inbox.asked) == expected
    assert undelivered(sqlite_store) == [("address 1 answered 503", False)]
    wait("8d")
    look(sqlite_store, inbox)
    assert (len(inbox.asked), undelivered(sqlite_store)) == (14, [])


MAIL = "mailto://127.0.0.1:{port}?from=us@example.com&to="
SOME, SILENT = "reached only some", "did not answer in time"


@pytest.mark.parametrize(
    ("url", "problem", "is_retried"),
    [
        *((f"json://{{place}}/{n}", f"answered {n}", False) for n in (400, 401, 404, 410)),
        *((f"json://{{place}}/{n}", f"answered {n}", True) for n in (408, 429, 500, 502)),
        *((f"json://{{place}}/{n}", "a redirect", False) for n in (301, 302, 303, 307)),
        ("json://{place}/404?optional=yes", "answered 404", False),
        ("json://{place}/slow?rto=0.5&retry=3", SILENT, False),
        ("ntfy://{place}/403?mode=private", "answered 403", False),
        ("ntfy://{place}/ok/404?mode=private", SOME, False),
        ("ntfy://{place}/ok/503?mode=private", SOME, False),
        ("ntfy://{place}/404/503?mode=private", "answered", True),
        (MAIL + "550@example.com", "answered 550", False),
        (MAIL + "451@example.com", "did not take", True),
        (MAIL + "ok@example.com,550@example.com", SOME, False),
        (MAIL + "slow@example.com&cto=1", SILENT, False),
    ],
)
def test_it_is_tried_again_only_if_nobody_has_it_and_somebody_may_take_it(
    url, problem, is_retried, sqlite_store, inbox, wait
):
    if url.startswith("mailto"):
        inbox.RequestHandlerClass = MailHandler
    fail(sqlite_store)
    for _ in range(2):
        look(sqlite_store, inbox, url.format(place=inbox.place, port=inbox.server_port))
        wait("10m")
    assert set(map(inbox.asked.count, inbox.asked)) == {2 if is_retried else 1}
    ((said, waits),) = undelivered(sqlite_store)
    assert problem in said
    assert waits == is_retried


def test_a_closed_port_and_a_handshake_that_hangs_are_tried_again(sqlite_store, inbox):
    fail(sqlite_store)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        hanging = f"jsons://127.0.0.1:{silent.getsockname()[1]}/?cto=0.2"
        look(sqlite_store, inbox, hanging, f"json://127.0.0.1:{free_port()}/")
    assert [waits for _, waits in undelivered(sqlite_store)] == [True, True]


def test_a_logs_words_do_not_pass_for_a_receivers_answer(sqlite_store, inbox):
    feed(sqlite_store, muse_batch(attempts(*["failed"] * 3, reason="Read timed out, error=404")))
    look(sqlite_store, inbox, inbox.url + "503")
    assert undelivered(sqlite_store) == [("address 1 answered 503", True)]


def test_a_redirect_that_keeps_the_message_can_be_followed(sqlite_store, inbox):
    fail(sqlite_store)
    look(sqlite_store, inbox, inbox.url + "308?redirect=yes")
    assert (len(inbox.messages), undelivered(sqlite_store)) == (1, [])


@pytest.mark.parametrize("separator", [",", " ", ", "])
def test_addresses_in_one_value_are_each_on_their_own(separator, sqlite_store, inbox, wait):
    fail(sqlite_store)
    for _ in range(2):
        look(sqlite_store, inbox, separator.join(inbox.url + end for end in ("ok", "404", "503")))
        wait("10m")
    assert inbox.asked == ["ok", "404", "503", "503"]


def test_a_receiver_that_hangs_holds_up_no_other(sqlite_store, inbox, monkeypatch):
    monkeypatch.setattr(notifying, "_LOOK_SECONDS", 0.01)
    monkeypatch.setattr(receivers, "_ANSWER_SECONDS", 3600)
    fail(sqlite_store)
    jobs = Notifier(sqlite_store, DEFAULTS, [inbox.url + "slow", inbox.url], str).jobs()
    with running(lambda stop: run_together(jobs, stop)):
        eventually(lambda: inbox.messages and "slow" in inbox.asked)
        assert undelivered(sqlite_store) == []
        inbox.closing.set()


def test_new_trouble_is_sent_to_an_address_that_refused(sqlite_store, inbox):
    for more in ([], ["compacted", *["failed"] * 3]):
        feed(sqlite_store, muse_batch(attempts(*["failed"] * 3, *more)))
        look(sqlite_store, inbox, inbox.url + "404")
    assert inbox.asked == ["404", "404"]


def test_data_health_shows_failures_and_nothing_holds_an_address(store, inbox, caplog, monkeypatch):
    fail(store)
    closed = f"json://127.0.0.1:{free_port()}/hunter2"
    # `caplog` also hears the loggers that do not propagate.
    printed = io.StringIO()
    with caplog.at_level(logging.DEBUG), monkeypatch.context() as patch:
        patch.setattr(logging.root, "handlers", [logging.StreamHandler(printed)])
        look(store, inbox, inbox.url, inbox.url + "410", closed)
    with serving(store) as client:
        shown = client.get("/health").text
    assert "address 1" not in shown
    assert "address 2 answered 410.</b> Given up" in shown
    assert "did not take the message.</b> The next try" in shown
    assert "address 2 answered 410; it will not be sent again" in printed.getvalue()
    with store.read() as connection:
        rows = connection.execute(schema.notifications.select()).all()
    assert "hunter2" not in f"{shown} {printed.getvalue()} {[tuple(row) for row in rows]}"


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
