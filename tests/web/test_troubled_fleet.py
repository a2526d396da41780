"""The pages over thirteen hosts, ten of whose sessions are in trouble."""

import csv
import html
import io
import re
import shlex
import threading

import pytest
from playwright.sync_api import expect
from sqlalchemy import make_url

from pipeline import times
from pipeline.insight import health
from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Followed, Follower
from pipeline.sources.sink import StoreSink
from pipeline.store.database import Store
from tests.insight.scripts import attempt, muse
from tests.support import inputs
from tests.support.command import pipeline
from tests.support.corpus import CORPUS, needs_corpus
from tests.support.inputs import conversation, feed, kiso_batch, records
from tests.web.serving import serving
from tests.web.test_pages import words

FORMULA = "=HYPERLINK(1)"


def feed_fleet(store):
    def failures(count, reason, after=60):
        return [attempt("failed", after=after, reason=reason.format(n)) for n in range(count)]

    days = 5 * 86_400
    begin, often = attempt(after=days), [attempt(after=60)] * 14
    scripts = {
        f"busy-{n}": [begin, attempt("noop", after=7200, trigger="manual"), *often]
        for n in range(6)
    }
    scripts |= {
        "failing": [attempt("failed", after=days), *failures(11, "timed out after {} s")],
        "hung": [begin, attempt(None, after=60)],
        "shaky": [begin, *failures(3, FORMULA)],
        "abandoned": failures(20, "no credit"),
    }
    scripts |= {f"calm-{n}": [begin, *[attempt()] * 2] for n in range(3)}
    feed(store, *(muse(*own, session=name, host=f"host-{name}") for name, own in scripts.items()))


@pytest.fixture(scope="module")
def fleet(tmp_path_factory):
    with Store.open(tmp_path_factory.mktemp("fleet") / "store.db") as store:
        feed_fleet(store)
        with serving(store) as client:
            yield client


def rows_of(response):
    return list(csv.DictReader(io.StringIO(response.raise_for_status().text)))


def section(response, name):
    return re.search(rf'id="{name}".*?</section>', response.text, re.DOTALL)[0]


def links(text, pattern=r"[^<]*"):
    found = re.findall(rf'<a [^>]*href="([^"]*)"[^>]*>({pattern})</a>', text)
    return [(html.unescape(address), label) for address, label in found]


def commands(response):
    found = re.findall(r'<code class="command">(.*?)</code>', response.text)
    return [shlex.split(html.unescape(each)) for each in found]


def test_the_gravest_sessions_come_first_and_a_quiet_one_is_folded_away(page, fleet):
    page.goto(str(fleet.base_url))
    names = page.locator("#attention .session span")
    expect(names).to_have_count(10)
    assert names.all_text_contents()[:3] == ["failing", "shaky", "hung"]
    expect(names.last).to_have_text("abandoned")
    expect(names.last).to_be_hidden()
    expect(page.locator("#attention time").first).to_contain_text("ago")


def test_a_breakdown_shows_every_host_with_its_counts_and_sorts(page, fleet):
    page.goto(str(fleet.base_url))
    rows = page.locator("#by-host tbody tr")
    expect(rows).to_have_count(13)
    expect(rows.nth(1)).to_contain_text(re.compile(r"host-failing\s+12 of 12"))
    page.locator("#by-host").get_by_role("link", name="Host", exact=True).click()
    expect(rows.nth(1)).to_contain_text("host-busy-0")


def test_choosing_failures_leaves_the_rates_as_they_were(fleet):
    assert "host-shaky 3 of 4" in words(fleet.get("/?state=failed"))


@pytest.mark.parametrize("query", ["", "state=failed", "outcome=compacted&since=2026-03-07"])
def test_every_count_opens_exactly_its_rows(examples, fleet, query):
    for client in (examples, fleet):
        text = client.get(f"/?{query}").text
        counts = links(
            text, r"\d+(?: sessions?)?|Includes \d+ [^<]*|<i [^>]*></i><b>\d+[^/]*/b>[^<]*"
        )
        assert counts or client is examples
        for address, label in counts:
            rows = rows_of(client.get(f"{address}{'&' if '?' in address else '?'}format=csv"))
            if address.startswith("/alerts"):
                rows = {row["sessionId"] for row in rows}
            assert len(rows) == int(re.search(r"\d+", label)[0]), address


