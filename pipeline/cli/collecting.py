"""Commands that bring input in."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options as o
from pipeline.cli.reading import read_once
from pipeline.processing.parcel import Labels
from pipeline.sources.folders import sqlite_files
from pipeline.sources.once import Reader
from pipeline.sources.sink import StoreSink
from pipeline.store.database import Store

app = typer.Typer()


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
