"""Wait out an outage."""

import logging
import math
import random
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from pipeline.errors import UnavailableError

log = logging.getLogger(__name__)

T = TypeVar("T")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 10.0


class StoppedError(Exception):
    """We were asked to stop while waiting. The work in hand is not done, and not lost."""


def with_retries(action: Callable[[], T], stop: threading.Event, seconds: float = math.inf) -> T:
    """Repeat the action, with backoff and a log line each time, until its service is back."""
    pause, deadline = _FIRST_PAUSE, time.monotonic() + seconds
    while True:
        try:
            return action()
        except UnavailableError as error:
            if time.monotonic() + pause > deadline:
                raise
            log.warning("%s; trying again in %.1f s", error, pause)
        # Jitter keeps a fleet from coming back all at once.
        if stop.wait(pause * random.uniform(0.8, 1.0)):
            raise StoppedError
        pause = min(2 * pause, _LONGEST_PAUSE)
