"""Finding, naming and describing a session, and reading any log safely."""

import copy
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examples.generate import codex_log
from pipeline import jsontext, limits
from pipeline.harnesses.base import NoSessionError
from pipeline.harnesses.codex import Codex
from pipeline.model.messages import message_tokens
from tests.support.codex_logs import (
    ENVIRONMENT,
    THREAD,
    at,
    base_and_fork,
    based_on,
    call,
    compacted,
    context,
    encrypted,
    event,
    folded,
    header,
    line,
    log,
    logs,
    result,
    stem,
    token_count,
    turn,
    user,
    uuid,
    varied_log,
)
from tests.support.replay import Replay

EARLY = [{"id": THREAD, "timestamp": "2025-08-01T09:00:00Z", "git": {}}, {"record_type": "state"}]
ODD_VALUES = [None, True, -1, 0, 2**63 - 1, 10**30, 1.5, "", "\ud83d\0", "x" * 600, [], [[]], {}]


def test_folders_are_under_the_home_that_codex_uses(monkeypatch):
    monkeypatch.setenv("HOME", "/home/dev")
    monkeypatch.delenv("CODEX_HOME", raising=False)
    assert Codex().folders()[0] == Path("/home/dev/.codex/sessions")
    monkeypatch.setenv("CODEX_HOME", "/data")
    assert Codex().folders() == [Path("/data/sessions"), Path("/data/archived_sessions")]


@pytest.mark.parametrize("record", [*log(header(), user("A"), context()), *EARLY])
def test_its_own_lines_are_recognised(record):
    assert Codex().recognises(record)


@pytest.mark.parametrize(
    "record",
    [
        {},
        {"type": ["compacted"]},
        {"type": "compacted", "timestamp": "2026-01-01"},
        {"type": "click", "timestamp": "2026-01-01", "payload": {}},
        {"type": "session", "id": THREAD, "timestamp": "2026-01-01"},
        {"id": THREAD, "timestamp": "2026-01-01"},
        {"record_type": "state", "state": "on"},
    ],
)
def test_other_json_is_not_recognised(record):
    assert not Codex().recognises(record)


@pytest.mark.parametrize(
    ("name", "session_id"), [(stem(f"{THREAD}_{uuid(200)}"), uuid(200)), ("copy", THREAD)]
)
def test_a_session_is_named_by_its_file_or_else_its_first_header(name, session_id):
    assert Codex().session_id(name, iter(log(header(), header(uuid(1))))) == session_id


@pytest.mark.parametrize(
    ("name", "records", "reason"),
    [(stem(THREAD), EARLY, "no usage or compactions"), ("copy", log(user("A")), "session id")],
)
def test_a_file_with_no_session_is_refused_with_the_reason(name, records, reason):
    with pytest.raises(NoSessionError, match=reason):
        Codex().session_id(name, iter(records))


def test_a_session_is_described_by_its_first_header_and_prompt_and_last_model():
    second_header = line("session_meta", id=uuid(1), cwd="/other", cli_version="9")
    about = folded(
        [second_header, user(ENVIRONMENT), context("old"), user("Fix\n it."), user("Now.")],
        [context("new"), event("thread_name_updated", thread_name="Totals")],
    ).about
    assert (about.project, about.agent_version, about.model) == ("/work/shop", "0.177.4", "new")
    assert (about.own_title, about.opening) == ("Totals", "Fix it.")
    assert (about.first_at, about.last_at, about.parent_id) == (at(1), at(8), None)


@pytest.mark.parametrize(
    ("session_id", "marks", "parent"),
    [
        (THREAD, {"source": {"subagent": {"thread_spawn": {"parent_thread_id": "p"}}}}, "p"),
        (THREAD, {"source": {"subagent": "review"}, "parent_thread_id": "p"}, "p"),
        (THREAD, {"forked_from_id": "p", "history_base": based_on("revert", 4)}, "p"),
        (THREAD, {"forked_from_id": "p" * 600}, None),
        (uuid(200), {"forked_from_id": "p", "history_base": based_on("revert", 4)}, "revert"),
        (uuid(200), {}, THREAD),
    ],
)
def test_sub_agents_forks_and_reverts_name_their_parent(session_id, marks, parent):
    assert Replay(Codex(), log(header(**marks)), session_id).about.parent_id == parent


