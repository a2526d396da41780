"""What is kept at write time equals what the whole store gives, however it was written."""

import threading
from random import Random

import pytest

from pipeline import times
from pipeline.ingest import maintenance, retention
from pipeline.ingest.processor import Processor
from pipeline.ingest.transaction import transaction
from pipeline.insight.figures import figures
from pipeline.store import listings, sessions, summaries, tallies
from pipeline.store.filters import Filters
from tests.insight.scripts import START, attempt, judged, muse
from tests.support import answers, claude_logs, inputs
from tests.support.inputs import conversation, feed, kiso_batch, log_batch

MINUTE = 60 * times.SECOND


def differences(store):
    with store.read() as connection:
        every = sessions.every(connection)
        return [d for s in every for d in summaries.differences(connection, s.harness, s.id)]


def troubled_log(random, attempts):
    """Long stretches of each kind of trouble, and now and then a clock that jumps back."""
    log, at, mood = claude_logs.Log(), START, None
    for _ in range(attempts):
        if mood is None or random.random() < 0.2:
            mood = [random.random() < 0.6 for _ in range(4)]
        is_close, is_soon, is_weak, is_failing = mood
        at += (-90 if random.random() < 0.01 else 4 if is_soon else 11) * MINUTE
        first = len(log.records)
        log.user("go on")
        for _ in range(1 if is_close else 4):
            log.reply("ok", tokens=8000 if is_weak else 1000)
        if is_failing and random.random() < 0.5:
            log.user("<local-command-stderr>Error during compaction: down")
        elif random.random() < 0.15:
            log.microcompact()
        else:
            log.compact("so far")
        for record in log.records[first:]:
            record["timestamp"] = times.iso(at)
    return log.records


@pytest.mark.parametrize("seed", range(2))
def test_sessions_and_their_forks_are_summarised_exactly_as_they_grow(store, seed):
    random, processor = Random(seed), Processor(store)
    records, sent = troubled_log(random, 50), {"b": 0, "a": 0}
    while waiting := [name for name in sent if sent[name] < len(records)]:
        name = random.choice(waiting)
        lines = records[sent[name] : sent[name] + random.randint(1, 16)]
        processor.process([log_batch("claude-code", lines, name, sent[name] + 1)])
        sent[name] += len(lines)
        with store.read() as connection:
            assert not list(summaries.differences(connection, "claude-code", name))
    assert differences(store) == []
    assert len({alert["alert"] for alert in judged(store)}) >= 3


def test_other_thresholds_give_what_the_stored_episodes_would(sqlite_store):
    feed(sqlite_store, log_batch("claude-code", troubled_log(Random(0), 60)))
    # No time or ratio in the log lies between these and the defaults.
    alike = {"frequent_window": "901s", "ineffective_ratio": "0.81"}
    for filters in (Filters(), Filters(until=START + 400 * MINUTE), Filters(outcome="compacted")):
        assert judged(sqlite_store, filters, **alike) == judged(sqlite_store, filters) != []


def random_batch(random):
    name, host = random.choice("abcdef"), random.choice(["x", "y", None])
    if random.random() < 0.4:
        log = conversation(name, inputs.START_MS + ord(name) % 2)
        return kiso_batch(log[random.randint(0, 1) : random.randint(8, 13)], f"k{name}", host=host)
    outcomes = random.choices(["compacted", "noop", "failed", "odd", None], k=random.randint(1, 6))
    untimed = random.choice([{}, {"recordedAt": None}])
    attempts = [attempt(each, after=random.choice([0, 60]), **untimed) for each in outcomes]
    return muse(*attempts, session=name, host=host)


@pytest.mark.parametrize("few", [0, tallies.FEW])
def test_totals_and_pages_follow_any_delivery_rebuild_and_forgetting(store, few, monkeypatch):
    monkeypatch.setattr(tallies, "FEW", few)
    random = Random(few)
    for step in range(24):
        feed(store, random_batch(random))
        chosen = answers.find(store, random.choice(answers.session_rows(store))["sessionId"])
        if step % 5 == 4:
            maintenance.rebuild(store, chosen)
        elif step % 11 == 10:
            with transaction(store) as work:
                retention.delete(work, work.lock_one(chosen.harness, chosen.id))
        assert differences(store) == []
    for filters in ({}, {"host": "x"}, {"state": "failed"}, {"until": START + MINUTE + 1}):
        rows = answers.compactions(store, **filters)
        timed = [row for row in rows if row["at"]]
        with store.read() as connection:
            found = listings.Compactions(connection, Filters(**filters))
            pages = [row for at in range(0, 60, 4) for row in found.newest_first(at, at + 4)]
            assert figures(connection, Filters(**filters)).total.compactions == len(rows) > 0
        assert list(map(listings.compaction_json, pages)) == timed[::-1] + rows[len(timed) :]


