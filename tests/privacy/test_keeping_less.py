"""`--keep figures` and `ship --dry-run`."""

import json

import pytest

from pipeline.ingest.masking import Masks
from pipeline.ingest.processor import Processor
from pipeline.store.database import Store
from pipeline.streaming.cluster import INPUT_TOPICS
from tests.support import answers, claude_logs, corpus, leaks
from tests.support.command import listing, pipeline
from tests.support.inputs import conversation, feed, kiso_batch, log_batch, write
from tests.web.serving import EXAMPLES

WORDS = ["Zanzibar", "quokka", "marzipan"]
TEXTS = [f"{word} in src/{word}.py" for word in WORDS]
# Of which only a hash or nothing is kept.
NOT_FIGURES = {
    "saidLost": None,
    "unknownSaidLost": None,
    "saidLostPer100Calls": None,
} | dict.fromkeys(["title", "project", "repository", "branch", "figuresOnly", "detail", "evidence"])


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
    "reads",
    [
        [(1, "transcripts"), (None, "figures")],
        [(1, "figures"), (None, "transcripts")],
    ],
)
def test_a_trace_is_unknown_where_only_some_lines_have_their_text(reads, sqlite_db, sqlite_store):
    log, start = claude_logs.Log(), 0
    log.user("Never touch the ledger.")
    log.reply("Understood.", stop="end_turn")
    log.compact("Never touch the ledger.")
    for end, keep in reads:
        masks = Masks(figures_key=b"key") if keep == "figures" else Masks(wants_text=True)
        batch = log_batch("claude-code", log.records[start:end], "s", start + 1)
        Processor(sqlite_store, masks=masks).process([batch])
        start = end or 0
    (row,) = listing("trace", "touch the ledger", "--session", "s", "--db", sqlite_db)
    assert row["status"] != "lost"
    assert "without their text" in row["note"]


def test_reading_figures_takes_no_text_from_the_store(logs, db, store):
    pipeline("ingest", logs, "--db", db, status=1)
    before = answers.everything(store), answers.letters(store)
    pipeline("ingest", logs, "--keep", "figures", "--db", db, status=1)
    assert (answers.everything(store), answers.letters(store)) == before
    assert [word in leaks.in_answers(store) for word in WORDS] == [True] * 3


@pytest.mark.parametrize("harness", ["kiso", "claude-code", "codex", "pi"])
def test_a_session_has_no_text_until_that_is_asked_for(harness, tmp_path, sqlite_db, sqlite_store):
    log = leaks.LOGS[harness](TEXTS)
    path = write(tmp_path / "Zanzibar/s.jsonl", [*log[:3], b'{"seq": 3, "torn', *log[4:6]])
    pipeline("ingest", path, "--keep", "figures", "--db", sqlite_db, status=1)
    write(path, log)
    pipeline("dead-letters", "--retry", "--db", sqlite_db)
    pipeline("ingest", path, "--db", sqlite_db)
    (row,) = answers.session_rows(sqlite_store)
    assert (row["events"], row["figuresOnly"], row["coverage"]) == (len(log), True, "complete")
    assert_no_word(leaks.in_store(sqlite_store))

    pipeline("ingest", path, "--keep", "transcripts", "--db", sqlite_db)
    pipeline("ingest", path, "--db", tmp_path / "plain.db")
    with Store.open(tmp_path / "plain.db") as plain:
        assert answers.everything(sqlite_store) == answers.everything(plain)
    assert not answers.find(sqlite_store, row["sessionId"]).lacks_some_text


def test_a_muse_session_keeps_only_figures_too(tmp_path, sqlite_db, sqlite_store):
    def read(day, *options):
        row = {"sessionId": "s", "modelId": "m", "name": WORDS[0], "workspaceRoot": "/shop"}
        listed = {"sessions": [row | {"updatedAt": f"2026-01-0{day}T00:00:00Z"}]}
        pipeline("ingest", write(tmp_path / "m.jsonl", [listed]), *options, "--db", sqlite_db)
        return answers.session_rows(sqlite_store)[0]

    assert read(1, "--keep", "figures")["figuresOnly"] and read(2)["figuresOnly"]
    assert_no_word(leaks.in_store(sqlite_store))
    assert read(3, "--keep", "transcripts")["title"] == WORDS[0]
    assert read(4, "--keep", "figures")["project"] == "/shop"


def test_the_next_ship_remembers_the_privacy_settings(tmp_path, topics):
    path = write(tmp_path / "s.jsonl", leaks.claude_log([*TEXTS, "ACME-123"]))
    (tmp_path / "patterns").write_text(r"ACME-\d+")
    topics.ship(path, "--keep", "figures", "--mask-patterns", tmp_path / "patterns")
    topics.ship(path)
    assert_no_word(leaks.in_topics(topics, ["agent-logs"]))
    topics.ship(path, "--keep", "transcripts")
    sent = leaks.in_topics(topics, ["agent-logs"])
    assert (WORDS[0] in sent, "ACME-123" in sent) == (True, False)


@pytest.mark.parametrize("harness", ["kiso", "claude-code", "codex", "pi"])
def test_no_number_in_a_tools_data_is_sent(harness, tmp_path):
    data = {"card": 4111111111111111, "pins": [73519, {"lat": -51.73519}]}

    def with_data(value):
        if isinstance(value, list):
            return list(map(with_data, value))
        if not isinstance(value, dict):
            return value
        text = {"arguments": json.dumps(data)} if isinstance(value.get("arguments"), str) else {}
        return {key: with_data(each) for key, each in value.items()} | data | text

    path = write(tmp_path / "s.jsonl", with_data(leaks.LOGS[harness](TEXTS)))
    assert "73519" in pipeline("ship", path, "--dry-run").stdout
    sent = pipeline("ship", path, "--dry-run", "--keep", "figures").stdout
    assert ("411111" in sent, "73519" in sent) == (False, False)


@pytest.mark.parametrize(
    ("folder", "left"), [("/home/dev/shop", 1), ("/home/dev/", 1), ("/home/de", 2), ("/", 0)]
)
def test_a_hashed_project_can_be_forgotten(folder, left, tmp_path, sqlite_db, sqlite_store):
    write(tmp_path / "logs/a.jsonl", leaks.claude_log(TEXTS))
    write(tmp_path / "logs/b.jsonl", leaks.codex_log(TEXTS))
    pipeline("ingest", tmp_path / "logs", "--keep", "figures", "--db", sqlite_db)
    forget = "forget", "--project", folder, "--db", sqlite_db
    elsewhere = pipeline(*forget, env={"PIPELINE_FIGURES_KEY": "another"}, status=1)
    assert "Cannot tell whether 2 figures-only sessions" in elsewhere.stderr
    assert "Cannot tell" not in pipeline(*forget, status=int(left == 2)).stderr
    assert len(answers.session_rows(sqlite_store)) == left


def test_masking_a_store_takes_stray_text_out_of_a_figures_only_session(sqlite_db, sqlite_store):
    feed(sqlite_store, log_batch("claude-code", leaks.claude_log(TEXTS)))
    with sqlite_store.write() as connection:
        connection.exec_driver_sql("UPDATE session_states SET is_figures_only = 1, project = NULL")
    pipeline("rebuild", "--mask", "--db", sqlite_db)
    assert_no_word(leaks.in_store(sqlite_store))
