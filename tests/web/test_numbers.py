"""A page shows what applies to the data at hand, and each number means what it seems to."""

import html
import re

import pytest
from playwright.sync_api import expect

from pipeline import times
from pipeline.ingest.maintenance import set_prices
from pipeline.model.costs import Price
from tests.insight.scripts import attempt, muse
from tests.support import claude_logs
from tests.support.command import pipeline
from tests.support.inputs import feed, log_batch
from tests.web.test_browser import figure, visit
from tests.web.test_pages import words
from tests.web.test_troubled_fleet import links, rows_of, section

RULE = "Never push to main without asking me first."


@pytest.fixture
def laptop(sqlite_store, sqlite_client):
    """One Claude Code session, whose one compaction took 90 s and dropped a rule."""
    log = claude_logs.Log()
    log.user(RULE)
    log.reply("Understood.")
    log.boundary(durationMs=90_000)
    log.summary("Work on the export goes on.")
    log.reply("Going on.")
    set_prices(sqlite_store, [Price("sonnet", "override", 100, 1000, 100, 100)])
    feed(sqlite_store, log_batch("claude-code", log.records))
    return sqlite_client


def test_one_laptop_is_told_nothing_of_other_agents_or_hosts(page, laptop, monkeypatch):
    later = times.now() + times.duration("2h")
    monkeypatch.setattr(times, "now", lambda: later)
    (cost,) = (f"${row['costUsd']:.2f}" for row in laptop.get("/api/compactions").json())
    for path in ("/", "/report", "/sessions", "/session?id=s"):
        visit(page, laptop, path)
        text = page.locator("main").text_content()
        assert not re.findall(r"kiso|\bpi\b|Muse|Codex|[Hh]ost|both counts|may lack|≥ 0", text), (
            path
        )
        if path in ("/", "/session?id=s"):
            expect(figure(page, "cost")).to_have_text(cost)
            expect(figure(page, "waited")).to_have_text("1 min 30 s")
    page.get_by_label("Trace words").fill("push to main")
    page.get_by_role("button", name="Trace").click()
    expect(page.locator(".outcome")).to_have_text("Lost at compaction 1")
    assert "session=" in page.url


def test_a_lone_bar_is_drawn_against_whole_numbers(page, laptop):
    visit(page, laptop, "/")
    for name in ("outcomes", "spread"):
        expect(page.locator(f"#chart-{name} .ytick")).to_have_text(["0", "1"])
    for name in ("outcomes", "saved"):
        assert page.locator(f"#chart-{name} .point path").bounding_box()["width"] > 20


@pytest.mark.parametrize("query", ["since=2026-03-03", "outcome=failed", "trigger=manual"])
def test_the_sessions_counts_add_up_to_the_fleets(page, examples, query):
    total = len(examples.get(f"/api/compactions?{query}").json())
    visit(page, examples, f"/sessions?{query}")
    counts = page.locator("a[href$='#compactions']").all_inner_texts()
    assert sum(map(int, counts)) == total > 0
    rows = rows_of(examples.get(f"/sessions?{query}&format=csv"))
    assert [row["matchingCompactions"] for row in rows] == counts


def report_cells(page, part):
    cells = page.locator(f"#report {part} tr").first.locator("[data-label]").all()
    return {cell.get_attribute("data-label"): " ".join(cell.inner_text().split()) for cell in cells}


def test_the_reports_total_counts_a_session_of_two_models_once(page, sqlite_store, sqlite_client):
    log = claude_logs.Log()
    log.user("go")
    log.reply("ok", model="older")
    log.compact("so far")
    log.reply("ok", model="newer")
    feed(sqlite_store, log_batch("claude-code", log.records))
    visit(page, sqlite_client, "/report?by=model")
    expect(page.locator("#report tbody tr")).to_have_count(2)
    total = report_cells(page, "tfoot")
    assert [total[name] for name in ("Sessions", "Calls", "Per 100 calls")] == ["1", "2", "50.00"]


