"""What every harness's masks must leave as it was, and what they must take away."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pipeline import jsontext
from pipeline.harnesses.base import NoSessionError
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.harnesses.registry import HARNESSES, named
from pipeline.model.masks import hashed_folder, merged
from pipeline.privacy.secrets import Secrets
from pipeline.store.database import Store
from tests.support import answers, corpus
from tests.support.harnesses import AWKWARD, VARIED
from tests.support.inputs import feed, jsonl, log_batch
from tests.support.replay import Replay, records_in
from tests.support.secrets import planted
from tests.support.tree_checks import damaged

KEY, SECRETS = b"key", Secrets()
LOGS = [harness for harness in HARNESSES if harness.has_transcript]
NUMBERED = [harness for harness in LOGS if isinstance(harness, NumberedHarness)]


def each(harnesses):
    return pytest.mark.parametrize("harness", harnesses, ids=lambda harness: harness.name)


def corpus_logs(harness):
    folder = corpus.CORPUS / {"muse": "msp"}.get(harness.name, harness.name)
    return {path: path.read_bytes() for path in sorted(folder.rglob("*.jsonl"))}


def outline(harness, message):
    """A stored message has its long masks cut short, so its tokens are left to the runs' totals."""
    calls = [block for block in message.get("blocks", ()) if block["type"] == "tool_use"]
    return (
        [message.get(name) for name in ("role", "source", "callId", "isError", "encrypted")],
        [(call["callId"], call["name"]) for call in calls],
        [use[1:] for call in calls for use in harness.file_use(call["name"], call["input"])],
        harness.is_summary(message),
    )


def folded(harness, data):
    """All that a numbered log tells but its words, and its titles apart."""
    records = records_in(data)
    replay = Replay(harness, records)
    try:
        name = harness.session_id("log", filter(None, records))
    except NoSessionError as error:
        name = str(error)
    about = replay.about
    project = about.project and hashed_folder(about.project, KEY)
    seqs = {len(records), *(row.seq - 1 for row in replay.compactions + replay.calls[:30])}
    return {
        "name": name,
        "about": replace(
            about, own_title=None, opening=None, project=project, branch=None, remote=None
        ),
        "rows": [replay.runs, replay.calls, replay.compactions],
        "summaries": [len(replay.summary(row) or "") for row in replay.compactions],
        "contexts": [[outline(harness, m) for m in replay.messages(seq)] for seq in sorted(seqs)],
    }, about.own_title or about.opening


def assert_same_figures(harness, data):
    figures = harness.figures_only(data, KEY)
    found, title = folded(harness, figures)
    assert found == folded(harness, data)[0]
    assert title is None or "warm-up" in found["name"]


def assert_one_line_each(harness, data):
    figures, other = harness.figures_only(data, KEY), harness.figures_only(data, b"other")
    assert harness.figures_only(figures, b"other") == figures
    masked = harness.mask_secrets(data, Secrets([r"\b[a-z]{5}\b"]))
    copies = map(jsontext.lines_of, (figures, data, other, masked))
    for line, plain, under_other_key, partly_masked in zip(*copies, strict=True):
        assert merged(line, plain) is merged(line, under_other_key) is line, plain
        assert merged(plain, line) in (line, plain)
        assert merged(plain, partly_masked) is not None, plain
        assert merged(line, partly_masked) is not None, plain


def stored(path, harness, logs):
    store = Store.open(str(path))
    for name, data in logs.items():
        feed(store, log_batch(harness.name, data.split(b"\n")[:-1], name))
    found = answers.everything(store)
    messages = [
        (*row[:3], outline(harness, json.loads(row[-1])))
        for row in sorted(
            answers.sql(store, "SELECT session_id, run_id, position, message FROM run_messages")
        )
    ]
    titles = {row.pop("title") for row in found["sessions"]}
    for row in found["sessions"] + found["compactions"]:
        row["project"] = row["project"] and hashed_folder(row["project"], KEY).partition("/")[0]
    found["compactions"] = [row | {"saidLost": None} for row in found["compactions"]]
    found["calls"] = [answers.calls(store, row["sessionId"]) for row in found["sessions"]]
    letters = len(answers.letters(store))
    store.close()
    return found | {"messages": messages, "letters": letters}, titles


