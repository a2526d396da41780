"""Hooks that make `pipeline worker` die or freeze at an exact step.

The trial arms a hook by making a file of that name in $TRAPS.
"""

import os
import signal
from pathlib import Path

from pipeline.ingest.processor import Processor
from pipeline.ingest.transaction import Transaction
from pipeline.streaming.producer import Producer


def spring(trap, signal_number):
    try:
        Path(os.environ["TRAPS"], trap).unlink()
    except FileNotFoundError:
        return
    os.kill(os.getpid(), signal_number)


def process(self, batches, save_progress, real=Processor.process):
    spring("freeze_with_a_batch_in_hand", signal.SIGSTOP)
    if "OFFSETS_FIRST" in os.environ:
        # The classic mistake, to show that the trial notices it.
        real(self, [], save_progress)
        save_progress = None
    return real(self, batches, save_progress)


def finish(self, real=Transaction.finish):
    real(self)
    if self.report.lines:
        spring("kill_before_commit", signal.SIGKILL)
        spring("freeze_before_commit", signal.SIGSTOP)


def send(self, records, real=Producer.send):
    spring("kill_before_publishing", signal.SIGKILL)
    real(self, records)


def rig():
    Processor.process, Transaction.finish, Producer.send = process, finish, send
