"""The command that tells what a session has lost."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from textwrap import indent
from typing import Annotated, Any

import typer

from pipeline.cli import options as o
from pipeline.cli import privacy
from pipeline.cli.output import complain, print_rows, safe_text, say
from pipeline.cli.stores import default_store, reading
from pipeline.errors import NotFoundError
from pipeline.insight.lost import QUOTED, Fate, fates, group_of, successes
from pipeline.insight.transcripts import require_transcript
from pipeline.plural import counted
from pipeline.sources import local
from pipeline.store import sessions, shapes
from pipeline.store.database import Connection
from pipeline.store.sessions import Session

_EXCERPT_CHARACTERS, _SENTENCES = 400, 12
_HEADINGS = {
    "lost": "Lost",
    "partly-lost": "Lost in part",
    "unknown": "Unknown, since not all of the context can be read",
    "reworded": "Probably reworded",
    "in-summary": "Quoted by the summary",
    "held": "Held word for word",
}
_MARKS = {"lost": "lost", "unknown": "unknown", "reworded": "reworded", "in-summary": "quoted"}


def lost(
    session: Annotated[
        str | None,
        typer.Argument(
            help="An id, its start, or a log.", show_default="the latest in this folder"
        ),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="List all that was said, whole.")
    ] = False,
    db: o.ReadDb = None,
    mask_patterns: privacy.MaskPatterns = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    with _opened(session, db, mask_patterns) as (connection, found):
        require_transcript(found)
        rows, compactions = fates(connection, found, everything), successes(connection, found)
    if as_json or as_csv:
        print_rows(map(dict, rows), shapes.fields(Fate), as_json, as_csv)
        return
    say(f"{found.title or 'Untitled'} ({found.traits.label} session {found.id})")
    say(f"{counted(len(compactions), 'compaction')}. The numbers below are places in its log.")
    tell_fates(rows, everything)
    if found.lacks_some_text:
        complain("Some of its text was not kept, so more may have been said.")
    if not rows:
        say("Nothing was said in it." if everything else "Nothing that was said is lost.")
    elif found.traits.hook() and any(row["status"] not in QUOTED for row in rows):
        say("")
        say("`pipeline hooks install` gives the model your words back after each compaction.")


@contextmanager
def _opened(
    name: str | None, db: str | None, patterns: Path | None
) -> Iterator[tuple[Connection, Session]]:
    """Unless a store is named, the agent's own log comes first: it is never behind."""
    is_file = name is not None and Path(name).suffix != "" and local.is_file(name)
    log = Path(name or "") if is_file else None
    if log is None and db is None:
        log = local.latest_in(Path.cwd()) if name is None else local.named(name)
    if log is not None:
        with local.read_alone(log, privacy.masks_for_showing(patterns)) as found:
            yield found
        return
    if db is None and default_store() is None:
        what = f"in {Path.cwd()}" if name is None else f"whose id begins with {name}"
        raise NotFoundError(f"no agent has logged a session {what}, and there is no store")
    with reading(db) as connection:
        yield (
            connection,
            _latest_here(connection) if name is None else sessions.find(connection, name),
        )


def _latest_here(connection: Connection) -> Session:
    found = sessions.labelled(connection, project=str(Path.cwd()))
    if own := [each for each in found if each.traits.has_transcript and not each.is_subagent]:
        return max(own, key=lambda each: each.last_at or 0)
    raise NotFoundError(f"there is no session in {Path.cwd()}: give one's id")


def tell_fates(rows: Sequence[Mapping[str, Any]], full: bool) -> None:
    """The lost first. What is quoted is only counted, unless all is asked for."""
    for status, heading in _HEADINGS.items():
        own = [row for row in rows if group_of(row) == status]
        if own and status in QUOTED and not full:
            print(f"\n{heading}: {len(own):,}. --full shows them.")
        elif own:
            print(f"\n{heading} ({len(own):,}):")
            for row in own:
                _tell(row, full)


def _tell(row: Mapping[str, Any], full: bool) -> None:
    places = {"said at": row["saidAt"], "lost at": row.get("lostAt"), "back at": row["backAt"]}
    print()
    say(
        f"  {row['via'].capitalize()}, "
        + ", ".join(f"{what} {seq}" for what, seq in places.items() if seq is not None)
    )
    if len({each["status"] for each in row["sentences"]} | {row["status"]}) > 1 and not (
        full and "lostAt" in row
    ):
        shown = row["sentences"][: None if full else _SENTENCES]
        for each in shown:
            quote(f"{_MARKS[each['status']]:>8} >", each["text"], full)
            if each["status"] == "reworded":
                say(f"{'':>13}the summary: {each['passage']}")
        if rest := len(row["sentences"]) - len(shown):
            say(f"{'':>13}and {counted(rest, 'more sentence')}")
        return
    quote(">", row["text"], full)
    if row["passage"] and row["status"] not in QUOTED:
        nearest = "nearest in " * (row["status"] != "reworded")
        say(f"    {nearest}the summary: {row['passage']}")


def quote(mark: str, text: str, full: bool) -> None:
    if not full and (rest := len(text) - _EXCERPT_CHARACTERS) > 0:
        text = f"{text[:_EXCERPT_CHARACTERS]}… ({rest:,} more characters)"
    print(indent(safe_text(text), f"  {mark} ", lambda _: True))
