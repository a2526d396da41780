"""What the model held after each line."""

import pytest
from hypothesis import given, settings

from pipeline.harnesses.pi import Pi
from tests.harnesses.pi.plain_reading import context, entries_of, invented
from tests.support import tree_checks
from tests.support.pi_logs import Log, call, logs, text, varied_log
from tests.support.replay import Replay
from tests.support.tree_checks import assert_same, assistant, user

PI = Pi()
OPENING = [user("Hello."), assistant("Hi.")]


def opened(version=3):
    log = Log(version)
    log.user("Hello.")
    log.reply("Hi.")
    return log


def held(log):
    return Replay(PI, log.records).messages()


def used(call_id):
    return {"type": "tool_use", "callId": call_id, "name": "read", "input": {"path": call_id}}


def result(call_id):
    content = [text(f"text of {call_id}")]
    return {"role": "tool", "callId": call_id, "content": content, "isError": False}


def summary(words):
    return user(
        "The conversation history before this point was compacted into the following summary:"
        f"\n\n<summary>\n{words}\n</summary>",
        "summary",
    )


def test_each_kind_of_entry_is_rendered():
    log = Log()
    log.user([text("Look."), text(" "), {"type": "image", "mimeType": "image/png", "data": "AA"}])
    log.reply({"type": "thinking", "thinking": "Hm."}, "", "Reading.", call("a"))
    log.result("a")
    log.message("custom", content="One.")
    log.message("hookMessage", content="Two.")
    log.entry("custom_message", content="Three.", display=False)
    log.entry("branch_summary", summary="We {left}.")
    assert_same(
        held(log),
        [
            user([text("Look."), {"type": "image", "mediaType": "image/png"}]),
            assistant("Reading.", used("a"), reasoning="Hm."),
            result("a"),
            *(user(words, "system") for words in ("One.", "Two.", "Three.")),
            user(
                "The following is a summary of a branch that this conversation came back from:"
                "\n\n<summary>\nWe {left}.</summary>",
                "summary",
            ),
        ],
    )


def test_some_entries_only_link_the_path():
    log = opened()
    log.entry("weather")
    log.message("system", content="Be brief.")
    log.message("narrator", content="Unseen.")
    log.message("bashExecution", command="ls", excludeFromContext=True)
    log.entry("branch_summary", summary="")
    log.user(None)
    log.reply()
    log.records.append({"type": "not-an-entry"})
    assert held(log) == OPENING


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"output": "a", "exitCode": 0}, "```\na\n```"),
        ({"output": "", "exitCode": 2}, "(no output)\n\nCommand exited with code 2"),
        ({"exitCode": 2, "cancelled": True}, "(no output)\n\n(command cancelled)"),
        (
            {"output": "a", "truncated": True, "fullOutputPath": "/out"},
            "```\na\n```\n\n[Output truncated. Full output: /out]",
        ),
    ],
)
def test_a_shell_command_is_told_as_text(fields, ending):
    log = Log()
    log.message("bashExecution", command="ls", **fields)
    assert held(log) == [user(f"Ran `ls`\n{ending}", "system")]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_only_the_last_compaction_counts(version):
    log = opened(version)
    log.records.append(None)
    label = log.entry("label")
    log.user("More.")
    log.compact("One.", keep=3)
    assert held(log) == [summary("One."), assistant("Hi."), user("More.")]
    log.compact("Two.", keep=label)
    log.reply("On.")
    assert_same(held(log), [summary("Two."), user("More."), assistant("On.")])


@pytest.mark.parametrize("keep", [4, 5, 99], ids=["off the path", "itself", "missing"])
def test_nothing_is_kept_unless_the_first_kept_entry_is_earlier_on_the_path(keep):
    log = opened()
    log.user("Aside.")
    log.go_to(3)
    log.compact("We met.", keep)
    assert held(log) == [summary("We met.")]


def test_moving_in_the_tree_can_undo_a_compaction():
    log = opened()
    log.compact("We met.", keep=3)
    log.go_to(3)
    log.entry("label")
    assert held(log) == OPENING


@pytest.mark.parametrize("parent", [None, 4, 99], ids=["none", "itself", "unknown"])
def test_a_path_ends_at_a_parent_that_is_no_earlier_entry(parent):
    log = opened()
    log.go_to(parent)
    log.user("Anew.")
    assert held(log) == [user("Anew.")]


def test_a_line_written_twice_counts_once():
    log = opened()
    log.records += log.records[1:]
    replay = Replay(PI, log.records)
    assert (replay.messages(), len(replay.runs), len(replay.calls)) == (OPENING, 1, 1)


def test_the_last_edit_wins_and_moves_no_other_message():
    log = opened()
    log.reply(call("a"), call("b"))
    first = log.result("a")
    log.result("b")
    log.user("Next.")
    edited = log.edit(first)
    log.edit(2)
    assert held(log)[0] == assistant("Hi.")
    log.edit(2, "Restored.")
    replay = Replay(PI, log.records)
    turn = [assistant(used("a"), used("b")), result("b"), invented("a"), user("Next.")]
    assert replay.messages() == [user("Restored."), assistant("Hi."), *turn]
    assert sorted(row.role for row in replay.rows if row.from_seq >= edited) == ["tool", "user"]


