"""Open pages, on a fleet of 13 hosts with ten sessions in trouble and data still arriving."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from pipeline import times
from pipeline.ingest import retention
from pipeline.store import sessions
from pipeline.store.database import Store
from tests.support import inputs
from tests.support.inputs import feed, item, kiso_batch, muse_batch
from tests.support.proxies import tls_proxy
from tests.web.serving import serving

HOSTS = [f"host-{number:02}" for number in range(1, 14)]
TROUBLED = HOSTS[:10]
EACH = 4
TOKEN = "open sesame"
SECRET = "the launch code is tangerine"
PHONE = {"width": 375, "height": 700}
WITH_TEXT = [
    "/run?session=s&run=run-1",
    "/compaction?session=s&item=9",
    "/trace?q=launch+code",
    "/trace?q=launch+code&session=s",
]


def attempts(session, outcome, numbers):
    """A Muse session's attempts, a minute apart, in the last two hours."""
    start = times.now() - times.duration("2h")
    events = []
    for number in numbers:
        at = times.iso(start + number * times.duration("1m"))
        attempt = item(f"{session}-{number}", outcome, recordedAt=at, reason="the model refused")
        events.append(inputs.view_event(session, 10 * number + 10, item=attempt))
    return [{"events": events, "nextCursor": None}]


def history(host):
    return attempts(f"on-{host}", "failed" if host in TROUBLED else "cancelled", range(EACH))


class Fleet:
    """Each host has a Muse session, and the last also has a kiso session `s` with a secret."""

    def __init__(self, store, client, page):
        self.store, self.client, self.page = store, client, page
        feed(store, *(muse_batch(history(host), host=host) for host in HOSTS))
        start_ms = (times.now() - times.duration("3h")) // 1000
        feed(store, kiso_batch(inputs.conversation(SECRET, start_ms), host=HOSTS[-1]))
        self.total = len(HOSTS) * EACH + 2
        page.clock.install()

    def open(self, path):
        self.page.goto(str(self.client.base_url.join(path)))

    def write(self, session="new", host="a-new-host", outcome="failed", count=5):
        numbers = range(self.total, self.total + count)
        feed(self.store, muse_batch(attempts(session, outcome, numbers), host=host))
        self.total += count

    def wait(self, seconds=5):
        self.page.clock.fast_forward(seconds * 1000)

    def write_and_see(self):
        self.write()
        self.wait()
        expect(total(self.page)).to_have_text(str(self.total))


@pytest.fixture
def fleet(sqlite_store, sqlite_client, page):
    return Fleet(sqlite_store, sqlite_client, page)


def total(page):
    return page.locator("#total .figure")


def chart(page, name):
    found = page.locator(f"#chart-{name}")
    expect(found.locator(".point").first).to_be_attached()
    found.scroll_into_view_if_needed()
    return found


def spot(drawn, across):
    box = drawn.locator(".nsewdrag").first.bounding_box()
    return {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}


def drag(page, drawn, start, end):
    page.mouse.move(**spot(drawn, start))
    page.mouse.down()
    page.mouse.move(**spot(drawn, end), steps=4)
    page.mouse.up()


def sign_in(page):
    page.get_by_label("PIPELINE_TOKEN").fill(TOKEN)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


def sign_out(page):
    """The script leaves the page only after a request of its own, which a click does not await."""
    with page.expect_event("load"):
        page.get_by_role("button", name="Sign out").click()


def test_figures_go_on_while_text_is_selected(fleet, page):
    fleet.open("/")
    page.locator("#total h3").select_text()
    fleet.write_and_see()
    assert page.evaluate("getSelection().toString()").strip() == "Compactions"


def test_a_refresh_keeps_focus_typed_text_and_sideways_scroll(fleet, page):
    # A phone's lists wrap, and do not scroll.
    page.set_viewport_size({"width": 660, "height": 700})
    fleet.open("/")
    table = page.locator("#latest .scrolls")
    table.evaluate("box => box.scrollLeft = 20")
    until = page.locator("input[name=until]")
    until.fill("2031-0")
    fleet.write_and_see()
    expect(until).to_be_focused()
    page.keyboard.type("1")
    link = page.locator("#latest header a")
    link.focus()
    fleet.write_and_see()
    expect(link).to_be_focused()
    expect(link).to_contain_text(str(fleet.total))
    expect(until).to_have_value("2031-01")
    assert table.evaluate("box => box.scrollLeft") == 20


def test_a_filter_keeps_its_choice_when_a_new_host_joins_the_list(fleet, page):
    fleet.open("/?host=host-03")
    fleet.write()
    fleet.wait()
    expect(page.locator("option[value=a-new-host]")).to_be_attached()
    expect(page.get_by_label("Host")).to_have_value("host-03")


