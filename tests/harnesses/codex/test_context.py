"""What the model held, rule by rule. The header is line 1."""

import pytest

from pipeline.harnesses.codex import Codex
from pipeline.harnesses.codex.rollout import MOST_BASES
from tests.support.codex_logs import (
    ENVIRONMENT,
    FRAMING,
    THREAD,
    base_and_fork,
    based_on,
    call,
    compacted,
    completed,
    context,
    developer,
    encrypted,
    event,
    exchange,
    folded,
    header,
    item,
    line,
    log,
    message,
    old_compacted,
    reasoning,
    reply,
    result,
    rolled_back,
    started,
    summariser_reply,
    summary,
    token_count,
    turn,
    user,
    uuid,
)
from tests.support.replay import Replay

NOTES = f"{FRAMING}\nNotes."
SUMMARY = {"role": "user", "content": NOTES, "source": "summary"}
SEALED = {"role": "user", "content": "", "source": "summary", "encrypted": True}


def typed(text):
    return {"role": "user", "content": text}


def injected(text):
    return {"role": "user", "content": text, "source": "system"}


def said(text):
    return {"role": "assistant", "blocks": [{"type": "text", "text": text}]}


def used(call_id, name="exec_command", arguments=None):
    arguments = {"cmd": "ls"} if arguments is None else arguments
    block = {"type": "tool_use", "callId": call_id, "name": name, "input": arguments}
    return {"role": "assistant", "blocks": [block]}


def got(call_id, content="ok"):
    return {"role": "tool", "callId": call_id, "content": content, "isError": False}


def invented(call_id):
    return {**got(call_id, "aborted"), "isError": True, "source": "system"}


def held(*parts):
    return folded(*parts).messages()


def test_messages_have_their_keys_in_order():
    messages = held(developer("Rules."), reasoning("Hm."), call("a"), encrypted())
    assert [list(each) for each in messages] == [
        ["role", "content", "source"],
        ["role", "blocks", "reasoning"],
        ["role", "callId", "content", "isError", "source"],
        ["role", "content", "source", "encrypted"],
    ]


@pytest.mark.parametrize(
    "start",
    [
        "<environment_context>",
        "<user_instructions>",
        "# AGENTS.md instructions",
        "<turn_aborted>",
        "<subagent_notification>",
        "<user_shell_command>",
        "<skill>",
    ],
)
def test_a_marker_that_starts_any_block_makes_a_message_injected(start):
    blocks = [{"type": "text", "text": "Hi."}, {"type": "text", "text": f"{start} x"}]
    assert held(user("Hi.", f"{start} x"), user(f"See {start}")) == [
        injected(blocks),
        typed(f"See {start}"),
    ]


def test_developer_and_system_messages_are_injected():
    assert held(developer("A"), message("system", "B")) == [injected("A"), injected("B")]


def test_images_lose_their_data_and_encrypted_blocks_their_content():
    inline = {"type": "input_image", "image_url": "data:image/png;base64,AAAA"}
    linked = {"type": "input_image", "image_url": "https://example.com/a.png"}
    sealed = {"type": "encrypted_content", "encrypted_content": "AAAA"}
    assert held(user(inline, linked), item("agent_message", content=[sealed])) == [
        typed(
            [
                {"type": "image", "mediaType": "image/png"},
                {"type": "image", "url": "https://example.com/a.png"},
            ]
        ),
        injected([{"type": "encrypted"}]),
    ]


def test_reasoning_goes_with_what_it_led_to_or_else_stands_alone():
    assert held(reasoning("A", "B"), reply("Yes."), reasoning(), reasoning("C"), user("Stop.")) == [
        {**said("Yes."), "reasoning": "A\n\nB"},
        {"role": "assistant", "blocks": [], "reasoning": "C"},
        typed("Stop."),
    ]


