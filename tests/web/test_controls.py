"""Filters, sorting and zooming keep the reader's place and their other choices."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.serving import serving
from tests.web.test_browser import visit
from tests.web.test_live_pages import chart, drag


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("/report?by=model", "by=model"),
        ("/?sort=name", "sort=name"),
        ("/sessions?compacting=1", "compacting=True"),
    ],
)
def test_a_filter_keeps_the_pages_other_choices_and_the_focus(page, examples, path, kept):
    visit(page, examples, path)
    heading = page.locator("h2").all_inner_texts()
    with page.expect_event("load"):
        page.get_by_role("button", name="Apply").click()
    assert page.locator("h2").all_inner_texts() == heading
    page.get_by_label("Host").focus()
    page.get_by_label("Host").select_option("build-02")
    expect(page).to_have_url(re.compile(f"{kept}&host=build-02$"))
    expect(page.get_by_label("Host")).to_be_focused()
    page.get_by_role("link", name="Clear").click()
    expect(page).to_have_url(re.compile(rf"\?{kept}$"))


def test_a_filter_says_when_it_is_chosen_and_not_applied(page, examples):
    page.clock.install()
    visit(page, examples, "/")
    note, host = page.locator("#unapplied"), page.get_by_label("Host")
    expect(note).to_be_hidden()
    host.press("ArrowDown")
    expect(note).to_be_visible()
    host.press("ArrowUp")
    expect(note).to_be_hidden()
    page.locator("[name=since]").fill("2020-01-01")
    page.locator("h1").evaluate("heading => heading.textContent = 'stale'")
    page.clock.fast_forward(5000)
    expect(page.locator("h1")).to_have_text("Fleet")
    expect(note).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#range")).to_contain_text("From 2020-01-01")
    expect(note).to_be_hidden()


def test_a_phone_folds_away_the_filters_that_are_not_in_force(page, examples):
    page.set_viewport_size({"width": 375, "height": 700})
    visit(page, examples, "/?host=build-02")
    expect(page.locator(".filters select:visible")).to_have_value("build-02")
    page.get_by_text("Filters", exact=True).click()
    page.get_by_label("Trigger").select_option("manual")
    expect(page).to_have_url(re.compile("host=build-02&trigger=manual$"))
    expect(page.locator(".filters select:visible")).to_have_count(2)


def test_zooming_stays_at_the_chart_and_can_be_undone(page, examples):
    visit(page, examples, "/")
    outcomes, undo = chart(page, "outcomes"), page.get_by_role("link", name="Zoom out")
    expect(page.locator("#outcomes")).to_contain_text("Drag across the chart to zoom in")
    expect(undo).to_be_hidden()
    top = outcomes.bounding_box()["y"]
    with page.expect_event("load"):
        drag(page, outcomes, 0.1, 0.9)
    assert page.evaluate("scrollY") > 0
    assert outcomes.bounding_box()["y"] == pytest.approx(top, abs=2)
    with page.expect_event("load"):
        undo.click()
    expect(page.locator("#range")).to_contain_text("All time")
    expect(outcomes).to_be_in_viewport()


def test_sorting_stays_at_its_heading(page, examples):
    visit(page, examples, "/")
    heading = page.locator("#by-model").get_by_role("link", name="Count")
    with page.expect_event("load"):
        heading.click()
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()


def test_the_first_tab_offers_to_skip_the_header(page, examples):
    visit(page, examples, "/sessions")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Name")).to_be_focused()


@pytest.mark.parametrize("way", ["opened", "pasted"])
def test_the_printed_link_leads_to_the_page_that_was_asked_for(page, sqlite_store, tmp_path, way):
    with serving(sqlite_store, env={"XDG_STATE_HOME": tmp_path}) as client:
        token = (tmp_path / "compaction-pipeline/token").read_text().strip()
        printed = str(client.base_url.join(f"/sign-in?token={token}"))
        assert visit(page, client, "/trace?q=a%3Bb+c").status == 401
        if way == "opened":
            page.goto(printed)
        else:
            page.locator("#token").fill(printed)
            page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_label("Words to trace")).to_have_value("a;b c")
