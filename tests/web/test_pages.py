import html
import json
import re

import pytest

from pipeline.harnesses.kiso import Kiso
from pipeline.model.diff import Placed, diff
from pipeline.web.conversation import side_by_side
from tests.support import inputs
from tests.support.command import pipeline
from tests.support.corpus import CORPUS, needs_corpus
from tests.support.inputs import conversation, event, feed, item, kiso_batch, muse_batch, records


def words(response):
    return " ".join(
        html.unescape(re.sub(r"<[^>]*>", " ", response.raise_for_status().text)).split()
    )


def chart(response):
    return json.loads(html.unescape(re.search(r'data-chart="([^"]*)"', response.text)[1]))["data"]


def is_worth_following(link):
    """Filters combine without end, so only the simplest choices are followed."""
    path, _, query = link.partition("?")
    if path.startswith(("/api/", "/sign-in")) or "since=" in query:
        return False
    if path in ("/session", "/run", "/compaction"):
        return "show=" not in query
    return query.count("&") <= (path == "/compactions")


def crawl(client):
    """Follow every link from the fleet page, and return the pages found."""
    seen, waiting = {"/"}, ["/"]
    while waiting:
        text = client.get(waiting.pop()).raise_for_status().text
        links = {html.unescape(link) for link in re.findall(r'<a [^>]*href="(/[^"#]*)', text)}
        waiting += (new := {link for link in links - seen if is_worth_following(link)})
        seen |= new
    return seen


@needs_corpus
def test_every_link_works_over_the_corpus_edges_and_captures(sqlite_db, sqlite_client):
    pipeline("ingest", CORPUS / "kiso/edge", CORPUS / "msp", "--db", sqlite_db)
    pipeline("ingest", *CORPUS.glob("[cp]*/made"), "--db", sqlite_db, status=1)
    kinds = {link.partition("?")[0] for link in crawl(sqlite_client)}
    assert kinds >= {"/session", "/run", "/compaction", "/health", "/alerts", "/report"}


def test_every_link_works_with_extreme_numbers_and_times(store, client):
    sizes = [(1.7e308, -1.7e308), (5e-324, 1e300), (0, 0), (-5, 0.1 + 0.2), (1e308, 1), (1e308, 1)]
    moments = ["1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z", None] * 2
    items = [
        item(f"i{n}", tokensBefore=before, tokensAfter=after, recordedAt=at)
        for n, ((before, after), at) in enumerate(zip(sizes, moments, strict=True))
    ]
    bare = [record["event"] for record in conversation()]
    feed(store, muse_batch([inputs.page("m", *items)]), kiso_batch(bare))
    assert sum(link.startswith("/compaction?") for link in crawl(client)) == 8


def test_data_health_lists_what_the_figures_lack(store, client):
    log = conversation()
    feed(store, kiso_batch([*log[:3], b"{broken", *log[5:]], "gappy", host="build-9"))
    feed(store, muse_batch([inputs.page("m", item("a", "deferred"))]))
    health = words(client.get("/health"))
    for expected in ("build-9", "just now", "gappy", "numbered 3-4", "deferred", "Not valid JSON"):
        assert expected in health
    fleet = words(client.get("/"))
    assert "1 refused line, 1 unrecognised outcome" in fleet
    assert "Compactions 2 in 1 session Includes 1 session with partial coverage" in fleet


def test_an_unknown_size_is_marked_but_not_drawn_as_zero(sqlite_store, sqlite_client):
    feed(sqlite_store, muse_batch([inputs.page("m", item("a", tokensBefore=None))]))
    response = sqlite_client.get("/session?id=m")
    line, mark = chart(response)
    assert line["y"] == [20_000]
    assert (mark["name"], mark["yaxis"]) == ("compacted, size unknown", "y2")
    assert "Tokens saved reported \N{EM DASH}" in words(response)


def test_a_compaction_without_its_messages_says_why(sqlite_db, sqlite_store, sqlite_client):
    feed(sqlite_store, kiso_batch(conversation("other")[2:], "gappy"), kiso_batch(conversation()))
    assert "lies behind a gap" in words(sqlite_client.get("/compaction?session=gappy&item=9"))
    pipeline("prune", "--older-than", "1s", "--db", sqlite_db)
    assert "was pruned" in words(sqlite_client.get("/compaction?session=s&item=9"))
    assert "/run?" not in sqlite_client.get("/session?id=s").text


def test_a_result_that_kiso_replaced_with_any_words_is_marked(sqlite_store, sqlite_client):
    replaced = event("compacted", cleared=[{"callId": "a", "content": "see above"}])
    calls = [*inputs.tool_use("a", "first"), *inputs.tool_use("b", "see above")]
    feed(sqlite_store, kiso_batch(records(inputs.user("go"), *calls, replaced)))
    assert sqlite_client.get("/run?session=s&run=run-1").text.count("is-cleared") == 1


def test_a_long_session_is_shown_a_page_at_a_time(sqlite_store, sqlite_client):
    runs = ([f"r{n}", inputs.user(f"task {n}."), *inputs.reply("ok") * 9] for n in range(1000))
    feed(sqlite_store, kiso_batch(records(*(each for run in runs for each in run))))
    response = sqlite_client.get("/session?id=s")
    assert re.findall(r"run=r(\d+)", response.text) == [str(n) for n in range(999, 974, -1)]
    assert "run=r0" in sqlite_client.get("/session?id=s&runs=40").text
    (line,) = chart(response)
    assert len(line["x"]) <= 4000
    assert (line["x"][0], line["x"][-1]) == (1, 9000)
    run = words(sqlite_client.get("/run?session=s&run=r999"))
    assert "9,900 earlier messages" in run
    assert "task 999." in run
    assert "task 0." in words(sqlite_client.get("/run?session=s&run=r999&page=100"))


def test_both_sides_of_a_comparison_keep_their_order():
    def context(*texts):
        bodies = (json.dumps({"role": "user", "content": text}).encode() for text in texts)
        return [Placed(at, ord(texts[at]), 1, body) for at, body in enumerate(bodies)]

    lines = side_by_side(Kiso(), diff(context(*"abcd"), context(*"xaydz")))
    shown = [(line.fate, (line.before or line.after).parts[0].text) for line in lines]
    fates = ["added", "kept", "added", "removed", "removed", "kept", "added"]
    assert shown == list(zip(fates, "xaybcdz", strict=True))


@pytest.mark.parametrize(
    ("path", "status", "expected"),
    [
        ("/session?id=nobody", 404, "There is no session nobody"),
        ("/compaction?session=query-audit&item=1", 404, "has no compaction 1"),
        ("/?since=soon", 400, "an age such as 7d"),
        ("/compaction?session=query-audit", 400, "Its “item” is missing."),
        ("/sessions?page=x", 400, "Its “page” must be a whole number from 1."),
    ],
)
def test_a_bad_address_gives_a_page_that_says_why(examples, path, status, expected):
    response = examples.get(path)
    assert response.status_code == status
    assert expected in html.unescape(response.text)
