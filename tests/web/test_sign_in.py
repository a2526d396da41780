import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from pipeline.store.database import Store
from pipeline.web import sign_ins
from tests.support.command import Background
from tests.support.programs import eventually
from tests.web.serving import serving

TOKEN = "a-long-random-token"
TRANSCRIPT = "/api/sessions/query-audit/messages"


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    return tmp_path / "compaction-pipeline"


@pytest.fixture(scope="module")
def examples_store(examples_db):
    with Store.open(examples_db) as store:
        yield store


@pytest.fixture
def guarded(examples_store, state):
    env = {"PIPELINE_TOKEN": TOKEN, "PIPELINE_FIGURES_TOKEN": "figures"}
    with serving(examples_store, env=env) as client:
        yield client


def sign_in(client, token=TOKEN):
    """The cookie, which the client does not keep."""
    header = client.post("/sign-in", data={"token": token}).headers["Set-Cookie"]
    client.cookies.clear()
    assert token not in header
    return {"Cookie": header.partition(";")[0]}


def status(client, cookie):
    return client.get(TRANSCRIPT, headers=cookie).status_code


def submit(page, token=TOKEN):
    page.locator("#token").fill(token)
    page.get_by_role("button", name="Sign in").click()


def test_signing_out_ends_that_cookie_alone_and_a_restart_changes_nothing(examples_store, state):
    with serving(examples_store, TOKEN) as client:
        ended, kept, port = sign_in(client), sign_in(client), client.base_url.port
        client.get("/sign-out", headers=kept)
        client.post("/sign-out", headers=ended)
        assert (status(client, ended), status(client, kept)) == (401, 200)
    with serving(examples_store, TOKEN, port=port) as client:
        assert (status(client, ended), status(client, kept)) == (401, 200)
        shutil.rmtree(state)
        assert (status(client, ended), status(client, kept)) == (401, 401)
        assert status(client, sign_in(client)) == 200


def test_replicas_that_share_a_state_folder_share_sign_ins(examples_store, guarded):
    with serving(examples_store, TOKEN) as replica:
        guarded.headers["Host"] = replica.headers["Host"] = "dashboard"
        cookie = sign_in(guarded)
        assert status(replica, cookie) == 200
        replica.post("/sign-out", headers=cookie)
        assert status(guarded, cookie) == 401


def test_a_cookie_ends_after_a_week_and_its_file_is_cleared_away(guarded, state):
    cookie = sign_in(guarded)
    (file,) = (state / "sign-ins").iterdir()
    os.utime(file, (0, time.time() - sign_ins.SECONDS))
    assert status(guarded, cookie) == 401
    sign_in(guarded)
    assert not file.exists()


def test_a_cookie_ends_when_the_token_changes(examples_store, state):
    with serving(examples_store, "older") as client:
        value = sign_in(client, "older")["Cookie"].partition("=")[2]
    with serving(examples_store, TOKEN) as client:
        name = sign_in(client)["Cookie"].partition("=")[0]
        assert status(client, {"Cookie": f"{name}={value}"}) == 401


def test_signing_in_again_ends_the_cookie_that_it_replaces(guarded):
    old = sign_in(guarded)
    guarded.post("/sign-in", data={"token": TOKEN}, headers=old)
    assert status(guarded, old) == 401


def test_the_figures_token_signs_in_to_figures_only(guarded):
    cookie = sign_in(guarded, "figures")
    assert "Sign in to read transcripts" in guarded.get("/", headers=cookie).text
    assert "reads figures only" in guarded.get("/run", headers=cookie).text
    assert status(guarded, cookie) == 403


@pytest.mark.parametrize(
    "wanted",
    ["//site.example", "https://site.example", "/\\site.example", "/sign-out", "/nothing", "/?\n"],
)
def test_signing_in_never_leads_to_another_site_or_to_no_page(guarded, wanted):
    response = guarded.post("/sign-in", data={"token": TOKEN, "next": wanted})
    assert response.headers["Location"] == "/"


def test_an_oversized_sign_in_is_refused(guarded):
    assert guarded.post("/sign-in", data={"token": "x" * 40_000}).status_code == 413


def test_the_printed_link_signs_in_and_its_token_goes_no_further(page, examples_db, state):
    with Background("serve", "--db", examples_db, "--port", 0) as server:
        found = eventually(lambda: re.search(r"(http://\S+)/sign-in\?token=(\w+)\n", server.output))
        url, token = found.groups()
        page.goto(f"{url}/sign-in?token={token[:-1]}")
        expect(page.get_by_role("alert")).to_have_text("That is not the token.")
        assert token[:-1] not in page.url
        page.goto(f"{url}/session?id=billing-migration")
        expect(page.get_by_role("link", name="Sign in to read transcripts")).to_be_visible()
        page.locator("#runs tbody a").first.click()
        expect(page.locator("form")).to_contain_text("Open the link that pipeline printed")
        run, sent = page.url, []

        page.on("request", lambda request: sent.append(request))
        page.goto(found[0].strip())
        expect(page).to_have_url(run)
        expect(page.locator(".message").first).to_be_visible()
        assert sum(token in f"{each.url} {each.headers}" for each in sent) == 1
        assert server.output.count(token) == 1
        assert (state / "token").read_text().strip() == token


def test_the_offer_to_sign_in_leads_back_to_its_page(page, examples_store, state):
    with serving(examples_store, env={}) as client:
        page.goto(wanted := f"{client.base_url}/sessions?harness=pi")
        page.get_by_role("link", name="Sign in to read transcripts").click()
        submit(page, (state / "token").read_text().strip())
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        assert page.url == wanted


def test_two_tabs_can_both_sign_out_and_in_again(browser, guarded):
    with browser.new_context() as context:
        first, second = tabs = context.new_page(), context.new_page()
        first.goto(f"{guarded.base_url}/sign-in?token={TOKEN}")
        second.goto(f"{guarded.base_url}/alerts")
        for tab in tabs:
            tab.get_by_role("button", name="Sign out").click()
            expect(tab.locator("#token")).to_be_visible()
        for tab in tabs:
            submit(tab)
            expect(tab.locator("#total")).to_be_visible()


@pytest.mark.parametrize("token", [TOKEN, "another"])
def test_two_dashboards_on_one_host_keep_their_own_sign_ins(page, examples_store, guarded, token):
    with serving(examples_store, token) as other:
        page.goto(f"{guarded.base_url}/sign-in?token={TOKEN}")
        page.goto(f"{other.base_url}/sign-in?token={token}")
        page.get_by_role("button", name="Sign out").click()
        expect(page.locator("#token")).to_be_visible()
        assert page.goto(f"{guarded.base_url}/alerts").status == 200
