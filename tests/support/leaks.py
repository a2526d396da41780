"""Plant text in every agent's logs, and gather all the places where it could turn up."""

from pathlib import Path

from sqlalchemy import inspect

from pipeline.store.log import DamagedError, decompress
from pipeline.streaming.cluster import INPUT_TOPICS, OUTPUT_TOPICS
from tests.support import answers, claude_logs, codex_logs, pi_logs
from tests.support.inputs import event, item, page, records, terminal, tool_use, user, write

PROJECT = "/home/dev/shop"


def streamed(text, size=5):
    return [event("text_delta", text=text[at : at + size]) for at in range(0, len(text), size)]


def kiso_log(texts):
    events = []
    for number, text in enumerate(texts):
        events += [f"run-{number}", user(text), *tool_use(f"c{number}", text), *streamed(text)]
        events += [event("stop", reason="end_turn"), terminal()]
    return records(*events, event("summarized", coversToSeq=3, summary=texts[0]))


def claude_log(texts):
    log = claude_logs.Log()
    for number, text in enumerate(texts):
        log.user(text)
        log.reply(claude_logs.use(f"c{number}") | {"input": {"command": text}})
        result = {"type": "tool_result", "tool_use_id": f"c{number}", "content": text}
        log.user([result], toolUseResult={"stdout": text})
        log.reply(text, stop="end_turn")
    log.compact(texts[0])
    return log.records


def codex_log(texts):
    c = codex_logs
    turns = [
        c.turn(text, c.call(f"c{n}", text), c.result(f"c{n}", text), c.reply(text), number=n)
        for n, text in enumerate(texts)
    ]
    return c.log(c.header(), *turns, c.old_compacted(texts[0]))


def pi_log(texts):
    log = pi_logs.Log()
    for text in texts:
        log.user(text)
        last = log.reply(text)
    log.compact(texts[0], last)
    return log.records


def muse_log(texts):
    return [page("muse", *(item(f"i{n}", "failed", reason=text) for n, text in enumerate(texts)))]


LOGS = {
    "kiso": kiso_log,
    "claude-code": claude_log,
    "codex": codex_log,
    "pi": pi_log,
    "muse": muse_log,
}


def logs_holding(texts, folder, harnesses=LOGS):
    """Each ends in a line that is refused, and holds a text too."""
    torn = b'{"seq": 100000, "type": "' + texts[0].encode()
    for name in harnesses:
        write(folder / f"{name}.jsonl", [*LOGS[name](texts), torn])
    return folder


def in_store(store):
    """Every value of every table, decompressed, and what the database keeps beside them."""

    def text_of(value):
        if not isinstance(value, bytes | memoryview):
            return str(value)
        try:
            return decompress(bytes(value)).decode(errors="replace")
        except DamagedError:
            return bytes(value).decode(errors="replace")

    with store.read() as connection:
        tables = inspect(connection).get_table_names()
    rows = [row for table in tables for row in answers.sql(store, f'SELECT * FROM "{table}"')]
    if store.is_sqlite:
        files = Path(store.name).parent.glob(Path(store.name).name + "*")
        rows += [[path.read_bytes()] for path in files if not path.name.endswith("-shm")]
    else:
        samples = "most_common_vals::text, histogram_bounds::text"
        rows += answers.sql(store, f"SELECT {samples} FROM pg_stats WHERE schemaname = 'public'")
    return "\n".join(text_of(value) for row in rows for value in row)


def in_topics(topics, names=(*INPUT_TOPICS, *OUTPUT_TOPICS)):
    found = [record for name in names for record in topics.records(name)]
    return "\n".join(f"{r.key} {r.headers} {r.value.decode(errors='replace')}" for r in found)


def in_answers(store):
    """The messages too, in which streamed pieces have been joined."""
    rows = answers.session_rows(store)
    readable = [row for row in rows if row["events"] and not row["figuresOnly"]]
    tables = [answers.run_tables(store, f"{r['harness']}:{r['sessionId']}") for r in readable]
    return repr([answers.everything(store), answers.letters(store), tables])
