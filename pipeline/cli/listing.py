"""Commands that list what the store holds."""

from contextlib import suppress
from functools import partial
from typing import Annotated

import typer
from msgspec.structs import replace

from pipeline.cli import options as o
from pipeline.cli import privacy
from pipeline.cli.output import complain, print_rows
from pipeline.cli.stores import opened, reading
from pipeline.errors import NotFoundError, PipelineError
from pipeline.ingest.letters import dismiss as dismiss_letters
from pipeline.model.changes import Kind, State, Trigger
from pipeline.plural import counted
from pipeline.sources.once import try_again
from pipeline.store import dead_letters as letters
from pipeline.store import listings
from pipeline.store.database import Store
from pipeline.store.filters import Filters, Outcome
from pipeline.store.sessions import find


@o.with_filters
def sessions(
    *,
    db: o.ReadDb = None,
    filters: Filters,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    columns = [
        "sessionId",
        "harness",
        "host",
        "model",
        "runs",
        "compactions",
        "lastAt",
        "coverage",
        "pruned",
        "title",
        "note",
    ]
    with reading(db) as connection:
        rows = connection.execute(listings.sessions_query(filters))
        print_rows(map(listings.session_json, rows), columns, as_json, as_csv)


def runs(
    session: o.AnySession = None,
    db: o.ReadDb = None,
    outcome: Annotated[str | None, typer.Option(help="Only this outcome, such as error.")] = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    columns = [
        "sessionId",
        "runId",
        "outcome",
        "seq",
        "messages",
        "tokens",
        "reportedTokens",
        "startedAt",
    ]
    with reading(db) as connection:
        found = None if session is None else find(connection, session)
        rows = connection.execute(listings.runs_query(found, outcome))
        print_rows(map(listings.run_json, rows), columns, as_json, as_csv)


def calls(
    session: o.SessionArgument,
    db: o.ReadDb = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    columns = ["seq", "inputSeq", "at", "model", "inputTokens", "cacheReadTokens", "outputTokens"]
    with reading(db) as connection:
        rows = connection.execute(listings.calls_query(find(connection, session)))
        print_rows(map(listings.call_json, rows), columns, as_json, as_csv)


@o.with_filters
def compactions(
    *,
    db: o.ReadDb = None,
    session: o.OnlySession = None,
    filters: Filters,
    kind: Annotated[Kind | None, typer.Option(help="Only this kind.")] = None,
    trigger: Annotated[Trigger | None, typer.Option(help="Only this trigger.")] = None,
    state: Annotated[State | None, typer.Option(help="Only this state.")] = None,
    outcome: Annotated[
        Outcome | None, typer.Option(help="Only this state, with microcompactions apart.")
    ] = None,
    reason: Annotated[
        str | None, typer.Option(help="Only this reason, whatever its ids and numbers; - for none.")
    ] = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    columns = [
        "at",
        "sessionId",
        "seq",
        "kind",
        "state",
        "trigger",
        "tokensBefore",
        "tokensAfter",
        "tokensSource",
        "detail",
    ]
    filters = replace(
        filters,
        session=session,
        kind=kind,
        trigger=trigger,
        state=state,
        outcome=outcome,
        reason=reason,
    )
    with reading(db) as connection:
        print_rows(listings.compactions(connection, filters), columns, as_json, as_csv)


def dead_letters(
    ids: Annotated[
        list[str] | None, typer.Argument(help="Only those whose id starts so.", metavar="[ID]...")
    ] = None,
    db: o.ReadDb = None,
    session: o.OnlySession = None,
    harness: o.OnlyHarness = None,
    retry: Annotated[
        bool, typer.Option("--retry", help="Try them again, then list what is left.")
    ] = False,
    dismiss: Annotated[
        bool, typer.Option("--dismiss", help="Stop listing them, for good, and drop their text.")
    ] = False,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
    mask: privacy.Mask = True,
    mask_patterns: privacy.MaskPatterns = None,
) -> None:
    with opened(db, to_change=retry or dismiss) as store:
        chosen = partial(_dead_letters, store, session, harness, tuple(ids or [""]))
        found = chosen()
        if unknown := [id for id in ids or [] if not any(x.id.startswith(id) for x in found)]:
            raise PipelineError(f"there is no dead letter {unknown[0]}")
        if retry:
            outcome = try_again(store, found, privacy.masks_of(store, mask, mask_patterns))
            complain(f"Cleared {outcome.cleared:,} of {counted(len(found), 'dead letter')}.")
            if outcome.untried:
                complain(f"{outcome.untried:,} kept no text to try: send their source again.")
            found = chosen()
        if dismiss:
            dismiss_letters(store, found)
            complain(f"Dismissed {counted(len(found), 'dead letter')}.")
            found = chosen()
    columns = ["id", "origin", "sessionId", "reason"]
    print_rows(map(letters.letter_json, found), columns, as_json, as_csv)


def _dead_letters(
    store: Store, session: str | None, harness: str | None, id_starts: tuple[str, ...]
) -> list[letters.DeadLetter]:
    with store.read() as connection:
        if session is not None:
            # A forgotten session can have a letter, as can one whose records were all refused.
            with suppress(NotFoundError):
                named = find(connection, session, harness)
                session, harness = named.id, named.harness
        found = letters.read(connection, letters.query(session, harness))
    return [letter for letter in found if letter.id.startswith(id_starts)]