def test_a_refresh_keeps_open_details_zoom_and_legend_choices(fleet, page):
    fleet.write("long", count=210)
    fleet.open("/session?id=long")
    page.locator("details.evidence summary").first.click()
    context = chart(page, "context")
    drag(page, context, 0.2, 0.5)
    expect(context.locator(".xtick text", has_text="200")).to_have_count(0)
    zoom = context.evaluate("chart => chart.layout.xaxis.range")
    failed = context.locator(".legend .traces", has_text="failed")
    failed.locator(".legendtoggle").click()
    expect(failed).to_have_css("opacity", "0.5")
    page.mouse.move(0, 0)

    # This outcome's trace comes before the one that was hidden.
    fleet.write("long", outcome="compacted", count=1)
    fleet.wait()
    expect(context.locator(".legend .traces", has_text="compacted")).to_have_css("opacity", "1")
    expect(failed).to_have_css("opacity", "0.5")
    assert context.evaluate("chart => chart.layout.xaxis.range") == zoom
    expect(page.locator("details.evidence[open]")).to_have_count(1)


def test_a_tooltip_stays_and_its_chart_catches_up_when_the_pointer_leaves(fleet, page):
    fleet.open("/")
    outcomes = chart(page, "outcomes")
    outcomes.locator(".point path:not([d='M0,0Z'])").last.hover(force=True)
    tooltip = outcomes.locator(".hoverlayer .legend")
    expect(tooltip).to_be_visible()
    fleet.write_and_see()
    expect(tooltip).to_be_visible()
    page.mouse.move(0, 0)
    expect(page.locator("#waiting")).to_be_hidden()
    drawn = outcomes.evaluate("chart => chart.data.flatMap(trace => trace.y)")
    assert sum(drawn) == fleet.total


def test_rows_stay_under_the_pointer_until_it_rests(fleet, page):
    fleet.open("/")
    row = page.locator("#latest tbody tr").nth(2)
    row.hover()
    words, place = row.inner_text(), row.bounding_box()
    fleet.write_and_see()
    assert row.inner_text() == words
    assert row.bounding_box() == pytest.approx(place, abs=1)
    expect(page.locator("#waiting")).to_be_in_viewport()
    fleet.wait(30)
    expect(page.locator("#latest tbody tr").first).to_contain_text("new")
    expect(page.locator("#waiting")).to_be_hidden()


def test_a_server_that_hangs_or_fails_is_noticed_in_view_until_it_is_back(fleet, page):
    page.clock.set_system_time("2030-03-02T09:00:00Z")
    fleet.open("/")
    page.locator("footer").scroll_into_view_if_needed()
    hung, notice = [], page.get_by_role("alert")
    page.route(page.url, lambda route: hung.append(route))
    with page.expect_request(page.url):
        fleet.wait()
    fleet.wait(4)
    expect(notice).to_contain_text("slow to answer. It was last updated on 2 March 2030 at 09:00")
    expect(notice).to_be_in_viewport()
    expect(page.get_by_text("Refreshes itself")).to_be_hidden()
    hung.pop().fulfill(status=502, body="Bad gateway")
    expect(notice).to_contain_text("the server gave error 502")
    expect(total(page)).to_have_text(str(fleet.total))
    page.unroute(page.url)
    fleet.write_and_see()
    expect(notice).to_be_hidden()


def test_a_failed_download_of_the_chart_script_is_tried_again(fleet, page):
    page.route("**/plotly.min.js", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        fleet.open("/")
    fleet.wait()
    expect(page.locator("#chart-outcomes .point").first).to_be_attached()


@pytest.mark.parametrize("path", [*WITH_TEXT, "/context?session=s", "/session?id=s"])
def test_a_forgotten_session_leaves_its_open_page(fleet, page, path):
    fleet.open(path)
    own = page.locator("main a[href*='kiso%3As']")
    expect(own.first).to_be_attached()
    with fleet.store.read() as connection:
        session = sessions.find(connection, "s")
    retention.forget(fleet.store, [session])
    fleet.wait(30)
    expect(own).to_have_count(0)
    assert "tangerine" not in page.content()


@pytest.mark.parametrize("path", WITH_TEXT)
def test_pruned_text_leaves_its_open_page(fleet, page, path):
    fleet.open(path)
    expect(page.locator("main")).to_contain_text("tangerine")
    retention.prune(fleet.store, times.now() + times.SECOND, figures_too=False)
    fleet.wait(30)
    expect(page.locator("html")).not_to_contain_text("tangerine")


def test_back_shows_a_form_that_matches_the_figures(fleet, page):
    fleet.open("/")
    page.get_by_label("Host").select_option("host-03")
    expect(total(page)).to_have_text(str(EACH))
    page.go_back()
    expect(total(page)).to_have_text(str(fleet.total))
    expect(page.get_by_label("Host")).to_have_value("")


def test_arrow_keys_move_through_a_filter_and_enter_applies_it(fleet, page):
    fleet.open("/")
    host = page.get_by_label("Host")
    host.press("ArrowDown")
    fleet.write_and_see()
    expect(host).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"/\?host=host-02$"))


def test_a_drag_on_a_time_chart_sets_the_range_and_keeps_the_other_filters(fleet, page):
    fleet.write(count=40)
    fleet.open("/?harness=muse")
    drag(page, chart(page, "outcomes"), 0.3, 1.01)
    page.wait_for_url(re.compile("until="))
    assert dict(parse_qsl(urlsplit(page.url).query)).keys() == {"harness", "since", "until"}
    expect(total(page)).to_have_text("40")