@pytest.mark.parametrize(
    ("kind", "fields", "name", "arguments"),
    [
        ("function_call", {"name": "f", "arguments": '{"a": 1}'}, "f", {"a": 1}),
        ("function_call", {"name": "f", "arguments": '{"a":'}, "f", {"arguments": '{"a":'}),
        ("function_call", {"name": "f", "arguments": "[1]"}, "f", {"arguments": "[1]"}),
        ("function_call", {"name": "f"}, "f", {}),
        ("custom_tool_call", {"name": "patch", "input": "{}"}, "patch", {"input": "{}"}),
        ("local_shell_call", {"action": {"command": ["ls"]}}, "local_shell", {"command": ["ls"]}),
        ("tool_search_call", {"arguments": {"query": "q"}}, "tool_search", {"query": "q"}),
    ],
)
def test_the_input_of_a_call_is_an_object(kind, fields, name, arguments):
    assert held(item(kind, call_id="a", **fields), result("a")) == [
        used("a", name, arguments),
        got("a"),
    ]


@pytest.mark.parametrize(
    ("kind", "fields", "content"),
    [
        ("custom_tool_call_output", {"output": [{"type": "input_text", "text": "A"}]}, "A"),
        ("function_call_output", {"output": {"content": "A", "success": True}}, "A"),
        ("tool_search_output", {"tools": [{"name": "f"}]}, '[{"name":"f"}]'),
    ],
)
def test_results_of_every_kind_are_read(kind, fields, content):
    assert held(call("a"), item(kind, call_id="a", **fields)) == [used("a"), got("a", content)]


@pytest.mark.parametrize(
    ("output", "is_error"),
    [
        ("Chunk ID: 1\nWall time: 1 seconds\nProcess exited with code 2\nOutput:\n", True),
        ("Chunk ID: 1\nWall time: 1 seconds\nProcess exited with code 0\nOutput:\n", False),
        ("Exit code: 0\nOutput:\nExit code: 1", False),
        ("Exit code: 127\nOutput:\n", True),
        ("Wall time: 2.1 seconds\naborted by user", True),
        ('{"output":"no","metadata":{"exit_code":1,"duration_seconds":0.1}}', True),
        ('{"output":"ok","metadata":{"exit_code":0,"duration_seconds":0.1}}', False),
        ({"content": "no", "success": False}, True),
    ],
)
def test_a_result_is_an_error_if_its_status_says_so(output, is_error):
    assert held(call("a"), result("a", output))[1]["isError"] is is_error


def test_a_call_has_an_aborted_result_until_its_own_arrives():
    session = folded(call("a"), call("b"), result("b"), result("lost"), result("a"))
    assert session.messages(at=3) == [used("a"), invented("a"), used("b"), invented("b")]
    assert session.messages(at=5) == [used("a"), invented("a"), used("b"), got("b")]
    assert session.messages() == [used("a"), used("b"), got("b"), got("a")]


def test_echoes_and_unknown_or_unshown_lines_add_no_message():
    unshown = ["ghost_snapshot", "web_search_call", "additional_tools", "configuration_update"]
    assert held(
        user("Hi."),
        [item(kind) for kind in [*unshown, "future_item"]],
        [event("user_message", message="Hi."), event("agent_message", message="Hello.")],
        [event("compacted", message="x"), line("future", type="compacted")],
        summariser_reply("Notes."),
    ) == [typed("Hi.")]


@pytest.mark.parametrize("kind", ["compaction", "compaction_summary", "context_compaction"])
def test_a_replacement_of_any_shape_becomes_the_history(kind):
    history = [reply("B"), call("a"), result("old"), item(kind), summary("Notes.")]
    session = folded(user("A"), call("old"), result("old"), compacted(history), result("a"))
    assert session.messages(at=4) == [typed("A"), used("old"), got("old")]
    assert session.messages(at=5) == [said("B"), used("a"), invented("a"), SEALED, SUMMARY]
    assert session.messages() == [said("B"), used("a"), SEALED, SUMMARY, got("a")]


def test_an_empty_replacement_leaves_nothing():
    assert held(user(ENVIRONMENT), user("A"), compacted([], "Notes.")) == []


