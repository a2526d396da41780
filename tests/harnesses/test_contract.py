"""What every registered harness must do, on both databases."""

import itertools
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.harnesses.numbered import NumberedHarness
from pipeline.harnesses.registry import HARNESSES
from pipeline.ingest import folds
from pipeline.ingest.maintenance import rebuild, verify
from pipeline.ingest.processor import Processor
from tests.support import answers
from tests.support.command import pipeline
from tests.support.harnesses import AWKWARD, SESSION, VARIED
from tests.support.inputs import feed, jsonl, log_batch, write
from tests.support.tree_checks import damaged

names = (f"session-{number}" for number in itertools.count())
pytestmark = pytest.mark.parametrize("harness", HARNESSES, ids=lambda harness: harness.name)


def batch(harness, log, session, start=0, stop=None):
    lines = [jsonl([record]).replace(SESSION.encode(), session.encode())[:-1] for record in log]
    return log_batch(harness.name, lines[start:stop], session, start + 1)


def result(store, harness, session, size):
    """All that is known of the session, but for its id and the fleet's count of copies."""
    (row,) = (row for row in answers.session_rows(store) if row["sessionId"] == session)
    found = [row | {"calls": None}, answers.runs(store, session), answers.calls(store, session)]
    found += [answers.compactions(store, session=session), answers.run_tables(store, session)]
    if isinstance(harness, NumberedHarness):
        found += answers.contexts(store, session, range(1, size + 1))
    return json.dumps(found).replace(session, "")


def assert_any_delivery_gives_one_result(store, harness, log, chance):
    whole, pieces = next(names), next(names)
    feed(store, batch(harness, log, whole))
    cuts = sorted({0, len(log), *chance.choices(range(len(log)), k=chance.choice([2, len(log)]))})
    parts = list(itertools.pairwise(cuts))
    if chance.random() < 0.5:
        chance.shuffle(parts)
    for _ in range(chance.randrange(4)):
        start = chance.randrange(len(log))
        parts.insert(chance.randint(0, len(parts)), (start, start + chance.randint(1, 9)))
    processor = Processor(store)
    while parts:
        size = chance.choice([1, 1, 3])
        processor.process([batch(harness, log, pieces, *part) for part in parts[:size]])
        parts, processor = parts[size:], chance.choice([processor, Processor(store)])
    expected = result(store, harness, whole, len(log))
    assert result(store, harness, pieces, len(log)) == expected
    assert verify(store, answers.find(store, pieces)) == []
    assert rebuild(store, answers.find(store, pieces))
    assert result(store, harness, pieces, len(log)) == expected
    assert answers.letters(store) == []


@settings(max_examples=12)
@given(data=st.data(), chance=st.randoms(use_true_random=True), snapshots=st.booleans())
def test_any_splitting_repetition_and_order_gives_one_result(
    harness, store, monkeypatch, data, chance, snapshots
):
    monkeypatch.setattr(folds, "_LEAST_BETWEEN_SNAPSHOTS", 1 if snapshots else 10**9)
    log = data.draw(st.just(VARIED[harness.name]()) | AWKWARD[harness.name])
    assert_any_delivery_gives_one_result(store, harness, log, chance)


@settings(max_examples=25)
@given(data=st.data())
def test_damaged_lines_end_as_data_or_dead_letters_and_never_trip_us(harness, store, data):
    log = [record or b"{torn" for record in data.draw(damaged(VARIED[harness.name]()))]
    report = feed(store, batch(harness, log, next(names)))
    assert not [letter for letter in report.letters if "pipeline failed" in letter.reason]
    assert report.lines.total() + len(report.letters) >= len(log)


def test_its_sample_holds_a_compaction(harness, store):
    assert feed(store, log_batch(harness.name, harness.sample)).letters == []
    assert [row["state"] for row in answers.compactions(store)] == ["compacted"]


def test_its_file_is_recognised_and_its_rows_agree_with_its_traits(harness, db, store, tmp_path):
    pipeline("ingest", write(tmp_path / f"{SESSION}.jsonl", VARIED[harness.name]()), "--db", db)
    (session,), compactions = answers.session_rows(store), answers.compactions(store)
    assert (session["harness"], session["file"]) == (harness.name, f"{SESSION}.jsonl")
    assert (session["coverage"], session["calls"] > 0) == ("complete", True)
    assert bool(session["runs"]) == harness.has_transcript
    source = "reported" if harness.reports_tokens else "estimated"
    assert {row["tokensSource"] for row in compactions} == {source}
    assert any(row["state"] == "failed" for row in compactions) == (
        harness.logs_failures != "never"
    )


def test_no_other_harness_claims_its_lines(harness):
    for other in set(HARNESSES) - {harness}:
        assert not any(map(other.recognises, VARIED[harness.name]()))
