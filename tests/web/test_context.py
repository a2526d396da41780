"""What fills a context and what compacting cost, in the API and in a browser."""

import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter

from pipeline.ingest.maintenance import set_prices
from pipeline.model.costs import Price
from pipeline.web import context_pages
from pipeline.web.charts import MOST_BARS
from pipeline.web.display import from_project
from tests.support.command import listing
from tests.support.costly_logs import MODEL, Claude, batch, story
from tests.support.inputs import feed, item, muse_batch
from tests.support.inputs import page as muse_page


def drawn(page):
    expect(page.locator("#chart-stack .point").first).to_be_attached()
    return {t["name"]: t["y"] for t in page.locator("#chart-stack").evaluate("chart => chart.data")}


def test_the_api_gives_what_the_command_does_in_the_shape_it_describes(db, store, client):
    agent, seq = story("pi")
    feed(store, batch(agent, "a/b"))
    own = client.get("/api/sessions/a%2Fb/context", params={"compaction": seq}).json()
    assert own == listing("context", "a/b", "--compaction", seq, "--db", db)
    assert (
        TypeAdapter(context_pages.SessionContext).validate_python(own)["compaction"]["rereads"] == 1
    )
    fleet = client.get("/api/context").json()
    assert fleet == listing("context", "--db", db)
    assert TypeAdapter(context_pages.Ranking).validate_python(fleet)["files"][0]["path"] == "/gone"
    assert client.get("/api/context?state=failed").json()["tools"] == []
    prices = TypeAdapter(list[context_pages.Price]).validate_json(client.get("/api/prices").content)
    assert [row["model"] for row in prices] == [MODEL]
    assert client.get("/api/sessions/a%2Fb/context?compaction=1").status_code == 404


def test_a_session_with_no_transcript_says_what_is_unknown(sqlite_store, sqlite_client):
    feed(sqlite_store, muse_batch([muse_page("m", item("first"))]))
    text = sqlite_client.get("/context?session=m&compaction=first").raise_for_status().text
    assert "gives no messages" in text
    assert "Unknown without the messages" in text


def test_the_page_leads_from_the_chart_to_a_compactions_cost(page, sqlite_store, sqlite_client):
    set_prices(sqlite_store, [Price(MODEL, "override", 100, 1000)])
    agent, _ = story("claude-code")
    feed(sqlite_store, batch(agent))
    page.goto(f"{sqlite_client.base_url}/context")
    expect(page.locator("#files tbody tr").first).to_contain_text("/gone")
    page.goto(f"{sqlite_client.base_url}/context?session=s")
    assert drawn(page)["Read"][:6] == [0, 110, 220, 330, 440, 110]
    page.locator("#costs").get_by_role("link", name="Compaction 1").click()
    expect(page.locator("#rereads tbody td")).to_have_text(["/gone", "220"])
    expect(page.locator("#charges tfoot")).to_contain_text("$1.0550")


def test_a_tools_name_stays_text(page, sqlite_store, sqlite_client):
    name = "<a href='x'>%{y}</a>"
    agent = Claude()
    agent.use(name, {})
    agent.read("<img src=x onerror=alert(1)>")
    feed(sqlite_store, batch(agent))
    page.goto(f"{sqlite_client.base_url}/context?session=s")
    assert "_a href__x____y___a_" in drawn(page)
    expect(page.locator("#stack .counts")).to_contain_text(name)
    expect(page.locator("#files")).to_contain_text("<img src=x")


@pytest.mark.parametrize(
    ("path", "project", "shown"),
    [
        ("/home/ana/shop/src/a.py", "/home/ana/shop", "src/a.py"),
        ("/home/ana/shopping/a.py", "/home/ana/shop", "/home/ana/shopping/a.py"),
        (r"C:\Users\ana\shop\src\a.py", r"C:\Users\ana\shop", r"src\a.py"),
        ("c:/users/ana/shop/a.py", r"C:\Users\ana\shop", "a.py"),
        (r"D:\shop\a.py", r"C:\shop", r"D:\shop\a.py"),
        ("./a.py", "/home/ana/shop", "./a.py"),
        ("/a.py", None, "/a.py"),
    ],
)
def test_a_path_is_shown_from_its_projects_folder(path, project, shown):
    assert from_project(path, project) == shown


def test_a_long_sessions_chart_is_thinned_and_keeps_its_peak(page, sqlite_store, sqlite_client):
    agent = Claude()
    for number in range(1000):
        agent.log.reply("a", tokens=90_000 if number == 501 else 2000)
    feed(sqlite_store, batch(agent))
    page.goto(f"{sqlite_client.base_url}/context?session=s")
    heights = [sum(bar) for bar in zip(*drawn(page).values(), strict=True)]
    assert len(heights) <= MOST_BARS
    assert max(heights) == 90_000
