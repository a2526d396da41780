"""Real sessions and the cases drawn from bug reports, held to answers made apart from our code."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import datetime

import pytest
import zstandard
from genai_prices import Usage, calc_price

from pipeline.harnesses import registry
from pipeline.hooks.giving import LIMIT, record_for
from pipeline.hooks.reading import story_of
from pipeline.model.giving_back import given_back_in
from tests.support.command import listing, pipeline
from tests.support.corpus import CASES, field_labels, field_logs, needs_corpus

pytestmark = needs_corpus


def lines_of(log):
    with zstandard.open(log) as stream:
        return stream.read().splitlines(keepends=True)


def said_labels():
    """Three of the labels are of a hook's output, which Claude Code logs as it does a prompt."""
    return [
        x for x in field_labels("said") if not x["start"].startswith("Operation stopped by hook")
    ]


def log_of(session):
    return next(log for log in field_logs() if session in log.name)


@pytest.fixture(scope="module")
def field(tmp_path_factory):
    db = tmp_path_factory.mktemp("field") / "field.db"
    # One line of one log is broken in the original.
    pipeline("ingest", *field_logs(), "--db", db, status=1)
    return db


@pytest.mark.parametrize("folder", sorted(CASES.glob("*")) or [None], ids=lambda x: x and x.name)
def test_each_case_passes(folder, sqlite_db):
    pipeline("ingest", folder, "--db", sqlite_db)
    for check in json.loads((folder / "case.json").read_text())["checks"]:
        if "sql" in check:
            with closing(sqlite3.connect(sqlite_db)) as connection:
                found = [list(row) for row in connection.execute(check["sql"])]
        else:
            rows = listing(*check["run"], "--db", sqlite_db)
            picked = (row for row in rows if check.get("pick", {}).items() <= row.items())
            found = sorted((row[check["field"]] for row in picked), key=lambda x: (x is None, x))
        assert found == check["expect"]


def test_what_is_listed_as_said_is_what_was_said(field):
    labels = said_labels()
    sessions = dict.fromkeys(label["session"] for label in labels)
    rows = [row for each in sessions for row in listing("lost", each, "--all", "--db", field)]
    assert len(rows) == len(labels)
    rows.sort(key=lambda row: (row["sessionId"], row["saidAt"], row["text"]))
    labels.sort(key=lambda label: (label["session"], label["line"], label["start"]))
    for row, label in zip(rows, labels, strict=True):
        assert (row["saidAt"], row["via"]) == (label["line"], label["via"])
        assert row["text"].startswith(label["start"])


def test_rewordings_are_found_and_what_was_dropped_stays_lost(tmp_path):
    labels, found = field_labels("verdicts"), Counter()
    for session, line in {(label["session"], label["summaryAt"]) for label in labels}:
        log = tmp_path / f"{session}.jsonl"
        log.write_bytes(b"".join(lines_of(log_of(session))[:line]))
        statuses = {row["saidAt"]: row["status"] for row in listing("lost", log, "--all")}
        own = (x for x in labels if (x["session"], x["summaryAt"]) == (session, line))
        found.update((label["verdict"], statuses.get(label["saidAt"])) for label in own)
    verdicts = Counter(label["verdict"] for label in labels)
    assert found["reworded", "reworded"] >= 0.75 * verdicts["reworded"]
    assert found["dropped", "lost"] >= 0.9 * verdicts["dropped"]


def test_a_rule_is_lost_by_the_summary_that_drops_it(field):
    (row,) = listing("trace", "british spelling", "--db", field)
    assert (row["saidAt"], row["summaries"], row["lostAt"]) == (69, [310], 1088)
    gone = listing("diff", "1e0816ef", 1088, "--db", field)["gone"]
    assert [each["status"] for each in gone if each["saidAt"] == 69] == ["lost"]
    (row,) = listing("trace", "please don't amend commits", "--db", field)
    assert (row["saidAt"], row["by"], row["via"]) == (348, "user", "queued")


def test_all_that_was_said_is_given_back_at_every_summary(field, tmp_path):
    harness, labels = registry.named("claude-code"), said_labels()
    compactions = listing("compactions", "--harness", "claude-code", "--db", field)
    summaries = [row for row in compactions if row["kind"] == "summarized"]
    assert len(summaries) > 15
    for row in summaries:
        log = tmp_path / f"{row['sessionId']}.jsonl"
        log.write_bytes(b"".join(lines_of(log_of(row["sessionId"]))[: row["seq"] - 1]))
        record = record_for(harness.hook(), story_of(harness, log), log)
        assert len(record.text) <= LIMIT
        assert record.left_out == 0
        whole = {each.text for each in given_back_in(record.text)}
        assert all(each.text.strip() in whole for each in record.said if len(each.text) <= 600)
        own = [x for x in labels if x["session"] == row["sessionId"] and x["line"] < row["seq"]]
        missing = {x["line"] for x in own if x["start"].strip() not in record.text}
        rewound = {x["saidAt"] for x in listing("lost", log, "--all") if not x["lostAt"]}
        assert missing <= rewound


def usd(model, **tokens):
    return float(calc_price(Usage(**tokens), model).total_price)


def test_each_cost_agrees_with_one_worked_out_from_the_log(field):
    """Only the estimates, of the summary's length and the re-reads', are taken from the store."""
    compactions = listing("compactions", "--harness", "claude-code", "--db", field)
    for row in (each for each in compactions if each["kind"] == "summarized"):
        records = list(map(json.loads, lines_of(log_of(row["sessionId"]))))
        boundary, model = records[row["seq"] - 1], row["model"]
        last, following = (
            next(r for r in side if r["type"] == "assistant" and whole_input(r))
            for side in (records[: row["seq"]][::-1], records[row["seq"] :])
        )
        hour = last["message"]["usage"]["cache_creation"]["ephemeral_1h_input_tokens"]
        idle = datetime.fromisoformat(boundary["timestamp"]) - datetime.fromisoformat(
            last["timestamp"]
        )
        is_warm = idle.total_seconds() <= (3600 if hour else 300)
        before = boundary["compactMetadata"]["preTokens"]
        own = listing("context", row["sessionId"], "--compaction", row["seq"], "--db", field)
        summary = next(x["tokens"] for x in own["compaction"]["charges"] if x["what"] == "summary")
        cached = min(whole_input(last), before) * is_warm
        expected = usd(model, input_tokens=before, cache_read_tokens=cached, output_tokens=summary)
        usage = following["message"]["usage"]
        written = usage["cache_creation_input_tokens"]
        expected += usd(
            following["message"]["model"],
            input_tokens=usage["input_tokens"] + written + row["rereadTokens"],
            cache_write_tokens=written,
            cache_write_1h_tokens=usage["cache_creation"]["ephemeral_1h_input_tokens"],
        )
        assert row["costUsd"] == pytest.approx(expected), (row["sessionId"], row["seq"])


def whole_input(record):
    usage = record["message"].get("usage", {})
    return sum(count for name, count in usage.items() if name.endswith("input_tokens"))
