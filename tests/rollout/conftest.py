import pytest

from tests.support.inputs import conversation, write
from tests.support.rollout import Rollout


@pytest.fixture
def rollout(sqlite_db):
    return Rollout(sqlite_db)


@pytest.fixture
def log(tmp_path):
    return write(tmp_path / "in/log.jsonl", conversation())
