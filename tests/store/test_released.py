"""A store as each release wrote it opens whole, on both databases."""

import json
import shutil
from pathlib import Path

import pytest

from pipeline.store.database import Store, backend_at
from tests.store.released.make import restore, view_rows
from tests.support import answers
from tests.support.command import listing, pipeline
from tests.support.inputs import append, jsonl, records, user

FORMATS = sorted(Path(__file__).with_name("released").glob("[0-9]*"))
pytestmark = pytest.mark.parametrize("release", FORMATS, ids=lambda folder: folder.name)


def as_then(now, then):
    """Without the fields and columns that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_then(now.get(key), then[key]) for key in then}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def test_it_gives_the_answers_that_it_gave_then(release, db):
    restore(release, db)
    for asked, then in json.loads((release / "answers.json").read_text()).items():
        command, *arguments = asked.split()
        now = (
            view_rows(db, *arguments) if command == "view" else listing(*asked.split(), "--db", db)
        )
        assert as_then(now, then) == then, asked
    assert "pruned: no differences" in pipeline("verify", "--db", db).stdout


def test_it_takes_its_own_input_again_with_no_change_and_then_more(release, db, tmp_path):
    restore(release, db)
    inputs = shutil.copytree(release / "inputs", tmp_path / "inputs")
    pipeline("sessions", "--db", db)
    with Store.open(db) as store:
        before = answers.everything(store), answers.letters(store)
        assert answers.sql(store, "SELECT count(input_tokens) > 2 FROM model_calls") == [(True,)]
        pipeline("ingest", inputs, "--db", db, status=1)
        assert (answers.everything(store), answers.letters(store)) == before
        next_seq = answers.find(store, "main").next_seq
        append(inputs / "kiso/main.jsonl", jsonl(records(user("more"), first_seq=next_seq)))
        pipeline("ingest", inputs / "kiso/main.jsonl", "--db", db)
        assert answers.messages(store, "main")[-1]["content"] == "more"
    pipeline("verify", "--db", db)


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
