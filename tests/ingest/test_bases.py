"""A Codex fork takes its first messages from another log, and must follow what happens to that."""

import pytest

from pipeline import times
from pipeline.ingest import retention
from pipeline.ingest.maintenance import rebuild, verify
from pipeline.ingest.masking import Masks
from pipeline.ingest.open_log import OpenLog
from pipeline.ingest.processor import Processor
from pipeline.store.erasing import erase_free_space
from tests.support import answers, leaks
from tests.support.codex_logs import based_on, exchange, header, log, uuid
from tests.support.command import listing, pipeline
from tests.support.inputs import feed, log_batch
from tests.support.secrets import planted

TEXT, SECRET = planted()["github"]
BASE, FORK, LAST = IDS = uuid(100), uuid(200), uuid(300)
YESTERDAY = times.now() - times.duration("1d")


def chain(first_prompt, recent=()):
    """Batches of three logs, each building on the one before."""
    batches, length = [], 0
    for number, (id, base) in enumerate(zip(IDS, (None, *IDS), strict=False)):
        fields = {"forked_from_id": base, "history_base": based_on(base, length)} if base else {}
        turn = exchange(f"prompt {number}" if base else first_prompt, "Done.", 500, 101 + number)
        lines = log(header(id, **fields), turn, first_ordinal=length)
        if id in recent:
            lines = [line | {"timestamp": times.iso(times.now())} for line in lines]
        batches.append(log_batch("codex", lines, id))
        length += len(lines)
    return batches


def feed_unmasked(store, batches):
    Processor(store, masks=Masks(secrets=None)).process(batches)
    assert SECRET in prompts(store, LAST)[0]


def prompts(store, session):
    return [m["content"] for m in answers.messages(store, session) if m["role"] == "user"]


def all_that_is_left(store):
    erase_free_space(store)
    return leaks.in_store(store)


def assert_verified(store, ids=IDS):
    assert [verify(store, answers.find(store, id)) for id in ids] == [[]] * len(ids)


def test_a_base_that_is_written_again_changes_all_that_build_on_it(store):
    feed(store, *chain("the old plan"))
    feed(store, chain("the new plan")[0])
    assert prompts(store, LAST) == ["the new plan", "prompt 1", "prompt 2"]
    assert_verified(store)


@pytest.mark.parametrize("route", ["read again", "rebuild"])
def test_masking_a_base_masks_all_that_build_on_it(store, route):
    feed_unmasked(store, chain(TEXT))
    if route == "rebuild":
        assert rebuild(store, answers.find(store, BASE), masks=Masks())
    else:
        feed(store, chain(TEXT)[0])
    assert SECRET not in all_that_is_left(store)
    assert len(prompts(store, LAST)) == 3
    assert_verified(store)


def test_a_secret_of_a_forgotten_base_goes_with_its_messages(store):
    feed_unmasked(store, chain(TEXT))
    retention.forget(store, [answers.find(store, BASE)])
    assert all(rebuild(store, answers.find(store, id), masks=Masks()) for id in (FORK, LAST))
    assert SECRET not in all_that_is_left(store)
    assert prompts(store, LAST) == ["prompt 1", "prompt 2"]
    assert {row["coverage"] for row in answers.session_rows(store)} == {"complete"}
    assert answers.find(store, LAST).lacks_some_text


def test_masking_leaves_a_forgotten_bases_messages_that_hold_no_secret(store):
    feed(store, *chain("the plan"))
    retention.forget(store, [answers.find(store, BASE)])
    assert not rebuild(store, answers.find(store, FORK), masks=Masks())
    assert prompts(store, FORK) == ["the plan", "prompt 1"]


@pytest.mark.parametrize("figures_too", [False, True])
def test_a_base_is_not_idle_while_a_session_builds_on_it(store, figures_too):
    feed(store, *chain("the plan", recent=[LAST]))
    assert retention.prune(store, YESTERDAY, figures_too) == []


