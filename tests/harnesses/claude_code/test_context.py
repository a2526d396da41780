"""What the model held after each line."""

import pytest
from hypothesis import given, settings

from pipeline.harnesses.claude_code import ClaudeCode
from pipeline.model.lanes import LANES
from tests.harnesses.claude_code.plain_reading import Reading
from tests.support import tree_checks
from tests.support.claude_logs import Log, logs, text, thinking, use, varied_log
from tests.support.replay import Replay
from tests.support.tree_checks import assert_same, assistant, user

CLAUDE = ClaudeCode()


def held(log):
    return Replay(CLAUDE, log.records).messages()


def used(call):
    return {"type": "tool_use", "callId": call, "name": "Read", "input": {"file_path": f"/{call}"}}


def result(call, content=None):
    content = content or f"text of {call}"
    return {"role": "tool", "callId": call, "content": content, "isError": False}


def summary(words):
    return user(f"Summary:\n{words}", "summary")


@pytest.fixture
def log():
    log = Log()
    log.user("Hello.")
    log.reply("Hi.")
    return log


OPENING = [user("Hello."), assistant("Hi.")]


def test_a_reply_is_one_message_followed_by_its_results_in_file_order(log):
    log.reply(text("\n\n"), of="m")
    log.reply(thinking("Both."), of="m")
    first = log.reply(use("a"), of="m")
    second = log.reply(use("b"), of="m")
    log.result("b", parent=second)
    log.attachment("A hook ran.")
    log.reply(use("c"), of="m")
    log.result("c")
    before = [assistant(*map(used, "abc"), reasoning="Both."), result("b"), result("c")]
    assert_same(held(log), [*OPENING, *before, user("A hook ran.", "attachment")])
    log.result("a", parent=first)
    assert_same(held(log), [*OPENING, *before, result("a")])


def test_a_late_result_joins_its_own_reply(log):
    log.reply(use("a"))
    log.reply("Meanwhile.")
    log.result("a")
    assert held(log)[2:] == [assistant(used("a")), result("a"), assistant("Meanwhile.")]


def test_a_call_id_that_is_used_again_belongs_to_the_later_reply(log):
    for _ in range(2):
        log.reply(use("a"))
        log.result("a")
    assert held(log)[2:] == [assistant(used("a")), result("a")] * 2


def test_each_result_is_a_message_and_images_lose_their_bytes(log):
    image = {"type": "image", "source": {"media_type": "image/png", "data": "AAAA"}}
    failed = {"type": "tool_result", "tool_use_id": "a", "content": [image], "is_error": True}
    log.user([failed, {"type": "tool_result", "tool_use_id": "b"}, text("Stop.")])
    shown = [{"type": "image", "mediaType": "image/png"}]
    assert_same(
        held(log)[2:],
        [
            {"role": "tool", "callId": "a", "content": shown, "isError": True},
            {"role": "tool", "callId": "b", "content": "", "isError": False},
            user([text("Stop.")]),
        ],
    )


@pytest.mark.parametrize(
    "start",
    [
        "<command-name>",
        "<local-command-stdout>",
        "<system-reminder>",
        "[Request interrupted",
        "<task-notification>",
    ],
)
def test_text_that_nobody_typed_has_a_source_and_starts_no_run(log, start):
    log.user(f"{start} more")
    log.user("A caveat.", isMeta=True)
    log.system("local_command", content="Output.")
    assert held(log)[2:] == [user(t, "system") for t in (f"{start} more", "A caveat.", "Output.")]
    assert len(Replay(CLAUDE, log.records).runs) == 1


def test_errors_blank_replies_links_and_bookkeeping_send_nothing(log):
    log.api_error("API Error: 500")
    log.reply(" ")
    log.node("progress", message={"content": "A sub-agent's."})
    log.system("informational", content="A notice.")
    log.note("user", message={"content": "No uuid."})
    log.node("from-the-future")
    log.reply("No response requested.", model="<synthetic>")
    assert held(log) == [*OPENING, assistant("No response requested.")]