def test_0_77_keeps_the_opening_context_and_the_prompts_but_no_earlier_summary():
    assert held(
        [developer("Rules."), reply("Stray."), user(ENVIRONMENT), user("A"), developer("Later.")],
        [old_compacted(f"{FRAMING}\nOlder."), user("B"), call("a"), old_compacted(NOTES)],
    ) == [injected("Rules."), injected(ENVIRONMENT), typed("A"), typed("B"), SUMMARY]


@pytest.mark.parametrize(
    ("newest_tokens", "older"),
    [
        (19_995, ["old", "aéééééééb"]),
        (19_998, ["aé…2 tokens truncated…éb"]),
        (20_000, []),
    ],
)
def test_0_77_keeps_the_newest_prompts_within_20000_tokens(newest_tokens, older):
    # The middle prompt is 16 bytes, and a cut never splits a character.
    newest = "x" * (4 * newest_tokens - 3)
    messages = held(user("old"), user("aéééééééb"), user(newest), old_compacted(NOTES))
    assert messages == [*map(typed, older), typed(newest), SUMMARY]


def test_0_46_sends_one_message_that_quotes_the_prompts_and_the_summary():
    quoted = (
        "You were originally given instructions from a user:\n\nA\n\nB\n\nThe work so far:\n\nNew."
    )
    assert held(
        user(ENVIRONMENT), user("A"), old_compacted("Old."), user("B"), old_compacted("New.")
    ) == [injected(ENVIRONMENT), {**SUMMARY, "content": quoted}]


@pytest.mark.parametrize("text", [NOTES, "Bare notes."])
def test_a_later_version_resumes_an_old_compaction_with_only_prompts_and_summary(text):
    session = folded(user(ENVIRONMENT), user("A"), old_compacted(text), reply("B"), turn("C"))
    assert session.messages(at=5)[0] == injected(ENVIRONMENT)
    assert session.messages() == [typed("A"), {**SUMMARY, "content": text}, said("B"), typed("C")]


@pytest.mark.parametrize(
    ("turns", "left"),
    [
        (0, [typed("A"), said("a"), injected("Switch."), typed("B"), said("b")]),
        (1, [typed("A"), said("a")]),
        (2, []),
        (9, []),
    ],
)
def test_a_rollback_cuts_from_a_prompt_with_what_was_injected_for_it(turns, left):
    lines = [user(ENVIRONMENT), user("A"), reply("a"), developer("Switch."), user("B"), reply("b")]
    assert held(lines, rolled_back(turns)) == [injected(ENVIRONMENT), *left]


def test_a_rollback_that_cuts_a_result_leaves_its_call_aborted():
    assert held(user("A"), call("a"), user("B"), result("a"), rolled_back(1)) == [
        typed("A"),
        used("a"),
        invented("a"),
    ]


def compacting_turn(prompt):
    return turn(prompt, compacted([user(prompt), summary("Notes.")], "Notes."), reply("After."))


def test_a_rollback_takes_a_plain_summary_for_a_prompt():
    assert held(compacting_turn("A"), compacting_turn("B"), rolled_back(1)) == [typed("B")]


def test_a_compaction_outlives_a_rollback_of_later_turns():
    assert held(compacting_turn("A"), turn("B"), turn("C"), rolled_back(1), rolled_back(1)) == [
        typed("A"),
        SUMMARY,
        said("After."),
    ]


def test_undoing_the_only_turn_that_compacted_forgets_its_replacement():
    twice = turn("A", compacted([user("A")]), call("a"), compacted([user("A")]), reply("After."))
    assert held(twice, turn("B", user("And.")), rolled_back(2)) == [said("After.")]


def test_earlier_rollbacks_are_replayed_without_the_forgotten_replacement():
    manual = [started(), compacted([user("A"), summary("Notes.")], "Notes."), completed()]
    later = [started(), user(ENVIRONMENT), context(), user("B"), completed()]
    session = folded(turn("A"), manual, later, rolled_back(1), rolled_back(1))
    assert session.messages(at=14) == [typed("A"), SUMMARY]
    # Without the replacement, B was the first prompt, so what was injected before it stayed.
    assert session.messages() == [injected(ENVIRONMENT)]


