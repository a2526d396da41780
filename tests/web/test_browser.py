import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.fleet import write_fleet
from tests.support import inputs
from tests.support.command import pipeline
from tests.support.corpus import CORPUS, lines, needs_corpus
from tests.support.inputs import feed, item, kiso_batch, muse_batch
from tests.web.serving import RATED, REPORTING, TRUTH, search, serving, true_total

LOOPING = TRUTH["kiso_sessions"]["billing-migration"]
FIRST_SUMMARY = next(each for each in LOOPING if each["kind"] == "summarized")


def visit(page, client, path):
    return page.goto(str(client.base_url.join(path)))


def figure(page, name):
    return page.locator(f"#{name} .figure")


def drawn(page, name):
    """The traces that Plotly holds, once it has drawn them."""
    expect(page.locator(f"#chart-{name} .point").first).to_be_attached()
    return page.locator(f"#chart-{name}").evaluate("chart => chart.data")


def test_the_fleet_page_shows_the_true_figures(page, examples):
    visit(page, examples, "/")
    expect(figure(page, "total")).to_have_text(str(true_total("compactions")))
    expect(page.locator("#total")).to_contain_text("Includes 1 session with partial coverage")
    rate = true_total("failed") / true_total("compactions", RATED)
    expect(figure(page, "failure-rate")).to_have_text(f"≥ {rate:.1%}")
    reported = true_total("tokens_saved", REPORTING)
    expect(page.locator("#saved-reported")).to_contain_text(f"{reported:,}")
    expect(figure(page, "saved-estimated")).to_have_text(f"{TRUTH['kiso_tokens_saved']:,}")
    expect(page.locator("#attention li")).to_have_count(len(TRUTH["alerts"]))
    micro = TRUTH["kiso_microcompactions"]
    assert {trace["name"]: sum(trace["y"]) for trace in drawn(page, "outcomes")} == {
        "compacted": true_total("compacted") - micro,
        "microcompacted": micro,
        **{state: true_total(state) for state in ("noop", "aborted", "failed")},
    }
    saved = [sum(filter(None, trace["y"])) for trace in drawn(page, "saved")]
    assert saved == [reported, TRUTH["kiso_tokens_saved"]]


def test_the_fleet_page_counts_the_benchmark_workload_exactly(page, tmp_path, db, client):
    truth = write_fleet(tmp_path / "fleet", sessions=4, muse_sessions=60)
    pipeline("ingest", tmp_path / "fleet", "--db", db)
    visit(page, client, "/")
    total = truth["kiso_compactions"] + truth["muse_compactions"]
    expect(figure(page, "total")).to_have_text(f"{total:,}")
    expect(page.locator("#saved-reported")).to_contain_text(f"{truth['muse_tokens_saved']:,}")
    for state in ("noop", "aborted", "failed"):
        count = page.locator(f"[data-outcome={state}] b")
        expect(count).to_have_text(str(truth[f"muse_{state}"]))


def test_a_mark_on_the_chart_opens_its_compaction(page, examples):
    visit(page, examples, "/session?id=billing-migration")
    # Plotly listens on a layer that lies over the marks.
    mark = page.locator("#chart-context .point").first
    mark.hover(force=True)
    expect(page.locator(".hovertext")).to_contain_text(f"{FIRST_SUMMARY['tokensBefore']:,} →")
    mark.click(force=True)
    expect(page.locator("h1")).to_contain_text("Compaction 2 of")


def test_a_muse_compaction_shows_its_figures_and_reason(page, examples):
    visit(page, examples, "/")
    page.get_by_role("link", name="failures in a row").click()
    expect(page.locator("#reason")).to_contain_text("exceeds the hard threshold")
    expect(figure(page, "after")).to_have_text("\N{EM DASH}")


