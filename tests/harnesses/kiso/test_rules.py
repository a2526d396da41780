"""A small log for each rule of kiso's projection, with the answer that the rule gives.

An event's seq is its place in its list, from 0.
"""

import json

import pytest

from pipeline import project_messages
from tests.support.inputs import event, terminal, user

STOP, START, END = event("stop"), event("assistant_start"), event("assistant_end")
FRAMING = (
    "The previous conversation history has been compressed into the summary below. "
    "Recent messages are kept verbatim.\n\n"
)
CLEARED = "[old tool output cleared: shell]"


def text(words):
    return event("text_delta", text=words)


def thinking(words):
    return event("thinking", text=words)


def call(call_id, name="shell", **arguments):
    return event("tool_call_end", callId=call_id, name=name, input=arguments)


def raw(call_id, delta):
    return event("tool_call_input_delta", callId=call_id, inputJsonDelta=delta)


def result(call_id, content="out", **fields):
    return event("tool_result", callId=call_id, content=content, isError=False, **fields)


def replace(seq, content, **fields):
    return event("user_input_replaced", replaces=seq, content=content, **fields)


def void(from_seq):
    return event("model_output_abandoned", voidFromSeq=from_seq)


def summarize(to_seq, words):
    return event("summarized", coversToSeq=to_seq, summary=words)


def clear(before_seq):
    return event("microcompacted", beforeSeq=before_seq)


def compact(*entries):
    return event("compacted", cleared=list(entries))


def by_call(call_id, content):
    return {"callId": call_id, "content": content}


def by_seq(seq, call_id, content):
    return by_call(call_id, content) | {"eventSeq": seq}


def from_user(content, **fields):
    return {"role": "user", "content": content, **fields}


def from_model(*blocks, **fields):
    blocks = [{"type": "text", "text": b} if isinstance(b, str) else b for b in blocks]
    return {"role": "assistant", "blocks": blocks, **fields}


def from_tool(call_id, content="out", **fields):
    return {"role": "tool", "callId": call_id, "content": content, "isError": False, **fields}


def use(call_id, name="shell", **arguments):
    return {"type": "tool_use", "callId": call_id, "name": name, "input": arguments}


def summary(words):
    return from_user(FRAMING + words)


def project(log, version=None, seed=()):
    return project_messages([*seed, *({"seq": n, **e} for n, e in enumerate(log))], version)


def check(log, expected, **options):
    """The order of keys counts too."""
    assert json.dumps(project(log, **options), indent=1) == json.dumps(expected, indent=1)


def results(log, **options):
    return [message["content"] for message in project(log, **options) if message["role"] == "tool"]


class TestInputs:
    def test_content_passes_untouched_and_what_is_unknown_shows_nothing(self):
        blocks = [{"text": "see", "type": "text"}, {"type": "image", "data": "AA", "extra": 1}]
        log = [user(blocks) | {"mood": 1}, text("a"), event("new"), terminal(), text("b")]
        check(log, [from_user(blocks), from_model("ab")])

    def test_the_last_replacement_wins_and_stands_where_the_input_stood(self):
        log = [user("a"), replace(0, None), user("b"), replace(0, "c"), replace(1, "no input")]
        check(log, [from_user("c"), from_user("b")])

    def test_a_replacement_keeps_the_source_unless_it_has_its_own(self):
        typed = user("a") | {"source": "user"}
        log = [typed, typed, replace(0, "b"), replace(1, "c", source="system")]
        check(log, [from_user("b", source="user"), from_user("c", source="system")])

    def test_a_dropped_input_still_closes_the_message_before_it(self):
        log = [text("a"), user("dropped"), text("b"), replace(1, None)]
        check(log, [from_model("a"), from_model("b")])

    def test_a_covered_replacement_still_counts(self):
        log = [replace(2, "new"), summarize(0, "s"), user("old")]
        check(log, [summary("s"), from_user("new")])

    def test_inputs_are_held_until_every_call_is_answered(self):
        log = [call("a"), call("b"), user("1"), result("b"), user("2"), result("a"), user("3")]
        answers = [from_tool("b"), from_tool("a")]
        check(log, [from_model(use("a"), use("b")), *answers, *map(from_user, "123")])

    def test_a_held_input_comes_last_if_its_call_is_never_answered(self):
        log = [call("a"), user("held"), text("later"), STOP]
        check(log, [from_model(use("a")), from_model("later"), from_user("held")])

    def test_newer_calls_take_the_place_of_unanswered_ones(self):
        log = [call("a"), user("held"), call("b"), STOP, result("b"), text("t")]
        before = [from_model(use("a")), from_model(use("b")), from_tool("b")]
        check(log, [*before, from_user("held"), from_model("t")])

    def test_a_call_answered_before_its_message_closes_holds_nothing(self):
        log = [call("a"), result("a"), user("go"), text("t")]
        check(log, [from_model(use("a")), from_tool("a"), from_user("go"), from_model("t")])

    def test_a_bootstrap_is_a_system_input_that_no_summary_covers(self):
        log = [event("context_bootstrap", projection="so far"), user("a"), summarize(1, "s")]
        bootstrap = from_user("so far", source="system")
        check(log[:2], [bootstrap, from_user("a")])
        check(log, [bootstrap, summary("s")])

    def test_seed_history_is_never_replaced_or_voided(self):
        log = [replace(0, "new"), replace(-1, "new"), void(-5)]
        check(log, [from_user("a"), from_model("b")], seed=[user("a"), text("b")])


