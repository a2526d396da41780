"""Checks that Claude Code's and pi's folds both take, and the messages that both are given."""

import copy
import json
from unittest.mock import patch

import msgspec
from hypothesis import strategies as st

from pipeline import jsontext, limits
from pipeline.harnesses import branches
from pipeline.model.changes import Changes
from tests.support.held import agrees
from tests.support.replay import MemoryHistory, Replay, decoded, records_in

_ODD_VALUES = (
    *(None, True, -1, 1.5, 2**63 - 1, 10**30, "", "\0\ud83d", "x" * 600, "u3", "e3", "e40"),
    *([], {}, [[]], [{}], [None, "u2"], {"type": []}, [{"type": "text", "text": 1}]),
)


def user(content, source=None):
    return {"role": "user", "content": content} | ({"source": source} if source else {})


def assistant(*blocks, **more):
    blocks = [{"type": "text", "text": b} if isinstance(b, str) else b for b in blocks]
    return {"role": "assistant", "blocks": blocks, **more}


def assert_same(messages, wanted):
    """Key order included."""
    assert messages == wanted
    assert json.dumps(messages) == json.dumps(wanted)


def _everything(replay):
    rows = sorted(replay.rows, key=lambda row: (row.key, row.from_seq))
    return rows, replay.runs, replay.calls, replay.compactions, replay.about


def assert_survives_saving(harness, records):
    for long_branch in (2, branches._LONG_BRANCH):
        forgetful = replay_with_lanes(harness, records, long_branch, is_forgetful=True)
        whole = replay_with_lanes(harness, records, long_branch)
        assert _everything(forgetful) == _everything(whole)


def replay_with_lanes(harness, records, long_branch, **options):
    """Short logs have lanes only if branches count as long from so few lines."""
    with patch.object(branches, "_LONG_BRANCH", long_branch):
        return Replay(harness, records, **options)


def _places_in(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places_in(value[key])


@st.composite
def damaged(draw, records):
    """The records with fields dropped, swapped and replaced, and some lines out of order."""
    records, random = json.loads(json.dumps(records)), draw(st.randoms(use_true_random=True))
    places = [place for record in records for place in _places_in(record)]
    values = [copy.deepcopy(holder[key]) for holder, key in places]
    for holder, key in random.sample(places, len(places) // random.choice([4, 15, 60])):
        if isinstance(holder, dict) and random.random() < 0.3:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(random.choice(random.choice([_ODD_VALUES, values])))
    for _ in range(random.randrange(4)):
        records.insert(random.randrange(len(records)), random.choice([None, *records]))
    return records


def assert_fit_for_the_store(harness, records):
    replay = Replay(harness, records)
    for row in (replay.about, *replay.runs, *replay.calls, *replay.compactions):
        for name, value in msgspec.structs.asdict(row).items():
            assert value is None or type(value) in (str, int, bool)
            if isinstance(value, str):
                assert b"\0" not in value.encode()
                is_label = name in ("own_title", "project", "detail")
                assert is_label or len(value) <= limits.ID_LENGTH
            elif value is not None:
                assert 0 <= value < 2**63
    assert sum(call.input_tokens or 0 for call in replay.calls) < 2**63
    assert len({run.run_id for run in replay.runs}) == len(replay.runs)
    for compaction in replay.compactions:
        assert isinstance(replay.summary(compaction), str | None)
    assert all(isinstance(harness.recognises(record), bool) for record in filter(None, records))


class _CountingHistory(MemoryHistory):
    work = 0

    def records(self, first, last):
        self.work += last - first + 1
        return super().records(first, last)

    def record(self, seq):
        self.work += 1
        return super().record(seq)

    def find(self, key, before):
        self.work += 1
        return super().find(key, before)


class Cost(msgspec.Struct):
    lookups: int
    rows: int
    saved_bytes: int


def cost_of_lines(harness, records, first):
    """What folding the lines from this seq on takes, after all before it."""
    records = decoded(harness, records)
    history, changes = _CountingHistory(records, {}), Changes()
    fold = harness.fold(session_id="s")
    fold.extend(records[: first - 1], history, Changes())
    history.work = 0
    fold.extend(records[first - 1 :], history, changes)
    rows = len(changes.rows.added_open) + len(changes.rows.added_ended)
    return Cost(history.work, rows, len(jsontext.encode(fold)))


def replay_file(harness, path):
    records = records_in(path.read_bytes())
    return Replay(harness, records, harness.session_id(path.stem, filter(None, records)))


def assert_gives_answer(replay, answer):
    for wanted in answer["calls"]:
        call = next(call for call in replay.calls if call.seq > wanted["line"])
        assert call.input_tokens == wanted["inputTokens"]
        for seq in {call.input_seq, *range(wanted["line"], call.seq)}:
            assert agrees(replay.messages(seq), wanted["held"]), seq
    assert agrees(replay.messages(), answer["latest"])
    assert replay.about.project == answer["cwd"]
    for ours, wanted in zip(replay.compactions, answer["compactions"], strict=True):
        names = ("line", "state", "trigger", "tokensBefore", "tokensAfter")
        figures = [ours.seq, ours.state, ours.trigger, ours.tokens_before, ours.tokens_after]
        assert figures == [wanted[name] for name in names]
        summary = replay.summary(ours)
        assert wanted["summary"] in summary if wanted["summary"] else summary is None


def assert_copies_match(parent, fork):
    """What the fork marks as copied is exactly what it shares with its parent."""
    known = {row.fingerprint for row in parent.calls + parent.compactions}
    rows = fork.calls + fork.compactions
    assert [bool(row.is_copied) for row in rows] == [row.fingerprint in known for row in rows]
    assert any(row.is_copied for row in rows)
    assert not any(row.is_copied for row in parent.calls + parent.compactions)


def assert_agrees_with_script(harness, script):
    replay = Replay(harness, script.records, script.session_id)
    assert harness.session_id(script.name, iter(script.records)) == script.session_id
    assert [run.outcome for run in replay.runs] == ["completed"] * script.runs
    assert len(replay.calls) == script.calls
    assert script.compactions == [
        {"seq": each.seq, "kind": each.kind, "state": each.state}
        | {"tokensBefore": each.tokens_before, "tokensAfter": each.tokens_after}
        for each in replay.compactions
    ]
    first, second = replay.compactions
    assert second.at - first.at > 15 * 60 * 10**6
    assert second.calls_before - first.calls_before > 3
    assert all(each.tokens_after < each.tokens_before / 2 for each in replay.compactions)
    assert "Never" in replay.summary(first)
    assert "Never" not in json.dumps(replay.messages())
    assert len(jsontext.encode(script.records)) < 150_000
