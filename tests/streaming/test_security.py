"""SASL over TLS, and ACLs, against the real broker."""

import pytest
from kafka.admin import (
    ACL,
    ACLOperation,
    ACLPermissionType,
    ACLResourcePatternType,
    ResourcePattern,
    ResourceType,
)

from pipeline.errors import PipelineError
from pipeline.streaming.cluster import INPUT_TOPICS, OUTPUT_TOPICS, Security
from tests.support import answers
from tests.support.inputs import conversation, write
from tests.support.programs import eventually


def login(kafka, topics, mechanism="SCRAM-SHA-512", password=None):
    topics.options[1] = kafka.secure_address
    return {
        "PIPELINE_TLS_CA": kafka.certificate,
        "PIPELINE_SASL_MECHANISM": mechanism,
        "PIPELINE_SASL_USERNAME": kafka.username,
        "PIPELINE_SASL_PASSWORD": password or kafka.password,
    }


@pytest.mark.parametrize("mechanism", ["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"])
def test_ship_and_worker_log_in(mechanism, kafka, topics, sqlite_db, sqlite_store, tmp_path):
    env = login(kafka, topics, mechanism)
    topics.ship(write(tmp_path / "log.jsonl", conversation()), env=env)
    with topics.worker(sqlite_db, env=env) as worker:
        topics.await_store(sqlite_store)
        assert kafka.password not in worker.output
    answers.assert_projects_like_the_whole_log(sqlite_store, "log", conversation())
    topics.assert_published(sqlite_store)


@pytest.mark.parametrize("mechanism", ["PLAIN", "SCRAM-SHA-512"])
def test_a_wrong_password_ends_both_without_being_shown(
    mechanism, kafka, topics, sqlite_db, tmp_path
):
    env = login(kafka, topics, mechanism, "wrong-s3cret")
    with topics.worker(sqlite_db, env=env) as worker:
        shipped = topics.ship(write(tmp_path / "log.jsonl", conversation()), env=env, status=1)
        assert worker.process.wait(90) == 1
        for output in (worker.output, shipped.stdout + shipped.stderr):
            assert "authentication failed" in output
            assert "s3cret" not in output


def test_an_untrusted_broker_is_refused(kafka, topics, tmp_path):
    env = login(kafka, topics)
    del env["PIPELINE_TLS_CA"]
    log = write(tmp_path / "log.jsonl", conversation())
    assert "--tls-ca" in topics.ship(log, env=env, status=1).stderr


def test_a_login_implies_tls_and_needs_its_password(monkeypatch):
    security = Security(mechanism="PLAIN", username="fleet")
    monkeypatch.setenv("PIPELINE_SASL_PASSWORD", "x")
    assert security.client_options()["security_protocol"] == "SASL_SSL"
    monkeypatch.delenv("PIPELINE_SASL_PASSWORD")
    with pytest.raises(PipelineError, match="PIPELINE_SASL_PASSWORD"):
        security.client_options()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (["--tls-key"], "--tls-key needs --tls-cert"),
        (["--security-protocol", "PLAINTEXT", "--tls-ca"], "has no TLS"),
    ],
)
def test_a_tls_setting_that_would_have_no_effect_is_an_error(settings, cause, topics, tmp_path):
    log = write(tmp_path / "log.jsonl", conversation())
    assert cause in topics.ship(log, *settings, log, status=1).stderr


def limited_login(kafka, topics):
    return login(kafka, topics, "PLAIN") | {"PIPELINE_SASL_USERNAME": kafka.limited_username}


def acl(kafka, topics, right, name):
    if name == "store-":
        resource = ResourcePattern(
            ResourceType.GROUP, topics[name], ACLResourcePatternType.PREFIXED
        )
    else:
        resource = ResourcePattern(ResourceType.TOPIC, topics[name])
    user = f"User:{kafka.limited_username}"
    return ACL(user, "*", ACLOperation[right.upper()], ACLPermissionType.ALLOW, resource)


def grant(kafka, topics, rights):
    rules = [acl(kafka, topics, *right) for right in rights]
    with topics.admin() as admin:
        assert not admin.create_acls(rules)["failed"]
        eventually(lambda: all(is_in_force(admin, rule) for rule in rules))


def revoke(kafka, topics, right):
    rule = acl(kafka, topics, *right)
    with topics.admin() as admin:
        admin.delete_acls([rule])
        eventually(lambda: not is_in_force(admin, rule))


def is_in_force(admin, rule):
    """A broker hears of a change a little after the controller has answered."""
    found, _ = admin.describe_acls(rule)
    return bool(found)


# As docs/kafka.md lists them.
WORKER_RIGHTS = [
    *(("Read", name) for name in INPUT_TOPICS),
    *(("Write", name) for name in OUTPUT_TOPICS),
    ("Read", "store-"),
]


def test_ship_needs_only_the_topic_that_it_writes(kafka, topics, tmp_path):
    env, log = limited_login(kafka, topics), write(tmp_path / "in/log.jsonl", conversation())
    topic = topics["kiso-events"]
    assert f"Write the topic {topic}" in topics.ship(log, env=env, status=1).stderr
    grant(kafka, topics, [("Write", "kiso-events")])
    assert f"Create the topic {topic}" in topics.ship(log, env=env, status=1).stderr
    grant(kafka, topics, [("Create", "kiso-events")])
    topics.ship(log, env=env)
    revoke(kafka, topics, ("Create", "kiso-events"))
    with topics.follower(log.parent, tmp_path / "state.db", env=env) as shipper:
        eventually(lambda: len(topics.records("kiso-events")) == 2)
        revoke(kafka, topics, ("Write", "kiso-events"))
        write(tmp_path / "in/later.jsonl", conversation("later"))
        assert shipper.process.wait(90) == 1
        assert f"Write the topic {topic}" in shipper.output


@pytest.mark.parametrize("lost", [("Read", "kiso-events"), ("Write", "runs"), ("Read", "store-")])
def test_a_worker_needs_just_these_rights_and_exits_naming_one_that_it_lacks(
    lost, kafka, topics, sqlite_db, sqlite_store, tmp_path
):
    topics.create()
    topics.ship(write(tmp_path / "log.jsonl", conversation()))
    grant(kafka, topics, WORKER_RIGHTS)
    env, (right, name) = limited_login(kafka, topics), lost
    with topics.worker(sqlite_db, env=env) as running:
        topics.await_store(sqlite_store)
        topics.assert_published(sqlite_store)
        assert len(answers.compactions(sqlite_store)) == 2
        revoke(kafka, topics, lost)
        with topics.worker(sqlite_db, env=env) as starting:
            for worker in (running, starting):
                assert worker.process.wait(90) == 1
                kind = "group" if name == "store-" else "topic"
                assert f"needs the right to {right} the {kind} {topics[name]}" in worker.output


def test_a_worker_that_may_see_a_topic_but_not_write_it_exits(kafka, topics, sqlite_db):
    topics.create()
    grant(kafka, topics, [*set(WORKER_RIGHTS) - {("Write", "runs")}, ("Describe", "runs")])
    with topics.worker(sqlite_db, env=limited_login(kafka, topics)) as worker:
        assert worker.process.wait(90) == 1
        assert f"Write the topic {topics['runs']}" in worker.output
