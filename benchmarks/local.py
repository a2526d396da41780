"""Benchmarks that need no server."""

import base64
import random

from benchmarks.measure import (
    MB,
    cached,
    cost_of_command,
    fleet,
    logs_in,
    medians,
    report,
    scratch,
)
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.processor import Processor
from pipeline.store.database import Store
from tests.support.inputs import records, reply, terminal, user, write


def size_of(paths):
    return sum(path.stat().st_size for path in paths)


def images():
    """Sixty 7 MB images. Half compress to nearly nothing, which no bound in bytes may trust."""

    def write_images(folder):
        rng = random.Random(1)
        for number in range(12):
            pixels = (
                rng.randbytes(5_250_000) if number % 2 else bytes(5_250_000) for _ in range(5)
            )
            shots = (
                [{"type": "image", "data": base64.b64encode(each).decode()}] for each in pixels
            )
            events = (event for shot in shots for event in (user(shot), *reply("seen"), terminal()))
            write(folder / f"images-{number}.jsonl", records(*events))

    return cached("images", write_images)


def large_inputs():
    return {
        "ten times the sessions": fleet(sessions=2000, muse_sessions=2000),
        "7 MB images": images(),
    }


def ingest_once(folder):
    with scratch() as work:
        cpu, peak = cost_of_command("ingest", folder, "--db", work / "store.db")
        return cpu, peak, size_of(work.iterdir()) / size_of(logs_in(folder))


def ingest_memory():
    for name, folder in large_inputs().items():
        _, peak, _ = medians(lambda folder=folder: ingest_once(folder))
        report(f"`ingest`, peak memory, {name}", f"{peak / MB:.0f} MB")


def size():
    """Once, on four sessions: it is slow, and always the same."""
    logs = logs_in(fleet(sessions=4, muse_sessions=0) / "kiso")
    with scratch() as work:
        with Store.open(work / "store.db") as store:
            processor = Processor(store)
            for path in logs:
                for line in path.read_bytes().splitlines(keepends=True):
                    processor.process([LineBatch("kiso", path.stem, line, Origin(path.name))])
        ratio = size_of(work.iterdir()) / size_of(logs)
    report("store against input, one event a batch", f"{ratio:.2f} x")
