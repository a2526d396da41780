"""Where the text was not kept, the pages say so."""

import pytest
from playwright.sync_api import expect

from tests.support import answers, inputs
from tests.support.command import pipeline
from tests.support.costly_logs import story
from tests.web.test_browser import visit


@pytest.mark.parametrize("way", ["figures", "pruned"])
def test_pages_say_that_the_text_was_not_kept(
    page, tmp_path, sqlite_db, sqlite_store, sqlite_client, way
):
    agent, seq = story("claude-code")
    file = inputs.write(tmp_path / "s.jsonl", agent.records)
    pipeline("ingest", file, "--db", sqlite_db, *(["--keep=figures"] if way == "figures" else []))
    if way == "pruned":
        pipeline("prune", "--older-than", "1s", "--db", sqlite_db)
    run, *_ = answers.runs(sqlite_store)
    session = run["sessionId"]
    for path in ("/context", f"/context?session={session}&compaction={seq}"):
        visit(page, sqlite_client, path)
        expect(page.locator("#files td").first).to_contain_text("(path not kept, ")
        assert "\\x7f" not in page.content()
    printed = pipeline("context", session, "--db", sqlite_db).stdout
    assert "(path not kept, " in printed
    assert "\\x7f" not in printed
    visit(page, sqlite_client, f"/session?id={session}")
    expect(page.locator("#runs tbody tr").last).to_contain_text("Run 1 text not kept")
    visit(page, sqlite_client, f"/run?session={session}&run={run['runId']}")
    expect(page.locator("h1")).to_have_text("The text was not kept")
    for only in ("", f"&session={session}"):
        visit(page, sqlite_client, f"/trace?q=anything{only}")
        expect(page.locator("main")).to_contain_text("Unknown" if only else "text was not kept")
        expect(page.locator("main")).not_to_contain_text("Nobody typed")


def test_a_refused_line_with_no_text_is_given_no_cause(page, tmp_path, sqlite_db, sqlite_client):
    first, *rest = story("claude-code")[0].records
    file = inputs.write(tmp_path / "s.jsonl", [first, b'{"type":"user","torn', *rest])
    pipeline("ingest", file, "--keep=figures", "--db", sqlite_db, status=1)
    visit(page, sqlite_client, "/health")
    expect(page.locator("#letters")).to_contain_text("its text was not kept")
    expect(page.locator("#letters")).not_to_contain_text("column 1")