@pytest.mark.parametrize(
    ("attachment", "shown"),
    [
        (
            {"type": "file", "filename": "/a.py", "content": {"file": {"content": "pass"}}},
            "[file]\n/a.py\npass",
        ),
        (
            {"type": "instructions", "files": [{"path": "/CLAUDE.md", "content": "Lint."}]},
            "[instructions]\n/CLAUDE.md\nLint.",
        ),
        ({"type": "date", "date": "2026-03-02"}, '[date]\n{"date":"2026-03-02"}'),
        ({"type": "todo_reminder", "content": [], "itemCount": 0}, "[todo_reminder]"),
        ({"type": "session_context", "context": {}}, None),
        ({"type": "prompt_snapshot", "systemPrompt": ["Be brief."]}, None),
    ],
)
def test_an_attachment_without_its_wording_shows_what_it_holds(log, attachment, shown):
    log.node("attachment", attachment=attachment)
    assert held(log)[2:] == ([user(shown, "attachment")] if shown else [])


def test_an_attachment_follows_the_leaf_until_the_next_leaf_passes_it_by(log):
    log.attachment("Aside.", parent=1)
    assert held(log) == [*OPENING, user("Aside.", "attachment")]
    log.user("Next.", parent=2)
    assert held(log) == [*OPENING, user("Next.")]


def test_a_repeat_is_ignored(log):
    log.repeat(1)
    log.repeat(2)
    log.repeat(1)
    replay = Replay(CLAUDE, log.records)
    assert (replay.messages(), len(replay.runs), len(replay.calls)) == (OPENING, 1, 1)


def test_a_parent_never_written_stands_for_the_last_node_that_is_not_progress(log):
    log.node("progress", parent=1)
    log.user("Next.", parent="lost")
    assert held(log) == [*OPENING, user("Next.")]


def test_a_null_parent_starts_afresh(log):
    log.user("Anew.", parent=None)
    assert held(log) == [user("Anew.")]


def test_a_rewind_can_undo_a_compaction(log):
    log.compact("We met.")
    log.user("Next.")
    assert_same(held(log), [summary("We met."), user("Next.")])
    log.user("Instead.", parent=2)
    assert held(log) == [*OPENING, user("Instead.")]


def test_a_reply_on_another_branch_was_sent_that_branch(log):
    log.reply("Hello again.", parent=1)
    replay = Replay(CLAUDE, log.records)
    assert replay.messages(replay.calls[1].input_seq) == [user("Hello.")]
    assert replay.messages() == [user("Hello."), assistant("Hello again.")]


def test_without_a_boundary_the_context_starts_at_the_last_summary(log):
    log.summary("One.")
    log.summary("Two.")
    log.reply("On.")
    assert held(log) == [summary("Two."), assistant("On.")]


@pytest.mark.parametrize(
    ("preserved", "kept"),
    [
        ({"listed": [2, 99, 3]}, [assistant("Hi."), user("More.")]),
        ({"segment": (1, 3)}, [*OPENING, user("More.")]),
        ({"listed": [3], "segment": (1, 3)}, [user("More.")]),
        ({"segment": (3, 2)}, []),
        ({"segment": (99, 3)}, []),
    ],
)
def test_preserved_messages_follow_the_summary(log, preserved, kept):
    log.user("More.")
    log.compact("We met.", **preserved)
    log.attachment("A file.")
    assert held(log) == [summary("We met."), *kept, user("A file.", "attachment")]


@pytest.mark.parametrize("kind", ["progress", "from-the-future"])
@pytest.mark.parametrize("parent", ["head", "below", "beside", "lost"])
def test_a_segment_that_starts_at_a_link_is_kept_only_if_its_tail_descends_from_that(
    log, kind, parent
):
    head = log.node(kind)
    below = log.node("progress")
    beside = log.node("progress", parent=head - 1)
    log.repeat(1)
    log.note("last-prompt")
    tail = log.user(
        "More.", parent={"head": head, "below": below, "beside": beside}.get(parent, "x")
    )
    log.compact("We met.", segment=(head, tail))
    is_unbroken = parent in ("head", "below") or (parent == "lost" and kind != "progress")
    assert held(log) == [summary("We met."), *[user("More.")] * is_unbroken]
    assert held(log) == Reading(log.records).latest()