def test_reasons_that_differ_by_a_number_are_one(fleet):
    assert "timed out after # s 11" in words(fleet.get("/"))


@pytest.mark.parametrize("name", ["compactions", "sessions", "alerts", "report"])
def test_a_list_downloads_with_its_filters_as_the_command_prints_it(examples, examples_db, name):
    printed = pipeline(name, "--host", "build-02", "--csv", "--db", examples_db).stdout
    expected = list(csv.DictReader(io.StringIO(printed)))
    assert expected
    assert rows_of(examples.get(f"/api/{name}?host=build-02&format=csv")) == expected
    ((address, _),) = links(examples.get(f"/{name}?host=build-02").text, "Download CSV")
    own = [[row[column] for column in expected[0]] for row in rows_of(examples.get(address))]
    assert sorted(own) == sorted(list(row.values()) for row in expected)
    for path in (f"/{name}", f"/api/{name}"):
        empty = examples.get(f"{path}?host=nowhere&format=csv")
        assert empty.text.startswith(printed.splitlines()[0])


def test_a_download_has_every_row_and_no_formula(store, client):
    feed(store, muse(*[attempt("failed", calls=0, reason=FORMULA)] * 1001))
    for path in ("/api/compactions", "/compactions"):
        details = [row["detail"] for row in rows_of(client.get(f"{path}?format=csv"))]
        assert details == [f"'{FORMULA}"] * 1001
    assert len(client.get("/api/compactions").json()) == 1000


def test_no_prompt_or_error_shows_or_downloads_without_the_token(sqlite_store):
    error = inputs.event("terminal", outcome={"kind": "error", "error": {"message": "ocelot down"}})
    log = conversation("feed the ocelot")
    ending = records(inputs.user("wash the ocelot"), error, run="run-3", first_seq=len(log))
    feed(sqlite_store, kiso_batch([*log, *ending, b"{broken"]))
    paths = ["/", "/health", "/session?id=s", "/sessions", "/compactions"]
    paths += [f"{path}?format=csv" for path in ("/sessions", "/compactions", "/api/sessions")]
    with serving(sqlite_store) as client:
        assert all("ocelot" in client.get(path).text for path in paths)
        runs = section(client.get("/session?id=s"), "runs")
        assert all(text in runs for text in ("feed the ocelot", "wash the ocelot", "ocelot down"))
    with serving(sqlite_store, env={}) as client:
        assert not any(
            "ocelot" in words(client.get(path)) + client.get(path).text for path in paths
        )


def test_a_compaction_has_one_number_on_every_page(examples):
    found = re.findall(r'href="([^"]*)">Compaction (\d+) ', examples.get("/compactions").text)
    assert len(found) == 50
    for address, number in found[::5]:
        assert f"Compaction {number} of" in examples.get(html.unescape(address)).text


def test_a_column_with_no_values_is_left_out(examples, fleet):
    assert "<th>Model" in examples.get("/compactions").text
    assert "<th>Model" not in fleet.get("/compactions").text
    assert ">Left<" not in fleet.get("/compactions?outcome=failed").text


@pytest.mark.parametrize("typed", ["7D", "168 h", " 7d ", "1 week", "7 Days", "10080m"])
def test_an_age_is_read_as_people_type_it(typed, monkeypatch):
    monkeypatch.setattr(times, "now", lambda: times.from_iso("2026-03-08"))
    assert times.moment(typed) == times.from_iso("2026-03-01")


def test_a_capital_m_is_not_taken_for_minutes():
    with pytest.raises(ValueError, match="an age such as"):
        times.moment("6M")


@pytest.mark.parametrize(
    "path", ["/", "/alerts", "/sessions", "/compactions", "/report", "/context"]
)
def test_a_bad_filter_shows_beside_its_field_and_the_others_hold(page, fleet, path):
    page.goto(
        f"{fleet.base_url.join(path)}?since=soon&host=host-shaky&until=2027-01-01+&utm_source=x"
    )
    expect(page.locator("#fault-since")).to_contain_text("an age such as 7d")
    expect(page.locator("[name=since]")).to_have_value("soon")
    expect(page.locator("[name=host]")).to_have_value("host-shaky")
    expect(page.locator("#range")).to_contain_text("to 2027-01-01 00:00:00 UTC")
    page.get_by_role("link", name="7 days", exact=True).first.click()
    expect(page).to_have_url(re.compile(r"host=host-shaky&since=7d"))


