import subprocess
import sys

import pytest

from pipeline import SUMMARY_FRAMING, project_messages
from pipeline.model.messages import message_tokens, text_tokens
from tests.support.inputs import event, records, reply, tool_use, user


def project(*events, version=None):
    return project_messages([record["event"] for record in records(*events)], version)


def contents(messages):
    return [message.get("content") for message in messages]


def test_the_library_loads_neither_faust_nor_sql():
    check = "import sys, pipeline; print({'faust', 'sqlalchemy', 'sqlite3'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


def test_results_come_in_call_order_and_an_early_input_waits_for_them():
    calls = [event("tool_call_end", callId=name, name="shell", input=None) for name in "ab"]
    results = [event("tool_result", callId=name, content=name, isError=False) for name in "ba"]
    messages = project(*calls, event("stop"), user("hurry"), *results)
    assert contents(messages) == [None, "a", "b", "hurry"]
    assert messages[0]["blocks"][0] == {
        "type": "tool_use",
        "callId": "a",
        "name": "shell",
        "input": {},
    }


def test_a_pair_split_across_deltas_is_one_character_again():
    halves = [event("text_delta", text="\ud83d"), event("text_delta", text="\ude42 \ud83d")]
    assert project(*halves)[0]["blocks"][0]["text"] == "\N{SLIGHTLY SMILING FACE} \ud83d"


def test_a_microcompaction_clears_reads_and_leaves_writes():
    events = (
        *tool_use("a", "old"),
        *tool_use("b", "ok", "write_file"),
        event("microcompacted", beforeSeq=9),
    )
    assert contents(project(*events))[1::2] == ["[old tool output cleared: read_file a.py]", "ok"]


def test_a_void_takes_back_only_the_models_output():
    void = event("model_output_abandoned", voidFromSeq=0)
    messages = project(
        user("go"), event("text_delta", text="draft"), user("wait"), void, *reply("final")
    )
    assert contents(messages) == ["go", "wait", None]
    assert messages[-1]["blocks"] == [{"type": "text", "text": "final"}]


@pytest.mark.parametrize(("version", "shown"), [(None, "2"), ("0.40.2", "2"), ("0.40.1", "12")])
def test_only_an_old_kiso_shows_every_summary(version, shown):
    first, second = (
        event("summarized", coversToSeq=to, summary=s) for to, s in ((0, "1"), (2, "2"))
    )
    messages = project(user("a"), first, user("b"), second, version=version)
    assert contents(messages) == [f"{SUMMARY_FRAMING}\n\n{summary}" for summary in shown]


@pytest.mark.parametrize(("version", "kept"), [(None, True), ("0.43.0", True), ("0.42.9", False)])
def test_raw_input_came_with_0_43(version, kept):
    delta = event("tool_call_input_delta", callId="a", inputJsonDelta="{ }")
    messages = project(delta, *tool_use("a", "out"), version=version)
    assert ("rawInput" in messages[0]["blocks"][0]) is kept


def test_seed_history_is_never_covered_or_cleared():
    seed = [user("seed"), *tool_use("a", "kept")]
    log = records(
        event("microcompacted", beforeSeq=5), event("summarized", coversToSeq=-1, summary="s")
    )
    assert contents(project_messages(seed + [r["event"] for r in log]))[:3] == [
        "seed",
        None,
        "kept",
    ]


def test_a_bad_event_or_version_is_named():
    with pytest.raises(ValueError, match=r"event 1: bad text_delta event.*`\$.text`"):
        project(user("a"), event("text_delta", text=5))
    with pytest.raises(ValueError, match="'new' is not a kiso version"):
        project(version="new")


@pytest.mark.parametrize(
    ("text", "tokens"),
    [("", 0), ("abcde", 2), ("café", 1), ("数据ab", 3), ("🙂🙂🙂", 2), ("\ud83d", 1)],
)
def test_text_is_measured_in_utf16_units(text, tokens):
    assert text_tokens(text) == tokens


def test_images_calls_and_results_have_fixed_costs():
    image = {"role": "user", "content": [{"type": "image", "data": "A" * 999}]}
    call, result = project(event("thinking", text="free " * 99), *tool_use("a", "four"))
    assert [message_tokens(message) for message in (image, call, result)] == [8, 4 + 20, 1 + 10]
