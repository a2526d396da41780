"""One server for all the processes of a test run."""

import fcntl
import pickle
from contextlib import ExitStack, contextmanager


@contextmanager
def shared(folder, start):
    """The first to ask enters `start()`, and leaves it last. The others get a copy of its value."""
    value = folder / "value"
    folder.mkdir(exist_ok=True)
    with ExitStack() as own, (folder / "users").open("w") as users:
        with _turn(folder):
            if is_owner := not value.exists():
                value.write_bytes(pickle.dumps(own.enter_context(start())))
            fcntl.flock(users, fcntl.LOCK_SH)
            found = pickle.loads(value.read_bytes())
        yield found
        if is_owner:
            with _turn(folder):
                value.unlink()
            fcntl.flock(users, fcntl.LOCK_EX)


@contextmanager
def _turn(folder):
    with (folder / "turn").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
