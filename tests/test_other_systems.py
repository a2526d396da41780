"""What can be shown on Linux of macOS and Windows. mypy finds the calls that they lack."""

import json
import sys
import tomllib
from types import SimpleNamespace

import msgspec
import pytest

from pipeline.harnesses.base import FileUse
from pipeline.harnesses.registry import named
from pipeline.model.paths import is_within
from pipeline.sources import muse
from pipeline.sources.discover import Inputs
from pipeline.sources.exclusion import Exclusion
from pipeline.sources.follow import Bookmark, Stamp
from pipeline.sources.shipping import default_state_file
from pipeline.store.database import Store
from pipeline.web import tokens
from tests.support import answers, pi_logs
from tests.support.command import ROOT, pipeline
from tests.support.costly_logs import Claude, Codex, Pi
from tests.support.inputs import write

WINDOWS = SimpleNamespace(platform="win32")


def test_the_version_is_the_packages():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert pipeline("--version").stdout == f"pipeline {version}\n"


def test_shipping_needs_no_faust(tmp_path, topics):
    (tmp_path / "faust.py").write_text("raise ModuleNotFoundError('faust')")
    log = write(tmp_path / "s.jsonl", pi_logs.varied_log())
    env = {"PYTHONPATH": f"{tmp_path}:{ROOT}"}
    assert topics.ship(log, env=env).stdout.startswith("Sent")


@pytest.mark.parametrize(("variable", "under"), [("HOME", ".local/state"), ("XDG_STATE_HOME", "")])
def test_on_linux_the_bookmarks_stay_where_they_were(tmp_path, monkeypatch, variable, under):
    monkeypatch.delenv("XDG_STATE_HOME")
    monkeypatch.setenv(variable, str(tmp_path))
    folder = tmp_path / under / "compaction-pipeline"
    assert default_state_file("127.0.0.1:9092 pipeline.") == folder / "ship-5b4ab2fd396e.db"


def test_windows_keeps_its_token_though_every_file_there_looks_shared(tmp_path, monkeypatch):
    monkeypatch.setattr(tokens, "sys", WINDOWS)
    monkeypatch.delattr("os.geteuid")
    token = tokens.own_token(tmp_path)
    (tmp_path / "token").chmod(0o666)
    assert tokens.own_token(tmp_path) == token


@pytest.mark.parametrize(
    ("system", "given", "words"),
    [
        (WINDOWS, r"C:\O'Neil\#1\muse.exe serve", [r"C:\O'Neil\#1\muse.exe", "serve"]),
        (WINDOWS, r'"C:\Program Files\muse.cmd" serve', [r"C:\Program Files\muse.cmd", "serve"]),
        (sys, r"my\ muse 'a b' #1", ["my muse", "a b", "#1"]),
    ],
)
def test_a_command_is_split_as_its_system_would(monkeypatch, system, given, words):
    monkeypatch.setattr(muse, "sys", system)
    monkeypatch.setattr("shutil.which", str)
    assert muse.host_command(given, Inputs([])) == words


def test_a_bookmark_holds_the_128_bit_file_numbers_of_windows():
    mark = Bookmark("pi", "s", stamp=Stamp(2**128 - 1, 1, 1))
    assert msgspec.json.decode(msgspec.json.encode(mark), type=Bookmark) == mark


def test_a_stores_name_is_not_read_as_an_address(tmp_path):
    path = tmp_path / "a\\b %41 #é" / "store?mode=ro.db"
    with Store.open(path) as store:
        assert answers.session_rows(store) == []
    assert path.stat().st_size


@pytest.mark.parametrize(
    ("project", "folder", "is_inside"),
    [
        (r"C:\Users\Ann\shop", "c:/users/ann/", True),
        (r"c:\Users\Ann", r"C:\Users\Ann", True),
        (r"\\?\C:\Users\Ann\shop", r"C:\Users\Ann", True),
        (r"\\?\UNC\files\work\shop", r"\\Files\work", True),
        (r"C:\Users\Anna", r"C:\Users\Ann", False),
        (r"D:\Users\Ann", r"C:\Users\Ann", False),
        ("/Users/zoe\u0308/shop", "/Users/zo\u00eb", True),
        ("/home/Ann/shop", "/home/ann", False),
    ],
)
def test_a_folder_is_matched_by_the_rules_of_the_logs_system(project, folder, is_inside):
    assert is_within(project, folder) == is_inside
    assert Exclusion(Inputs([], excluded=[folder])).matches(project) == is_inside


@pytest.mark.parametrize(("glob", "is_excluded"), [("CLIENT-*", True), (".*", False)])
def test_a_glob_matches_the_names_in_a_windows_path(glob, is_excluded):
    assert Exclusion(Inputs([], excluded=[glob])).matches(r"C:\work\Client-a\src") == is_excluded


def test_a_windows_project_is_forgotten_however_it_is_spelled(tmp_path, db, store):
    for name, project in {"a": r"c:\Work\Shop\api", "b": r"C:\Work\Shop2"}.items():
        header, *rest = pi_logs.varied_log()
        log = [header | {"id": name, "cwd": project}, *(r | {"log": name} for r in rest)]
        write(tmp_path / f"logs/{name}.jsonl", log)
    pipeline("ingest", tmp_path / "logs", "--db", db)
    pipeline("forget", "--project", "C:/work/shop", "--db", db)
    assert [row["project"] for row in answers.session_rows(store)] == [r"C:\Work\Shop2"]


@pytest.mark.parametrize("keep", ["transcripts", "figures"])
def test_a_windows_file_is_counted_when_it_is_read_again(tmp_path, sqlite_db, sqlite_store, keep):
    for agent in (Claude(), Codex(), Pi()):
        agent.read(r"C:\shop\src\cart.py")
        agent.compact()
        agent.read(r"C:\shop\src\cart.py")
        agent.read(r"C:\shop\src\card.py")
        write(tmp_path / f"logs/{type(agent).__name__}.jsonl", agent.records)
    pipeline("ingest", tmp_path / "logs", "--keep", keep, "--db", sqlite_db)
    assert [row["rereads"] for row in answers.compactions(sqlite_store)] == [1, 1, 1]


@pytest.mark.parametrize(
    "command",
    [
        r"Get-Content src\zebra.py",
        r"Get-Content -Raw -LiteralPath 'src\zebra.py'",
        ["powershell.exe", "-Command", r"Get-Content -Path src\zebra.py"],
    ],
)
def test_codex_reads_a_file_through_powershell(command):
    codex, given = named("codex"), {"command": command}
    assert codex.file_use("shell", given) == [FileUse(r"src\zebra.py", False)]
    call = {"type": "function_call", "name": "shell", "arguments": json.dumps(given)}
    line = json.dumps({"type": "response_item", "payload": call}).encode()
    left = json.loads(codex.figures_only(line, b"key"))["payload"]["arguments"]
    assert "zebra" not in left
    assert len(codex.file_use("shell", json.loads(left))) == 1
