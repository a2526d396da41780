"""Tools that name a file in one field of their input, and a read's lines in two more."""

from functools import partial
from typing import Any, NamedTuple

from pipeline.jsontext import Json
from pipeline.model.fields import counter, object_in, text_in
from pipeline.model.table import FileUse
from pipeline.privacy import allowlist


class FileTools(NamedTuple):
    reader: str
    # By tool, the field that holds the path. All but the reader write.
    path_fields: dict[str, str]

    def uses(self, name: str, input: Json) -> list[FileUse]:
        path = text_in(input.get(self.path_fields[name])) if name in self.path_fields else None
        if path is None:
            return []
        if name != self.reader:
            return [FileUse(path, is_write=True)]
        first, count = counter(input.get("offset")) or None, counter(input.get("limit"))
        return [FileUse(path, False, first, (first or 1) + count - 1 if count else None)]

    def call_shape(self, others: Json, input_field: str) -> allowlist.Rule:
        """For the object that holds a call: all that `uses` reads stays, with the path hashed."""

        def rule(call: Any, key: bytes) -> Any:
            name = text_in(object_in(call).get("name")) or ""
            read: Json = (
                {self.path_fields[name]: allowlist.path} if name in self.path_fields else {}
            )
            if name == self.reader:
                line = partial(allowlist.number, otherwise=allowlist.hide_json)
                read |= {"offset": line, "limit": line}

            def of_input(value: Any, key: bytes) -> Any:
                return allowlist.only(read, value, key, allowlist.hide_json)

            return allowlist.only(
                others | {"name": allowlist.keep, input_field: of_input}, call, key
            )

        return rule