def test_a_retried_reply_is_hidden_from_calls_until_a_compaction():
    log = Log()
    log.user("Hello.")
    log.reply("Hal", stop="length")
    log.entry("label")
    log.reply("Hi.")
    log.user("Next.")
    log.reply("Yes.")
    log.compact("We met.", keep=2)
    log.reply("On.")
    replay = Replay(PI, log.records)
    assert replay.messages(3) == replay.messages(4) == [user("Hello.")]
    resumed = [user("Hello."), assistant("Hal"), assistant("Hi.")]
    assert replay.messages(5) == resumed
    assert replay.messages(6) == [*OPENING, user("Next.")]
    assert replay.messages(8) == [summary("We met."), *resumed, user("Next."), assistant("Yes.")]


def test_a_reply_that_an_edit_removed_was_no_retry():
    log = Log()
    log.reply(call("a"), stop="length")
    log.edit(log.reply("Hi."))
    prompt = log.user("Next.")
    log.reply("Yes.")
    sent = Replay(PI, log.records).messages(prompt)
    assert sent == [assistant(used("a")), invented("a"), user("Next.")]


def test_a_reply_on_another_branch_was_sent_that_branch():
    log = opened()
    log.go_to(2)
    log.reply("Hello again.")
    replay = Replay(PI, log.records)
    assert replay.messages(replay.calls[1].input_seq) == [user("Hello.")]


def test_an_unanswered_call_gets_a_result_before_the_next_turn():
    log = Log()
    log.reply(*map(call, "abc"))
    log.result("b")
    log.entry("custom_message", content="A note.")
    log.result("c")
    turn = [assistant(*map(used, "abc")), result("b"), invented("a"), invented("c")]
    assert_same(held(log), [*turn, user("A note.", "system"), result("c")])


@pytest.mark.parametrize(
    ("version", "wanted"),
    [
        (3, [assistant(used("b")), invented("b")]),
        (2, [assistant(used("a")), invented("a"), assistant(used("b"))]),
    ],
)
def test_version_3_drops_aborted_replies_and_answers_calls_at_the_end(version, wanted):
    log = Log(version)
    log.reply(call("a"), stop="aborted")
    log.reply(call("b"))
    assert held(log) == wanted


@pytest.mark.parametrize("long_branch", [1, 2, 16])
@settings(max_examples=300)
@given(records=logs())
def test_every_line_agrees_with_a_plain_reading_of_the_log_so_far(records, long_branch):
    replay = tree_checks.replay_with_lanes(PI, records, long_branch)
    entries = entries_of(records)
    unchecked = set(range(2, len(records) + 1))
    for each in replay.calls:
        parent = entries[f"e{each.seq}"]["parentId"]
        if parent in entries:
            assert replay.messages(each.input_seq) == context(records, parent, is_call=True)
            # The call's input also shows at lines just before it that changed nothing.
            seq = each.input_seq
            while records[seq - 1]["type"] == "label":
                unchecked.discard(seq)
                seq -= 1
            unchecked.discard(seq)
    for seq in unchecked:
        assert replay.messages(seq) == context(records, f"e{seq}"), seq


@given(logs())
def test_the_fold_can_be_saved_after_any_line(records):
    tree_checks.assert_survives_saving(PI, records)


@settings(max_examples=150)
@given(tree_checks.damaged(varied_log()))
def test_no_record_raises_or_gives_a_value_that_cannot_be_stored(records):
    tree_checks.assert_fit_for_the_store(PI, records)
    tree_checks.assert_survives_saving(PI, records)


def add_turns(log, count):
    for _ in range(count):
        name = f"t{log.user('Next.')}"
        log.reply(stop="error")
        log.reply(call(name + "a"), call(name + "b"))
        log.result(name + "b")
        log.result(name + "a")
        log.reply("Done.")


@pytest.mark.parametrize("version", [1, 3])
def test_a_turn_costs_the_same_in_a_long_context(version):
    def cost(turns):
        log = Log(version)
        add_turns(log, turns)
        first = len(log.records) + 1
        add_turns(log, 1)
        found = tree_checks.cost_of_lines(PI, log.records, first)
        return found.lookups, found.rows

    assert cost(200) == cost(2)


@pytest.mark.parametrize("version", [1, 3])
def test_a_compaction_costs_one_context_however_long_the_log(version):
    def cost(contexts):
        log = Log(version)
        for _ in range(contexts):
            add_turns(log, 3)
            last = log.compact("So far.", keep=len(log.records) - 5)
        return tree_checks.cost_of_lines(PI, log.records, last)

    short, long = cost(10), cost(100)
    assert (long.lookups, long.rows) == (short.lookups, short.rows)
    assert long.saved_bytes < 1.2 * short.saved_bytes


def rewind(log):
    log.go_to(len(log.records) - 6)
    return log.user("Instead.")


def edit(log):
    return log.edit(len(log.records) - 1, "[pruned]")


def rewind_past_an_edit(log):
    log.go_to(edit(log) - 1)
    return log.user("Instead.")


@pytest.mark.parametrize("change", [rewind, edit, rewind_past_an_edit])
def test_a_rewind_or_an_edit_costs_the_same_in_a_long_context(change):
    def cost(turns):
        log = Log()
        for _ in range(turns):
            add_turns(log, 1)
            log.edit(max(2, len(log.records) - 8), "[pruned]")
        add_turns(log, 2)
        found = tree_checks.cost_of_lines(PI, log.records, change(log))
        return found.lookups, found.rows

    assert cost(200) == cost(5)
