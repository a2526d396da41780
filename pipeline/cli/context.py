"""Commands about what fills a context, and what compacting cost."""

import math
from typing import Annotated, Any, Literal

import msgspec
import typer

from pipeline import limits
from pipeline.cli import options as o
from pipeline.cli.output import complain, print_json, print_rows, say
from pipeline.cli.stores import opened, reading
from pipeline.errors import PipelineError
from pipeline.ingest.maintenance import set_prices
from pipeline.ingest.prices import list_price, refreshed_prices
from pipeline.insight.context import ASSUMPTIONS, session_context
from pipeline.jsontext import Json, storable
from pipeline.model.costs import Price
from pipeline.plural import counted
from pipeline.store import costs, outputs
from pipeline.store.filters import Filters
from pipeline.store.sessions import find

Table = Literal["tools", "files", "outputs", "calls", "rereads", "charges"]
_COLUMNS = {
    "tools": ["tool", "outputs", "tokens", "sessions"],
    "files": ["path", "reads", "tokens", "sessions"],
    "outputs": ["callSeq", "tool", "tokens", "path"],
    "calls": [
        "seq",
        "inputTokens",
        "prompts",
        "replies",
        "injected",
        "summary",
        "notShown",
        "tools",
    ],
    "rereads": ["path", "tokens"],
    "charges": ["what", "model", "tokens", "usdPerMillion", "usd"],
}
_MOST_DOLLARS = 1_000_000


@o.with_filters
def context(
    *,
    session: o.AnySession = None,
    db: o.ReadDb = None,
    compaction: Annotated[
        str | None,
        typer.Option(help="Give this compaction's re-reads and cost.", metavar="SEQ"),
    ] = None,
    table: Annotated[Table | None, typer.Option(help="Print only this table.")] = None,
    limit: Annotated[int, typer.Option(help="The most rows in a ranking.", min=1, max=10**9)] = 20,
    filters: Filters,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    if session is None and compaction is not None:
        raise PipelineError("--compaction needs a session")
    if session is not None and filters != Filters(harness=filters.harness):
        raise PipelineError("give a session or filters, not both")
    with reading(db) as connection:
        if session is None:
            found = outputs.ranking(connection, filters, limit)
        else:
            found = session_context(
                connection, find(connection, session, filters.harness), limit, compaction
            )
    _print_context(found, table, as_json, as_csv)


def _print_context(found: Json, table: str | None, as_json: bool, as_csv: bool) -> None:
    tables = {name: found[name] for name in _COLUMNS if name in found}
    shown = [name for name in tables if name != "calls"]
    if explained := found.get("compaction"):
        tables |= {"charges": explained["charges"], "rereads": explained["files"]}
        shown = ["charges", "rereads"]
    if table is not None and table not in tables:
        needed = "--compaction" if table in ("charges", "rereads") else "a session"
        raise PipelineError(f"--table {table} needs {needed}")
    if table is not None or as_csv:
        print_rows(tables[table or shown[0]], _COLUMNS[table or shown[0]], as_json, as_csv)
    elif as_json:
        print_json(found)
    else:
        if explained:
            cost = explained["costUsd"]
            bound = "at least " * explained["costIsLowerBound"]
            say(f"Estimated cost: {'unknown' if cost is None else f'{bound}${cost:,.4f}'}")
            if assumed := ASSUMPTIONS.get(explained["summariser"]):
                say(assumed)
        for name in shown:
            print(f"\n{name.capitalize()}" if explained or name != shown[0] else name.capitalize())
            print_rows(tables[name], _COLUMNS[name], as_json=False, as_csv=False)


def _dollars(text: str) -> float:
    if not (math.isfinite(value := float(text)) and 0 <= value <= _MOST_DOLLARS):
        raise ValueError(f"it must be from 0 to {_MOST_DOLLARS:,}")
    return value


def _model(text: str) -> str:
    if not 0 < len(storable(text)) <= limits.ID_LENGTH:
        raise ValueError(f"it must have from 1 to {limits.ID_LENGTH} characters")
    return storable(text)


def _rate(name: str, help: str) -> Any:
    return typer.Option(name, help=help, parser=o.parser(_dollars), metavar="USD")


def _named(name: str, help: str) -> Any:
    return typer.Option(name, help=help, parser=o.parser(_model), metavar="MODEL")


def prices(
    db: o.ReadDb = None,
    model: Annotated[str | None, _named("--set", "Override this model's price.")] = None,
    fresh: Annotated[float | None, _rate("--input", "For a million uncached tokens in.")] = None,
    output: Annotated[float | None, _rate("--output", "For a million tokens out.")] = None,
    cache_read: Annotated[float | None, _rate("--cache-read", "By default, as --input.")] = None,
    cache_write: Annotated[float | None, _rate("--cache-write", "By default, as --input.")] = None,
    hour: Annotated[
        float | None, _rate("--cache-write-1h", "By default, as --cache-write.")
    ] = None,
    unset: Annotated[str | None, _named("--unset", "Go back to its list price.")] = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Take list prices anew from genai-prices.")
    ] = False,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    if (model is not None) + (unset is not None) + refresh > 1:
        raise PipelineError("give only one of --set, --unset and --refresh")
    if model is not None and None in (fresh, output):
        raise PipelineError("--set needs --input and --output")
    if model is None and {fresh, output, cache_read, cache_write, hour} != {None}:
        raise PipelineError("a rate needs --set MODEL")
    with opened(db, to_change=bool(model or unset or refresh)) as store:
        with store.read() as connection:
            stored = costs.stored_prices(connection)
        changed = []
        if model is not None:
            rates = fresh, output, cache_read, cache_write
            changed = [Price(model, "override", *rates, cache_write_hour=hour)]
        elif unset is not None:
            if unset not in {price.model for price in stored}:
                raise PipelineError(f"the store has no price for {unset}")
            changed = [list_price(unset)]
        elif refresh:
            with store.read() as connection:
                changed = refreshed_prices(connection)
        if changed:
            complain(f"Worked out the costs of {counted(set_prices(store, changed), 'session')}.")
        with store.read() as connection:
            rows = msgspec.to_builtins(costs.stored_prices(connection))
    columns = ["model", "source", "input", "output", "cacheRead", "cacheWrite", "longAbove"]
    print_rows(rows, columns, as_json, as_csv)
