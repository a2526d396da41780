import csv
import io

import pytest

from pipeline import times
from pipeline.insight import alerts
from pipeline.model.thresholds import DEFAULTS
from pipeline.store.filters import Filters
from tests.insight.scripts import START, attempt, judged, muse
from tests.support import claude_logs, inputs
from tests.support.command import listing, pipeline
from tests.support.inputs import event, feed, item, kiso_batch, muse_batch, records

GOOD, FAILED, SKIPPED = attempt(), attempt("failed", reason="too big"), attempt("noop")
WEAK = attempt(tokensBefore=1000, tokensAfter=800)
CLOSE, SOON, STARTED = attempt(calls=3), attempt(after=450), attempt(None)

FIRES = {
    "thrashing": ("thrashing", [GOOD, CLOSE, CLOSE]),
    "thrashing across a failure": ("thrashing", [GOOD, attempt("failed", calls=0), CLOSE, CLOSE]),
    "frequent": ("frequent", [GOOD, SOON, SOON]),
    "frequent by time, not order": ("frequent", [GOOD, GOOD, attempt(after=-3500), SOON]),
    "ineffective": ("ineffective", [WEAK, WEAK, WEAK]),
    "failing": ("failing", [FAILED, FAILED, FAILED]),
    "failures shown as skips": ("failing", [SKIPPED, FAILED, SKIPPED]),
    "one failure that ends the turn": (
        "failing",
        [attempt("failed", reason="no_progress_exhausted")],
    ),
    "stuck": ("stuck", [STARTED, attempt(after=900)]),
}
NEAR_MISSES = {
    "a fourth model call between": [GOOD, CLOSE, attempt(calls=4)],
    "only two close together": [GOOD, CLOSE, GOOD, CLOSE],
    "model calls unknown": [attempt(calls=0)] * 3,
    "a second over 15 minutes": [GOOD, SOON, attempt(after=451)],
    "times unknown": [attempt(recordedAt=None)] * 3,
    "quick, but one did not compact": [GOOD, attempt("cancelled", after=1), SOON],
    "just under 0.8": [WEAK, WEAK, attempt(tokensBefore=1000, tokensAfter=799)],
    "a good one between the weak": [WEAK, WEAK, GOOD, WEAK],
    "a ratio unknown": [WEAK, attempt(tokensBefore=None), WEAK, WEAK],
    "a success between the failures": [FAILED, FAILED, GOOD, FAILED],
    "a manual noop": [FAILED, attempt("noop", trigger="manual"), FAILED],
    "a noop of unknown trigger": [FAILED, FAILED, attempt("noop", trigger=None)],
    "an abort": [FAILED, FAILED, attempt("cancelled")],
    "started a second too late": [STARTED, attempt(after=899)],
    "started at no known time": [attempt(None, recordedAt=None), GOOD],
}


def names(store, filters=None, **settings):
    return [alert["alert"] for alert in judged(store, filters, **settings)]


@pytest.mark.parametrize(("name", "attempts"), FIRES.values(), ids=FIRES)
def test_an_alert_fires_at_its_threshold(store, name, attempts):
    feed(store, muse(*attempts))
    assert names(store) == [name]


@pytest.mark.parametrize("attempts", NEAR_MISSES.values(), ids=NEAR_MISSES)
def test_a_near_miss_fires_nothing(sqlite_store, attempts):
    feed(sqlite_store, muse(*attempts))
    assert names(sqlite_store) == []


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("thrashing", {"thrashing_count": "4"}),
        ("thrashing", {"thrashing_calls": "2"}),
        ("frequent", {"frequent_count": "9"}),
        ("frequent", {"frequent_window": "14m"}),
        ("ineffective", {"ineffective_count": "4"}),
        ("ineffective", {"ineffective_ratio": "0.81"}),
        ("failing", {"failing_count": "4"}),
        ("stuck", {"stuck_after": "16m"}),
    ],
)
def test_each_threshold_can_be_set(sqlite_store, name, setting):
    feed(sqlite_store, muse(*FIRES[name][1]))
    assert names(sqlite_store, **setting) == []


