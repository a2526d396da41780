"""Compaction items, and the pages that carry them."""

from dataclasses import dataclass

from pipeline.jsontext import Json
from pipeline.model.changes import State, Trigger
from pipeline.model.fields import number_in, object_in, text_in

STATE_OF_OUTCOME: dict[str | None, State] = {
    "compacted": "compacted",
    "noop": "noop",
    "failed": "failed",
    "cancelled": "aborted",
}
_TRIGGERS: dict[str | None, Trigger] = {"auto": "auto", "manual": "manual"}


@dataclass(frozen=True)
class MuseCompaction:
    """One terminal compaction. `None` means unknown."""

    item_id: str
    state: State
    trigger: Trigger | None = None
    tokens_before: float | None = None
    tokens_after: float | None = None
    detail: str | None = None


@dataclass(frozen=True)
class MuseViewPage:
    compactions: tuple[MuseCompaction, ...]
    next_cursor: str | None


def muse_compaction_of(value: object) -> MuseCompaction | None:
    """The compaction that a view item reports.

    None for another kind of item, for a start, and for an outcome that we have no word for.
    """
    item = object_in(value)
    state = STATE_OF_OUTCOME.get(text_in(item.get("outcome")))
    if state is None or not is_compaction(item):
        return None
    return MuseCompaction(
        item_id=item["itemId"],
        state=state,
        trigger=trigger_of(item),
        tokens_before=number_in(item.get("tokensBefore")),
        tokens_after=number_in(item.get("tokensAfter")),
        detail=text_in(item.get("reason")),
    )


def muse_view_page_of(result: object) -> MuseViewPage | None:
    """The terminal compactions of a `view/page` result in view order, or None if it is no page."""
    page = object_in(result)
    events = events_of(page)
    if events is None:
        return None
    found = (muse_compaction_of(params.get("item")) for _, params in events)
    cursor = text_in(page.get("nextCursor"))
    if cursor is None and not isinstance(page.get("events"), list):
        cursor = text_in(page.get("viewCursor"))
    return MuseViewPage(tuple(filter(None, found)), cursor)


def events_of(page: Json) -> list[tuple[object, Json]] | None:
    """The method and params of each entry, whichever shape the page has."""
    if isinstance(events := page.get("events"), list):
        return [
            (event.get("method"), object_in(event.get("params")))
            for event in map(object_in, events)
        ]
    if isinstance(items := page.get("items"), list):
        entries = map(object_in, items)
        return [(None, e if isinstance(e.get("item"), dict) else {"item": e}) for e in entries]
    return None


def is_compaction(item: Json) -> bool:
    return item.get("kind") == "compaction" and text_in(item.get("itemId")) is not None


def trigger_of(item: Json) -> Trigger | None:
    return _TRIGGERS.get(text_in(item.get("trigger")))
