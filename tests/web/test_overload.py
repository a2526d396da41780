"""More slow pages at once than the store's pool has connections."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from pipeline.store import sessions
from pipeline.web import overload
from tests.support.inputs import conversation, feed, kiso_batch
from tests.support.programs import eventually

CROWD = 20


@contextmanager
def slow_pages(client, monkeypatch):
    """Requests for a page that hold their connections to the store until the block ends."""
    find, inside, done = sessions.find, [], threading.Event()

    def find_slowly(*arguments, **options):
        inside.append(arguments)
        done.wait()
        return find(*arguments, **options)

    monkeypatch.setattr(sessions, "find", find_slowly)
    with ThreadPoolExecutor(CROWD) as pool:
        try:
            requests = [pool.submit(client.get, "/session?id=s") for _ in range(CROWD)]
            eventually(lambda: len(inside) >= overload.PAGES_AT_ONCE)
            yield requests
        finally:
            done.set()


def test_health_and_metrics_answer_while_pages_wait_their_turn(store, client, monkeypatch):
    feed(store, kiso_batch(conversation()))
    monkeypatch.setattr(overload, "WAIT_SECONDS", 120)
    with slow_pages(client, monkeypatch) as requests:
        for path in ("/healthz", "/metrics", "/static/page.js"):
            assert client.get(path).status_code == 200
        assert not any(request.done() for request in requests)
    assert [request.result().status_code for request in requests] == [200] * CROWD


def test_a_request_that_waits_too_long_is_told_when_to_come_back(store, client, monkeypatch):
    feed(store, kiso_batch(conversation()))
    monkeypatch.setattr(overload, "WAIT_SECONDS", 0.1)
    turned_away = CROWD - overload.PAGES_AT_ONCE
    with slow_pages(client, monkeypatch) as requests:
        eventually(lambda: sum(request.done() for request in requests) == turned_away)
        page, api = client.get("/"), client.get("/api/sessions")
    for busy in (page, api):
        assert (busy.status_code, busy.headers["Retry-After"]) == (503, "5")
        assert "Content-Security-Policy" in busy.headers
    assert "busy" in page.text
    assert "busy" in api.json()["error"]
    statuses = sorted(request.result().status_code for request in requests)
    assert statuses == [200] * overload.PAGES_AT_ONCE + [503] * turned_away
    assert client.get("/").status_code == 200
