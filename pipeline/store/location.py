"""Read `--db`. No error here repeats the value, which may hold a password."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from pipeline.errors import PipelineError

_EXPECTED = "--db must be a file's path or a postgresql:// URL"
_STRAY_ENDS = re.compile(r"""^[\s'"`<\u2018\u201c]|[\s'"`>\u2019\u201d]\Z""")
_PASSWORD_SETTING = re.compile(r"(?i)\b(pg)?(password|pwd)\s*=")
_CLEARLY_A_PATH = re.compile(r"(\.\.?|~\w*|[A-Za-z]:)[/\\]|/(?!/)|\\\\")
_CONNECTION_STRING = re.compile(
    r"""(?ix)
      ^(postgres(ql)?|pg|psql|mysql|sqlite3?|jdbc|file) (\+\w+)? (:|;|//)  # a damaged scheme
    | ^[\w+]+ :[/\\]                                                       # any other scheme
    | :.*@                                                                 # user:password@host
    | ^[\w ]+ =.* [\s;,&]\w+\s*=                                           # host=a dbname=b
    """
)
# Such as host:5432/db, user@host/db, dbname=db or $DB. A folder may be named like that too.
_DOUBTFUL = re.compile(r"[:@=$]")
_SQLITE_SUFFIXES = (".db", ".sqlite", ".sqlite3")


def read_location(location: str | Path) -> Path | URL:
    """A SQLite file's path, or a PostgreSQL URL."""
    text = str(location)
    if not text.strip():
        raise PipelineError(f"{_EXPECTED}, and is empty")
    if "://" not in text and _expanded(text).is_file():
        return _expanded(text)
    if _STRAY_ENDS.search(text):
        raise PipelineError("--db begins or ends with a space, a quote or a bracket")
    if "://" in text:
        return _read_url(text)
    if _is_mistyped_url(text):
        raise PipelineError(f"{_EXPECTED}; if it is a path, put ./ before it")
    return _expanded(text)


def _expanded(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise PipelineError("--db begins with ~ and a user who has no home folder") from None


def _is_mistyped_url(text: str) -> bool:
    if _CLEARLY_A_PATH.match(text):
        return False
    if _CONNECTION_STRING.search(text) or _PASSWORD_SETTING.search(text):
        return True
    path = Path(text)
    first = Path(text.lstrip("/").partition("/")[0])
    is_doubtful = bool(_DOUBTFUL.search(first.name)) and not first.is_dir()
    return is_doubtful and path.suffix not in _SQLITE_SUFFIXES


def _read_url(text: str) -> Path | URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise PipelineError("--db is neither a path nor a valid URL") from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database and not (url.host or url.username):
        return Path(url.database)
    if backend not in ("postgresql", "postgres"):
        raise PipelineError(_EXPECTED)
    # Errors show the host and the database, so no part of a password may land in those.
    shown = f"{url.host} {url.database}"
    if "@" in shown:
        raise PipelineError("--db has a second @: write one in a password as %40")
    if _PASSWORD_SETTING.search(shown):
        raise PipelineError("--db has a setting with no ? before it")
    return url
