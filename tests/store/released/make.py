"""Keep a small store as a release wrote it, with that release's answers, for the upgrade tests.

    python -m tests.store.released.make PATH_OF_THE_RELEASED_CHECKOUT 0001

The folder of that name gets the inputs, a dump for each database, and `answers.json`. There the key
is a command's arguments, or a view's name. The answers are taken from each restored dump too, and
must be the same everywhere.
"""

import argparse
import json
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import psycopg

from tests.support.command import COMMAND, environment
from tests.support.inputs import (
    START_MS,
    conversation,
    event,
    item,
    log_record,
    page,
    records,
    reply,
    terminal,
    tool_use,
    user,
    view_event,
    write,
)
from tests.support.postgres import Postgres

# A dead letter keeps its file's path, so the inputs are read from a place that says nothing.
NEUTRAL_FOLDER = Path("/tmp/logs")
VIEWS = {
    "compactions": "harness, session_id, seq, item_id",
    "runs": "session_id, first_seq",
    "run_messages": "session_id, run_id, position",
}
HOUR_MS = 3_600_000
# Only the session `pruned` ended before this.
PRUNE_BEFORE_MS = START_MS - 1000 * HOUR_MS


def usage(tokens):
    cache = {"cacheRead": tokens // 2, "cacheWrite": None}
    counts = {"inputTokens": tokens, "outputTokens": 40, **cache}
    return event("usage", **counts, known=True, servedModel="model-a")


def long_session():
    """A microcompaction at seq 13 and a summary at seq 19. Its fold gets a snapshot."""
    call, stop, result = tool_use("a", "def build(): ...\n" * 20)
    return records(
        user("fix the build"),
        *(call, usage(1000), stop, result),
        # A snapshot takes 64 KB of log. This is in no message, so the answers stay small.
        event("padding", text="." * 66_000),
        *(event("text_delta", text="fixed"), usage(1200), event("stop", reason="end_turn")),
        terminal(),
        "run-2",
        user("now the tests \N{SLIGHTLY SMILING FACE} 100% 'quoted' \\ \0 \ud83d"),
        *tool_use("b", "3 passed", "shell")[:2],
        event("microcompacted", beforeSeq=9),
        tool_use("b", "3 passed", "shell")[2],
        *(event("text_delta", text="they pass"), usage(900), event("stop", reason="end_turn")),
        terminal(),
        event("summarized", coversToSeq=9, summary="The build is fixed."),
        "run-3",
        user("read it again"),
        *(call, usage(400), stop, result),
        terminal("error"),
    )


def kiso_logs():
    main = long_session()
    own = records(user("try another way"), *reply("done"), terminal(), run="fork", first_seq=20)
    gap = conversation("find the leak", START_MS + HOUR_MS)
    refused = conversation("rename the module", START_MS + 2 * HOUR_MS)
    return {
        "main": main,
        "main-fork": main[:20] + own,
        "gap": gap[:7] + gap[8:],
        "refused": [*refused[:7], b'{"runId":"run-2","ts":', *refused[7:]],
        "pruned": conversation("an old task", PRUNE_BEFORE_MS - 1000 * HOUR_MS),
        "forgotten": conversation("a private task", START_MS + 3 * HOUR_MS),
    }


def muse_logs():
    def call(sequence, tokens):
        fields = {"modelId": "model-b", "turnId": "turn-1", "promptTokens": tokens}
        return view_event("muse-calls", sequence, "session/tokenUsage", **fields)

    def logged(sequence, kind, **fields):
        return log_record("muse-log", sequence, f"context_compaction_{kind}", **fields)

    failures = [item(f"failure-{n}", "failed", reason="summary_too_long") for n in (1, 2, 3)]
    before = {"budget_before": {"estimated_prompt_tokens": 90_000}}
    start = {"trigger": "hard_threshold_blocking", **before}
    after = {"budget_after": {"estimated_prompt_tokens": 15_000}}
    return {
        "partial": [page("muse-partial", {"itemId": "h", "kind": "earlierHistory"}, *failures)],
        "calls": [
            {"events": [call(5, 70_000), call(15, 21_000)], "nextCursor": None},
            page("muse-calls", item("success", turnId="turn-1"), item("nothing", "noop")),
        ],
        "log/session": [
            logged(1, "candidate", candidate_id="c1", status="running", **start),
            logged(2, "installed", candidate_id="c1", **before, **after),
            logged(3, "candidate", candidate_id="c2", status="running", **start),
            logged(4, "candidate", candidate_id="c2", status="failed", **start),
            logged(5, "fallback", related_candidate_id="c2", reason="summarizer_failed"),
        ],
    }


class Release:
    def __init__(self, checkout):
        self.checkout = checkout

    def run(self, db, *arguments, status=0):
        done = subprocess.run(
            [*COMMAND, *map(str, arguments), "--db", db],
            cwd=self.checkout,
            env=environment({"PYTHONPATH": self.checkout}),
            capture_output=True,
            text=True,
        )
        assert done.returncode == status, done.stderr
        return done.stdout

    def fill(self, db):
        # It exits 1 for the refused line.
        self.run(db, "ingest", NEUTRAL_FOLDER, "--host", "build-01", status=1)
        age = datetime.now(UTC) - datetime.fromtimestamp(PRUNE_BEFORE_MS / 1000, UTC)
        self.run(db, "prune", "--older-than", f"{age.days}d")
        self.run(db, "forget", "forgotten")

    def answers(self, db):
        found = {}

        def ask(*arguments):
            found[" ".join(arguments)] = answer = json.loads(self.run(db, *arguments, "--json"))
            return answer

        for listing in ("sessions", "runs", "compactions", "alerts", "dead-letters"):
            ask(listing)
        for name in sorted(kiso_logs().keys() - {"pruned", "forgotten"}):
            ask("messages", name)
            for compaction in ask("compactions", "--session", name):
                # Behind a gap it has no figures, and no diff.
                if compaction["tokensAfter"] is not None:
                    ask("diff", name, str(compaction["seq"]))
        return found | {f"view {name}": view_rows(db, name) for name in VIEWS}


def view_rows(db, name):
    """In one form for both databases: times as SQLite gives them, and truth as a boolean."""

    def plain(column, value):
        if isinstance(value, datetime):
            return value.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        return bool(value) if column == "partial_coverage" else value

    with closing((psycopg if "://" in db else sqlite3).connect(db)) as connection:
        cursor = connection.execute(f"SELECT * FROM {name} ORDER BY {VIEWS[name]}")
        columns = [column[0] for column in cursor.description]
        return [{c: plain(c, v) for c, v in zip(columns, row, strict=True)} for row in cursor]


def restore(folder, db):
    """Fill a new SQLite file, or an empty PostgreSQL database, from that folder's dump."""
    if "://" in db:
        with psycopg.connect(db) as connection:
            connection.execute((folder / "postgresql.sql").read_text("utf-8"))
    else:
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript((folder / "sqlite.sql").read_text("utf-8"))


def dump_sqlite(db):
    with closing(sqlite3.connect(db)) as connection:
        return "".join(f"{statement}\n" for statement in connection.iterdump())


def dump_postgresql(postgres, db):
    command = [postgres.bin / "pg_dump", "--inserts", "--no-owner", "--no-privileges", db]
    lines = subprocess.check_output(command, encoding="utf-8").split("\n")
    # Comments, and psql's own commands.
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(("--", "\\")))


