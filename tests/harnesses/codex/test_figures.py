"""Calls, compactions and runs, rule by rule. The header is line 1, and lines are a second apart."""

from operator import attrgetter

import pytest

from pipeline.harnesses.codex import Codex
from tests.support.codex_logs import (
    FRAMING,
    REMOTE_FAILURE,
    WINDOW,
    aborted,
    at,
    call,
    compacted,
    compaction_took,
    completed,
    context,
    encrypted,
    event,
    exchange,
    folded,
    header,
    item,
    log,
    old_compacted,
    reasoning,
    reply,
    result,
    started,
    summariser_reply,
    token_count,
    turn,
    usage_record,
    user,
    uuid,
    varied_log,
)
from tests.support.replay import Replay


def fields(things, *names):
    return list(map(attrgetter(*names), things))


def calls(*parts):
    return fields(folded(*parts).calls, "input_seq", "reply_seq", "input_tokens")


def tokens(session):
    return fields(session.compactions, "tokens_before", "tokens_after")


def test_a_call_has_its_whole_usage():
    (only,) = folded(turn("A", reasoning(), reply("a"), usage_record(500), number=101)).calls
    assert (only.seq, only.input_seq, only.reply_seq, only.at) == (5, 4, 6, at(5))
    assert (only.input_tokens, only.output_tokens, only.window_tokens) == (500, 10, WINDOW)
    assert (only.cache_read_tokens, only.cache_write_tokens) == (250, 7)
    assert (only.model, only.run_id) == ("gpt-5", uuid(101))


def test_repeats_guesses_and_echoes_are_no_usage():
    first = [call("a"), token_count(500), result("a"), token_count(500), token_count(0, 900)]
    second = [call("b"), usage_record(600), result("b"), token_count(600)]
    assert calls(turn("A", *first, *second, event("token_count", info=None))) == [
        (4, 5, 500),
        (7, 10, 600),
    ]


def test_two_calls_can_have_the_same_usage():
    lines = [call("a"), token_count(500, 510), result("a"), reply("a"), token_count(500, 1020)]
    assert calls(turn("A", *lines)) == [(4, 5, 500), (7, 8, 500)]


def test_usage_can_follow_the_results():
    lines = [call("a"), call("b"), result("a"), result("b"), token_count(500), reply("a")]
    assert calls(turn("A", *lines)) == [(4, 6, 500), (8, 10, None)]


def test_in_0_46_usage_comes_first_and_only_a_context_separates_calls():
    first = [context(), token_count(500), call("a"), result("a"), call("b"), result("b")]
    assert calls(user("A"), first, context(), reply("a")) == [(2, 7, 500), (8, 10, None)]


def test_items_without_a_message_still_bound_a_call():
    assert calls(turn("A", item("configuration_update"), item("web_search_call"))) == [(5, 6, None)]


def test_a_retry_and_a_request_that_got_nothing_are_calls():
    retried = turn("A", reply("Half"), event("token_count"), reply("a"), token_count(500))
    assert calls(retried, turn("B")) == [(4, 5, None), (5, 7, 500), (12, None, None)]


def test_a_prompt_typed_as_a_turn_ends_is_not_taken_to_have_been_sent():
    assert calls(turn("A", reply("a"), user("B"))) == [(4, 5, None)]


def test_a_relayed_review_is_no_call():
    assert calls(started(), user("<user_action>"), reply("Fine."), completed()) == []


@pytest.mark.parametrize(
    "compaction",
    [
        [token_count(950), compacted([], "Notes.")],
        [usage_record(950, "s"), token_count(950), compacted([], compaction_response_id="s")],
        [summariser_reply("Notes."), token_count(950), compacted([], "Notes.")],
    ],
)
@pytest.mark.parametrize("own_usage", [900, None])
def test_a_summarisers_usage_is_no_calls(compaction, own_usage):
    usage = [token_count(900)] if own_usage else []
    session = folded(turn("A", call("a"), *usage, result("a"), *compaction))
    assert fields(session.calls, "seq", "input_tokens") == [(5, own_usage)]
    assert fields(session.compactions, "tokens_before", "calls_before") == [(own_usage, 1)]
    assert session.runs[0].reported_tokens == own_usage


