"""Commands that put the hook in, take it out, and tell whether it works."""

from collections.abc import Callable
from pathlib import Path

import typer

from pipeline import times
from pipeline.cli import options as o
from pipeline.cli.losses import quote
from pipeline.cli.output import complain, print_json, say
from pipeline.cli.privacy import masks_for_showing
from pipeline.errors import PipelineError
from pipeline.hooks.installing import Agent, agents
from pipeline.hooks.reading import story_of
from pipeline.jsontext import Json
from pipeline.model.passings import all_said
from pipeline.plural import counted, listed

_SHOWN = 5

hooks = typer.Typer(no_args_is_help=True, rich_markup_mode=None)


@hooks.command(help="Add the hook to each agent that is found. Other settings stay as they are.")
def install(harness: o.OnlyHarness = None) -> None:
    def one(agent: Agent) -> None:
        is_new, installed = agent.install(), agent.installed()
        done = "installed" if is_new else "already installed"
        say(f"{agent.harness.label}: {done} in {agent.path}")
        if problem := (is_new and agent.hook.approval) or (installed and installed.obstacle):
            say(f"  {problem}.")
        if is_new:
            say("  It works in sessions that are started or resumed from now on.")

    _for_each(harness, one)


@hooks.command(help="Take the hook out again.")
def uninstall(harness: o.OnlyHarness = None) -> None:
    def one(agent: Agent) -> None:
        done = f"removed from {agent.path}" if agent.uninstall() else "not installed"
        say(f"{agent.harness.label}: {done}")

    _for_each(harness, one)


@hooks.command(help="Tell whether the hook works, and what it last gave back.")
def status(harness: o.OnlyHarness = None, as_json: o.AsJson = False) -> None:
    rows: list[Json] = []
    try:
        _for_each(harness, lambda agent: (rows.append if as_json else _tell)(_status_of(agent)))
    finally:
        if as_json:
            print_json(rows)


def _for_each(name: str | None, action: Callable[[Agent], None]) -> None:
    """One agent's bad settings do not keep the others from being seen to."""
    every, has_failed = agents(), False
    chosen = [a for a in every if (a.harness.name == name if name else a.is_found)]
    labels = listed([each.harness.label for each in every], "or")
    if name and not chosen:
        raise PipelineError(f"{name} takes no hook; {labels} does")
    if not chosen:
        raise PipelineError(f"found no {labels} for this user: name one with --harness")
    for agent in chosen:
        try:
            action(agent)
        except (PipelineError, OSError) as error:
            complain(f"error: {agent.harness.label}: {error}")
            has_failed = True
    if has_failed:
        raise typer.Exit(1)


def _status_of(agent: Agent) -> Json:
    installed, last = agent.installed(), agent.last_run()
    problem = installed and (agent.fault(installed) or installed.obstacle)
    said = []
    if last and last.log and Path(last.log).is_file() and (secrets := masks_for_showing().secrets):
        logged = all_said(story_of(agent.harness, Path(last.log)).holders)
        said = [secrets.mask_text(each.text) for each in logged if each.seq in last.seqs]
    return {
        "harness": agent.harness.name,
        "label": agent.harness.label,
        "file": str(agent.path),
        "installed": installed is not None,
        "works": installed is not None and not problem,
        "problem": problem,
        "last": last
        and {
            "at": times.iso(last.at),
            "log": last.log,
            "error": last.problem,
            "givenBack": len(last.seqs),
            "shortened": last.shortened,
            "leftOut": last.left_out,
            "said": said,
        },
    }


def _tell(row: Json) -> None:
    if not row["installed"]:
        say(f"{row['label']}: not installed")
        return
    verdict = "and it works" if row["works"] else f"but it does not work. {row['problem']}"
    say(f"{row['label']}: installed in {row['file']}, {verdict}.")
    if (last := row["last"]) is None:
        say("  It has given nothing back yet.")
        return
    at = f"{last['at'][:19]}Z"
    if last["error"]:
        say(f"  At {at} it could not read the log ({last['error']}), and gave nothing back.")
    else:
        count = counted(last["givenBack"], "thing")
        cuts = f"{last['shortened']} shortened, {last['leftOut']} left out"
        say(f"  At {at} it gave back {count} said ({cuts}), from {last['log']}")
        for text in last["said"][:_SHOWN]:
            quote(">", text, full=False)
        if more := len(last["said"][_SHOWN:]):
            say(f"  and {more:,} more")
