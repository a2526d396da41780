"""Sessions that keep changing their context's branch or its old results, and seldom compact."""

import random

from benchmarks.growth import TURNS, cpu_to_feed, report_growth
from benchmarks.sessions import TURNS_BETWEEN_COMPACTIONS, text
from pipeline.ingest.batch import LineBatch, Origin
from tests.support.inputs import jsonl
from tests.support.turns import ClaudeCode, Pi

FEW_LINES = 8
# How many turns a result stays whole.
KEPT_TURNS = 3


class _Writer:
    """Fills an agent's turns with text of a usual size. Each reads a file of its own."""

    def __init__(self, kind):
        self._agent, self._rng = kind(), random.Random(0)
        self.log, self.clear = self._agent.log, self._agent.clear

    def turn(self, after):
        words, output = text(self._rng, 150), text(self._rng, 2000)
        return self._agent.turn(after, words, f"/{len(self.log.records)}", output=output)

    def compact(self, turn):
        return self._agent.compact(text(self._rng, 5000), turn)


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
    write(agent := _Writer(kind), count)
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
    for kind in (ClaudeCode, Pi):
        for write in (rewinds, cleared_results, two_terminals, two_terminals_that_never_compact):
            for lines_in_batch in (None, FEW_LINES):
                _report(kind, write, TURNS, lines_in_batch)
