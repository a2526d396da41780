"""Commands that judge the fleet: the dashboard and its alerts."""

from typing import Annotated, Any

import typer

from pipeline.cli import options as o
from pipeline.cli.output import print_rows
from pipeline.fleet.thresholds import SETTINGS, Thresholds
from pipeline.processing.maintenance import open_store
from pipeline.store.listings import Filters
from pipeline.store.sessions import find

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
        dashboard_job(store, bind, port, thresholds)(stop)


@app.command()
def alerts(
    context: typer.Context,
    db: o.Db = o.DEFAULT_DB,
    session: o.OnlySession = None,
    harness: o.OnlyHarness = None,
    host: o.OnlyHost = None,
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
    from pipeline.fleet import alerts as judge
    from pipeline.fleet.snapshot import SnapshotCache

    thresholds = Thresholds.read(context.params)
    with open_store(db, create=False) as store, store.read() as connection:
        fleet = SnapshotCache().at(connection)
        if session is not None:
            fleet = fleet.of_session(find(connection, session, harness))
    filters = Filters(harness=harness, host=host, model=model, since=since, until=until)
    rows = (judge.alert_json(fleet, alert) for alert in judge.find(fleet, thresholds, filters))
    columns = ["alert", "sessionId", "host", "ongoing", "lastAt", "summary"]
    print_rows(rows, columns, as_json, as_csv)
