from urllib.parse import quote

import pytest
from pydantic import TypeAdapter

from pipeline.insight.alerts import Alert
from pipeline.insight.report import ReportRow
from pipeline.store import shapes
from pipeline.store.database import Store
from pipeline.web.api import Diff
from tests.support import inputs
from tests.support.command import listing, pipeline
from tests.support.inputs import conversation, feed, item, kiso_batch, muse_batch
from tests.web.serving import TRUTH, serving

SEQ = TRUTH["kiso_sessions"]["billing-migration"][1]["seq"]


def every_page(client, path):
    rows = []
    while path:
        response = client.get(path).raise_for_status()
        rows += response.json()
        path = response.links.get("next", {}).get("url")
    assert len(rows) == int(response.headers["X-Total-Count"])
    return rows


@pytest.mark.parametrize(
    ("command", "filters"),
    [
        ("compactions", {}),
        ("compactions", {"harness": "muse", "state": "failed", "trigger": "auto"}),
        ("compactions", {"host": "dev-laptop", "kind": "microcompacted", "model": "sonnet"}),
        ("compactions", {"since": "2026-03-02T12:00", "until": "2026-03-03"}),
        ("compactions", {"session": "billing-migration"}),
        ("sessions", {}),
        ("sessions", {"host": "build-01", "since": "2026-03-03"}),
        ("alerts", {}),
        ("alerts", {"host": "build-02"}),
    ],
)
def test_the_pages_of_a_list_add_up_to_the_commands_rows(examples, examples_db, command, filters):
    expected = listing(command, "--db", examples_db, *(f"--{k}={v}" for k, v in filters.items()))
    query = "".join(f"&{name}={value}" for name, value in filters.items())
    assert expected
    assert every_page(examples, f"/api/{command}?limit=4{query}") == expected


def test_runs_messages_and_diffs_are_the_commands(examples, examples_db):
    path, same = "/api/sessions/billing-migration", ("billing-migration", "--db", examples_db)
    runs = every_page(examples, f"{path}/runs?limit=2")
    assert runs == listing("runs", *same)
    for name, value in (("run", runs[0]["runId"]), ("at", 17)):
        messages = examples.get(f"{path}/messages", params={name: value}).json()
        assert messages == listing("messages", *same, f"--{name}", value)
    assert examples.get(f"{path}/diff/{SEQ}").json() == listing("diff", *same, SEQ)


def test_a_state_chooses_the_sessions_that_have_it(examples):
    aborted = examples.get("/api/compactions?state=aborted").json()
    found = examples.get("/api/sessions?state=aborted").json()
    assert [row["sessionId"] for row in found] == sorted({row["sessionId"] for row in aborted})


@pytest.mark.parametrize(
    ("path", "shape"),
    [
        ("/api/compactions", list[shapes.Compaction]),
        ("/api/sessions", list[shapes.Session]),
        ("/api/sessions/{id}/runs", list[shapes.Run]),
        ("/api/sessions/{id}/messages", list[dict]),
        ("/api/sessions/{id}/diff/{seq}", Diff),
        ("/api/alerts", list[Alert]),
        ("/api/sessions/{id}/calls", list[shapes.Call]),
        ("/api/report", list[ReportRow]),
    ],
)
def test_replies_have_the_shape_that_openapi_describes(examples, path, shape):
    assert path in examples.get("/openapi.json").json()["paths"]
    reply = examples.get(path.format(id="billing-migration", seq=SEQ))
    assert TypeAdapter(shape).validate_json(reply.content, strict=True)


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/api/nothing", 404, "nothing at this address"),
        ("/api/sessions/nobody/runs", 404, "no session nobody"),
        ("/api/sessions/query-audit/messages?run=x", 404, "has no run x"),
        (f"/api/sessions/query-audit/messages?at={10**30}", 404, "cannot be projected"),
        ("/api/sessions/query-audit/messages?run=x&at=1", 400, "not both"),
        (f"/api/sessions/query-audit/diff/{10**30}", 404, "no compaction at seq"),
        ("/api/sessions/query-audit/diff/x", 400, "seq: "),
        ("/api/compactions?since=yesterday", 400, "since: 'yesterday' is neither"),
        ("/api/compactions?state=lost", 400, "'compacted', 'noop'"),
        ("/api/compactions?limit=0", 400, "limit: "),
        ("/api/compactions?hots=a", 400, "hots: there is no such parameter"),
        ("/api/alerts?session=%00", 404, "no session"),
    ],
)
def test_errors_are_json_that_says_what_is_wrong(examples, path, status, words):
    response = examples.get(path)
    assert response.status_code == status
    assert words in response.json()["error"]


def test_any_id_and_any_text_come_back_unchanged(store, client):
    name, prompt = "a/runs?b#c %2F\né", "nul \0, half \ud83d"
    feed(store, kiso_batch(conversation(prompt), name))
    path = f"/api/sessions/{quote(name, safe='')}"
    assert [run["sessionId"] for run in every_page(client, f"{path}/runs?limit=1")] == [name] * 2
    assert client.get(f"{path}/messages?at=0").json() == [{"role": "user", "content": prompt}]


def test_each_commit_shows_at_once(db, store, client):
    def states():
        return [row["state"] for row in client.get("/api/compactions").json()]

    feed(store, muse_batch([inputs.page("m", item("a", None))]))
    assert states() == []
    feed(store, muse_batch([inputs.page("m", item("a", "failed"))]))
    assert states() == ["failed"]
    feed(store, muse_batch([inputs.page("other", item("a", "noop"))]))
    assert states() == ["failed", "noop"]
    pipeline("forget", "m", "--db", db)
    assert states() == ["noop"]
    assert [row["sessionId"] for row in client.get("/api/sessions").json()] == ["other"]


def test_a_fork_is_counted_once_and_still_shows_its_copies(store, client):
    feed(store, kiso_batch(conversation(), "original"))
    assert len(client.get("/api/compactions").json()) == 2
    feed(store, kiso_batch(conversation(), "fork"))
    assert [row["sessionId"] for row in client.get("/api/compactions").json()] == ["fork"] * 2
    assert len(client.get("/api/compactions?session=original").json()) == 2


def test_a_reader_of_figures_can_neither_see_nor_search_titles(examples, examples_db):
    title = examples.get("/api/alerts?session=billing-migration").json()[0]["title"][:12]
    search = f"/sessions?q={quote(title)}"
    assert "billing-migration" in examples.get(search).text
    with Store.open(examples_db) as store, serving(store, env={}) as client:
        assert "billing-migration" not in client.get(search).raise_for_status().text
        for path in ("/api/sessions", "/api/alerts", "/sessions", "/session?id=billing-migration"):
            assert title in examples.get(path).text
            assert title not in client.get(path).raise_for_status().text


def test_the_server_outlives_a_database_outage(postgres):
    with Store.open(postgres.new_database()) as store, serving(store) as client:
        assert client.get("/healthz").json() == {"status": "ok"}
        postgres.stop()
        try:
            health, rows = client.get("/healthz"), client.get("/api/compactions")
        finally:
            postgres.start()
        assert (health.status_code, health.json()) == (503, {"error": "the store is unavailable"})
        assert rows.status_code == 503
        assert postgres.password not in rows.text
        assert client.get("/api/compactions").json() == []
