"""The command that follows some words through a session's compactions."""

from typing import Annotated

import typer

from pipeline.cli import options as o
from pipeline.cli.output import complain, print_rows, say
from pipeline.cli.stores import reading
from pipeline.insight.mentions import NOUNS
from pipeline.insight.trace import NOT_LOGGED, nearest_said, rows_of, sessions_that_typed
from pipeline.jsontext import Json
from pipeline.model.matching import Phrase, excerpt
from pipeline.plural import counted
from pipeline.store import said, sessions

_COLUMNS = ("sessionId", "saidAt", "by", "status", "summaries", "lostAt", "backAt", "passage")
_PASSAGE_CHARACTERS = 60


def trace(
    text: Annotated[str, typer.Argument(help="A few of the words, in their order.")],
    db: o.ReadDb = None,
    session: Annotated[
        str | None, typer.Option(help="Search all of this session, not only what people typed.")
    ] = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    phrase = Phrase(text)
    with reading(db) as connection:
        if session is not None:
            chosen = [sessions.find(connection, session)]
        else:
            chosen = list(sessions_that_typed(connection, phrase))
            if unsearched := said.count_unsearchable(connection):
                complain(f"not searched: the text taken out of {counted(unsearched, 'session')}")
        found = list(rows_of(connection, chosen, phrase))
        if as_json or as_csv:
            print_rows(found, _COLUMNS, as_json, as_csv)
            return
        nearest = [] if found else nearest_said(connection, phrase, chosen[0] if session else None)
    print_rows((_for_table(row, phrase) for row in found), _COLUMNS, as_json, as_csv)
    if not found:
        _tell_of_nothing(nearest, is_fleet=session is None)
    elif len(found) == 1:
        _tell(found[0])
    elif unknown := [row for row in found if row["why"]]:
        print()
        for row in unknown:
            say(f"{row['sessionId']} is unknown: {row['why']}")


def _tell_of_nothing(nearest: list[Json], is_fleet: bool) -> None:
    if is_fleet:
        say("Only what people said was searched: --session searches every message of one session.")
    say(f"Not searched: {NOT_LOGGED}.")
    if nearest:
        print("\nThe nearest things said:")
        print_rows(nearest, ("sessionId", "saidAt", "text"), as_json=False, as_csv=False)


def _for_table(row: Json, phrase: Phrase) -> Json:
    passage = row["passage"]
    for start, _ in phrase.spans(passage or "")[:1]:
        passage = excerpt(passage[start:], 0, _PASSAGE_CHARACTERS)
    return row | {"summaries": ", ".join(map(str, row["summaries"])) or None, "passage": passage}


def _tell(row: Json) -> None:
    def entry(seq: int, text: str, passage: str | None) -> None:
        say(f"{seq:>7}  {text}")
        if passage:
            say(f"{'':>9}| {passage}")

    print()
    for step in row["steps"]:
        number = f"compaction {step['compaction']}: " if step["compaction"] else ""
        entry(step["seq"], number + step["text"], step["passage"])
    if row["copiedFrom"]:
        say(f"It was first said in {row['copiedFrom']}, which this session goes on from.")
    if row["others"]:
        print()
        say(f"Also in {counted(row['otherMatches'], 'other message')}, not followed. The latest:")
        for other in row["others"]:
            entry(other["seq"], NOUNS[other["saidIn"]], other["passage"])
    if row["note"]:
        say(f"Not all was searched: {row['note']}.")