def test_filters_live_in_the_url(page, examples):
    visit(page, examples, "/")
    page.get_by_label("Host").select_option("build-02")
    expect(page).to_have_url(re.compile(r"/\?host=build-02$"))
    expect(figure(page, "total")).to_have_text(str(TRUTH["compactions_by_host"]["build-02"]))
    visit(page, examples, "/?harness=kiso")
    expect(page.get_by_label("Harness")).to_have_value("kiso")
    expect(page.locator("#failure-rate")).to_have_count(0)


def test_an_empty_store_says_how_to_feed_it_and_then_fills_by_itself(page, sqlite_store):
    with serving(sqlite_store) as client:
        visit(page, client, "/")
        expect(page.locator("main")).to_contain_text("pipeline ingest")
        feed(sqlite_store, muse_batch([inputs.page("m", item("a"), item("b", "failed"))]))
        expect(figure(page, "total")).to_have_text("2")
        assert len(drawn(page, "outcomes")) == 2
    expect(page.get_by_role("alert")).to_contain_text("out of date")


@pytest.mark.parametrize(
    "path", ["/", "/alerts", "/sessions", "/compactions", "/report", "/health"]
)
def test_fleet_pages_fit_a_phone(page, examples, path):
    page.set_viewport_size({"width": 375, "height": 700})
    assert visit(page, examples, path).ok
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@needs_corpus
def test_control_characters_and_markup_stay_text(page, sqlite_store, sqlite_client):
    log = lines(CORPUS / "kiso/edge/control-characters-and-markup.jsonl")
    feed(sqlite_store, kiso_batch(log))
    visit(page, sqlite_client, f"/run?session=s&run={json.loads(log[0])['runId']}")
    expect(page.locator(".user")).to_contain_text(r"nul \x00 separator \u2028")
    expect(page.locator(".user")).to_contain_text("<script>alert(1)</script>")
    expect(page.locator(".assistant")).to_contain_text(r"\x1b[2J [bold]x[/oops]")


def test_markup_in_any_field_stays_text_and_no_image_is_fetched(page, sqlite_store, sqlite_client):
    markup = "../\"'><img src=x onerror=alert(1)>?#%2F\n"
    image = {"type": "image", "sourceType": "url", "url": f"{sqlite_client.base_url}/pixel.png"}
    prompt = [{"type": "text", "text": f"{markup} \ud83d"}, image]
    feed(sqlite_store, kiso_batch(inputs.conversation(prompt), markup, host=markup, model=markup))
    failures = [item(f"{markup}{n}", "failed", reason=markup) for n in range(3)]
    feed(sqlite_store, muse_batch([inputs.page(f"m{markup}", *failures)]))

    def is_clean():
        return page.locator("main").is_visible() and page.locator("main img").count() == 0

    visit(page, sqlite_client, "/")
    assert is_clean()
    page.get_by_role("link", name="failures in a row").click()
    expect(page.locator("#reason")).to_contain_text(markup)
    visit(page, sqlite_client, "/sessions?harness=kiso")
    page.locator("td a.session").click()
    expect(page.locator(".facts")).to_contain_text(markup)
    page.locator("#compactions a.opens").first.click()
    expect(search(page, "<img src=x")).to_contain_text("took it away")
    expect(page.locator(".sides.removed").first).to_contain_text(r"\ud83d")
    expect(page.locator(".sides.removed").first).to_contain_text("image, not shown")
    assert is_clean()


def test_signing_in_leads_to_the_page_that_was_asked_for(page, sqlite_store):
    with serving(sqlite_store, token="sésame ouvre-toi") as client:
        assert visit(page, client, "/sessions?harness=muse").status == 401
        page.get_by_label("PIPELINE_TOKEN").fill("a guess")
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_role("alert")).to_have_text("That is not the token.")
        page.get_by_label("PIPELINE_TOKEN").fill("sésame ouvre-toi")
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_label("Harness")).to_have_value("muse")
        assert page.evaluate("document.cookie") == ""
        page.get_by_role("button", name="Sign out").click()
        expect(page.get_by_role("button", name="Sign in")).to_be_visible()
