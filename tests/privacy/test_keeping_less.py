"""`--keep figures`, `--exclude` and `ship --dry-run`."""

import json

import pytest

from pipeline.processing.masking import Masks
from pipeline.processing.processor import Processor
from pipeline.store.database import Store
from pipeline.streaming.cluster import INPUT_TOPICS
from tests.support import answers, claude_logs, corpus, leaks
from tests.support.command import listing, pipeline
from tests.support.inputs import conversation, feed, kiso_batch, log_batch, write
from tests.web.serving import EXAMPLES

WORDS = ["Zanzibar", "quokka", "marzipan"]
TEXTS = [f"{word} in src/{word}.py" for word in WORDS]
# Of which only a hash or nothing is kept.
NOT_FIGURES = dict.fromkeys(["title", "project", "figuresOnly", "detail", "evidence"])


@pytest.fixture
def home(tmp_path):
    return {"HOME": tmp_path / "home"}


@pytest.fixture
def logs(tmp_path):
    transcripts = [name for name in leaks.LOGS if name != "muse"]
    return leaks.logs_holding(TEXTS, tmp_path / "projects/Zanzibar", transcripts)


def figures(db):
    with Store.open(db) as store:
        found = answers.everything(store)
    found["calls"] = [call for calls in found["calls"] for call in calls]
    found |= {"messages": [], "alerts": listing("alerts", "--db", db)}
    return {name: [row | NOT_FIGURES for row in rows] for name, rows in found.items()}


def assert_no_word(*places):
    assert [word for word in (*WORDS, "shop") if any(word in place for place in places)] == []


def test_no_word_is_stored(logs, db, store, home):
    pipeline("ingest", logs, "--keep", "figures", "--db", db, status=1, env=home)
    assert len(answers.compactions(store)) == 4
    assert_no_word(leaks.in_store(store))
    assert "--keep figures" in pipeline("messages", "kiso", "--db", db, status=1).stderr
    pipeline("verify", "--db", db)


def test_text_from_before_figures_only_can_still_be_read_and_pruned(sqlite_db, sqlite_store):
    log = conversation(WORDS[0])
    feed(sqlite_store, kiso_batch(log[:7]))
    Processor(sqlite_store, masks=Masks(figures_key=b"key")).process([kiso_batch(log[7:])])
    assert answers.messages(sqlite_store, "s", at=0)[0]["content"] == WORDS[0]
    pipeline("prune", "--older-than", "1d", "--db", sqlite_db)
    assert_no_word(leaks.in_store(sqlite_store))


def test_no_word_is_sent(logs, topics, sqlite_db, sqlite_store, home):
    topics.ship(logs, "--keep", "figures", env=home)
    topics.drain(sqlite_db, sqlite_store)
    assert [row["figuresOnly"] for row in answers.session_rows(sqlite_store)] == [True] * 4
    assert_no_word(leaks.in_topics(topics), leaks.in_store(sqlite_store))


@pytest.mark.parametrize(
    ("folders", "status"),
    [
        (lambda: [EXAMPLES], 0),
        pytest.param(
            lambda: [corpus.CORPUS / "kiso", corpus.CORPUS / "msp"], 0, marks=corpus.needs_corpus
        ),
        pytest.param(corpus.agent_folders, 1, marks=corpus.needs_corpus),
    ],
    ids=["examples", "kiso and muse", "other agents"],
)
def test_every_figure_and_alert_is_the_same(folders, status, tmp_path, home):
    for keep in ("transcripts", "figures"):
        options = "--keep", keep, "--db", tmp_path / f"{keep}.db"
        pipeline("ingest", *folders(), *options, status=status, env=home)
    whole, bare = figures(tmp_path / "transcripts.db"), figures(tmp_path / "figures.db")
    for name, rows in whole.items():
        assert bare[name] == rows, name
    assert whole["compactions"]


def test_a_dry_run_prints_what_would_be_sent(logs, topics):
    printed = pipeline("ship", logs, "--dry-run", *topics.options).stdout
    assert not any(topics.ends(*INPUT_TOPICS).values())
    topics.ship(logs)
    sent = [
        {
            "topic": record.topic,
            "key": record.key.decode(),
            "headers": {name: value.decode() for name, value in record.headers},
            "value": record.value.decode(),
        }
        for name in INPUT_TOPICS
        for record in topics.records(name)
    ]
    assert sorted(printed.splitlines()) == sorted(map(json.dumps, sent))
    assert len(sent) == 4


@pytest.mark.parametrize(
    ("glob", "left"),
    [
        ("/home/dev/shop", {"codex", "kiso"}),
        ("/home/*", {"codex", "kiso"}),
        ("shop", {"kiso"}),
        ("bill*", {"claude-code", "codex", "pi"}),
        ("/home/dev/sho", {"claude-code", "codex", "kiso", "pi"}),
    ],
)
def test_an_excluded_project_is_not_read(glob, left, tmp_path, sqlite_db, sqlite_store):
    write(tmp_path / "logs/projects/billing/s.jsonl", conversation())
    for name in ("claude-code", "codex", "pi"):
        write(tmp_path / f"logs/{name}.jsonl", leaks.LOGS[name](["hello"]))
    pipeline("ingest", tmp_path / "logs", "--exclude", glob, "--db", sqlite_db)
    assert {row["harness"] for row in answers.session_rows(sqlite_store)} == left


@pytest.mark.parametrize(
    "reads",
    [
        [(1, "transcripts"), (None, "figures")],
        [(1, "figures"), (None, "transcripts")],
        [(None, "transcripts"), (None, "figures")],
    ],
)
def test_a_trace_is_unknown_where_only_some_lines_have_their_text(reads, sqlite_db, sqlite_store):
    log, start = claude_logs.Log(), 0
    log.user("Never touch the ledger.")
    log.reply("Understood.", stop="end_turn")
    log.compact("Never touch the ledger.")
    for end, keep in reads:
        masks = Masks(figures_key=b"key" if keep == "figures" else None)
        batch = log_batch("claude-code", log.records[start:end], "s", start + 1)
        Processor(sqlite_store, masks=masks).process([batch])
        start = end or 0
    (row,) = listing("trace", "touch the ledger", "--session", "s", "--db", sqlite_db)
    assert row["status"] != "lost"
    assert "without their text" in row["note"]
