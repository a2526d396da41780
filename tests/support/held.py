"""Compare our messages with a corpus answer, by the comparison that comes with the corpus."""

import runpy
from functools import cache

from tests.support.corpus import CORPUS


@cache
def _agrees():
    return runpy.run_path(CORPUS.parent / "tools/held.py")["agrees"]


def agrees(messages, held):
    return _agrees()(messages, held)
