import dataclasses

import pytest

from pipeline import MuseCompaction, MuseViewPage, muse_compaction_of, muse_view_page_of
from tests.support.inputs import item, page


def test_a_terminal_item_is_read_into_a_frozen_compaction():
    found = muse_compaction_of(
        item("a", "cancelled", reason="stop", trigger="manual", tokensBefore=1.5)
    )
    assert found == MuseCompaction("a", "aborted", "manual", 1.5, None, "stop")
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.state = "noop"


@pytest.mark.parametrize(
    "value",
    [
        None,
        [],
        "x",
        item("a", None),
        item("a", "aborted"),
        item("a", ["noop"]),
        item(""),
        item(7),
        item("a", kind="toolCall"),
    ],
)
def test_anything_else_is_no_compaction(value):
    assert muse_compaction_of(value) is None


@pytest.mark.parametrize("tokens", [True, "12", float("nan"), float("inf"), 10**400, None, [1]])
def test_bad_fields_are_unknown(tokens):
    found = muse_compaction_of(
        item("a", tokensBefore=tokens, tokensAfter=tokens, trigger={}, reason="")
    )
    assert found == MuseCompaction("a", "compacted")


def test_both_shapes_of_page_are_read_in_view_order():
    both = tuple(map(muse_compaction_of, [item("b"), item("a")]))
    assert muse_view_page_of(page("m", item("b"), item("a", None), item("a"))) == MuseViewPage(
        both, None
    )
    old = {"items": [{"item": item("b")}, None, item("a")], "viewCursor": "v"}
    assert muse_view_page_of(old) == MuseViewPage(both, "v")
    assert muse_view_page_of(old | {"nextCursor": "n"}).next_cursor == "n"


def test_an_unreadable_page_is_not_an_empty_one():
    assert muse_view_page_of({"events": []}) == MuseViewPage((), None)
    assert [muse_view_page_of(value) for value in (None, [], {}, {"events": {}})] == [None] * 4
