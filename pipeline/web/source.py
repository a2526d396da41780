"""What a request reads from, and how much of it its sender may see."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from pipeline.hooks.installing import Agent
from pipeline.jsontext import Json
from pipeline.model.thresholds import Thresholds
from pipeline.sources.follow import Followed
from pipeline.store import dead_letters, listings, sessions
from pipeline.store.database import Connection, Store
from pipeline.store.schema import Query
from pipeline.store.sessions import Session
from pipeline.web.queries import is_for_a_person
from pipeline.web.tokens import Level


@dataclass(frozen=True)
class Source:
    store: Store
    thresholds: Thresholds
    # Only under `run`.
    followed: Followed | None = None
    # This machine's, where only its users can reach the server.
    agents: Sequence[Agent] = ()
    # Someone who reads the text of their own sessions only.
    person: str | None = None
    reads_all: bool = False

    def reads(self, person: str | None) -> bool:
        """Whether the text of this person's sessions may be shown."""
        return self.reads_all or (person is not None and person == self.person)

    def session(self, connection: Connection, name: str) -> Session:
        """For a route that shows its text."""
        session = sessions.find(connection, name)
        if not self.reads(session.person):
            raise HTTPException(403, "only the person whose session this is can read its text")
        return session

    def show(self, row: Json) -> Json:
        """Every row with a title, which is often a prompt, or a log's name goes through here."""
        if self.reads(row["person"]):
            return row
        return row | {"title": None} | ({"file": None} if row["person"] and "file" in row else {})

    def withhold(self, session: Session) -> None:
        """The same, for a session that goes to a template."""
        shown = self.show({"person": session.person, "title": session.title, "file": session.file})
        session.title, session.file = shown["title"], shown["file"]

    def shown(self, rows: Iterable[Json]) -> list[Json]:
        return list(map(self.show, rows))

    def letters(self) -> Query:
        """A person's dead letters are their own. Those of nobody go with the figures."""
        found = dead_letters.query()
        return found if self.reads_all else found.filter_by(person=self.person)


async def _source(request: Request) -> Source:
    source: Source = request.app.state.source
    visitor = request.state.visitor
    return replace(source, person=visitor.person, reads_all=visitor.level is Level.EVERYTHING)


TheSource = Annotated[Source, Depends(_source)]


def _note_erasures(request: Request, source: TheSource) -> None:
    """Before a page is read, so that one with text since erased never bears the newer mark."""
    if is_for_a_person.get():
        with source.store.read() as connection:
            request.state.erased = listings.erasures(connection)


ERASURES = [Depends(_note_erasures)]
