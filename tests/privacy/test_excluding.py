"""`--exclude`."""

import logging
import threading

import pytest

from pipeline.sources.discover import Inputs
from pipeline.sources.follow import Follower
from pipeline.sources.sink import StoreSink
from tests.support import answers, claude_logs, codex_logs, leaks, pi_logs
from tests.support.codex_logs import uuid
from tests.support.command import pipeline
from tests.support.inputs import conversation, write
from tests.support.programs import eventually, running

PARENT, CHILD, GRANDCHILD, OTHER = map(uuid, (9, 3, 2, 1))


def claude(project, session=PARENT, **fields):
    log = claude_logs.Log()
    log.user("Go.", cwd=str(project), sessionId=session, **fields)
    return log.records


def codex(project, session, **fields):
    header = codex_logs.header(session, **fields)
    header["payload"]["cwd"] = project
    return codex_logs.log(header, codex_logs.exchange("Go.", "Done.", 500, 101))


def pi(project, **fields):
    header, *entries = leaks.pi_log(["Go."])
    return [header | {"cwd": project, **fields}, *entries]


def spawned_by(parent):
    return {"source": {"subagent": {"thread_spawn": {"parent_thread_id": parent}}}}


FAMILIES = {
    "claude-code": lambda: {
        f"acme/{PARENT}.jsonl": claude("/clients/acme"),
        f"acme/{PARENT}/subagents/agent-a.jsonl": claude("/tmp", agentId="a", isSidechain=True),
        f"a-tree/{CHILD}.jsonl": claude("/tmp", CHILD, forkedFrom={"sessionId": PARENT}),
        f"a-tree/{GRANDCHILD}.jsonl": [
            {"type": "queue-operation", "operation": "enqueue", "timestamp": "2030-01-01"},
            *claude("/tmp", GRANDCHILD),
        ],
        f"shop/{OTHER}.jsonl": claude("/shop", OTHER),
    },
    "codex": lambda: {
        f"2026/03/02/rollout-{PARENT}.jsonl": codex("/clients/acme", PARENT),
        f"2026/03/01/rollout-{CHILD}.jsonl": codex("/tmp", CHILD, forked_from_id=PARENT),
        f"2026/02/01/rollout-{GRANDCHILD}.jsonl": codex("/tmp", GRANDCHILD, **spawned_by(CHILD)),
        f"2026/03/03/rollout-{OTHER}.jsonl": codex("/shop", OTHER, forked_from_id=uuid(77)),
    },
    "pi": lambda: {
        f"z/t_{PARENT}.jsonl": pi("/clients/acme"),
        f"a/t_{CHILD}.jsonl": pi("/tmp", parentSession=f"/z/t_{PARENT}.jsonl"),
        f"b/t_{OTHER}.jsonl": pi("/shop"),
    },
}


def projects(store):
    return sorted(row["project"] for row in answers.session_rows(store))


@pytest.mark.parametrize(
    ("glob", "left"),
    [
        ("/home/dev/shop", {"codex", "kiso"}),
        ("/home/*", {"codex", "kiso"}),
        ("dev/*", {"codex", "kiso"}),
        ("shop", {"kiso"}),
        ("bill*", {"claude-code", "codex", "pi"}),
        ("/home/dev/sho", {"claude-code", "codex", "kiso", "pi"}),
    ],
)
def test_an_excluded_project_is_not_read(glob, left, tmp_path, sqlite_db, sqlite_store):
    write(tmp_path / "logs/projects/billing/s.jsonl", conversation())
    for name in ("claude-code", "codex", "pi"):
        write(tmp_path / f"logs/{name}.jsonl", leaks.LOGS[name](["hello"]))
    done = pipeline("ingest", tmp_path / "logs", "--exclude", glob, "--db", sqlite_db)
    assert {row["harness"] for row in answers.session_rows(sqlite_store)} == left
    assert (f"--exclude {glob} matches no session" in done.stderr) == (len(left) == 4)


