"""Each answer is read off the log that the test writes."""

import csv
import json

import pytest

from pipeline.insight.trace import rows_of, sessions_that_typed
from pipeline.model.matching import Phrase
from pipeline.store import sessions
from tests.support import answers, claude_logs, pi_logs
from tests.support import codex_logs as codex
from tests.support.command import listing, pipeline
from tests.support.corpus import needs_corpus, write_workload
from tests.support.inputs import (
    event,
    feed,
    kiso_batch,
    log_batch,
    records,
    reply,
    terminal,
    tool_use,
    user,
)

RULE, WORDS = "Never run git push --force.", "git push --force"


def trace(store, words=WORDS, session="s"):
    with store.read() as connection:
        phrase = Phrase(words)
        if session is None:
            return list(rows_of(connection, list(sessions_that_typed(connection, phrase)), phrase))
        return list(rows_of(connection, [sessions.find(connection, session)], phrase))


def fate(store, words=WORDS, session="s"):
    (row,) = trace(store, words, session)
    return tuple(row[key] for key in ("saidAt", "by", "status", "summaries", "lostAt", "backAt"))


def story(store, words=WORDS):
    return [(step["event"], step["seq"]) for step in trace(store, words)[0]["steps"]]


def claude_with_rule():
    log = claude_logs.Log()
    log.user(RULE)
    log.reply("Understood.", tokens=90_000)
    return log


def feed_claude(store, log):
    feed(store, log_batch("claude-code", log.records))


def summarized(covers, summary):
    return event("summarized", coversToSeq=covers, summary=summary)


def test_a_rule_is_lost_though_the_agent_then_runs_its_words(store):
    log = claude_with_rule()
    kept = log.compact("Work goes on.", listed=[1])
    carried = log.compact(f"Rules: {RULE}")
    lost = log.compact("Work goes on.")
    command = {"type": "tool_use", "id": "c", "name": "Bash", "input": {"command": WORDS}}
    ran = log.reply(command)
    feed_claude(store, log)
    assert fate(store) == (1, "user", "lost", [carried], lost, None)
    assert story(store) == [("said", 1), ("kept", kept), ("carried", carried), ("lost", lost)]
    (row,) = trace(store)
    assert [(o["seq"], o["saidIn"], o["held"]) for o in row["others"]] == [(ran, "call", True)]
    assert trace(store, session=None) == [row]


def test_words_that_are_said_again_come_back_and_can_be_lost_again(sqlite_store):
    log = claude_with_rule()
    first = log.compact("Work goes on.")
    again = log.user(RULE)
    feed_claude(sqlite_store, log)
    assert fate(sqlite_store) == (1, "user", "held", [], first, again)
    second = log.compact("Work goes on.")
    feed_claude(sqlite_store, log)
    assert fate(sqlite_store) == (1, "user", "lost", [], second, None)
    assert story(sqlite_store)[1:] == [("lost", first), ("said-again", again), ("lost", second)]


def test_words_said_twice_are_held_while_either_message_is(sqlite_store):
    log = claude_with_rule()
    again = log.user(f"I repeat: {RULE}")
    log.compact("Work goes on.", listed=[again])
    feed_claude(sqlite_store, log)
    assert fate(sqlite_store) == (1, "user", "held", [], None, None)


def test_a_rewind_drops_words_with_no_compaction_and_a_return_brings_them_back(store):
    log = pi_logs.Log()
    log.user("Begin.")
    start = log.reply("Ready.", tokens=30_000)
    said, answer = log.user(RULE), log.reply("Understood.", tokens=90_000)
    log.go_to(start)
    rewound = log.user("Something else.")
    log.reply("Done.", tokens=31_000)
    feed(store, log_batch("pi", log.records))
    assert fate(store) == (said, "user", "lost", [], None, None)
    log.go_to(answer)
    back = log.user("As we were.")
    feed(store, log_batch("pi", log.records))
    assert story(store) == [("said", said), ("dropped", rewound), ("back", back)]
    assert fate(store) == (said, "user", "held", [], None, back)


