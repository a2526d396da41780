"""`pipeline context` and `pipeline prices`."""

import pytest

from tests.support import answers, claude_logs, inputs
from tests.support.command import listing, pipeline
from tests.support.costly_logs import MODEL, READ_TOKENS, Claude, Kiso, batch, story
from tests.support.inputs import feed


def test_a_sessions_context_is_broken_down_at_each_call(db, store):
    agent = Claude()
    agent.log.attachment("x" * 40)
    agent.read("/a")
    agent.use("Bash", {}, "y" * 8000)
    agent.log.reply("Done.")
    agent.compact()
    agent.log.reply("Next.")
    feed(store, batch(agent))
    found = listing("context", "s", "--db", db)
    names = "prompts", "injected", "replies", "summary", "tools", "notShown"
    # Every call reports 1,000. A tool call is 20 tokens and its input.
    assert [[call[name] for name in names] for call in found["calls"]] == [
        [2, 10, 0, 0, {}, 988],
        [2, 10, 25, 0, {"Read": 110}, 853],
        [2, 10, 46, 0, {"Read": 110, "Bash": 2010}, 0],
        [0, 0, 0, 53, {}, 947],
    ]
    assert [(row["tool"], row["path"], row["callSeq"]) for row in found["outputs"]] == [
        ("Bash", None, 5),
        ("Read", "/a", 3),
    ]


def test_a_call_that_is_known_by_its_end_was_not_sent_its_own_reply(sqlite_db, sqlite_store):
    agent = Kiso()
    agent.read("/a")
    agent.read("/b")
    feed(sqlite_store, batch(agent))
    calls = listing("context", "s", "--table", "calls", "--db", sqlite_db)
    assert [(c["replies"], c["tools"]) for c in calls] == [(0, {}), (24, {"read_file": 110})]
    table = pipeline("context", "s", "--table", "calls", "--db", sqlite_db).stdout
    assert table.endswith("  read_file 110\n")


def test_the_fleet_counts_an_output_once_though_it_moved_or_was_copied(db, store):
    agent = Claude()
    agent.compact(kept=agent.read("/shared"))
    feed(store, batch(agent, "a-parent"))
    agent.read("/own")
    agent.read("/own")
    feed(store, batch(agent, "b-fork"), inputs.kiso_batch(inputs.conversation(), host="other"))

    def files(*filters):
        rows = listing("context", *filters, "--table", "files", "--db", db)
        return [(row["path"], row["reads"], row["tokens"], row["sessions"]) for row in rows]

    own, shared, other = ("/own", 2, 220, 1), ("/shared", 1, 110, 1), ("a.py", 1, 160, 1)
    assert files() == [own, other, shared]
    assert files("--limit", "1") == [own]
    assert files("b-fork") == files("--harness", "claude-code") == [own, shared]
    assert files("--model", MODEL) == [own, shared]
    assert files("--host", "other") == [other]
    assert files("--until", "2026-03-02T09:00:04Z") == [shared]
    assert files("--since", "2026-03-02T09:00:04Z") == [own, other]
    assert pipeline("context", "--csv", "--db", db).stdout.splitlines() == [
        '"tool","outputs","tokens","sessions"',
        '"Read",3,330,2',
        '"read_file",1,160,1',
    ]


def test_an_output_that_is_taken_back_leaves_the_ranking(sqlite_db, sqlite_store):
    agent = Kiso()
    agent.read("/a")
    feed(sqlite_store, batch(agent))
    assert listing("context", "--db", sqlite_db)["outputTokens"] == READ_TOKENS
    agent.events.append(inputs.event("model_output_abandoned", voidFromSeq=0))
    feed(sqlite_store, batch(agent))
    assert listing("context", "--db", sqlite_db) == {"outputTokens": 0, "tools": [], "files": []}


def test_a_price_can_be_set_and_unset_and_the_costs_follow(db, store):
    agent, seq = story("claude-code")
    feed(store, batch(agent))
    explain = "context", "s", "--compaction", seq, "--db", db
    assert [(row["model"], row["source"]) for row in listing("prices", "--db", db)] == [
        (MODEL, "unknown")
    ]
    assert "Estimated cost: unknown" in pipeline(*explain).stdout

    pipeline("prices", "--set", MODEL, "--input", 1, "--output", 10, "--db", db)
    (price,) = listing("prices", "--refresh", "--db", db)
    assert (price["source"], price["input"], price["cacheRead"]) == ("override", 1, None)
    found = listing(*explain)["compaction"]
    assert found["files"] == [{"path": "/gone", "tokens": 2 * READ_TOKENS}]
    assert [charge["tokens"] for charge in found["charges"]] == [
        8000,
        1000,
        53,
        700,
        100,
        2 * READ_TOKENS,
    ]
    assert found["costUsd"] == pytest.approx(sum(c["usd"] for c in found["charges"])) == 0.01055

    pipeline("prices", "--unset", MODEL, "--db", db)
    assert answers.sql(store, "SELECT rereads, cost_usd FROM attempts") == [(1, None)]


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        ("prices --set m --input 1", 1, "needs --input and --output"),
        ("prices --input 1", 1, "needs --set"),
        ("prices --set m --input nan --output 1", 2, "must be from 0"),
        ("prices --unset m", 1, "no price for m"),
        ("context --compaction 3", 1, "needs a session"),
        ("context --table calls", 1, "needs a session"),
        ("context s --compaction 3", 1, "has no compaction 3"),
        ("context s --host h", 1, "not both"),
    ],
)
def test_a_mistake_is_named(sqlite_db, sqlite_store, arguments, status, complaint):
    feed(sqlite_store, inputs.log_batch("claude-code", claude_logs.varied_log()))
    assert complaint in pipeline(*arguments.split(), "--db", sqlite_db, status=status).stderr
