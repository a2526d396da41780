"""The first page tells a person what they lost, and whether the hook is on."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.claude_logs import SESSION
from tests.support.command import pipeline
from tests.support.programs import bearer
from tests.support.rollout import TOKEN, new_token
from tests.support.said_logs import RULE, Claude, given_back
from tests.web.serving import serving
from tests.web.test_browser import figure, visit

PASTE = "Traceback: " + "in frame after frame, " * 40


def losing(folder, words=RULE, session="s"):
    log = Claude()
    for each in ("yes", PASTE, words):
        log.say(each)
    log.compact("The export is under way.")
    log.reply("Going on.")
    return log.save(folder, session)


@pytest.fixture
def log(tmp_path, sqlite_db):
    pipeline("ingest", path := losing(tmp_path), "--db", sqlite_db)
    return path


def test_a_laptops_first_screen_leads_to_what_was_lost(page, log, sqlite_client):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, sqlite_client, "/")
    expect(figure(page, "said-lost")).to_have_text("3")
    first, paste, assent = page.locator("#lately .said").all_inner_texts()
    assert (first, paste[:10], assent) == (RULE, PASTE[:10], "yes")
    expect(page.locator("#lately .said").first).to_be_in_viewport()
    page.get_by_role("link", name="Compaction 1 lost 3 things").click()
    page.wait_for_url(lambda url: "/compaction?" in url)
    page.locator("#gone .copy").first.click()
    expect(page.locator("#gone .copy").first).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == RULE
    page.locator(".crumbs a").last.click()
    expect(page.locator("#lost .said").first).to_contain_text("lost at compaction 1")
    expect(page.locator("#lost header")).to_contain_text("pipeline hooks install")


def test_the_first_page_says_whether_the_hook_is_on(page, log, sqlite_store, tmp_path, monkeypatch):
    env = {"CLAUDE_CONFIG_DIR": tmp_path / "claude", "XDG_STATE_HOME": tmp_path / "state"}
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    settings = tmp_path / "claude/settings.json"

    def shows(state, words):
        visit(page, client, "/")
        expect(figure(page, "hooks")).to_have_text(state)
        expect(page.locator("#hooks")).to_contain_text(words)

    with serving(sqlite_store, env=env) as client:
        shows("Off", "pipeline hooks install")
        pipeline("hooks", "install", "--harness", "claude-code", env=env)
        shows("On", "nothing to give back yet")
        given_back("claude-code", log, env)
        shows("On", "gave back 3 things just now")
        installed = json.loads(settings.read_text())
        settings.write_text(json.dumps(installed | {"disableAllHooks": True}))
        shows("Off", "disableAllHooks")
        settings.write_text("{")
        shows("Off", "its settings cannot be read")


def test_without_a_sign_in_losses_are_counted_and_not_quoted(page, log, sqlite_store):
    with serving(sqlite_store, env={}) as client:
        visit(page, client, "/")
        expect(page.locator("#lately")).to_contain_text("lost 3 things")
        expect(page.locator("#lately")).to_contain_text("Sign in to read")
        assert "migrations" not in page.content()


def test_a_person_is_shown_their_own_losses_only(tmp_path, sqlite_db, sqlite_store):
    with serving(sqlite_store, TOKEN) as client:
        for person in ("ocelot", "lynx"):
            path = losing(tmp_path, f"Never feed the {person}.", person)
            token = new_token(sqlite_db, "ship", person)
            pipeline("ship", path, "--to", client.base_url, env={"PIPELINE_SHIP_TOKEN": token})
        text = client.get("/", headers=bearer(new_token(sqlite_db, "read", "lynx"))).text
    assert text.count("lost 3 things") == 1
    assert "feed the lynx" in text
    assert "feed the ocelot" not in text


def test_a_prompt_with_one_rule_gone_is_lost_in_part(page, tmp_path, sqlite_db, sqlite_client):
    log, kept = Claude(), "Amounts stay in integer cents."
    log.say(f"{kept} {RULE}")
    log.compact(kept)
    pipeline("ingest", log.save(tmp_path, "s"), "--db", sqlite_db)
    visit(page, sqlite_client, f"/session?id={SESSION}")
    expect(page.locator("#lost h3")).to_have_text("Lost in part 1")
    expect(page.locator(".sentences li")).to_have_text([f"quoted {kept}", f"lost {RULE}"])


def test_a_very_long_session_lists_its_losses_when_asked(page, tmp_path, sqlite_db, sqlite_client):
    log = Claude()
    log.say(RULE)
    for number in range(21):
        log.compact(f"Part {number} is done.")
        log.reply("Going on.")
    pipeline("ingest", log.save(tmp_path, "s"), "--db", sqlite_db)
    visit(page, sqlite_client, "/")
    page.locator("#lately .session").click()
    expect(page.locator(".said")).to_have_count(0)
    page.get_by_role("link", name="List it").click()
    expect(page.locator("#lost .said")).to_contain_text(RULE)


def test_a_fleets_first_page_has_no_ones_losses_and_no_hook(page, examples):
    visit(page, examples, "/")
    expect(page.locator("#said-lost")).to_be_visible()
    expect(page.locator("#lately, #hooks")).to_have_count(0)


def test_a_sessions_losses_are_in_the_log_of_reads(log, sqlite_store, caplog):
    caplog.set_level("INFO", "pipeline.web.guard")
    with serving(sqlite_store, TOKEN) as client:
        client.get("/sessions", headers=bearer(TOKEN))
        assert RULE in client.get("/session", params={"id": SESSION}, headers=bearer(TOKEN)).text
    (line,) = caplog.messages
    assert line.startswith("Transcript read by the bearer token")
    assert line.endswith(f'/session, session "{SESSION}"')