def test_a_period_that_cuts_through_blocks_counts_each_compaction_once(store):
    feed(store, muse(*[attempt(after=60, calls=0)] * (3 * tallies.BLOCK)))
    with store.read() as connection:
        for first, stop in ((1, 769), (256, 514), (257, 513), (100, 700), (300, 301)):
            period = Filters(since=START + first * MINUTE, until=START + stop * MINUTE)
            found = figures(connection, period)
            assert (found.total.compactions, found.timeline.left_out) == (stop - first, 0)


def test_a_copy_counts_once_its_original_is_forgotten(store):
    feed(store, kiso_batch(conversation(), "b"), kiso_batch(conversation(), "a"))
    with transaction(store) as work:
        retention.delete(work, work.lock_one("kiso", "a"))
    assert [row["sessionId"] for row in answers.compactions(store)] == ["b", "b"]
    assert differences(store) == []


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_two_workers_that_store_a_parent_and_its_fork_at_once_count_it_once(store, monkeypatch):
    both_have_written, update = threading.Barrier(2, timeout=60), summaries.update

    def together(*arguments):
        both_have_written.wait()
        update(*arguments)

    monkeypatch.setattr(summaries, "update", together)
    for turn in range(5):
        log = conversation(start_ms=inputs.START_MS + turn)
        batches = (kiso_batch(log, f"{name}{turn}") for name in "ab")
        workers = [threading.Thread(target=feed, args=(store, batch)) for batch in batches]
        for action in (threading.Thread.start, threading.Thread.join):
            for worker in workers:
                action(worker)
    assert len(answers.session_rows(store)) == 10
    assert [row["sessionId"][0] for row in answers.compactions(store)] == ["a"] * 10
    assert differences(store) == []


def test_a_cost_that_is_worked_out_later_reaches_the_totals(store, monkeypatch):
    def price(ledger):
        latest = "SELECT revision FROM session_states"
        change = f"UPDATE attempts SET cost_usd = 0.25, version = ({latest}) WHERE position = 8"
        ledger._connection.exec_driver_sql(change)
        return {session.pk}

    feed(store, kiso_batch(conversation()[:10]))
    session = answers.find(store, "s")
    monkeypatch.setattr("pipeline.ingest.ledger.Ledger.finish", price)
    feed(store, kiso_batch(conversation()[10:]))
    with store.read() as connection:
        (total,) = tallies.totals(connection, Filters(kind="microcompacted"), [], tallies.COSTS)
    assert total.cost_usd == answers.compactions(store)[0]["costUsd"] == 0.25


def test_appending_to_a_long_episode_costs_what_it_does_to_a_short_one(sqlite_store, monkeypatch):
    steps, update = [], summaries.update

    def counting(connection, *arguments):
        driver = connection.connection.driver_connection
        driver.set_progress_handler(lambda: steps.append(1), 10)
        update(connection, *arguments)
        driver.set_progress_handler(None, 0)

    def work_to_append(name, compactions):
        log = claude_logs.Log()
        for _ in range(compactions + 1):
            log.reply("ok", tokens=8000, timestamp=None)
            log.compact("so far")
        for record in log.records:
            record["uuid"] += name
        feed(sqlite_store, log_batch("claude-code", log.records[:-3], name))
        steps.clear()
        feed(sqlite_store, log_batch("claude-code", log.records[-3:], name, len(log.records) - 2))
        return len(steps)

    monkeypatch.setattr(summaries, "update", counting)
    assert 0 < work_to_append("long", 3 * tallies.BLOCK + 25) < 1.2 * work_to_append("short", 25)
    assert max(alert["count"] for alert in judged(sqlite_store)) == 3 * tallies.BLOCK + 26
    assert differences(sqlite_store) == []


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ("UPDATE attempt_entries SET is_copy = TRUE", "list of attempts"),
        ("UPDATE session_tallies SET attempts = 9", "its totals"),
        ("UPDATE hourly_tallies SET attempts = 9", "hourly totals"),
        ("DELETE FROM alert_episodes", "alerts"),
        ("INSERT INTO silent_losses VALUES (1, 2, 3)", "silent losses"),
        ("INSERT INTO coverage_notes VALUES (1, 0, '[]', 'x')", "coverage"),
    ],
)
def test_verify_finds_a_damaged_summary(sqlite_store, damage, named):
    feed(sqlite_store, log_batch("claude-code", troubled_log(Random(0), 20)))
    session = answers.find(sqlite_store, "s")
    assert maintenance.verify(sqlite_store, session) == []
    answers.change(sqlite_store, damage)
    assert named in maintenance.verify(sqlite_store, session)[0]
