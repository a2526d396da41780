"""Commands that check, derive again and delete."""

from typing import Annotated

import typer

from pipeline import times
from pipeline.cli import options as o
from pipeline.cli.output import say
from pipeline.plural import counted
from pipeline.processing import maintenance, retention
from pipeline.processing.maintenance import open_store
from pipeline.store import sessions
from pipeline.store.database import Store
from pipeline.store.sessions import Session

app = typer.Typer()


@app.command()
def verify(session: o.AnySession = None, db: o.Db = o.DEFAULT_DB) -> None:
    """Compare every table with a fresh projection of the stored log."""
    with open_store(db, create=False) as store:
        chosen, differing = _chosen(store, session), 0
        for each in chosen:
            differences = maintenance.verify(store, each)
            differing += bool(differences)
            for difference in differences:
                say(f"{each.id}: {difference}")
    pruned = sum(each.retention == "pruned" for each in chosen)
    passed_over = f"; passed over {pruned:,} pruned" if pruned else ""
    checked = f"Checked {counted(len(chosen) - pruned, 'session')}{passed_over}"
    if differing:
        say(f"{checked}: {differing:,} with differences. `pipeline rebuild` derives them again.")
        raise typer.Exit(1)
    say(f"{checked}: no differences.")


@app.command()
def rebuild(
    session: o.AnySession = None, db: o.Db = o.DEFAULT_DB, kiso_version: o.KisoVersion = None
) -> None:
    """Derive the tables again from the stored logs."""
    with open_store(db, create=False) as store:
        done = [maintenance.rebuild(store, each, kiso_version) for each in _chosen(store, session)]
    left = f"; left {done.count(False):,} pruned as they were" if False in done else ""
    say(f"Rebuilt {counted(sum(done), 'session')}{left}.")


@app.command()
def prune(
    older_than: Annotated[
        int,
        o.setting(
            "older-than",
            "How long a session must have been idle, such as 30d.",
            parser=o.parser(times.duration),
            metavar="AGE",
        ),
    ],
    db: o.Db = o.DEFAULT_DB,
    figures: Annotated[
        bool, typer.Option("--figures", help="Delete their compactions and runs too.")
    ] = False,
    dry_run: o.DryRun = False,
) -> None:
    """Delete the transcripts of idle sessions, and keep their figures."""
    before = times.now() - older_than
    with open_store(db, create=False) as store:
        pruned = (retention.idle_sessions if dry_run else retention.prune)(store, before, figures)
    for session in pruned:
        say(session.id)
    what = "transcripts and figures" if figures else "transcripts"
    verb = "Would delete" if dry_run else "Deleted"
    say(f"{verb} the {what} of {counted(len(pruned), 'session')}.")


@app.command()
def forget(session: o.SessionArgument, db: o.Db = o.DEFAULT_DB, dry_run: o.DryRun = False) -> None:
    """Delete a session for good: reading it again does not bring it back."""
    with open_store(db, create=False) as store:
        with store.read() as connection:
            # Forgetting again finishes an erasing that a reader or a full disk cut short.
            found = sessions.find(connection, session, even_forgotten=True)
        if not dry_run:
            retention.forget(store, found)
    say(f"{'Would forget' if dry_run else 'Forgot'} {found.id}.")


def _chosen(store: Store, name: str | None) -> list[Session]:
    with store.read() as connection:
        return sessions.every(connection) if name is None else [sessions.find(connection, name)]
