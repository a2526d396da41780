"""The incremental fold against the whole-log projection, with no store in between."""

import json

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline import jsontext, project_messages
from pipeline.harnesses.kiso import Kiso
from pipeline.harnesses.kiso.fold import Fold
from pipeline.harnesses.kiso.records import read_segment
from pipeline.harnesses.kiso.rules import rules_of
from pipeline.model.changes import Changes
from tests.support.inputs import event, jsonl, records, reply, tool_use, user
from tests.support.replay import MemoryHistory
from tests.support.strategies import logs


class Folding(MemoryHistory):
    def __init__(self, log, version=None):
        super().__init__(log, {})
        self.log = log
        self.fold, self.changes, self.reread = Fold.start("s", rules_of(version)), Changes(), 0

    def segments(self, first, last):
        self.reread += last - first + 1
        return [read_segment(jsonl(self.log[first : last + 1]), first)] if first <= last else []

    def take(self, count):
        start = self.fold.next_seq
        self.fold.extend(
            read_segment(jsonl(self.log[start : start + count]), start).records,
            self,
            self.changes,
        )
        return [json.loads(row.body) for _, row in sorted(self.changes.rows.added_open.items())]


@settings(max_examples=400)
@given(logs(), st.sampled_from([None, "0.14.0"]), st.integers(1, 7))
def test_rows_are_exact_after_every_batch_and_every_snapshot(log, version, size):
    folding = Folding(log, version)
    for end in range(size, len(log) + size, size):
        assert folding.take(size) == project_messages([r["event"] for r in log[:end]], version)
        folding.fold = msgspec.convert(
            jsontext.parse(jsontext.encode(folding.fold)), Fold, str_keys=True
        )


@settings(max_examples=400)
@given(logs(), st.sampled_from([None, "0.14.0"]), st.integers(1, 30))
def test_the_context_at_any_seq_is_that_of_the_whole_log_so_far(log, version, size):
    folding, events = Folding(log, version), [record["event"] for record in log]
    for _ in range(0, len(log), size):
        folding.take(size)
    for seq in range(len(log)):
        assert Kiso().project(folding, seq, version) == project_messages(events[: seq + 1], version)


def test_the_context_at_a_seq_is_found_without_reading_what_a_summary_covers():
    events = [event("context_bootstrap", projection="Be brief.")]
    for turn in range(300):
        covered = len(events) - 1
        events += [user("go"), *reply("ok")]
        events.append(event("summarized", coversToSeq=covered, summary=f"turn {turn}"))
    folding = Folding(records(*events))
    expected, folding.reread = folding.take(len(events)), 0
    assert Kiso().project(folding, len(events) - 1, None) == expected
    assert folding.reread < 10


def test_only_a_voids_own_turn_is_read_again():
    events = []
    for turn in range(50):
        start = len(events)
        events += [user("go"), event("user_input_replaced", replaces=start, content="go on")]
        events += [
            event("text_delta", text="draft"),
            event("model_output_abandoned", voidFromSeq=start),
        ]
        events += [
            *tool_use("same-id", "out", path=str(turn)),
            event("microcompacted", beforeSeq=start),
        ]
    folding = Folding(records(*events))
    folding.take(len(events))
    assert folding.reread == 50 * 3


def test_a_reused_id_brings_a_cleared_result_back():
    first = *tool_use("a", "the file"), event("microcompacted", beforeSeq=9)
    folding = Folding(records(*first, *tool_use("a", "ok", name="write_file")))
    assert folding.take(len(first))[1]["content"].startswith("[old tool output cleared")
    assert folding.take(3)[1]["content"] == "the file"


def test_the_state_holds_no_text_that_is_settled():
    folding = Folding(records(user("p" * 9999), *tool_use("a", "r" * 9999), *reply("t" * 9999)))
    folding.take(6)
    assert len(jsontext.encode(folding.fold)) < 2000
