"""The two ends of a fleet: `ship` on each machine, and the `worker` behind Kafka."""

import logging
import os
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from pipeline import times
from pipeline.cli import options as o
from pipeline.cli import privacy
from pipeline.cli.collecting import read_once
from pipeline.cli.output import complain, print_json
from pipeline.errors import PipelineError
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, Labels
from pipeline.ingest.maintenance import open_store
from pipeline.plural import listed
from pipeline.retry import with_retries
from pipeline.sources.discover import Inputs, sqlite_files
from pipeline.sources.once import FileReader
from pipeline.sources.shipping import Route, Shipper, default_state_file, straight_to
from pipeline.sources.sink import Pulse
from pipeline.store.database import Store
from pipeline.streaming.cluster import Cluster, Security

_BY_DEFAULT = [harness for harness in registry.HARNESSES if harness.ships_by_default]
_PATIENCE = times.duration("2m")


@o.with_security
def ship(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Files and folders, or - for standard input.",
            show_default="this user's folders",
            readable=False,
        ),
    ] = None,
    *,
    to: Annotated[
        str | None,
        o.setting("to", "Where `serve` is. It needs PIPELINE_SHIP_TOKEN.", metavar="URL"),
    ] = None,
    broker: Annotated[
        str | None, o.setting("broker", "Or else Kafka's host:port, with commas between several.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print each record as JSON, and send nothing.")
    ] = False,
    follow: Annotated[bool, o.setting("follow", "Keep sending what is added.")] = False,
    wait: Annotated[
        int | None,
        o.setting(
            "wait",
            "Without --follow, how long to wait out an outage.",
            parser=o.parser(times.duration),
            metavar="TIME",
            show_default="2m with --to, else 0s",
        ),
    ] = None,
    harness: Annotated[
        list[str] | None,
        o.setting(
            "harness",
            f"Send only this agent's logs: {', '.join(registry.NAMES)} or all. Repeatable.",
            metavar="NAME",
            show_default=f"with a path, all; else {listed([each.name for each in _BY_DEFAULT])}",
        ),
    ] = None,
    host: o.HostLabel = None,
    kiso_version: o.KisoVersion = None,
    session: o.SessionName = None,
    muse_command: o.MuseCommand = None,
    state: Annotated[
        Path | None, o.setting("state", "Where it notes its settings, and how far it has read.")
    ] = None,
    topic_prefix: o.TopicPrefix = Cluster.prefix,
    partitions: o.Partitions = Cluster.partitions,
    replication: o.Replication = None,
    security: Callable[[], Security],
    mask: privacy.Mask = True,
    mask_patterns: privacy.MaskPatterns = None,
    keep: privacy.Keep = None,
    exclude: privacy.Exclude = None,
) -> None:
    if to is not None and broker is not None:
        raise PipelineError("give --to or --broker, not both; PIPELINE_BROKER may be set")
    if to is None and broker is None and not dry_run:
        raise typer.BadParameter(
            "it is needed, unless with --to or --dry-run", param_hint="--broker"
        )
    if to is not None:
        host = host or socket.gethostname()
    cluster = Cluster(broker or "localhost", topic_prefix, partitions, replication, security())
    masks = privacy.masks_of(None, mask, mask_patterns, keep)
    harnesses = _to_ship(harness or [], bool(paths))
    inputs = Inputs(
        paths or [], Labels(host, kiso_version), harnesses, excluded=privacy.globs_of(exclude)
    )
    if dry_run:
        from pipeline.streaming.destination import RehearsalSink

        rehearsal = RehearsalSink(cluster, masks, print_json)
        read_once(FileReader(_existing(inputs), rehearsal, session), "Would send", complain)
        return
    if muse_command and not follow:
        raise PipelineError("--muse-command needs --follow")
    if session is not None and follow:
        raise PipelineError("--session cannot go with --follow")
    stop = o.stop_on_signals() if follow else None
    with ExitStack() as stack:
        route, address = _route(stack, to, cluster)
        state = state or default_state_file(address)
        notes = None
        # A one-off with nothing to remember must work where it cannot write.
        if follow or keep == "figures" or mask_patterns or state.exists():
            notes = stack.enter_context(Store.open(state))
            masks = privacy.masks_of(notes, mask, mask_patterns, keep)
            inputs = replace(inputs, own_files=sqlite_files(notes.name))
        if stop is not None:
            from pipeline.sources.collecting import collecting_job

            pulse = Pulse(inputs.or_this_machines().labels.host)
            collecting_job(inputs, Shipper(route, masks, notes, pulse), muse_command)(stop)
        else:
            wait = (_PATIENCE if to else 0) if wait is None else wait
            sink = Shipper(_patient(route, wait / times.SECOND), masks, notes)
            read_once(FileReader(_existing(inputs), sink, session), "Sent")


