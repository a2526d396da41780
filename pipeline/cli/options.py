"""Options that several commands share. A setting also reads PIPELINE_<NAME>; a filter does not."""

import inspect
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import typer

from pipeline import limits, times
from pipeline.harnesses import registry
from pipeline.jsontext import storable
from pipeline.plural import listed
from pipeline.store.filters import Filters
from pipeline.streaming.cluster import Security

T = TypeVar("T")
Command = Callable[..., None]

DEFAULT_DB = "./pipeline.db"
DEFAULT_BIND, DEFAULT_PORT = "127.0.0.1", 8000


def setting(name: str, help: str, **options: Any) -> Any:
    variable = "PIPELINE_" + name.partition("/")[0].upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=help, **options)


def parser(read: Callable[[str], T]) -> Callable[[str], T]:
    """Show the reader's own message when it refuses a value."""

    def parse(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise typer.BadParameter(str(error)) from None

    return parse


def _version(text: str) -> str:
    registry.check_version(text)
    return text


def _harness(text: str) -> str:
    if text not in registry.NAMES:
        raise ValueError(f"it must be one of {listed(registry.NAMES, 'or')}")
    return text


def label(text: str) -> str:
    if not 0 < len(storable(text)) <= limits.ID_LENGTH // 2:
        raise ValueError(f"it must have from 1 to {limits.ID_LENGTH // 2} characters")
    return storable(text)


def _length(text: str) -> int:
    if not (length := times.duration(text)):
        raise ValueError("it must be longer than nothing")
    return length


def group(name: str, build: Callable[..., object], **options: Any) -> Callable[[Command], Command]:
    """Give a command these options in place of its parameter `name`, which is built from them."""
    members = [
        inspect.Parameter(option, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for option, kind in options.items()
    ]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def grouped(**given: Any) -> None:
            built = build(**{option: given.pop(option) for option in options})
            command(**given, **{name: built})

        own = inspect.signature(command).parameters.values()
        grouped.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
            [each for one in own for each in (members if one.name == name else [one])]
        )
        return grouped

    return decorate


def stop_on_signals() -> threading.Event:
    """An event that SIGTERM and Ctrl-C set, so that the work in hand can finish."""
    stop = threading.Event()
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        numbers.append(signal.SIGBREAK)
    for number in numbers:
        # From a thread: the handler may interrupt code that holds the event's own lock.
        signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    return stop


Db = Annotated[str, setting("db", "The store: a SQLite file or a postgresql:// URL.")]
ReadDb = Annotated[
    str | None,
    setting(
        "db",
        "The store: a SQLite file or a postgresql:// URL.",
        show_default=f"{DEFAULT_DB}, or else the one that `run` last opened",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV that is safe in a spreadsheet.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would go, and delete nothing.")]
SessionArgument = Annotated[
    str,
    typer.Argument(
        help="A session's id, its start, or its name; HARNESS:ID if two harnesses share it."
    ),
]
AnySession = Annotated[str | None, typer.Argument(help="One session, by id or name.")]

HostLabel = Annotated[
    str | None,
    setting("host", "Label what is read with this host.", parser=parser(label), metavar="NAME"),
]
KisoVersion = Annotated[
    str | None,
    setting(
        "kiso-version",
        "Project by this kiso version's rules.",
        parser=parser(_version),
        metavar="X.Y.Z",
    ),
]
SessionName = Annotated[
    str | None,
    setting(
        "session",
        "Name a kiso log, or Muse pages that name no session.",
        parser=parser(label),
        metavar="NAME",
    ),
]
MuseCommand = Annotated[
    str | None, setting("muse-command", "Poll the host that this starts, such as 'muse serve'.")
]
Bind = Annotated[
    str, setting("bind", "The address to serve on. Any but loopback needs PIPELINE_TOKEN.")
]
Retain = Annotated[
    int | None,
    setting(
        "retain",
        "Keep deleting the transcripts of sessions idle for this long, such as 30d.",
        parser=parser(_length),
        metavar="AGE",
    ),
]
Port = Annotated[int, setting("port", "The port to serve on.", min=0, max=65535)]

OnlyHarness = Annotated[
    str | None,
    typer.Option(
        help="Only this harness.", parser=parser(_harness), metavar="|".join(registry.NAMES)
    ),
]
OnlyHost = Annotated[str | None, typer.Option(help="Only this host; - for none.")]
OnlyProject = Annotated[str | None, typer.Option(help="Only this working folder; - for none.")]
OnlyAgentVersion = Annotated[
    str | None, typer.Option(help="Only this version of the agent; - for none.")
]
OnlyRepository = Annotated[str | None, typer.Option(help="Only this repository; - for none.")]
OnlyBranch = Annotated[str | None, typer.Option(help="Only this branch; - for none.")]
OnlyPerson = Annotated[str | None, typer.Option(help="Only this person; - for none.")]
OnlyTeam = Annotated[str | None, typer.Option(help="Only this team; - for none.")]
OnlyModel = Annotated[str | None, typer.Option(help="Only this model; - for none.")]
OnlySession = Annotated[str | None, typer.Option(help="Only this session, by id or name.")]
Since = Annotated[
    int | None,
    typer.Option(
        help="From this ISO 8601 time, or an age such as 7d.",
        parser=parser(times.moment),
        metavar="TIME",
    ),
]
Until = Annotated[
    int | None,
    typer.Option(help="Before this time or age.", parser=parser(times.moment), metavar="TIME"),
]
with_filters = group(
    "filters",
    Filters,
    harness=OnlyHarness,
    host=OnlyHost,
    project=OnlyProject,
    agent_version=OnlyAgentVersion,
    repository=OnlyRepository,
    branch=OnlyBranch,
    person=OnlyPerson,
    team=OnlyTeam,
    model=OnlyModel,
    since=Since,
    until=Until,
)

Broker = Annotated[str, setting("broker", "Kafka's host:port, or several with commas between.")]
TopicPrefix = Annotated[str, setting("topic-prefix", "What the topics' names begin with.")]
Partitions = Annotated[int, setting("partitions", "For topics that have to be created.", min=1)]
Replication = Annotated[
    int | None,
    setting(
        "replication",
        "For topics that have to be created.",
        min=1,
        show_default="3, if there are 3 brokers",
    ),
]
SecurityProtocol = Annotated[
    Literal["PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"] | None,
    setting("security-protocol", "By default TLS is on once any TLS or SASL setting is given."),
]
TlsCa = Annotated[
    Path | None, setting("tls-ca", "The broker's or server's CA, if the system lacks it.")
]
TlsCert = Annotated[Path | None, setting("tls-cert", "A client certificate, in PEM.")]
TlsKey = Annotated[
    Path | None, setting("tls-key", "Its key; PIPELINE_TLS_KEY_PASSWORD unlocks it.")
]
SaslMechanism = Annotated[
    Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] | None,
    setting("sasl-mechanism", "How to log in."),
]
SaslUsername = Annotated[
    str | None, setting("sasl-username", "The password comes from PIPELINE_SASL_PASSWORD.")
]
# In the order of the fields. Built on call, so that only a command that connects checks them.
with_security = group(
    "security",
    lambda **given: partial(Security, *given.values()),
    security_protocol=SecurityProtocol,
    tls_ca=TlsCa,
    tls_cert=TlsCert,
    tls_key=TlsKey,
    sasl_mechanism=SaslMechanism,
    sasl_username=SaslUsername,
)


Notify = Annotated[
    list[str] | None,
    setting(
        "notify", "Tell this Apprise address of sessions in trouble. Repeatable.", metavar="URL"
    ),
]
PublicUrl = Annotated[
    str | None,
    setting(
        "public-url", "Where people reach the dashboard, for a notification's link.", metavar="URL"
    ),
]
