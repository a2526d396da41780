"""Append the end of a Claude Code log to a new store, 8 lines at a time: `append.py LOG DB`.

It runs under this checkout or the last release. It prints three lines, with a figure for each of
many appends: CPU seconds, the source files that ran, and SQL statements.
"""

import sys
import time
from pathlib import Path

from sqlalchemy import event

import pipeline
from pipeline.store.database import Store

PACKAGE = Path(pipeline.__file__).parent
if (PACKAGE / "processing").is_dir():
    from pipeline.processing.batch import LineBatch, Origin
    from pipeline.processing.processor import Processor
else:
    from pipeline.ingest.batch import LineBatch, Origin
    from pipeline.ingest.processor import Processor

LINES, TIMED, COUNTED = 8, 100, 25


def main(log, db):
    lines = log.read_bytes().splitlines(keepends=True)
    starts = range(len(lines) - LINES * (TIMED + COUNTED), len(lines), LINES)
    assert starts[0] > 0, f"{log} is too short"

    def feed(start, end):
        data, origin = b"".join(lines[start:end]), Origin(str(log), start + 1)
        assert not processor.process([LineBatch("claude-code", log.stem, data, origin)]).letters

    def cpu_of(start):
        before = time.process_time()
        feed(start, start + LINES)
        return time.process_time() - before

    def counts_of(start):
        files = set()
        statements.clear()
        sys.setprofile(lambda frame, *_: files.add(frame.f_code.co_filename))
        feed(start, start + LINES)
        sys.setprofile(None)
        return sum(file.startswith(str(PACKAGE)) for file in files), len(statements)

    with Store.open(db) as store:
        processor, statements = Processor(store), []
        feed(0, starts[0])
        print(*map(cpu_of, starts[:TIMED]))
        event.listen(store.engine, "before_cursor_execute", lambda *call: statements.append(call))
        for column in zip(*map(counts_of, starts[TIMED:]), strict=True):
            print(*column)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