def test_a_cleared_result_keeps_its_slot_and_stays_cleared(log):
    reply = log.reply(use("a"), of="m")
    log.reply(use("b"), of="m")
    log.result("a")
    log.result("b")
    log.attachment("A reminder.")
    seq = log.microcompact("a")
    log.compact("We read.", listed=[reply])
    replay = Replay(CLAUDE, log.records)
    turn = [assistant(*map(used, "ab")), result("a", "[Old tool result content cleared]")]
    turn.append(result("b"))
    assert replay.messages(seq) == [*OPENING, *turn, user("A reminder.", "attachment")]
    assert [x.key // LANES for x in replay.rows if seq in (x.from_seq, x.to_seq)] == [3, 3]
    assert replay.messages() == [summary("We read."), *turn]


def test_clearing_does_not_move_an_attachment_that_the_boundary_names(log):
    kept = log.user("Keep this.")
    boundary = log.compact("We began.", listed=[kept + 3, kept])
    assert log.attachment("A reminder.") == boundary + 2 == kept + 3
    log.microcompact("a")
    wanted = [summary("We began."), user("Keep this."), user("A reminder.", "attachment")]
    assert held(log) == wanted


def test_a_result_without_its_call_is_cleared_too(log):
    log.result("a")
    log.microcompact("a")
    assert held(log) == [*OPENING, result("a", "[Old tool result content cleared]")]


@pytest.mark.parametrize("long_branch", [1, 2, 16])
@settings(max_examples=300)
@given(records=logs())
def test_every_line_agrees_with_a_plain_reading_of_the_log_so_far(records, long_branch):
    replay = tree_checks.replay_with_lanes(CLAUDE, records, long_branch)
    replies = {call.input_seq: records[call.seq - 1] for call in replay.calls}
    for seq in range(1, len(records) + 1):
        reading = Reading(records[:seq])
        wanted = reading.sent_to(replies[seq]) if seq in replies else reading.latest()
        assert replay.messages(seq) == wanted, seq


@given(logs())
def test_the_fold_can_be_saved_after_any_line(records):
    tree_checks.assert_survives_saving(CLAUDE, records)


@settings(max_examples=150)
@given(tree_checks.damaged(varied_log()))
def test_no_record_raises_or_gives_a_value_that_cannot_be_stored(records):
    tree_checks.assert_fit_for_the_store(CLAUDE, records)
    tree_checks.assert_survives_saving(CLAUDE, records)


def add_turns(log, count):
    for _ in range(count):
        name = f"t{log.user('Next.', parent='lost')}"
        first, second = (log.reply(use(name + end), of=name) for end in "ab")
        log.node("progress", parent=first)
        log.result(name + "a")
        log.attachment("A hook ran.")
        log.result(name + "b", parent=second)
        log.result("orphan" + name)
        log.reply("Done.")


def test_a_turn_costs_the_same_in_a_long_context():
    def cost(turns):
        log = Log()
        add_turns(log, turns)
        first = len(log.records) + 1
        add_turns(log, 1)
        found = tree_checks.cost_of_lines(CLAUDE, log.records, first)
        return found.lookups, found.rows

    assert cost(200) == cost(2)


def test_clearing_a_result_costs_the_same_in_a_long_context():
    def cost(turns):
        log = Log()
        add_turns(log, turns)
        found = tree_checks.cost_of_lines(CLAUDE, log.records, log.microcompact("t1a", "orphant1"))
        return found.lookups, found.rows

    assert cost(200) == cost(2)
    assert cost(2)[1] == 2


@pytest.mark.parametrize("compact", [Log.compact, Log.summary])
def test_a_rewind_costs_one_context_however_long_the_log(compact):
    def cost(contexts):
        log = Log()
        for _ in range(contexts):
            add_turns(log, 3)
            last = compact(log, "So far.") - 1
        return tree_checks.cost_of_lines(CLAUDE, log.records, log.user("Back.", parent=last))

    short, long = cost(10), cost(100)
    assert (long.lookups, long.rows) == (short.lookups, short.rows)
    assert long.saved_bytes < 1.2 * short.saved_bytes
