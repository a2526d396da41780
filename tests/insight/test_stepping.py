import pytest

from pipeline.store.transcripts import rows_at, rows_by_slot
from tests.support import answers
from tests.support.harnesses import VARIED
from tests.support.inputs import feed, log_batch


@pytest.mark.parametrize("harness", ["claude-code", "codex", "pi"])
def test_going_by_slot_finds_the_same_context_at_every_line(store, harness):
    log = VARIED[harness]()
    feed(store, log_batch(harness, log), log_batch(harness, log[:9], "other"))
    session = answers.find(store, "s")
    with store.read() as connection:
        for seq in range(len(log) + 1):
            assert rows_by_slot(connection, session, seq) == rows_at(connection, session, seq)