class TestTheModelsMessages:
    def test_a_start_an_end_and_a_call_each_end_the_text(self):
        log = [text("a"), event("text_start"), text("b"), event("text_end"), text("c"), call("x")]
        check([*log, text("d")], [from_model("a", "b", "c", use("x"), "d")])

    def test_empty_text_is_a_block_and_a_bare_start_is_not(self):
        check([text(""), STOP, event("text_start"), event("text_end"), STOP], [from_model("")])

    def test_the_optional_keys_come_in_order_and_belong_to_one_message(self):
        stop = STOP | {"continuation": {"id": 1}}
        log = [thinking("h"), thinking("m"), START | {"source": "model"}, text("a"), stop]
        first = from_model("a", source="model", reasoning="hm", continuation={"id": 1})
        check([*log, text("b")], [first, from_model("b")])

    def test_with_no_blocks_only_the_reasoning_is_kept_for_the_next_message(self):
        log = [START | {"source": "model"}, thinking("hm"), STOP | {"continuation": 1}, user("u")]
        check([*log, text("a")], [from_user("u"), from_model("a", reasoning="hm")])

    def test_empty_reasoning_is_kept(self):
        check([thinking(""), text("a")], [from_model("a", reasoning="")])

    @pytest.mark.parametrize(
        "start", [event("text_start"), event("tool_call_start", callId="a", name="shell")]
    )
    def test_a_later_start_changes_the_source_only_if_it_has_one(self, start):
        log = [START | {"source": "model"}, start | {"source": "system"}, start, text("a")]
        check(log, [from_model("a", source="system")])

    def test_a_start_and_an_end_each_close_the_message(self):
        check([text("a"), START, text("b"), END, text("c")], [*map(from_model, "abc")])

    def test_an_empty_frame_is_a_message_with_only_its_source(self):
        log = [thinking("hm"), START | {"source": "model"}, END, END, text("a")]
        check(log, [from_model(source="model"), from_model("a", reasoning="hm")])

    def test_a_stop_or_an_input_does_not_end_the_frame(self):
        log = [START, text("a"), STOP, user("u"), END]
        check(log, [from_model("a"), from_user("u"), from_model()])

    def test_raw_input_is_gathered_for_each_call_and_used_once(self):
        log = [raw("a", "{"), raw("b", ""), raw("a", " }"), call("a"), call("b"), call("a")]
        blocks = use("a") | {"rawInput": "{ }"}, use("b") | {"rawInput": ""}, use("a")
        check(log, [from_model(*blocks)])
        check(log, [from_model(use("a"), use("b"), use("a"))], version="0.42.9")

    def test_a_calls_start_forgets_earlier_raw_input(self):
        log = [raw("a", "old"), event("tool_call_start", callId="a", name="shell"), raw("a", "{}")]
        check([*log, call("a")], [from_model(use("a") | {"rawInput": "{}"})])


