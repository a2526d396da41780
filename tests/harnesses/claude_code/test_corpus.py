import json

import pytest

from pipeline.harnesses.base import NoSessionError
from pipeline.harnesses.claude_code import ClaudeCode
from tests.support import corpus, tree_checks
from tests.support.corpus import CORPUS, write_workload
from tests.support.replay import records_in
from tests.support.tree_checks import replay_file

pytestmark = corpus.needs_corpus

CLAUDE = ClaudeCode()
LOGS = sorted(CORPUS.glob("claude-code/**/*.jsonl"))


@pytest.mark.parametrize("path", LOGS, ids=lambda path: f"{path.parent.name}/{path.stem[:14]}")
def test_each_log_gives_its_answer(path):
    assert CLAUDE.recognises(records_in(path.read_bytes())[0])
    if not path.with_suffix(".expected.json").exists():
        with pytest.raises(NoSessionError):
            replay_file(CLAUDE, path)
        return
    replay, answer = replay_file(CLAUDE, path), corpus.expected(path)
    tree_checks.assert_gives_answer(replay, answer)
    agent = path.stem.replace("agent-", ".") if path.stem.startswith("agent-") else ""
    assert replay.fold.session_id == answer["sessionId"] + agent
    assert replay.about.agent_version == answer["version"]


@pytest.mark.parametrize("version", ["2.0.31", "2.1.220", "2.1.358"])
def test_a_forks_copies_are_marked(version):
    pair = (replay_file(CLAUDE, path) for path in LOGS if path.parent.name == f"{version}-fork")
    fork, parent = sorted(pair, key=lambda replay: replay.fold.next_seq)
    tree_checks.assert_copies_match(parent, fork)


def test_no_other_harnesss_line_is_claimed():
    others = set(CORPUS.rglob("*.jsonl")) - set(LOGS)
    records = (record for path in others for record in records_in(path.read_bytes()[:50_000]))
    assert not any(map(CLAUDE.recognises, filter(None, records)))


def test_the_workload_gives_its_truth(tmp_path):
    write_workload(tmp_path, 2)
    for session_id, truth in json.loads((tmp_path / "truth.json").read_text()).items():
        replay = replay_file(CLAUDE, next(tmp_path.rglob(f"{session_id}.jsonl")))
        assert len(replay.calls) == truth["calls"]
        assert [
            (c.seq, c.tokens_before, c.tokens_after, c.duration_ms) for c in replay.compactions
        ] == [
            (c["line"], c["tokensBefore"], c["tokensAfter"], c["durationMs"])
            for c in truth["compactions"]
        ]
