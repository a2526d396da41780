"""Rollouts that Codex wrote, against what its model was really sent."""

from functools import cache

import pytest

from pipeline.harnesses.codex import Codex
from pipeline.harnesses.numbered import uuid_ending
from tests.support import corpus
from tests.support.held import agrees
from tests.support.replay import Replay, records_in


@cache
def records_of(path):
    return records_in(path.read_bytes())


def replayed(path, **options):
    records = records_of(path)
    others = {uuid_ending(other.stem): records_of(other) for other in corpus.inputs("codex")}
    session_id = Codex().session_id(path.stem, filter(None, records))
    return Replay(Codex(), records, session_id, others, **options)


@corpus.each("codex")
def test_each_call_is_found_with_what_it_was_sent(path):
    log, answers = replayed(path), corpus.expected(path)["calls"]
    assert [(call.input_seq, call.input_tokens) for call in log.calls] == [
        (answer["line"], answer["inputTokens"]) for answer in answers
    ]
    for answer in answers:
        assert agrees(log.messages(at=answer["line"]), answer["held"]), answer["line"]


@corpus.each("codex")
def test_the_latest_context_is_what_a_resume_sends(path):
    assert agrees(replayed(path).messages(), corpus.expected(path)["latest"])


@corpus.each("codex")
def test_compactions_match(path):
    log = replayed(path)
    assert [
        {
            "line": compaction.seq,
            "state": compaction.state,
            "trigger": compaction.trigger,
            "tokensBefore": compaction.tokens_before,
            "tokensAfter": compaction.tokens_after,
            "summary": log.summary(compaction),
        }
        for compaction in log.compactions
    ] == corpus.expected(path)["compactions"]


@corpus.each("codex")
def test_the_session_is_described_as_its_header_has_it(path):
    log, answer = replayed(path), corpus.expected(path)
    assert Codex().recognises(records_of(path)[0])
    assert log.fold.thread_id == answer["sessionId"]
    assert log.fold.session_id == (uuid_ending(path.stem) or answer["sessionId"])
    assert (log.about.agent_version, log.about.project) == (answer["version"], answer["cwd"])
    assert log.about.awaited_id is None


@corpus.each("codex")
def test_saving_the_fold_after_each_line_changes_nothing(path):
    whole, saved = replayed(path), replayed(path, is_forgetful=True)
    for part in ("rows", "runs", "calls", "compactions", "about"):
        assert getattr(saved, part) == getattr(whole, part)


@corpus.needs_corpus
@pytest.mark.parametrize("harness", ["claude-code", "pi", "kiso", "msp"])
def test_no_line_of_another_agent_is_claimed(harness):
    paths = list((corpus.CORPUS / harness).rglob("*.jsonl"))
    assert paths
    for path in paths:
        assert not any(map(Codex().recognises, filter(None, records_in(path.read_bytes())))), path