class TestResults:
    def test_a_result_keeps_its_error_source_and_tags(self):
        failed = result("a", tags=["x"], source="system", invocationSeq=0) | {"isError": True}
        expected = from_tool("a", isError=True, source="system", tags=["x"])
        check([call("a"), failed], [from_model(use("a")), expected])

    def test_a_result_before_its_call_or_without_one_is_dropped(self):
        check([result("a"), call("a"), result("b")], [from_model(use("a"))])

    def test_an_invocation_seq_decides_in_place_of_the_call_id(self):
        wrong, right = result("a", "1", invocationSeq=1), result("other", "2", invocationSeq=0)
        assert results([call("a"), STOP, wrong, right]) == ["2"]

    def test_the_result_of_a_voided_call_is_dropped_though_its_id_is_used_again(self):
        late = [result("a", "1", invocationSeq=1), result("a", "2", invocationSeq=3)]
        assert results([user("u"), call("a"), void(0), call("a"), STOP, *late]) == ["2"]

    def test_results_of_one_call_keep_their_order(self):
        log = [call("a"), call("b"), STOP, result("b", "1"), result("a", "2"), result("b", "3")]
        assert results(log) == ["2", "1", "3"]

    def test_a_repeated_call_id_takes_the_later_rank(self):
        log = [call("a"), call("b"), call("a"), STOP, result("a", "a"), result("b", "b")]
        assert results(log) == ["b", "a"]

    def test_ranks_are_forgotten_once_any_result_is_shown(self):
        log = [call("a"), call("b"), call("c"), result("a", "a"), STOP]
        assert results([*log, result("c", "c"), result("b", "b")]) == ["a", "c", "b"]

    def test_a_forgotten_rank_ties_with_the_first_new_one(self):
        log = [call("a"), call("b"), result("a", "a"), STOP, call("c"), call("d"), STOP]
        late = [result("d", "d"), result("c", "c"), result("b", "b")]
        assert results(log + late) == ["a", "c", "b", "d"]

    @pytest.mark.parametrize("output", [text("t"), thinking("t"), call("c")])
    def test_new_output_shows_waiting_results_only_if_nothing_is_open(self, output):
        calls, rest = [call("a"), call("b")], [result("b", "b"), output, result("a", "a")]
        assert results([*calls, STOP, *rest]) == ["b", "a"]
        assert results([*calls, *rest]) == ["a", "b"]


class TestVoids:
    def test_a_void_begins_after_its_from_seq_and_ends_at_itself(self):
        check([text("a"), text("b"), void(0), text("c")], [from_model("ac")])

    def test_it_takes_back_each_kind_of_output(self):
        start = event("tool_call_start", callId="a", name="shell", source="system")
        output = [event("text_start"), text("x"), event("text_end"), thinking("x"), start]
        log = [text("a"), *output, raw("a", "x"), call("b"), void(0), text("b"), call("a")]
        check(log, [from_model("ab", use("a"))])

    def test_it_leaves_stops_results_and_frames(self):
        log = [call("a"), STOP, result("a"), START, text("x"), END, void(0)]
        check(log, [from_model(use("a")), from_tool("a"), from_model()])


class TestSummaries:
    def test_a_summary_stands_before_what_it_does_not_cover(self):
        log = [user("a"), text("b"), text("c"), user("d"), summarize(1, "s")]
        check(log, [summary("s"), from_model("c"), from_user("d")])

    def test_the_furthest_wins_and_the_later_on_a_tie(self):
        log = [user("a"), user("b"), summarize(1, "1"), summarize(1, "2"), summarize(0, "3")]
        check(log, [summary("2")])

    def test_the_result_of_a_covered_call_is_dropped(self):
        check([call("a"), STOP, result("a"), summarize(1, "s")], [summary("s")])

    def test_a_summary_shows_only_once_an_event_lies_past_it(self):
        log = [user("a"), summarize(1, "s")]
        check(log, [])
        check([*log, terminal()], [summary("s")])

    def test_before_0_40_2_each_summary_shows_in_its_turn(self):
        log = [user("a"), user("b"), summarize(0, "1"), user("c"), summarize(1, "2")]
        check(log, [summary("1"), summary("2"), from_user("c")], version="0.40.1")
        check(log, [summary("2"), from_user("c")], version="0.40.2")