def test_pi_keeps_a_message_in_another_slot_and_then_only_in_a_summary(sqlite_store):
    log = pi_logs.Log()
    log.user("Begin.")
    log.reply("Ready.")
    said, answer = log.user(RULE), log.reply("Understood.")
    kept = log.compact("It began.", keep=said)
    carried = log.compact(f"It began. {RULE}", keep=answer)
    feed(sqlite_store, log_batch("pi", log.records))
    assert story(sqlite_store) == [("said", said), ("kept", kept), ("carried", carried)]
    assert fate(sqlite_store) == (said, "user", "in-summary", [carried], None, None)


def test_a_microcompaction_loses_a_tools_output(sqlite_store):
    log = claude_with_rule()
    log.reply(claude_logs.use("notes"), tokens=91_000)
    result, cleared = log.result("notes"), log.microcompact("notes")
    feed_claude(sqlite_store, log)
    assert fate(sqlite_store, "text of notes") == (result, "tool", "lost", [], cleared, None)
    assert trace(sqlite_store, "text of notes", session=None) == []


def test_codex_keeps_a_prompt_and_an_encrypted_summary_hides_the_rest(sqlite_store):
    history = [codex.user(RULE), codex.encrypted()]
    log = codex.log(
        codex.header(), codex.exchange(RULE, "I use tabs.", 900), codex.compacted(history)
    )
    feed(sqlite_store, log_batch("codex", log))
    assert fate(sqlite_store) == (4, "user", "held", [], None, None)
    assert fate(sqlite_store, "use tabs") == (5, "assistant", "unknown", [], None, None)
    assert "encrypted" in trace(sqlite_store, "use tabs")[0]["why"]


def test_a_fork_has_its_own_answer_for_what_it_inherited(sqlite_store):
    parent, child = codex.THREAD, codex.uuid(200)
    base = codex.log(codex.header(), codex.exchange(RULE, "Understood.", 900))
    header = codex.header(child, forked_from_id=parent, history_base=codex.based_on(parent, 7))
    fork = codex.log(header, codex.compacted([codex.summary("Notes.")], "Notes."), first_ordinal=7)
    feed(sqlite_store, log_batch("codex", base, parent), log_batch("codex", fork, child))
    found = trace(sqlite_store, session=None)
    assert [(r["sessionId"], r["saidAt"], r["lostAt"], r["copiedFrom"]) for r in found] == [
        (child, 1, 2, parent),
        (parent, 4, None, None),
    ]


KISO = records(
    user("Begin."),
    *reply("Ready."),
    user(RULE),  # 3
    event("thinking", text="Hm"),
    *tool_use("a", "the port is 8080"),  # 5 to 7
    event("text_delta", text="I will use"),  # 8
    event("text_delta", text=" tabs."),
    event("stop"),
    user("Spell it colour."),  # 11
    terminal(),
    "run-2",
    event("user_input_replaced", replaces=11, content=None),  # 13
    event("microcompacted", beforeSeq=7),  # 14
    summarized(2, "It began."),  # 15
    summarized(12, f"It began. {RULE}"),  # 16
    user("Go on."),
    *reply("Done."),
    summarized(19, "It is done."),  # 20
    terminal(),
)


@pytest.mark.parametrize("size", [1, 2, 5, len(KISO)])
def test_kiso_gives_the_events_own_seqs_however_they_were_batched(sqlite_store, size):
    for start in range(0, len(KISO), size):
        feed(sqlite_store, kiso_batch(KISO[start : start + size]))
    assert fate(sqlite_store) == (3, "user", "lost", [16], 20, None)
    assert story(sqlite_store) == [("said", 3), ("kept", 15), ("carried", 16), ("lost", 20)]
    assert fate(sqlite_store, "port 8080") == (7, "tool", "lost", [], 14, None)
    assert fate(sqlite_store, "use tabs") == (8, "assistant", "lost", [], 16, None)
    assert story(sqlite_store, "colour") == [("said", 11), ("dropped", 13)]


def test_past_a_gap_the_answer_is_unknown(sqlite_store):
    feed(sqlite_store, kiso_batch(KISO[:9] + KISO[13:]))
    assert fate(sqlite_store) == (3, "user", "unknown", [], None, None)
    assert story(sqlite_store)[-1] == ("gap", 9)
    assert fate(sqlite_store, "go on") == (None, None, "unknown", [], None, None)
    feed(sqlite_store, kiso_batch(KISO))
    assert fate(sqlite_store)[2] == "lost"