@pytest.mark.parametrize(
    ("name", "source"),
    [
        *((harness.name, "varied") for harness in HARNESSES),
        *(pytest.param(name, "corpus", marks=corpus.needs_corpus) for name in ("kiso", "muse")),
    ],
)
def test_a_store_of_figures_gives_the_same_answers(name, source, tmp_path):
    harness = named(name)
    logs = {"s": jsonl(VARIED[harness.name]())}
    if source == "corpus":
        logs = {path.stem: data for path, data in corpus_logs(harness).items()}
    figures = {name: harness.figures_only(data, KEY) for name, data in logs.items()}
    wanted, _ = stored(tmp_path / "plain.db", harness, logs)
    assert wanted["compactions"]
    assert stored(tmp_path / "figures.db", harness, figures) == (wanted, {None})


@each(NUMBERED)
@corpus.needs_corpus
def test_the_corpus_folds_alike_without_its_text(harness):
    for data in corpus_logs(harness).values():
        assert_same_figures(harness, data)


@each(NUMBERED)
@settings(max_examples=40)
@given(data=st.data())
def test_awkward_and_damaged_logs_fold_alike_without_their_text(harness, data):
    log = data.draw(AWKWARD[harness.name] | damaged(VARIED[harness.name]()))
    lines = jsonl(record or b"{torn" for record in log)
    figures = harness.figures_only(lines, KEY)
    assert folded(harness, figures)[0] == folded(harness, lines)[0]


@each(LOGS)
def test_a_line_and_its_figures_are_one_line(harness):
    for data in [jsonl(VARIED[harness.name]()), *corpus_logs(harness).values()]:
        assert_one_line_each(harness, data)


@each(HARNESSES)
@corpus.needs_corpus
def test_the_corpus_holds_no_secret(harness):
    for path, data in corpus_logs(harness).items():
        assert harness.mask_secrets(data, SECRETS) is data, path


_WORDED = re.compile(
    "text|content|thinking|summary|.*Title|thread_name|command|cmd|output|.*path|cwd|prompt"
)


def with_words(value, words, name=""):
    """With these words after every text, and in a field of its own in every object."""
    if isinstance(value, dict):
        return {key: with_words(each, words, key) for key, each in value.items()} | {words: [words]}
    if isinstance(value, list):
        return [with_words(each, words, name) for each in value]
    is_text = isinstance(value, str) and _WORDED.fullmatch(name)
    is_reason = is_text and ("Error during compaction" in value or "is thrashing" in value)
    return f"{value} {words}" if is_text and not is_reason else value


@each(HARNESSES)
def test_no_planted_word_outlasts_the_figures(harness):
    logs = [jsonl(VARIED[harness.name]()), *corpus_logs(harness).values()]
    records = [with_words(record, "zebra") for data in logs for record in records_in(data)]
    odd = [{"type": "zebra", "payload": {"type": "zebra"}}, ["zebra"], b'{"zebra', b" "]
    figures = harness.figures_only(jsonl(records + odd), KEY)
    assert b"zebra" not in figures
    assert figures.count(b"\n") == len(records + odd)


@each(LOGS)
def test_secrets_go_and_no_figure_or_fingerprint_moves(harness, tmp_path):
    text, secret = planted()["github"]
    data = jsonl(VARIED[harness.name]())
    said = rb'("(?:text|content|summary)":"(?!<|Autocompact)[^"\\]+)"'
    data = re.sub(said, rb'\1 %b"' % text.encode(), data)
    masked = harness.mask_secrets(data, SECRETS)
    assert secret.encode() in data
    assert secret.encode() not in masked
    wanted, _ = stored(tmp_path / "plain.db", harness, {"s": data})
    assert stored(tmp_path / "masked.db", harness, {"s": masked})[0] == wanted


def test_a_kiso_compaction_is_known_by_its_run_place_time_and_kind():
    kiso = named("kiso")
    line = (
        b'{"runId":"r","ts":5,"event":{"seq":3,"type":"summarized","coversToSeq":1,"summary":""}}'
    )
    (compaction,) = kiso.compactions([kiso.read_entry(line).record], "s")
    assert compaction.fingerprint == jsontext.fingerprint(["r", 3, 5000, "summarized"])


def test_a_muse_session_loses_its_name_and_workspace():
    row = {"sessionId": "s", "name": "zebra", "workspaceRoot": "/zebra"}
    figures = named("muse").figures_only(jsonl([{"id": 1, "result": {"sessions": [row]}}]), KEY)
    wanted = row | {"name": "*****", "workspaceRoot": hashed_folder("/zebra", KEY)}
    assert json.loads(figures)["result"]["sessions"] == [wanted]
