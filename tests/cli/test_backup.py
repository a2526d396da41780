import sqlite3
from contextlib import closing

from tests.support.command import listing, pipeline, spawned
from tests.support.inputs import conversation, feed, kiso_batch


def test_a_backup_of_a_store_in_use_is_whole_and_its_owners_alone(sqlite_store, tmp_path):
    feed(sqlite_store, kiso_batch(conversation("hello")))
    (folder := tmp_path / "backups").mkdir()
    copy = folder / "it's a copy?.db"
    with sqlite_store.write() as connection:
        connection.exec_driver_sql("DELETE FROM store_info")
        spawned("backup", copy, "--db", sqlite_store.name, umask=0)
        connection.rollback()
    assert {path: path.stat().st_mode & 0o777 for path in folder.iterdir()} == {copy: 0o600}
    assert (
        listing("runs", "s", "--db", copy) == listing("runs", "s", "--db", sqlite_store.name) != []
    )
    pipeline("verify", "--db", copy)


def test_a_backup_upgrades_neither_the_store_nor_the_copy(sqlite_store, tmp_path):
    with sqlite_store.write() as connection:
        connection.exec_driver_sql("UPDATE pipeline_version SET version_num = '0001'")
    pipeline("backup", tmp_path / "copy.db", "--db", sqlite_store.name)
    for path in (sqlite_store.name, tmp_path / "copy.db"):
        with closing(sqlite3.connect(path)) as file:
            assert file.execute("SELECT * FROM pipeline_version").fetchall() == [("0001",)]


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(sqlite_store, tmp_path):
    db, copy = sqlite_store.name, tmp_path / "copy.db"
    (tmp_path / "empty.db").touch()
    before = {*tmp_path.iterdir()}
    for target, source, cause in [
        (db, db, "already exists"),
        (tmp_path / "absent/copy.db", db, "No such file or directory"),
        (copy, tmp_path / "absent.db", "there is no store"),
        (copy, tmp_path / "empty.db", "there is no store"),
    ]:
        assert cause in pipeline("backup", target, "--db", source, status=1).stderr
    assert {*tmp_path.iterdir()} == before


def test_postgresql_is_left_to_pg_dump(postgres, tmp_path):
    done = pipeline("backup", tmp_path / "copy", "--db", postgres.new_database(), status=1)
    assert "umask 077; pg_dump" in done.stderr
