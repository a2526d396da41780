"""Commands that list what the store holds."""

from typing import Annotated, Literal

import typer

from pipeline.cli import options as o
from pipeline.cli.output import complain, print_rows
from pipeline.errors import NotFoundError
from pipeline.plural import counted
from pipeline.sources.rereading import retry as retry_letters
from pipeline.store import dead_letters as letters
from pipeline.store import listings
from pipeline.store.database import Store
from pipeline.store.listings import Filters
from pipeline.store.sessions import find

app = typer.Typer()


@app.command()
def sessions(
    db: o.Db = o.DEFAULT_DB,
    harness: o.OnlyHarness = None,
    host: o.OnlyHost = None,
    model: o.OnlyModel = None,
    since: o.Since = None,
    until: o.Until = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    """List sessions, and what any of them lacks."""
    filters = Filters(harness=harness, host=host, model=model, since=since, until=until)
    columns = [
        "sessionId",
        "harness",
        "host",
        "model",
        "runs",
        "compactions",
        "lastAt",
        "coverage",
        "note",
    ]
    with Store.open(db, create=False) as store, store.read() as connection:
        rows = connection.execute(listings.sessions_query(filters))
        print_rows(map(listings.session_json, rows), columns, as_json, as_csv)


@app.command()
def runs(
    session: o.AnySession = None,
    db: o.Db = o.DEFAULT_DB,
    outcome: Annotated[str | None, typer.Option(help="Only this outcome, such as error.")] = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    """List kiso runs with the size of their message tables."""
    columns = ["sessionId", "runId", "outcome", "seq", "messages", "tokens", "startedAt"]
    with Store.open(db, create=False) as store, store.read() as connection:
        found = None if session is None else find(connection, session)
        rows = connection.execute(listings.runs_query(found, outcome))
        print_rows(map(listings.run_json, rows), columns, as_json, as_csv)


@app.command()
def compactions(
    db: o.Db = o.DEFAULT_DB,
    session: o.OnlySession = None,
    harness: o.OnlyHarness = None,
    host: o.OnlyHost = None,
    model: o.OnlyModel = None,
    kind: Annotated[
        Literal["summarized", "microcompacted", "compacted"] | None,
        typer.Option(help="Only this kind."),
    ] = None,
    trigger: Annotated[
        Literal["auto", "manual"] | None, typer.Option(help="Only this trigger.")
    ] = None,
    state: Annotated[
        Literal["compacted", "noop", "failed", "aborted"] | None,
        typer.Option(help="Only this state."),
    ] = None,
    since: o.Since = None,
    until: o.Until = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    """List compactions, oldest first. What a fork copied is listed once."""
    filters = Filters(
        session=session,
        harness=harness,
        host=host,
        model=model,
        kind=kind,
        trigger=trigger,
        state=state,
        since=since,
        until=until,
    )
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
    with Store.open(db, create=False) as store, store.read() as connection:
        print_rows(listings.compactions(connection, filters), columns, as_json, as_csv)


@app.command()
def dead_letters(
    db: o.Db = o.DEFAULT_DB,
    session: o.OnlySession = None,
    harness: o.OnlyHarness = None,
    retry: Annotated[
        bool, typer.Option("--retry", help="Try them again, then list what is left.")
    ] = False,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    """List refused input with its origin and the cause."""
    with Store.open(db, create=False) as store:
        found = _dead_letters(store, session, harness)
        if retry:
            outcome = retry_letters(store, found)
            complain(f"Cleared {outcome.cleared:,} of {counted(len(found), 'dead letter')}.")
            if outcome.untried:
                complain(f"{outcome.untried:,} kept no text to try: send their source again.")
            for old in sorted(outcome.outdated_sessions):
                complain(f"A mended first line gave a log a new id: `pipeline forget {old}`.")
            found = _dead_letters(store, session, harness)
    print_rows(map(letters.letter_json, found), ["origin", "sessionId", "reason"], as_json, as_csv)


def _dead_letters(
    store: Store, session: str | None, harness: str | None
) -> list[letters.DeadLetter]:
    with store.read() as connection:
        try:
            session_id = None if session is None else find(connection, session).id
        except NotFoundError:
            # A forgotten session can have a letter, as can one whose records were all refused.
            session_id = session
        rows = connection.execute(letters.query(session_id, harness))
        return [letters.DeadLetter(*row) for row in rows]
