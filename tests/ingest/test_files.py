"""Several files with one session id: copies, edits, and those that go their own way."""

import itertools
import random
import threading

import pytest
from msgspec.structs import replace

from pipeline import times
from pipeline.harnesses.base import Labels
from pipeline.ingest import retention
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.maintenance import verify
from pipeline.ingest.masking import Masks
from pipeline.ingest.processor import Processor
from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Follower
from pipeline.sources.sink import StoreSink
from tests.support import answers, claude_logs, codex_logs, corpus, leaks, pi_logs
from tests.support.command import pipeline
from tests.support.inputs import append, feed, jsonl, write

ID = claude_logs.SESSION
NUMBERED = ["claude-code", "codex", "pi"]


def claude(first, *later):
    log = claude_logs.Log()
    log.user(first)
    log.reply("Done.", stop="end_turn")
    log.compact("So far.")
    for prompt in later:
        own = {
            "timestamp": times.iso(
                claude_logs.START + len(log.records) * times.SECOND + len(prompt)
            )
        }
        log.user(prompt, **own)
        log.reply("Done.", of=own["timestamp"], stop="end_turn", **own)
    return log.records


def batch(lines, path="/a/s.jsonl", first=1, last=None, host=None, harness="claude-code"):
    data = jsonl(lines[first - 1 : last])
    return LineBatch(harness, ID, data, Origin(path, first), Labels(host))


def prompts(store):
    """Those of each session, the first one's first."""
    typed = (
        "SELECT session_id, message FROM session_messages WHERE role = 'user' ORDER BY added_seq"
    )
    found = {row["sessionId"]: [] for row in answers.session_rows(store)}
    for session, message in answers.sql(store, typed):
        if '"source"' not in message:
            found[session].append(message.split('"')[-2])
    return list(found.values())


def assert_sound(store):
    for row in answers.session_rows(store):
        assert (row["coverage"], verify(store, answers.find(store, row["sessionId"]))) == (
            "complete",
            [],
        )


LONG, SHORT = claude("shared", "a long way", "and on"), claude("shared", "elsewhere")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("place", [{"path": "/b/s.jsonl"}, {"host": "ci"}], ids=str)
def test_both_survive_and_what_they_share_counts_once(store, order, place):
    batches = [batch(LONG), batch(SHORT, **place)][::order]
    (remark,) = feed(store, *batches).remarks
    first, second = answers.session_rows(store)
    assert f"differs from line 5, so it is kept as {second['sessionId']}" in remark
    assert (first["sessionId"], second["name"], second["parentId"]) == (ID, ID, ID)
    before = answers.everything(store)
    assert feed(store, *batches[::-1]).remarks == []
    assert answers.everything(store) == before
    assert prompts(store) == [["shared", "a long way", "and on"], ["shared", "elsewhere"]][::order]
    assert [row["sessionId"] for row in answers.compactions(store)] == [ID]
    assert answers.sql(store, "SELECT count(*) FROM model_calls") == [(4,)]
    assert_sound(store)


@pytest.mark.parametrize("harness", NUMBERED)
def test_every_agents_shared_calls_count_once(harness, sqlite_store):
    one, other = (leaks.LOGS[harness](["shared", words]) for words in ("one", "another"))
    other = [r | {"timestamp": "2031-01-01T00:00:00Z"} if r not in one else r for r in other]
    feed(sqlite_store, batch(one, harness=harness))
    (alone,) = answers.session_rows(sqlite_store)
    feed(sqlite_store, batch(other, "/b/s.jsonl", harness=harness))
    first, second = answers.session_rows(sqlite_store)
    assert (first, second["calls"] < alone["calls"]) == (alone, True)
    assert_sound(sqlite_store)


@pytest.mark.parametrize("seed", range(12))
def test_three_files_survive_in_any_batches(seed, sqlite_store):
    chance, processor = random.Random(seed), Processor(sqlite_store)
    logs = {"/a/s": LONG, "/b/s": SHORT, "/c/s": claude("shared", "a long way", "then off")}
    sent = dict.fromkeys(logs, 0)
    while unsent := [path for path in logs if sent[path] < len(logs[path])]:
        batches = []
        for path in chance.sample(unsent, chance.randint(1, len(unsent))):
            first = chance.randint(max(1, sent[path] - 1), sent[path] + 1)
            sent[path] += chance.choice([1, 1, 3])
            batches.append(batch(logs[path], path, first, sent[path]))
        processor.process(batches)
    assert sorted(prompts(sqlite_store)) == [
        ["shared", "a long way", "and on"],
        ["shared", "a long way", "then off"],
        ["shared", "elsewhere"],
    ]
    assert answers.sql(sqlite_store, "SELECT count(*) FROM model_calls") == [(5,)]
    assert_sound(sqlite_store)


