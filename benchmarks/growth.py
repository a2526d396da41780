"""What grows with the data: the time to read a session, memory, and the time to answer."""

import os
import time
from contextlib import ExitStack, contextmanager
from statistics import mean, median

from benchmarks.local import size_of
from benchmarks.measure import (
    MB,
    cost_of_command,
    fleet,
    logs_in,
    medians,
    report,
    scratch,
    sessions,
)
from benchmarks.sessions import RECORDS, rule
from benchmarks.workers import drain, servers
from pipeline import limits
from pipeline.harnesses import registry
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.processor import Processor
from pipeline.insight import stepping, trace
from pipeline.model.matching import Phrase
from pipeline.store import sessions as stored_sessions
from pipeline.store import transcripts
from pipeline.store.database import Store
from tests.support.command import pipeline

HARNESSES = os.environ.get("HARNESSES", "").split() or list(RECORDS)
TURNS = int(os.environ.get("TURNS", "100"))
APPENDS = 70


def _few_lines(harness):
    """A kiso line is one delta, so it takes many to say what a line of the others does."""
    return 200 if harness == "kiso" else 8


def batches_of(harness, folder, lines_in_batch=None):
    """By default, as large as `ingest` makes them."""
    (path,) = logs_in(folder)
    lines = path.read_bytes().splitlines(keepends=True)
    step = lines_in_batch or len(lines) * limits.BATCH_BYTES // path.stat().st_size
    for at in range(0, len(lines), step):
        data = b"".join(lines[at : at + step])
        yield LineBatch(harness, path.stem, data, Origin(str(path), at + 1))


def cpu_of(action):
    start = time.process_time()
    action()
    return time.process_time() - start


def cpu_to_feed(batches):
    with scratch() as work, Store.open(work / "store.db") as store:
        processor = Processor(store)
        return cpu_of(lambda: _feed(processor, batches))


def _feed(processor, batches):
    for batch in batches:
        assert not processor.process([batch]).letters


def report_growth(name, on_small, on_large):
    """Each gives CPU seconds. The small one runs before and after, since the machine drifts."""

    def measure():
        before, large, after = on_small(), on_large(), on_small()
        small = (before + after) / 2
        return large / small, small

    # Once unmeasured, for what is imported and compiled at first use.
    on_small()
    ratio, small = medians(measure)
    report(name, f"{ratio:.1f} x", f"{small * 1000:.0f} ms")


def _report_length(name, harness, folders, lines_in_batch):
    short, long = (list(batches_of(harness, each, lines_in_batch)) for each in folders)
    how = f"{lines_in_batch} lines a batch" if lines_in_batch else "whole"
    report_growth(
        f"ten times the length, {name}, {how}",
        lambda: cpu_to_feed(short),
        lambda: cpu_to_feed(long),
    )


def length():
    for harness in HARNESSES:
        folders = [sessions(harness, turns=turns) for turns in (TURNS, 10 * TURNS)]
        for lines_in_batch in (None, _few_lines(harness)):
            _report_length(harness, harness, folders, lines_in_batch)


def rewrites():
    """A kiso session whose context only grows: every input is rewritten, and none summarized."""
    folders = [
        fleet(sessions=1, runs=runs, muse_sessions=0, rewrites=True) / "kiso"
        for runs in (TURNS, 10 * TURNS)
    ]
    for lines_in_batch in (None, _few_lines("kiso")):
        _report_length("kiso with rewrites", "kiso", folders, lines_in_batch)


def huge_session(harness):
    bytes_in_turn = size_of(logs_in(sessions(harness, turns=100))) / 100
    return sessions(harness, turns=round(500 * MB / bytes_in_turn))


@contextmanager
def _all_but_the_end(harness, folder):
    """Ingest a session without its last batches. Gives the cost, and a way to time the rest."""
    (path,) = logs_in(folder)
    lines, step = path.read_bytes().splitlines(keepends=True), _few_lines(harness)
    cut = len(lines) - APPENDS * step
    with scratch() as work:
        with (work / path.name).open("wb") as start:
            start.writelines(lines[:cut])
        cost = cost_of_command("ingest", work / path.name, "--db", work / "store.db")
        with Store.open(work / "store.db") as store:
            with store.read() as connection:
                (session,) = stored_sessions.every(connection)
            processor = Processor(store)

            def append(at):
                data, origin = b"".join(lines[at : at + step]), Origin(str(path), at + 1)
                return cpu_of(
                    lambda: _feed(processor, [LineBatch(harness, session.id, data, origin)])
                )

            yield cost, map(append, range(cut, len(lines), step))


def huge_ingest():
    """Once each, as in `huge_kafka`: it is slow, and a peak hardly varies."""
    for harness in HARNESSES:
        with (
            _all_but_the_end(harness, sessions(harness, turns=100)) as (_, to_small),
            _all_but_the_end(harness, huge_session(harness)) as ((cpu, peak), to_huge),
        ):
            # In turns. The first of each loads the fold, and is left out.
            small, huge = zip(*list(zip(to_small, to_huge, strict=True))[1:], strict=True)
        report(f"`ingest`, 500 MB session of {harness}", f"{peak / MB:.0f} MB, {cpu:.0f} s")
        for name, average in (("median", median), ("mean", mean)):
            ratio, base = average(huge) / average(small), average(small)
            report(f"appending to it, {name}", f"{ratio:.1f} x", f"{base * 1000:.1f} ms")


def huge_kafka():
    for harness in HARNESSES:
        with servers() as (topics, postgres):
            shipped = cost_of_command("ship", huge_session(harness), *topics.options)
            costs = {"ship": shipped, "worker": drain(topics, postgres)[:2]}
        for command, (cpu, peak) in costs.items():
            report(f"`{command}`, 500 MB session of {harness}", f"{peak / MB:.0f} MB, {cpu:.0f} s")


@contextmanager
def _connections(folders):
    """To a store of each."""
    with scratch() as work, ExitStack() as stack:
        paths = [work / f"{number}.db" for number in range(len(folders))]
        for folder, path in zip(folders, paths, strict=True):
            pipeline("ingest", folder, "--db", path)
        stores = [stack.enter_context(Store.open(path)) for path in paths]
        yield [stack.enter_context(store.read()) for store in stores]


def _report_answer(name, folders, answer):
    def mean_cpu(connection):
        return sum(cpu_of(lambda: answer(connection)) for _ in range(10)) / 10

    with _connections(folders) as (small, large):
        report_growth(name, lambda: mean_cpu(small), lambda: mean_cpu(large))


def _trace_rule(connection):
    phrase = Phrase(rule(7))
    (_,) = trace.rows_of(connection, list(trace.sessions_that_typed(connection, phrase)), phrase)


def _context_at_last_call(connection):
    (session,) = stored_sessions.every(connection)
    call = transcripts.call_before(connection, session, session.next_seq)
    assert stepping.at_call(connection, session, call).context


def tracing():
    fleets = [sessions("claude-code", turns=25, sessions=count) for count in (20, 200)]
    _report_answer("`trace`, ten times the sessions", fleets, _trace_rule)


def context():
    for harness in HARNESSES:
        if registry.named(harness).has_transcript:
            folders = [sessions(harness, turns=turns) for turns in (TURNS, 10 * TURNS)]
            name = f"the context at one call, ten times the length, {harness}"
            _report_answer(name, folders, _context_at_last_call)
