import pytest
from hypothesis import given, settings

from pipeline import messages_to_events, project_messages
from tests.support.strategies import message_lists

USER = {"role": "user", "content": "go"}


def calls(*ids):
    blocks = [{"type": "tool_use", "callId": each, "name": "shell", "input": {}} for each in ids]
    return {"role": "assistant", "blocks": blocks}


def result(call_id):
    return {"role": "tool", "callId": call_id, "content": "ok", "isError": False}


@settings(max_examples=300)
@given(message_lists())
def test_valid_messages_survive_the_round_trip(messages):
    events = messages_to_events(messages)
    assert project_messages(events) == messages
    assert not any("seq" in event for event in events)


def test_the_source_rides_on_each_start():
    message = {"role": "assistant", "blocks": [{"type": "text", "text": "hi"}], "source": "model"}
    assert messages_to_events([message | {"reasoning": "hm"}]) == [
        {"type": "thinking", "text": "hm"},
        {"type": "assistant_start", "source": "model"},
        {"type": "text_start", "source": "model"},
        {"type": "text_delta", "text": "hi"},
        {"type": "text_end"},
        {"type": "assistant_end"},
    ]


def test_inputs_may_follow_a_call_that_is_never_answered():
    messages = [calls("a"), USER, USER]
    assert project_messages(messages_to_events(messages)) == messages


@pytest.mark.parametrize(
    ("messages", "at_fault"),
    [
        ([USER, result("a")], 1),
        ([USER, calls("a", "b"), result("b"), result("a")], 2),
        ([calls("a"), USER, result("a")], 1),
        ([USER, calls() | {"reasoning": "hm"}], 1),
        ([USER, calls() | {"continuation": {}}, USER], 1),
        ([USER, USER | {"extra": 1}], 1),
        ([USER, {"role": "system", "content": "x"}], 1),
        ([{"role": "user"}], 0),
        (["text"], 0),
    ],
)
def test_a_list_that_cannot_come_back_names_its_first_fault(messages, at_fault):
    with pytest.raises(ValueError, match=f"^message {at_fault} "):
        messages_to_events(messages)
