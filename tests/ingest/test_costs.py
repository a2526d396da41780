"""What a compaction cost: the files read again, and the dollars."""

import itertools
import json
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from sqlalchemy import event

from pipeline import times
from pipeline.harnesses import registry
from pipeline.ingest import ledger
from pipeline.ingest.folds import StoredHistory, new_fold
from pipeline.ingest.maintenance import rebuild, set_prices
from pipeline.ingest.prices import list_price
from pipeline.ingest.processor import Processor
from pipeline.ingest.retention import forget, prune
from pipeline.model.changes import Changes
from pipeline.model.costs import Price
from pipeline.store import outbox
from pipeline.store.database import Store
from tests.support import answers, claude_logs, inputs
from tests.support.command import ROOT, pipeline
from tests.support.corpus import needs_corpus, write_workload
from tests.support.costly_logs import (
    AGENTS,
    MODEL,
    READ_TOKENS,
    Claude,
    Codex,
    Kiso,
    Pi,
    batch,
    story,
)
from tests.support.harnesses import AWKWARD
from tests.support.inputs import feed

# A token costs 1 dollar in, 10 out, and 2 to write to the cache.
PRICE = Price(MODEL, "override", 1e6, 1e7, 1e5, 2e6)
names = (f"session-{number}" for number in itertools.count())


def figures(store, session="s"):
    query = """SELECT rereads, reread_tokens, cost_usd FROM attempts
        JOIN session_states ON pk = session WHERE id = :id ORDER BY position"""
    return answers.sql(store, query, id=session)


def rereads(store, agent):
    feed(store, batch(agent))
    return [count for count, _, _ in figures(store)]


def differences(store, name="s"):
    session, changes = answers.find(store, name), Changes()
    fold = new_fold(session).fold
    with store.read() as connection:
        for segment in StoredHistory(connection, session).segments(0, session.next_seq - 1):
            fold.extend(segment.records, StoredHistory(connection, session, segment), changes)
        return list(ledger.differences(connection, session, changes))


# The summariser's fresh input and a tenth of what it read from the cache, ten times the summary,
# the next call's uncached input, twice what it wrote to the cache, and the re-reads.
COSTS = {
    # The summary has "Summary:\n" before its 200 characters.
    "claude-code": 8000 + 100 + 10 * 53 + 700 + 2 * 100 + 2 * READ_TOKENS,
    # The log has the summariser's usage: 1,200 in, with 600 cached and 7 written, and 10 out.
    "codex": 593 + 60 + 2 * 7 + 10 * 10 + 500 + 2 * READ_TOKENS,
    # Before: a prompt of 2, calls of 24, 25, 30, 25 and 24, and five results, which is less than
    # the last call reported. 114 characters frame the summary.
    "kiso": 68 + 10 * 79 + 600 + 2 * READ_TOKENS,
    # 107 characters frame the summary.
    "pi": 8000 + 100 + 10 * 77 + 500 + 2 * 250 + 2 * READ_TOKENS,
}


@pytest.mark.parametrize("harness", AGENTS)
def test_a_story_has_its_one_reread_and_its_cost_however_it_comes(store, harness):
    set_prices(store, [PRICE])
    agent, _ = story(harness)
    feed(store, batch(agent, "whole"))
    lines = list(range(len(agent.records)))
    for at in lines:
        feed(store, batch(agent, "by-line", at, at + 1))
    for at in random.Random(1).sample(2 * lines, 2 * len(lines)):
        feed(store, batch(agent, "shuffled", at, at + 3))
    for name in ("whole", "by-line", "shuffled"):
        assert figures(store, name) == [(1, 2 * READ_TOKENS, COSTS[harness])]
        assert differences(store, name) == []
        assert rebuild(store, answers.find(store, name))
        assert figures(store, name) == [(1, 2 * READ_TOKENS, COSTS[harness])]
    assert answers.sql(store, "SELECT DISTINCT path FROM rereads") == [("/gone",)]