class TestMicrocompactions:
    @pytest.mark.parametrize("name", ["read_file", "list_dir", "search_text", "shell"])
    def test_these_tools_are_cleared(self, name):
        log = [call("a", name), result("a"), clear(1)]
        assert results(log) == [f"[old tool output cleared: {name}]"]

    def test_it_reaches_the_result_at_before_seq_and_no_further(self):
        log = [call("a"), call("b"), result("b"), result("a"), clear(2)]
        assert results(log) == ["out", CLEARED]

    def test_a_result_that_comes_after_it_is_not_cleared(self):
        assert results([call("a"), clear(9), result("a")]) == ["out"]

    def test_only_the_tag_do_not_compact_protects_a_result(self):
        tagged = [result("a", tags=["x", "do-not-compact"]), result("a", tags=["x"])]
        kept = from_tool("a", tags=["x", "do-not-compact"])
        cleared = from_tool("a", CLEARED, tags=["x"])
        check([call("a"), *tagged, clear(9)], [from_model(use("a")), kept, cleared])

    def test_the_marker_names_the_first_string_that_is_not_empty(self):
        arguments = {"n": 1, "empty": "", "inner": {"k": "v"}, "list": ["v"], "z": "ls", "a": "rm"}
        log = [call("a", **arguments), result("a"), clear(1)]
        assert results(log) == ["[old tool output cleared: shell ls]"]

    def test_the_last_call_with_an_id_names_the_tool_even_if_it_is_later_and_voided(self):
        log = [call("a", "write_file"), result("a"), clear(1), call("a", "list_dir", p="src")]
        assert results(log[:3]) == ["out"]
        assert results([*log, void(2)]) == ["[old tool output cleared: list_dir src]"]

    @pytest.mark.parametrize("compaction", [clear(0), compact()])
    def test_either_compaction_closes_the_message(self, compaction):
        check([text("a"), compaction, text("b")], [from_model("a"), from_model("b")])


class TestRewrites:
    # Two results with one call id, at seqs 1 and 2.
    LOG = (call("a"), result("a", "1"), result("a", "2"))

    def test_an_entry_with_a_seq_rewrites_that_result_whatever_its_call_id(self):
        assert results([*self.LOG, compact(by_seq(2, "other", "x"))]) == ["1", "x"]
        assert results([*self.LOG, compact(by_seq(0, "a", "x"))]) == ["1", "2"]

    def test_an_entry_without_one_rewrites_all_so_far_with_its_call_id(self):
        log = [*self.LOG, call("b"), result("b", "3"), compact(by_call("a", "x")), result("a", "4")]
        assert results(log) == ["x", "x", "3", "4"]

    @pytest.mark.parametrize(
        ("first", "left"),
        [
            (clear(1), CLEARED),
            (compact(by_seq(1, "a", "x")), "x"),
            (compact(by_call("a", "x")), "x"),
        ],
    )
    def test_only_an_entry_by_call_rewrites_a_result_again(self, first, left):
        log = [*self.LOG[:2], first]
        assert results([*log, clear(1)]) == [left]
        assert results([*log, compact(by_seq(1, "a", "y"))]) == [left]
        assert results([*log, compact(by_call("a", "y"))]) == ["y"]

    def test_within_one_event_a_seq_wins_over_a_call_if_it_applies(self):
        both = compact(by_seq(1, "a", "seq"), by_call("a", "call"))
        assert results([*self.LOG, both]) == ["seq", "call"]
        assert results([*self.LOG, clear(1), both]) == ["call", "call"]

    def test_the_last_entry_with_a_key_wins(self):
        entries = by_call("a", "w"), by_seq(1, "a", "x"), by_call("a", "y"), by_seq(1, "a", "z")
        assert results([*self.LOG, compact(*entries)]) == ["z", "y"]

    def test_neither_the_tool_nor_a_tag_protects_a_result(self):
        log = [call("a", "write_file"), result("a", tags=["do-not-compact"])]
        assert results([*log, compact(by_seq(1, "a", "x"))]) == ["x"]

    def test_seed_history_is_rewritten_by_call_and_never_by_seq(self):
        seed = self.LOG[:2]
        assert results([compact(by_seq(1, "a", "x"), by_seq(-1, "a", "x"))], seed=seed) == ["1"]
        assert results([compact(by_call("a", "x"))], seed=seed) == ["x"]
