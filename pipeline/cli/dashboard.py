"""Commands that judge the fleet: the dashboard, its alerts and the report."""

from typing import Annotated, Any

import typer

from pipeline.cli import options as o
from pipeline.cli.output import print_rows
from pipeline.insight import alerts as judge
from pipeline.insight import report as reporting
from pipeline.jsontext import Json
from pipeline.model.thresholds import SETTINGS, Thresholds
from pipeline.processing.maintenance import open_store

app = typer.Typer()


def _threshold(name: str, metavar: str, help: str) -> Any:
    default, _ = SETTINGS[name.replace("-", "_")]
    return o.setting(name, help, metavar=metavar, show_default=default, rich_help_panel="Alerts")


# Commands hand these to `Thresholds.read` all together, through the context's parameters.
ThrashingCount = Annotated[str | None, _threshold("thrashing-count", "N", "Compactions in a row.")]
ThrashingCalls = Annotated[
    str | None, _threshold("thrashing-calls", "N", "The most model calls between two of them.")
]
FrequentCount = Annotated[
    str | None, _threshold("frequent-count", "N", "Compactions in one window.")
]
FrequentWindow = Annotated[
    str | None, _threshold("frequent-window", "TIME", "The window's length.")
]
IneffectiveCount = Annotated[
    str | None, _threshold("ineffective-count", "N", "Compactions in a row.")
]
IneffectiveRatio = Annotated[
    str | None, _threshold("ineffective-ratio", "RATIO", "The least after/before that counts.")
]
FailingCount = Annotated[
    str | None, _threshold("failing-count", "N", "Failures or automatic noops in a row.")
]
StuckAfter = Annotated[
    str | None, _threshold("stuck-after", "TIME", "How long a start may go without an end.")
]


@app.command()
def serve(
    context: typer.Context,
    db: o.Db = o.DEFAULT_DB,
    bind: o.Bind = o.DEFAULT_BIND,
    port: o.Port = o.DEFAULT_PORT,
    notify: o.Notify = None,
    public_url: o.PublicUrl = None,
    thrashing_count: ThrashingCount = None,
    thrashing_calls: ThrashingCalls = None,
    frequent_count: FrequentCount = None,
    frequent_window: FrequentWindow = None,
    ineffective_count: IneffectiveCount = None,
    ineffective_ratio: IneffectiveRatio = None,
    failing_count: FailingCount = None,
    stuck_after: StuckAfter = None,
) -> None:
    """Serve the dashboard, the API and the metrics over a store."""
    from pipeline.web.server import dashboard_job

    thresholds, stop = Thresholds.read(context.params), o.stop_on_signals()
    with open_store(db) as store:
        dashboard_job(store, bind, port, thresholds, notify or (), public_url)(stop)


@app.command()
def alerts(
    context: typer.Context,
    db: o.Db = o.DEFAULT_DB,
    session: o.OnlySession = None,
    harness: o.OnlyHarness = None,
    host: o.OnlyHost = None,
    project: o.OnlyProject = None,
    agent_version: o.OnlyAgentVersion = None,
    model: o.OnlyModel = None,
    since: o.Since = None,
    until: o.Until = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
    thrashing_count: ThrashingCount = None,
    thrashing_calls: ThrashingCalls = None,
    frequent_count: FrequentCount = None,
    frequent_window: FrequentWindow = None,
    ineffective_count: IneffectiveCount = None,
    ineffective_ratio: IneffectiveRatio = None,
    failing_count: FailingCount = None,
    stuck_after: StuckAfter = None,
) -> None:
    """List the sessions in trouble, each with its evidence."""
    thresholds = Thresholds.read(context.params)
    columns = ["alert", "sessionId", "host", "ongoing", "lastAt", "summary"]
    with open_store(db, create=False) as store, store.read() as connection:
        found = judge.find(connection, thresholds, o.filters(context))
        print_rows((judge.alert_json(connection, each) for each in found), columns, as_json, as_csv)


@app.command()
def report(
    context: typer.Context,
    by: Annotated[reporting.By, typer.Option(help="What to compare.")] = "project",
    db: o.Db = o.DEFAULT_DB,
    harness: o.OnlyHarness = None,
    host: o.OnlyHost = None,
    project: o.OnlyProject = None,
    agent_version: o.OnlyAgentVersion = None,
    model: o.OnlyModel = None,
    since: o.Since = None,
    until: o.Until = None,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    """Compare how often groups compact, and at what cost. --since adds the period before."""
    with open_store(db, create=False) as store, store.read() as connection:
        rows = reporting.report(connection, o.filters(context), by)
    if as_json or as_csv:
        print_rows(rows, list(reporting.ROW.fields), as_json, as_csv)
        return
    lines = []
    for row in rows:
        lines.append({"rank": row["rank"], "group": row["group"]} | _report_cells(row))
        if row["previous"]:
            lines.append({"rank": "", "group": "  before"} | _report_cells(row["previous"]))
    print_rows(lines, list(lines[0]) if lines else [], as_json, as_csv)


def _report_cells(period: Json) -> Json:
    def shown(name: str, form: str, is_lower_bound: bool = False, scale: float = 1) -> str | None:
        if period[name] is None:
            return None
        return (">=" if is_lower_bound else "") + format(period[name] * scale, form)

    notes = ["too few sessions to rank"] if period["tooFewSessions"] else []
    if period["unknownCost"]:
        notes.append(f"cost unknown for {period['unknownCost']:,}")
    return {name: period[name] for name in ("sessions", "calls", "compactions")} | {
        "per 100 calls": shown("compactionsPer100Calls", ".2f"),
        "failed": shown("failureRate", ".1%", period["failureRateIsLowerBound"]),
        "rereads": shown("rereads", "d", period["unknownRereads"]),
        "seconds": shown("durationMs", ".0f", period["unknownDuration"], scale=0.001),
        "costUsd": shown("costUsd", ".2f", period["unknownCost"]),
        "note": "; ".join(notes),
    }
