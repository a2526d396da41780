from random import Random

import pytest

from pipeline import times
from pipeline.fleet import selection
from pipeline.fleet.figures import figures
from pipeline.fleet.snapshot import SnapshotCache
from pipeline.fleet.tally import Saving
from pipeline.store import listings
from pipeline.store.listings import Filters
from tests.fleet.scripts import START, attempt, muse, snapshot
from tests.support import inputs
from tests.support.inputs import conversation, feed, kiso_batch, muse_batch


def counted(store, **filters):
    return figures(snapshot(store), Filters(**filters))


def test_kiso_stays_out_of_the_failure_rate_and_the_reported_tokens(store):
    feed(store, muse(attempt(), attempt("failed")), kiso_batch(conversation()))
    total = counted(store).total
    assert (total.compactions, total.failure_rate) == (4, 0.5)
    assert total.reported == Saving(50_000, measured=1, unmeasured=0)
    assert total.estimated.measured == 2
    assert counted(store, harness="kiso").total.failure_rate is None


def test_only_a_success_with_both_counts_saves_tokens(sqlite_store):
    feed(sqlite_store, muse(attempt(tokensAfter=None), attempt("noop", tokensAfter=5)))
    found = counted(sqlite_store)
    assert found.total.reported == Saving(None, measured=0, unmeasured=1)
    assert not any(found.spread["reported"])


def test_fractions_are_read_exactly(store):
    feed(store, muse(attempt(tokensBefore=0.1 + 0.2, tokensAfter=0)))
    assert counted(store).total.reported.tokens == 0.1 + 0.2


def test_a_ratio_on_an_edge_falls_in_the_higher_tenth(sqlite_store):
    sizes = (0, 299, 300, 700, 1000, 5000)
    feed(sqlite_store, muse(*(attempt(tokensBefore=1000, tokensAfter=size) for size in sizes)))
    assert counted(sqlite_store).spread["reported"] == [1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 2]


def test_the_timeline_spans_the_data_and_counts_what_it_cannot_draw(sqlite_store):
    odd = [attempt(recordedAt=at) for at in (None, "1970-01-01T00:00:01Z", "9999-01-01T00:00:00Z")]
    feed(sqlite_store, muse(attempt(after=0), attempt("failed", after=600), *odd))
    timeline = counted(sqlite_store).timeline
    assert (timeline.start, timeline.step, timeline.left_out) == (START, times.duration("1m"), 3)
    assert [bar.compactions for bar in timeline.bars] == [1, *[0] * 9, 1]


def test_a_partial_session_taints_totals_even_if_it_shows_no_compaction(sqlite_store):
    lost = inputs.page("pruned", {"itemId": "h", "kind": "earlierHistory"})
    feed(sqlite_store, muse(attempt(), session="a", host="x"), muse(attempt(), host="y"))
    feed(sqlite_store, muse_batch([lost], host="x"))
    found = counted(sqlite_store)
    assert found.partial_sessions == {"all": 1, "rated": 1, "reported": 1, "estimated": 0}
    assert [(host.name, host.is_partial) for host in found.hosts] == [("x", True), ("y", False)]
    assert counted(sqlite_store, host="y").partial_sessions["all"] == 0


def test_failures_lead_the_reasons_and_the_rest_are_counted(sqlite_store):
    noops = [attempt("noop", reason=f"reason {number // 2}") for number in range(18)]
    feed(sqlite_store, muse(*noops, attempt("failed")))
    found = counted(sqlite_store)
    assert (found.reasons[0].state, found.reasons[0].detail) == ("failed", None)
    assert (len(found.reasons), found.other_reasons) == (8, 4)


def random_batch(random):
    name, host = random.choice("abcdef"), random.choice(["x", "y", None])
    if random.random() < 0.4:
        log = conversation(name, inputs.START_MS + ord(name) % 2)
        return kiso_batch(log[: random.randint(8, len(log))], f"k{name}", host=host)
    outcomes = random.choices(["compacted", "noop", "failed", "odd", None], k=random.randint(1, 6))
    untimed = random.choice([{}, {"recordedAt": None}])
    attempts = [attempt(each, after=random.choice([0, 60]), **untimed) for each in outcomes]
    return muse(*attempts, session=name, host=host)


@pytest.mark.parametrize("seed", range(3))
def test_a_refreshed_snapshot_always_agrees_with_sql(store, seed):
    random, cache = Random(seed), SnapshotCache()
    choices = [Filters(), Filters(host="x"), Filters(state="failed"), Filters(until=START + 1)]
    for _ in range(25):
        feed(store, random_batch(random))
        with store.read() as connection:
            fleet = cache.at(connection)
            for filters in choices:
                expected = list(listings.compactions(connection, filters))
                rows = fleet.compactions(filters)
                page = selection.oldest_first(fleet, rows, 1, 12)
                assert selection.compactions_json(connection, fleet, page) == expected[1:12]
                assert figures(fleet, filters).total.compactions == len(expected)
                pages = (selection.newest_first(fleet, rows, at, at + 7) for at in range(0, 70, 7))
                assert sorted(row for page in pages for row in page) == rows.tolist()
