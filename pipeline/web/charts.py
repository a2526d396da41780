"""The fleet's charts, as Plotly traces. A colour names a variable of the style sheet.

No log text may go into a chart: Plotly reads its labels as markup.
"""

from collections.abc import Sequence

from pipeline import limits, times
from pipeline.insight.figures import Figures, Timeline
from pipeline.jsontext import Json
from pipeline.store.filters import OUTCOMES
from pipeline.store.tallies import RATIO_EDGES

_SOURCES = {"reported": "reported", "estimated": "estimated", "microcompacted": "microcompactions"}


def fleet_charts(figures: Figures) -> dict[str, Json | None]:
    return {
        "outcomes": _outcomes(figures.timeline),
        "saved": _saved(figures.timeline),
        "spread": _spread(figures.spread),
    }


def _outcomes(timeline: Timeline) -> Json | None:
    traces = [
        _bars(name, name, _middles(timeline), counts)
        for name in OUTCOMES
        if any(counts := [bar.outcomes[name] for bar in timeline.bars])
    ]
    # The card's heading has the legend, with each outcome's total.
    return _over_time(timeline, traces, barmode="stack", showlegend=False)


def _saved(timeline: Timeline) -> Json | None:
    series = {
        "reported": [bar.reported.tokens for bar in timeline.bars],
        "estimated": [bar.estimated.tokens for bar in timeline.bars],
    }
    traces = [
        _bars(_SOURCES[source], source, _middles(timeline), tokens)
        for source, tokens in series.items()
        if any(value is not None for value in tokens)
    ]
    if len(traces) < 2:
        return _over_time(timeline, traces)
    # One above the other, since an estimate must not be added to a report.
    traces[0]["yaxis"] = "y2"
    return _over_time(timeline, traces, yaxis={"domain": [0, 0.3]}, yaxis2={"domain": [0.42, 1]})


def _spread(spread: dict[str, list[int]]) -> Json | None:
    tens = [round(edge * 100) for edge in RATIO_EDGES]
    labels = [f"{ten - 10}\N{EN DASH}{ten}" for ten in tens] + ["100+"]
    colours = {"microcompacted": "estimated-light"}
    traces = [
        _bars(_SOURCES[name], colours.get(name, name), labels, counts)
        for name, counts in spread.items()
        if any(counts)
    ]
    xaxis = {"type": "category", "title": {"text": "% of the context left"}}
    return {"data": traces, "layout": {"barmode": "stack", "xaxis": xaxis}} if traces else None


def _over_time(timeline: Timeline, traces: list[Json], **options: object) -> Json | None:
    ends = [_time(timeline, 0), _time(timeline, len(timeline.bars))]
    # A drag along this axis sets the page's range.
    layout = options | {"xaxis": {"type": "date", "range": ends, "fixedrange": False}}
    return {"data": traces, "layout": layout} if traces else None


def _middles(timeline: Timeline) -> list[str | None]:
    return [_time(timeline, bar + 0.5) for bar in range(len(timeline.bars))]


def _time(timeline: Timeline, bars: float) -> str | None:
    return times.iso(min(timeline.start + int(bars * timeline.step), limits.EPOCH_MS * 1000))


def _bars(name: str, colour: str, x: Sequence[str | None], y: Sequence[float | None]) -> Json:
    return {"type": "bar", "name": name, "x": x, "y": y, "marker": {"color": f"--{colour}"}}
