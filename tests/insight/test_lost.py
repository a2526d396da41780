"""What was said, and what each compaction did with it."""

import json
import os

import pytest

from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.maintenance import verify
from pipeline.model.giving_back import record_of
from pipeline.model.passings import Held
from pipeline.model.said import Said
from pipeline.model.survival import Judge
from pipeline.store import sessions
from tests.support import answers, claude_logs, codex_logs, inputs, pi_logs
from tests.support.claude_logs import SESSION, text
from tests.support.command import Background, listing, pipeline
from tests.support.programs import eventually, free_port
from tests.support.said_logs import REFUSAL, RULE, Claude
from tests.web.serving import metrics, serving

SECRET = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


def fields(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def twice_compacted():
    log = Claude()
    log.say(RULE)
    log.say("I only want e2e tests")
    log.say("Amounts stay in cents. Write the docs in French. Keep every commit small and tidy.")
    first = log.compact(f'They said "{RULE}"\nE2E tests only.\nAmounts stay in cents.')
    log.say("Now the invoices")
    return log, first, log.compact("E2E tests only.\nNow the invoices.")


def said_lost(db):
    return [row["saidLost"] for row in listing("compactions", "--db", db)]


def test_words_given_back_after_a_microcompaction_count_however_the_lines_come(store):
    log = Claude()
    log.say(RULE)
    log.compact("Work goes on.")
    log.microcompact("a1")
    log.hook_says(record_of([Said(1, "prompt", RULE)], 9000, len, "s").text)
    for number, record in enumerate(log.records, 1):
        origin = Origin("/s.jsonl", number)
        inputs.feed(store, LineBatch("claude-code", "s", inputs.jsonl([record]), origin))
    assert answers.sql(store, "SELECT said_lost FROM compactions") == [(0,), (0,)]


def test_every_route_counts_and_nothing_else_does(tmp_path):
    log = Claude()
    log.say([text("<ide_opened_file>a.py</ide_opened_file>"), text("a prompt")])
    log.say("<command-name>/fix</command-name>\n<command-args>its arguments</command-args>")
    log.answer("Bash", REFUSAL + "a reason", is_error=True)
    log.answer("Bash", "fine", beside=[text("an approval")])
    log.answer("AskUserQuestion", "answered", toolUseResult={"answers": {"Which?": "an answer"}})
    queued = {"type": "queued_command", "commandMode": "prompt", "prompt": "meanwhile"}
    log.node("attachment", attachment=queued)
    log.answer("Read", REFUSAL + "from a file")
    log.answer("mcp__x__y", "ok", toolUseResult={"answers": {"Which?": "from a tool"}})
    log.user("<bash-stdout>from a shell</bash-stdout>")
    log.user("from a skill", isMeta=True)
    log.hook_says("from a hook")
    assert fields(listing("lost", log.save(tmp_path), "--all"), "via", "text") == [
        ("prompt", "a prompt"),
        ("command", "its arguments"),
        ("refusal", "a reason"),
        ("approval", "an approval"),
        ("answer", "an answer"),
        ("queued", "meanwhile"),
    ]


def test_an_editors_a_skills_and_codexs_own_words_are_not_the_persons(tmp_path):
    c, heading = codex_logs, "## My request for Codex:"
    edited = f"# Context from my IDE setup:\n{heading}\nA file's text\n{heading}\nFix it"
    records = c.log(c.header(), c.exchange(edited, "Done.", 900), c.user("<user_action>A review"))
    log = pi_logs.Log()
    log.user('<skill name="s">\nAs in <skill>x</skill> here\n</skill>\n\nFix it')
    for own in (records, log.records):
        path = inputs.write(tmp_path / "log.jsonl", own)
        assert fields(listing("lost", path, "--all"), "text") == [("Fix it",)]


@pytest.mark.parametrize(
    ("prompts", "title"),
    [
        (["hi", "Fix the build"], "Fix the build"),
        (["Implement the following plan:\n\n# Plan: Split the parser"], "Split the parser"),
        (["Hello!"], "Hello!"),
    ],
)
def test_a_title_is_the_first_words_that_tell_of_the_work(prompts, title, tmp_path, sqlite_db):
    log = Claude()
    for prompt in prompts:
        log.say(prompt)
    pipeline("ingest", log.save(tmp_path), "--db", sqlite_db)
    assert fields(listing("sessions", "--db", sqlite_db), "title") == [(title,)]


def test_a_loss_belongs_to_the_summary_that_drops_the_words(tmp_path, db):
    log, first, second = twice_compacted()
    pipeline("ingest", log.save(tmp_path), "--db", db)
    rows = listing("lost", SESSION[:6], "--db", db)
    assert fields(rows, "saidAt", "status", "lostAt", "passage") == [
        (1, "lost", second, None),
        (3, "reworded", None, "E2E tests only."),
        (5, "lost", second, None),
    ]
    assert said_lost(db) == [0, 2]
    assert fields(listing("report", "--db", db), "saidLost") == [(2,)]
    gone = listing("diff", SESSION, second, "--db", db)["gone"]
    assert fields(gone, "saidAt", "status", "isQuoted") == [
        (1, "lost", False),
        (5, "lost", False),
        (3, "reworded", False),
        (9, "in-summary", True),
    ]
    mixed = listing("diff", SESSION, first, "--db", db)["gone"][0]
    assert [each["status"] for each in mixed["sentences"]] == ["in-summary", "lost", "lost"]
    assert "Lost in part (1)" in pipeline("diff", SESSION, first, "--db", db).stdout
    shown = pipeline("diff", SESSION, second, "--db", db).stdout
    assert shown.index("Lost (2)") < shown.index("reworded (1)") < shown.index("Quoted by")
    (row,) = listing("trace", "only want e2e tests", "--db", db)
    assert (row["status"], row["steps"][-1]["passage"]) == ("reworded", "E2E tests only.")


def test_the_pages_the_api_and_the_metrics_tell_the_same(sqlite_store, tmp_path):
    log, _, second = twice_compacted()
    inputs.feed(sqlite_store, inputs.log_batch("claude-code", log.records, SESSION))
    with serving(sqlite_store) as client:
        rows = client.get(f"/api/sessions/{SESSION}/lost").json()
        assert rows == listing("lost", log.save(tmp_path))
        for path in (f"/session?id={SESSION}", f"/compaction?session={SESSION}&item={second}"):
            lost = client.get(path).text.partition('id="said-lost"')[2].partition('id="said-')[0]
            assert RULE in lost
            assert "e2e" not in lost
        assert 'id="nearest"' in client.get("/trace?q=edit+no+migration").text
        assert sum(n for name, n in metrics(client).items() if "said_lost" in str(name)) == 2


@pytest.mark.parametrize("lines", [1, 3, 1000])
def test_what_is_given_back_is_held_however_the_lines_come(lines, store, db, tmp_path):
    log = Claude()
    log.say(RULE)
    first = log.compact("Nothing.")
    log.say("Use tabs throughout")
    second, back = log.compact_with_hook("Nothing again.", tmp_path)
    for start in range(0, len(log.records), lines):
        part = log.records[start : start + lines]
        inputs.feed(store, inputs.log_batch("claude-code", part, SESSION, start + 1))
    assert listing("lost", SESSION, "--db", db) == []
    rows = listing("lost", SESSION, "--all", "--db", db)
    assert fields(rows, "status", "lostAt", "backAt") == [
        ("held", first, back),
        ("held", second, back),
    ]
    assert said_lost(db) == [1, 0]
    assert fields(listing("trace", "use tabs", "--db", db), "status", "backAt") == [("held", back)]

    end = len(log.records)
    third = log.compact("With no hook.")
    inputs.feed(store, inputs.log_batch("claude-code", log.records[end:], SESSION, end + 1))
    assert fields(listing("lost", SESSION, "--db", db), "lostAt", "backAt") == [(third, None)] * 2
    assert said_lost(db) == [1, 0, 2]
    with store.read() as connection:
        session = sessions.find(connection, SESSION)
    assert verify(store, session) == []


def test_a_rewind_undoes_a_loss_and_its_own_branch_is_no_loss(tmp_path, sqlite_db):
    log = pi_logs.Log()
    log.user(RULE)
    fork = log.reply("Done.")
    log.user("An abandoned idea")
    log.compact("Nothing.", log.reply("Done."))
    log.go_to(fork)
    log.user("Another way")
    second = log.compact("Another way.", log.reply("Done."))
    path = inputs.write(tmp_path / "pi.jsonl", log.records)
    assert fields(listing("lost", path), "text", "lostAt") == [(RULE, second)]
    assert len(listing("lost", path, "--all")) == 3
    pipeline("ingest", path, "--db", sqlite_db)
    assert said_lost(sqlite_db) == [2, 1]


def test_codex_keeps_prompts_and_an_encrypted_summary_is_unknown(tmp_path, sqlite_db):
    c = codex_logs
    records = c.log(
        c.header(),
        c.exchange(RULE, "Done.", 900),
        c.exchange("Use tabs", "Done.", 950),
        c.compacted([c.user(RULE), c.user("Use tabs"), c.encrypted()]),
        c.compacted([c.user("Use tabs"), c.encrypted()]),
    )
    path = inputs.write(tmp_path / f"{c.stem(c.THREAD)}.jsonl", records)
    assert fields(listing("lost", path, "--all"), "saidAt", "status") == [
        (4, "unknown"),
        (10, "held"),
    ]
    pipeline("ingest", path, "--db", sqlite_db)
    assert said_lost(sqlite_db) == [0, None]


def test_with_no_text_nothing_is_claimed(tmp_path, sqlite_db):
    pipeline("ingest", twice_compacted()[0].save(tmp_path), "--keep", "figures", "--db", sqlite_db)
    assert said_lost(sqlite_db) == [None, None]
    assert "--keep figures" in pipeline("lost", SESSION, "--db", sqlite_db, status=1).stderr


def test_a_fork_finds_its_parent_and_shows_what_the_copied_compaction_lost(tmp_path, db):
    log, _, second = twice_compacted()
    fork_id = SESSION.replace("5e55", "f00d")
    copies = [record | {"sessionId": fork_id} for record in log.records[second - 1 :]]
    copies[0]["logicalParentUuid"] = f"u{second - 1}"
    pipeline("ingest", inputs.write(tmp_path / f"{fork_id}.jsonl", copies), "--db", db)
    assert "forked from" in pipeline("diff", fork_id, 1, "--db", db, status=1).stderr
    pipeline("ingest", log.save(tmp_path), "--db", db)
    assert fields(listing("sessions", "--db", db), "parentId") == [(None,), (SESSION,)]
    own, original = (
        listing("diff", *each, "--db", db) for each in ((fork_id, 1), (SESSION, second))
    )
    assert own["removed"] == original["removed"] != []
    assert (own["saidLost"], own["rereads"]) == (None, None)
    assert fields(listing("report", "--db", db), "saidLost") == [(2,)]


def test_lost_reads_the_latest_log_of_this_folder_and_leaves_nothing(tmp_path):
    home, project = tmp_path / "home", tmp_path / "shop"
    (project / "src").mkdir(parents=True)
    for number, (folder, words) in enumerate(
        [(project, "older"), (project, f"push with {SECRET}"), (tmp_path / "else", "elsewhere")]
    ):
        log = Claude()
        log.say(words, cwd=str(folder))
        log.compact("Nothing.")
        path = log.save(home / ".claude/projects/p", f"{number}{SESSION[1:]}")
        os.utime(path, (number, number))
    before = set(tmp_path.rglob("*"))
    for folder in (project, project / "src"):
        shown = pipeline("lost", cwd=folder, env={"HOME": home}).stdout
        assert "push with" in shown
        assert SECRET not in shown
    assert "older" in pipeline("lost", "0e55", cwd=tmp_path, env={"HOME": home}).stdout
    env = {"HOME": home, "XDG_STATE_HOME": home / "state"}
    assert "no agent has logged" in pipeline("lost", cwd=tmp_path, env=env, status=1).stderr
    assert set(tmp_path.rglob("*")) == before


def test_a_trace_that_finds_nothing_offers_the_nearest(tmp_path, sqlite_db):
    pipeline("ingest", twice_compacted()[0].save(tmp_path), "--db", sqlite_db)
    shown = pipeline("trace", "don't edit a migration", "--db", sqlite_db).stdout
    assert "CLAUDE.md" in shown
    assert RULE in shown
    assert "invoices" not in shown


def test_any_unique_start_names_a_session_except_to_forget_it(store, db):
    for name in ("abc", "abcd", "abx", "abx.agent"):
        log = Claude()
        log.say(f"I am {name}")
        inputs.feed(store, inputs.log_batch("claude-code", log.records, name))

    def named(start, status=0):
        done = pipeline("lost", start, "--all", "--json", "--db", db, status=status)
        return done.stderr if status else json.loads(done.stdout)[0]["sessionId"]

    assert [named(start) for start in ("abc", "abx.", "claude-code:abx.a")] == [
        "abc",
        *["abx.agent"] * 2,
    ]
    assert "abc, abcd, abx" in named("ab", status=1)
    assert "no session" in named("%", status=1)
    assert "whole id" in pipeline("forget", "abx.a", "--db", db, status=1).stderr


def test_commands_that_read_use_the_store_that_run_last_opened(tmp_path):
    env, elsewhere = {"XDG_STATE_HOME": tmp_path / "state"}, tmp_path / "elsewhere"
    elsewhere.mkdir()
    log = twice_compacted()[0].save(tmp_path / "logs")
    with Background("run", log.parent, "--port", free_port(), env=env, cwd=tmp_path):
        eventually(lambda: (tmp_path / "state/compaction-pipeline/last-store").exists())
        eventually(lambda: SESSION in pipeline("sessions", cwd=elsewhere, env=env).stdout)
    for command in ("report", "verify", "prices", "dead-letters", "hosts"):
        assert str(tmp_path / "pipeline.db") in pipeline(command, cwd=elsewhere, env=env).stderr
    pipeline("prices", "--refresh", cwd=elsewhere, env=env, status=1)
    pipeline("forget", SESSION, cwd=elsewhere, env=env, status=1)
    pipeline("sessions", "--db", "./pipeline.db", cwd=elsewhere, env=env, status=1)


def test_a_call_and_a_compaction_belong_to_the_version_that_made_them(tmp_path, db):
    log = claude_logs.Log()
    log.user("Start")
    log.reply("Done.")
    log.compact("Begun.")
    log.user("Go on", version="2.2.0")
    log.reply("Done.", version="2.2.0")
    log.reply("Done again.", version="2.2.0")
    pipeline("ingest", inputs.write(tmp_path / f"{SESSION}.jsonl", log.records), "--db", db)
    rows = listing("report", "--by", "agent-version", "--db", db)
    assert fields(rows, "group", "calls", "compactions") == [("2.1.220", 1, 1), ("2.2.0", 2, 0)]
    assert len(listing("sessions", "--agent-version", "2.1.220", "--db", db)) == 1
    assert listing("compactions", "--agent-version", "2.2.0", "--db", db) == []


def test_words_that_end_one_summary_and_begin_the_next_are_not_quoted():
    def status(*summaries):
        return Judge(Held(set(), {}, list(summaries), [])).of_summaries("never commit").status

    assert status("We never commit.") == "in-summary"
    assert status("Tests fail: never", "Commit abc is done.") == "lost"
