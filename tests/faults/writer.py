"""Agents at work: logs and pages that keep growing until told to stop."""

import itertools
import random
import threading
from collections import Counter

from benchmarks.fleet import kiso_session, muse_pages
from tests.support.inputs import jsonl

_AGENTS = 6


class Writer:
    def __init__(self, folder, seed):
        folder.mkdir()
        self.folder, self.finished, self._stopping = folder, [], threading.Event()
        self._rng, self._numbers = random.Random(seed), itertools.count()

    def start(self):
        """Each start begins new files."""
        self._stopping.clear()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self):
        self._stopping.set()
        self._thread.join()

    def _run(self):
        pages = self.folder / f"pages-{next(self._numbers)}.jsonl"
        logs = [self._new_log() for _ in range(_AGENTS)]
        for turn in itertools.count():
            if self._stopping.wait(0.1):
                return
            for at, (path, records) in enumerate(logs):
                if not self._append(path, itertools.islice(records, self._rng.randint(1, 40))):
                    self.finished.append(path)
                    logs[at] = self._new_log()
            if turn % 5 == 0:
                self._append(pages, muse_pages(self._rng, Counter()))

    def write_backlog(self, sessions):
        for _ in range(sessions):
            path, records = self._new_log()
            self._append(path, records)
            self.finished.append(path)

    def _new_log(self):
        number = next(self._numbers)
        records = kiso_session(random.Random(self._rng.random()), 10, False, Counter())
        return self.folder / f"agent-{number}.jsonl", records

    def _append(self, path, values):
        with path.open("ab") as file:
            return file.write(jsonl(values))
