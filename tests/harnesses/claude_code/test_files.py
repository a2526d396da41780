"""Finding, recognising and naming logs."""

import pytest

from pipeline.harnesses.base import NoSessionError
from pipeline.harnesses.claude_code import ClaudeCode
from tests.support import pi_logs
from tests.support.claude_logs import SESSION, Log
from tests.support.replay import Replay

CLAUDE = ClaudeCode()
NAMED = "0f0f0f0f-0000-4000-8000-000000000000"


def prompted(*prompts, **fields):
    log = Log()
    log.note("file-history-snapshot", messageId="u2")
    for prompt in prompts:
        log.user(prompt, **fields)
    return log.records


def test_the_folder_follows_the_setting(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("CLAUDE_CONFIG_DIR", raising=False)
    assert CLAUDE.folders() == [tmp_path / ".claude/projects"]
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", "/opt/claude")
    assert [str(folder) for folder in CLAUDE.folders()] == ["/opt/claude/projects"]


def test_it_recognises_its_own_records_and_no_others():
    own = [*prompted("Hello."), *CLAUDE.sample, {"type": "summary", "leafUuid": "u1"}]
    others = [{}, {"type": "summary"}, {"type": "user", "uuid": "1"}, {"type": [], "mode": 1}]
    assert all(map(CLAUDE.recognises, own))
    assert not any(map(CLAUDE.recognises, others + pi_logs.varied_log()))


@pytest.mark.parametrize(
    ("stem", "records", "session_id"),
    [
        (NAMED, prompted("Hello."), NAMED),
        (f"copy-of-{NAMED}", prompted("Warmup"), NAMED),
        ("renamed", prompted("Hello."), SESSION),
        ("renamed", prompted("Hello.", sessionId="x" * 600), "renamed"),
        ("agent-a1", prompted("Find it.", agentId="a1"), f"{SESSION}.a1"),
        ("agent-a1", prompted("Warmup", "Find it."), f"{SESSION}.a1"),
    ],
)
def test_a_file_is_named(stem, records, session_id):
    assert CLAUDE.session_id(stem, iter(records)) == session_id


@pytest.mark.parametrize(
    ("stem", "records"),
    [
        (NAMED, prompted()),
        ("agent-a1", prompted("Warmup", agentId="a1")),
        ("agent-acompact-1", prompted("Summarise.", agentId="acompact-1")),
    ],
)
def test_some_files_are_routinely_no_session(stem, records):
    with pytest.raises(NoSessionError) as raised:
        CLAUDE.session_id(stem, iter(records))
    assert raised.value.is_routine


def test_the_sample_has_a_measured_compaction():
    (compaction,) = Replay(CLAUDE, CLAUDE.sample).compactions
    assert (compaction.tokens_before, compaction.tokens_after) == (902, 300)
