"""Runs, calls, compactions, and what a log says of its session."""

import pytest

from examples.generate import claude_log
from pipeline.harnesses.claude_code import ClaudeCode
from pipeline.model.changes import About
from tests.support import tree_checks
from tests.support.claude_logs import SESSION, START, Log, text, thinking, use, varied_log
from tests.support.replay import Replay

CLAUDE = ClaudeCode()
OTHER = "0f0f0f0f-0000-4000-8000-000000000000"


def replay(log):
    return Replay(CLAUDE, log.records, SESSION)


def attempts(log):
    return [
        (c.seq, c.after_seq, c.state, c.trigger, c.tokens_before, c.tokens_after)
        for c in replay(log).compactions
    ]


@pytest.fixture
def log():
    log = Log()
    log.user("Hello.")
    return log


def test_a_reply_is_one_call_with_its_greatest_output(log):
    log.reply(use("a"), of="m", output=1)
    log.result("a")
    log.reply("A second reply.", model="haiku")
    log.reply(use("b"), of="m", output=40)
    log.reply(use("c"), of="m", output=2)
    log.reply("No response requested.", model="<synthetic>")
    call, other = replay(log).calls
    assert (call.seq, call.input_seq, call.reply_seq, call.run_id) == (2, 1, 6, "u1")
    assert (call.input_tokens, call.output_tokens) == (1000, 40)
    assert (call.cache_read_tokens, call.cache_write_tokens) == (200, 100)
    assert (call.model, other.model) == ("sonnet", "haiku")


@pytest.mark.parametrize(
    ("blocks", "stop", "outcome"),
    [
        (["Done."], "end_turn", "completed"),
        (["Done."], None, "completed"),
        (["Half"], "max_tokens", "max_tokens"),
        (["Reading."], "tool_use", None),
        (["Reading.", use("a")], None, None),
        ([use("a"), "Reading."], None, None),
        (["\n\n", thinking("Hm.")], None, None),
    ],
)
def test_a_reply_tells_whether_its_run_has_ended(log, blocks, stop, outcome):
    for block in blocks:
        log.reply(block, of="m", stop=stop)
    (run,) = replay(log).runs
    assert (run.outcome, run.seq, run.ended_at is None) == (outcome, log.last, outcome is None)


def test_errors_interruptions_and_the_turns_duration_end_runs(log):
    log.api_error("API Error: 500")
    log.user("Again.")
    log.reply("Starting.")
    log.user([text("[Request interrupted by user]")])
    log.user("Think.")
    log.reply(thinking("Hm."))
    log.system("turn_duration")
    log.user("At length.")
    log.reply("Long", stop="max_tokens")
    log.api_error("API Error: the response exceeded the output token maximum")
    assert [(run.run_id, run.outcome, run.seq) for run in replay(log).runs] == [
        ("u1", "error", 2),
        ("u3", "aborted", 5),
        ("u6", "completed", 8),
        ("u9", "max_tokens", 11),
    ]


def test_a_command_that_a_model_answers_is_a_run_and_leaves_the_last_ones_table_alone(log):
    log.reply("Hi.")
    log.compact("We met.", trigger="manual")
    log.user("<command-name>/review</command-name>")
    log.reply("No response requested.", model="<synthetic>")
    log.reply(use("a"))
    log.result("a")
    log.reply("Reviewed.")
    run, _ = replay(log).runs
    assert (run.seq, run.messages, run.outcome) == (2, 2, "completed")
    assert [call.run_id for call in replay(log).calls] == ["u1", "u5", "u5"]


def test_a_run_takes_in_the_work_that_a_notification_wakes(log):
    log.reply("It runs in the background.")
    log.user("<task-notification>done")
    log.reply("It finished.")
    assert [(run.seq, run.messages) for run in replay(log).runs] == [(4, 4)]


def test_a_compactions_after_takes_in_its_summary_and_the_attachments_around_it(log):
    log.boundary("manual", durationMs=70)
    log.attachment("Before.")
    log.summary("We met.")
    log.user("<command-name>/compact</command-name>")
    log.attachment("A file.")
    log.user("Next.")
    log.attachment("The prompt's.")
    assert attempts(log) == [(2, 6, "compacted", "manual", 9000, None)]
    log.reply("Yes.", tokens=500)
    log.reply("And.", tokens=600)
    assert attempts(log) == [(2, 6, "compacted", "manual", 9000, 500)]
    assert replay(log).compactions[0].duration_ms == 70