def test_a_files_end_that_comes_before_its_start_goes_with_it(sqlite_store):
    feed(sqlite_store, batch(SHORT), batch(LONG, "/b/s.jsonl", first=7))
    feed(sqlite_store, batch(LONG, "/b/s.jsonl", last=6))
    assert prompts(sqlite_store) == [["shared", "elsewhere"], ["shared", "a long way", "and on"]]
    assert_sound(sqlite_store)


def test_each_keeps_its_own_host_and_refused_lines(sqlite_store):
    long, short = ([log[0], b"{torn", *log[1:]] for log in (LONG, SHORT))
    feed(sqlite_store, batch(long, host="ana"), batch(short, last=4, host="ci"))
    feed(sqlite_store, batch([*short, b"{cut"], first=5, host="ci"))
    assert [(row["host"], row["note"][:7]) for row in answers.session_rows(sqlite_store)] == [
        ("ana", "lacks 1"),
        ("ci", "lacks 2"),
    ]


def test_a_moved_file_finds_its_own_session_and_may_then_be_edited(sqlite_store):
    feed(sqlite_store, batch(LONG), batch(SHORT, "/b/s.jsonl"), batch(SHORT, "/c/s.jsonl"))
    feed(sqlite_store, batch(claude("shared", "ELSEWHERE"), "/c/s.jsonl"))
    assert prompts(sqlite_store) == [["shared", "a long way", "and on"], ["shared", "ELSEWHERE"]]


def test_a_file_that_gets_a_host_carries_on_in_its_own_session(sqlite_store):
    feed(sqlite_store, batch(SHORT), batch(LONG, "/b/s.jsonl", last=7))
    feed(sqlite_store, batch(LONG, "/b/s.jsonl", first=8, host="ana"))
    assert [row["events"] for row in answers.session_rows(sqlite_store)] == [len(SHORT), len(LONG)]
    assert_sound(sqlite_store)


@pytest.mark.parametrize(
    "copy",
    [batch(LONG, "/b/s.jsonl", last=2, host="ana"), batch(LONG, host="ci")],
    ids=["a part", "on another host"],
)
def test_editing_a_copy_takes_nothing_from_the_original(copy, sqlite_store):
    feed(sqlite_store, batch(LONG, host="ana"), copy)
    feed(sqlite_store, replace(copy, data=jsonl(claude("edited"))))
    assert prompts(sqlite_store) == [["shared", "a long way", "and on"], ["edited"]]
    assert_sound(sqlite_store)


def test_lines_of_no_known_file_are_kept(sqlite_store):
    feed(sqlite_store, batch(LONG))
    with sqlite_store.write() as connection:
        connection.exec_driver_sql("UPDATE session_states SET files = NULL")
    feed(sqlite_store, batch(SHORT))
    assert len(prompts(sqlite_store)) == 2


def test_two_logs_on_standard_input_both_survive(sqlite_db, sqlite_store):
    for log in (LONG, SHORT, LONG, SHORT):
        pipeline("ingest", "-", "--db", sqlite_db, input=jsonl(log).decode())
    assert prompts(sqlite_store) == [["shared", "a long way", "and on"], ["shared", "elsewhere"]]


def test_a_follower_keeps_both_growing(tmp_path, sqlite_store):
    paths = [write(tmp_path / f"logs/{name}/{ID}.jsonl", LONG[:2]) for name in ("main", "tree")]
    follower = Follower(Inputs([tmp_path / "logs"]), StoreSink(sqlite_store))
    for records in itertools.zip_longest(LONG[2:], SHORT[2:]):
        for path, record in zip(paths, records, strict=True):
            append(path, jsonl([record] if record else []))
        follower.scan(threading.Event())
    assert prompts(sqlite_store) == [["shared", "a long way", "and on"], ["shared", "elsewhere"]]
    assert_sound(sqlite_store)


