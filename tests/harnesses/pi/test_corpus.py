import pytest

from pipeline.harnesses.pi import Pi
from tests.support import corpus, tree_checks
from tests.support.corpus import CORPUS
from tests.support.replay import records_in
from tests.support.tree_checks import replay_file

pytestmark = corpus.needs_corpus

PI = Pi()


def runtime(name):
    return replay_file(PI, CORPUS / f"pi/runtime/{name}.jsonl")


@corpus.each("pi")
def test_each_log_gives_its_answer(path):
    replay, answer = replay_file(PI, path), corpus.expected(path)
    tree_checks.assert_gives_answer(replay, answer)
    assert (replay.fold.session_id, replay.about.agent_version) == (answer["sessionId"], None)
    assert PI.recognises(next(filter(None, records_in(path.read_bytes()))))


@pytest.mark.parametrize("name", ["0.73.1-fork", "1.11.0-fork", "1.11.0-fork-label-boundary"])
def test_a_forks_copies_are_marked(name):
    parent, fork = runtime(f"{name}-parent"), runtime(f"{name}-child")
    tree_checks.assert_copies_match(parent, fork)
    assert fork.about.parent_id == parent.fold.session_id


def test_a_migration_keeps_fingerprints():
    before, after = runtime("1.11.0-migrated-from-v1-before"), runtime("1.11.0-migrated-from-v1")
    prints = [{row.fingerprint for row in r.calls + r.compactions} for r in (before, after)]
    assert prints[0] < prints[1]


def test_no_other_harnesss_line_is_claimed():
    others = set(CORPUS.rglob("*.jsonl")) - set(corpus.inputs("pi"))
    records = (record for path in others for record in records_in(path.read_bytes()[:50_000]))
    assert not any(map(PI.recognises, filter(None, records)))
