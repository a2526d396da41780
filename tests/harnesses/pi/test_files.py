"""Finding, recognising and naming logs."""

import pytest

from pipeline.harnesses.base import NoSessionError
from pipeline.harnesses.pi import Pi
from tests.support import claude_logs
from tests.support.pi_logs import SESSION, Log, varied_log
from tests.support.replay import Replay

PI = Pi()


def test_the_folders_follow_the_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PI_CODING_AGENT_DIR", raising=False)
    monkeypatch.delenv("PI_CODING_AGENT_SESSION_DIR", raising=False)
    assert PI.folders() == [tmp_path / ".pi/agent/sessions"]
    monkeypatch.setenv("PI_CODING_AGENT_DIR", str(tmp_path))
    (tmp_path / "settings.json").write_text("{torn")
    assert PI.folders() == [tmp_path / "sessions"]
    (tmp_path / "settings.json").write_text('{"sessionDir": "~/flat"}')
    assert PI.folders() == [tmp_path / "flat", tmp_path / "sessions"]
    monkeypatch.setenv("PI_CODING_AGENT_SESSION_DIR", "~/stronger")
    assert PI.folders() == [tmp_path / "stronger", tmp_path / "sessions"]


def test_it_recognises_its_own_records_and_no_others():
    others = [{}, {"type": "session", "id": "1"}, {"type": "message", "role": "user"}]
    assert all(map(PI.recognises, [Log(1).records[0], varied_log()[3], PI.sample[0]]))
    assert not any(map(PI.recognises, others + claude_logs.varied_log()))


@pytest.mark.parametrize(
    ("stem", "logged", "session_id"),
    [(f"2026_{SESSION}", "own", SESSION), ("renamed", "own", "own"), ("renamed", 7, "renamed")],
)
def test_a_file_is_named(stem, logged, session_id):
    assert PI.session_id(stem, iter(Log(id=logged).records)) == session_id


def test_a_file_without_a_header_is_no_session():
    with pytest.raises(NoSessionError, match="header") as raised:
        PI.session_id(SESSION, iter(varied_log()[1:]))
    assert not raised.value.is_routine


def test_the_sample_has_a_measured_compaction():
    (compaction,) = Replay(PI, PI.sample).compactions
    assert (compaction.tokens_before, compaction.tokens_after) == (902, 300)
