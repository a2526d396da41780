"""The commands that list and show."""

import csv
import io

import pytest

from pipeline import project_messages
from tests.support.command import listing, pipeline
from tests.support.inputs import conversation, item, page, write

NASTY = "=SUM(A1) \x1b[2J\x9b1m [bold]x[/oops] \ud83d \0"
LOG = conversation(NASTY)


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reading")
    write(folder / "in/log.jsonl", LOG)
    write(
        folder / "in/pages.jsonl",
        [page("m", item("a"), item("b", "failed", reason=NASTY, trigger="manual"))],
    )
    pipeline("ingest", folder / "in", "--db", folder / "store.db", "--host", "ci-7")
    return folder / "store.db"


@pytest.mark.parametrize(
    ("filters", "count"),
    [
        ([], 4),
        (["--session", "log"], 2),
        (["--harness", "muse", "--state", "failed"], 1),
        (["--kind", "microcompacted"], 1),
        (["--trigger", "manual"], 1),
        (["--host", "ci-7", "--since", "2026-10-01"], 2),
        (["--until", "2026-10-05T10:00:00Z"], 2),
        (["--model", "none"], 0),
    ],
)
def test_compactions_can_be_filtered(db, filters, count):
    assert len(listing("compactions", "--db", db, *filters)) == count


@pytest.mark.parametrize(
    ("where", "last_seq"), [([], 12), (["--run", "run-1"], 6), (["--at", 3], 3)]
)
def test_messages_at_the_end_at_a_run_and_at_a_seq(db, where, last_seq):
    events = [record["event"] for record in LOG[: last_seq + 1]]
    assert listing("messages", "log", "--db", db, *where) == project_messages(events)


def test_a_diff_reads_as_what_went_and_what_came(db):
    output = pipeline("diff", "log", 8, "--db", db).stdout
    assert "0 removed, 1 rewritten, 0 added, 4 kept" in output
    assert "  + [old tool output cleared: read_file a.py]" in output


@pytest.mark.parametrize(
    "command",
    [["compactions"], ["compactions", "--csv"], ["messages", "log", "--at", 0], ["diff", "log", 9]],
)
def test_log_text_stays_text_on_a_terminal(db, command):
    output = pipeline(*command, "--db", db).stdout
    assert r"\x1b[2J\x9b1m [bold]x[/oops] \ud83d" in output
    assert not set(output) & set("\x1b\x9b\0")


def test_a_terminal_that_is_not_utf8_gets_escapes(db):
    assert (
        r"\u2192"
        in pipeline("diff", "log", 8, "--db", db, env={"PYTHONIOENCODING": "ascii"}).stdout
    )


def test_csv_holds_every_field_and_no_formula(db):
    rows = list(csv.DictReader(io.StringIO(pipeline("compactions", "--csv", "--db", db).stdout)))
    assert list(rows[0]) == list(listing("compactions", "--db", db)[0])
    assert rows[-1]["detail"].startswith("'=SUM")
    assert (rows[-1]["tokensBefore"], rows[-1]["tokensAfter"]) == ("70000", "")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["messages", "nobody"], "there is no session nobody"),
        (["messages", "m"], "Muse gives no messages"),
        (["messages", "log", "--run", "x"], "has no run x"),
        (["messages", "log", "--at", 2**70], "its seqs run from 0 to 12"),
        (["diff", "log", 3], "no compaction at seq 3"),
    ],
)
def test_asking_for_what_is_not_there(db, command, message):
    assert message in pipeline(*command, "--db", db, status=1).stderr


def test_a_mistyped_store_is_not_created(tmp_path):
    assert (
        "there is no store" in pipeline("sessions", "--db", tmp_path / "typo.db", status=1).stderr
    )
    assert not list(tmp_path.iterdir())
