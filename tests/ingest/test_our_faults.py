"""A fault of ours is not their bad input."""

import pytest

from pipeline.errors import PipelineError
from pipeline.harnesses.kiso import fold
from pipeline.harnesses.muse import attempts
from pipeline.ingest import folds
from pipeline.ingest.maintenance import verify
from pipeline.ingest.processor import MOST_FAULTS_AN_HOUR, Processor
from pipeline.store import progress
from pipeline.store.log import compress, decompress
from pipeline.store.progress import Move, Position
from tests.support import answers
from tests.support.inputs import (
    conversation,
    feed,
    item,
    kiso_batch,
    muse_batch,
    page,
    records,
    user,
)


def process_with_offsets(store, *batches):
    move = Move(("topic", 0), None, Position("id", 7))
    return Processor(store).process(batches, lambda db: progress.advance(db, [move]))


def stored_offsets(store):
    return answers.sql(store, "SELECT next_offset FROM topic_offsets")


def break_muse(monkeypatch, for_items):
    def derive(facts, *rest, real=attempts.derive):
        assert not any(for_items(fact.item_id) for fact in facts)
        return real(facts, *rest)

    monkeypatch.setattr(attempts, "derive", derive)


@pytest.mark.parametrize("lines", [1, 1200])
def test_a_general_fault_stops_with_the_position_unmoved(store, monkeypatch, lines):
    break_muse(monkeypatch, lambda _: True)
    pages = [page("m", item(f"c{number}")) for number in range(lines)]
    with pytest.raises(PipelineError, match=r"fails even on sound Muse input.*nothing is lost"):
        process_with_offsets(store, muse_batch(pages))
    assert (stored_offsets(store), answers.letters(store), answers.session_rows(store)) == (
        [],
        [],
        [],
    )


def test_a_fault_on_many_lines_stops_too_and_a_mended_release_loses_nothing(store, monkeypatch):
    batch = muse_batch([page("m", item(f"c{number}")) for number in range(40)], path="/logs/m")
    with monkeypatch.context() as patch:
        break_muse(patch, lambda item_id: item_id.startswith("c"))
        for _ in range(2):
            with pytest.raises(PipelineError, match="lines in an hour"):
                process_with_offsets(store, batch)
    assert (stored_offsets(store), len(answers.letters(store))) == ([], MOST_FAULTS_AN_HOUR)
    process_with_offsets(store, batch)
    assert (len(answers.compactions(store)), answers.letters(store)) == (40, [])


def test_one_line_that_trips_us_is_set_aside(store, monkeypatch):
    def compaction_of(record, session_id, real=fold.compaction_of):
        assert record.event.seq != 9
        return real(record, session_id)

    other = records(user("unharmed"))
    with monkeypatch.context() as patch:
        patch.setattr(fold, "compaction_of", compaction_of)
        batches = kiso_batch(conversation()), kiso_batch(other, "other")
        (letter,) = process_with_offsets(store, *batches).letters
    assert (letter.line, "AssertionError" in letter.reason) == (10, True)
    assert (answers.find(store, "s").missing_ranges, stored_offsets(store)) == ([(9, 9)], [(7,)])
    answers.assert_projects_like_the_whole_log(store, "other", other)
    feed(store, kiso_batch(conversation()[9:10], path="elsewhere"))
    answers.assert_projects_like_the_whole_log(store, "s", conversation())
    assert answers.letters(store) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not zstd",
        lambda data: data[:-6] + bytes([data[-6] ^ 1]) + data[-5:],
        lambda data: compress(decompress(data)[:50]),
        lambda data: compress(decompress(data).replace(b'"next_seq":5', b'"next_seq":99')),
        lambda data: compress(decompress(data).replace(b'"run_id":"run-1"', b'"run_id":"lost"')),
    ],
    ids=["junk", "one bit", "cut", "ahead", "inconsistent"],
)
def test_a_damaged_snapshot_is_only_a_cache(store, monkeypatch, damage):
    monkeypatch.setattr(folds, "_LEAST_BETWEEN_SNAPSHOTS", 1)
    log = records(*(record["event"] for record in conversation()[:5]), "run-2", user("on"))
    feed(store, kiso_batch(log[:5]))
    ((data,),) = answers.sql(store, "SELECT data FROM fold_snapshots")
    assert damage(data) != data
    answers.change(store, "UPDATE fold_snapshots SET data = :data", data=damage(data))
    assert feed(store, kiso_batch(log[5:])).letters == []
    answers.assert_projects_like_the_whole_log(store, "s", log)
    assert verify(store, answers.find(store, "s")) == []
