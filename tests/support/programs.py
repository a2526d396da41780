"""Find the programs that some tests need, and wait for what they do."""

import shutil
import socket
import time

import pytest


def require(program, path=None):
    """The program's path. Without it the test is skipped, which CI counts as a failure."""
    found = shutil.which(program) or (path and shutil.which(program, path=path))
    if not found:
        pytest.skip(f"needs the program `{program}`")
    return found


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(check, seconds=90, pause=0.1):
    """Wait for a check to give a true value without failing. The time only bounds a hang."""
    deadline = time.monotonic() + seconds
    while True:
        is_last = time.monotonic() > deadline
        try:
            result = check()
            assert result, f"{getattr(check, '__name__', check)} was still false after {seconds} s"
            return result
        except Exception:
            if is_last:
                raise
        time.sleep(pause)