def test_only_pages_forgive(examples):
    for path in ("/session?id=query-audit&", "/trace?", "/health?", "/context?"):
        assert examples.get(f"{path}utm_source=slack").status_code == 200
    for path in (
        "/api/sessions?utm_source=x",
        "/api/sessions?since=x",
        "/sessions?since=x&format=csv",
    ):
        assert examples.get(path).status_code == 400


def test_a_forgotten_sessions_links_say_so(db, store, client):
    feed(store, kiso_batch(conversation()))
    pipeline("forget", "s", "--db", db)
    for path in ("/session?id=kiso:s", "/run?session=s&run=run-1", "/compaction?session=s&item=9"):
        response = client.get(path)
        assert response.status_code == 404
        assert "This session was forgotten" in response.text
    assert "forgotten" not in client.get("/session?id=other").text


def test_partial_coverage_shows_wherever_it_counts(sqlite_store, sqlite_client):
    log = conversation()
    feed(sqlite_store, kiso_batch([*log[:10], *log[11:]]))
    for path in ("/", "/alerts", "/compactions", "/report", "/context"):
        assert "1 session with partial coverage" in words(sqlite_client.get(path))
    for path in ("/session?id=s", "/run?session=s&run=run-1", "/context?session=s", "/health"):
        assert "1 event of its log never arrived" in words(sqlite_client.get(path))


@needs_corpus
def test_sub_agents_stand_under_their_parent(sqlite_db, sqlite_client):
    pipeline("ingest", CORPUS / "claude-code/real", "--db", sqlite_db)
    rows = rows_of(sqlite_client.get("/sessions?format=csv"))
    at, child = next((at, row) for at, row in enumerate(rows) if row["parentId"])
    assert rows[at - 1]["sessionId"] == child["parentId"]
    parent = sqlite_client.get("/session", params={"id": child["parentId"]})
    assert child["sessionId"] in section(parent, "children")


def test_the_commands_on_the_health_page_work_as_printed(tmp_path):
    db, log = tmp_path / "it's a store.db", conversation()
    file = inputs.write(tmp_path / "my logs/s.jsonl", [*log[:3], *log[5:]])
    inputs.write(tmp_path / "my logs/t.jsonl", [*conversation("other"), b"{broken"])
    pipeline("ingest", file.parent, "--db", db, status=1)
    inputs.write(file, log)
    with Store.open(db) as store, serving(store) as client:
        before = client.get("/health")
        assert f"t.jsonl:{len(log) + 1}" in before.text
        for _, *arguments in commands(before):
            pipeline(*arguments, cwd=file.parent)
        after = words(client.get("/health"))
    assert "No session is known to lack anything" in after
    assert "No line was refused" in after


def test_a_command_names_the_store_and_no_password(db, store):
    *_, shown = shlex.split(health.command(store, ["sessions"]))
    password = "" if store.is_sqlite else make_url(db).password
    pipeline("sessions", "--db", shown, env={"PGPASSWORD": password})
    if not store.is_sqlite:
        url = make_url(db).update_query_dict({"sslpassword": "hunter2"})
        with Store.open(url.render_as_string(hide_password=False)) as secret:
            assert health.command(secret, ["sessions"]) == health.command(store, ["sessions"])
        assert make_url(shown).password is None


def test_the_empty_page_names_what_is_followed_and_skipped(tmp_path, sqlite_store):
    folder, followed = tmp_path / "logs", Followed()
    stray = inputs.write(folder / "notes.jsonl", [{"hello": 1}])
    Follower(Inputs([folder]), StoreSink(sqlite_store), followed).scan(threading.Event())
    with serving(sqlite_store, followed=followed) as client:
        assert f"{folder} Skipped 1 file {stray} it is no log of" in words(client.get("/"))
        stray.unlink()
        assert "Skipped" not in words(client.get("/"))


def test_a_reason_is_on_a_phones_screen(page, fleet):
    page.set_viewport_size({"width": 375, "height": 700})
    for path in ("/session?id=failing", "/compactions?outcome=failed"):
        page.goto(str(fleet.base_url.join(path)))
        box = page.locator(".reason").first.bounding_box()
        assert box["x"] + box["width"] <= 375
        assert page.evaluate("document.documentElement.scrollWidth") == 375
