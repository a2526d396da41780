"""Every input ends as data or as a dead letter, on both databases."""

import copy
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline import limits
from pipeline.ingest.maintenance import verify
from pipeline.store import outbox
from tests.support import answers
from tests.support.inputs import (
    conversation,
    event,
    feed,
    item,
    jsonl,
    kiso_batch,
    log_record,
    muse_batch,
    page,
    records,
    user,
    view_event,
)

names = (f"fuzz-{number}" for number in itertools.count())

awkward = st.sampled_from(
    [None, True, -1, 0, 2**31, 2**63, -(2**63) - 1, 10**400, 1.5, 1e308, float("nan"), 9.4e15]
) | st.sampled_from(
    [
        "",
        "\0",
        "a\ud83d",
        "x" * 3000,
        "300000-01-01T00:00:00Z",
        "0001-01-01T00:00:00+23:00",
        [],
        [None],
        {},
        {"\ud83d": [{}]},
    ]
)


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@st.composite
def damaged(draw, values):
    """The values as lines, with some fields swapped or dropped and perhaps some bytes spoilt."""
    values = copy.deepcopy(values)
    for _ in range(draw(st.integers(1, 5))):
        holder, key = draw(st.sampled_from(list(places(values))))
        if isinstance(holder, dict) and draw(st.integers(0, 4)) == 0:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(draw(awkward))
    data = bytearray(jsonl(values))
    if draw(st.booleans()):
        at = draw(st.integers(0, len(data) - 1))
        data[at : at + draw(st.integers(0, 3))] = draw(st.binary(max_size=3))
    return [line for line in bytes(data).split(b"\n") if line.strip()]


def assert_sound(store, report):
    assert not [letter for letter in report.letters if "pipeline failed" in letter.reason]
    assert len(answers.sql(store, "SELECT * FROM compactions")) == len(answers.compactions(store))


@pytest.fixture
def publishing(store):
    """As a worker leaves it, so that the outbox is filled too."""
    with store.write() as connection:
        outbox.begin(connection)
    return store


KISO = conversation() + records(
    event("usage", servedModel="m"),
    event("compacted", cleared=[{"callId": "a", "content": "x", "eventSeq": 3}]),
    event("user_input_replaced", replaces=7, content=[{"type": "text", "text": "y"}]),
    event("model_output_abandoned", voidFromSeq=9),
    first_seq=13,
)


@settings(max_examples=150)
@given(lines=damaged(KISO))
def test_damaged_kiso_lines(publishing, lines):
    session = next(names)
    report = feed(publishing, kiso_batch(lines, session))
    assert_sound(publishing, report)
    row = answers.find(publishing, session)
    assert row.next_seq + row.waiting_events + len(report.letters) >= len(set(lines))
    assert verify(publishing, row) == []


def muse_values(session):
    budget = {"estimated_prompt_tokens": 9}
    return [
        page(session, item("a", None), item("a", "failed", reason="why", turnId="t")),
        view_event(session, 5, "session/tokenUsage", modelId="m", promptTokens=3, turnId="t"),
        {
            "id": 1,
            "result": {
                "sessions": [{"sessionId": session, "modelId": "m", "updatedAt": "2026-10-05"}]
            },
        },
        {"id": 2, "error": {"code": -32603, "data": {"kind": "internal", "sessionId": session}}},
        log_record(
            session,
            1,
            "context_compaction_candidate",
            candidate_id="c",
            status="running",
            trigger="t",
        ),
        log_record(
            session, 2, "context_compaction_installed", candidate_id="c", budget_after=budget
        ),
    ]


@settings(max_examples=150)
@given(lines=damaged(muse_values("SESSION")))
def test_damaged_muse_lines(publishing, lines):
    lines = [line.replace(b"SESSION", next(names).encode()) for line in lines]
    report = feed(publishing, muse_batch(lines))
    assert_sound(publishing, report)
    assert report.lines["muse"] + len(report.letters) >= len(lines)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (
            {"runId": "r", "ts": 1, "event": {"seq": 2**63, **user("x")}},
            "<= 1000000000 - at `$.seq`",
        ),
        ({"runId": "r", "ts": 9_400_000_000_000_000, "event": {"seq": 1, **user("x")}}, "`$.ts`"),
        ({"runId": "r" * 513, "ts": 1, "event": {"seq": 1, **user("x")}}, "`$.runId`"),
        ({"runId": "r", "ts": 1, "event": user("x")}, "no `seq`"),
        (
            {"runId": "r", "ts": 1, "event": {"seq": 1, "type": "text_delta"}},
            "missing required field `text`",
        ),
        (b'{"seq":1,"type":"user_input","content":"caf\xe9"}', "not UTF-8 at byte 44"),
        (b'{"seq":1,"type":"x","deep":' + b"[" * 200 + b"]" * 200 + b"}", "nests deeper than 200"),
        (b"[" * 5_000_000, "nests deeper"),
        (b'"' + b"x" * limits.LINE_BYTES + b'"', "longer than 16 MB"),
        (b"7", "not a kiso record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_line_and_the_cause(store, line, cause):
    log = conversation()
    feed(store, kiso_batch([*log[:2], line, *log[2:]]))
    (letter,) = answers.letters(store)
    assert (letter.origin, letter.session_id) == ("test:3", "s")
    assert cause in letter.reason
    answers.assert_projects_like_the_whole_log(store, "s", log)


def test_brackets_in_text_are_not_nesting_and_a_nul_in_an_id_is_data(store):
    log = records(user('[{"' * 1000), run="a\0b")
    assert feed(store, kiso_batch(log), muse_batch([page("m\0", item("\0"))])).letters == []
    assert answers.run_tables(store, "s") == {
        "a\\u0000b": [{"role": "user", "content": '[{"' * 1000}]
    }
    assert answers.compactions(store, session="m\0")[0]["itemId"] == "\\u0000"


@pytest.mark.parametrize("harness", ["kiso", "muse"])
def test_a_flood_of_bad_lines_makes_few_letters_and_spares_its_neighbours(sqlite_store, harness):
    batch, good = (
        (kiso_batch, conversation())
        if harness == "kiso"
        else (muse_batch, [page("m", item("a"), item("b"))])
    )
    letters = feed(sqlite_store, batch([b"x\n" * 500_000, *good])).letters
    assert (len(letters), letters[-1].line) == (1001, 1001)
    assert letters[-1].reason.startswith("499,000 more bad lines")
    assert len(answers.compactions(sqlite_store)) == 2
