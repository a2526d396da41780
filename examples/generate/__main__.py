"""Write the logs, and `truth.json`: what the scripts put into them, counted without the product."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from examples.generate import fleet
from examples.generate.kiso_log import KisoLog
from examples.generate.muse_view import MuseView


def truth(scripted: list[fleet.Scripted]) -> dict[str, Any]:
    logs = [each.session for each in scripted if isinstance(each.session, KisoLog)]
    views = [each.session for each in scripted if isinstance(each.session, MuseView)]
    kiso = [compaction for log in logs for compaction in log.compactions]
    muse = [compaction for view in views for compaction in view.compactions]
    outcomes = Counter(compaction["outcome"] for compaction in muse)
    by_host: Counter[str] = Counter()
    for each in scripted:
        by_host[each.host] += len(each.session.compactions)
    return {
        "kiso_compactions": len(kiso),
        "kiso_events": sum(len(log.records) for log in logs),
        "kiso_microcompactions": sum(each["kind"] == "microcompacted" for each in kiso),
        "kiso_runs": sum(log.runs for log in logs),
        "kiso_tokens_saved": _saved(kiso),
        "muse_aborted": outcomes["cancelled"],
        "muse_compacted": outcomes["compacted"],
        "muse_compactions": len(muse),
        "muse_failed": outcomes["failed"],
        "muse_noop": outcomes["noop"],
        "muse_tokens_saved": _saved(muse),
        "session_count": len(scripted),
        "partial_sessions": [each.session.name for each in scripted if each.is_partial],
        "compactions_by_host": by_host,
        "alerts": {each.session.name: each.alerts for each in scripted if each.alerts},
        "kiso_sessions": {log.name: log.compactions for log in logs},
    }


def _saved(compactions: list[dict[str, Any]]) -> int:
    return sum(c["tokensBefore"] - c["tokensAfter"] for c in compactions if "tokensAfter" in c)


def write(folder: Path) -> None:
    scripted = fleet.sessions()
    for host, session, *_ in scripted:
        harness = "kiso" if isinstance(session, KisoLog) else "muse"
        path = folder / host / harness / f"{session.name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = (json.dumps(record, separators=(",", ":")) + "\n" for record in session.records)
        path.write_text("".join(lines))
    (folder / "truth.json").write_text(json.dumps(truth(scripted), indent=1) + "\n")


if __name__ == "__main__":
    write(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1])
