"""Commands that judge the fleet: the dashboard, its alerts and the report."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Annotated, Any

import typer
from msgspec.structs import replace

from pipeline.cli import options as o
from pipeline.cli import privacy
from pipeline.cli.output import print_rows
from pipeline.cli.stores import reading
from pipeline.ingest.maintenance import open_store
from pipeline.insight import alerts as judge
from pipeline.insight import report as reporting
from pipeline.jsontext import Json
from pipeline.model.thresholds import SETTINGS, Thresholds
from pipeline.store.filters import Filters
from pipeline.streaming.cluster import Cluster, Security


def _threshold(name: str, metavar: str, help: str) -> Any:
    default, _ = SETTINGS[name]
    option = o.setting(
        name.replace("_", "-"),
        help,
        metavar=metavar,
        show_default=default,
        rich_help_panel="Alerts",
    )
    return Annotated[str | None, option]


_THRESHOLDS = {
    "thrashing_count": ("N", "Compactions in a row."),
    "thrashing_calls": ("N", "The most model calls between two of them."),
    "frequent_count": ("N", "Compactions in one window."),
    "frequent_window": ("TIME", "The window's length."),
    "ineffective_count": ("N", "Compactions in a row."),
    "ineffective_ratio": ("RATIO", "The least after/before that counts."),
    "failing_count": ("N", "Failures or automatic noops in a row."),
    "stuck_after": ("TIME", "How long a start may go without an end."),
}
_with_thresholds = o.group(
    "thresholds",
    lambda **given: Thresholds.read(given),
    **{name: _threshold(name, *words) for name, words in _THRESHOLDS.items()},
)


@o.with_security
@_with_thresholds
def serve(
    *,
    db: o.Db = o.DEFAULT_DB,
    bind: o.Bind = o.DEFAULT_BIND,
    port: o.Port = o.DEFAULT_PORT,
    notify: o.Notify = None,
    public_url: o.PublicUrl = None,
    retain: o.Retain = None,
    broker: Annotated[
        str | None, o.setting("broker", "Forward shipments to this Kafka, and not to the store.")
    ] = None,
    topic_prefix: o.TopicPrefix = Cluster.prefix,
    partitions: o.Partitions = Cluster.partitions,
    replication: o.Replication = None,
    security: Callable[[], Security],
    mask: privacy.Mask = True,
    mask_patterns: privacy.MaskPatterns = None,
    thresholds: Thresholds,
) -> None:
    from pipeline.sources.shipping import Destination, StoreDestination
    from pipeline.web.server import dashboard_job

    stop = o.stop_on_signals()
    with open_store(db) as store, ExitStack() as stack:
        destination: Destination
        if broker is None:
            destination = StoreDestination(store, privacy.masks_of(store, mask, mask_patterns))
        else:
            from pipeline.streaming.destination import KafkaDestination

            cluster = Cluster(broker, topic_prefix, partitions, replication, security())
            # A mistake in these should show now, and not with the first shipment.
            cluster.client_options()
            destination = stack.enter_context(closing(KafkaDestination(cluster)))
        dashboard_job(
            store,
            bind,
            port,
            thresholds,
            notify or (),
            public_url,
            destination=destination,
            retain=retain,
        )(stop)


@o.with_filters
@_with_thresholds
def alerts(
    *,
    db: o.ReadDb = None,
    session: o.OnlySession = None,
    filters: Filters,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
    thresholds: Thresholds,
) -> None:
    columns = ["alert", "sessionId", "host", "ongoing", "lastAt", "summary"]
    with reading(db) as connection:
        found = judge.find(connection, thresholds, replace(filters, session=session))
        print_rows((judge.alert_json(connection, each) for each in found), columns, as_json, as_csv)


@o.with_filters
def report(
    *,
    by: Annotated[reporting.By, typer.Option(help="What to compare.")] = "project",
    db: o.ReadDb = None,
    filters: Filters,
    as_json: o.AsJson = False,
    as_csv: o.AsCsv = False,
) -> None:
    with reading(db) as connection:
        rows, total = reporting.rows_and_total(connection, filters, by)
    if as_json or as_csv:
        every = map(reporting.flat, rows) if as_csv else rows
        print_rows(every, reporting.FLAT_FIELDS, as_json, as_csv)
        return
    lines = []
    for row in [*rows, total | {"rank": "", "group": "total"}] if len(rows) > 1 else rows:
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
    if period["calls"] and period["compactionsWithoutCalls"]:
        notes.append(
            f"the rate leaves out {period['compactionsWithoutCalls']:,} with no known calls"
        )
    return {
        "sessions": period["sessions"],
        "calls": period["calls"] or None,
        "compactions": period["compactions"],
        "per 100 calls": shown("compactionsPer100Calls", ".2f"),
        "failed": shown("failureRate", ".1%", period["failureRateIsLowerBound"]),
        "saidLost": shown("saidLost", "d", period["unknownSaidLost"]),
        "rereads": shown("rereads", "d", period["unknownRereads"]),
        "seconds": shown("durationMs", ".0f", period["unknownDuration"], scale=0.001),
        "costUsd": shown("costUsd", ".2f", period["costIsLowerBound"]),
        "note": "; ".join(notes),
    }
