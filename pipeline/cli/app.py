"""Gather the commands, and turn errors into a line and an exit status.

Commands import Faust, Kafka and the web server only when they run, to keep the others quick.
"""

import io
import logging
import os
import sys
from typing import Annotated

import typer

from pipeline.cli import (
    backup,
    collecting,
    costs,
    dashboard,
    kafka,
    listing,
    maintaining,
    tracing,
    transcript,
)
from pipeline.cli.output import SafeFormatter, complain, say
from pipeline.errors import PipelineError
from pipeline.retry import StoppedError

# What a shell reports for a program that SIGPIPE ended.
_BROKEN_PIPE_STATUS = 141

app = typer.Typer(
    help="See when coding agents compact their context, whether it worked, and what was lost.",
    no_args_is_help=True,
    add_completion=False,
    # A pretty traceback can show local variables, and so passwords and transcripts.
    pretty_exceptions_enable=False,
)
for module in (
    collecting,
    kafka,
    dashboard,
    listing,
    transcript,
    tracing,
    costs,
    maintaining,
    backup,
):
    app.add_typer(module.app)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        say(f"pipeline {version('compaction-pipeline')}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_show_version)
    ] = False,
) -> None:
    pass


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Into a file or a pipe, Windows would write a legacy code page, and double CSV's \r.
        encoding = "utf-8" if sys.platform == "win32" else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("pipeline").setLevel(logging.INFO)
    try:
        # On Windows even a quoted --exclude would be replaced by the files that it matches here.
        app(prog_name="pipeline", windows_expand_args=False)
    except StoppedError:
        pass
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(_BROKEN_PIPE_STATUS)
    except (PipelineError, OSError) as error:
        complain(f"error: {error}")
        sys.exit(1)
