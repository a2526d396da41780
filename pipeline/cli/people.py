"""Commands about who ships and who reads."""

from typing import Annotated, Any

import typer

from pipeline.cli import options as o
from pipeline.cli.output import complain, print_rows, say
from pipeline.cli.stores import reading
from pipeline.errors import PipelineError
from pipeline.ingest.maintenance import open_store
from pipeline.insight import hosts as liveness
from pipeline.plural import counted
from pipeline.store import sessions, shapes
from pipeline.store import tokens as stored
from pipeline.store.filters import NONE
from pipeline.times import iso

_TOKEN_FIELDS = ["id", "can", "person", "team", "host", "createdAt", "revokedAt"]

tokens = typer.Typer(no_args_is_help=True, rich_markup_mode=None)


def _name(text: str) -> str:
    if text == NONE or text != text.strip() or not text.isprintable():
        raise ValueError(f"it must be printable, with no space at either end, and not {NONE}")
    return o.label(text)


def _named(help: str) -> Any:
    return typer.Option(help=help, parser=o.parser(_name), metavar="NAME")


@tokens.command(help="Make a token and print it. It cannot be shown again.")
def create(
    can: Annotated[
        stored.Right,
        typer.Option(help="Send logs; or read the fleet's figures and this person's text."),
    ],
    person: Annotated[str, _named("Whose it is. With single sign-on, as the proxy names them.")],
    team: Annotated[str | None, _named("Label what it ships with this team.")] = None,
    host: Annotated[str | None, _named("And with this host, whatever the shipper says.")] = None,
    adopt: Annotated[
        bool, typer.Option("--adopt", help="Give the person that host's sessions which have none.")
    ] = False,
    db: o.Db = o.DEFAULT_DB,
) -> None:
    if host is None and adopt:
        raise PipelineError("--adopt needs --host")
    if host is not None and can == "read":
        raise PipelineError("--host is for a token that ships; one that reads works anywhere")
    with open_store(db) as store, store.write() as connection:
        token, text = stored.create(connection, can, person, team, host)
        adopted = sessions.adopt(connection, host, person, team) if host and adopt else None
    print(text)
    complain(f"Made the token {token.id} in {store.name}.")
    if adopted is not None:
        complain(f"Gave {person} {counted(adopted, 'session')}.")


@tokens.command("list", help="List the tokens, without their secrets.")
def list_tokens(
    db: o.Db = o.DEFAULT_DB, as_json: o.AsJson = False, as_csv: o.AsCsv = False
) -> None:
    with open_store(db, create=False) as store, store.read() as connection:
        found = stored.every(connection)
    values = (
        (t.id, t.can, t.person, t.team, t.host, iso(t.created_at), iso(t.revoked_at)) for t in found
    )
    rows = [dict(zip(_TOKEN_FIELDS, each, strict=True)) for each in values]
    print_rows(rows, _TOKEN_FIELDS, as_json, as_csv)


@tokens.command(help="End a token, and its sign-ins, at once.")
def revoke(
    id: Annotated[str, typer.Argument(help="As `tokens list` shows it, or the token itself.")],
    db: o.Db = o.DEFAULT_DB,
) -> None:
    id = stored.id_in(id) or id
    with open_store(db, create=False) as store, store.write() as connection:
        stored.revoke(connection, id)
    say(f"Revoked {id}.")


def hosts(db: o.ReadDb = None, as_json: o.AsJson = False, as_csv: o.AsCsv = False) -> None:
    with reading(db) as connection:
        found = liveness.hosts(connection)
    print_rows(map(liveness.host_json, found), shapes.fields(liveness.HostRow), as_json, as_csv)
