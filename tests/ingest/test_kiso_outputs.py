"""A kiso output counts under the same tool wherever its log is cut."""

import random
from collections import defaultdict

import pytest

from pipeline.ingest.maintenance import verify
from pipeline.ingest.processor import Processor
from pipeline.store import outputs
from tests.support import answers
from tests.support.inputs import event, feed, kiso_batch, records, terminal, user

STOP, END = event("stop", reason="tool_use"), event("assistant_end")


def call(call_id, name, path="a.py"):
    return event("tool_call_end", callId=call_id, name=name, input={"path": path})


def result(call_id, content="four", **fields):
    return event("tool_result", callId=call_id, content=content, isError=False, **fields)


def void(after):
    return event("model_output_abandoned", voidFromSeq=after)


def tangled_log(chance):
    """Few ids and few contents, in replies that run on past terminals and are taken back."""
    events = []
    for seq in range(chance.randint(4, 30)):
        call_id, near = chance.choice("aab"), chance.randint(max(seq - 8, -1), seq)
        tool = chance.choice(["read_file", "read_file", "shell", "write_file"])
        content = chance.choice(["same", "same", "longer " * seq])
        cleared = {"callId": call_id, "content": "cut", **chance.choice([{}, {"eventSeq": near}])}
        choices = [
            *[call(call_id, tool, chance.choice("xy")), result(call_id, content)] * 7,
            *[terminal(), STOP, void(near), result(call_id, content, invocationSeq=near)] * 2,
            user("go"),
            event("text_delta", text="so"),
            END,
            event("microcompacted", beforeSeq=near),
            event("compacted", cleared=[cleared]),
            event("summarized", coversToSeq=near, summary="done"),
        ]
        events += [chance.choice(["run-1", "run-2"])] * (chance.random() < 0.1)
        events.append(chance.choice(choices))
    return records(*events)


def figures(store, name):
    session = answers.find(store, name)
    totals = "SELECT key, tool, path, outputs, tokens FROM output_totals WHERE session = :pk"
    rereads = "SELECT compaction, path, sum(tokens) FROM rereads WHERE session = :pk GROUP BY 1, 2"
    with store.read() as connection:
        largest = outputs.largest(connection, session, 100)
    found = (set(answers.sql(store, query, pk=session.pk)) for query in (totals, rereads))
    return [*found, largest, verify(store, session)]


def depending_on_the_cut(store, seeds):
    rounds = defaultdict(list)
    for seed in seeds:
        log, at = tangled_log(chance := random.Random(seed)), 0
        rounds[0].append(kiso_batch(log, f"whole-{seed}"))
        for turn in range(len(log)):
            if lines := log[at : (at := at + chance.choice([1, 1, 1, 2, 5]))]:
                rounds[turn].append(kiso_batch(lines, f"cut-{seed}"))
    processor = Processor(store)
    for batches in rounds.values():
        processor.process(batches)
    return [s for s in seeds if figures(store, f"whole-{s}") != figures(store, f"cut-{s}")]


def test_tangled_logs_give_the_same_figures_whole_and_cut(sqlite_store):
    assert depending_on_the_cut(sqlite_store, range(385, 425)) == []


CASES = {
    "the later call with its id is taken back": (
        [call("a", "shell"), END, call("a", "read_file"), STOP, result("a"), void(1)],
        {"shell": 1},
    ),
    "its reply runs on past a terminal and uses its id again": (
        [call("a", "shell"), result("a"), terminal(), call("a", "read_file"), result("a", "more")],
        {"shell": 1, "read_file": 1},
    ),
    "its reply runs on past a terminal, and its id goes to a call that is taken back": (
        [call("a", "shell"), result("a"), terminal(), call("a", "read_file"), result("a"), void(2)],
        {"shell": 2},
    ),
    "it comes long after its call": (
        [call("a", "shell"), *[event("text_delta", text="so"), STOP] * 80, result("a")],
        {"shell": 1},
    ),
}


@pytest.mark.parametrize("lines_in_batch", [1, 161])
@pytest.mark.parametrize("case", CASES)
def test_an_output_counts_under_its_own_call(sqlite_store, case, lines_in_batch):
    events, expected = CASES[case]
    log = records(*events)
    for at in range(0, len(log), lines_in_batch):
        feed(sqlite_store, kiso_batch(log[at : at + lines_in_batch]))
    assert dict(answers.sql(sqlite_store, "SELECT tool, outputs FROM output_totals")) == expected
    assert verify(sqlite_store, answers.find(sqlite_store, "s")) == []
