"""verify and rebuild."""

import pytest

from pipeline.ingest import maintenance
from tests.support import answers
from tests.support.command import pipeline
from tests.support.inputs import (
    conversation,
    event,
    feed,
    item,
    kiso_batch,
    muse_batch,
    page,
    records,
    tool_use,
)

LOG = conversation()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE message_rows SET body = '{}' WHERE role = 'tool' AND to_seq = 8",
        "DELETE FROM message_rows WHERE role = 'user'",
        "UPDATE run_rows SET messages = 99",
        "DELETE FROM run_rows WHERE first_seq = 0",
        "UPDATE attempts SET tokens_after = 1 WHERE item = '9'",
        "UPDATE attempts SET state = 'failed' WHERE item = 'a'",
        "DELETE FROM context_samples",
    ],
)
def test_verify_sees_damage_and_rebuild_mends_it(store, damage):
    def differences():
        return [
            text for name in "sm" for text in maintenance.verify(store, answers.find(store, name))
        ]

    feed(store, kiso_batch(LOG), muse_batch([page("m", item("a"))]))
    sound = answers.everything(store)
    answers.change(store, damage)
    assert differences()
    for name in "sm":
        maintenance.rebuild(store, answers.find(store, name))
    assert (differences(), answers.everything(store)) == ([], sound)


def test_a_damaged_log_fails_verify_and_is_not_rebuilt_from(db, store):
    feed(store, kiso_batch(LOG[:5]))
    feed(store, kiso_batch(LOG[5:]))
    answers.change(store, "DELETE FROM log_chunks WHERE first_seq = 0")
    assert "s: its stored log is incomplete" in pipeline("verify", "--db", db, status=1).stdout
    assert "stored log is incomplete" in pipeline("rebuild", "--db", db, status=1).stderr
    assert len(answers.compactions(store)) == 2


def test_rebuild_for_another_version_holds_for_later_events(db, store):
    delta = event("tool_call_input_delta", callId="a", inputJsonDelta="{}")
    log = records(delta, *tool_use("a", "x"), delta, *tool_use("a", "y"))
    feed(store, kiso_batch(log[:4]))
    pipeline("rebuild", "--db", db, "--kiso-version", "0.14.0")
    feed(store, kiso_batch(log[4:]))
    answers.assert_projects_like_the_whole_log(store, "s", log, "0.14.0")
