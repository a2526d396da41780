"""The commands, the API, the pages and SQL give the same totals under every filter."""

import html
import json
import re

import pytest
from typer.testing import CliRunner

from pipeline.cli.app import app
from pipeline.store import tallies
from pipeline.store.database import Store
from tests.insight.scripts import attempt, muse
from tests.support import claude_logs
from tests.support.inputs import conversation, feed, kiso_batch, log_batch
from tests.web.serving import ingest_examples, serving

SINCE, UNTIL = "2026-03-02T11:17:00.000000Z", "2026-03-03T06:43:00.000000Z"
CASES = [
    ({}, "TRUE"),
    ({"harness": "muse"}, "harness = 'muse'"),
    ({"host": "build-02"}, "host = 'build-02'"),
    ({"host": "-"}, "host IS NULL"),
    ({"project": "/home/dev/shop"}, "project = '/home/dev/shop'"),
    ({"project": "-"}, "project IS NULL"),
    ({"agent-version": "2.1.220"}, "agent_version = '2.1.220'"),
    ({"model": "retired"}, "model = 'retired'"),
    ({"model": "-"}, "model IS NULL"),
    ({"since": SINCE}, f"at >= '{SINCE}'"),
    ({"until": UNTIL}, f"at < '{UNTIL}'"),
    (
        {"since": SINCE, "until": UNTIL, "host": "build-01"},
        f"at >= '{SINCE}' AND at < '{UNTIL}' AND host = 'build-01'",
    ),
    ({"kind": "microcompacted"}, "kind = 'microcompacted'"),
    ({"trigger": "manual"}, "\"trigger\" = 'manual'"),
    ({"state": "failed", "since": SINCE}, f"state = 'failed' AND at >= '{SINCE}'"),
    ({"outcome": "compacted"}, "state = 'compacted' AND kind <> 'microcompacted'"),
    ({"reason": "gave up after 7 tries"}, "detail LIKE 'gave up after %'"),
]
OF_COMPACTIONS = {"kind", "trigger", "state", "outcome", "reason"}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def fleet(request, tmp_path_factory):
    """The examples, a fork, rows with no time or label, and a session that changed its model."""
    db = str(tmp_path_factory.mktemp("fleet") / "store.db")
    if request.param == "postgresql":
        db = request.getfixturevalue("postgres").new_database()
    log = claude_logs.Log()
    log.user("go")
    log.reply("ok", model="retired")
    log.compact("so far")
    log.reply("ok", model="current")
    failures = [attempt("failed", reason=f"gave up after {n} tries") for n in (3, 12)]
    with Store.open(ingest_examples(db)) as store, serving(store) as client:
        feed(store, *(log_batch("claude-code", log.records, name) for name in ("own", "own-fork")))
        feed(store, muse(*failures, attempt(recordedAt=None)), kiso_batch(conversation()))
        yield db, store, client


@pytest.mark.parametrize(("filters", "where"), CASES, ids=[where for _, where in CASES])
def test_every_way_of_asking_gives_the_same_totals(fleet, filters, where, monkeypatch):
    db, store, client = fleet
    # The ways that a large store is read.
    monkeypatch.setattr(tallies, "FEW", 20)

    def command(name):
        options = [f"--{key}={value}" for key, value in filters.items()]
        return json.loads(CliRunner().invoke(app, [name, "--db", db, "--json", *options]).stdout)

    def get(path, **more):
        return client.get(path, params=filters | more).raise_for_status()

    def shown(page, pattern):
        return int(re.search(pattern, re.sub("</?a\\b[^>]*>", "", page))[1].replace(",", ""))

    def sql(query):
        with store.read() as connection:
            return connection.exec_driver_sql(query.replace("%", "%%")).all()

    owners = sorted(name for (name,) in sql(f"SELECT session_id FROM compactions WHERE {where}"))
    rows, page = get("/api/compactions").json(), get("/").text
    assert owners == sorted(row["sessionId"] for row in rows) != []
    assert command("compactions") == rows
    assert shown(page, r'(?s)id="total".*?class="figure">([\d,]+)<') == len(rows)
    assert shown(page, r"<p>in ([\d,]+) session") == len(set(owners))
    assert shown(get("/compactions").text, r"<h2>([\d,]+) compaction") == len(rows)
    bars = json.loads(html.unescape(re.search(r'data-chart="([^"]*)"', page)[1]))["data"]
    assert sum(sum(trace["y"]) for trace in bars) == sum(bool(row["at"]) for row in rows)

    listed = get("/api/sessions").json()
    assert set(owners) <= {row["sessionId"] for row in listed}
    assert shown(get("/sessions").text, r"<h2>([\d,]+) session") == len(listed)
    for by in ("project", "agent-version", "model", "host", "harness"):
        assert sum(row["compactions"] for row in get("/api/report", by=by).json()) == len(rows)
    assert get("/report").text.count('class="name"') == len(report := get("/api/report").json())
    if filters.keys() & OF_COMPACTIONS:
        assert len(listed) == len(set(owners))
        return
    assert (command("sessions"), command("report")) == (listed, report)
    assert command("alerts") == get("/api/alerts").json()
    assert sum(row["sessions"] for row in report) == len(listed)
    calls = sql(f"SELECT count(*) FROM model_calls WHERE {where}")
    assert calls == [(sum(row["calls"] for row in report),)]
    if not filters.keys() & {"model", "since", "until"}:
        assert sql(f"SELECT count(*) FROM sessions WHERE {where}") == [(len(listed),)]


def test_the_agents_version_has_three_spellings(fleet):
    *_, client = fleet
    names = ("agentVersion", "agent-version", "agent_version")
    first, *others = (client.get(f"/api/sessions?{name}=2.1.220").json() for name in names)
    assert {row["agentVersion"] for row in first} == {"2.1.220"}
    assert others == [first, first]