@pytest.mark.parametrize("harness", FAMILIES)
def test_sub_agents_and_forks_go_with_their_parent(harness, tmp_path, sqlite_db, sqlite_store):
    for name, records in FAMILIES[harness]().items():
        write(tmp_path / "logs" / name, records)
    pipeline("ingest", tmp_path / "logs", "--exclude", "/clients/*", "--db", sqlite_db)
    assert projects(sqlite_store) == ["/shop"]


@pytest.mark.parametrize(
    ("harness", "folder"), [("claude-code", "a"), ("codex", ".codex/sessions")]
)
def test_the_parent_need_not_be_among_the_paths(harness, folder, tmp_path):
    paths = [write(tmp_path / folder / name, log) for name, log in FAMILIES[harness]().items()]
    options = "--exclude", "/clients/*", "--dry-run"
    assert pipeline("ship", paths[1], *options, env={"HOME": tmp_path}).stdout == ""


@pytest.mark.parametrize("harness", FAMILIES)
def test_a_follower_leaves_out_those_that_come_later(harness, tmp_path, sqlite_store, caplog):
    (folder := tmp_path / "logs").mkdir()
    follower = Follower(Inputs([folder], excluded=["/clients/*"]), StoreSink(sqlite_store))
    with caplog.at_level(logging.WARNING), running(follower.run):
        eventually(lambda: "--exclude /clients/* matches no session" in caplog.text)
    for name, records in FAMILIES[harness]().items():
        write(folder / name, records)
        follower.scan(threading.Event())
    assert projects(sqlite_store) == ["/shop"]


@pytest.mark.parametrize(
    ("value", "left"),
    [
        ("/work/My Clients/*", ["/home/shop", "/work/My"]),
        ("/work/My Clients/* /home/shop", ["/work/My"]),
        ("/work/My Clients:/home/*", ["/work/My"]),
        ("acme shop", ["/work/My"]),
    ],
)
def test_the_variable_may_have_spaces_and_several_globs(
    value, left, tmp_path, sqlite_db, sqlite_store
):
    for number, project in enumerate(["/work/My Clients/acme", "/work/My", "/home/shop"]):
        write(tmp_path / f"logs/{uuid(number)}.jsonl", claude(project, uuid(number)))
    pipeline("ingest", tmp_path / "logs", "--db", sqlite_db, env={"PIPELINE_EXCLUDE": value})
    assert projects(sqlite_store) == left


@pytest.mark.parametrize(
    ("glob", "project"),
    [
        ("./clients/*", "home/clients/acme"),
        ("../home/clients", "home/clients/acme/api"),
        ("clients/*", "home/clients/acme"),
        (".", "home/clients/acme"),
        ("~/linked/*", "disk/acme"),
        ("~/linked/*", "disk/since-deleted"),
        ("linked", "disk/acme"),
        ("~/clients/*", "disk/acme"),
        ("../disk/*", "home/linked/acme"),
        ("~/[old]", "home/[old]/acme"),
    ],
)
def test_a_folder_is_excluded_however_it_is_reached(glob, project, tmp_path):
    home = tmp_path / "home"
    for folder in (home / "clients/acme", tmp_path / "disk/acme"):
        folder.mkdir(parents=True)
    (home / "linked").symlink_to(tmp_path / "disk")
    (home / "clients/far").symlink_to(tmp_path / "disk/acme")
    write(tmp_path / f"logs/{PARENT}.jsonl", claude(tmp_path / project))
    write(tmp_path / f"logs/{OTHER}.jsonl", pi_logs.varied_log())
    options = "--exclude", glob, "--dry-run"
    done = pipeline("ship", tmp_path / "logs", *options, cwd=home, env={"HOME": home})
    assert (PARENT in done.stdout, OTHER in done.stdout, "Warning" in done.stderr) == (
        False,
        True,
        False,
    )
