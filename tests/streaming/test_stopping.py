"""A worker that is asked to stop exits with 0 and leaves its group, whatever it was doing."""

import signal
import sys

import pytest

from tests.support import answers
from tests.support.inputs import conversation, jsonl
from tests.support.programs import eventually

# So long that a member which is gone has left, and not merely been given up on.
PATIENT = "--session-timeout", 80
SOON = 60


@pytest.fixture
def group(topics, sqlite_store):
    """Gives the group's state and its number of members."""
    name = topics[f"store-{sqlite_store.identity()}"]
    with topics.admin() as admin:

        def describe():
            found = admin.describe_groups([name])[name]
            return found["group_state"], len(found["members"])

        yield describe


def assert_stops_cleanly(worker):
    assert worker.stop() == 0
    assert "Traceback" not in worker.output


@pytest.mark.parametrize("words", ["health and metrics", "joining the consumer group"])
def test_a_stop_before_it_has_joined(words, topics, sqlite_db, sqlite_store):
    topics.send(jsonl(conversation()))
    with topics.worker(sqlite_db, "--session-timeout", 6) as worker:
        eventually(lambda: words in worker.output, pause=0.005)
        assert_stops_cleanly(worker)
    topics.drain(sqlite_db, sqlite_store)
    answers.assert_projects_like_the_whole_log(sqlite_store, "s", conversation())


def test_a_stop_just_as_it_has_joined(topics, sqlite_db, group):
    with topics.worker(sqlite_db, *PATIENT) as worker:
        eventually(lambda: group() == ("Stable", 1), pause=0.005)
        assert_stops_cleanly(worker)
    eventually(lambda: group() == ("Empty", 0), SOON)


def test_a_stop_while_a_task_of_aiokafkas_cannot_be_cancelled_quietly(
    topics, sqlite_db, sqlite_store, group
):
    """So is a fetch that has not begun, or that pauses after an error. Here every fetch pauses."""
    pausing = (
        "import asyncio; from aiokafka.consumer.fetcher import Fetcher; "
        "Fetcher._proc_fetch_request = lambda *_: asyncio.sleep(3600); "
        "from pipeline.cli import main; main()"
    )
    with topics.worker(sqlite_db, *PATIENT, command=(sys.executable, "-c", pausing)) as worker:
        topics.await_store(sqlite_store)
        assert_stops_cleanly(worker)
    eventually(lambda: group() == ("Empty", 0), SOON)


def test_a_stop_in_a_rebalance_that_a_frozen_worker_holds_up(
    topics, sqlite_db, sqlite_store, group
):
    with topics.worker(sqlite_db, *PATIENT) as frozen:
        # Until it is idle, or it might freeze with the store's lock.
        topics.await_store(sqlite_store)
        frozen.process.send_signal(signal.SIGSTOP)
        with topics.worker(sqlite_db, *PATIENT) as joining:
            eventually(lambda: group() == ("PreparingRebalance", 2))
            assert_stops_cleanly(joining)
        eventually(lambda: group() == ("PreparingRebalance", 1), SOON)
