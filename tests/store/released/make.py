"""Keep a small store as a release wrote it, with that release's answers, for the upgrade tests.

    python -m tests.store.released.make PATH_OF_THE_RELEASED_CHECKOUT 0007

The folder of that name gets:

    inputs/, figures/            the logs, the latter read with `--keep figures`
    sqlite.sql, postgresql.sql   a dump for each database
    answers.json                 by a command's arguments, or `view NAME`; null for a refusal
    later/, later.json           lines that go on from the logs, and the listings that they change
    shipped.jsonl                the Kafka records that `ship` made of a log of each agent

The answers are taken from each restored dump too, and must be the same everywhere. Format 0001 knew
only kiso and Muse, and has no `figures`, `later` or `shipped`.
"""

import argparse
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import psycopg

from pipeline.streaming.cluster import INPUT_TOPICS
from tests.store.released import five_agents
from tests.support.command import COMMAND, environment
from tests.support.costly_logs import MODEL
from tests.support.inputs import (
    START_MS,
    append,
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
from tests.support.kafka import Kafka
from tests.support.postgres import Postgres
from tests.support.topics import Topics

# A dead letter keeps its file's path, so the inputs are read from a place that says nothing.
NEUTRAL_FOLDER = Path("/tmp/logs")
VIEWS = {
    "compactions": "harness, session_id, seq, item_id",
    "runs": "session_id, first_seq",
    "run_messages": "session_id, run_id, position",
    "model_calls": "harness, session_id, seq",
    "sessions": "harness, session_id",
    "session_messages": "harness, session_id, added_seq, removed_seq IS NULL, removed_seq, message",
}
LISTINGS = [
    *("sessions", "runs", "compactions", "alerts", "dead-letters", "prices", "context", "report"),
    *("trace ledger", "trace second", "trace apples"),
]
_ASK = """
import json, sys
from typer.testing import CliRunner
from pipeline.cli.app import app
from pipeline.errors import PipelineError

def answer(command):
    try:
        return json.loads(CliRunner().invoke(app, command, catch_exceptions=False).stdout)
    except PipelineError:
        return None

print(json.dumps(list(map(answer, json.loads(sys.argv[1])))))
"""
# Paths are hashed with it, so another key would make other lines of the same logs.
FIGURES_KEY = {"PIPELINE_FIGURES_KEY": "the key of the released stores"}
_TRUTHS = {"partial_coverage", "pruned", "figures_only"}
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


def logs():
    kiso = {name: log for name, log in kiso_logs().items() if name not in ("pruned", "forgotten")}
    return five_agents.logs() + [
        five_agents.Log(f"inputs/{harness}/{name}.jsonl", lines)
        for harness, named in (("kiso", kiso), ("muse", muse_logs()))
        for name, lines in named.items()
    ]


def read_all(run, folder, *options):
    """Ingest a folder's logs by `run`, which takes a command's arguments."""
    # It exits 1 for the refused line.
    run("ingest", folder / "inputs", *options, status=1)
    if (folder / "figures").exists():
        run("ingest", folder / "figures", "--keep", "figures", *options, env=FIGURES_KEY)


def copy_logs(folder, target, with_later=False):
    for name in ("inputs", "figures"):
        if (folder / name).exists():
            shutil.copytree(folder / name, target / name, dirs_exist_ok=True)
    for path in folder.glob("later/**/*.jsonl") if with_later else ():
        append(target / path.relative_to(folder / "later"), path.read_bytes())
    return target


@contextmanager
def neutral_folder():
    NEUTRAL_FOLDER.mkdir()
    try:
        yield NEUTRAL_FOLDER
    finally:
        shutil.rmtree(NEUTRAL_FOLDER)


def loaded(text):
    """The last digit of a sum depends on the order in which a database added it up."""
    return json.loads(text, parse_float=lambda number: round(float(number), 9))


def age_of(moment):
    return f"{(datetime.now(UTC) - datetime.fromisoformat(moment)).days}d"


def fill(run, folder, place):
    """All that is done to a store, with the logs read from that empty place."""
    for log in logs():
        write(place / log.path, log.lines[: log.early])
    read_all(run, place, "--host", "build-01")
    run("prune", "--older-than", age_of(five_agents.EXPIRE_BEFORE), "--figures")
    run("prune", "--older-than", age_of(five_agents.PRUNE_BEFORE))
    for name in five_agents.FORGOTTEN:
        run("forget", name)
    for name in ("inputs", "figures"):
        shutil.rmtree(place / name)
    read_all(run, copy_logs(folder, place))
    run("prices", "--set", MODEL, "--input", 2, "--output", 10)


def read_shipped(run, command, folder):
    """`ship` or `ingest` a log of each agent with its text, and one as figures."""
    options = "--host", "build-01"
    run(command, *folder.glob("inputs/*/*-whole.jsonl"), folder / "inputs/muse/log", *options)
    figures = folder.glob("figures/*/*-figures.jsonl")
    run(command, *figures, "--keep", "figures", *options, env=FIGURES_KEY)


class Release:
    """The released code, working on one store."""

    def __init__(self, checkout, db):
        self.checkout, self.db = checkout, db

    def run(self, *arguments, status=0, env=None):
        self._python([*COMMAND, *map(str, arguments), "--db", self.db], status, env)

    def ask(self, questions):
        """In one process, as there are hundreds. The answer is None where a command refuses."""
        commands = [[*asked.split(), "--json", "--db", self.db] for asked in questions]
        printed = self._python([sys.executable, "-c", _ASK, json.dumps(commands)])
        return dict(zip(questions, loaded(printed), strict=True))

    def _python(self, command, status=0, env=None):
        env = environment({"PYTHONPATH": self.checkout, **(env or {})})
        done = subprocess.run(command, cwd=self.checkout, env=env, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    def ship(self, folder, topics):
        def run(*arguments, env=None):
            self._python([*COMMAND, *map(str, [*arguments, *topics.options])], env=env)

        with neutral_folder() as place:
            read_shipped(run, "ship", copy_logs(folder, place))
        return [
            {
                "topic": name,
                "key": record.key and record.key.decode(),
                "headers": {header: value.decode() for header, value in record.headers},
                "value": record.value.decode(),
            }
            for name in INPUT_TOPICS
            for record in topics.records(name)
        ]

    def answers(self):
        return self.listings() | {f"view {name}": view_rows(self.db, name) for name in VIEWS}

    def listings(self):
        found = self.ask(LISTINGS)
        names = [row["sessionId"] for row in found["sessions"] if row["harness"] != "muse"]
        questions = [f"{command} {name}" for name in names for command in ("messages", "context")]
        questions += [
            f"diff {row['sessionId']} {row['seq']}"
            for row in found["compactions"]
            if row["sessionId"] in names
        ]
        return found | self.ask(questions)


def view_rows(db, name):
    """In one form for both databases: times as SQLite gives them, and truth as a boolean."""

    def plain(column, value):
        if isinstance(value, datetime):
            return value.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        if isinstance(value, float):
            return round(value, 9)
        return bool(value) if column in _TRUTHS else value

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


def write_answers(path, answers):
    """A row of a listing on each line."""

    def text(answer):
        if not isinstance(answer, list):
            return json.dumps(answer, separators=(",", ":"))
        return "[" + ",".join(f"\n {text(row)}" for row in answer) + "]"

    entries = (f"{json.dumps(asked)}: {text(answer)}" for asked, answer in answers.items())
    path.write_text("{\n" + ",\n".join(entries) + "\n}\n")


def make(checkout, folder, postgres, scratch):
    for log in logs():
        write(folder / log.path, log.lines)
        if log.later:
            write(folder / "later" / log.path, log.later)
    file, database = str(scratch / "store.db"), postgres.new_database()
    for db in (file, database):
        with neutral_folder() as place:
            fill(Release(checkout, db).run, folder, place)
    # A letter has the time at which it was refused. One set of answers needs one time.
    with closing(sqlite3.connect(file)) as first, psycopg.connect(database) as second:
        (at,) = first.execute("SELECT at FROM dead_letter_rows").fetchone()
        second.execute("UPDATE dead_letter_rows SET at = %s", [at])
    (folder / "sqlite.sql").write_text(dump_sqlite(file), "utf-8")
    (folder / "postgresql.sql").write_text(dump_postgresql(postgres, database), "utf-8")
    answers, later = Release(checkout, file).answers(), []
    write_answers(folder / "answers.json", answers)
    for db in (str(scratch / "restored.db"), postgres.new_database()):
        restore(folder, db)
        release = Release(checkout, db)
        for asked, answer in release.answers().items():
            assert answer == answers[asked], asked
        release.run("verify")
        with neutral_folder() as place:
            read_all(release.run, copy_logs(folder, place, with_later=True))
        now = release.listings()
        later.append({asked: now[asked] for asked in now if now[asked] != answers.get(asked)})
    assert later[0] == later[1]
    write_answers(folder / "later.json", later[0])
    with closing(Kafka()) as kafka:
        write(folder / "shipped.jsonl", Release(checkout, file).ship(folder, Topics(kafka.address)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("checkout", type=Path, help="the released code")
    parser.add_argument("format", help="its store's format, such as 0007")
    given = parser.parse_args()
    folder = Path(__file__).with_name(given.format)
    # What a release wrote is made once, and never again.
    folder.mkdir()
    with closing(Postgres()) as postgres, tempfile.TemporaryDirectory() as scratch:
        make(given.checkout.resolve(), folder, postgres, Path(scratch))


if __name__ == "__main__":
    main()
