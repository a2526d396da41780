"""Synthetic sessions of any length, for each harness. The bytes depend only on the arguments.

A turn is a prompt, three files read and a reply, and every twentieth ends in a compaction.
"""

import random
import string
from collections import Counter
from functools import cache

from benchmarks.fleet import compact, kiso_session, new_id
from tests.support import claude_logs, codex_logs, inputs, pi_logs

TURNS_BETWEEN_COMPACTIONS = 20
READS_IN_TURN = 3
FILES = 90


@cache
def _pool():
    """Made-up words, of which a few are common and most are rare, as in real text."""
    rng = random.Random(1)
    words = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 9))) for _ in range(5000)]
    return " ".join(rng.choices(words, [1 / rank for rank in range(1, 5001)], k=500_000))


def text(rng, characters):
    start = rng.randrange(len(_pool()) - characters)
    return _pool()[start : start + characters]


def rule(number):
    """What the session of this number is told first. No other is."""
    return f"Never touch the ledger{number} table"


def _prompt(rng, number, turn):
    return text(rng, 150) if turn else f"{rule(number)}. {text(rng, 150)}"


def _reads(rng, turn):
    """Each one's call id, path and output."""
    for read in range(READS_IN_TURN):
        path = f"/home/dev/shop/src/part_{rng.randrange(FILES)}.py"
        yield f"call-{turn}-{read}", path, text(rng, rng.randint(500, 9000))


def _tokens(turn):
    return 20_000 + 4000 * (turn % TURNS_BETWEEN_COMPACTIONS)


def _ends_in_compaction(turn):
    return (turn + 1) % TURNS_BETWEEN_COMPACTIONS == 0


def _kiso(rng, number, turns):
    return kiso_session(rng, turns, False, Counter())


def _claude_code(rng, number, turns):
    log, session = claude_logs.Log(), new_id(rng)
    for turn in range(turns):
        log.user(_prompt(rng, number, turn))
        for call, path, output in _reads(rng, turn):
            reply = {"of": new_id(rng), "tokens": _tokens(turn), "model": "claude-sonnet-4-5"}
            log.reply(claude_logs.thinking(text(rng, 300)), **reply)
            use = claude_logs.use(call) | {"input": {"file_path": path}}
            log.reply(use, stop="tool_use", **reply)
            result = {"type": "tool_result", "tool_use_id": call, "content": output}
            log.user([result], toolUseResult={"file": {"filePath": path, "content": output}})
        log.reply(text(rng, 400), stop="end_turn", **reply | {"of": new_id(rng)})
        if _ends_in_compaction(turn):
            log.compact(text(rng, 5000))
    return (record | {"sessionId": session} for record in log.records)


def _codex(rng, number, turns):
    logs, parts = codex_logs, []
    for turn in range(turns):
        prompt, steps = _prompt(rng, number, turn), []
        for call, path, output in _reads(rng, turn):
            steps += [logs.reasoning(text(rng, 300)), logs.call(call, f"cat {path}")]
            steps += [logs.usage_record(_tokens(turn), call), logs.result(call, output)]
        steps += [logs.reply(text(rng, 400)), logs.usage_record(_tokens(turn), f"end-{turn}")]
        if _ends_in_compaction(turn):
            summary = text(rng, 5000)
            steps.append(logs.compacted([logs.user(prompt), logs.summary(summary)], summary))
        parts += logs.turn(prompt, *steps, number=turn + 1)
    return logs.log(logs.header(new_id(rng)), parts)


def _pi(rng, number, turns):
    log = pi_logs.Log(id=new_id(rng))
    for turn in range(turns):
        prompt = log.user(_prompt(rng, number, turn))
        for call, path, output in _reads(rng, turn):
            use = pi_logs.call(call) | {"arguments": {"path": path}}
            log.reply(text(rng, 300), use, tokens=_tokens(turn))
            log.message("toolResult", toolCallId=call, content=[pi_logs.text(output)])
        log.reply(text(rng, 400), tokens=_tokens(turn))
        if _ends_in_compaction(turn):
            log.compact(text(rng, 5000), keep=prompt)
    return log.records


def _muse(rng, number, turns):
    session, records = new_id(rng), []

    def add(kind, **fields):
        records.append(inputs.log_record(session, len(records) + 1, kind, **fields))

    for turn in range(turns):
        for _, _, output in _reads(rng, turn):
            add("model_completed", model="muse", usage={"input_tokens": _tokens(turn)})
            add("tool_completed", output=output)
        if _ends_in_compaction(turn):
            budget = {"estimated_prompt_tokens": _tokens(turn)}
            attempt = {"candidate_id": f"c{turn}", "budget_before": budget}
            add("context_compaction_candidate", status="running", **attempt)
            add("context_compaction_installed", **attempt)
    return records


RECORDS = {"kiso": _kiso, "muse": _muse, "claude-code": _claude_code, "codex": _codex, "pi": _pi}


def write_sessions(folder, harness, turns, sessions=1):
    """In a folder of a project's own, as Claude Code keeps them."""
    (project := folder / "-home-dev-shop").mkdir(parents=True)
    for number in range(sessions):
        rng = random.Random(number)
        with (project / f"{new_id(random.Random(number))}.jsonl").open(
            "w", encoding="utf-8"
        ) as log:
            log.writelines(compact(each) + "\n" for each in RECORDS[harness](rng, number, turns))
