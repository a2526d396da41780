"""What a request reads from, and how much of it its sender may see."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import Depends, Request

from pipeline.jsontext import Json
from pipeline.model.thresholds import Thresholds
from pipeline.sources.follow import Followed
from pipeline.store import listings
from pipeline.store.database import Store
from pipeline.web.queries import is_for_a_person


@dataclass(frozen=True)
class Source:
    store: Store
    thresholds: Thresholds
    # Only under `run`.
    followed: Followed | None = None
    reads_text: bool = True

    def title(self, title: str | None) -> str | None:
        """A title is often the start of a prompt."""
        return title if self.reads_text else None

    def show(self, row: Json) -> Json:
        """Every row that has a title goes through here."""
        return row | {"title": self.title(row["title"])}

    def shown(self, rows: Iterable[Json]) -> list[Json]:
        return list(map(self.show, rows))


async def _source(request: Request) -> Source:
    source: Source = request.app.state.source
    return replace(source, reads_text=request.state.reads_text)


TheSource = Annotated[Source, Depends(_source)]


def _note_erasures(request: Request, source: TheSource) -> None:
    """Before a page is read, so that one with text since erased never bears the newer mark."""
    if is_for_a_person.get():
        with source.store.read() as connection:
            request.state.erased = listings.erasures(connection)


ERASURES = [Depends(_note_erasures)]
