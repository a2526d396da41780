"""The query strings that the pages and the API share."""

from contextvars import ContextVar
from typing import Annotated, Any, Literal, NamedTuple, Self

from msgspec.structs import replace
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationError,
    model_validator,
)

from pipeline import times
from pipeline.insight.report import By
from pipeline.model.changes import Kind, State, Trigger
from pipeline.store.filters import NONE, Filters, Outcome
from pipeline.store.shapes import HarnessName

LARGEST_NUMBER = 10**12
_DEFAULT_LIMIT, _NO_LIMIT = 1000, 2**31 - 1
# The command and the views spell it in their own ways.
_SPELLINGS = dict.fromkeys(("agent-version", "agent_version"), "agentVersion")
_NOT_LABELS = ("since", "until", "harness", "kind", "trigger", "state", "outcome")

# Whether a page is being asked for. Links to pages gather parameters such as utm_source, and a
# person can be shown a bad filter; a program must not quietly be given everything.
is_for_a_person = ContextVar("is_for_a_person", default=False)


def _checked_moment(text: str) -> str:
    times.moment(text)
    return text


Moment = Annotated[str, AfterValidator(_checked_moment)]
Label = Annotated[str | None, Field(description=f"`{NONE}` chooses the rows that have none.")]
PageNumber = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]


class Fault(NamedTuple):
    value: str
    cause: str


def plain_cause(error: Any) -> str:
    """One of Pydantic's errors, in words that follow the parameter's name."""
    match error["type"]:
        case "missing":
            return "is missing"
        case "value_error":
            return "must be a time such as 2026-03-02 09:00, or an age such as 7d"
        case "literal_error":
            return "must be " + str(error["ctx"]["expected"]).replace("'", "")
        case "int_parsing" | "greater_than_equal":
            return "must be a whole number from 1"
        case "less_than_equal" | "int_parsing_size":
            return "is too large"
    return "cannot be read"


class QueryString(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _without_noise(cls, values: dict[str, Any]) -> dict[str, Any]:
        """A form sends the fields that were left empty too."""
        names = cls.model_fields if is_for_a_person.get() else values
        return {name: value for name, value in values.items() if value != "" and name in names}


class Filtered(QueryString):
    since: Moment | None = Field(None, description="An ISO 8601 time, or an age such as 7d.")
    until: Moment | None = Field(None, description="The same; this moment is left out.")
    harness: HarnessName | None = None
    host: Label = None
    project: Label = None
    agentVersion: Label = None
    repository: Label = None
    branch: Label = None
    person: Label = None
    team: Label = None
    model: Label = None
    kind: Kind | None = None
    trigger: Trigger | None = None
    state: State | None = None
    outcome: Outcome | None = Field(None, description="A state, with microcompactions apart.")
    reason: Label = None

    _faults: dict[str, Fault] = PrivateAttr(default_factory=dict)

    @model_validator(mode="wrap")
    @classmethod
    def _as_typed(cls, typed: dict[str, Any], read: ModelWrapValidatorHandler[Self]) -> Self:
        """A page goes on without a bad filter, and says so. A download has nowhere to say it."""
        values = {_SPELLINGS.get(name, name): value for name, value in typed.items()}
        values |= {name: values[name].strip() for name in _NOT_LABELS if values.get(name)}
        try:
            return read(values)
        except ValidationError as error:
            if not is_for_a_person.get() or values.get("format"):
                raise
            causes = {str(each["loc"][0]): plain_cause(each) for each in error.errors()}
        faults = {
            name: Fault(values.pop(name), causes[name]) for name in _NOT_LABELS if name in causes
        }
        query = read(values)
        query._faults = faults
        return query

    @property
    def faults(self) -> dict[str, Fault]:
        return self._faults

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
    limit: int | None = Field(
        None, ge=1, le=10_000, description="The most rows: by default 1,000, or all as CSV."
    )
    offset: int = Field(0, ge=0, le=LARGEST_NUMBER, description="How many rows to pass over.")
    format: Literal["json", "csv"] = "json"

    @property
    def stop(self) -> int:
        return self.offset + (self.limit or (_NO_LIMIT if self.format == "csv" else _DEFAULT_LIMIT))