def test_a_cost_is_not_scaled_up_to_calls_that_were_never_made(page, laptop):
    (row,) = laptop.get("/api/report").json()
    visit(page, laptop, "/report")
    assert report_cells(page, "tbody")["Cost"] == f"${row['costUsd']:.2f}"


def test_a_rate_shows_its_own_terms_and_unknown_calls_are_a_dash(
    page, sqlite_db, sqlite_store, sqlite_client
):
    feed(sqlite_store, muse(*[attempt(calls=0)] * 9, session="other"))
    visit(page, sqlite_client, "/report")
    assert report_cells(page, "tbody")["Calls"] == "\N{EM DASH}"
    feed(sqlite_store, muse(attempt(calls=20)))
    page.reload()
    cells = report_cells(page, "tbody")
    assert (cells["Compactions"], cells["Per 100 calls"]) == (
        "10 9 with no known calls",
        "5.00 1 in 20",
    )
    assert "leaves out 9 with no known calls" in pipeline("report", "--db", sqlite_db).stdout


@pytest.mark.parametrize(
    ("path", "name", "parameter", "field"),
    [
        ("/compactions?harness=kiso", "main", "item", "seq"),
        ("/session?id=billing-migration", "compactions", "item", "seq"),
        ("/session?id=billing-migration", "runs", "run", "runId"),
    ],
)
def test_a_download_is_in_the_screens_order(examples, path, name, parameter, field):
    text = section(examples.get(path), name)
    shown = re.findall(rf'href="[^"]*[?&]{parameter}=([^"&]*)"', html.unescape(text))
    ((address, _),) = links(text, "Download CSV")
    assert len(shown) > 1
    assert [row[field] for row in rows_of(examples.get(address))] == shown


def test_the_period_before_has_plain_columns(examples):
    query = "by=host&since=2026-03-03&until=2026-03-04"
    before = [
        str(row["previous"]["compactions"]) for row in examples.get(f"/api/report?{query}").json()
    ]
    rows = rows_of(examples.get(f"/report?{query}&format=csv"))
    assert [row["previousCompactions"] for row in rows] == before
    assert "previous" not in rows[0]
    assert "Total" in words(examples.get(f"/report?{query}"))


def test_a_phone_tells_long_hosts_apart(page, sqlite_store, sqlite_client):
    hosts = [f"ci-runner.eu-west-1.compute.internal.example-{n}" for n in (1, 2)]
    feed(sqlite_store, *(muse(attempt(), session=host[-1], host=host) for host in hosts))
    page.set_viewport_size({"width": 375, "height": 700})
    for path in ("/", "/compactions", "/health", "/report?by=host&since=2026-01-01"):
        visit(page, sqlite_client, path)
        names = page.locator("td .name", has_text="ci-runner")
        is_whole = names.evaluate_all("all => all.map(e => e.scrollWidth <= e.clientWidth)")
        assert is_whole and all(is_whole), path


@pytest.mark.parametrize(
    "path",
    ["/report?since=2026-03-03", "/sessions", "/compactions", "/health", "/session?id=query-audit"],
)
def test_no_figure_of_a_list_runs_off_the_edge(page, examples, path):
    visit(page, examples, path)
    for width in (375, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        beyond = page.locator(".scrolls").evaluate_all(
            "all => all.map(e => e.scrollWidth - e.clientWidth)"
        )
        assert max(beyond) == 0, width


def test_projects_that_end_alike_are_told_apart(page, sqlite_store, sqlite_client):
    for number, project in enumerate(["/home/a/work/cli", "/home/b/play/cli", "/home/b/shop"]):
        log = claude_logs.Log()
        log.user("go")
        log.compact("so far")
        records = [
            each | {"cwd": project, "uuid": f"{number}{each['uuid']}"} for each in log.records
        ]
        feed(sqlite_store, log_batch("claude-code", records, f"s{number}"))
    for path, card in (("/", "by-project"), ("/report", "report")):
        visit(page, sqlite_client, path)
        expect(page.locator(f"#{card} td a.name")).to_have_text(["work/cli", "play/cli", "shop"])
