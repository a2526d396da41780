"""Commands that show what the model held."""

import json
from collections.abc import Iterator
from textwrap import indent
from typing import Annotated

import typer

from pipeline import limits
from pipeline.cli import options as o
from pipeline.cli.losses import quote, tell_fates
from pipeline.cli.output import print_json, safe_text, say
from pipeline.cli.stores import reading
from pipeline.errors import PipelineError
from pipeline.insight import transcripts
from pipeline.jsontext import Json
from pipeline.plural import counted
from pipeline.store.sessions import find


def messages(
    session: o.SessionArgument,
    db: o.ReadDb = None,
    run: Annotated[str | None, typer.Option(help="This run's table.", metavar="ID")] = None,
    at: Annotated[int | None, typer.Option(help="After this seq or line.", metavar="SEQ")] = None,
    as_json: o.AsJson = False,
) -> None:
    if run is not None and at is not None:
        raise PipelineError("give --run or --at, not both")
    with reading(db) as connection:
        found = transcripts.messages(connection, find(connection, session), run, at)
    if as_json:
        print_json(found)
        return
    for position, message in enumerate(found):
        say(f"[{position}] {_speaker(message)}")
        print(indent(_body(message), "    "), end="\n\n")


def diff(
    session: o.SessionArgument,
    seq: Annotated[int, typer.Argument(help="The compaction's seq.", min=0, max=limits.SEQ)],
    db: o.ReadDb = None,
    full: Annotated[bool, typer.Option("--full", help="Do not shorten long messages.")] = False,
    as_json: o.AsJson = False,
) -> None:
    with reading(db) as connection:
        found = transcripts.diff_json(connection, find(connection, session), seq)
    if as_json:
        print_json(found)
        return

    def show(verb: str, mark: str, row: Json) -> None:
        tokens, body = counted(row["tokens"], "token"), _body(row["message"])
        say(f"{verb} [{row['position']}] {_speaker(row['message'])}, {tokens}")
        quote(mark, body, full)

    before, after = (
        "unknown" if size is None else f"{size:,}"
        for size in (found["tokensBefore"], found["tokensAfter"])
    )
    if found["state"] != "compacted":
        say(f"{found['state']} at seq {seq}, so nothing changed: {found['detail'] or 'no reason'}")
        return
    say(f"{found['kind']} at seq {seq}: {before} → {after} tokens ({found['tokensSource']})")
    sizes = ", ".join(f"{len(found[name])} {name}" for name in ("removed", "rewritten", "added"))
    say(f"{sizes}, {found['kept']['messages']} kept")
    tell_fates(found["gone"], full)
    for row in found["removed"]:
        print()
        show("removed", "-", row)
    for pair in found["rewritten"]:
        print()
        show("rewritten", "-", pair["before"])
        show("as", "+", pair["after"])
    for row in found["added"]:
        print()
        show("added", "+", row)


def _speaker(message: Json) -> str:
    if message["role"] == "tool":
        return f"tool {'error' if message['isError'] else 'result'} for {message['callId']}"
    return (
        f"{message['role']} ({message['source']})" if "source" in message else str(message["role"])
    )


def _body(message: Json) -> str:
    return safe_text("\n".join(_parts(message)))


def _parts(message: Json) -> Iterator[str]:
    if message.get("encrypted"):
        yield "(encrypted)"
    if message.get("reasoning"):
        yield f"(thinking) {message['reasoning']}"
    content = message["blocks" if message["role"] == "assistant" else "content"]
    for block in [content] if isinstance(content, str) else content:
        match block:
            case str(text) | {"type": "text", "text": str(text)}:
                yield text
            case {"type": "tool_use", "callId": call_id, "name": name, "input": arguments}:
                yield f"(call {call_id}) {name} {json.dumps(arguments, ensure_ascii=False)}"
            case _:
                yield "(image)"
