"""A Muse session that version 0.1.0 stored does not stay complete over a gap."""

from pathlib import Path

import pytest

from pipeline.ingest.maintenance import open_store
from pipeline.store.database import Store
from tests.store.released.make import restore
from tests.support import answers
from tests.support.inputs import feed, log_record, muse_batch

# Its session `muse-log` is five records, numbered from 1.
RELEASE = Path(__file__).with_name("released") / "0001"


def read(store, *sequences):
    feed(store, muse_batch([log_record("muse-log", each, "other") for each in sequences]))


def shortfall(store, name="muse-log"):
    row = next(row for row in answers.session_rows(store) if row["sessionId"] == name)
    assert (row["coverage"] == "complete") == (row["note"] is None)
    return row["note"]


@pytest.mark.parametrize(
    ("sequences", "note"),
    [
        ([1, 2, 3, 4, 5, 6], None),
        ([1, 2, 4, 5], "its log lacks records 3"),
        ([1, 2, 3, 4, 5, 6, 9], "its log lacks records 7-8"),
        ([2, 3, 4, 5], "its log lacks the records before 2"),
    ],
)
def test_a_gap_shows_once_any_of_its_log_is_read(db, sequences, note):
    restore(RELEASE, db)
    with open_store(db) as store:
        assert shortfall(store) is None
        read(store, *sequences)
        assert shortfall(store) == note
        read(store, *range(1, 10))
        assert shortfall(store) is None


def test_a_line_that_it_refused_counts(db):
    restore(RELEASE, db)
    with Store.open(db) as store:
        answers.change(
            store, "UPDATE dead_letter_rows SET harness = 'muse', session_id = 'muse-calls'"
        )
    with open_store(db) as store:
        assert "1 refused line" in shortfall(store, "muse-calls")
