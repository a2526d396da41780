import gc
import os
import shutil
import signal
import sqlite3
import uuid
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings
from pytest_timeout import get_env_settings

from pipeline.store.database import Store
from tests.support import compiling
from tests.support.command import Background
from tests.support.kafka import Kafka
from tests.support.postgres import Postgres, execute
from tests.support.sharing import shared
from tests.support.topics import Topics

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# As `main` does. By default, collecting takes a tenth of the tests' time.
gc.set_threshold(100_000)
Background.may_fork = True

_SERVERS = {"kafka", "postgres", "browser"}


def pytest_itemcollected(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    if _SERVERS.intersection(item.fixturenames) or parameters.get("db") == "postgresql":
        item.add_marker("server")


def pytest_collection_modifyitems(items):
    """Files that wait for a broker go first and long ones next, so that short ones fill the end."""
    waiting = {item.path for item in items if "kafka" in item.fixturenames}
    ranks = {"faults": 0, "rollout": 2, "tests": 2, "web": 2}
    items.sort(key=lambda item: 1 if item.path in waiting else ranks.get(item.path.parent.name, 3))


def pytest_collection_finish():
    """Modules and tests last to the end, so the collector need not look at them again."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a skip there means that a check did not run."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_timeout_set_timer(settings):
    """Ring again and again, since closing whatever hung may hang too."""
    is_set = yield
    if settings.method == "signal":
        signal.setitimer(signal.ITIMER_REAL, settings.timeout, min(settings.timeout, 60))
    return is_set


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    """pytest-timeout drops its limit when a test fails, which would leave the fixtures none."""
    if (limit := get_env_settings(item.config)).timeout:
        item.config.hook.pytest_timeout_cancel_timer(item=item)
        item.config.hook.pytest_timeout_set_timer(item=item, settings=limit)


@pytest.fixture(scope="session", autouse=True)
def scratch_state(tmp_path_factory):
    """No test may touch the user's own token."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session", autouse=True)
def sql_compiled_once():
    with compiling.shared_by_all_stores():
        yield


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres(is_durable=False)) as server:
        yield server


@pytest.fixture(scope="session")
def kafka(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "kafka"
    with shared(folder, lambda: closing(Kafka(secure=True))) as broker:
        yield broker


@pytest.fixture
def topics(kafka):
    return Topics(kafka.address)


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request):
    """Where a new store can be made. Tests that take this are the contract of both databases."""
    return request.getfixturevalue(f"{request.param}_db")


@pytest.fixture(scope="session")
def empty_sqlite_store(tmp_path_factory):
    Store.open(path := tmp_path_factory.mktemp("empty") / "store.db").close()
    return path


@pytest.fixture(scope="session")
def empty_postgresql_store(postgres):
    Store.open(url := postgres.new_database()).close()
    return url


def _takes_a_store(request):
    """Such a test begins with its tables made, and copying those is quicker than making them."""
    return not {"store", "sqlite_store"}.isdisjoint(request.fixturenames)


def _new_identity():
    return f"UPDATE store_info SET value = '{uuid.uuid4().hex[:12]}' WHERE name = 'id'"


@pytest.fixture
def sqlite_db(request, tmp_path):
    path = str(tmp_path / "store.db")
    if _takes_a_store(request):
        shutil.copy(request.getfixturevalue("empty_sqlite_store"), path)
        with closing(sqlite3.connect(path)) as copy:
            copy.executescript(f"PRAGMA synchronous = OFF; {_new_identity()}")
    return path


@pytest.fixture
def postgresql_db(request, postgres):
    if _takes_a_store(request):
        url = postgres.new_database(copy_of=request.getfixturevalue("empty_postgresql_store"))
        execute(url, _new_identity())
    else:
        url = postgres.new_database()
    yield url
    postgres.drop(url)


@pytest.fixture
def sqlite_store(sqlite_db):
    with Store.open(sqlite_db) as opened:
        yield opened


@pytest.fixture
def store(db):
    with Store.open(db) as opened:
        yield opened
