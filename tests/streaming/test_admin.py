"""The shape of the topics that we create."""

from contextlib import closing
from dataclasses import replace

import pytest
from kafka.admin import ConfigResource
from kafka.errors import UnknownBrokerIdError

from pipeline.errors import PipelineError, UnavailableError
from pipeline.streaming import admin
from pipeline.streaming.failures import explained
from tests.support.kafka import Kafka
from tests.support.programs import eventually
from tests.support.topics import Topics


def replicas(topics):
    (count,) = {len(partition["replica_nodes"]) for partition in topics.partitions("runs")}
    return count


def own_settings(topics):
    with topics.admin() as client:
        found = client.describe_configs([ConfigResource("TOPIC", topics["runs"])])
    return {name: setting["value"] for name, setting in found["topic"][topics["runs"]].items()}


def test_three_brokers_give_three_replicas_of_which_two_must_ack():
    with closing(Kafka(brokers=3)) as kafka:
        default, two = Topics(kafka.address), Topics(kafka.address)
        two.cluster = replace(two.cluster, replication=2)
        for topics, count in ((default, 3), (two, 2)):
            topics.create("runs")
            assert eventually(lambda t=topics: replicas(t)) == count
        expected = {"max.message.bytes": "17825792", "min.insync.replicas": "2"}
        assert eventually(lambda: own_settings(default)) == expected


def test_more_replicas_than_brokers_is_an_error(topics):
    topics.cluster = replace(topics.cluster, replication=2)
    with pytest.raises(PipelineError, match=r"cannot create the topic .*replication factor"):
        topics.create("runs")


def test_a_cluster_that_refuses_our_record_size_makes_the_topic_with_its_own(topics, monkeypatch):
    monkeypatch.setattr(admin, "RECORD_BYTES", -1)
    topics.create("runs")
    assert replicas(topics) == 1
    assert "max.message.bytes" not in own_settings(topics)


def test_a_broker_that_is_not_listed_yet_is_waited_for(topics):
    with pytest.raises(UnavailableError), explained(topics.cluster):
        raise UnknownBrokerIdError(2)
