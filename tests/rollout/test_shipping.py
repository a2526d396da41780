"""`ship --to`: the same answers as any other route, whatever stands in the way."""

import os
import shutil
import signal
import sys
from base64 import b64encode
from contextlib import closing

import pytest

from tests.support import answers, corpus, leaks
from tests.support.command import ROOT, Background, listing, pipeline
from tests.support.harnesses import home_of_every_agent
from tests.support.inputs import append, conversation, jsonl, records, user, write
from tests.support.programs import eventually, free_port, require
from tests.support.proxies import Cutter, listening
from tests.support.rollout import Rollout, new_token

SECRET = "a8f3k29dk4mz71qp"


def events(rollout):
    return [row["events"] for row in rollout.get("/api/sessions")]


def but_for_the_person(store):
    refused = sorted((each.path, each.line, each.reason) for each in answers.letters(store))
    return answers.whoever_sent(store) | {"letters": refused}


@corpus.needs_corpus
@pytest.mark.parametrize("db", ["sqlite", "postgresql"], indirect=True)
def test_the_corpus_through_https_equals_a_plain_ingest(db, store, tmp_path, request):
    """Straight into SQLite, and through Kafka into PostgreSQL."""
    inputs = [corpus.CORPUS / "kiso", corpus.CORPUS / "msp", *corpus.agent_folders()]
    inputs += ["--host", "laptop"]
    topics = None if store.is_sqlite else request.getfixturevalue("topics")
    rollout = Rollout(db)
    with rollout.server(*(topics.options if topics else ())), rollout.behind_tls(tmp_path):
        rollout.ship(*inputs)
    if topics:
        assert answers.session_rows(store) == []
        topics.drain(db, store)
    assert {(r["person"], r["host"]) for r in answers.session_rows(store)} == {("first", "laptop")}
    expected = answers.ingested(*inputs, status=1, read=but_for_the_person)
    found = but_for_the_person(store)
    for name in expected:
        assert found[name] == expected[name], name
    pipeline("verify", "--db", db)


def test_the_token_says_whose_it_is_and_a_second_sending_changes_nothing(
    rollout, log, sqlite_store
):
    pinned = new_token(rollout.db, "ship", "second", "--team", "web", "--host", "runner")
    with rollout.serving():
        for _ in range(2):
            rollout.ship(log, "--host", "laptop")
            rollout.ship(log, "--host", "laptop", token=pinned)
    found = {(r["person"], r["team"], r["host"]) for r in answers.session_rows(sqlite_store)}
    assert found == {("first", None, "laptop"), ("second", "web", "runner")}
    assert len(answers.compactions(sqlite_store)) == 4
    pipeline("forget", "--host", "runner", "--db", rollout.db)
    assert [row["person"] for row in answers.session_rows(sqlite_store)] == ["first"]


@pytest.mark.parametrize(
    ("options", "kept"), [([], ["Deploy"]), (["--keep", "figures"], []), (["--no-mask"], None)]
)
def test_what_is_masked_or_left_out_never_reaches_the_server(
    rollout, tmp_path, sqlite_store, options, kept
):
    write(tmp_path / "in/a.jsonl", conversation(f"Deploy with API_KEY={SECRET}"))
    write(tmp_path / "in/client/b.jsonl", conversation("confidential", 1))
    with rollout.server("--no-mask"):
        rollout.ship(tmp_path / "in", "--exclude", "client", *options)
    stored, words = str(leaks.in_store(sqlite_store)), ["Deploy", SECRET, "confidential"]
    assert [each for each in words if each in stored] == (words[:2] if kept is None else kept)
    assert len(answers.compactions(sqlite_store)) == 2


def test_a_follower_resumes_and_refills_a_store_that_is_restored_or_new(rollout, tmp_path):
    lines, state = conversation(), tmp_path / "state.db"
    log = write(tmp_path / "in/log.jsonl", lines[:4])
    with rollout.follower(log.parent, state) as follower:
        with rollout.server():
            eventually(lambda: events(rollout) == [4])
            pipeline("backup", tmp_path / "backup.db", "--db", rollout.db)
            append(log, jsonl(lines[4:8]))
            eventually(lambda: events(rollout) == [8])
        append(log, jsonl(lines[8:10]))
        eventually(lambda: "trying again" in follower.output)
        with rollout.server():
            eventually(lambda: events(rollout) == [10])
            assert follower.stop() == 0
    with rollout.server(), rollout.follower(log.parent, state) as follower:
        append(log, jsonl(lines[10:]))
        eventually(lambda: events(rollout) == [len(lines)])
        assert follower.stop() == 0
        assert "again" not in follower.output

    restored = Rollout(shutil.copy(tmp_path / "backup.db", tmp_path / "r.db"), rollout.port)
    for other in (restored, Rollout(tmp_path / "new.db", rollout.port)):
        with other.server(), other.follower(log.parent, state) as follower:
            eventually(lambda: events(rollout) == [len(lines)])
            assert follower.stop() == 0
            assert "it is new, or was restored" in follower.output


def test_a_follower_sends_again_through_the_server_to_a_topic_made_again(rollout, topics, log):
    def shipped():
        return b"".join(record.value for record in topics.records("kiso-events"))

    state = log.parent.with_name("state.db")
    with rollout.server(*topics.options), rollout.follower(log.parent, state) as follower:
        eventually(lambda: shipped() == log.read_bytes())
        topics.make_again("kiso-events")
        eventually(lambda: "made again" in follower.output and shipped() == log.read_bytes())


