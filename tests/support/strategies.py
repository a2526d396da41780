"""Logs of valid events in awkward orders, and valid message lists."""

from hypothesis import strategies as st

from tests.support.inputs import records

texts = st.sampled_from(["", "a", "word ", "数据", "\ud83d", "\ude42", "nul\0", "é\u2028"])
contents = texts | st.just([{"type": "text", "text": "see"}, {"type": "image", "data": "AA=="}])
call_ids = st.sampled_from(["a", "b", "c"])
tools = st.sampled_from(["read_file", "shell", "write_file"])
inputs = st.sampled_from([{}, {"path": "x"}, {"z": 1, "path": "", "arg": "y\ud83d"}])
sources = st.sampled_from(["user", "model", "system"])


def _event(kind, optional=None, **fields):
    return st.fixed_dictionaries({"type": st.just(kind), **fields}, optional=optional)


def _events_at(seq):
    # Mostly just behind, sometimes far back, and now and then ahead.
    other = st.integers(max(-1, seq - 6), seq + 2) | st.integers(-1, seq)
    source = {"source": sources}
    cleared = st.fixed_dictionaries(
        {"callId": call_ids, "content": texts}, optional={"eventSeq": other}
    )
    result = {"tags": st.sampled_from([[], ["do-not-compact"]]), "invocationSeq": other}
    call = _event("tool_call_end", callId=call_ids, name=tools, input=inputs | st.none())
    answer = _event("tool_result", callId=call_ids, content=contents, isError=st.booleans())
    delta = _event("text_delta", text=texts)
    return [
        *[call, answer, delta] * 3,
        _event("tool_result", result, callId=call_ids, content=contents, isError=st.booleans()),
        _event("user_input", source, content=contents),
        _event("user_input_replaced", source, replaces=other, content=contents | st.none()),
        _event("assistant_start", source),
        _event("assistant_end"),
        _event("text_start", source),
        _event("text_end"),
        _event("thinking", text=texts),
        _event("tool_call_start", source, callId=call_ids, name=tools),
        _event("tool_call_input_delta", callId=call_ids, inputJsonDelta=texts),
        _event("stop", {"continuation": st.just({"id": 1})}, reason=st.just("end_turn")),
        _event("terminal", outcome=st.just({"kind": "completed"})),
        _event("microcompacted", beforeSeq=other),
        _event("compacted", cleared=st.lists(cleared, max_size=3)),
        _event("summarized", coversToSeq=other, summary=texts),
        _event("model_output_abandoned", voidFromSeq=other),
        _event("not_invented_yet"),
    ]


_CHOICES = [st.sampled_from(_events_at(seq)).flatmap(lambda event: event) for seq in range(60)]


@st.composite
def logs(draw):
    events = [{"type": "context_bootstrap", "projection": "start"}] if draw(st.booleans()) else []
    for seq in range(len(events), draw(st.integers(2, len(_CHOICES)))):
        if draw(st.integers(0, 7)) == 0:
            events.append(draw(st.sampled_from(["run-1", "run-2", "run-3", "compact"])))
        events.append(draw(_CHOICES[seq]))
    return records(*events)


@st.composite
def message_lists(draw):
    whole = texts.filter(lambda text: text != "\ude42")
    source, messages = {"source": sources}, []
    for _ in range(draw(st.integers(0, 6))):
        if draw(st.booleans()):
            messages.append(
                draw(
                    st.fixed_dictionaries(
                        {"role": st.just("user"), "content": contents}, optional=source
                    )
                )
            )
            continue
        calls = draw(st.lists(call_ids, unique=True))
        blocks = [{"type": "text", "text": text} for text in draw(st.lists(whole, max_size=2))]
        for call_id in calls:
            call = _event(
                "tool_use", {"rawInput": whole}, callId=st.just(call_id), name=tools, input=inputs
            )
            blocks.append(draw(call))
        extras = source | (
            {"reasoning": whole, "continuation": st.just({"id": 1})} if blocks else {}
        )
        messages.append(
            {"role": "assistant", "blocks": blocks}
            | draw(st.fixed_dictionaries({}, optional=extras))
        )
        for call_id in calls:
            fields = {"content": contents, "isError": st.booleans()}
            result = st.fixed_dictionaries(
                fields, optional=source | {"tags": st.lists(whole, max_size=2)}
            )
            messages.append({"role": "tool", "callId": call_id} | draw(result))
    return messages
