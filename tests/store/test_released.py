"""A store as each release wrote it opens whole, on both databases."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from pipeline.store.database import Store, backend_at
from tests.store.released.five_agents import ORPHAN
from tests.store.released.make import (
    copy_logs,
    fill,
    loaded,
    read_all,
    read_shipped,
    restore,
    view_rows,
)
from tests.support import answers
from tests.support.command import listing, pipeline
from tests.support.inputs import append, jsonl, records, user

FORMATS = sorted(Path(__file__).with_name("released").glob("[0-9]*"))
# Fields that are now worked out differently on purpose. They must be what a new store makes of the
# same logs, and not what the release said. A word before one limits it to a command or a `kind`.
MOVED = [
    *("costUsd", "cost_usd", "costUsdPer100Calls", "unknownCost"),
    *("rereads", "rereadTokens", "reread_tokens", "rereadsPer100Calls", "unknownRereads"),
    "title",
    *("startedAt", "started_at"),
    *("microcompacted tokensBefore", "microcompacted tokens_before"),
    "diff gone",
    "trace status",
]


def each_release(having="answers.json"):
    folders = [folder for folder in FORMATS if (folder / having).exists()]
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


def command_on(db):
    return lambda *arguments, **options: pipeline(*arguments, "--db", db, **options)


def logs_but_the_orphan(release, target, with_later=False):
    (copy_logs(release, target, with_later) / f"inputs/codex/{ORPHAN}.jsonl").unlink(
        missing_ok=True
    )
    return target


def answer(db, asked, is_refused=False):
    command, *arguments = asked.split()
    if command == "view":
        return view_rows(db, *arguments)
    if is_refused:
        return pipeline(command, *arguments, "--db", db, status=1).stdout or None
    return loaded(pipeline(command, *arguments, "--json", "--db", db).stdout)


@cache
def answers_then_and_afresh(file):
    """By question: the release's answer, and that of a new store with the same history."""
    release, then = file.parent, loaded(file.read_text())
    with TemporaryDirectory() as scratch:
        run, place = command_on(db := f"{scratch}/store.db"), Path(scratch, "logs")
        if release.name == "0001":
            read_all(run, copy_logs(release, place), "--host", "build-01")
            run("forget", "forgotten")
        else:
            fill(run, release, place)
        if file.stem == "later":
            read_all(run, copy_logs(release, place, with_later=True))
        return {asked: (old, old and answer(db, asked)) for asked, old in then.items()}


def as_then(now, then):
    """Without the fields and columns that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_then(now.get(key), then[key]) for key in then}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def with_moves(then, fresh, command):
    if isinstance(then, dict) and isinstance(fresh, dict):
        limits = "", f"{command} ", f"{then.get('kind')} "
        return {
            key: fresh[key]
            if any(limit + key in MOVED for limit in limits)
            else with_moves(old, fresh.get(key), command)
            for key, old in then.items()
        }
    if isinstance(then, list) and isinstance(fresh, list) and len(fresh) == len(then):
        return [with_moves(*pair, command) for pair in zip(then, fresh, strict=True)]
    return then


def assert_answers(db, file):
    for asked, (then, fresh) in answers_then_and_afresh(file).items():
        expected = with_moves(then, fresh, asked.split()[0])
        assert as_then(answer(db, asked, then is None), expected) == expected, asked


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
    read_all(command_on(db), logs_but_the_orphan(release, tmp_path, with_later=True))
    assert_answers(db, release / "later.json")
    pipeline("verify", "--db", db)


@each_release(having=f"inputs/codex/{ORPHAN}.jsonl")
def test_a_fork_keeps_the_text_of_a_forgotten_base_only_until_it_is_read_again(release, sqlite_db):
    restore(release, sqlite_db)
    run = command_on(sqlite_db)
    before = run("messages", ORPHAN).stdout
    run("ingest", release / f"inputs/codex/{ORPHAN}.jsonl")
    after = run("messages", ORPHAN).stdout
    assert ("pears" in before, "pears" in after, "figs" in after) == (True, False, True)
    run("verify")


@each_release(having="shipped.jsonl")
def test_what_it_shipped_feeds_a_worker(release, topics, sqlite_db, sqlite_store, tmp_path):
    with topics.producer() as producer:
        for record in map(json.loads, (release / "shipped.jsonl").read_text().splitlines()):
            headers = [(name, value.encode()) for name, value in record["headers"].items()]
            key, value = record["key"] and record["key"].encode(), record["value"].encode()
            producer.send(topics[record["topic"]], value, key, headers).get()
    topics.drain(sqlite_db, sqlite_store)
    read_shipped(command_on(ingested := str(tmp_path / "ingested.db")), "ingest", release)
    with Store.open(ingested) as expected:
        assert len(answers.session_rows(expected)) == 10
        assert answers.everything(sqlite_store) == answers.everything(expected)
    assert answers.letters(sqlite_store) == []


@each_release()
def test_it_takes_its_own_input_again_with_no_change_and_then_more(release, db, tmp_path):
    restore(release, db)
    inputs = logs_but_the_orphan(release, tmp_path) / "inputs"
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