def test_only_the_latest_compaction_makes_a_reread(sqlite_store):
    agent = Claude()
    agent.read("/early")
    agent.compact(kept=agent.read("/carried"))
    agent.compact()
    agent.read("/early")
    agent.read("/carried")
    assert rereads(sqlite_store, agent) == [0, 1]


def test_a_failed_edit_changes_no_file_and_a_failed_compaction_removes_no_read(sqlite_store):
    agent = Claude()
    agent.read("/a")
    agent.compact()
    agent.edit("/a", is_error=True)
    agent.log.api_error("Autocompact is thrashing")
    agent.read("/a")
    feed(sqlite_store, batch(agent))
    assert figures(sqlite_store) == [(1, READ_TOKENS, None), (0, 0, None)]


def test_clearing_a_result_removes_that_read_and_calls_no_summariser(sqlite_store):
    set_prices(sqlite_store, [PRICE])
    agent = Claude()
    agent.read("/cleared", call="old")
    agent.read("/left")
    agent.log.microcompact("old")
    agent.read("/cleared")
    agent.read("/left")
    feed(sqlite_store, batch(agent))
    assert figures(sqlite_store) == [(1, READ_TOKENS, 700 + 2 * 100 + READ_TOKENS)]


@pytest.mark.parametrize(
    "clearing",
    [
        inputs.event("microcompacted", beforeSeq=4),
        inputs.event("compacted", cleared=[{"callId": "call_0", "eventSeq": 4, "content": "cut"}]),
    ],
)
def test_both_of_kisos_ways_to_clear_a_result_remove_the_read(sqlite_store, clearing):
    agent = Kiso()
    agent.read("/cleared")
    agent.read("/left")
    agent.events.append(clearing)
    agent.read("/cleared")
    agent.read("/left")
    assert rereads(sqlite_store, agent) == [1]


def test_one_patch_edits_each_of_its_files(store):
    agent = Codex()
    for path in "abcd":
        agent.read(path)
    agent.compact()
    agent.edit(*"abc")
    feed(store, batch(agent))
    for path in "abcd":
        agent.read(path)
    assert rereads(store, agent) == [1]
    patches = "SELECT outputs FROM output_totals WHERE tool = 'apply_patch'"
    assert answers.sql(store, patches) == [(1,)]


@pytest.mark.parametrize("harness", AGENTS)
def test_the_figures_are_the_same_with_the_text_masked(sqlite_store, harness):
    set_prices(sqlite_store, [PRICE])
    plain = batch(story(harness)[0])
    feed(sqlite_store, replace(plain, data=registry.named(harness).figures_only(plain.data, b"k")))
    assert figures(sqlite_store) == [(1, 2 * READ_TOKENS, COSTS[harness])]
    assert "gone" not in str(answers.sql(sqlite_store, "SELECT path FROM message_parts"))


def test_a_branch_that_comes_back_reads_nothing(sqlite_store):
    agent = Pi()
    before = agent.read("/a") + 1
    agent.compact()
    agent.log.go_to(before)
    agent.log.user("Again.")
    assert rereads(sqlite_store, agent) == [0]


def test_a_read_whose_call_id_is_used_again_counts(sqlite_store):
    agent = Pi()
    agent.read("/a", call="read:0")
    agent.compact()
    agent.read("/a", call="read:0")
    assert rereads(sqlite_store, agent) == [1]


def test_a_compaction_behind_a_gap_has_unknown_figures(sqlite_store):
    agent, seq = story("kiso")
    feed(sqlite_store, batch(agent, stop=3), batch(agent, start=seq))
    assert figures(sqlite_store) == [(None, None, None)]