def _route(stack: ExitStack, to: str | None, cluster: Cluster) -> tuple[Route, str]:
    """With the destination's address. Each loads only its own client."""
    if to is None:
        from pipeline.streaming.destination import KafkaDestination

        topics = stack.enter_context(closing(KafkaDestination(cluster)))
        return straight_to(topics), f"{cluster.broker} {cluster.prefix}"
    from pipeline.sources.https import Server

    token = os.environ.get("PIPELINE_SHIP_TOKEN", "").strip()
    server = stack.enter_context(closing(Server(to, token, cluster.security.tls_context())))
    return server.send, server.address


def _patient(route: Route, seconds: float) -> Route:
    return lambda shipment: with_retries(lambda: route(shipment), threading.Event(), seconds)


def _to_ship(names: list[str], has_paths: bool) -> list[Harness]:
    """An agent's own folders are sent only if it is shipped by default, or is asked for."""
    names = [part for name in names for part in name.split(",")]
    try:
        chosen = [registry.named(name) for name in dict.fromkeys(names) if name != "all"]
    except PipelineError as error:
        raise typer.BadParameter(str(error), param_hint="--harness") from None
    if "all" in names or (has_paths and not names):
        return list(registry.HARNESSES)
    chosen = chosen or _BY_DEFAULT
    others = [each for each in registry.HARNESSES if each not in chosen and not has_paths]
    if found := [each for each in others if any(folder.exists() for folder in each.folders())]:
        options = " ".join(f"--harness {each.name}" for each in (*chosen, *found))
        labels = listed([each.label for each in found])
        complain(f"Not sending the logs of {labels} on this machine. To send them too: {options}")
    return chosen


def _existing(inputs: Inputs) -> Inputs:
    if inputs.paths:
        return inputs
    inputs = inputs.or_this_machines()
    if found := [folder for folder in inputs.paths if folder.exists()]:
        return replace(inputs, paths=found)
    labels = listed([harness.label for harness in inputs.harnesses], "or")
    raise PipelineError(f"found no {labels} folder; looked for {', '.join(map(str, inputs.paths))}")


@o.with_security
def worker(
    *,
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
    security: Callable[[], Security],
    mask: privacy.Mask = True,
    mask_patterns: privacy.MaskPatterns = None,
) -> None:
    if sys.platform == "win32":
        raise PipelineError("the worker does not run on Windows: use WSL or docker-compose.yml")
    stop = o.stop_on_signals()
    from pipeline.streaming.health import WorkerStatus, serve_health
    from pipeline.streaming.worker import Worker, run_and_exit

    # Whatever ends Faust is reported by the worker, once.
    for library in ("faust", "mode"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    cluster = Cluster(broker, topic_prefix, partitions, replication, security())
    # A bad file should not have to wait for the store.
    privacy.patterns_in(mask_patterns)
    status = WorkerStatus()
    serve_health(health_bind, health_port, status)
    store = with_retries(lambda: open_store(db), stop)
    masks = with_retries(lambda: privacy.masks_of(store, mask, mask_patterns), stop)
    run_and_exit(Worker(store, cluster, masks, status, stop), session_timeout)
