import itertools
import json
import random

import pytest

from pipeline import jsontext, project_messages
from pipeline.harnesses.registry import named
from pipeline.model.masks import merged
from pipeline.privacy.secrets import Secrets
from tests.support.inputs import event, jsonl, records, user
from tests.support.secrets import ORDINARY, planted

KISO, SECRETS, PLANTED = named("kiso"), Secrets(), planted()
TEXTS = {kind: text for kind, (text, _) in PLANTED.items()} | {"ordinary": "\n".join(ORDINARY[:9])}


def mask(data):
    return KISO.mask_secrets(data, SECRETS)


def pieces(text, chance):
    cuts = itertools.accumulate(chance.choices([1, 2, 3, 5, 9, 17], k=len(text)), initial=0)
    return [text[start:end] for start, end in itertools.pairwise(cuts) if start < len(text)]


def streamed(text, chance):
    """As a thought, as a text, and as the inputs of two calls at once."""
    text = f"So, use\n{text}\nand go on."
    inputs = [
        [
            event("tool_call_input_delta", callId=call, inputJsonDelta=piece)
            for piece in pieces(json.dumps({"text": text}), chance)
        ]
        for call in "ab"
    ]
    events = [user("go")]
    for kind in ("thinking", "text_delta"):
        events += [event(kind, text=piece) for piece in pieces(text, chance)]
    events.insert(len(events) - 4, event("usage"))
    events += filter(None, itertools.chain(*itertools.zip_longest(*inputs)))
    events += [event("tool_call_end", callId=call, name="x", input={"text": text}) for call in "ab"]
    return jsontext.lines_of(jsonl(records(*events, event("stop"))))


@pytest.mark.parametrize("kind", PLANTED)
def test_a_secret_goes_from_every_stream_as_it_would_from_one_text(kind):
    lines = streamed(TEXTS[kind], random.Random(kind))
    data = mask(b"".join(lines))
    masked = jsontext.lines_of(data)
    _, reply = project_messages(json.loads(line)["event"] for line in masked)
    said, *calls = reply["blocks"]
    wanted = SECRETS.mask_text(f"So, use\n{TEXTS[kind]}\nand go on.")
    assert reply["reasoning"] == said["text"] == wanted
    for call in calls:
        assert call["input"] == {"text": wanted}
        raw = json.loads(call["rawInput"])["text"]
        # An escape that two deltas share stays.
        assert [new for old, new in zip(wanted, raw, strict=True) if old != new and old < "~"] == []
    assert list(map(len, masked)) == list(map(len, lines))
    assert list(map(merged, lines, masked)) == masked
    assert mask(data) is data


@pytest.mark.parametrize("kind", TEXTS)
def test_masking_block_by_block_gives_what_masking_the_whole_does(kind):
    lines = streamed(TEXTS[kind], random.Random(kind))
    whole = mask(b"".join(lines))
    cuts = {KISO.unsettled_from(b"".join(lines[:split])) for split in range(len(lines) + 1)}
    data = b"".join(lines)
    assert len(cuts) > 3
    for cut in cuts:
        assert mask(data[:cut]) + mask(data[cut:]) == whole


@pytest.mark.parametrize("kind", PLANTED)
def test_stored_lines_put_in_front_let_the_rest_of_a_secret_be_found(kind):
    text, secret = PLANTED[kind]
    deltas = [event("text_delta", text=piece) for piece in pieces(text, random.Random(kind))]
    stored = b""
    for line in jsontext.lines_of(jsonl(records(*deltas))):
        cut = KISO.unsettled_from(stored)
        stored = stored[:cut] + mask(stored[cut:] + line)
    said = "".join(json.loads(line)["event"]["text"] for line in jsontext.lines_of(stored))
    assert not any(secret[at : at + 4] in said for at in range(len(secret) - 3))


@pytest.mark.parametrize(
    ("texts", "held"),
    [
        (["The", " token", " is", " ref", "used"], 2),
        (["The", " token", " is", " fine. "], 0),
        (["Set", " the", " password", " =", " "], 3),
        (["日本", "語"], 0),
        (["See", "\n", "-----BEGIN ", "PRIVATE KEY-----\n", "a" * 64, "\n"], 4),
    ],
)
def test_little_is_held_back(texts, held):
    deltas = [event("text_delta", text=text) for text in texts]
    data = jsonl(records(user("go"), *deltas))
    assert data[KISO.unsettled_from(data) :].count(b"\n") == held
    ended = jsonl(records(*deltas, event("stop")))
    assert KISO.unsettled_from(ended) == len(ended)


def test_bare_events_and_torn_neighbours_hide_nothing():
    text, secret = PLANTED["github"]
    first, second = (
        {"text": part, "type": "thinking", "seq": 0} for part in (text[:20], text[20:])
    )
    data = mask(jsonl([json.dumps(first).encode(), b'{"torn', second]))
    assert data.count(b"*") == len(secret)