def test_tokens_after_look_past_a_failure_but_not_past_a_success(log):
    log.compact("One.")
    log.compact("Two.")
    log.user("<local-command-stderr>Error during compaction: down</local-command-stderr>")
    log.api_error("Autocompact is thrashing: it refilled")
    log.user("<local-command-stderr>No such command</local-command-stderr>")
    log.reply("Yes.", tokens=500)
    assert attempts(log) == [
        (2, 3, "compacted", "auto", 9000, None),
        (4, 5, "compacted", "auto", 9000, 500),
        (6, 6, "failed", "manual", None, None),
        (7, 7, "failed", "auto", None, None),
    ]
    assert [each.detail for each in replay(log).compactions[2:]] == [
        "Error during compaction: down",
        "Autocompact is thrashing: it refilled",
    ]


def test_a_summary_without_a_boundary_is_a_compaction(log):
    log.reply("Hi.", tokens=8000)
    log.summary("We met.")
    log.reply("On.", tokens=500)
    assert attempts(log) == [(3, 3, "compacted", None, 8000, 500)]


def test_a_microcompaction_has_its_own_kind_and_no_summary(log):
    log.reply("Hi.", tokens=800)
    log.microcompact("a")
    log.reply("On.", tokens=500)
    (compaction,) = replay(log).compactions
    assert (compaction.kind, replay(log).summary(compaction)) == ("microcompacted", None)
    assert attempts(log) == [(3, 3, "compacted", "auto", 800, 500)]


@pytest.mark.parametrize(
    "framed",
    [
        "We met.\n\nTwice.",
        "Continued. Summary: We met.\n\nTwice.",
        "Analysis: a Summary: is due\nSummary:\nWe met.\n\nTwice.\n\n"
        "If you need specific details from before compaction, read on.\nA new stock sentence.",
        "Summary:\nWe met.\n\nTwice.\nPlease continue the conversation from where we left off.",
    ],
)
def test_a_summary_loses_its_stock_sentences(log, framed):
    log.boundary()
    log.user([text(framed)], isCompactSummary=True)
    assert replay(log).summary(replay(log).compactions[0]) == "We met.\n\nTwice."


@pytest.mark.parametrize("preserved", [{"listed": [2, 3, 4]}, {"segment": (2, 4)}])
def test_a_forks_copies_match_their_originals_and_preserved_replies_are_no_calls(log, preserved):
    for words in ("One.", "Two.", "Three."):
        log.reply(words)
    log.compact("We met.", **preserved)
    log.user("Next.")
    log.reply("Yes.", tokens=500)
    fork = Log()
    fork.note("queue-operation", timestamp="2026-03-02T09:00:09Z")
    for seq in (5, 6, 2, 3, 4, 7, 8):
        fork.records.append(log.records[seq - 1] | {"parentUuid": fork.records[-1].get("uuid")})
    fork.user("Otherwise.", parent=8)
    fork.reply("Very well.")
    tree_checks.assert_copies_match(replay(log), replay(fork))
    assert [call.seq for call in replay(fork).calls] == [8, 10]
    assert replay(fork).compactions[0].tokens_after == 500
    assert replay(fork).messages(8) == replay(log).messages()


@pytest.mark.parametrize("sign", [{"sessionId": OTHER}, {"forkedFrom": {"sessionId": OTHER}}])
def test_a_copy_can_name_its_session(log, sign):
    log.reply("Copied.", **sign)
    log.reply("Own.")
    assert [call.is_copied for call in replay(log).calls] == [True, None]
    assert replay(log).about.parent_id == OTHER


def test_a_sub_agent_names_its_parent_and_copies_nothing():
    log = Log()
    log.user("Find it.", agentId="a1", isSidechain=True)
    log.reply("Found.", agentId="a1", isSidechain=True)
    agent = Replay(CLAUDE, log.records, f"{SESSION}.a1")
    assert (agent.about.parent_id, agent.calls[0].is_copied) == (SESSION, None)


def test_the_session_is_described_by_its_best_title_first_folder_and_latest_version(log):
    log.note("summary", summary="Summed up")
    assert replay(log).about.own_title == "Summed up"
    log.note("custom-title", customTitle="Chosen")
    log.note("ai-title", aiTitle="Guessed")
    log.reply("Hi.", version="2.1.358", cwd="/elsewhere")
    log.repeat(1)
    assert replay(log).about == About(
        own_title="Chosen",
        opening="Hello.",
        project="/home/dev/shop",
        agent_version="2.1.358",
        model="sonnet",
        first_at=START + 1_000_000,
        last_at=START + 5_000_000,
    )


def test_the_varied_log_has_every_outcome_and_kind():
    varied = Replay(CLAUDE, varied_log())
    assert 40 <= len(varied_log()) <= 80
    assert {run.outcome for run in varied.runs} == {"completed", "aborted", "error", "max_tokens"}
    assert [(each.kind, each.state) for each in varied.compactions] == [
        ("microcompacted", "compacted"),
        ("summarized", "compacted"),
        ("summarized", "failed"),
        ("summarized", "compacted"),
    ]


def test_the_example_agrees_with_its_script():
    tree_checks.assert_agrees_with_script(CLAUDE, claude_log.session(1_780_000_000))
