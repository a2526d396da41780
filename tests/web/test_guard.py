import re
import socket

import pytest
from fastapi import APIRouter
from fastapi.routing import iter_route_contexts

from pipeline.model.thresholds import Thresholds
from pipeline.store.database import Store
from pipeline.web import api, guard
from pipeline.web.app import create_app
from pipeline.web.tokens import read_tokens
from tests.support.command import Background, pipeline
from tests.support.inputs import conversation, feed, kiso_batch
from tests.support.programs import bearer, eventually, http_get
from tests.web.serving import serving

TOKEN, FIGURES_TOKEN = "a-long-random-token", "another-for-figures"
FIGURES = [
    *("/", "/alerts", "/sessions", "/compactions", "/health", "/session?id=query-audit"),
    *("/api/compactions", "/api/sessions", "/api/alerts", "/metrics", "/openapi.json"),
    *("/api/sessions/query-audit/runs", "/api/sessions/query-audit/calls", "/static/page.js"),
]
TEXT = [
    "/run?session=query-audit&run=r",
    "/compaction?session=query-audit&item=1",
    "/api/sessions/query-audit/messages",
    "/api/sessions/query-audit/runs/messages",
    "/api/sessions/query-audit/diff/1",
]


@pytest.fixture(scope="module")
def guarded(examples_db):
    env = {"PIPELINE_TOKEN": TOKEN, "PIPELINE_FIGURES_TOKEN": FIGURES_TOKEN}
    with Store.open(examples_db) as store, serving(store, env=env) as client:
        yield client


@pytest.fixture(scope="module")
def signed_out(examples_db):
    """A server with no settings."""
    with Store.open(examples_db) as store, serving(store, env={}) as client:
        yield client


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9", "127.0.0.1:8000", "[::1]:8000"])
def test_loopback_names_are_served(examples, host):
    assert examples.get("/api/sessions", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["site.example", "localhost.site.example", "x@localhost", ""])
def test_any_other_host_header_is_refused(examples, signed_out, host):
    for client in (examples, signed_out):
        response = client.get("/api/sessions", headers={"Host": host})
        assert response.status_code == 400
        assert "PIPELINE_TOKEN" in response.json()["error"]


@pytest.mark.parametrize(
    "env",
    [{}, {"PIPELINE_TOKEN": " "}, {"PIPELINE_FIGURES_TOKEN": "f"}, {"PIPELINE_NO_SIGN_IN": 1}],
)
def test_an_open_address_is_refused_without_a_token(sqlite_db, env):
    arguments = "serve", "--db", sqlite_db, "--bind", "0.0.0.0"
    done = pipeline(*arguments, status=1, env=env)
    assert "set PIPELINE_TOKEN" in done.stderr


def test_a_taken_port_is_explained(sqlite_db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = pipeline("serve", "--db", sqlite_db, "--port", taken.getsockname()[1], status=1)
    assert "already in use; change --bind or --port" in done.stderr


def test_serve_makes_a_store_says_where_it_listens_and_stops_when_asked(sqlite_db):
    with Background("serve", "--db", sqlite_db, "--port", 0) as server:
        url = eventually(lambda: re.search(r"http://127\.0\.0\.1:\d+/", server.output))[0]
        assert "The store is empty" in http_get(url).text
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
    headers = bearer(TOKEN) | {"Host": "dashboard:8000"}
    assert guarded.get(path, headers=headers).status_code == 200


def test_the_health_check_needs_no_token(guarded):
    assert guarded.get("/healthz").status_code == 200


@pytest.mark.parametrize("path", FIGURES)
def test_figures_are_open_on_loopback_and_to_the_figures_token(signed_out, guarded, path):
    assert signed_out.get(path).status_code == 200
    assert guarded.get(path, headers=bearer(FIGURES_TOKEN)).status_code == 200


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize("path", TEXT)
def test_transcripts_need_the_token(signed_out, guarded, method, path):
    assert signed_out.request(method, path).status_code == 401
    assert guarded.request(method, path, headers=bearer(FIGURES_TOKEN)).status_code == 403


def test_titles_need_the_token(examples, signed_out):
    titled = [row for row in examples.get("/api/sessions").json() if row["title"]]
    assert titled
    assert {row["title"] for row in signed_out.get("/api/sessions").json()} == {None}
    for row in titled:
        title, name = max(re.findall(r"\w[\w ]+\w", row["title"]), key=len), row["sessionId"]
        for path, query, sought in [
            ("/sessions", {"q": name}, title),
            ("/session", {"id": name}, title),
            ("/sessions", {"q": title}, name),
        ]:
            assert sought in examples.get(path, params=query).text
            assert sought not in signed_out.get(path, params=query).text


def test_a_new_route_is_closed_even_at_an_address_like_an_open_one(sqlite_store, monkeypatch):
    router = APIRouter()
    router.get("/api/new")(lambda: "text")
    router.get("/api/sessions/{id}/files/{name}")(lambda: "text")
    router.post("/api/alerts")(lambda: "text")
    router.include_router(api.router)
    monkeypatch.setattr(api, "router", router)
    with serving(sqlite_store, env={}) as client:
        assert client.get("/api/new").status_code == 401
        assert client.get("/api/sessions/s/files/runs").status_code == 401
        assert client.post("/api/alerts").status_code == 401
        assert client.get("/api/alerts").status_code == 200
        assert client.get("/api/nothing").status_code == 404


def test_every_route_listed_as_open_exists(sqlite_store):
    app = create_app(sqlite_store, Thresholds.read({}), read_tokens({}), None)
    declared = {route.path for route in iter_route_contexts(app.routes)}
    assert declared >= guard.OPEN_TO_FIGURES | guard.OPEN_TO_ALL


def test_each_read_of_a_transcript_is_one_line_without_the_search(sqlite_store, caplog):
    name = 'a"\n\x1b[2J'
    feed(sqlite_store, kiso_batch(conversation("hello"), name))
    caplog.set_level("INFO", "pipeline.web.guard")
    with serving(sqlite_store, TOKEN) as client:
        messages = "/api/sessions/a%22%0A%1B[2J/messages"
        client.get(messages)
        client.get(messages, headers=bearer(TOKEN))
        client.post("/sign-in", data={"token": TOKEN})
        item = client.get("/api/compactions").json()[0]["seq"]
        client.get("/compaction", params={"session": name, "item": item, "q": "private words"})
    who, session = re.search(r"sign-in \w{8}", caplog.text)[0], r'session "a\"\n\u001b[2J"'
    assert caplog.messages == [
        'Transcript read by the bearer token from "127.0.0.1": '
        f"/api/sessions/{{id}}/messages, {session}",
        f'Began {who} from "127.0.0.1", to read everything',
        f'Transcript read by {who} from "127.0.0.1": /compaction, {session}',
    ]


def test_transcripts_are_not_cached_and_pages_may_load_only_from_the_server(examples):
    headers = examples.get("/session?id=query-audit").headers
    assert headers["Cache-Control"] == "no-store"
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
