"""Commands that check, derive again, copy and delete."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline import times
from pipeline.cli import options as o
from pipeline.cli import privacy
from pipeline.cli.output import complain, say
from pipeline.cli.stores import opened
from pipeline.errors import NotFoundError
from pipeline.ingest import maintenance, retention
from pipeline.ingest.maintenance import open_store
from pipeline.ingest.open_log import with_bases
from pipeline.plural import counted
from pipeline.store import sessions, tokens
from pipeline.store.backup import back_up
from pipeline.store.database import Store
from pipeline.store.erasing import erase_free_space
from pipeline.store.sessions import Session


def verify(session: o.AnySession = None, db: o.ReadDb = None) -> None:
    with opened(db) as store:
        chosen, differing = _chosen(store, session), 0
        for each in chosen:
            differences = maintenance.verify(store, each)
            differing += bool(differences)
            for difference in differences:
                say(f"{each.id}: {difference}")
    pruned = sum(each.lacks_log for each in chosen)
    passed_over = f"; passed over {pruned:,} pruned" if pruned else ""
    checked = f"Checked {counted(len(chosen) - pruned, 'session')}{passed_over}"
    if differing:
        say(f"{checked}: {differing:,} with differences. `pipeline rebuild` derives them again.")
        raise typer.Exit(1)
    say(f"{checked}: no differences.")


def rebuild(
    session: o.AnySession = None,
    db: o.Db = o.DEFAULT_DB,
    kiso_version: o.KisoVersion = None,
    mask: Annotated[
        bool, typer.Option("--mask", help="First overwrite the secrets in what is stored.")
    ] = False,
    mask_patterns: privacy.MaskPatterns = None,
) -> None:
    with open_store(db, create=False) as store:
        masks = privacy.masks_of(store, True, mask_patterns) if mask else None
        chosen = _chosen(store, session)
        if mask and session is not None:
            # Its first messages may come from other logs.
            with store.read() as connection:
                chosen = with_bases(connection, chosen[0])
        done = [maintenance.rebuild(store, each, kiso_version, masks) for each in chosen]
        if masks is not None:
            maintenance.mask_letters(store, masks, None if session is None else chosen[-1])
            erase_free_space(store)
    left = (
        f"; left {done.count(False):,} as they were, for want of lines since deleted"
        if False in done
        else ""
    )
    say(f"Rebuilt {counted(sum(done), 'session')}{left}.")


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
    before = times.now() - older_than
    with open_store(db, create=False) as store:
        pruned = (retention.idle_sessions if dry_run else retention.prune)(store, before, figures)
    for session in pruned:
        say(session.id)
    what = "transcripts and figures" if figures else "transcripts"
    verb = "Would delete" if dry_run else "Deleted"
    say(f"{verb} the {what} of {counted(len(pruned), 'session')}.")


def forget(
    session: o.AnySession = None,
    db: o.Db = o.DEFAULT_DB,
    host: Annotated[str | None, typer.Option(help="Every session of this host.")] = None,
    person: Annotated[str | None, typer.Option(help="Every session of this person.")] = None,
    project: Annotated[
        str | None, typer.Option(help="Every session in this folder, or under it.")
    ] = None,
    dry_run: o.DryRun = False,
) -> None:
    labels = {name: value for name, value in {"host": host, "person": person}.items() if value}
    if (session is None) == (not labels and not project):
        raise typer.BadParameter("give a session, or else any of --host, --person and --project")
    with open_store(db, create=False) as store:
        with store.read() as connection:
            # Forgetting again finishes an erasing that a reader or a full disk cut short.
            chosen = (
                _in_project(sessions.labelled(connection, **labels), project)
                if session is None
                else [sessions.find(connection, session, even_forgotten=True)]
            )
            plan = retention.plan_forgetting(connection, chosen, by_id=session is not None)
            live = [t for t in tokens.every(connection) if t.person == person and not t.revoked_at]
        had_traces = not dry_run and retention.forget(
            store, plan.sessions, **({} if project else labels)
        )
    for token in live:
        complain(f"The token {token.id} still works: `pipeline tokens revoke {token.id}` ends it.")
    if had_traces and not plan.sessions:
        say("There was no session. Forgot the heartbeats and the dead letters.")
    elif not plan.sessions:
        raise NotFoundError("there is no such session, or none is left")
    for each in plan.sessions:
        say(f"{'Would forget' if dry_run else 'Forgot'} {each.id}.")
    for fork in plan.forks:
        say(f"{fork.id} is a fork or a copy, and still holds some of that text.")


def _in_project(found: list[Session], folder: str | None) -> list[Session]:
    if not folder:
        return found
    is_relative = Path(folder).parts[:1] in ((), ("..",)) or folder.startswith("./")
    inside, unknown = retention.in_project(
        found, str(Path(folder).resolve()) if is_relative else folder
    )
    if unknown:
        complain(
            f"Cannot tell whether {counted(len(unknown), 'figures-only session')} lay in that "
            "folder: set the PIPELINE_FIGURES_KEY that they were read with, or give the project "
            "as `pipeline sessions --json` lists it."
        )
    return inside


def _chosen(store: Store, name: str | None) -> list[Session]:
    with store.read() as connection:
        return sessions.every(connection) if name is None else [sessions.find(connection, name)]


def backup(
    file: Annotated[Path, typer.Argument(help="The copy. It must not exist yet.", readable=False)],
    db: o.Db = o.DEFAULT_DB,
) -> None:
    back_up(db, file)
    say(f"Backed up to {file}.")