def make(release, folder, postgres, scratch):
    for harness, logs in (("kiso", kiso_logs()), ("muse", muse_logs())):
        for name, values in logs.items():
            write(folder / "inputs" / harness / f"{name}.jsonl", values)
    file, database = str(scratch / "store.db"), postgres.new_database()
    shutil.copytree(folder / "inputs", NEUTRAL_FOLDER)
    try:
        release.fill(file)
        release.fill(database)
    finally:
        shutil.rmtree(NEUTRAL_FOLDER)
    # A letter has the time at which it was refused. One set of answers needs one time.
    with closing(sqlite3.connect(file)) as first, psycopg.connect(database) as second:
        (at,) = first.execute("SELECT at FROM dead_letter_rows").fetchone()
        second.execute("UPDATE dead_letter_rows SET at = %s", [at])
    (folder / "sqlite.sql").write_text(dump_sqlite(file), "utf-8")
    (folder / "postgresql.sql").write_text(dump_postgresql(postgres, database), "utf-8")
    answers = release.answers(file)
    (folder / "answers.json").write_text(json.dumps(answers, indent=1) + "\n")
    for db in (str(scratch / "restored.db"), postgres.new_database()):
        restore(folder, db)
        assert release.answers(db) == answers
        release.run(db, "verify")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("checkout", type=Path, help="the released code")
    parser.add_argument("format", help="its store's format, such as 0001")
    given = parser.parse_args()
    folder = Path(__file__).with_name(given.format)
    # What a release wrote is made once, and never again.
    folder.mkdir()
    with closing(Postgres()) as postgres, tempfile.TemporaryDirectory() as scratch:
        make(Release(given.checkout.resolve()), folder, postgres, Path(scratch))


if __name__ == "__main__":
    main()
