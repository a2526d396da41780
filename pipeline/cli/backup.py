"""The command that copies a store."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options as o
from pipeline.cli.output import say
from pipeline.store.backup import back_up

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The copy. It must not exist yet.", readable=False)],
    db: o.Db = o.DEFAULT_DB,
) -> None:
    """Copy a SQLite store, even one in use, to a file that only you can read."""
    back_up(db, file)
    say(f"Backed up to {file}.")