def test_attempts_of_different_sessions_are_not_in_a_row(sqlite_store):
    for name in "abc":
        feed(sqlite_store, muse(FAILED, FAILED, WEAK, session=name))
    assert names(sqlite_store) == []


@pytest.mark.parametrize(("last", "expected"), [("failed", ["failing"]), ("compacted", [])])
def test_attempts_in_no_known_order_fire_only_if_every_order_would(sqlite_store, last, expected):
    outcomes = enumerate(["failed", "failed", "failed", last])
    items = [item(f"i{number}", outcome, recordedAt=None) for number, outcome in outcomes]
    feed(sqlite_store, muse_batch([{"items": items}], "m"))
    assert names(sqlite_store) == expected


def test_an_end_clears_a_stuck_attempt(sqlite_store):
    feed(sqlite_store, muse(STARTED), muse(GOOD, GOOD, session="other"))
    assert names(sqlite_store) == ["stuck"]
    feed(sqlite_store, muse(GOOD))
    assert names(sqlite_store) == []


@pytest.mark.parametrize(("minutes", "expected"), [(14, []), (15, ["stuck"])])
def test_a_lone_live_session_gets_stuck_by_the_wall_clock(
    sqlite_store, monkeypatch, minutes, expected
):
    monkeypatch.setattr("pipeline.times.now", lambda: START)
    feed(sqlite_store, muse(attempt(None, after=0)))
    monkeypatch.setattr("pipeline.times.now", lambda: START + minutes * 60_000_000)
    assert names(sqlite_store) == expected


def test_a_stuck_alert_lasts_through_a_replay_and_ends_at_a_later_success(store, monkeypatch):
    def at(age):
        monkeypatch.setattr("pipeline.times.now", lambda: START + times.duration(age))
        return [
            (a["episodeId"], a["ongoing"]) for a in judged(store, Filters(since=times.moment("1h")))
        ]

    hung = attempt(None, after=0)
    assert at("0s") == []
    feed(store, muse(hung))
    ((episode, is_ongoing),) = at("3d")
    feed(store, muse(hung))
    assert is_ongoing
    assert at("3d") == [(episode, True)]
    feed(store, muse(hung, attempt(after=3 * 86_400)))
    assert at("3d") == [(episode, False)]
    assert at("4d") == []


def test_claude_codes_thrashing_stop_alerts_at_once(sqlite_store):
    log = claude_logs.Log()
    log.user("go")
    log.api_error("Autocompact is thrashing: the context refilled 3 times")
    feed(sqlite_store, inputs.log_batch("claude-code", log.records))
    (alert,) = judged(sqlite_store)
    assert alert["summary"] == "1 failure: Autocompact is thrashing: the context refilled 3 times"


def test_the_gravest_trouble_comes_first_and_quiet_sessions_last(sqlite_store):
    later = attempt(after=5 * 86_400)
    sessions = {
        "many": [later, *[FAILED] * 12],
        "few": [later, *[GOOD] * 10, *[FAILED] * 3],
        "hung": [later, STARTED],
        "mild": [later, *[GOOD] * 14, SOON, SOON],
        "quiet": [FAILED] * 20,
        "over": [later, *[FAILED] * 13, GOOD],
    }
    feed(sqlite_store, *(muse(*own, session=name) for name, own in sessions.items()))
    with sqlite_store.read() as connection:
        found = alerts.find(connection, DEFAULTS, Filters())
        ongoing = alerts.find(connection, DEFAULTS, Filters(), only_ongoing=True)
    ranked = alerts.by_gravity(found, now=START + times.duration("6d"))
    assert [group[0].latest.session_id for group in ranked] == list(sessions)
    assert ongoing == found[:-1]


def test_a_clock_in_the_future_makes_nothing_stuck(sqlite_store, monkeypatch):
    feed(sqlite_store, muse(attempt(None, after=0), attempt(recordedAt="9999-01-01T00:00:00Z")))
    monkeypatch.setattr("pipeline.times.now", lambda: START + 60_000_000)
    assert names(sqlite_store) == []


