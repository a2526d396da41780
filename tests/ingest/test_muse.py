"""The compaction processor's contract, on both databases."""

import itertools
import json

import pytest

from pipeline.harnesses.muse.redact import redact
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
        log_record("m", 7, CANDIDATE, candidate_id="c", status="mislaid"),
        log_record("m", 6, "context_projection_checkpoint", accepted={"kind": INSTALLED}),
    ]
    for value in [page("m", item("r1", None)), *reversed(log)]:
        feed(store, muse_batch([value]))
    fields = ("itemId", "state", "trigger", "tokensBefore", "tokensAfter", "detail")
    assert [tuple(row[key] for key in fields) for row in answers.compactions(store)] == [
        ("r1", "compacted", "auto", 70_000, 3, None),
        ("r3", "failed", "manual", None, None, "too_big"),
        ("r5", "noop", None, None, None, "superseded"),
    ]
    assert attempts(store)[3:] == [("r7", "unrecognised", "mislaid")]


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


def coverage(store):
    return {row["sessionId"]: row["note"] for row in answers.session_rows(store)}


def real_log(session="m"):
    """As Muse writes one: a frame first, and a marker for each record left out."""
    declared = [log_record(session, n, "declared", text="secret") for n in (1, 2)]
    about = {"record": {"model_id": "listed", "build": {"semver": "1.4.2"}}}
    marker = {"retained_marker": "omitted", "stream": {"kind": "session", "id": session}}
    return [
        {"retained_frame": "x", "children": [{"record_json": json.dumps(r)} for r in declared]},
        log_record(session, 3, "") | {"payload_type": "runtime.session.metadata", "payload": about},
        marker | {"position": {"sequence": 4}},
        log_record(session, 5, "model_completed", model="used", usage={"input_tokens": 900}),
        log_record(session, 6, CANDIDATE, candidate_id="c", status="succeeded"),
        log_record(session, 7, INSTALLED, candidate_id="c", budget_after=budget(300)),
    ]


@pytest.mark.parametrize("prepare", [lambda value: value, redact], ids=["as written", "as shipped"])
def test_frames_and_markers_are_no_errors_and_the_log_names_calls_and_version(store, prepare):
    assert feed(store, muse_batch(map(prepare, real_log()))).letters == []
    (session,), (compaction,) = answers.session_rows(store), answers.compactions(store)
    assert (session["coverage"], session["calls"], session["agentVersion"]) == (
        "complete",
        1,
        "1.4.2",
    )
    assert (compaction["itemId"], compaction["model"]) == ("r6", "used")
    assert answers.sql(store, "SELECT input_tokens FROM model_calls") == [(900,)]
    assert answers.sql(store, "SELECT calls_before FROM attempts") == [(1,)]


def test_only_a_log_read_whole_from_its_start_is_complete(store):
    log = real_log()
    feed(store, muse_batch(log[-1:]))
    assert [row["state"] for row in answers.compactions(store)] == ["compacted"]
    assert coverage(store) == {"m": "its log lacks the records before 7"}
    feed(store, muse_batch(log[:2]))
    assert coverage(store) == {"m": "its log lacks records 4-6"}
    feed(store, muse_batch(log[2:]))
    assert coverage(store) == {"m": None}
    assert [row["itemId"] for row in answers.compactions(store)] == ["r6"]


@pytest.mark.parametrize("in_view", [item("r6", tokensAfter=300), item("r6", None)])
def test_a_success_in_both_the_view_and_a_trimmed_log_counts_once(store, in_view):
    feed(store, muse_batch([view_event("m", 6, item=in_view), real_log()[-1]]))
    assert [(row["itemId"], row["state"]) for row in answers.compactions(store)] == [
        ("r6", "compacted")
    ]


def numbered_page(*numbers, goes_on=True):
    events = [view_event("m", number, "turn/started") for number in numbers]
    return {"events": events, "nextCursor": f"v:m:{numbers[-1]}" if goes_on else None}


def test_a_page_missing_from_the_middle_shows_until_it_comes(store):
    feed(store, muse_batch([numbered_page(7, 8, goes_on=False), numbered_page(1, 2, 3)]))
    assert coverage(store) == {"m": "a page of its view is missing, with events 4-6"}
    feed(store, muse_batch([numbered_page(4, 5, 6)]))
    assert coverage(store) == {"m": None}


def test_cursors_that_skip_numbers_prove_nothing(store):
    feed(store, muse_batch([numbered_page(1, 2), numbered_page(7, 9, goes_on=False)]))
    assert coverage(store) == {"m": None}


@pytest.mark.parametrize("torn", [b'{"events":[{"params":{"sessionId":"m","it', b'{"eve'])
def test_a_session_with_a_refused_line_is_not_complete(store, torn):
    feed(store, muse_batch([page("other", item("a")), page("m", item("a")), torn]))
    assert coverage(store) == {"m": "lacks 1 refused line: see the dead letters", "other": None}


def test_two_samples_at_one_position_give_one_result_in_any_order(store):
    rivals = [{"promptTokens": 5, "modelId": "b"}, {"promptTokens": 9, "modelId": "a"}]
    for session, order in (("one", rivals), ("two", rivals[::-1])):
        for fields in order:
            feed(store, muse_batch([view_event(session, 3, "session/tokenUsage", **fields)]))
    assert answers.sql(store, "SELECT input_tokens, model FROM model_calls") == [(9, "b")] * 2


def test_the_session_list_gives_project_parent_and_name_but_no_prompt(store):
    row = {"sessionId": "m", "workspaceRoot": "/srv/shop", "forkedFrom": {"sessionId": "p"}}
    row |= {"name": "paging", "title": "secret", "firstUserPrompt": "secret"}
    feed(store, muse_batch([redact({"sessions": [row]})]))
    (session,) = answers.session_rows(store)
    assert [session[key] for key in ("project", "parentId", "title")] == [
        "/srv/shop",
        "p",
        "paging",
    ]
