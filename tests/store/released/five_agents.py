"""What is in a released store from format 0007 on: each agent's sessions, in every state.

Each of the four agents with a transcript has a session `AGENT-STATE` for each state in `FIRST_DAY`.
The others are named in `logs`.
"""

import json
import re
from typing import NamedTuple

from pipeline import times
from tests.support import claude_logs, codex_logs, costly_logs, inputs, pi_logs

# Sessions lie days apart, since one with another's times would be taken for its fork.
FIRST_DAY = {
    "expired": "2023-01-10",
    "pruned": "2024-01-10",
    "resumed": "2024-02-10",
    "forgotten": "2025-01-10",
    "figures": "2025-02-10",
    "whole": "2025-04-10",
}
EXPIRE_BEFORE, PRUNE_BEFORE = "2023-07-01T00:00:00Z", "2024-07-01T00:00:00Z"
FORGOTTEN = [f"{agent}-forgotten" for agent in (*costly_logs.AGENTS, "muse")]
FORGOTTEN += ["codex-forgotten-base"]
# The fork of that base.
ORPHAN = "codex-orphan"
CLAUDE_FORK = "5e551011-0000-4000-8000-00000000f04c"
_OWN_IDS = claude_logs.SESSION, pi_logs.SESSION, codex_logs.THREAD
_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")


class Log(NamedTuple):
    # Under `inputs`, or under `figures` if it is read with `--keep figures`.
    path: str
    lines: list
    # How many lines it had at the first reading, if it grew before the second.
    early: int | None = None
    # Lines that the stored session has not seen, to go on with after an upgrade.
    later: list | tuple = ()


def moved(records, name, day):
    """The same log, as another session's on another day."""
    text = json.dumps(records)
    for own in _OWN_IDS:
        text = text.replace(own, name)
    if "ts" not in records[0]:
        return json.loads(_ISO_TIME.sub(lambda time: day + time[0][len(day) :], text))
    shift = times.from_iso(f"{day}T09:00:00Z") // 1000 - records[0]["ts"]
    return [record | {"ts": record["ts"] + shift} for record in json.loads(text)]


def say(agent, words):
    if agent.harness == "kiso":
        agent.events += [*inputs.reply("Done."), inputs.terminal(), f"run-{len(agent.events)}"]
        agent.events.append(inputs.user(words))
    elif agent.harness == "codex":
        agent.lines += [codex_logs.completed(), codex_logs.started(), codex_logs.user(words)]
    else:
        agent.log.user(words)


def story(harness, state, day):
    """Three runs that each read a file again and compact, one for each reading of the log."""
    agent, name, ends = costly_logs.AGENTS[harness](), f"{harness}-{state}", []
    # Over a kilobyte is stored once for a session, however often it is read.
    text = {"text": "line" * 300} if state == "whole" and harness != "codex" else {}
    for part in ("first", "second", "third"):
        if ends:
            say(agent, f"The {part} task of {name}.")
        agent.read("/shop/cart.py", **text)
        if harness == "kiso":
            agent.events += inputs.reply("Read.")
        agent.compact()
        ends.append(len(agent.records))
    records = moved(agent.records, name, day)
    folder = "figures" if state == "figures" else "inputs"
    early = ends[0] if state == "resumed" else None
    return Log(f"{folder}/{harness}/{name}.jsonl", records[: ends[1]], early, records[ends[1] :])


def muse_story(state, day):
    name = f"muse-{state}"
    events = inputs.page(
        name,
        inputs.item("first", recordedAt=f"{day}T10:00:00Z"),
        inputs.item("second", "failed", reason="summary_too_long", recordedAt=f"{day}T11:00:00Z"),
        inputs.item("third", recordedAt=f"{day}T12:00:00Z"),
    )["events"]
    *stored, later = ({"events": [event], "nextCursor": None} for event in events)
    folder = "figures" if state == "figures" else "inputs"
    return Log(f"{folder}/muse/{name}.jsonl", stored, later=[later])


def claude_family():
    """A session with a fold's snapshot, its fork, its sub-agent, and a silent loss."""
    log = claude_logs.Log()
    log.records += claude_logs.varied_log()
    log.last = len(log.records)
    fork = log.records[:27]
    # A snapshot takes 64 KB of log. This is in no message, so the answers stay small.
    log.note("padding", text="." * 66_000)
    stored = len(log.records)
    log.user("And the release notes.")
    log.reply("Written.", stop="end_turn", tokens=900)
    own = claude_logs.Log()
    own.records, own.last = fork, len(fork)
    own.user("Try another way.", sessionId=CLAUDE_FORK)
    own.reply("Tried.", stop="end_turn", sessionId=CLAUDE_FORK)
    helper, of_helper = claude_logs.Log(), {"agentId": "a1", "isSidechain": True}
    helper.user("Find the rounding.", **of_helper)
    helper.reply("In the export.", stop="end_turn", tokens=100_000, **of_helper)
    helper.user("Look again.", **of_helper)
    helper.reply("Still there.", stop="end_turn", tokens=40_000, **of_helper)
    folder = f"inputs/claude-code/{claude_logs.SESSION}"
    return [
        Log(f"{folder}.jsonl", log.records[:stored], later=log.records[stored:]),
        Log(f"inputs/claude-code/{CLAUDE_FORK}.jsonl", fork),
        Log(
            f"{folder}/subagents/agent-a1.jsonl",
            moved(helper.records, claude_logs.SESSION, "2026-03-03"),
        ),
    ]


def codex_family(base_name, fork_name, day):
    """The fork's first messages are in its base's log, and not in its own."""
    (_, base), (_, fork) = codex_logs.base_and_fork()
    turn = codex_logs.exchange("Count the limes.", "Six.", 700, number=202)
    later = codex_logs.log(turn, first_ordinal=fork[-1]["ordinal"] + 1)
    fork[0]["payload"]["id"] = fork_name
    base, fork, later = (moved(lines, base_name, day) for lines in (base, fork, later))
    return [
        Log(f"inputs/codex/{base_name}.jsonl", base),
        Log(f"inputs/codex/{fork_name}.jsonl", fork, later=() if fork_name == ORPHAN else later),
    ]


def logs():
    found = [
        *claude_family(),
        *codex_family("codex-base", "codex-fork", "2026-03-01"),
        *codex_family("codex-pruned-base", "codex-pruned-fork", "2024-03-10"),
        *codex_family("codex-forgotten-base", ORPHAN, "2025-05-10"),
    ]
    for harness, own, day in (("codex", codex_logs, "2026-03-04"), ("pi", pi_logs, "2026-03-05")):
        name = f"{harness}-varied"
        found.append(Log(f"inputs/{harness}/{name}.jsonl", moved(own.varied_log(), name, day)))
    for state, day in FIRST_DAY.items():
        found += [story(harness, state, day) for harness in costly_logs.AGENTS]
        if state in ("forgotten", "figures"):
            found.append(muse_story(state, day))
    return found
