"""A session's context size, step by step, with each compaction marked."""

from collections import defaultdict
from typing import NamedTuple

from pipeline.jsontext import Json
from pipeline.store import listings, transcripts
from pipeline.store.database import Connection
from pipeline.store.filters import STATES
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session
from pipeline.web.display import number
from pipeline.web.rendering import link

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

Point = tuple[int, float | None]


class Level(NamedTuple):
    """A reading of the context's size or, if it has an outcome, a compaction."""

    position: int
    tokens: float | None
    after: float | None = None
    outcome: str | None = None
    item: str | None = None
    # Beside an estimate, what the model call reported.
    reported: float | None = None


def context_chart(connection: Connection, session: Session) -> Json | None:
    steps = _steps(connection, session)
    line: list[Point] = []
    marks: defaultdict[tuple[str, bool], list[tuple[int, Level]]] = defaultdict(list)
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
    if is_crowded:
        title += " (drag to zoom)"
    layout = {
        "hovermode": "closest",
        "xaxis": {"title": {"text": title}, "tickformat": ",d", "fixedrange": not is_crowded},
        # For compactions of unknown size, which sit along the top and at no number of tokens.
        "yaxis2": {"overlaying": "y", "range": [0, 1], "visible": False},
    }
    return {"data": traces, "layout": layout}


def _steps(connection: Connection, session: Session) -> list[Level]:
    rows = connection.execute(listings.attempts_query(session, STATES).limit(MOST_MARKS + 1)).all()
    marks = [_mark(row) for row in reversed(rows[:MOST_MARKS])]
    if any(row.position is None for row in rows[:MOST_MARKS]):
        return marks
    sizes = transcripts.sizes(
        connection, session, marks[0].position if len(rows) > MOST_MARKS else 0
    )
    if session.traits.reports_tokens:
        readings = [Level(row.seq, row.input_tokens) for row in sizes if row.input_tokens]
    else:
        readings = [
            Level(row.seq, row.estimated_tokens, reported=row.input_tokens) for row in sizes
        ]
    return sorted(readings + marks, key=lambda step: step.position)


def _mark(row: AnyRow) -> Level:
    outcome = row.kind if row.kind == "microcompacted" else row.state
    return Level(row.position or 0, row.tokens_before, row.tokens_after, outcome, row.item)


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
        "mode": "lines",
        "x": [x for x, _ in line],
        "y": [tokens for _, tokens in line],
        "line": {"color": f"--{source}", "width": 2},
        # Each mark lies on the line, which would take its clicks.
        "hoverinfo": "skip",
    }


def _marks(session: Session, outcome: str, is_sized: bool, found: list[tuple[int, Level]]) -> Json:
    def label(step: Level) -> str:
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
