"""The two commands that talk to Kafka."""

import logging
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options as o
from pipeline.cli.reading import read_once
from pipeline.errors import PipelineError
from pipeline.processing.batch import Labels
from pipeline.retry import with_retries
from pipeline.sources.folders import as_this_machine, default_folders, sqlite_files
from pipeline.sources.once import Reader
from pipeline.store.database import Store
from pipeline.streaming.cluster import Cluster, Security

app = typer.Typer()


@app.command()
def ship(
    broker: o.Broker,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Files and folders, or - for standard input.",
            show_default="this user's kiso and Muse folders",
            readable=False,
        ),
    ] = None,
    follow: Annotated[bool, o.setting("follow", "Keep sending what is added.")] = False,
    host: o.HostLabel = None,
    kiso_version: o.KisoVersion = None,
    session: o.SessionName = None,
    muse_command: o.MuseCommand = None,
    state: Annotated[
        Path | None, o.setting("state", "Where --follow notes how far it has read.")
    ] = None,
    topic_prefix: o.TopicPrefix = Cluster.prefix,
    partitions: o.Partitions = Cluster.partitions,
    replication: o.Replication = None,
    security_protocol: o.SecurityProtocol = None,
    tls_ca: o.TlsCa = None,
    tls_cert: o.TlsCert = None,
    tls_key: o.TlsKey = None,
    sasl_mechanism: o.SaslMechanism = None,
    sasl_username: o.SaslUsername = None,
) -> None:
    """Send kiso logs and Muse output to Kafka."""
    from pipeline.sources.collector import collecting_jobs, run_together
    from pipeline.streaming.clients import ensure_topics
    from pipeline.streaming.shipper import KafkaSink, default_state_file

    security = Security(security_protocol, tls_ca, tls_cert, tls_key, sasl_mechanism, sasl_username)
    cluster = Cluster(broker, topic_prefix, partitions, replication, security)
    labels = Labels(host, kiso_version)
    if not follow:
        if muse_command:
            raise PipelineError("--muse-command needs --follow")
        if not paths:
            paths, labels = _existing_default_folders(), as_this_machine(labels)
        with closing(KafkaSink(cluster)) as sink:
            read_once(Reader(sink, labels, session), paths, (), "Sent")
        return
    if session is not None:
        raise PipelineError("--session cannot go with --follow")
    stop = o.stop_on_signals()
    with (
        Store.open(state or default_state_file(cluster)) as notes,
        closing(KafkaSink(cluster, notes)) as sink,
    ):
        jobs = collecting_jobs(
            paths or [], sink, labels, muse_command, sqlite_files(notes.name), stop
        )
        # A wrong password should show now, not when the first line is written.
        with_retries(lambda: ensure_topics(cluster), stop)
        run_together(jobs, stop)


def _existing_default_folders() -> list[Path]:
    if found := [folder for folder in default_folders() if folder.exists()]:
        return found
    places = ", ".join(map(str, default_folders()))
    raise PipelineError(f"found no kiso or Muse folder; looked for {places}")


@app.command()
def worker(
    broker: o.Broker,
    db: o.Db = o.DEFAULT_DB,
    health_bind: Annotated[
        str, o.setting("health-bind", "Where to serve /healthz and /metrics.")
    ] = "127.0.0.1",
    health_port: Annotated[
        int | None,
        o.setting(
            "health-port", "Their port.", min=0, max=65535, show_default="9464, or any free one"
        ),
    ] = None,
    session_timeout: Annotated[
        float,
        o.setting(
            "session-timeout",
            "Seconds of silence before others take our partitions.",
            min=1,
            max=80,
        ),
    ] = 15,
    topic_prefix: o.TopicPrefix = Cluster.prefix,
    partitions: o.Partitions = Cluster.partitions,
    replication: o.Replication = None,
    security_protocol: o.SecurityProtocol = None,
    tls_ca: o.TlsCa = None,
    tls_cert: o.TlsCert = None,
    tls_key: o.TlsKey = None,
    sasl_mechanism: o.SaslMechanism = None,
    sasl_username: o.SaslUsername = None,
) -> None:
    """Run both Faust agents: from the input topics into the store."""
    stop = o.stop_on_signals()
    from pipeline.streaming.health import Health, serve_health
    from pipeline.streaming.worker import Worker, run_and_exit

    # Whatever ends Faust is reported by the worker, once.
    for library in ("faust", "mode"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    security = Security(security_protocol, tls_ca, tls_cert, tls_key, sasl_mechanism, sasl_username)
    cluster = Cluster(broker, topic_prefix, partitions, replication, security)
    health = Health()
    serve_health(health_bind, health_port, health)
    store = with_retries(lambda: Store.open(db), stop)
    run_and_exit(Worker(store, cluster, health, stop), session_timeout)
