"""The charts, as Plotly traces. A colour names a variable of the style sheet.

No log text may go into a chart as it is: Plotly reads its labels as markup.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from pipeline import limits, times
from pipeline.insight.figures import Figures, Timeline
from pipeline.jsontext import Json
from pipeline.store import listings, transcripts
from pipeline.store.database import Connection
from pipeline.store.filters import OUTCOMES, STATES
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session
from pipeline.store.tallies import RATIO_EDGES
from pipeline.web.display import number
from pipeline.web.rendering import link

_SOURCES = {"reported": "reported", "estimated": "estimated", "microcompacted": "microcompactions"}
MOST_MARKS = 2000
_MOST_POINTS = 4000
_CROWDED_STEPS = 200
_SYMBOLS = {
    "compacted": "diamond",
    "microcompacted": "circle",
    "noop": "square",
    "aborted": "triangle-up",
    "failed": "x",
}
MOST_BARS = 300
_MOST_TOOLS = 5
# Plotly reads a label as markup, and a tool's name is log text.
_NOT_PLAIN = re.compile(r"[^A-Za-z0-9_.: -]")
_LABEL_LENGTH = 32


def fleet_charts(figures: Figures) -> dict[str, Json | None]:
    return {
        "outcomes": _outcomes(figures.timeline),
        "saved": _saved(figures.timeline),
        "spread": _spread(figures.spread),
    }


def _outcomes(timeline: Timeline) -> Json | None:
    traces = [
        _bars_in_time(name, name, timeline, counts)
        for name in OUTCOMES
        if any(counts := [bar.outcomes[name] for bar in timeline.bars])
    ]
    # The card's heading has the legend, with each outcome's total.
    return _over_time(timeline, traces, barmode="stack", showlegend=False, yaxis=_counting(traces))


def _saved(timeline: Timeline) -> Json | None:
    series = {
        "reported": [bar.reported.tokens for bar in timeline.bars],
        "estimated": [bar.estimated.tokens for bar in timeline.bars],
    }
    traces = [
        _bars_in_time(_SOURCES[source], source, timeline, tokens)
        for source, tokens in series.items()
        if any(value is not None for value in tokens)
    ]
    if len(traces) < 2:
        return _over_time(timeline, traces)
    # One above the other, since an estimate must not be added to a report.
    traces[0]["yaxis"] = "y2"
    return _over_time(
        timeline, traces, yaxis={"domain": [0, 0.3], "nticks": 3}, yaxis2={"domain": [0.42, 1]}
    )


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
    layout = {"barmode": "stack", "xaxis": xaxis, "yaxis": _counting(traces)}
    return {"data": traces, "layout": layout} if traces else None


def _over_time(timeline: Timeline, traces: list[Json], **options: object) -> Json | None:
    ends = [_time(timeline, 0), _time(timeline, len(timeline.bars))]
    # A drag along this axis sets the page's range.
    layout = options | {"xaxis": {"type": "date", "range": ends, "fixedrange": False}}
    return {"data": traces, "layout": layout} if traces else None


def _bars_in_time(name: str, colour: str, timeline: Timeline, y: Sequence[float | None]) -> Json:
    middles = [_time(timeline, bar + 0.5) for bar in range(len(timeline.bars))]
    # Plotly takes the width from a bar's neighbours, and would make a lone one a millisecond wide.
    return _bars(name, colour, middles, y) | {"width": 0.8 * timeline.step / 1000}


def _counting(stacked: list[Json]) -> Json:
    columns = zip(*(trace["y"] for trace in stacked), strict=True)
    return _whole_ticks(max(map(sum, columns), default=0))


def _whole_ticks(highest: int) -> Json:
    """Left alone, Plotly divides a short axis into fractions."""
    return {"tickformat": ",d"} | ({"dtick": 1} if highest < 10 else {})


def _time(timeline: Timeline, bars: float) -> str | None:
    return times.iso(min(timeline.start + int(bars * timeline.step), limits.EPOCH_MS * 1000))


def _bars(name: str, colour: str, x: Sequence[str | None], y: Sequence[float | None]) -> Json:
    return {"type": "bar", "name": name, "x": x, "y": y, "marker": {"color": f"--{colour}"}}


Point = tuple[int, float | None]


class Size(NamedTuple):
    """A reading of the context's size or, if it has an outcome, a compaction."""

    position: int
    tokens: float | None
    after: float | None = None
    outcome: str | None = None
    item: str | None = None
    # Beside an estimate, what the model call reported.
    reported: float | None = None


def context_chart(connection: Connection, session: Session) -> Json | None:
    """A session's context size, step by step, with each compaction marked."""
    steps = _steps(connection, session)
    line: list[Point] = []
    marks: defaultdict[tuple[str, bool], list[tuple[int, Size]]] = defaultdict(list)
    for x, step in enumerate(steps, 1):
        if step.tokens is not None:
            line.append((x, step.tokens))
        if step.outcome in ("compacted", "microcompacted"):
            # An unknown size breaks the line.
            line.append((x, step.after))
        if step.outcome is not None:
            marks[step.outcome, step.tokens is not None].append((x, step))
    if not steps:
        return None
    traces = [_line(_thinned(line), "reported" if session.traits.reports_tokens else "estimated")]
    if beside := [(x, step.reported) for x, step in enumerate(steps, 1) if step.reported]:
        traces.append(_line(_thinned(list(beside)), "reported"))
    traces += [_marks(session, *key, found) for key, found in sorted(marks.items())]
    is_crowded, title = len(steps) > _CROWDED_STEPS, "Model calls and compactions, in order"
    layout = {
        "hovermode": "closest",
        "xaxis": {"title": {"text": title}, "fixedrange": not is_crowded}
        | _whole_ticks(len(steps)),
        # For compactions of unknown size, which sit along the top and at no number of tokens.
        "yaxis2": {"overlaying": "y", "range": [0, 1], "visible": False},
    }
    return {"data": traces, "layout": layout}


