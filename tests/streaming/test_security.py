"""SASL over TLS, against the real broker."""

from unittest.mock import Mock

import pytest

from pipeline.errors import PipelineError
from pipeline.streaming import clients
from pipeline.streaming.cluster import Cluster, Security
from tests.support import answers
from tests.support.inputs import conversation, write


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
    ("brokers", "asked", "replicas"), [(1, None, 1), (3, None, 3), (5, None, 3), (5, 2, 2)]
)
def test_replication_is_three_where_there_are_three_brokers(brokers, asked, replicas):
    admin = Mock()
    admin.describe_cluster.return_value = {"brokers": [{}] * brokers}
    admin.create_topics.return_value = {"topics": []}
    clients._create(admin, Cluster("127.0.0.1:1", replication=asked), ["topic"])
    assert admin.create_topics.call_args.args[0]["topic"]["replication_factor"] == replicas