def test_a_swipe_on_a_chart_scrolls_the_page_and_a_tap_opens_a_mark(fleet, browser):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as phone:
        fleet.page = page = phone.new_page()
        fleet.open("/")
        start = spot(chart(page, "outcomes"), 0.5)
        before, fingers = page.evaluate("scrollY"), phone.new_cdp_session(page)
        for kind, up in [("touchStart", 0), ("touchMove", 40), ("touchMove", 80)]:
            point = start | {"y": start["y"] - up}
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_function("before => scrollY > before", arg=before)
        fleet.open("/session?id=on-host-01")
        chart(page, "context").locator(".point").first.tap(force=True)
        expect(page).to_have_url(re.compile("/compaction"))


def test_signing_out_takes_titles_from_a_page_of_figures_in_another_tab(
    browser, sqlite_store, tmp_path
):
    feed(sqlite_store, kiso_batch(inputs.conversation(SECRET)))
    env = {"XDG_STATE_HOME": tmp_path}
    with serving(sqlite_store, env=env) as client, browser.new_context() as context:
        token = (tmp_path / "compaction-pipeline/token").read_text().strip()
        first, second = context.new_page(), context.new_page()
        first.goto(f"{client.base_url}/sign-in?token={token}")
        second.goto(f"{client.base_url}/session?id=s")
        expect(second.locator("main")).to_contain_text("tangerine")
        sign_out(first)
        expect(second.get_by_role("link", name="Sign in to read transcripts")).to_be_visible()
        expect(second.locator("html")).not_to_contain_text("tangerine")


def test_signing_in_and_out_behind_a_tls_proxy(browser, sqlite_store, tmp_path):
    with (
        serving(sqlite_store, TOKEN) as client,
        tls_proxy(client.base_url.port, tmp_path) as origin,
        browser.new_context(ignore_https_errors=True) as context,
    ):
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        first, second = context.new_page(), context.new_page()
        fleet = Fleet(sqlite_store, client, first)
        # So that only word from the other tab can bring a refresh.
        first.clock.pause_at(times.now() / times.SECOND + 60)
        first.goto(origin + WITH_TEXT[0])
        sign_in(first)
        expect(first.locator("main")).to_contain_text(SECRET)
        assert [(each["secure"], each["httpOnly"]) for each in context.cookies()] == [(True, True)]

        second.goto(f"{origin}/sessions/")
        second.get_by_role("link", name="Fleet").click()
        expect(total(second)).to_have_text(str(fleet.total))
        for tab in (first, second):
            tab.wait_for_load_state()
        sign_out(second)
        notice = first.get_by_role("alert")
        expect(notice).to_contain_text("you need to sign in again")
        assert "tangerine" not in first.content()
        notice.get_by_role("link", name="Sign in").click()
        sign_in(first)
        expect(first).to_have_url(origin + WITH_TEXT[0])
        assert [url for url in asked if not url.startswith(origin)] == []


def test_an_open_page_follows_a_fleet_through_kafka_into_postgresql(page, topics, postgres):
    def send(host, pages):
        producer.send(topics["msp-pages"], inputs.jsonl(pages), host.encode(), labels[host])
        producer.flush()

    labels, db = {host: [("host", host.encode())] for host in HOSTS}, postgres.new_database()
    with (
        Store.open(db) as store,
        serving(store) as client,
        topics.worker(db),
        topics.producer() as producer,
    ):
        for host in HOSTS:
            send(host, history(host))
        topics.await_store(store)
        page.goto(f"{client.base_url}/alerts")
        expect(page.locator("#attention li")).to_have_count(len(TROUBLED))
        page.goto(f"{client.base_url}/")
        expect(total(page)).to_have_text(str(len(HOSTS) * EACH))
        page.locator("input[name=until]").fill("2031")
        for host in HOSTS:
            send(host, attempts(f"on-{host}", "failed", [EACH]))
        expect(total(page)).to_have_text(str(len(HOSTS) * (EACH + 1)))
        expect(page.locator("input[name=until]:focus")).to_have_value("2031")


@pytest.mark.parametrize("erase", ["forget", "prune"])
def test_erased_text_goes_from_under_a_moving_pointer(fleet, page, erase):
    fleet.open("/sessions?harness=kiso")
    feed(fleet.store, kiso_batch(inputs.conversation("other", times.now() // 1000), "later"))
    page.get_by_text("tangerine").hover()
    page.clock.fast_forward(25_000)
    page.get_by_text("tangerine").hover(position={"x": 3, "y": 3})
    if erase == "forget":
        with fleet.store.read() as connection:
            session = sessions.find(connection, "s")
        retention.forget(fleet.store, [session])
    else:
        retention.prune(fleet.store, times.now() - times.duration("1h"), figures_too=False)
    fleet.wait()
    expect(page.locator("main")).not_to_contain_text("tangerine", timeout=10_000)