def fork(number, base, end, *parts):
    return log(header(uuid(number), history_base=based_on(base, end)), *parts, first_ordinal=end)


def test_a_base_enters_at_the_header_and_is_not_reported():
    (_, parent), (_, records) = base_and_fork()
    session = Replay(Codex(), records, uuid(200), {THREAD: parent})
    inherited = [typed("Count the pears."), SEALED]
    assert session.messages(at=1) == inherited
    assert session.messages() == [*inherited, typed("Count the figs."), said("Two.")]
    assert {row.from_seq for row in session.rows} == {1, 4, 5}
    assert (len(session.runs), len(session.calls), session.compactions) == (1, 1, [])
    assert session.about.awaited_id is None


@pytest.mark.parametrize(
    ("lines_of_first", "lines_of_second", "awaited", "texts"),
    [
        (3, 3, None, "ACE"),
        (2, 2, None, "ACE"),
        (1, 2, THREAD, "CE"),
        (0, 2, THREAD, "CE"),
        (2, 1, uuid(200), "AE"),
        (2, 0, uuid(200), "E"),
    ],
)
def test_a_chain_of_bases_is_read_as_far_as_it_has_arrived(
    lines_of_first, lines_of_second, awaited, texts
):
    others = {
        THREAD: log(header(), user("A"), user("B"))[:lines_of_first],
        uuid(200): fork(200, THREAD, 2, user("C"), user("D"))[:lines_of_second],
    }
    session = Replay(Codex(), fork(300, uuid(200), 4, user("E")), uuid(300), others)
    assert (session.messages(), session.about.awaited_id) == (list(map(typed, texts)), awaited)


def test_bases_that_form_a_cycle_are_each_read_once():
    others = {uuid(1): fork(1, uuid(2), 5, user("A")), uuid(2): fork(2, uuid(1), 7, user("B"))}
    session = Replay(Codex(), others[uuid(2)], uuid(2), others)
    assert (session.messages(), session.about.awaited_id) == ([typed("A"), typed("B")], None)


def test_a_very_long_chain_is_cut_and_said_to_be():
    last = MOST_BASES + 5
    others = {uuid(n): fork(n, uuid(n - 1), 2 * n, user("A")) for n in range(1, last + 1)}
    session = Replay(Codex(), others[uuid(last)], uuid(last), others)
    assert (len(session.messages()), session.about.awaited_id) == (MOST_BASES + 1, uuid(4))


def test_a_compaction_in_the_base_can_be_forgotten():
    parent = log(header(), compacting_turn("A"), turn("Left out."))
    records = fork(200, THREAD, 7, turn("B"), rolled_back(2))
    assert Replay(Codex(), records, uuid(200), {THREAD: parent}).messages() == [said("After.")]


def test_a_repeat_of_the_last_usage_of_the_base_is_no_call():
    parent = log(header(), exchange("A", "a", 500))
    records = fork(200, THREAD, 7, turn("B", token_count(500), reply("b")))
    (only,) = Replay(Codex(), records, uuid(200), {THREAD: parent}).calls
    assert only.input_tokens is None


@pytest.mark.parametrize(
    ("marks", "own_turn"), [({}, 201), ({"subagent_history_start_ordinal": 14}, 150)]
)
def test_copied_lines_are_replayed_and_not_reported(marks, own_turn):
    records = log(
        header(uuid(200), forked_from_id=THREAD, **marks),
        header(),
        turn("A", compacted([user("A"), encrypted()]), reply("a"), token_count(500), number=101),
        [started(102), completed(), started(103), context(), completed()],
        exchange("B", "b", 600, number=own_turn),
    )
    session = Replay(Codex(), records, uuid(200))
    assert session.messages() == [typed("A"), SEALED, said("a"), typed("B"), said("b")]
    assert [run.run_id for run in session.runs] == [uuid(own_turn)]
    assert ([each.input_tokens for each in session.calls], session.compactions) == ([600], [])
