"""Read once, with a progress bar and then a summary: what `ingest` and `ship` have in common."""

import sys
from collections.abc import Collection, Sequence
from pathlib import Path

import typer

from pipeline.cli.output import complain, say
from pipeline.plural import counted
from pipeline.sources.once import Reader, Summary

_SHOWN = 10


def read_once(reader: Reader, paths: Sequence[Path], own_files: Collection[str], verb: str) -> None:
    files = reader.find(paths, own_files)
    if sys.stderr.isatty():
        _read_with_bar(reader, files)
    else:
        reader.read(files)
    summary = reader.summary
    _summarise(summary, paths, verb)
    if summary.refused or summary.unreadable or not summary.files:
        raise typer.Exit(1)


def _read_with_bar(reader: Reader, files: list[Path]) -> None:
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    columns = *Progress.get_default_columns(), DownloadColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        total = sum(file.stat().st_size for file in files if file.is_file())
        task = progress.add_task("Reading", total=total or None)
        reader.read(files, lambda size: progress.advance(task, size))


def _summarise(summary: Summary, paths: Sequence[Path], verb: str) -> None:
    parts = []
    if logs := summary.files["kiso"]:
        parts.append(f"{counted(summary.events, 'event')} from {counted(logs, 'kiso log')}")
    if captures := summary.files["muse"]:
        parts.append(
            f"{counted(summary.muse_values, 'record')} from {counted(captures, 'Muse file')}"
        )
    if parts:
        say(f"{verb} {' and '.join(parts)}.")
    else:
        complain(f"Found no kiso logs or Muse captures in {', '.join(map(str, paths))}.")
    if summary.ignored:
        say(f"Left out {counted(summary.ignored, 'record')} of pruned or forgotten sessions.")
    # A skipped log matters more than a skipped README, so it goes first.
    skipped = sorted(summary.skipped, key=lambda entry: ".jsonl" not in entry[0])
    letters = [(letter.origin, letter.reason) for letter in summary.first_letters]
    for show, heading, total, entries in (
        (say, "Skipped {:,}:", len(skipped), skipped),
        (complain, "Could not read {:,}:", len(summary.unreadable), summary.unreadable),
        (complain, "Refused {:,} (`pipeline dead-letters` lists them):", summary.refused, letters),
    ):
        if total:
            show(heading.format(total))
            for place, cause in entries[:_SHOWN]:
                show(f"  {place}: {cause}")
        if total > _SHOWN:
            show(f"  and {total - _SHOWN:,} more")
