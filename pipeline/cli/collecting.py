"""Commands that bring input in."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options as o
from pipeline.cli.reading import read_once
from pipeline.processing.batch import Labels
from pipeline.sources.folders import sqlite_files
from pipeline.sources.once import Reader
from pipeline.sources.sink import StoreSink
from pipeline.store.database import Store

app = typer.Typer()


@app.command()
def run(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Files and folders to follow.",
            show_default="this user's kiso and Muse folders",
            readable=False,
        ),
    ] = None,
    db: o.Db = o.DEFAULT_DB,
    host: o.HostLabel = None,
    kiso_version: o.KisoVersion = None,
    muse_command: o.MuseCommand = None,
    bind: o.Bind = o.DEFAULT_BIND,
    port: o.Port = o.DEFAULT_PORT,
) -> None:
    """Follow this machine's agents and serve the dashboard. No broker is needed."""
    stop = o.stop_on_signals()
    from pipeline.sources.collector import collecting_jobs, run_together
    from pipeline.web.server import dashboard_job

    with Store.open(db) as store:
        sink, labels, own_files = (
            StoreSink(store),
            Labels(host, kiso_version),
            sqlite_files(store.name),
        )
        jobs = collecting_jobs(paths or [], sink, labels, muse_command, own_files, stop)
        run_together([*jobs, dashboard_job(store, bind, port)], stop)


@app.command()
def ingest(
    paths: Annotated[
        list[Path],
        typer.Argument(help="Files and folders, or - for standard input.", readable=False),
    ],
    db: o.Db = o.DEFAULT_DB,
    host: o.HostLabel = None,
    kiso_version: o.KisoVersion = None,
    session: o.SessionName = None,
) -> None:
    """Read kiso logs and Muse captures once."""
    with Store.open(db) as store:
        reader = Reader(StoreSink(store), Labels(host, kiso_version), session)
        read_once(reader, paths, sqlite_files(store.name), "Read")
