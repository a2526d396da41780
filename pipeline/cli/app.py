"""Gather the commands, and turn errors into a line and an exit status.

Commands import Faust, Kafka and the web server only when they run, to keep the others quick.
"""

import io
import logging
import os
import signal
import sys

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
from pipeline.cli.output import SafeFormatter, complain
from pipeline.errors import PipelineError
from pipeline.retry import StoppedError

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


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("pipeline").setLevel(logging.INFO)
    try:
        app(prog_name="pipeline")
    except StoppedError:
        pass
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(128 + signal.SIGPIPE)
    except (PipelineError, OSError) as error:
        complain(f"error: {error}")
        sys.exit(1)
