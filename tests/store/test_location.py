"""What `--db` may name, and what it must leave alone."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pipeline.errors import PipelineError
from pipeline.store.database import Store
from tests.support.command import listing, pipeline
from tests.support.inputs import conversation, write
from tests.support.postgres import execute

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))


def files():
    """Every file's bytes. A -shm file is only an index, which readers write to."""
    return {p.name: None if p.name.endswith("-shm") else p.read_bytes() for p in Path().iterdir()}


@pytest.mark.parametrize(
    "location",
    [
        "postgresql//bob:s3cret@127.0.0.1:1/db",
        "postgresql:/bob:s3cret@127.0.0.1:1/db",
        "postgresql;//bob:s3cret@127.0.0.1:1/db",
        "postgresql:\\\\bob:s3cret@127.0.0.1:1\\db",
        "Postgres//127.0.0.1/db",
        "postgresql+psycopg//127.0.0.1/db",
        "postgresql://bob:a@s3cret@127.0.0.1:1/db",
        "postgresql://bob:s3cret/db",
        "postgresql://127.0.0.1:1/db&password=s3cret",
        "postgresql:///db?host=127.0.0.1&port=s3cret",
        "postgersql://bob:s3cret@127.0.0.1:1/db",
        "jdbc:postgresql://127.0.0.1:1/db?password=s3cret",
        "mysql://bob:s3cret@127.0.0.1:1/db",
        "mariadb:/127.0.0.1/db",
        "sqlite://bob:s3cret@127.0.0.1/db",
        "sqlite:store.db",
        "//bob:s3cret@127.0.0.1/db",
        "u:s3cret@127.0.0.1/db",
        "bob:s3cret/1@127.0.0.1/store.db",
        "bob@127.0.0.1/db",
        "127.0.0.1:5432/db",
        "host=127.0.0.1 password=s3cret",
        "host=/tmp dbname=store.db",
        "dbname=db",
        "Server=127.0.0.1;Pwd=s3cret",
        "PIPELINE_DB=postgresql://bob:s3cret@127.0.0.1:1/db",
        "${DATABASE_URL}",
        ":memory:",
        "'postgresql://bob:s3cret@127.0.0.1:1/db'",
        " postgresql://bob:s3cret@127.0.0.1:1/db",
        "postgresql://bob:s3cret@127.0.0.1:1/db\n",
        '"store.db"',
        "./store.db ",
        "~s3cret/store.db",
        "",
        " ",
    ],
)
def test_a_mistyped_url_is_refused_without_being_repeated(location):
    for create in (True, False):
        with pytest.raises(PipelineError, match=r"^--db") as caught:
            Store.open(location, create=create)
        assert "s3cret" not in str(caught.value)
    assert files() == {}


def test_the_command_makes_nothing_of_a_mistyped_url():
    done = pipeline("ingest", "-", "--db", "postgresql//bob:s3cret@x/db", status=1, input="")
    assert "--db must be" in done.stderr
    assert "s3cret" not in done.stdout + done.stderr
    assert files() == {}


@pytest.mark.parametrize(
    "location",
    [
        "store",
        "new folder/bob's store.db",
        "data//store.db",
        "postgresql/store.db",
        "me@work/store.db",
        "host=build-01/day=5/store.db",
        "stores/me@work/a=b/store",
        "backup-12:30.db",
        "100% #1?.db",
        "C:\\Users\\me@work\\store.db",
        "C:/Users/me@work/store",
        "./bob:x@y/db",
    ],
)
def test_an_ordinary_path_is_a_file(location):
    Store.open(location).close()
    assert Path(location).stat().st_size > 0


def test_a_store_opens_under_any_name_that_it_has():
    with Store.open("~/store.db") as store:
        identity = store.identity()
    Path("host=a dbname=b").symlink_to("store.db")
    for location in ("host=a dbname=b", "sqlite:///store.db"):
        with Store.open(location, create=False) as store:
            assert store.identity() == identity


@pytest.mark.parametrize("content", ["my notes " * 100, "\n"], ids=["long", "one byte"])
def test_a_file_that_is_no_database_is_left_alone(content):
    Path("notes").write_text(content)
    with pytest.raises(PipelineError, match="not a database"):
        Store.open("notes")
    assert files() == {"notes": content.encode()}


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE notes (text)",
        "PRAGMA journal_mode = WAL; CREATE TABLE notes (text)",
        "CREATE TABLE pipeline_version (version_num); INSERT INTO pipeline_version VALUES ('0')",
        "PRAGMA application_id = 7",
    ],
)
def test_another_programs_database_is_left_alone(script):
    with closing(sqlite3.connect("theirs.db")) as theirs:
        theirs.executescript(script)
    before = files()
    for command in (["sessions"], ["ingest", "-"]):
        done = pipeline(*command, "--db", "theirs.db", status=1, input="")
        assert "another program's SQLite file" in done.stderr
    assert files() == before


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_what_another_programs_crash_left_is_not_recovered(journal, tmp_path_factory):
    live = tmp_path_factory.mktemp("live")
    with closing(sqlite3.connect(live / "theirs.db")) as theirs:
        theirs.executescript(
            f"PRAGMA journal_mode = {journal}; PRAGMA cache_size = 1; CREATE TABLE notes (text);"
            "BEGIN; INSERT INTO notes VALUES (zeroblob(200000))"
        )
        shutil.copytree(live, ".", dirs_exist_ok=True)
    before = files()
    assert len(before) > 1
    with pytest.raises(PipelineError, match=r"theirs\.db"):
        Store.open("theirs.db")
    assert files() == before


def test_only_a_command_that_writes_makes_a_store_of_an_empty_file():
    Path("empty.db").touch()
    assert "there is no store" in pipeline("sessions", "--db", "empty.db", status=1).stderr
    assert files() == {"empty.db": b""}
    pipeline("ingest", write(Path("s.jsonl"), conversation()), "--db", "empty.db")
    assert len(listing("sessions", "--db", "empty.db")) == 1


def test_only_a_command_that_writes_adds_a_store_to_a_database(postgres):
    db = postgres.new_database()
    execute(db, "CREATE TABLE notes AS SELECT 'mine' AS text")
    assert "there is no store" in pipeline("sessions", "--db", db, status=1).stderr
    assert execute(db, TABLES) == [("notes",)]
    pipeline("ingest", write(Path("s.jsonl"), conversation()), "--db", db)
    assert len(listing("sessions", "--db", db)) == 1
    assert execute(db, "SELECT * FROM notes") == [("mine",)]


def test_a_clash_of_names_lists_them_and_a_schema_avoids_it(postgres):
    db = postgres.new_database()
    execute(db, "CREATE TABLE outbox (id int)", "CREATE VIEW runs AS SELECT 1", "CREATE SCHEMA own")
    with pytest.raises(PipelineError, match=r"already has .* outbox, runs: rename them"):
        Store.open(db)
    Store.open(f"{db}?options=-csearch_path=own").close()
    assert execute(db, TABLES) == [("outbox",)]
