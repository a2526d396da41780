"""A store remembers the patterns that it has been given, so that no later command forgets them."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from pipeline import state
from pipeline.store import notes
from pipeline.store.database import Store

_NOTE = "pattern "
_PLAIN_ESCAPE = re.compile(r"\\[\WbQEAz]")
_SHAPE = re.compile(r"[\[*+{\\]")


def remember(store: Store, patterns: Sequence[str]) -> None:
    """One that spells its secret out must not be stored, and stays in the state folder."""
    shapes = [each for each in patterns if _SHAPE.search(_PLAIN_ESCAPE.sub("", each))]
    if new := set(shapes) - set(recalled(store)):
        with store.write() as connection:
            for pattern in sorted(new):
                notes.put(connection, _NOTE + _digest(pattern), json.dumps(pattern))
    for pattern in set(patterns) - set(shapes):
        state.kept_secret(_folder(store) / _digest(pattern), json.dumps(pattern))


def recalled(store: Store) -> list[str]:
    with store.read() as connection:
        stored = notes.starting(connection, _NOTE).values()
    return sorted(json.loads(each) for each in (*stored, *map(Path.read_text, _files(store))))


def forget(store: Store) -> None:
    with store.write() as connection:
        for digest in notes.starting(connection, _NOTE):
            notes.delete(connection, _NOTE + digest)
    for path in _files(store):
        path.unlink()


def _files(store: Store) -> list[Path]:
    return list(_folder(store).glob("*.json"))


def _folder(store: Store) -> Path:
    return state.folder() / "patterns" / store.identity()


def _digest(pattern: str) -> str:
    return sha256(pattern.encode()).hexdigest()[:16] + ".json"