def kiso_loop(kind, count):
    events = [inputs.user("x" * 4000)]
    for _ in range(count):
        fields = (
            {"beforeSeq": 0} if kind == "microcompacted" else {"coversToSeq": 0, "summary": "s"}
        )
        events += [*inputs.reply("ok"), event(kind, **fields)]
    return records(*events)


def test_microcompactions_do_not_count(sqlite_store):
    feed(sqlite_store, kiso_batch(kiso_loop("microcompacted", 5)))
    assert names(sqlite_store) == []


def test_a_fork_alerts_only_once_it_adds_to_the_loop(sqlite_store):
    def thrashing():
        found = (alert for alert in judged(sqlite_store) if alert["alert"] == "thrashing")
        return {alert["sessionId"]: alert["count"] for alert in found}

    feed(sqlite_store, *(kiso_batch(kiso_loop("summarized", 3), name) for name in "ab"))
    assert thrashing() == {"a": 3}
    feed(sqlite_store, kiso_batch(kiso_loop("summarized", 4), "b"))
    assert thrashing() == {"a": 3, "b": 4}


def test_the_evidence_is_the_latest_episode(sqlite_store):
    feed(sqlite_store, muse(*[FAILED] * 3, GOOD, *[FAILED] * 24, SKIPPED, FAILED))
    (alert,) = judged(sqlite_store)
    assert (alert["episodes"], alert["count"], alert["ongoing"]) == (2, 26, True)
    assert (
        alert["summary"]
        == "25 failures and 1 automatic noop in a row: too big (25); no reason given (1)"
    )
    assert alert["firstAt"] == "2026-03-02T14:00:00.000000Z"
    assert [each["state"] for each in alert["evidence"]] == ["failed"] * 18 + ["noop", "failed"]


def test_ongoing_alerts_come_before_newer_ones_that_ended(sqlite_store):
    feed(sqlite_store, muse(*[FAILED] * 5, GOOD, session="a"), muse(*[FAILED] * 3, session="b"))
    found = [(alert["sessionId"], alert["ongoing"]) for alert in judged(sqlite_store)]
    assert found == [("b", True), ("a", False)]


def test_a_filter_neither_joins_nor_parts_attempts(sqlite_store):
    feed(sqlite_store, muse(FAILED, GOOD, FAILED, FAILED, session="a"), muse(*[FAILED] * 3))
    last_hour = Filters(state="failed", since=START + 3 * 3600 * 10**6)
    assert [(a["sessionId"], a["count"]) for a in judged(sqlite_store, last_hour)] == [("m", 3)]
    assert names(sqlite_store, Filters(until=START)) == []


def test_the_command_takes_thresholds_as_options_or_settings(sqlite_db, sqlite_store):
    feed(sqlite_store, muse(FAILED, FAILED))
    assert listing("alerts", "--db", sqlite_db) == []
    assert len(listing("alerts", "--db", sqlite_db, "--failing-count", 2)) == 1
    table = pipeline("alerts", "--db", sqlite_db, env={"PIPELINE_FAILING_COUNT": 2}).stdout
    assert "2 failures in a row: too big" in table
    refusal = pipeline("alerts", "--db", sqlite_db, "--stuck-after", "soon", status=1).stderr
    assert "--stuck-after or PIPELINE_STUCK_AFTER: 'soon' is not a duration" in refusal


def test_log_text_stays_text_on_a_terminal_and_in_a_spreadsheet(sqlite_db, sqlite_store):
    feed(sqlite_store, muse(*[attempt("failed", reason="\x1b[2J")] * 3, session="=SUM(A1)"))
    assert r"in a row: \x1b[2J" in pipeline("alerts", "--db", sqlite_db).stdout
    (row,) = csv.DictReader(io.StringIO(pipeline("alerts", "--db", sqlite_db, "--csv").stdout))
    assert row["sessionId"] == "'=SUM(A1)"