def test_without_a_transcript_rereads_are_unknown_and_the_rest_is_priced(store):
    set_prices(store, [PRICE])
    record = inputs.log_record
    budget = {"candidate_id": "c", "budget_before": {"estimated_prompt_tokens": 900}}
    log = [
        record("s", 1, "model_completed", model=MODEL, usage={"input_tokens": 880}),
        record("s", 2, "context_compaction_candidate", status="running", **budget),
        record("s", 3, "context_compaction_installed", **budget),
        record("s", 4, "model_completed", model=MODEL, usage={"input_tokens": 200}),
    ]
    for line in log:
        feed(store, inputs.muse_batch([line]))
    assert figures(store) == [(None, None, 20 + 88 + 200)]


@settings(max_examples=25)
@pytest.mark.parametrize("harness", AGENTS)
@given(data=st.data(), chance=st.randoms(use_true_random=True))
def test_awkward_logs_give_the_same_figures_in_any_batches(sqlite_store, harness, data, chance):
    agent = type("Agent", (), {"harness": harness, "records": data.draw(AWKWARD[harness])})
    whole, split, at = next(names), next(names), 0
    feed(sqlite_store, batch(agent, whole))
    while at < len(agent.records):
        feed(sqlite_store, batch(agent, split, at, at := at + chance.choice([1, 1, 2, 5])))
    assert figures(sqlite_store, split) == figures(sqlite_store, whole)
    assert differences(sqlite_store, split) == []


@needs_corpus
def test_the_workloads_rereads_are_its_truth(tmp_path, db, store):
    write_workload(tmp_path / "w", 10)
    pipeline("ingest", tmp_path / "w" / "projects", "--db", db)
    for session, truth in json.loads((tmp_path / "w" / "truth.json").read_text()).items():
        found = figures(store, session)
        assert [count for count, _, _ in found] == [c["rereads"] for c in truth["compactions"]]
        assert all(0.1 < cost < 1.5 for _, _, cost in found)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("UPDATE attempts SET cost_usd = 3", "the cost or the loss of compaction 12 differs"),
        ("UPDATE rereads SET path = '/other'", "its re-read files differ"),
        (
            "DELETE FROM message_parts WHERE path = '/kept'",
            "the sizes of its tools' outputs differ",
        ),
    ],
)
def test_damage_is_found(sqlite_store, damage, complaint):
    feed(sqlite_store, batch(story("claude-code")[0]))
    answers.change(sqlite_store, damage)
    assert differences(sqlite_store) == [complaint]


def published_versions(store):
    with store.write() as connection:
        entries = outbox.pending(connection, 1000)
        outbox.remove(connection, entries)
    return [json.loads(each.value)["version"] for each in entries if each.topic == "compactions"]


def test_a_compaction_is_published_again_when_its_figures_change_and_only_then(store):
    with store.write() as connection:
        outbox.begin(connection)
    agent = Claude()
    agent.read("/a")
    agent.compact()
    agent.read("/b")
    feed(store, batch(agent))
    (first,) = published_versions(store)
    agent.read("/c")
    feed(store, batch(agent))
    assert published_versions(store) == []
    agent.read("/a")
    feed(store, batch(agent))
    (second,) = published_versions(store)
    assert set_prices(store, [PRICE]) == 1
    (third,) = published_versions(store)
    assert first < second < third
    assert figures(store) == [(1, READ_TOKENS, COSTS["claude-code"] - READ_TOKENS)]


def test_forgetting_a_session_takes_its_paths(sqlite_store):
    feed(sqlite_store, batch(story("claude-code")[0]))
    forget(sqlite_store, [answers.find(sqlite_store, "s")])
    left = "SELECT path FROM rereads UNION SELECT path FROM message_parts"
    assert answers.sql(sqlite_store, left) == []


