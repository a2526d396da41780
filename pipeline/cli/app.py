"""List the commands, and turn errors into a line and an exit status.

A command's module is imported only when it is run, so that each pays only for what it uses.
"""

import io
import logging
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from pipeline.cli.output import SafeFormatter, complain, say
from pipeline.errors import PipelineError
from pipeline.retry import StoppedError

# What a shell reports for a program that SIGPIPE ended.
_BROKEN_PIPE_STATUS = 141

# By module. Each names a function there, or a Typer of further commands.
COMMANDS = {
    "collecting": {
        "run": "Follow this machine's agents and serve the dashboard. No broker is needed.",
        "ingest": "Read agents' logs once.",
    },
    "losses": {
        "lost": "Show what was said that a session's context has lost. It needs no store.",
    },
    "hooks": {
        "hooks": "Give the model back what was said, after each compaction.",
    },
    "kafka": {
        "ship": "Send agents' logs to a server, or to Kafka.",
        "worker": "Run both Faust agents: from the input topics into the store.",
    },
    "dashboard": {
        "serve": "Serve the dashboard, the API and the metrics, and take what `ship` sends.",
        "alerts": "List the sessions in trouble, each with its evidence.",
        "report": "Compare how often groups compact, and at what cost.",
    },
    "people": {
        "tokens": "Create, list and revoke people's tokens.",
        "hosts": "List the hosts that have sent anything, and whether each is alive.",
    },
    "listing": {
        "sessions": "List sessions, and what any of them lacks.",
        "runs": "List runs with the size of their message tables.",
        "calls": "List a session's model calls with the tokens that were reported for them.",
        "compactions": "List compactions, oldest first. What a fork copied is listed once.",
        "dead-letters": "List refused input with its origin and the cause.",
    },
    "transcript": {
        "messages": "Show the messages that the model held, by default the latest.",
        "diff": "Show what a compaction lost, and what it removed, rewrote and added.",
    },
    "tracing": {
        "trace": "Show where some words were said, and which compaction lost them.",
    },
    "context": {
        "context": "Rank the tools and files that fill contexts, in the fleet or in one session.",
        "prices": "List or change the prices behind costs, in dollars for a million tokens.",
    },
    "maintaining": {
        "verify": "Compare every table with a fresh projection of the stored log.",
        "rebuild": "Derive the tables again from the stored logs.",
        "prune": "Delete the transcripts of idle sessions, and keep their figures.",
        "forget": "Delete sessions and their sub-agents for good, even if read again.",
        "backup": "Copy a SQLite store, even one in use, to a file that only you can read.",
    },
}


class _Commands(TyperGroup):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for name, help in (each for own in COMMANDS.values() for each in own.items()):
            self.commands[name] = TyperCommand(name, short_help=help)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, rest = super().resolve_command(ctx, args)
        return name, command(str(name)), rest


def command(name: str) -> Any:
    module, help = next((module, own[name]) for module, own in COMMANDS.items() if name in own)
    found = getattr(import_module(f"pipeline.cli.{module}"), name.replace("-", "_"))
    holder = typer.Typer(add_completion=False)
    if isinstance(found, typer.Typer):
        holder.add_typer(found, name=name, help=help)
    else:
        holder.command(name, help=help)(found)
    return typer.main.get_group(holder).commands[name]


app = typer.Typer(
    cls=_Commands,
    help="See when coding agents compact their context, whether it worked, and what was lost.",
    no_args_is_help=True,
    add_completion=False,
    # Rich takes longer to import than all the rest of `--help`.
    rich_markup_mode=None,
    # A pretty traceback can show local variables, and so passwords and transcripts.
    pretty_exceptions_enable=False,
)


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
