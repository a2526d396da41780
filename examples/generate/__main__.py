"""Write the logs, and `truth.json`: what the scripts put into them, counted without the product."""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

from examples.generate import fleet


def truth(scripted: list[fleet.Scripted]) -> dict[str, Any]:
    figures: Counter[str] = Counter()
    by_host: Counter[str] = Counter()
    for host, harness, session, *_ in scripted:
        by_host[host] += len(session.compactions)
        figures[f"{harness}_runs"] += getattr(session, "runs", 0)
        for each in session.compactions:
            figures[f"{harness}_compactions"] += 1
            figures[f"{harness}_{each['state']}"] += 1
            figures[f"{harness}_microcompactions"] += each["kind"] == "microcompacted"
            if each.get("tokensAfter") is not None:
                figures[f"{harness}_tokens_saved"] += each["tokensBefore"] - each["tokensAfter"]
    return dict(sorted((+figures).items())) | {
        "session_count": len(scripted),
        "partial_sessions": [each.session.name for each in scripted if each.is_partial],
        "compactions_by_host": by_host,
        "alerts": {each.session.name: each.alerts for each in scripted if each.alerts},
        "kiso_sessions": {
            each.session.name: each.session.compactions
            for each in scripted
            if each.harness == "kiso"
        },
    }


def write(folder: Path, start: float = fleet.START) -> None:
    scripted = fleet.sessions(start)
    for host, harness, session, *_ in scripted:
        path = folder / host / harness / f"{session.name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = (json.dumps(record, separators=(",", ":")) + "\n" for record in session.records)
        path.write_text("".join(lines))
    (folder / "truth.json").write_text(json.dumps(truth(scripted), indent=1) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1])
    parser.add_argument("--recent", action="store_true", help="date the logs near the present")
    options = parser.parse_args()
    write(
        options.folder,
        time.time() // 3600 * 3600 - fleet.HOURS * 3600 if options.recent else fleet.START,
    )
