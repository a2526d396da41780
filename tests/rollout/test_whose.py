"""Repository, branch, person and team; what they cost; and `--retain`."""

import subprocess
import threading

import pytest
from msgspec.structs import replace

from pipeline import times
from pipeline.model.paths import repository_at
from pipeline.sources.checkouts import repository_of
from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Follower
from pipeline.sources.sink import StoreSink
from tests.support import answers, claude_logs, codex_logs, leaks, pi_logs
from tests.support.command import Background, listing, pipeline
from tests.support.inputs import append, conversation, feed, jsonl, kiso_batch, log_batch, write
from tests.support.programs import eventually, require
from tests.support.rollout import new_token
from tests.web.serving import metrics, serving

SHOP = "git.example.com/acme/shop"


def git(folder, *words):
    settings = "-c", "user.name=n", "-c", "user.email=n@example.com"
    command = [require("git"), *settings, "-C", folder, *words]
    subprocess.run(command, check=True, capture_output=True, env={})


def checkout(folder, **remotes):
    folder.mkdir(parents=True)
    git(folder, "init")
    git(folder, "commit", "--allow-empty", "-m", "Begin")
    for name, address in remotes.items():
        git(folder, "remote", "add", name, address)
    return folder


def claude_log(folder, *branches):
    log = claude_logs.Log()
    log.note("queue-operation", operation="enqueue", sessionId=claude_logs.SESSION)
    for branch in branches:
        log.user("Go on.", cwd=str(folder), gitBranch=branch)
    return log.records


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("https://git.example.com/acme/shop.git", SHOP),
        ("https://name:pass/w@rd@Git.Example.com:8443/acme/shop/?token=abc", SHOP),
        ("git@git.example.com:acme/shop.git", SHOP),
        ("ssh://git@git.example.com:2222/acme/shop", SHOP),
        ("git.example.com:/acme/shop.git/", SHOP),
        ("https://name:pass/word?@git.example.com/acme/shop", None),
        ("/home/dev/shop.git", None),
        ("file:///home/dev/shop.git", None),
        ("C:/Users/dev/shop", None),
        ("../shop", None),
        ("*********", None),
    ],
)
def test_a_remote_is_its_host_and_path(address, name):
    assert repository_at(address) == name


def test_a_folder_is_of_its_checkouts_origin(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(home := checkout(tmp_path / "home", origin="host:settings")))
    shop = checkout(home / "shop", fork="host:mine", origin=f"https://name:secret@{SHOP}.git")
    git(shop, "worktree", "add", tmp_path / "tree")
    for folder in (shop, shop / "src/gone", tmp_path / "tree"):
        assert repository_of(str(folder)) == SHOP
    assert repository_of(str(checkout(shop / "inner", only="host:inner"))) == "host/inner"
    for folder in (checkout(shop / "local"), home / "notes", "shop", "/a\0b"):
        assert repository_of(str(folder)) is None


@pytest.mark.parametrize("keep", ["transcripts", "figures"])
def test_one_repository_is_one_row_from_any_folder_or_log(db, store, tmp_path, keep):
    shop = checkout(tmp_path / "shop", origin=f"https://name:secret@{SHOP}")
    git(shop, "worktree", "add", tmp_path / "tree")
    other = checkout(tmp_path / "other", origin="host:replaced-since")
    logged = {"branch": "fix-totals", "repository_url": "git@git.example.com:acme/shop.git"}
    header = codex_logs.header(git=logged)
    header["payload"]["cwd"] = str(other)
    write(tmp_path / "in/codex.jsonl", codex_logs.log(header, codex_logs.exchange("a", "b", 5, 1)))
    write(tmp_path / "in/claude.jsonl", claude_log(tmp_path / "tree", "main", "fix-totals", "HEAD"))
    write(tmp_path / "in/pi.jsonl", pi_logs.Log(cwd=str(shop / "src")).records)
    for _ in range(2):
        pipeline("ingest", tmp_path / "in", "--keep", keep, "--db", db)
    (row,) = listing("report", "--by", "repository", "--db", db)
    assert (row["sessions"], len(listing("report", "--db", db))) == (3, 3)
    branches = {each["harness"]: each["branch"] for each in answers.session_rows(store)}
    assert (branches["codex"], branches["pi"]) == (branches["claude-code"], None)
    filters = "--repository", row["group"], "--branch", branches["codex"]
    assert len(listing("sessions", *filters, "--db", db)) == 2
    stored = str(leaks.in_store(store))
    if keep == "figures":
        assert (row["group"][0], branches["codex"][0]) == ("#", "#")
        assert [word for word in ("acme", "fix-totals", "replaced") if word in stored] == []
    else:
        assert (row["group"], branches["codex"], "secret" in stored) == (SHOP, "fix-totals", False)
    pipeline("prune", "--older-than", "1d", "--db", db)
    pipeline("rebuild", "--db", db)
    assert len(listing("sessions", *filters, "--db", db)) == 2


