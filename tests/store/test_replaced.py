"""A store that is deleted or replaced while it is open."""

import subprocess
from pathlib import Path

import pytest

from pipeline.errors import PipelineError
from pipeline.store import erasing
from pipeline.store.backend import StoreGoneError
from pipeline.store.database import Store
from tests.support import answers
from tests.support.command import Background
from tests.support.inputs import conversation, feed, kiso_batch, write
from tests.support.postgres import database_of, execute
from tests.support.programs import eventually, free_port, http_get

GONE = "was deleted or replaced while in use"


def shell(script, folder):
    subprocess.run(script, shell=True, cwd=folder, check=True)


def assert_gone(store):
    for begin in (store.read, store.write):
        with pytest.raises(StoreGoneError, match=GONE), begin():
            pytest.fail("a transaction began")


@pytest.fixture
def other(tmp_path):
    with Store.open(tmp_path / "other.db") as store:
        feed(store, kiso_batch(conversation(), "other"))


@pytest.mark.parametrize(
    "script",
    [
        "rm store.db",
        "rm store.db*",
        "mv store.db moved.db",
        "mv other.db store.db",
        "cp store.db copy.db; mv copy.db store.db",
        "cp other.db store.db",
        ": > store.db",
        "seq 9999 > store.db",
    ],
)
def test_no_transaction_begins_on_a_file_that_is_gone(script, sqlite_store, other, tmp_path):
    feed(sqlite_store, kiso_batch(conversation()))
    shell(script, tmp_path)
    assert_gone(sqlite_store)


def test_a_commit_to_a_deleted_file_is_no_success(sqlite_store, sqlite_db):
    with pytest.raises(StoreGoneError), sqlite_store.write():
        Path(sqlite_db).unlink()


def test_the_old_log_goes_to_the_old_file_and_not_to_the_new(sqlite_store, other, tmp_path):
    feed(sqlite_store, kiso_batch(conversation()))
    shell("mv store.db moved.db; mv other.db store.db", tmp_path)
    assert_gone(sqlite_store)
    sqlite_store.close()
    for file, session in (("moved.db", "s"), ("store.db", "other")):
        with Store.open(tmp_path / file, create=False) as store:
            assert answers.sql(store, "SELECT name FROM session_states") == [(session,)]


def test_a_file_that_was_only_vacuumed_is_the_same_store(sqlite_store, sqlite_db):
    feed(sqlite_store, kiso_batch(conversation()))
    with Store.open(sqlite_db) as second:
        erasing.erase_free_space(second)
    assert len(answers.compactions(sqlite_store)) == 2


def test_no_transaction_begins_on_a_database_that_was_made_again(postgres):
    db, server = postgres.new_database(), postgres.url("postgres")
    with Store.open(db) as store:
        execute(server, f"DROP DATABASE {database_of(db)} WITH (FORCE)")
        with pytest.raises(PipelineError, match=r"^cannot use .* does not exist"):
            answers.compactions(store)
        execute(server, f"CREATE DATABASE {database_of(db)}")
        assert_gone(store)
        Store.open(db).close()
        assert_gone(store)


def test_run_stops_and_serve_is_unhealthy(sqlite_db, tmp_path):
    log, port = write(tmp_path / "logs/s.jsonl", conversation()), free_port()
    server = f"http://127.0.0.1:{port}"
    with (
        Background("run", log.parent, "--port", 0, "--db", sqlite_db) as run,
        Background("serve", "--port", port, "--db", sqlite_db),
    ):
        eventually(lambda: "summarized" in http_get(f"{server}/api/compactions").text)
        shell("rm store.db*", tmp_path)
        assert run.process.wait(90) == 1
        assert GONE in run.output
        assert http_get(f"{server}/healthz").status_code == 503
    assert not Path(sqlite_db).exists()


def test_an_idle_worker_stops(topics, sqlite_db, sqlite_store, tmp_path):
    topics.ship(write(tmp_path / "s.jsonl", conversation()))
    with topics.worker(sqlite_db) as worker:
        topics.await_store(sqlite_store)
        Path(sqlite_db).unlink()
        assert worker.process.wait(90) == 1
        assert GONE in worker.output