def test_a_pruned_fork_holds_no_text_of_a_base_that_is_still_in_use(store):
    feed(store, *chain("the zebra plan", recent=[BASE]))
    figures = answers.runs(store)
    assert {s.id for s in retention.prune(store, YESTERDAY, False)} == {FORK, LAST}
    assert answers.runs(store) == figures
    assert_verified(store)
    retention.forget(store, [answers.find(store, BASE)])
    assert "zebra" not in leaks.in_store(store)


def test_pruning_a_whole_chain_leaves_its_figures_and_no_text(store):
    feed(store, *chain("the zebra plan"))
    figures = answers.runs(store)
    assert len(retention.prune(store, YESTERDAY, False)) == 3
    assert answers.runs(store) == figures
    assert "zebra" not in leaks.in_store(store)
    assert_verified(store)


def test_pruning_a_chain_derives_each_session_once(sqlite_store, monkeypatch):
    feed(sqlite_store, *chain("the plan"))
    derived, original = [], OpenLog.derive_again
    monkeypatch.setattr(
        OpenLog, "derive_again", lambda log: (derived.append(log.session.id), original(log))
    )
    retention.prune(sqlite_store, YESTERDAY, False)
    assert sorted(derived) == sorted(IDS)


def test_a_fork_that_comes_during_a_prune_loses_its_bases_text(sqlite_store, monkeypatch):
    base, fork, _ = chain("the zebra plan", recent=[FORK])
    feed(sqlite_store, base)
    idle = retention.idle_sessions(sqlite_store, YESTERDAY, False)
    feed(sqlite_store, fork)
    monkeypatch.setattr(retention, "idle_sessions", lambda *_: idle)
    retention.prune(sqlite_store, YESTERDAY, False)
    assert "zebra" not in leaks.in_store(sqlite_store)
    assert_verified(sqlite_store, [BASE, FORK])


def test_masking_one_fork_masks_what_it_builds_on(sqlite_db, sqlite_store):
    feed_unmasked(sqlite_store, chain(TEXT))
    pipeline("rebuild", LAST, "--mask", "--db", sqlite_db)
    assert SECRET not in leaks.in_store(sqlite_store)


def test_forks_with_no_text_of_their_own_are_named_and_pruned_for_their_bases(sqlite_store):
    base, *forks = chain("the zebra plan")
    feed(sqlite_store, base)
    Processor(sqlite_store, masks=Masks(figures_key=b"key")).process(forks)
    with sqlite_store.read() as connection:
        plan = retention.plan_forgetting(connection, [answers.find(sqlite_store, BASE)])
    assert [fork.id for fork in plan.forks] == [FORK, LAST]
    retention.forget(sqlite_store, plan.sessions)
    retention.prune(sqlite_store, YESTERDAY, False)
    assert "zebra" not in leaks.in_store(sqlite_store)


def test_a_trace_in_a_fork_of_a_pruned_base_is_unknown(sqlite_db, sqlite_store):
    base, fork, _ = chain("the zebra plan", recent=[FORK])
    feed(sqlite_store, base)
    retention.prune(sqlite_store, YESTERDAY, False)
    feed(sqlite_store, fork)
    (row,) = listing("trace", "zebra plan", "--session", FORK, "--db", sqlite_db)
    assert row["status"] == "unknown"


@pytest.mark.parametrize("order", ["prune", "fork comes later", "fork was waiting"])
def test_a_forgotten_base_is_not_waited_for(order, store):
    base, fork, _ = chain("the zebra plan")
    if order == "fork was waiting":
        base.data = b"".join(base.lines()[:2])
    feed(store, base, *[fork] * (order != "fork comes later"))
    retention.forget(store, [answers.find(store, BASE)])
    if order == "prune":
        retention.prune(store, YESTERDAY, False)
    for _ in range(2):
        feed(store, *[fork] * (order != "fork was waiting"))
        assert [(row["coverage"], row["note"]) for row in answers.session_rows(store)] == [
            ("complete", None)
        ]
    assert answers.find(store, FORK).lacks_some_text
    assert_verified(store, [FORK])