def test_a_followed_log_gets_its_repository_when_it_names_its_folder(sqlite_store, tmp_path):
    first, second = claude_log(checkout(tmp_path / "shop", origin=f"https://{SHOP}"), "main")
    log = write(tmp_path / "in/claude.jsonl", [first])
    follower = Follower(Inputs([log.parent]), StoreSink(sqlite_store))
    follower.scan(threading.Event())
    append(log, jsonl([second]))
    follower.scan(threading.Event())
    assert [row["repository"] for row in answers.session_rows(sqlite_store)] == [SHOP]


def test_cost_goes_by_person_and_team_in_reports_views_and_metrics(db, store):
    new_token(db, "ship", "first", "--team", "web")
    log = claude_logs.Log()
    log.user("Begin.")
    log.reply("Done.", model="claude-sonnet-4-5")
    log.compact("It began.")
    batch = log_batch("claude-code", log.records)
    for person, team in (("first", "web"), ("second", "web"), ("third", "named by no token")):
        feed(store, replace(batch, labels=replace(batch.labels, person=person, team=team)))
    (each,) = {row["costUsd"] for row in listing("report", "--by", "person", "--db", db)}
    assert each > 0
    assert answers.sql(store, "SELECT count(*) FROM compactions WHERE team = 'web'") == [(2,)]
    with serving(store) as client:
        (row,) = client.get("/api/report?by=team&team=web&since=2020-01-01").json()
        assert (row["group"], row["costUsd"]) == ("web", pytest.approx(2 * each))
        assert [r["person"] for r in client.get("/api/compactions?person=third").json()] == [
            "third"
        ]
        costs = {name: usd for name, usd in metrics(client).items() if "cost_usd" in name and usd}
    assert costs == {
        'pipeline_cost_usd{harness="claude-code",team="web"}': pytest.approx(2 * each),
        'pipeline_cost_usd{harness="claude-code",team=""}': pytest.approx(each),
    }


@pytest.mark.parametrize("command", ["serve", "run"])
def test_retain_keeps_pruning_and_leaves_the_figures(sqlite_db, sqlite_store, tmp_path, command):
    def pruned():
        return [row["sessionId"] for row in answers.session_rows(sqlite_store) if row["pruned"]]

    def send(name, age):
        feed(
            sqlite_store,
            kiso_batch(conversation(name, (times.now() - times.duration(age)) // 1000), name),
        )

    (empty := tmp_path / "in").mkdir()
    send("old", "31d")
    send("recent", "29d")
    arguments = command, *[empty] * (command == "run"), "--db", sqlite_db, "--port", 0
    with Background(*arguments, "--retain", "30d") as server:
        eventually(lambda: "deleted the transcripts of 1 idle session" in server.output)
        assert (pruned(), server.stop()) == (["old"], 0)
    with Background(*arguments, "--retain", "2s") as server:
        eventually(lambda: "deleted the transcripts" in server.output)
        send("later", "0s")
        eventually(lambda: pruned() == ["later", "old", "recent"])
    assert len(answers.compactions(sqlite_store)) == 6
