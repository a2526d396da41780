"""Turn a template into a page in which log text is only ever text."""

import re
from typing import Any
from urllib.parse import urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from pipeline.fleet import wording
from pipeline.jsontext import Json
from pipeline.plural import counted
from pipeline.web import display

# Controls, the marks that reorder text, and lone surrogates, which UTF-8 cannot hold.
_INVISIBLE = re.compile(
    "[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def link(path: str, **parameters: object) -> str:
    """Ids go in the query, where no character of theirs can change which page is meant."""
    query = urlencode({name: value for name, value in parameters.items() if value is not None})
    return f"{path}?{query}" if query else path


def compaction_link(session_id: str, compaction: Json) -> str:
    return link("/compaction", session=session_id, item=compaction["itemId"] or compaction["seq"])


_templates = Environment(
    loader=PackageLoader("pipeline.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {"link": link, "compaction_link": compaction_link}
_templates.filters |= display.FILTERS | {"counted": counted, "span": wording.span}


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    def here(**changes: object) -> str:
        return link(request.scope["path"], **{**request.query_params, **changes})

    html = _templates.get_template(template).render(
        values, here=here, path=request.scope["path"], has_token=bool(request.app.state.token)
    )
    spelled = _INVISIBLE.sub(lambda match: match[0].encode("unicode_escape").decode(), html)
    return HTMLResponse(spelled, status)
