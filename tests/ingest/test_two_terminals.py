"""Terminals that take turns on one session, each on its own branch."""

import random

import pytest

from pipeline.harnesses import branches, registry
from pipeline.hooks.reading import story_of
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.maintenance import verify
from pipeline.ingest.processor import Processor
from pipeline.insight import context, lost, trace, transcripts
from pipeline.model.matching import Phrase
from pipeline.store import said
from pipeline.store.database import Store
from tests.support import answers, claude_logs
from tests.support.inputs import jsonl
from tests.support.turns import ClaudeCode, Pi

WORDS = ["never", "edit", "ledger", "export", "round", "total", "keep", "commit", "schema"]


both_agents = pytest.mark.parametrize("kind", [ClaudeCode, Pi])


def feed(store, agent, lines_in_batch=10**6):
    processor, records = Processor(store), agent.log.records
    for at in range(0, len(records), lines_in_batch):
        data, origin = jsonl(records[at : at + lines_in_batch]), Origin("/s.jsonl", at + 1)
        assert not processor.process([LineBatch(agent.name, "s", data, origin)]).letters


def eventful(agent, terminals):
    """With rewinds, compactions, cleared results, files read again and falls in the input."""
    rng = random.Random(terminals)

    def words(count):
        return " ".join(rng.choices(WORDS, k=count))

    shared = agent.turn(agent.turn(None, "Never edit the ledger.", "/0"), words(4), "/1")
    turns = [[shared] for _ in range(terminals)]
    for number in range(24 + 7 * terminals):
        own, chance = turns[number % terminals], rng.random()
        if chance < 0.06 and len(own) > 3:
            del own[-2:]
        path, tokens = f"/{rng.randrange(3)}", rng.choice([9000, 90_000])
        if number % 13 == 12:
            own.append(agent.compact(words(12), own[-1]))
        own.append(agent.turn(own[-1], words(4), path, tokens))
        if number % 17 == 16:
            own.append(agent.compact(words(12), own[-1]))
        elif chance > 0.9:
            own.append(agent.clear(rng.choice([shared, own[-1]])))
    return agent


def all_answers(store):
    session = answers.find(store, "s")
    assert verify(store, session) == []
    with store.read() as connection:
        seqs = range(1, session.next_seq, 7)
        compactions = transcripts.numbered_compactions(connection, session)
        return answers.everything(store) | {
            "stays": sorted(answers.sql(store, "SELECT * FROM session_messages"), key=str),
            "at": [transcripts.messages(connection, session, at=seq) for seq in seqs],
            "by slot": [
                [row.body for row in transcripts.context_at(connection, session, seq)]
                for seq in seqs
            ],
            "diffs": [
                transcripts.diff_json(connection, session, each.row.position)
                for each in compactions
            ],
            "lost": lost.fates(connection, session, everything=True),
            "silent": lost.silent_losses(connection, session),
            "context": context.session_context(connection, session, 10, None),
            "trace": list(trace.rows_of(connection, [session], Phrase("never edit"))),
        }


@both_agents
@pytest.mark.parametrize(("terminals", "lines_in_batch"), [(2, 10**6), (2, 11), (9, 10**6)])
def test_lanes_change_no_answer(kind, terminals, lines_in_batch, store, tmp_path, monkeypatch):
    agent = eventful(kind(), terminals)
    feed(store, agent, lines_in_batch)
    found = all_answers(store)
    assert len(answers.sql(store, "SELECT * FROM lane_stints")) > 10
    monkeypatch.setattr(branches, "_LONG_BRANCH", 10**6)
    with Store.open(tmp_path / "without.db") as without:
        feed(without, agent)
        assert answers.sql(without, "SELECT * FROM lane_stints") == []
        wanted = all_answers(without)
    for name in wanted:
        assert found[name] == wanted[name], name


@both_agents
@pytest.mark.parametrize("lines_in_batch", [10**6, 1])
@pytest.mark.parametrize("is_rewind", [False, True])
def test_a_compaction_is_compared_with_its_own_branch(kind, is_rewind, lines_in_batch, store):
    agent = kind()
    shared = agent.turn(None, "Begin.", "/0")
    own = agent.turn(agent.turn(shared, "Never edit the ledger.", "/own"), "Go on.", "/0")
    agent.turn(own if is_rewind else shared, "Round every total.", "/other")
    last = agent.compact("Work has begun.", own)
    for path in ("/own", "/other"):
        last = agent.turn(last, "Look again.", path)
    feed(store, agent, lines_in_batch)

    session = answers.find(store, "s")
    with store.read() as connection:
        ((_, row),) = transcripts.numbered_compactions(connection, session)
        files = context.session_context(connection, session, 10, row.item)["compaction"]["files"]
        lost_rule, other_rule = (
            trace.Trace(connection, session, Phrase(words)).as_json()
            for words in ("never edit", "round every total")
        )
    assert gone_at_only_compaction(store) - {"Go on."} == {"Begin.", "Never edit the ledger."}
    assert [each["path"] for each in files] == ["/own"]
    assert lost_rule["lostAt"] == row.position
    assert [step["event"] for step in other_rule["steps"]] == ["said", "dropped"]


