"""The API's replies, for the OpenAPI description. Tests hold the real replies to these."""

from functools import cache
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.alias_generators import to_camel

from pipeline.insight import alerts, report
from pipeline.store import shapes

Message = dict[str, Any]


class Shape(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid")


@cache
def model(shape: shapes.Shape) -> Any:
    """A field's type may be a list of one shape, or a shape, which may then be null."""

    def annotation(kind: Any) -> Any:
        if isinstance(kind, list):
            return list[model(kind[0])]  # type: ignore[misc]
        return model(kind) | None if isinstance(kind, shapes.Shape) else kind

    fields: dict[str, Any] = {
        field.column: (annotation(field.type), Field(alias=name, description=field.description))
        for name, field in shape.fields.items()
    }
    return create_model(shape.name, __base__=Shape, **fields)


Compaction: Any = model(shapes.COMPACTION)
Session: Any = model(shapes.SESSION)
Run: Any = model(shapes.RUN)
Call: Any = model(shapes.CALL)
Alert: Any = model(alerts.ALERT)
ReportRow: Any = model(report.ROW)


class Error(Shape):
    error: str


class Placed(Shape):
    position: int
    tokens: int
    message: Message


class Rewritten(Shape):
    before: Placed
    after: Placed


class Kept(Shape):
    messages: int
    tokens: int


class Gone(Shape):
    position: int
    text: str
    passage: str | None = Field(description="The closest in the summary, by shared words.")
    is_quoted: bool


class Diff(Compaction):  # type: ignore[misc]
    summary: str | None
    gone: list[Gone]
    removed: list[Placed]
    rewritten: list[Rewritten]
    added: list[Placed]
    kept: Kept
