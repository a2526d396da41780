"""Commands that bring input in."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli import options as o
from pipeline.cli import privacy, stores
from pipeline.cli.output import complain, say
from pipeline.harnesses import registry
from pipeline.harnesses.base import Labels
from pipeline.ingest.maintenance import open_store
from pipeline.plural import counted, listed
from pipeline.sources.discover import Inputs, Skip, sqlite_files
from pipeline.sources.once import FileReader, Summary
from pipeline.sources.sink import Pulse, StoreSink

_SHOWN = 10


def run(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Files and folders to follow.",
            show_default=f"this user's {registry.labels()} folders",
            readable=False,
        ),
    ] = None,
    db: o.Db = o.DEFAULT_DB,
    host: o.HostLabel = None,
    kiso_version: o.KisoVersion = None,
    muse_command: o.MuseCommand = None,
    bind: o.Bind = o.DEFAULT_BIND,
    port: o.Port = o.DEFAULT_PORT,
    notify: o.Notify = None,
    public_url: o.PublicUrl = None,
    retain: o.Retain = None,
    mask: privacy.Mask = True,
    mask_patterns: privacy.MaskPatterns = None,
    keep: privacy.Keep = None,
    exclude: privacy.Exclude = None,
) -> None:
    stop = o.stop_on_signals()
    from pipeline.sources.collecting import collecting_job, run_together
    from pipeline.sources.follow import Followed
    from pipeline.sources.shipping import StoreDestination
    from pipeline.web.server import dashboard_job

    with open_store(db) as store:
        masks = privacy.masks_of(store, mask, mask_patterns, keep)
        inputs = Inputs(
            paths or [],
            Labels(host, kiso_version),
            own_files=sqlite_files(store.name),
            excluded=privacy.globs_of(exclude),
        )
        stores.remember(store)
        followed = Followed()
        sink = StoreSink(store, masks, Pulse(inputs.or_this_machines().labels.host))
        collecting = collecting_job(inputs, sink, muse_command, followed)
        dashboard = dashboard_job(
            store,
            bind,
            port,
            notify=notify or (),
            public_url=public_url,
            followed=followed,
            destination=StoreDestination(store, masks),
            retain=retain,
        )
        run_together([collecting, dashboard], stop)


def ingest(
    paths: Annotated[
        list[Path],
        typer.Argument(help="Files and folders, or - for standard input.", readable=False),
    ],
    db: o.Db = o.DEFAULT_DB,
    host: o.HostLabel = None,
    kiso_version: o.KisoVersion = None,
    session: o.SessionName = None,
    mask: privacy.Mask = True,
    mask_patterns: privacy.MaskPatterns = None,
    keep: privacy.Keep = None,
    exclude: privacy.Exclude = None,
) -> None:
    with open_store(db) as store:
        masks = privacy.masks_of(store, mask, mask_patterns, keep)
        inputs = Inputs(
            paths,
            Labels(host, kiso_version),
            own_files=sqlite_files(store.name),
            excluded=privacy.globs_of(exclude),
        )
        read_once(FileReader(inputs, StoreSink(store, masks), session), "Read")


def read_once(reader: FileReader, verb: str, say: Callable[[str], None] = say) -> None:
    """With a progress bar and then a summary."""
    files, summary = reader.find(), reader.summary
    if sys.stderr.isatty():
        _read_with_bar(reader, files)
    else:
        reader.read(files)
    _summarise(summary, reader.inputs.paths, verb, say)
    for warning in reader.exclusion.warnings():
        complain(f"Warning: {warning}.")
    if summary.refused or summary.unreadable or not (summary.files or summary.has_routine_files):
        raise typer.Exit(1)


def _read_with_bar(reader: FileReader, files: list[Path]) -> None:
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    columns = *Progress.get_default_columns(), DownloadColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        total = sum(file.stat().st_size for file in files if file.is_file())
        task = progress.add_task("Reading", total=total or None)
        reader.read(files, lambda size: progress.advance(task, size))


def _summarise(
    summary: Summary, paths: Sequence[Path], verb: str, say: Callable[[str], None]
) -> None:
    report = summary.report
    parts = [
        f"{counted(report.lines[each.name], each.line_noun)} from "
        + counted(summary.files[each.name], f"{each.label} {each.file_noun}")
        for each in registry.HARNESSES
        if summary.files[each.name]
    ]
    if parts:
        say(f"{verb} {listed(parts)}.")
    else:
        complain(f"Found no session of {registry.labels('or')} in {', '.join(map(str, paths))}.")
    if report.ignored:
        say(f"Left out {counted(report.ignored, 'record')} whose text was pruned or forgotten.")
    for remark in report.remarks:
        say(f"Note: {remark}.")
    # A skipped log matters more than a skipped README, so it goes first and is always shown.
    skipped = sorted(summary.skipped, key=lambda skip: skip.is_routine)
    most_skipped = max(_SHOWN, sum(not skip.is_routine for skip in skipped))
    letters = [Skip(letter.origin, letter.reason) for letter in report.letters]
    for show, heading, total, entries in (
        (say, "Skipped {:,}:", len(skipped), skipped[:most_skipped]),
        (complain, "Could not read {:,}:", len(summary.unreadable), summary.unreadable),
        (complain, "Refused {:,} (`pipeline dead-letters` lists them):", summary.refused, letters),
    ):
        if total:
            show(heading.format(total))
        for entry in entries:
            show(f"  {entry.place}: {entry.reason}")
        if total > len(entries):
            show(f"  and {total - len(entries):,} more")
