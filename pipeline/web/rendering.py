"""Turn a template into a page in which log text is only ever text."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from pipeline.harnesses import registry
from pipeline.insight import health, lost, wording
from pipeline.jsontext import Json
from pipeline.plural import counted
from pipeline.store import sessions
from pipeline.store.filters import NONE
from pipeline.web import display
from pipeline.web.conversation import highlighted

# Controls, the marks that reorder text, and lone surrogates, which UTF-8 cannot hold.
_INVISIBLE = "\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
# Right-to-left prose sets a name apart with one. Closed on its line, it moves nothing around it.
_ISOLATE = f'[\u2066-\u2068](?:[^{_INVISIBLE}<>"\n]|</?mark>)*+\u2069'
_SPELLED = re.compile(f"(?=[{_INVISIBLE}])(?:({_ISOLATE})|.)")

T = TypeVar("T")


class Pager:
    """Long lists are shown a page at a time, so that a large session opens like a small one."""

    def __init__(self, total: int, number: int, size: int = 50) -> None:
        self.total = total
        self.last = max(1, -(-total // size))
        self.number = min(number, self.last)
        self.start = (self.number - 1) * size
        self.stop = min(self.start + size, total)

    def of(self, rows: Sequence[T]) -> Sequence[T]:
        return rows[self.start : self.stop]


def link(path: str, **parameters: object) -> str:
    """Ids go in the query, where no character of theirs can change which page is meant."""
    query = urlencode({name: value for name, value in parameters.items() if value is not None})
    return f"{path}?{query}" if query else path


def session_ref(row: Json) -> str:
    return sessions.ref(row["harness"], row["sessionId"])


def compaction_link(session: str, compaction: Json) -> str:
    return link("/compaction", session=session, item=compaction["itemId"] or compaction["seq"])


_templates = Environment(
    loader=PackageLoader("pipeline.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"link": link, "compaction_link": compaction_link, "none_value": NONE}
_templates.globals |= {"all_harnesses": registry.labels(), "highlighted": highlighted}
_templates.tests["in_group"] = lambda said, group: lost.group_of(said) == group
_templates.filters |= display.FILTERS | {
    "counted": counted,
    "failure_caveats": wording.failure_caveats,
    "span": wording.span,
    "ref": session_ref,
    "shortfalls": health.shortfalls,
    "remedy": health.remedy,
}


def own_address(request: Request) -> str:
    query = request.scope["query_string"].decode("latin-1")
    return f"{quote(request.scope['path'])}?{query}".removesuffix("?")


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    def here(**changes: object) -> str:
        return link(request.scope["path"], **{**request.query_params, **changes})

    if "form" in values and values["form"]["faults"]:
        status = 400
    html = _templates.get_template(template).render(
        values,
        here=here,
        command=partial(health.command, request.app.state.source.store),
        path=request.scope["path"],
        erased=getattr(request.state, "erased", ""),
        reads_text=request.state.visitor.reads_text,
        reader=request.state.visitor.person,
        is_signed_in=request.state.sign_in is not None,
        sign_in_link=link("/sign-in", next=own_address(request)),
    )
    spelled = _SPELLED.sub(
        lambda match: match[1] or match[0].encode("unicode_escape").decode(), html
    )
    return HTMLResponse(spelled, status)
