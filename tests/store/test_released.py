"""A store as each release wrote it opens whole, on both databases."""

import json
from pathlib import Path

import pytest

from pipeline.store.database import Store, backend_at
from tests.store.released.make import copy_logs, read_all, restore, view_rows
from tests.support import answers
from tests.support.command import listing, pipeline
from tests.support.inputs import append, jsonl, records, user

FORMATS = sorted(Path(__file__).with_name("released").glob("[0-9]*"))


def each_release(having="answers.json"):
    folders = [folder for folder in FORMATS if (folder / having).exists()]
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


def as_then(now, then):
    """Without the fields and columns that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_then(now.get(key), then[key]) for key in then}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def assert_answers(db, file):
    for asked, then in json.loads(file.read_text()).items():
        command, *arguments = asked.split()
        if command == "view":
            now = view_rows(db, *arguments)
        elif then is None:
            now = pipeline(command, *arguments, "--db", db, status=1).stdout or None
        else:
            now = listing(command, *arguments, "--db", db)
        assert as_then(now, then) == then, asked


def command_on(db):
    return lambda *arguments, **options: pipeline(*arguments, "--db", db, **options)


@each_release()
def test_it_gives_the_answers_that_it_gave_then(release, db):
    restore(release, db)
    assert_answers(db, release / "answers.json")
    # The first release pruned a session by deleting its log, so that cannot be checked.
    ending = "pruned" if release.name == "0001" else "sessions"
    assert f"{ending}: no differences" in pipeline("verify", "--db", db).stdout


@each_release(having="later")
def test_its_sessions_go_on_as_they_would_have_then(release, db, tmp_path):
    restore(release, db)
    read_all(command_on(db), copy_logs(release, tmp_path, with_later=True))
    assert_answers(db, release / "later.json")
    pipeline("verify", "--db", db)


@each_release()
def test_it_takes_its_own_input_again_with_no_change_and_then_more(release, db, tmp_path):
    restore(release, db)
    inputs = copy_logs(release, tmp_path) / "inputs"
    pipeline("sessions", "--db", db)
    with Store.open(db) as store:
        before = answers.everything(store), answers.letters(store)
        assert answers.sql(store, "SELECT count(input_tokens) > 2 FROM model_calls") == [(True,)]
        read_all(command_on(db), tmp_path)
        assert (answers.everything(store), answers.letters(store)) == before
        next_seq = answers.find(store, "main").next_seq
        append(inputs / "kiso/main.jsonl", jsonl(records(user("more"), first_seq=next_seq)))
        pipeline("ingest", inputs / "kiso/main.jsonl", "--db", db)
        assert answers.messages(store, "main")[-1]["content"] == "more"
    pipeline("verify", "--db", db)


@each_release()
def test_a_users_own_views_and_grants_stay(release, db):
    restore(release, db)
    with Store(backend := backend_at(db, create=False)), backend.write() as connection:
        connection.exec_driver_sql("CREATE VIEW mine AS SELECT session_id, state FROM compactions")
        if is_shared := "://" in db:
            connection.exec_driver_sql("GRANT SELECT ON compactions TO PUBLIC")
    count = len(listing("compactions", "--db", db))
    with Store.open(db) as store:
        assert answers.sql(store, "SELECT count(*) FROM mine") == [(count,)]
        granted = "SELECT has_table_privilege('public', 'compactions', 'SELECT')"
        assert not is_shared or answers.sql(store, granted) == [(True,)]