def _steps(connection: Connection, session: Session) -> list[Size]:
    rows = connection.execute(listings.attempts_query(session, STATES).limit(MOST_MARKS + 1)).all()
    marks = [_mark(row) for row in reversed(rows[:MOST_MARKS])]
    if any(row.position is None for row in rows[:MOST_MARKS]):
        return marks
    sizes = transcripts.sizes(
        connection, session, marks[0].position if len(rows) > MOST_MARKS else 0
    )
    if session.traits.reports_tokens:
        readings = [Size(row.seq, row.input_tokens) for row in sizes if row.input_tokens]
    else:
        readings = [Size(row.seq, row.estimated_tokens, reported=row.input_tokens) for row in sizes]
    return sorted(readings + marks, key=lambda step: step.position)


def _mark(row: AnyRow) -> Size:
    outcome = row.kind if row.kind == "microcompacted" else row.state
    return Size(row.position or 0, row.tokens_before, row.tokens_after, outcome, row.item)


def _thinned(line: list[Point]) -> list[Point]:
    """Keep each stretch's peak, its trough and its breaks: all that a screen could show."""
    size = -(-2 * len(line) // _MOST_POINTS)
    if size <= 2:
        return line
    kept = {at for at, (_, tokens) in enumerate(line) if tokens is None}
    for start in range(0, len(line), size):
        stretch = enumerate(line[start : start + size], start)
        if known := [(tokens, at) for at, (_, tokens) in stretch if tokens is not None]:
            kept |= {min(known)[1], max(known)[1]}
    return [line[at] for at in sorted(kept)]


def _line(line: list[Point], source: str) -> Json:
    return {
        "name": f"tokens, {source}",
        "mode": "lines" if len(line) > 1 else "markers",
        "marker": {"color": f"--{source}"},
        "x": [x for x, _ in line],
        "y": [tokens for _, tokens in line],
        "line": {"color": f"--{source}", "width": 2},
        # Each mark lies on the line, which would take its clicks.
        "hoverinfo": "skip",
    }


def _marks(session: Session, outcome: str, is_sized: bool, found: list[tuple[int, Size]]) -> Json:
    def label(step: Size) -> str:
        sizes = [step.tokens, step.after] if outcome.endswith("compacted") else [step.tokens]
        return " → ".join("unknown" if size is None else number(size) for size in sizes)

    return {
        "name": outcome if is_sized else f"{outcome}, size unknown",
        "mode": "markers",
        "x": [x for x, _ in found],
        "y": [step.tokens if is_sized else 0.96 for _, step in found],
        "yaxis": "y" if is_sized else "y2",
        "text": [label(step) for _, step in found],
        "customdata": [link("/compaction", session=session.ref, item=s.item) for _, s in found],
        "marker": {
            "color": f"--{outcome}",
            "symbol": _SYMBOLS[outcome] + ("" if is_sized else "-open"),
            "size": 11 if len(found) < 100 else 6,
        },
        "cliponaxis": False,
        "hovertemplate": f"{outcome}: %{{text}}<extra></extra>",
    }


class Layer(Struct):
    label: str
    # A variable of the style sheet.
    colour: str
    tokens: list[float]


class StackedChart(Struct):
    layers: list[Layer]
    is_thinned: bool
    spec: Json


def stacked_chart(calls: list[Json]) -> StackedChart | None:
    """A session's context at each call, stacked by what fills it."""
    if not calls:
        return None
    width = -(-len(calls) // MOST_BARS)
    starts = range(0, len(calls), width)
    # The fullest of each group, so that the peak before a compaction is never lost.
    shown = [max(calls[start : start + width], key=_height) for start in starts]
    layers = [layer for layer in _layers(shown) if any(layer.tokens)]
    traces = [
        {
            "type": "bar",
            "name": _NOT_PLAIN.sub("_", layer.label[:_LABEL_LENGTH]),
            "x": [start + 1 for start in starts],
            "y": layer.tokens,
            "marker": {"color": f"--{layer.colour}"},
        }
        for layer in layers
    ]
    xaxis = {"title": {"text": "model call"}} | _whole_ticks(len(calls))
    layout = {"barmode": "stack", "bargap": 0.15 if len(shown) < 60 else 0, "xaxis": xaxis}
    layout |= {"showlegend": False, "legend": {"traceorder": "reversed"}}
    return StackedChart(layers, width > 1, {"data": traces, "layout": layout})


def _height(call: Json) -> float:
    words = call["prompts"] + call["replies"] + call["injected"] + call["summary"]
    return float(words + sum(call["tools"].values()) + (call["notShown"] or 0))


def _layers(calls: list[Json]) -> list[Layer]:
    """From the bottom up."""
    totals: Counter[str] = Counter()
    for call in calls:
        totals.update(call["tools"])
    tools = [tool for tool, _ in totals.most_common() if tool][:_MOST_TOOLS]
    rest = [sum(n for tool, n in call["tools"].items() if tool not in tools) for call in calls]

    def field(label: str, name: str) -> Layer:
        return Layer(label, f"part-{name.lower()}", [call[name] or 0 for call in calls])

    return [
        field("not in the log", "notShown"),
        field("injected text", "injected"),
        field("summary", "summary"),
        field("prompts", "prompts"),
        field("replies", "replies"),
        *(
            Layer(tool, f"part-tool-{rank}", [call["tools"].get(tool, 0) for call in calls])
            for rank, tool in enumerate(tools, 1)
        ),
        Layer("other tools", "part-tools", list(rest)),
    ]
