"""What a request reads from, and how much of it its sender may see."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import Depends, Request

from pipeline.jsontext import Json
from pipeline.model.thresholds import Thresholds
from pipeline.store.database import Store


@dataclass(frozen=True)
class Source:
    store: Store
    thresholds: Thresholds
    reads_text: bool = True

    def title(self, title: str | None) -> str | None:
        """A title is often the start of a prompt."""
        return title if self.reads_text else None

    def shown(self, rows: Iterable[Json]) -> list[Json]:
        """Every row that has a title goes through here."""
        return [row | {"title": self.title(row["title"])} for row in rows]


async def _source(request: Request) -> Source:
    source: Source = request.app.state.source
    return replace(source, reads_text=request.state.reads_text)


TheSource = Annotated[Source, Depends(_source)]
