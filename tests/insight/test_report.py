from pipeline import times
from pipeline.insight.report import report
from pipeline.store.filters import Filters
from tests.insight.scripts import START, attempt, muse
from tests.support import claude_logs
from tests.support.command import pipeline
from tests.support.inputs import conversation, feed, kiso_batch, log_batch

DAY = times.duration("1d")


def claude(name, version, day, calls, compactions):
    log = claude_logs.Log()
    log.user("go")
    for _ in range(calls):
        log.reply("ok", model="unpriced")
    for _ in range(compactions):
        log.boundary(durationMs=2000)
    at = times.iso(START + day * DAY)
    own = [r | {"uuid": r["uuid"] + name, "version": version, "timestamp": at} for r in log.records]
    return log_batch("claude-code", own, name)


def rows(store, by, **filters):
    with store.read() as connection:
        return {row["group"]: row for row in report(connection, Filters(**filters), by)}


def test_versions_are_ranked_by_rate_beside_the_period_before(db, store):
    feed(
        store,
        *(claude(f"early{n}", "1.0", 0, calls=10, compactions=3) for n in range(2)),
        *(claude(f"old{n}", "1.0", 1, calls=20, compactions=1) for n in range(5)),
        *(claude(f"new{n}", "2.0", 1, calls=4, compactions=1) for n in range(5)),
        *(claude(f"rare{n}", "3.0", 1, calls=1, compactions=1) for n in range(4)),
    )
    found = rows(store, "agent-version", since=START + DAY, until=START + 2 * DAY)
    figures = ("rank", "sessions", "calls", "compactionsPer100Calls", "durationMsPer100Calls")
    assert [(name, *(row[key] for key in figures)) for name, row in found.items()] == [
        ("2.0", 1, 5, 20, 25, 50_000),
        ("1.0", 2, 5, 100, 5, 10_000),
        ("3.0", None, 4, 4, 100, 200_000),
    ]
    before = found["1.0"]["previous"]
    assert (before["compactionsPer100Calls"], before["tooFewSessions"]) == (30, True)
    assert found["2.0"]["previous"]["compactionsPer100Calls"] is None
    assert (found["2.0"]["costUsd"], found["2.0"]["unknownCost"]) == (None, 5)
    table = pipeline("report", "--by", "agent-version", "--db", db).stdout
    assert "too few sessions to rank; cost unknown for 4" in table


def test_a_failure_rate_is_given_only_where_failures_are_logged(sqlite_store):
    feed(sqlite_store, muse(attempt(), attempt("failed")), kiso_batch(conversation()))
    feed(sqlite_store, claude("c", "1.0", 0, calls=1, compactions=1))
    figures = ("failed", "failureRate", "failureRateIsLowerBound", "failedPer100Calls")
    found = rows(sqlite_store, "harness")
    assert {name: [row[key] for key in figures] for name, row in found.items()} == {
        "muse": [1, 0.5, False, 5],
        "claude-code": [0, 0, True, 0],
        "kiso": [None, None, False, None],
    }


def test_compactions_whose_calls_are_unknown_stay_out_of_the_rates(sqlite_store):
    feed(sqlite_store, muse(attempt(calls=10)), muse(*[attempt(calls=0)] * 9, session="other"))
    (row,) = rows(sqlite_store, "host").values()
    assert (row["group"], row["compactions"], row["compactionsPer100Calls"]) == (None, 10, 10)
