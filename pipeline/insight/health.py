"""What the figures may be missing, so that silence is not read as health."""

import shlex
from collections.abc import Iterator

from msgspec import Struct

from pipeline import times
from pipeline.harnesses import registry
from pipeline.insight.hosts import Host, hosts
from pipeline.model import ranges
from pipeline.model.changes import UNRECOGNISED
from pipeline.plural import counted
from pipeline.store import dead_letters, notifications, tallies
from pipeline.store.database import Connection, Store
from pipeline.store.filters import Filters
from pipeline.store.sessions import Session

_UNDELIVERED_SHOWN = times.duration("7d")
# Of a PostgreSQL URL's settings, those that say how to reach it and can hold no secret.
_OPEN_SETTINGS = {"host", "hostaddr", "port", "dbname", "user", "service"}
_OPEN_SETTINGS |= {"sslmode", "sslrootcert", "sslcert", "sslkey"}


class Health(Struct):
    dead_letters: dict[str, int]
    unrecognised: int
    hosts: list[Host]
    undelivered: list[notifications.Undelivered]


class Problem(Struct):
    """In sentences. The command is the words after `pipeline`, less `--db`."""

    what: str
    remedy: str
    command: list[str] = []


def health(connection: Connection) -> Health:
    return Health(
        dead_letters=dict.fromkeys(registry.NAMES, 0) | dead_letters.count_by_harness(connection),
        unrecognised=tallies.count(connection, Filters(), [UNRECOGNISED]),
        hosts=hosts(connection),
        undelivered=notifications.undelivered(connection, times.now() - _UNDELIVERED_SHOWN),
    )


def shortfalls(session: Session) -> Iterator[Problem]:
    """Why its coverage is partial, for someone who does not know how logs are stored."""
    noun, again = session.traits.line_noun, _reading_again(session)
    if session.waiting:
        missing = session.missing_ranges
        yield Problem(
            f"{counted(ranges.size(missing), noun)} of its log never arrived or could not be read "
            f"(numbered {ranges.spelled(missing)}), so the "
            f"{counted(session.waiting_events, f'later {noun}')} cannot be shown in full.",
            "Its records came with no key: have the producer set the Kafka key to the session id."
            if session.keyless and session.next_seq == 0
            else "If the file has them, read it again, from the folder that holds it.",
            again,
        )
    elif session.refused_lines:
        yield Problem(
            f"{counted(session.refused_lines, 'line')} of its log could not be read.",
            "See which, and why:",
            ["dead-letters", f"--session={session.ref}"],
        )
    if session.awaited_id:
        yield Problem(
            f"It goes on from session {session.awaited_id}, whose log has not all been read.",
            "Read that log too.",
        )
    if session.lacks and session.traits.was_told_in_part(session.lacks):
        yield Problem(
            f"{session.traits.label} gave only a part of this session's history when asked.",
            "Read the session's own log file, which keeps more.",
        )
    elif session.lacks:
        yield Problem(
            f"{session.lacks.capitalize()}.",
            "If you have a whole copy, read it from its folder.",
            again,
        )


def remedy(letter: dead_letters.DeadLetter) -> Problem:
    if letter.kind == dead_letters.FAULT:
        advice, flag = "This is a fault of this program. After an upgrade, try it again:", "--retry"
    elif letter.kind == dead_letters.UNREADABLE:
        advice, flag = "Repair the line and read its file again, or dismiss it:", "--dismiss"
    else:
        advice, flag = "If this is as you expect, dismiss it:", "--dismiss"
    return Problem(letter.reason, advice, ["dead-letters", letter.id, flag])


def command(store: Store, words: list[str]) -> str:
    """For a shell, on this store. libpq finds a password in PGPASSWORD or ~/.pgpass."""
    db = store.name
    if not store.is_sqlite:
        url = store.engine.url
        settings = {name: value for name, value in url.query.items() if name in _OPEN_SETTINGS}
        db = str(url._replace(password=None).set(drivername="postgresql", query=settings))
    return shlex.join(["pipeline", *words, "--db", db])


def _reading_again(session: Session) -> list[str]:
    # `ingest` cannot add to a session that was shipped with a token.
    if session.file is None or session.person is not None:
        return []
    host = [f"--host={session.host}"] if session.host else []
    return [
        "ingest",
        f"./{session.file}",
        *host,
        *(["--keep=figures"] if session.is_figures_only else []),
    ]
