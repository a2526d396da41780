"""The query strings that the pages and the API share."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec.structs import replace
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from pipeline import times
from pipeline.harnesses import registry
from pipeline.insight.report import By
from pipeline.model.changes import Kind, State, Trigger
from pipeline.store.filters import NONE, Filters, Outcome

LARGEST_NUMBER = 10**12

if TYPE_CHECKING:
    HarnessName = str
else:
    HarnessName = Literal[registry.NAMES]


def _checked_moment(text: str) -> str:
    times.moment(text)
    return text


Moment = Annotated[str, AfterValidator(_checked_moment)]
Label = Annotated[str | None, Field(description=f"`{NONE}` chooses the rows that have none.")]
PageNumber = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]


class QueryString(BaseModel):
    # A misspelt filter must not quietly give everything.
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: dict[str, Any]) -> dict[str, Any]:
        """A form sends the fields that were left empty too."""
        return {name: value for name, value in values.items() if value != ""}


class Filtered(QueryString):
    since: Moment | None = Field(None, description="An ISO 8601 time, or an age such as 7d.")
    until: Moment | None = Field(None, description="The same; this moment is left out.")
    harness: HarnessName | None = None
    host: Label = None
    project: Label = None
    agentVersion: Label = None
    model: Label = None
    kind: Kind | None = None
    trigger: Trigger | None = None
    state: State | None = None
    outcome: Outcome | None = Field(None, description="A state, with microcompactions apart.")
    reason: Label = None

    @model_validator(mode="before")
    @classmethod
    def _in_one_spelling(cls, values: dict[str, Any]) -> dict[str, Any]:
        """The command and the views spell it in their own ways."""
        renamed = dict.fromkeys(("agent-version", "agent_version"), "agentVersion")
        return {renamed.get(name, name): value for name, value in values.items()}

    def given(self) -> dict[str, str]:
        return self.model_dump(include=set(Filtered.model_fields), exclude_none=True)

    def filters(self) -> Filters:
        values: dict[str, Any] = self.given()
        for name in values.keys() & {"since", "until"}:
            values[name] = times.moment(values[name])
        return Filters(agent_version=values.pop("agentVersion", None), **values)


class OneOrAll(Filtered):
    session: str | None = Field(None, description="One session, with what it copied as a fork.")

    def filters(self) -> Filters:
        return replace(super().filters(), session=self.session)


class Reported(Filtered):
    by: By = "project"


class Paged(QueryString):
    limit: int = Field(1000, ge=1, le=10_000, description="The most rows to give.")
    offset: int = Field(0, ge=0, le=LARGEST_NUMBER, description="How many rows to pass over.")

    @property
    def stop(self) -> int:
        return self.offset + self.limit
