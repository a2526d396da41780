"""Stores that the user may read but not write."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from pipeline.store import migrate
from pipeline.store.database import Store
from tests.support import answers
from tests.support.command import Background, environment, listing, pipeline
from tests.support.forking import bind_by_modes
from tests.support.inputs import conversation, feed, kiso_batch, write
from tests.support.postgres import Postgres, database_of, execute
from tests.support.programs import eventually, free_port, http_client

PAUSED_READ = """
import sys
from pipeline.store.database import Store
from tests.support.forking import bind_by_modes
bind_by_modes()
with Store.open(sys.argv[1], create=False) as store, store.read() as connection:
    print("reading", flush=True)
    input()
    print(connection.exec_driver_sql("SELECT count(*) FROM session_states").scalar())
"""


def reader(*arguments):
    return Background(*arguments, before=bind_by_modes)


def output_of(*arguments, status=0):
    with reader(*arguments) as command:
        assert command.process.wait(90) == status
        assert "Traceback" not in command.output
        return command.output


@contextmanager
def served(db):
    port = free_port()
    with (
        reader("serve", "--db", db, "--port", port),
        http_client(f"http://127.0.0.1:{port}") as client,
    ):
        eventually(lambda: client.get("/healthz").status_code == 200)
        yield client


def set_modes(db, files, folder):
    for path in db.parent.iterdir():
        path.chmod(files)
    db.parent.chmod(folder)


@contextmanager
def as_writer(db):
    set_modes(db, 0o600, 0o700)
    yield
    set_modes(db, 0o400, 0o500)


def add_session(store, name):
    feed(store, kiso_batch(conversation(name), name))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "stores" / "store.db"
    with Store.open(path) as store:
        add_session(store, "first")
    return path


@pytest.fixture(params=["file", "folder", "role", "database"])
def make_read_only(request, db):
    """A function that takes the right to write away, and returns where to read."""

    def make():
        if request.param in ("file", "folder"):
            set_modes(Path(db), 0o400, 0o500 if request.param == "folder" else 0o700)
            return db
        postgres = request.getfixturevalue("postgres")
        if request.param == "database":
            postgres.set_default(db, "default_transaction_read_only = on")
            return db
        role = postgres.new_role()
        execute(db, f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}")
        return postgres.url(database_of(db), role)

    return make


each_way = pytest.mark.parametrize(
    ("db", "make_read_only"),
    [("sqlite", "file"), ("sqlite", "folder"), ("postgresql", "role"), ("postgresql", "database")],
    indirect=True,
)


@each_way
def test_it_can_be_listed_and_served_and_a_write_is_final(db, make_read_only, tmp_path_factory):
    with Store.open(db) as store:
        add_session(store, "first")
        expected = answers.compactions(store)
    location = make_read_only()
    assert json.loads(output_of("compactions", "--json", "--db", location)) == expected
    assert "they pass" in output_of("messages", "first", "--db", location)
    assert "no differences" in output_of("verify", "--db", location)
    with served(location) as client:
        assert client.get("/").status_code == 200
        assert "first" in client.get("/api/compactions").text
    log = write(tmp_path_factory.mktemp("logs") / "second.jsonl", conversation())
    error = output_of("run", log, "--port", 0, "--db", location, status=1)
    assert "read-only" in error or "permission denied" in error
    assert "trying again" not in error


@each_way
def test_an_older_format_says_how_to_upgrade(db, make_read_only):
    with Store.open(db) as store, store.write() as connection:
        connection.execute(migrate.VERSION_TABLE.update().values(version_num="0005"))
    error = output_of("sessions", "--db", make_read_only(), status=1)
    assert "older format (0005" in error
    assert "run `pipeline sessions` once as its owner" in error


def test_a_reader_leaves_no_side_files_to_lock_the_writer_out(file):
    set_modes(file, 0o400, 0o700)
    assert "first" in output_of("sessions", "--db", file)
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("folder_mode", [0o500, 0o700], ids=oct)
@pytest.mark.parametrize("side_files", [["-wal"], ["-wal", "-shm"]], ids="".join)
def test_a_copy_is_read_with_what_its_log_holds(file, tmp_path, side_files, folder_mode):
    copy = tmp_path / "copy" / file.name
    copy.parent.mkdir()
    with Store.open(file) as store:
        add_session(store, "second")
        # In another process: closing a file would drop this one's locks on it.
        sources = [f"{file}{suffix}" for suffix in ["", *side_files]]
        subprocess.run(["cp", *sources, copy.parent], check=True)
    set_modes(copy, 0o400, folder_mode)
    assert "second" in output_of("sessions", "--db", copy)


def test_a_server_keeps_up_with_writers_that_come_and_go(file):
    set_modes(file, 0o400, 0o500)
    with served(file) as client:
        for name in ("second", "third"):
            with as_writer(file):
                store = Store.open(file)
            add_session(store, name)
            assert name in client.get("/api/sessions").text
            add_session(store, f"{name}-at-close")
            with as_writer(file):
                store.close()
            assert f"{name}-at-close" in client.get("/api/sessions").text


@pytest.mark.parametrize("writer_came_first", [True, False])
def test_a_read_that_a_writer_overtakes_is_exact_or_fails(file, writer_came_first):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", PAUSED_READ, file]
    with as_writer(file):
        early = Store.open(file) if writer_came_first else None
    with subprocess.Popen(command, env=environment(), text=True, **pipes) as read:
        assert read.stdout.readline() == "reading\n"
        with as_writer(file), early or Store.open(file) as store:
            add_session(store, "second")
        count, error = read.communicate("\n")
    if writer_came_first:
        assert (read.returncode, count) == (0, "1\n")
    else:
        assert "changed as it was read: try again" in error


def test_a_standby_is_listed_and_a_writer_waits_for_its_promotion(postgres, tmp_path):
    db = postgres.new_database()
    with Store.open(db) as store:
        add_session(store, "first")
    log = write(tmp_path / "second.jsonl", conversation())
    with closing(Postgres(standby_of=postgres)) as standby:
        db = standby.url(database_of(db))
        assert len(listing("sessions", "--db", db)) == 1
        assert "on a standby" in pipeline("ingest", log, "--db", db, status=1).stderr
        with Background("run", log, "--port", 0, "--db", db) as run:
            eventually(lambda: "on a standby; trying again" in run.output)
            standby.promote()
            eventually(lambda: len(listing("sessions", "--db", db)) == 2)
            assert run.stop() == 0
