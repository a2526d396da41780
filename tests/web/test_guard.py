import re
import socket
import time

import httpx
import pytest

from pipeline.store.database import Store
from pipeline.web import guard
from tests.support.command import Background, pipeline
from tests.support.programs import eventually
from tests.web.serving import serving

TOKEN = "a-long-random-token"


@pytest.fixture(scope="module")
def guarded_server(examples_db):
    with Store.open(examples_db) as store, serving(store, TOKEN) as client:
        yield client


@pytest.fixture
def guarded(guarded_server):
    guarded_server.cookies.clear()
    return guarded_server


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9", "127.0.0.1:8000", "[::1]:8000"])
def test_loopback_names_are_served(examples, host):
    assert examples.get("/api/sessions", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["site.example", "localhost.site.example", "x@localhost", ""])
def test_any_other_host_header_is_refused(examples, host):
    response = examples.get("/api/sessions", headers={"Host": host})
    assert response.status_code == 400
    assert "PIPELINE_TOKEN" in response.json()["error"]


@pytest.mark.parametrize("token", ["", " "])
def test_an_open_address_is_refused_without_a_token(sqlite_db, token):
    arguments = "serve", "--db", sqlite_db, "--bind", "0.0.0.0"
    done = pipeline(*arguments, status=1, env={"PIPELINE_TOKEN": token})
    assert "set PIPELINE_TOKEN" in done.stderr


def test_a_taken_port_is_explained(sqlite_db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = pipeline("serve", "--db", sqlite_db, "--port", taken.getsockname()[1], status=1)
    assert "already in use; change --bind or --port" in done.stderr


def test_serve_makes_a_store_says_where_it_listens_and_stops_when_asked(sqlite_db):
    with Background("serve", "--db", sqlite_db, "--port", 0) as server:
        url = eventually(lambda: re.search(r"http://127\.0\.0\.1:\d+/", server.output))[0]
        assert "The store is empty" in httpx.get(url, timeout=60, trust_env=False).text
        assert server.stop() == 0


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/session?id=query-audit",
        "/api/sessions/query-audit/messages",
        "/metrics",
        "/openapi.json",
        "/static/page.js",
    ],
)
def test_the_token_guards_every_route(guarded, path):
    for wrong in ("", "Bearer", f"Bearer {TOKEN[:-1]}", f"Basic {TOKEN}"):
        assert guarded.get(path, headers={"Authorization": wrong}).status_code == 401
    headers = {"Authorization": f"Bearer {TOKEN}", "Host": "dashboard:8000"}
    assert guarded.get(path, headers=headers).status_code == 200


def test_the_health_check_needs_no_token(guarded):
    assert guarded.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("token", "seconds", "status"), [(TOKEN, 3600, 200), (TOKEN, -1, 401), ("older", 3600, 401)]
)
def test_a_cookie_ends_with_its_time_or_its_token(guarded, token, seconds, status):
    guarded.cookies[guard.COOKIE] = guard.signed(token, str(int(time.time()) + seconds))
    assert guarded.get("/api/sessions").status_code == status


@pytest.mark.parametrize("wanted", ["//site.example", "https://site.example", "/\\site.example"])
def test_signing_in_never_leads_to_another_site(guarded, wanted):
    response = guarded.post("/sign-in", data={"token": TOKEN, "next": wanted})
    assert response.headers["Location"] == "/"
    assert TOKEN not in response.headers["Set-Cookie"]


def test_an_oversized_sign_in_is_refused(guarded):
    assert guarded.post("/sign-in", data={"token": "x" * 40_000}).status_code == 413


def test_transcripts_are_not_cached_and_pages_may_load_only_from_the_server(examples):
    headers = examples.get("/session?id=query-audit").headers
    assert headers["Cache-Control"] == "no-store"
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