def test_nothing_is_answered_as_kept_while_kafka_is_down(rollout, log):
    with rollout.server("--broker", f"127.0.0.1:{free_port()}"):
        done = rollout.ship(log, "--wait", "0s", status=1)
        assert "cannot keep shipments now" in done.stderr
        assert events(rollout) == []


@pytest.mark.parametrize("cut", ["request", "answer"])
def test_a_connection_that_is_cut_loses_and_doubles_nothing(rollout, log, cut, tmp_path):
    with (
        rollout.serving(),
        closing(Cutter(rollout.port)) as cutter,
        rollout.behind_tls(tmp_path, cutter.port),
    ):
        cutter.cuts += [cut, cut]
        assert rollout.ship(log).stderr.count("trying again") == 2
        assert (events(rollout), len(rollout.get("/api/compactions"))) == ([len(conversation())], 2)


def test_shipments_shrink_to_what_a_proxy_takes(rollout, tmp_path):
    def log_of(lines, size):
        prompts = (user(b64encode(os.urandom(size)).decode()) for _ in range(lines))
        return write(tmp_path / f"{lines}.jsonl", records(*prompts))

    with rollout.serving(), rollout.behind_tls(tmp_path, most_body="100k"):
        rollout.ship(log_of(40, 20_000))
        assert events(rollout) == [40]
        assert "client_max_body_size" in rollout.ship(log_of(1, 200_000), status=1).stderr


def test_the_longest_line_passes_the_proxy_and_the_server(rollout, tmp_path):
    noise = b64encode(os.urandom(12_000_000)).decode()
    with rollout.serving(), rollout.behind_tls(tmp_path):
        rollout.ship(write(tmp_path / "long.jsonl", records(user(noise))))
        assert events(rollout) == [1]


def test_a_certificate_is_checked(rollout, log, tmp_path):
    with rollout.serving(), rollout.behind_tls(tmp_path) as address:
        rollout.to[1] = address.replace("127.0.0.1", "localhost")
        assert "is not trusted" in rollout.ship(log, status=1).stderr
        rollout.to = ["--to", address]
        assert "is not trusted (see --tls-ca)" in rollout.ship(log, status=1).stderr
        assert events(rollout) == []
        rollout.ship(log, env={"SSL_CERT_FILE": tmp_path / "server.crt"})
        assert events(rollout)


def test_the_proxy_settings_are_honoured_but_never_for_plain_http(rollout, log, tmp_path):
    port, record = free_port(), tmp_path / "tinyproxy.log"
    (settings := tmp_path / "tinyproxy.conf").write_text(
        f'Port {port}\nListen 127.0.0.1\nTimeout 60\nMaxClients 5\nLogFile "{record}"\n'
    )
    names = "https_proxy", "http_proxy", "HTTPS_PROXY", "HTTP_PROXY"
    env = dict.fromkeys(names, f"http://127.0.0.1:{port}") | {"NO_PROXY": "", "no_proxy": ""}
    with rollout.serving(), listening([require("tinyproxy"), "-d", "-c", settings], port):
        rollout.ship(log, env=env)
        with rollout.behind_tls(tmp_path) as address:
            rollout.ship(log, env=env | {"no_proxy": "127.0.0.1"})
            assert "Request (" not in record.read_text()
            rollout.ship(log, env=env)
            assert f"CONNECT {address.removeprefix('https://')}" in record.read_text()


@pytest.mark.parametrize(
    ("address", "token", "cause"),
    [
        ("http://pipeline.invalid", "t", "must begin with https://"),
        ("http://localhost.invalid", "t", "must begin with https://"),
        ("pipeline.invalid", "t", "takes an address such as"),
        ("https://name:hunter2@pipeline.invalid", "t", "takes an address such as"),
        ("https://pipeline.invalid", "", "needs PIPELINE_SHIP_TOKEN"),
    ],
)
def test_a_bad_setting_is_refused_before_any_connection(log, address, token, cause, monkeypatch):
    monkeypatch.setattr("httpx.Client", lambda **_: pytest.fail("it would have connected"))
    done = pipeline("ship", log, "--to", address, env={"PIPELINE_SHIP_TOKEN": token}, status=1)
    assert cause in done.stderr
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize("ending", ["fails", "is cancelled"])
def test_the_ci_recipe_waits_for_the_server_and_keeps_the_jobs_status(rollout, tmp_path, ending):
    home = tmp_path / "home"
    env = home_of_every_agent(tmp_path / "written") | {"HOME": home}
    (program := tmp_path / "pipeline").write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -m pipeline "$@"'
    )
    program.chmod(0o700)
    token = new_token(rollout.db, "ship", "ci", "--team", "platform", "--host", "ci")
    env |= {"PATH": f"{tmp_path}:/usr/bin:/bin", "PIPELINE_TO": rollout.to[1]}
    agent = f'cp -r "{tmp_path}/written" "$HOME"; echo "token=$PIPELINE_SHIP_TOKEN."; '
    agent += "exit 3" if ending == "fails" else "exec sleep 600"
    recipe = [ROOT / "deploy/ci/run-and-ship.sh"]
    with Background(
        "sh", "-c", agent, command=recipe, env=env | {"PIPELINE_SHIP_TOKEN": token}
    ) as job:
        eventually(lambda: "token=." in job.output)
        if ending == "is cancelled":
            job.process.send_signal(signal.SIGTERM)
        eventually(lambda: "trying again" in job.output)
        with rollout.serving():
            assert job.process.wait(120) == (3 if ending == "fails" else 128 + signal.SIGTERM)
    found = listing("sessions", "--db", rollout.db)
    assert len({row["harness"] for row in found}) == 5
    assert {(row["host"], row["team"]) for row in found} == {("ci", "platform")}
