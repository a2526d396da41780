"""Read a store's answers, and say what they should be."""

import json
from functools import cache
from tempfile import TemporaryDirectory

from sqlalchemy import text

from pipeline import project_messages
from pipeline.insight import transcripts
from pipeline.model.messages import message_tokens
from pipeline.store import dead_letters, listings, sessions
from pipeline.store.database import Store
from pipeline.store.filters import KINDS, Filters
from pipeline.store.log import StoredLog
from pipeline.store.transcripts import rows_at
from tests.support import corpus
from tests.support.command import pipeline
from tests.support.held import agrees


def sql(store, query, **parameters):
    with store.read() as connection:
        return [tuple(row) for row in connection.execute(text(query), parameters)]


def change(store, statement, **parameters):
    with store.write() as connection:
        assert connection.execute(text(statement), parameters).rowcount


def compactions(store, **filters):
    with store.read() as connection:
        return list(listings.compactions(connection, Filters(**filters)))


def textless(store):
    """The compactions, as they are once the text is gone."""
    return [row | {"saidLost": None} for row in compactions(store)]


def session_rows(store):
    with store.read() as connection:
        rows = connection.execute(listings.sessions_query(Filters()))
        return [listings.session_json(row) for row in rows]


def runs(store, session=None):
    with store.read() as connection:
        query = listings.runs_query(session and sessions.find(connection, session))
        return [listings.run_json(row) for row in connection.execute(query)]


def calls(store, session):
    with store.read() as connection:
        query = listings.calls_query(sessions.find(connection, session))
        return [listings.call_json(row) for row in connection.execute(query)]


def diff(store, session, seq):
    with store.read() as connection:
        return transcripts.diff_json(connection, sessions.find(connection, session), seq)


def letters(store):
    with store.read() as connection:
        return dead_letters.read(connection, dead_letters.query())


def find(store, name):
    with store.read() as connection:
        return sessions.find(connection, name)


def messages(store, session, **where):
    with store.read() as connection:
        return transcripts.messages(connection, sessions.find(connection, session), **where)


def contexts(store, session, seqs):
    """The messages at each seq, in one transaction."""
    with store.read() as connection:
        found = sessions.find(connection, session)
        return [transcripts.messages(connection, found, at=seq) for seq in seqs]


def run_tables(store, session):
    """From the public view."""
    tables = {run["runId"]: [] for run in runs(store, session)}
    query = (
        "SELECT run_id, position, message FROM run_messages WHERE session_id = :id ORDER BY 1, 2"
    )
    for run_id, position, message in sql(store, query, id=find(store, session).id):
        assert position == len(tables[run_id])
        tables[run_id].append(json.loads(message))
    return tables


def everything(store):
    """All that must not depend on how the input arrived."""
    listed = session_rows(store)
    return {
        "sessions": listed,
        "runs": runs(store),
        "compactions": compactions(store),
        "calls": [calls(store, f"{row['harness']}:{row['sessionId']}") for row in listed],
        "messages": sorted(sql(store, "SELECT * FROM run_messages")),
    }


def whoever_sent(store):
    """Everything, less the labels that shipping with a token adds."""
    found = everything(store)
    for row in found["sessions"] + found["compactions"]:
        del row["host"], row["person"]
    return found


@cache
def ingested(*arguments, status=0, read=everything):
    """What a plain `ingest` makes of input that never changes. Tests share it: only read it."""
    with TemporaryDirectory() as folder:
        pipeline("ingest", *arguments, "--db", db := f"{folder}/plain.db", status=status)
        with Store.open(db) as store:
            return read(store)


def assert_projects_like_the_whole_log(store, session, records, kiso_version=None):
    def at(seq):
        return project_messages([r["event"] for r in records[: seq + 1]], kiso_version)

    def tokens(seq):
        return sum(map(message_tokens, at(seq)))

    last = {r["runId"]: r["event"]["seq"] for r in records}
    last |= {r["runId"]: r["event"]["seq"] for r in records if r["event"]["type"] == "terminal"}
    assert {run["runId"]: run["seq"] for run in runs(store, session)} == last
    assert json.dumps(run_tables(store, session)) == json.dumps({r: at(s) for r, s in last.items()})
    assert messages(store, session) == at(len(records))
    assert messages(store, session, at=len(records) - 1) == at(len(records))
    seqs = [r["event"]["seq"] for r in records if r["event"]["type"] in KINDS]
    found = compactions(store, session=session)
    assert sorted((c["seq"], c["tokensBefore"], c["tokensAfter"]) for c in found) == [
        (seq, tokens(seq - 1), tokens(seq)) for seq in seqs
    ]
    with store.read() as connection:
        row = sessions.find(connection, session)
        for seq in {*seqs, *(each - 1 for each in seqs)}:
            assert [placed.message for placed in rows_at(connection, row, seq)] == at(seq)


def assert_corpus_log(store, path, step=1):
    """A seq's context is projected from the stored lines, so if those are right a sample serves."""
    expected, name = corpus.expected(path), path.stem
    assert messages(store, name) == expected["messages"]
    tables = run_tables(store, name)
    assert [
        {"runId": run["runId"], "seq": run["seq"], "digest": corpus.digest(tables[run["runId"]])}
        for run in runs(store, name)
    ] == expected["runs"]
    found = sorted(compactions(store, session=name), key=lambda row: row["seq"])
    fields = ("seq", "kind", "tokensBefore", "tokensAfter")
    assert [{key: row[key] for key in fields} for row in found] == expected["compactions"]
    with store.read() as connection:
        parts = StoredLog(connection, sessions.find(connection, name).pk).lines()
        assert [line[:-1] for part in parts for line in part.lines] == corpus.lines(path)
    assert_digests(store, name, dict(list(expected["at"].items())[::step]))


def assert_digests(store, name, digests):
    found = map(corpus.digest, contexts(store, name, map(int, digests)))
    assert dict(zip(digests, found, strict=True)) == digests, name


def assert_corpus_capture(store, path):
    fields = ("sessionId", "itemId", "state", "trigger", "tokensBefore", "tokensAfter", "detail")
    found = [
        {key: row[key] for key in fields if row[key] is not None} for row in compactions(store)
    ]

    def in_order(rows):
        return sorted(rows, key=lambda row: (row["sessionId"], row["itemId"]))

    assert in_order(found) == in_order(corpus.expected(path))


def assert_corpus_agent_logs(store, paths):
    """For Claude Code, Codex and pi. Each log is found by its file's name."""
    by_file = {row["file"]: row for row in session_rows(store)}
    for path in paths:
        expected, session = corpus.expected(path), by_file[path.name]
        name = session["sessionId"]
        assert session["project"] == expected["cwd"], path
        assert agrees(messages(store, name), expected["latest"]), path
        inputs = {call["inputSeq"]: call["inputTokens"] for call in calls(store, name)}
        held = contexts(store, name, [call["line"] for call in expected["calls"]])
        for call, context in zip(expected["calls"], held, strict=True):
            assert agrees(context, call["held"]), (path, call["line"])
            assert inputs[min(seq for seq in inputs if seq >= call["line"])] == call["inputTokens"]
        found = sorted(compactions(store, session=name), key=lambda row: row["seq"])
        for ours, wanted in zip(found, expected["compactions"], strict=True):
            figures = ("state", "trigger", "tokensBefore", "tokensAfter")
            assert [ours[key] for key in ("seq", *figures)] == [
                wanted[key] for key in ("line", *figures)
            ]
            summary = diff(store, name, ours["seq"])["summary"]
            assert wanted["summary"] in summary if wanted["summary"] else summary is None
