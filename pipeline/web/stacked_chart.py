"""The chart of a session's context at each call, stacked by what fills it."""

import re
from collections import Counter

from msgspec import Struct

from pipeline.jsontext import Json

MOST_BARS = 300
_MOST_TOOLS = 5
# Plotly reads a label as markup, and a tool's name is log text.
_NOT_PLAIN = re.compile(r"[^A-Za-z0-9_.: -]")
_LABEL_LENGTH = 32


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
    xaxis: Json = {"title": {"text": "model call"}, "tickformat": ",d"}
    if len(calls) < 10:
        xaxis["dtick"] = 1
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