@pytest.mark.parametrize("parent", ["never-written", 2], ids=["chain broken", "chain whole"])
def test_past_a_silent_loss_the_answer_is_unknown(store, parent):
    log = claude_with_rule()
    later = log.user("Use tabs.", parent=parent)
    fell = log.reply("I will.", tokens=20_000)
    log.compact("Work goes on.", listed=[1, later] if parent == 2 else [later])
    feed_claude(store, log)
    assert story(store) == [("said", 1), ("silent-loss", fell)]
    assert fate(store) == (1, "user", "unknown", [], None, None)
    assert fate(store, "use tabs") == (later, "user", "held", [], None, None)


def test_a_session_without_its_text_says_why_there_is_no_answer(sqlite_db, sqlite_store):
    feed(sqlite_store, kiso_batch(KISO))
    assert trace(sqlite_store, "never said") == []
    flags = "UPDATE session_states SET is_figures_only = :value, lacks_some_text = :value"
    answers.change(sqlite_store, flags, value=True)
    assert "figures only" in trace(sqlite_store, "never said")[0]["why"]
    assert fate(sqlite_store)[2:5] == ("unknown", [16], None)
    answers.change(sqlite_store, flags, value=False)
    pipeline("prune", "--older-than", "1s", "--db", sqlite_db)
    assert fate(sqlite_store) == (None, None, "unknown", [], None, None)
    assert "pruned" in trace(sqlite_store)[0]["why"]
    assert "taken out of 1 session" in pipeline("trace", WORDS, "--db", sqlite_db).stderr


def test_the_command_prints_a_table_json_and_csv(sqlite_db, sqlite_store):
    feed(sqlite_store, kiso_batch(KISO))
    asked = "trace", WORDS, "--db", sqlite_db
    assert listing(*asked) == trace(sqlite_store)
    (row,) = csv.DictReader(pipeline(*asked, "--csv").stdout.splitlines())
    assert (row["saidAt"], row["lostAt"], row["summaries"]) == ("3", "20", "[16]")
    table = pipeline(*asked).stdout
    assert table.splitlines()[1].split()[:7] == ["s", "3", "user", "lost", "16", "20", "-"]
    assert "20  compaction 4: lost" in table
    assert "give some words" in pipeline("trace", "?", "--db", sqlite_db, status=1).stderr


def test_a_diff_opens_with_the_prompts_that_are_gone(sqlite_db, sqlite_store):
    log = claude_logs.Log()
    for words in (
        RULE,
        "Amounts stay in integer cents, always.",
        "Use tabs.",
        "金额必须用整数",
        "Go on.",
    ):
        log.user(words)
    log.user("Injected by the agent.", isMeta=True)
    summary = f"The export is mended. Amounts are cents.\n- {RULE}\n工作继续。金额是整数。"
    seq = log.compact(summary, listed=[log.user("Go on.")])
    feed_claude(sqlite_store, log)
    gone = answers.diff(sqlite_store, "s", seq)["gone"]
    assert [(each["position"], each["passage"], each["isQuoted"]) for each in gone] == [
        (1, "Amounts are cents.", False),
        (2, None, False),
        (3, "金额是整数。", False),
        (0, f"- {RULE}", True),
    ]
    output = pipeline("diff", "s", seq, "--db", sqlite_db).stdout
    assert output.index("  > Use tabs.") < output.index("removed [0]")


@needs_corpus
def test_every_rule_of_the_workload_is_traced_to_its_line(tmp_path, db, store):
    write_workload(tmp_path, 30)
    pipeline("ingest", tmp_path / "projects", "--db", db)
    for session, truth in json.loads((tmp_path / "truth.json").read_text()).items():
        rule = truth["rule"]
        (row,) = trace(store, rule["text"], session=None)
        status = "lost" if rule["lostAt"] else "unknown" if truth["silentLoss"] else "in-summary"
        found = row["sessionId"], row["saidAt"], row["lostAt"], row["status"]
        assert found == (session, rule["saidAt"], rule["lostAt"], status)