def test_the_named_record_is_the_summarisers_even_if_another_follows():
    lines = [usage_record(950, "s"), context(), reply("a"), usage_record(900)]
    session = folded(turn("A", *lines, compacted([], "Notes.", compaction_response_id="s")))
    assert fields(session.calls, "input_tokens") == [900]


def test_the_echo_of_a_summarisers_lost_record_is_no_call():
    lines = [reply("a"), usage_record(900), token_count(950)]
    assert calls(turn("A", *lines, compacted([], compaction_response_id="lost"))) == [(4, 5, 900)]


@pytest.mark.parametrize("response_id", [None, "reused"])
def test_a_summariser_without_usage_takes_none_from_another_turn(response_id):
    earlier = turn("A", reply("a"), usage_record(900, "reused"))
    compaction = compacted([], "Notes.", compaction_response_id=response_id)
    assert tokens(folded(earlier, started(), compaction)) == [(900, None)]


def test_tokens_come_from_the_nearest_calls_and_not_past_another_success():
    twice = [token_count(950), compacted([], "One."), token_count(300), compacted([], "Two.")]
    after = [call("b"), result("b"), call("c"), token_count(200), result("c")]
    before = [call("a"), token_count(900), result("a")]
    session = folded(turn("A", *before, *twice, *after, reply("a"), token_count(250)))
    assert tokens(session) == [(900, None), (None, 200)]


def test_a_failure_does_not_hide_the_calls_on_either_side():
    failure, success = [started(), completed()], [started(), compacted([]), completed()]
    session = folded(exchange("A", "a", 900), failure, success, failure, exchange("B", "b", 200))
    assert tokens(session) == [(900, None), (900, 200), (None, None)]


@pytest.mark.parametrize(
    ("lines", "triggers"),
    [
        (turn("A", compacted([])), ["auto"]),
        ([started(), compacted([]), compacted([]), user("A")], ["auto", "auto"]),
        ([started(), compacted([]), call("a")], ["auto"]),
        ([started(), summariser_reply("N"), compacted([]), completed(), *turn("A")], ["manual"]),
        ([user("A"), call("a"), result("a"), context(), old_compacted("N")], ["auto"]),
        ([user("A"), reply("a"), old_compacted("N")], [None]),
    ],
)
def test_the_trigger_is_inferred(lines, triggers):
    assert fields(folded(lines).compactions, "trigger") == triggers


@pytest.mark.parametrize(
    ("lines", "duration"),
    [
        ([started(), compacted([]), context(), compaction_took(4200)], 4200),
        ([started(), token_count(900), compacted([])], 2000),
        ([started(), compacted([]), completed(), started(), compaction_took(4200)], 1000),
        (turn("A", call("a"), result("a"), token_count(900), compacted([])), 2000),
        (turn("A", reply("a"), compacted([])), 1000),
        ([started(), user("A"), completed()], 2000),
        ([user("A"), reply("a"), context(), token_count(900), old_compacted("N")], 2000),
        ([user("A"), reply("a"), compacted([])], None),
    ],
)
def test_a_duration_is_logged_or_estimated(lines, duration):
    assert fields(folded(lines).compactions, "duration_ms") == [duration]


@pytest.mark.parametrize(
    ("record", "text"),
    [
        (compacted([], "One.\nTwo."), "One.\nTwo."),
        (old_compacted("One.\nTwo."), "One.\nTwo."),
        (old_compacted(FRAMING), None),
        (compacted([encrypted()]), None),
        (event("task_complete", message="No summary."), None),
    ],
)
def test_a_summary_loses_its_framing(record, text):
    assert Codex().summary(iter([record])) == text


