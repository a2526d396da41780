from pipeline import times
from pipeline.insight.figures import Saving, figures
from pipeline.store import tallies
from pipeline.store.filters import NONE, Filters
from tests.insight.scripts import START, attempt, muse
from tests.support import answers, inputs
from tests.support.inputs import conversation, feed, kiso_batch, muse_batch


def counted(store, **filters):
    with store.read() as connection:
        return figures(connection, Filters(**filters))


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


def test_bars_of_whole_hours_follow_a_filter_on_the_maker(store):
    feed(store, muse(attempt(after=0), attempt(after=7200)))
    span = START - times.duration("1d"), START + times.duration("1d"), times.duration("1h")
    with store.read() as connection:
        for maker in ("model", "agent_version"):
            assert len(tallies.bars(connection, Filters(**{maker: NONE}), *span)) == 2
            assert tallies.bars(connection, Filters(**{maker: "another"}), *span) == []


def test_a_partial_session_taints_totals_even_if_it_shows_no_compaction(sqlite_store):
    lost = inputs.page("pruned", {"itemId": "h", "kind": "earlierHistory"})
    feed(sqlite_store, muse(attempt(), session="a", host="x"), muse(attempt(), host="y"))
    feed(sqlite_store, muse_batch([lost], host="x"))
    found = counted(sqlite_store)
    assert found.partial_sessions == {"all": 1, "rated": 1, "reported": 1, "estimated": 0}
    assert [(host.name, host.is_partial) for host in found.groups["host"]] == [
        ("x", True),
        ("y", False),
    ]
    assert counted(sqlite_store, host="y").partial_sessions["all"] == 0


def test_reasons_are_grouped_with_failures_first_and_each_chooses_its_rows(store):
    slow = ["timed out after 30.5 s (req_011CaB3x)", "timed out after 1,200 s (req_9zzQQaaK)"]
    lost = [f"no item {c * 8}-{c * 4}-{c * 4}-{c * 4}-{c * 12}" for c in "a1f"]
    failures = [attempt("failed", reason=reason) for reason in (*slow, None)]
    feed(store, muse(*failures, *(attempt("noop", reason=reason) for reason in lost)))
    reasons = counted(store).reasons
    assert [(each.state, each.reason, each.compactions) for each in reasons] == [
        ("failed", "timed out after # s (req_#)", 2),
        ("failed", None, 1),
        ("noop", "no item #", 3),
    ]
    for each in reasons:
        rows = answers.compactions(store, state=each.state, reason=each.reason or NONE)
        assert len(rows) == each.compactions
    assert len(answers.compactions(store, reason=slow[0])) == 2


def test_a_state_filter_leaves_the_rates_as_they_were(sqlite_store):
    feed(sqlite_store, muse(attempt("failed"), *[attempt()] * 3, host="x"))
    for filters in ({"state": "failed"}, {"outcome": "compacted"}):
        found = counted(sqlite_store, **filters)
        for each in (found.total, found.groups["host"][0].tally):
            assert (each.failed, each.rated, each.failure_rate) == (1, 4, 0.25)
