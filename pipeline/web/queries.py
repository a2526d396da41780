"""The query strings that the pages and the API share."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from pipeline import times
from pipeline.harnesses import registry
from pipeline.model.changes import Kind, State, Trigger
from pipeline.store.listings import Filters

LARGEST_NUMBER = 10**12

if TYPE_CHECKING:
    HarnessName = str
else:
    HarnessName = Literal[registry.NAMES]


def _checked_moment(text: str) -> str:
    times.moment(text)
    return text


Moment = Annotated[str, AfterValidator(_checked_moment)]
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
    host: str | None = None
    model: str | None = None
    kind: Kind | None = None
    trigger: Trigger | None = None
    state: State | None = None

    def given(self) -> dict[str, str]:
        return self.model_dump(include=set(Filtered.model_fields), exclude_none=True)

    def filters(self) -> Filters:
        values: dict[str, Any] = self.given()
        for name in values.keys() & {"since", "until"}:
            values[name] = times.moment(values[name])
        return Filters(**values)


class Paged(QueryString):
    limit: int = Field(1000, ge=1, le=10_000, description="The most rows to give.")
    offset: int = Field(0, ge=0, le=LARGEST_NUMBER, description="How many rows to pass over.")

    @property
    def stop(self) -> int:
        return self.offset + self.limit
