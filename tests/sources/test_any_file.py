"""A log reads the same however it was saved, and a damaged one never ends in silence."""

import json
from codecs import BOM_UTF8

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.cli.privacy import masks_of
from pipeline.sources.discover import Inputs
from pipeline.sources.once import FileReader
from pipeline.sources.sink import StoreSink
from pipeline.store.database import Store
from tests.support import answers
from tests.support.harnesses import SESSION, VARIED
from tests.support.inputs import jsonl
from tests.support.tree_checks import damaged

pytestmark = [
    pytest.mark.parametrize("harness", ["claude-code", "codex", "pi"]),
    pytest.mark.parametrize("keep", ["transcripts", "figures"]),
]

SAVED = {
    "CRLF": lambda log: jsonl(log).replace(b"\n", b"\r\n"),
    "a byte-order mark": lambda log: BOM_UTF8 + jsonl(log),
    "no last newline": lambda log: jsonl(log)[:-1],
    "blank lines at the end": lambda log: jsonl(log) + b"\n \r\n",
    "spaced": lambda log: jsonl(json.dumps(record).encode() for record in log),
    "12.0 for 12": lambda log: jsonl(json.loads(json.dumps(log), parse_int=float)),
    "an array": lambda log: json.dumps(log, indent=2).encode(),
}
JUNK = (b"", b"\n", b"\r", b"\0" * 9, b"\xff", b'"', b"\\", b"\\ud83d", b"[" * 300, b"}", b"1e999")


@pytest.fixture
def ingest(tmp_path_factory, keep):
    def read(data):
        folder = tmp_path_factory.mktemp("file")
        (log := folder / f"{SESSION}.jsonl").write_bytes(data)
        with Store.open(folder / "store.db") as store:
            reader = FileReader(Inputs([log]), StoreSink(store, masks_of(store, True, None, keep)))
            reader.read(reader.find())
            found = answers.everything(store)
            # This counts a log's lines, and so its blank ones too.
            found["sessions"] = [row | {"events": None} for row in found["sessions"]]
            return reader.summary, found, answers.letters(store)

    return read


def test_a_log_reads_the_same_however_it_was_saved(harness, ingest):
    log = VARIED[harness]()
    _, clean, _ = ingest(jsonl(log))
    assert clean["compactions"]
    for way, save in SAVED.items():
        summary, found, letters = ingest(save(log))
        assert (found, letters, summary.skipped) == (clean, [], []), way


@settings(max_examples=8)
@given(data=st.data(), chance=st.randoms(use_true_random=True))
def test_a_damaged_log_ends_as_data_a_skip_or_dead_letters(harness, ingest, data, chance):
    log = data.draw(damaged(VARIED[harness]()))
    text = bytearray(jsonl(record or b"{torn" for record in log))
    for _ in range(chance.choice([0, 1, 10])):
        at = chance.randrange(len(text))
        text[at : at + chance.choice([0, 1, 40])] = chance.choice(JUNK)
    text = bytes(text[: chance.choice([None, None, chance.randrange(len(text))])])
    summary, found, letters = ingest(text)
    assert summary.unreadable == []
    assert all(each.reason for each in (*summary.skipped, *letters))
    assert not [letter for letter in letters if "pipeline failed" in letter.reason]
    if summary.files:
        ended = summary.report.lines.total() + summary.refused + len(summary.skipped)
        assert ended >= sum(bool(line.strip()) for line in text.split(b"\n"))
        assert found["sessions"] or letters or summary.skipped
    else:
        assert summary.skipped
