"""Answer one of an agent's events. Every import here delays each compaction."""

import json
import shlex
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from msgspec import Struct

from pipeline import jsontext, state, times
from pipeline.harnesses.base import Hook
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.hooks.reading import Story, story_of
from pipeline.model.giving_back import Record, record_of
from pipeline.model.passings import held_now, lineage, on_the_way, passings
from pipeline.model.said import Said
from pipeline.model.table import OPEN

# Claude Code takes 10,000 characters from a hook, and Codex as many bytes.
LIMIT = 9_900


class LastRun(Struct):
    """What `hooks status` shows. It names lines of the log, and holds none of their text."""

    at: int
    log: str | None = None
    seqs: list[int] = []
    shortened: int = 0
    left_out: int = 0
    # Only an exception's type, since its message may quote the log.
    problem: str | None = None


def main(name: str) -> None:
    """Whatever goes wrong, it prints nothing and succeeds."""
    run, event = LastRun(times.now()), jsontext.Json()
    try:
        event |= json.load(sys.stdin.buffer)
        harness = _harness(name)
        hook, log = harness.hook(), harness.log_for_hook(event)
        if hook is None or log is None or event.get("source", "compact") not in hook.sources:
            return
        if not log.is_file():
            raise FileNotFoundError
        if (record := record_for(hook, story_of(harness, log), log)) is None:
            return
        output = {"hookEventName": "SessionStart", "additionalContext": record.text}
        print(json.dumps({"hookSpecificOutput": output}), flush=True)
        seqs = [each.seq for each in record.said]
        run = LastRun(run.at, str(log), seqs, record.shortened, record.left_out)
    except Exception as error:
        run.problem = type(error).__name__
    if not event.get("is_trial"):
        with suppress(OSError):
            state.put(note_name(name), jsontext.encode(run))


def _harness(name: str) -> NumberedHarness:
    """Not from the registry, which imports all the others."""
    import_module(f"pipeline.harnesses.{name.replace('-', '_')}")
    return next(each for each in NumberedHarness.__subclasses__() if each.name == name)()


def note_name(harness: str) -> str:
    return f"hook-{harness}.json"


def record_for(hook: Hook, story: Story, log: Path) -> Record | None:
    def size(text: str) -> int:
        return len(text.encode(hook.encoding, "replace")) // len(" ".encode(hook.encoding))

    if not (said := _owed(hook, story)):
        return None
    command = shlex.join([sys.executable, "-P", "-m", "pipeline", "lost", str(log), "--all"])
    record = record_of(said, LIMIT, size, command)
    # A model's provider refuses a request with half of a surrogate pair in it.
    return record._replace(text=record.text.encode(errors="replace").decode())


def _owed(hook: Hook, story: Story) -> list[Said]:
    now = held_now(story.holders)
    line = lineage(now, list(passings(*story)))
    said = [each for each in on_the_way(now, line, story.holders) if not each.may_be_forged]
    if hook.runs_before_summary:
        return said
    since = (each for each in story.holders if line and each.from_seq > line[-1].success.seq)
    if any(each.is_given_back and each.to_seq == OPEN for each in since):
        return []
    return [each for each in said if not now.has(each)]
