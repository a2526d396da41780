"""However a log arrives, the store answers as if it had projected the whole log."""

import itertools
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.ingest import folds
from pipeline.ingest.maintenance import verify
from pipeline.ingest.processor import Processor
from pipeline.store import log as stored_log
from tests.support import answers, corpus
from tests.support.inputs import kiso_batch, records, user
from tests.support.strategies import logs

names = (f"session-{number}" for number in itertools.count())


def deliver(store, session, lines, chance, **labels):
    """In batches of any size, with the process's memory dropped at any point."""
    processor = Processor(store)
    while lines:
        size = chance.choice([1, 1, 2, 5, 50])
        processor.process([kiso_batch(lines[:size], session, **labels)])
        lines = lines[size:]
        if chance.random() < 0.3:
            processor = Processor(store)


@settings(max_examples=60)
@given(
    log=logs(),
    chance=st.randoms(use_true_random=True),
    version=st.sampled_from([None, None, "0.14.0"]),
    is_shuffled=st.booleans(),
    snapshot_bytes=st.sampled_from([1, 10**6]),
)
def test_any_splitting_repetition_and_order(
    store, monkeypatch, log, chance, version, is_shuffled, snapshot_bytes
):
    monkeypatch.setattr(folds, "_LEAST_BETWEEN_SNAPSHOTS", snapshot_bytes)
    session, lines = next(names), list(log)
    for _ in range(chance.randrange(6)):
        at = chance.randrange(len(lines))
        lines.insert(chance.randint(at, len(lines)), lines[at])
    if is_shuffled:
        chance.shuffle(lines)
    deliver(store, session, lines, chance, stated_version=version)
    answers.assert_projects_like_the_whole_log(store, session, log, version)
    assert verify(store, answers.find(store, session)) == []
    assert answers.letters(store) == []


@settings(max_examples=40)
@given(
    claims=st.lists(
        st.tuples(st.integers(0, 5), st.integers(0, 9), st.sampled_from("ab")),
        min_size=1,
        max_size=14,
    ),
    chance=st.randoms(use_true_random=True),
)
def test_rival_records_settle_the_same_way_in_any_order(store, claims, chance):
    lines = [
        {"runId": "r", "ts": ts, "event": {"seq": seq, **user(text)}} for seq, ts, text in claims
    ]
    distinct, outcomes = set(claims), []
    for _ in range(3):
        session = next(names)
        deliver(store, session, chance.sample(lines * 2, 2 * len(lines)), chance)
        row = answers.find(store, session)
        with store.read() as connection:
            held = [
                json.loads(line)
                for _, part in stored_log.StoredLog(connection, row.pk).lines()
                for line in part
            ]
        losers = [letter for letter in answers.letters(store) if letter.session_id == session]
        assert len(held) + len(losers) == len(distinct)
        assert verify(store, row) == []
        outcomes.append((held, row.next_seq, row.missing_ranges, row.first_at, row.last_at))
    assert outcomes[0] == outcomes[1] == outcomes[2]
    rewritten = [
        (seq, ts)
        for seq, ts, text in distinct
        if any(c[0] == seq and c != (seq, ts, text) for c in distinct)
    ]
    assert {(line["event"]["seq"], line["ts"]) for line in outcomes[0][0]} == {
        (seq, ts)
        for seq, ts, _ in distinct
        if not any(at <= seq and later > ts for at, later in rewritten)
    }


@corpus.needs_corpus
def test_the_corpus_fed_one_event_at_a_time_by_a_forgetful_process(sqlite_store, monkeypatch):
    monkeypatch.setattr(folds, "_LEAST_BETWEEN_SNAPSHOTS", 1)
    logs = {
        path: corpus.lines(path) for path in corpus.inputs("kiso") if path.parent.name != "real"
    }
    for seq in range(max(map(len, logs.values()))):
        # Snapshots lie further apart than this, so each is still loaded.
        if seq % 7 == 0:
            processor = Processor(sqlite_store)
        events = ((lines[seq : seq + 1], path.stem) for path, lines in logs.items())
        processor.process([kiso_batch(line, name) for line, name in events if line])
    for path in logs:
        answers.assert_corpus_log(sqlite_store, path, step=13)
        assert verify(sqlite_store, answers.find(sqlite_store, path.stem)) == [], path.stem


def test_two_processors_taking_turns_never_trust_a_stale_fold(store):
    log, turns = (
        records(*map(user, "abcdefgh")),
        itertools.cycle([Processor(store), Processor(store)]),
    )
    for record, processor in zip(log, turns, strict=False):
        processor.process([kiso_batch([record])])
    answers.assert_projects_like_the_whole_log(store, "s", log)