@pytest.mark.parametrize(
    ("lines", "failure"),
    [
        ([started(), completed()], ("failed", None, None)),
        ([started(), user("A"), completed("Refused.")], ("failed", "auto", "Refused.")),
        ([started(), user("<turn_aborted>"), aborted()], ("aborted", None, None)),
        ([started(is_attributed=True), started(), completed()], ("failed", "manual", None)),
        (
            turn("A", call("a"), result("a"), event("error", message=REMOTE_FAILURE)),
            ("failed", "auto", REMOTE_FAILURE),
        ),
        ([started(), context(), completed(REMOTE_FAILURE)], ("failed", None, REMOTE_FAILURE)),
    ],
)
def test_a_failure_is_inferred_at_the_turns_last_line(lines, failure):
    (only,) = folded(lines).compactions
    assert (only.state, only.trigger, only.detail) == failure
    assert only.seq == only.after_seq == len(lines) + 1


@pytest.mark.parametrize(
    "lines",
    [
        [started(), user("<user_shell_command>"), completed()],
        [started(), context(), user("A"), completed("Overloaded.")],
        [started(), started()],
        [user("A"), event("error", message=REMOTE_FAILURE), aborted()],
    ],
)
def test_other_bad_endings_are_no_failed_compaction(lines):
    assert folded(lines).compactions == []


@pytest.mark.parametrize(
    ("lines", "outcome", "seq"),
    [
        (turn("A", reply("a")), "completed", 6),
        (turn("A", reply("a"), event("error", message="Cut off.")), "error", 7),
        (turn("A"), "error", 5),
        ([started(), user("A"), completed()], "error", 4),
        ([started(), context(), user("A"), aborted()], "aborted", 5),
        ([started(), context(), user("A"), call("a"), started(), compacted([])], None, 5),
        ([*turn("A", reply("a")), started(), compacted([]), completed()], "completed", 6),
        ([*turn("A", reply("a")), started(), aborted()], "completed", 6),
        ([*turn("A", reply("a")), started(), context(), reply("b"), completed()], "completed", 10),
        ([user("A"), reply("a"), context(), token_count(9), old_compacted("N")], "completed", 3),
        ([user("A"), reply("a"), context(), aborted()], "completed", 3),
        ([user("A"), reply("a"), call("a"), result("a")], None, 5),
        ([user("A"), reply("a"), aborted()], "aborted", 4),
        ([user("A"), event("error", message="Refused.")], "error", 3),
    ],
)
def test_a_run_ends_where_the_log_shows_it(lines, outcome, seq):
    (run,) = folded(lines).runs
    assert (run.outcome, run.seq, run.ended_at) == (outcome, seq, outcome and at(seq))


def test_each_prompt_starts_a_run_with_an_id_of_its_own():
    session = folded(turn("A", user("B"), number=101), turn("C", number=101))
    assert fields(session.runs, "run_id") == [uuid(101), "line-5", "line-9"]


def test_a_message_from_a_parent_starts_a_run_and_one_from_a_child_does_not():
    session = folded(
        item("agent_message", author="/root", recipient="/root/a", content="Count."),
        item("agent_message", author="/root/a/b", recipient="/root/a", content="Three."),
    )
    assert fields(session.runs, "first_seq") == [2]


def test_the_varied_log_holds_what_it_says():
    records = varied_log()
    session = Replay(Codex(), records)
    assert 40 <= len(records) <= 80
    assert (len(session.runs), len(session.calls)) == (8, 7)
    assert fields(session.compactions, "state") == ["compacted", "failed", "compacted", "aborted"]


def test_fingerprints_depend_on_the_thread_and_not_on_the_files_name_or_text():
    def fingerprints(thread, name, text):
        lines = log(header(thread), turn(text, reply(text), compacted([])), turn(text))
        session = Replay(Codex(), lines, name)
        return set(fields(session.calls + session.compactions, "fingerprint"))

    own = fingerprints(uuid(1), "a", "secret")
    assert len(own) == 3
    assert own == fingerprints(uuid(1), "b", "******")
    assert own.isdisjoint(fingerprints(uuid(2), "a", "secret"))
