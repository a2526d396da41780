"""Script a Muse session, as the pages of its view."""

from datetime import UTC, datetime
from random import Random
from typing import Any

from examples.generate import texts

_PAGE_EVENTS = 25


class MuseView:
    def __init__(self, seed: str, model: str, start: float) -> None:
        self.random = Random(seed)
        self.name, self.model, self.clock = texts.uuid(self.random), model, start
        self.compactions: list[dict[str, Any]] = []
        self._events: list[dict[str, Any]] = []
        self._size = self.random.randint(14_000, 22_000)

    def work(self, calls: int, minutes: float) -> None:
        """Model calls that fill most of the window."""
        full = max(self.random.randint(158_000, 176_000), self._size + 1500 * calls)
        for left in range(calls, 0, -1):
            self._size += int((full - self._size) / left * self.random.uniform(0.6, 1.2))
            self._add("session/tokenUsage", modelId=self.model, promptTokens=self._size)
        self.clock += minutes * 60

    def compact(
        self,
        outcome: str | None = "compacted",
        *,
        leaves: float | None = None,
        trigger: str = "auto",
        reason: str | None = None,
    ) -> None:
        """With no outcome, the attempt starts and never ends."""
        item = self._item("compaction") | {"trigger": trigger, "tokensBefore": self._size}
        if outcome is None:
            self._add("item/started", item=item | {"revision": 1, "status": "inProgress"})
            return
        item |= {"revision": 2, "status": "completed", "outcome": outcome}
        if outcome == "compacted":
            self._size = int(self._size * (leaves or self.random.triangular(0.06, 0.55, 0.18)))
            item["tokensAfter"] = self._size
        if reason is not None:
            item["reason"] = reason
        self._add("item/completed", item=item)
        self.compactions.append(item | {"state": "aborted" if outcome == "cancelled" else outcome})

    def lose_history(self) -> None:
        self._add("item/completed", item=self._item("earlierHistory"))

    @property
    def records(self) -> list[dict[str, Any]]:
        starts = range(0, len(self._events), _PAGE_EVENTS)
        pages = [self._events[start : start + _PAGE_EVENTS] for start in starts]
        cursors = [page[-1]["params"]["viewCursor"] for page in pages[:-1]]
        return [
            {"events": page, "nextCursor": cursor}
            for page, cursor in zip(pages, [*cursors, None], strict=True)
        ]

    def _item(self, kind: str) -> dict[str, Any]:
        at = datetime.fromtimestamp(int(self.clock), UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        return {"itemId": texts.uuid(self.random), "kind": kind, "recordedAt": at}

    def _add(self, method: str, **params: Any) -> None:
        place = {"sessionId": self.name, "viewCursor": f"v:{len(self._events) + 1}"}
        self._events.append({"method": method, "params": place | params})