def test_an_appended_read_takes_no_more_work_in_a_long_session(sqlite_store):
    steps = itertools.count()

    @event.listens_for(sqlite_store.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: next(steps) < 0, 10)

    def work(name, rounds):
        agent, processor = Claude(), Processor(sqlite_store)
        for _ in range(rounds):
            agent.read("/a")
            agent.compact()
        for number in range(rounds):
            agent.read(f"/other-{number}")
        start = len(agent.records)
        processor.process([batch(agent, name)])
        for path in ("/a", *(f"/other-{number}" for number in range(30))):
            agent.read(path)
        before = next(steps)
        for first, stop in ((start, start + 1), (start + 1, start + 2), (start + 2, None)):
            processor.process([batch(agent, name, first, stop)])
        return next(steps) - before

    assert work("long", 600) < 1.1 * work("short", 30)
    assert figures(sqlite_store, "long")[-1][0] == 1


def test_pis_summariser_is_priced_as_logged(sqlite_store):
    set_prices(sqlite_store, [PRICE])
    agent = Pi()
    agent.read("/a")
    agent.compact()
    agent.records[-1]["usage"] = {"input": 300, "cacheWrite": 40, "cacheRead": 900, "output": 7}
    feed(sqlite_store, batch(agent))
    assert figures(sqlite_store) == [(0, 0, 300 + 2 * 40 + 90 + 10 * 7)]


def test_a_long_call_pays_the_long_rates(sqlite_store):
    log = claude_logs.Log()
    log.user("Begin.")
    log.reply("Begun.", model="claude-sonnet-4-5")
    log.boundary(preTokens=300_000)
    feed(sqlite_store, inputs.log_batch("claude-code", log.records))
    assert figures(sqlite_store) == [(0, 0, pytest.approx((299_000 * 6 + 1000 * 0.6) / 1e6))]


@pytest.mark.parametrize(
    "model",
    [
        "claude-opus-4-5-20251101",
        "anthropic/claude-opus-4.5",
        "global.anthropic.claude-opus-4-5-20251101-v1:0",
    ],
)
def test_a_model_is_found_under_a_resellers_name(model):
    assert list_price(model) == Price(model, "list", 5, 25, 0.5, 6.25, cache_write_hour=10)


def test_prices_are_imported_late_and_open_no_socket():
    script = """
import sys
import pipeline.cli.app
from pipeline.ingest.prices import list_price
assert "genai_prices" not in sys.modules
sys.addaudithook(lambda name, _: name.startswith("socket.") and sys.exit(name))
assert list_price("gpt-5").source == "list" and list_price("no-such-model").input is None
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)


@pytest.mark.parametrize("harness", AGENTS)
def test_a_prune_on_the_way_changes_no_reread(tmp_path, harness):
    agent, _ = story(harness)
    for at in range(2, len(agent.records), 3):
        with Store.open(tmp_path / f"{at}.db") as store:
            set_prices(store, [PRICE])
            feed(store, batch(agent, stop=at))
            assert prune(store, times.now() + times.SECOND, figures_too=False)
            feed(store, batch(agent, start=at))
            assert figures(store) == [(1, 2 * READ_TOKENS, COSTS[harness])], at
            assert differences(store) == []
            assert rebuild(store, answers.find(store, "s"))
            assert figures(store) == [(1, 2 * READ_TOKENS, COSTS[harness])], at


def test_two_prunes_keep_a_reread_and_no_name_of_its_file(sqlite_db, sqlite_store):
    agent, path = Claude(), "/plans/tangerine.md"
    agent.read(path)
    agent.compact()
    first = len(agent.records)
    agent.read(path)
    feed(sqlite_store, batch(agent, stop=first))
    pipeline("prune", "--older-than", "0s", "--db", sqlite_db)
    feed(sqlite_store, batch(agent, start=first))
    assert answers.sql(sqlite_store, "SELECT path FROM rereads") == [(path,)]
    pipeline("prune", "--older-than", "0s", "--db", sqlite_db)
    pipeline("verify", "--db", sqlite_db)
    assert [count for count, _, _ in figures(sqlite_store)] == [1]
    assert "tangerine" not in repr(answers.sql(sqlite_store, "SELECT * FROM rereads"))
