"""Which rates a compaction is charged at."""

import pytest

from pipeline import times
from pipeline.ingest.prices import list_price
from tests.support import claude_logs, inputs, pi_logs
from tests.support.command import listing, pipeline

MINUTE = 60 * 10**6


def explained(db, records, harness, folder):
    pipeline("ingest", inputs.write(folder / f"{harness}.jsonl", records), "--db", db)
    (row,) = listing("compactions", "--db", db)
    return listing("context", row["sessionId"], "--compaction", row["seq"], "--db", db)[
        "compaction"
    ]


@pytest.mark.parametrize(
    "spelling",
    [
        "anthropic/claude-opus-4-6",
        "vertex_ai/claude-opus-4-6",
        "claude-opus-4-6@default",
        "claude-opus-4-6[1m]",
        "global.anthropic.claude-opus-4-6-v1",
        "bedrock/global.anthropic.claude-opus-4-6-v1:0",
    ],
)
def test_a_model_has_its_price_in_any_sellers_spelling(spelling):
    price, own = list_price(spelling), list_price("claude-opus-4-6")
    assert (price.input, price.cache_write_hour) == (own.input, own.cache_write_hour) == (5, 10)


def test_a_logged_summariser_pays_for_its_cache_reads_at_the_tier_of_its_whole_input(tmp_path, db):
    log = pi_logs.Log()
    log.user("Begin")
    log.compact("Begun.", keep=log.reply("Done."))
    log.records[-2]["message"]["model"] = "gpt-5.4"
    log.records[-1]["usage"] = {"input": 10_000, "cacheRead": 290_000, "output": 2000}
    found = explained(db, log.records, "pi", tmp_path)
    assert (found["summariser"], found["costUsd"]) == ("logged", pytest.approx(0.24))
    pipeline("prices", "--set=gpt-5.4", "--input=0", "--output=0", "--cache-read=1", "--db", db)
    assert listing("compactions", "--db", db)[0]["costUsd"] == pytest.approx(0.29)


@pytest.mark.parametrize(
    ("minutes", "usage", "assumed", "is_low"),
    [
        (4, {}, "warm-cache", False),
        (6, {}, "cold-cache", False),
        (59, {"cache_creation": {"ephemeral_1h_input_tokens": 100}}, "warm-cache", False),
        (61, {"cache_creation": {"ephemeral_1h_input_tokens": 100}}, "cold-cache", False),
        (1, {"cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}, "cold-cache", False),
        (1, {"speed": "fast"}, "warm-cache", True),
        (1, {"service_tier": "priority"}, "warm-cache", True),
    ],
)
def test_what_is_assumed_of_a_summariser_is_said(
    minutes, usage, assumed, is_low, tmp_path, sqlite_db
):
    log = claude_logs.Log()
    log.user("Begin")
    log.reply("Done.", model="claude-opus-4-6", tokens=8000)
    log.records[-1]["message"]["usage"] |= usage
    log.compact("Begun.")
    log.records[2]["timestamp"] = times.iso(claude_logs.START + minutes * MINUTE)
    found = explained(sqlite_db, log.records, "claude", tmp_path)
    assert (found["summariser"], found["costIsLowerBound"]) == (assumed, is_low)
    read = {x["what"]: x["tokens"] for x in found["charges"]}.get("summariser's cache read")
    assert read == (8000 if assumed == "warm-cache" else None)
    assert listing("report", "--db", sqlite_db)[0]["costIsLowerBound"] == is_low
