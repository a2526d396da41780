"""The compaction processor's contract, on both databases."""

import itertools

import pytest

from tests.support import answers
from tests.support.inputs import feed, item, log_record, muse_batch, page, view_event

CANDIDATE, INSTALLED = "context_compaction_candidate", "context_compaction_installed"


def attempts(store):
    return answers.sql(store, "SELECT item, state, outcome FROM attempts ORDER BY item")


def budget(tokens):
    return {"estimated_prompt_tokens": tokens}


def test_every_form_of_input_names_the_same_compaction(store):
    one = item("one", turnId="t", recordedAt="2026-10-05T12:00:07.123456789+02:00")
    forms = [
        page("m", one),
        {"jsonrpc": "2.0", "id": 1, "result": page("m", one)},
        {"sessionId": "m", "items": [{"item": one}, one, None]},
        view_event("m", 10, item=one),
        {"jsonrpc": "2.0", "id": 2, "method": "view/page", "params": {"sessionId": "m"}},
        {"jsonrpc": "2.0", "id": 3, "result": {"approvals": []}},
    ]
    assert feed(store, muse_batch(forms), muse_batch([{"items": [one]}], "m")).letters == []
    (row,) = answers.compactions(store)
    assert (row["runId"], row["at"], row["tokensSource"]) == (
        "t",
        "2026-10-05T10:00:07.123456Z",
        "reported",
    )
    assert repr(row["tokensBefore"]) == "70000"


def test_starts_and_unknown_outcomes_are_kept_and_not_counted(store):
    feed(
        store,
        muse_batch([page("m", item("a", None), item("b", "sideways"), item("c", "cancelled"))]),
    )
    assert attempts(store) == [
        ("a", "started", None),
        ("b", "unrecognised", "sideways"),
        ("c", "aborted", None),
    ]
    assert answers.sql(store, "SELECT item_id FROM compactions") == [("c",)]


def test_a_tie_between_revisions_is_broken_by_content(store):
    rivals = [
        item("a", "failed"),
        item("a", "noop"),
        item("a", None, revision=9),
        item("a", revision=1),
    ]
    for number, order in enumerate(itertools.permutations(rivals)):
        for rival in order:
            feed(store, muse_batch([page(f"m{number}", rival)]))
    assert [row["state"] for row in answers.compactions(store)] == ["noop"] * 24


def test_the_view_wins_and_the_log_fills_in(store):
    manual = {"trigger": "hard_threshold_blocking", "timing": "standalone_manual"}
    log = [
        log_record(
            "m", 1, CANDIDATE, candidate_id="c", status="running", budget_before=budget(1), **manual
        ),
        log_record(
            "m", 2, INSTALLED, candidate_id="c", budget_before=budget(2), budget_after=budget(3)
        ),
        log_record("m", 3, CANDIDATE, candidate_id="c", status="failed", **manual),
        log_record(
            "m", 4, "context_compaction_fallback", related_candidate_id="c", reason="too_big"
        ),
        log_record("m", 5, CANDIDATE, candidate_id="c", status="superseded"),
        log_record("m", 6, "context_projection_checkpoint", accepted={"kind": INSTALLED}),
    ]
    for value in [page("m", item("r1", None)), *reversed(log)]:
        feed(store, muse_batch([value]))
    fields = ("itemId", "state", "trigger", "tokensBefore", "tokensAfter", "detail")
    assert [tuple(row[key] for key in fields) for row in answers.compactions(store)] == [
        ("r1", "compacted", "auto", 70_000, 3, None),
        ("r3", "failed", "manual", None, None, "too_big"),
    ]
    assert attempts(store)[2:] == [("r5", "unrecognised", "superseded")]


@pytest.mark.parametrize(
    "sign",
    [
        page("m", {"itemId": "h", "kind": "earlierHistory"}),
        page("m", {"itemId": "h", "kind": "damagedRange"}),
        {"id": 1, "error": {"code": -32603, "data": {"kind": "internal", "sessionId": "m"}}},
    ],
)
def test_coverage_is_partial_until_the_log_is_read(store, sign):
    feed(store, muse_batch([sign, page("m", item("a"))]))
    assert answers.session_rows(store)[0]["coverage"] == "partial"
    assert answers.sql(store, "SELECT partial_coverage FROM compactions") == [(True,)]
    feed(store, muse_batch([log_record("m", 1, "started")]), muse_batch([sign]))
    assert answers.session_rows(store)[0]["coverage"] == "complete"


def test_a_compaction_takes_the_model_in_use_and_else_the_listed_one(store):
    feed(store, muse_batch([page("m", item("a"), item("b"))]))
    feed(store, muse_batch([{"sessions": [{"sessionId": "m", "modelId": "listed"}]}]))
    assert [row["model"] for row in answers.compactions(store)] == ["listed", "listed"]
    calls = [view_event("m", at, "session/tokenUsage", modelId=f"at-{at}") for at in (25, 5, 15)]
    feed(store, muse_batch(calls))
    assert [row["model"] for row in answers.compactions(store)] == ["at-5", "at-15"]
    assert answers.sql(store, "SELECT calls_before FROM attempts ORDER BY item") == [(1,), (2,)]


def test_what_cannot_be_read_is_refused_without_its_text(store):
    lines = [
        b'{"seq": "secret',
        {"text": "secret"},
        {"items": [item("nameless")]},
        page("m", item("a")),
    ]
    feed(store, muse_batch(lines))
    assert [letter.line for letter in answers.letters(store)] == [1, 2, 3]
    assert "names no session" in answers.letters(store)[2].reason
    assert "secret" not in repr(answers.sql(store, "SELECT * FROM dead_letter_rows"))
    assert answers.sql(store, "SELECT count(payload) FROM dead_letter_rows") == [(0,)]
    assert len(answers.compactions(store)) == 1


def test_calls_and_attempts_give_the_same_rows_in_any_order(store):
    outcomes = set()
    for number, order in enumerate(itertools.permutations([5, 10, 15, 25])):
        session = f"m{number}"
        for at in order:
            call = view_event(session, at, "session/tokenUsage", modelId=f"at-{at}")
            feed(store, muse_batch([view_event(session, at, item=item("a")) if at == 10 else call]))
        row = answers.find(store, session)
        (attempt,) = answers.sql(
            store, "SELECT model, calls_before FROM attempts WHERE session = :pk", pk=row.pk
        )
        outcomes.add((row.model, *attempt))
    assert outcomes == {("at-25", "at-5", 1)}
