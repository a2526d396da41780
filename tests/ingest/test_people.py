"""Whatever one person ships, another's sessions stay as they are and keep their text."""

import pytest
from msgspec.structs import replace

from pipeline import times
from pipeline.ingest import retention
from pipeline.ingest.maintenance import verify
from pipeline.ingest.masking import Masks
from pipeline.ingest.processor import Processor
from pipeline.store import listings, sessions
from pipeline.store.filters import Filters
from tests.support import answers, leaks
from tests.support.codex_logs import based_on, exchange, header, log, uuid
from tests.support.command import pipeline
from tests.support.inputs import (
    conversation,
    feed,
    item,
    kiso_batch,
    log_batch,
    muse_batch,
    page,
)

BASE, FORK = uuid(100), uuid(200)


def by(person, batch, **labels):
    return replace(batch, labels=replace(batch.labels, person=person, **labels))


def base(prompt):
    return log_batch("codex", log(header(BASE), exchange(prompt, "Done.", 500, 101)), BASE)


def fork():
    length = len(base("").lines())
    first = header(FORK, forked_from_id=BASE, history_base=based_on(BASE, length))
    lines = log(first, exchange("go on", "Done.", 500, 102), first_ordinal=length)
    return log_batch("codex", lines, FORK)


def owned(store, person):
    with store.read() as connection:
        return [each for each in sessions.every(connection) if each.person == person]


def prompts(store, session):
    return [m["content"] for m in answers.messages(store, session.id) if m["role"] == "user"]


def compactions(store):
    with store.read() as connection:
        return listings.Compactions(connection, Filters()).total


def deliver(store, batches, is_together):
    for group in [batches] if is_together else [[each] for each in batches]:
        feed(store, *group)


@pytest.mark.parametrize("is_together", [True, False])
@pytest.mark.parametrize("other", ["second", None])
def test_one_id_from_two_people_is_two_sessions(store, other, is_together):
    batches = [by("first", base("one")), by(other, base("two"))] * 2
    deliver(store, batches, is_together)
    (first,), (second,) = owned(store, "first"), owned(store, other)
    assert (first.id, prompts(store, first), prompts(store, second)) == (BASE, ["one"], ["two"])
    assert verify(store, first) == verify(store, second) == []


@pytest.mark.parametrize(
    "batch",
    [
        kiso_batch(conversation(), "s"),
        kiso_batch(conversation("edited")[:3], "s"),
        kiso_batch([b'{"seq": broken'], "s"),
        muse_batch([page("m", item("a", "failed", revision=3), item("b"))]),
        muse_batch([b'{"sessionId": "m", broken']),
    ],
)
def test_nothing_that_another_person_sends_changes_a_session(sqlite_store, batch):
    own = kiso_batch(conversation(), "s"), muse_batch([page("m", item("a"))])
    feed(sqlite_store, *(by("first", each, host="h", team="t") for each in own))
    before = owned(sqlite_store, "first")
    feed(sqlite_store, by("second", batch, host="other", team="other"))
    assert owned(sqlite_store, "first") == before
    with sqlite_store.read() as connection:
        counted = [row["sessionId"] for row in listings.compactions(connection, Filters())]
    assert (counted.count("s"), counted.count("m")) == (2, 1)


def test_an_id_that_looks_like_another_persons_reaches_nothing_of_theirs(sqlite_store):
    taken = sessions.marked("s", sessions.owner_of("second"))
    feed(sqlite_store, *(by("first", kiso_batch(conversation("one"), id)) for id in ("s", taken)))
    before = owned(sqlite_store, "first")
    for part in (conversation("two")[:4], conversation("two")[4:]):
        feed(sqlite_store, by("second", kiso_batch(part, "s")))
    (own,) = owned(sqlite_store, "second")
    assert (own.title, own.is_partial, owned(sqlite_store, "first")) == ("two", False, before)


@pytest.mark.parametrize("is_together", [True, False])
@pytest.mark.parametrize("order", [1, -1])
def test_a_fork_takes_its_base_only_from_its_own_person(store, order, is_together):
    deliver(store, [by("first", base("private")), by("second", fork())][::order], is_together)
    (own,) = owned(store, "second")
    assert (prompts(store, own), own.is_partial, verify(store, own)) == (["go on"], True, [])
    with store.read() as connection:
        assert sessions.children(connection, *owned(store, "first")) == []

    feed(store, by("second", base("my own")))
    own_base, own = owned(store, "second")
    assert (prompts(store, own), own.is_partial) == (["my own", "go on"], False)
    assert (own.parent_id, verify(store, own)) == (own_base.id, [])


def test_forgetting_a_person_takes_all_of_theirs_and_nothing_else(sqlite_store, sqlite_db):
    leaver = kiso_batch([*conversation(), b'{"seq": broken'], "s"), muse_batch([b"{junk"])
    feed(sqlite_store, *(by("the-leaver", each) for each in leaver))
    pipeline("forget", "--person", "the-leaver", "--db", sqlite_db)
    feed(sqlite_store, by("the-leaver", leaver[0]), by("other", kiso_batch(conversation(), "s")))
    assert [each["title"] for each in answers.everything(sqlite_store)["sessions"]] == [
        "fix the build"
    ]
    assert "the-leaver" not in str(leaks.in_store(sqlite_store))


@pytest.mark.parametrize("fate", ["kept", "figures", "pruned", "forgotten"])
def test_a_session_from_before_tokens_counts_once_and_its_text_stays_gone(sqlite_store, fate):
    batch, masks = kiso_batch(conversation("a private prompt"), "s"), Masks()
    Processor(sqlite_store, masks.for_figures() if fate == "figures" else masks).process([batch])
    if fate in ("pruned", "forgotten"):
        retention.prune(sqlite_store, times.now(), figures_too=fate == "forgotten")
    feed(sqlite_store, by("first", batch))
    assert compactions(sqlite_store) == (0 if fate == "forgotten" else 2)
    titles = [each.title for each in owned(sqlite_store, "first")]
    assert ("a private prompt" in titles) == (fate == "kept")
