"""Find the programs that some tests need, and wait for what they do."""

import itertools
import os
import random
import shutil
import socket
import ssl
import threading
import time
from contextlib import contextmanager, suppress

import httpx
import pytest

# Below the ports that systems hand out, and apart from the other test processes': a server may
# bind its port long after it was chosen, and again after a restart.
_OWN_PORTS = range(
    20_000 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")),
    32_768,
    int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")),
)
_PORTS = itertools.cycle(random.Random().sample(_OWN_PORTS, len(_OWN_PORTS)))
# Otherwise every client reads all the system's certificates.
_TLS = ssl.create_default_context()


def require(program, path=None):
    """The program's path. Without it the test is skipped, which CI counts as a failure."""
    found = shutil.which(program) or (path and shutil.which(program, path=path))
    if not found:
        pytest.skip(f"needs the program `{program}`")
    return found


def free_port():
    for port in itertools.islice(_PORTS, len(_OWN_PORTS)):
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("no port is free")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def http_client(url=""):
    # The server closes a connection that is idle for 5 s, even with a request on its way.
    limits = httpx.Limits(keepalive_expiry=1)
    return httpx.Client(base_url=url, timeout=120, limits=limits, verify=_TLS, trust_env=False)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def http_get(url):
    with http_client() as client:
        return client.get(url)


@contextmanager
def running(job):
    """In a thread, until the event that it is given tells it to stop."""
    stop = threading.Event()
    thread = threading.Thread(target=job, args=[stop])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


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
