"""Sessions that keep changing their context's branch or its old results, and seldom compact."""

import random

from benchmarks.growth import TURNS, cpu_to_feed, report_growth
from benchmarks.sessions import TURNS_BETWEEN_COMPACTIONS, text
from pipeline.ingest.batch import LineBatch, Origin
from tests.support import claude_logs, pi_logs
from tests.support.inputs import jsonl

FEW_LINES = 8
# How many turns a result stays whole.
KEPT_TURNS = 3


class _ClaudeCode:
    name = "claude-code"

    def __init__(self):
        self.log, self._rng = claude_logs.Log(), random.Random(0)

    def turn(self, after):
        """A prompt, a file read and a reply. Gives its last line, which follows its result."""
        log, rng = self.log, self._rng
        call = f"call-{log.user(text(rng, 150), parent=after)}"
        log.reply(claude_logs.use(call), stop="tool_use")
        log.user([{"type": "tool_result", "tool_use_id": call, "content": text(rng, 2000)}])
        return log.reply(text(rng, 400), stop="end_turn")

    def clear(self, turn):
        return self.log.microcompact(f"call-{turn - 3}")

    def compact(self, turn):
        return self.log.compact(text(self._rng, 5000)) + 1


class _Pi:
    name = "pi"

    def __init__(self):
        self.log, self._rng = pi_logs.Log(), random.Random(0)

    def turn(self, after):
        log, rng = self.log, self._rng
        log.go_to(after)
        call = f"call-{log.user(text(rng, 150))}"
        log.reply(pi_logs.call(call))
        log.message("toolResult", toolCallId=call, content=[pi_logs.text(text(rng, 2000))])
        return log.reply(text(rng, 400))

    def clear(self, turn):
        return self.log.edit(turn - 1, "[pruned]")

    def compact(self, turn):
        return self.log.compact(text(self._rng, 5000), keep=turn - 3)


def rewinds(agent, count):
    """Every second turn is taken back."""
    leaf = None
    for _ in range(count):
        leaf = agent.turn(leaf)
        agent.turn(leaf)


def cleared_results(agent, count):
    turns, leaf = [], None
    for _ in range(count + KEPT_TURNS):
        turns.append(leaf := agent.turn(leaf))
        if len(turns) > KEPT_TURNS:
            leaf = agent.clear(turns[-1 - KEPT_TURNS])


def two_terminals(agent, count, turns_between_compactions=TURNS_BETWEEN_COMPACTIONS):
    """They take turns, each on its own branch."""
    leaves = [agent.turn(None)] * 2
    for number in range(count):
        own_turns, terminal = divmod(number, 2)
        leaves[terminal] = agent.turn(leaves[terminal])
        if (own_turns + 1) % turns_between_compactions == 0:
            leaves[terminal] = agent.compact(leaves[terminal])


def two_terminals_that_never_compact(agent, count):
    """What the branches do not share grows with every turn."""
    two_terminals(agent, count, count)


def _batches(kind, write, count, lines_in_batch):
    write(agent := kind(), count)
    records = agent.log.records
    step = lines_in_batch or len(records)
    return [
        LineBatch(kind.name, "s", jsonl(records[at : at + step]), Origin("/s.jsonl", at + 1))
        for at in range(0, len(records), step)
    ]


def _report(kind, write, count, lines_in_batch):
    few, many = (_batches(kind, write, each, lines_in_batch) for each in (count, 10 * count))
    how = f"{lines_in_batch} lines a batch" if lines_in_batch else "whole"
    report_growth(
        f"ten times the {write.__name__.replace('_', ' ')}, {kind.name}, {how}",
        lambda: cpu_to_feed(few),
        lambda: cpu_to_feed(many),
    )


def branching():
    for kind in (_ClaudeCode, _Pi):
        for write in (rewinds, cleared_results, two_terminals, two_terminals_that_never_compact):
            for lines_in_batch in (None, FEW_LINES):
                _report(kind, write, TURNS, lines_in_batch)