def gone_at_only_compaction(store):
    session = answers.find(store, "s")
    assert verify(store, session) == []
    with store.read() as connection:
        ((_, row),) = transcripts.numbered_compactions(connection, session)
        gone = transcripts.diff_json(connection, session, row.position)["gone"]
    return {each["text"] for each in gone}


@both_agents
@pytest.mark.parametrize("lines_in_batch", [10**6, 1])
def test_a_compaction_finds_its_branch_among_turns_that_overlap(kind, lines_in_batch, sqlite_store):
    agent = kind()
    shared = agent.turn(None, "Begin.", "/0")
    other = agent.prompt(shared, "Round every total.")
    own = agent.turn(agent.turn(shared, "Never edit the ledger.", "/own"), "Go on.", "/0")
    agent.reply(other, "Done.")
    agent.compact("Work has begun.", own)
    feed(sqlite_store, agent, lines_in_batch)
    assert gone_at_only_compaction(sqlite_store) - {"Go on."} == {
        "Begin.",
        "Never edit the ledger.",
    }


def test_a_boundary_may_name_an_attachment_on_its_branch(sqlite_store):
    agent = ClaudeCode()
    shared = agent.turn(None, "Begin.", "/0")
    own = agent.turn(shared, "Never edit the ledger.", "/own")
    agent.turn(shared, "Round every total.", "/other")
    agent.compact("Work has begun.", agent.log.attachment("A hook ran.", parent=own))
    feed(sqlite_store, agent)
    assert gone_at_only_compaction(sqlite_store) == {"Begin.", "Never edit the ledger."}


@pytest.mark.parametrize("named", ["reply", "second call", "first result", "progress"])
def test_a_boundary_that_names_a_line_of_the_open_turn_is_no_rewind(named, sqlite_store):
    log = (agent := ClaudeCode()).log
    seqs = {"reply": agent.turn(None, "Begin.", "/0")}
    log.user("Never edit the ledger.")
    first = log.reply(claude_logs.use("a1"), of="a")
    seqs["second call"] = log.reply(claude_logs.use("a2"), of="a", stop="tool_use")
    seqs["first result"] = log.result("a2")
    log.result("a1", parent=first)
    seqs["progress"] = log.node("progress", parent=first)
    boundary = log.compact("Work has begun.", after=seqs[named])
    feed(sqlite_store, agent)
    assert answers.sql(sqlite_store, "SELECT before_seq FROM attempts") == [(boundary - 1,)]


@both_agents
@pytest.mark.parametrize("lines_in_batch", [10**6, 1])
def test_an_edit_that_was_rewound_still_changed_the_file(kind, lines_in_batch, store):
    agent = kind()
    read = agent.turn(None, "Begin.", "/own")
    agent.turn(read, "Change it.", "/own", tool=agent.editor)
    last = agent.compact("Work has begun.", agent.turn(read, "Go on.", "/0"))
    agent.turn(last, "Look again.", "/own")
    feed(store, agent, lines_in_batch)
    assert answers.sql(store, "SELECT * FROM rereads") == []


@both_agents
def test_the_rows_grow_with_the_turns_and_no_faster(kind, tmp_path):
    def rows_after(count):
        agent = kind()
        leaves = [agent.turn(None, "Begin.", "/0")] * 2
        for number in range(count):
            leaves[number % 2] = agent.turn(leaves[number % 2], f"Step {number}.", "/0")
        with Store.open(tmp_path / f"{count}.db") as store:
            feed(store, agent)
            return len(answers.sql(store, "SELECT 1 FROM message_rows"))

    assert rows_after(220) - rows_after(120) == rows_after(130) - rows_after(30) <= 100 * 5


@both_agents
def test_the_hook_reads_the_same_story_as_the_store(kind, sqlite_store, tmp_path):
    feed(sqlite_store, agent := eventful(kind(), 2))
    (path := tmp_path / "s.jsonl").write_bytes(jsonl(agent.log.records))
    with sqlite_store.read() as connection:
        stored = said.holders(connection, answers.find(sqlite_store, "s"))
    assert story_of(registry.named(agent.name), path).holders == stored