@pytest.mark.parametrize("keep", ["transcripts", "figures"])
def test_both_survive_through_kafka(keep, tmp_path, topics, sqlite_db, sqlite_store):
    write(tmp_path / f"logs/main/{ID}.jsonl", LONG)
    write(tmp_path / f"logs/tree/{ID}.jsonl", SHORT)
    topics.ship(tmp_path / "logs", "--keep", keep)
    topics.drain(sqlite_db, sqlite_store)
    assert [row["events"] for row in answers.session_rows(sqlite_store)] == [len(LONG), len(SHORT)]
    assert_sound(sqlite_store)


@pytest.mark.parametrize("fate", ["forgotten", "pruned", "figures"])
def test_what_was_not_to_be_kept_does_not_come_in_by_another_file(fate, sqlite_store):
    masks = Masks(figures_key=b"key" if fate == "figures" else None)
    Processor(sqlite_store, masks=masks).process([batch(LONG)])
    if fate == "forgotten":
        retention.forget(sqlite_store, [answers.find(sqlite_store, ID)])
    elif fate == "pruned":
        retention.prune(sqlite_store, times.now(), figures_too=False)
    feed(sqlite_store, batch(SHORT, "/b/s.jsonl", last=5))
    feed(sqlite_store, batch(SHORT, "/b/s.jsonl", first=6))
    assert len(answers.session_rows(sqlite_store)) == (0 if fate == "forgotten" else 2)
    assert [word for word in ("shared", "elsewhere") if word in leaks.in_store(sqlite_store)] == []


def test_forgetting_an_id_takes_all_of_its_files_and_a_host_only_its_own(sqlite_db, sqlite_store):
    feed(sqlite_store, batch(LONG, host="ana"), batch(SHORT, last=5, host="ci"))
    assert pipeline("forget", ID, "--dry-run", "--db", sqlite_db).stdout.count("Would") == 2
    pipeline("forget", "--host", "ana", "--db", sqlite_db)
    feed(sqlite_store, batch(SHORT, first=6, host="ci"))
    assert [(row["host"], row["events"]) for row in answers.session_rows(sqlite_store)] == [
        ("ci", 6)
    ]


def test_a_forgotten_file_stays_out_wherever_it_is_moved(sqlite_store):
    feed(sqlite_store, batch(LONG), batch(SHORT, "/b/s.jsonl", last=5))
    _, split = answers.session_rows(sqlite_store)
    retention.forget(sqlite_store, [answers.find(sqlite_store, split["sessionId"])])
    feed(sqlite_store, batch(SHORT, "/b/s.jsonl", first=6), batch(SHORT, "/c/s.jsonl"))
    assert prompts(sqlite_store) == [["shared", "a long way", "and on"]]


def pi_versions():
    log = pi_logs.Log()
    log.user("one")
    log.reply("re one")
    header, *entries = log.records
    old = [{k: v for k, v in entry.items() if k not in ("id", "parentId")} for entry in entries]
    log.user("two")
    return [header | {"version": 1}, *old], log.records


@pytest.mark.parametrize("order", [1, -1])
def test_a_pi_log_is_the_same_session_after_its_migration(order, sqlite_store):
    for path, lines in list(zip(("/old/s", "/new/s"), pi_versions(), strict=True))[::order]:
        feed(sqlite_store, batch(lines, path, harness="pi"))
    assert prompts(sqlite_store) == [["one", "two"]]


def test_an_old_pi_log_that_went_further_than_its_migrated_copy_is_kept(sqlite_store):
    old, new = pi_versions()
    feed(sqlite_store, batch(old, harness="pi"), batch(new[:2], "/new/s", harness="pi"))
    assert [row["events"] for row in answers.session_rows(sqlite_store)] == [3, 2]


@corpus.needs_corpus
def test_the_real_migration_is_recognised(sqlite_store):
    (before,) = corpus.CORPUS.glob("pi/**/*-before.jsonl")
    (after,) = before.parent.glob(before.name.replace("-before", ""))
    for path in (before, after):
        feed(sqlite_store, batch(corpus.lines(path), str(path), harness="pi"))
    assert [row["events"] for row in answers.session_rows(sqlite_store)] == [
        len(corpus.lines(after))
    ]


def test_a_codex_file_that_parts_keeps_its_threads_parent_out_of_it(sqlite_store):
    c = codex_logs
    one, other = (c.log(c.header(ID), c.exchange(words, "Done.", 500, 101)) for words in "ab")
    feed(sqlite_store, batch(one, harness="codex"), batch(other, "/b/s", harness="codex"))
    assert [row["parentId"] for row in answers.session_rows(sqlite_store)] == [None, ID]