def test_the_sample_has_a_call_and_a_compaction():
    session = Replay(Codex(), Codex.sample)
    (compaction,) = session.compactions
    assert (compaction.tokens_before, session.summary(compaction)) == (10, "Greetings.")


def test_the_example_session_is_read_as_its_script_counted_it():
    script = codex_log.session(1_780_000_000.0)
    assert script.records == codex_log.session(1_780_000_000.0).records
    assert len(jsontext.encode(script.records)) < 150_000
    assert Codex().session_id(script.name, iter(script.records)) == script.session_id
    session = Replay(Codex(), script.records, script.session_id)
    assert (len(session.runs), len(session.calls)) == (script.runs, script.calls)
    assert script.compactions == [
        {
            "seq": each.seq,
            "kind": each.kind,
            "state": each.state,
            "tokensBefore": each.tokens_before,
            "tokensAfter": each.tokens_after,
        }
        for each in session.compactions
    ]


def test_the_saved_fold_does_not_grow_with_the_log_or_hold_results():
    def saved(turns):
        def lines(n):
            work = [call(f"c{n}"), token_count(1000 + n), result(f"c{n}", "long output")]
            return turn("A", compacted([encrypted()]), *work, number=n + 101)

        return jsontext.encode(folded(*map(lines, range(turns))).fold)

    assert len(saved(400)) < 1.05 * len(saved(20))
    assert b"long output" not in saved(20)


def check_sound(records, **options):
    whole = Replay(Codex(), records, **options)
    saved = Replay(Codex(), records, is_forgetful=True, **options)
    for part in ("rows", "runs", "calls", "compactions", "about"):
        assert getattr(saved, part) == getattr(whole, part)
    assert whole.fold.calls == len(whole.calls)
    assert len({run.run_id for run in whole.runs}) == len(whole.runs)
    for run in whole.runs:
        messages = whole.messages(at=run.seq)
        assert (run.messages, run.tokens) == (len(messages), sum(map(message_tokens, messages)))
    for each in whole.compactions:
        assert each.calls_before == sum(earlier.seq < each.seq for earlier in whole.calls)
        whole.summary(each)
    for row in [whole.about, *whole.runs, *whole.calls, *whole.compactions]:
        for name, value in msgspec.structs.asdict(row).items():
            if isinstance(value, str):
                assert b"\0" not in value.encode()
                assert not name.endswith("_id") or len(value) <= limits.ID_LENGTH
            else:
                assert value is None or (isinstance(value, int) and 0 <= value < 2**63)


@settings(max_examples=150)
@given(logs())
def test_any_order_of_lines_is_read_soundly_and_survives_saving(records):
    check_sound(records)


@settings(max_examples=50)
@given(logs())
def test_later_lines_never_change_an_earlier_context(records):
    whole = Replay(Codex(), records)
    for seq in range(1, len(records)):
        assert whole.messages(at=seq) == Replay(Codex(), records[:seq]).messages()


def places_in(value):
    """Each container with each of its keys, at any depth."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


@settings(max_examples=150)
@given(logs() | st.just(varied_log()) | st.just(base_and_fork()[1][1]), st.randoms())
def test_no_damage_to_a_record_raises_or_reaches_a_column(records, random):
    records, parent = copy.deepcopy((records, base_and_fork()[0][1]))
    places = [place for record in records + parent for place in places_in(record)]
    scalars = [owner[key] for owner, key in places if isinstance(owner[key], str | int)]
    for owner, key in random.sample(places, min(len(places), 25)):
        owner[key] = copy.deepcopy(random.choice(random.choice([ODD_VALUES, scalars])))
        if isinstance(owner, dict) and random.random() < 0.25:
            del owner[key]
    check_sound(records, others={THREAD: parent})
    assert Codex().session_id(stem(THREAD), iter(records)) == THREAD
