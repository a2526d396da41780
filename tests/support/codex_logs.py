"""Build Codex rollouts. `log` numbers the lines and puts them a second apart."""

import json

from hypothesis import strategies as st

from pipeline import times
from pipeline.harnesses.codex import Codex
from tests.support.replay import Replay

START = times.from_iso("2026-03-01T09:00:00Z")
FRAMING = "Another language model began this task, and left these notes."
ENVIRONMENT = "<environment_context>/work/shop</environment_context>"
REMOTE_FAILURE = "Error running remote compact task: timed out"
WINDOW = 190_000


def uuid(number):
    """Version 7 ids, which sort as their numbers do."""
    return f"019c0000-{number:04x}-7000-8000-000000000000"


THREAD = uuid(100)


def stem(session_id):
    return f"rollout-2026-03-01T09-00-00-{session_id}"


def at(seq):
    return START + seq * times.SECOND


def log(*parts, first_ordinal=0):
    """Each part is a record or a list of them."""
    records = [each for part in parts for each in (part if isinstance(part, list) else [part])]
    return [
        {"timestamp": times.iso(at(ordinal + 1)), "ordinal": ordinal, **record}
        for ordinal, record in enumerate(records, first_ordinal)
    ]


def folded(*parts, **options):
    """Replay a header, which is line 1, and these lines."""
    return Replay(Codex(), log(header(), *parts), THREAD, **options)


def line(kind, /, **payload):
    return {"type": kind, "payload": payload}


def event(kind, /, **payload):
    return line("event_msg", type=kind, **payload)


def item(kind, /, **payload):
    return line("response_item", type=kind, **payload)


def header(thread_id=THREAD, **more):
    return line("session_meta", id=thread_id, cwd="/work/shop", cli_version="0.177.4", **more)


def based_on(session_id, end):
    return {"thread_id": session_id, "end_ordinal_exclusive": end}


def context(model="gpt-5"):
    return line("turn_context", model=model, cwd="/work/shop")


def started(number=None, is_attributed=False):
    more = {"turn_attribution": {"turn_trigger": None}} if is_attributed else {}
    return event(
        "task_started", turn_id=number and uuid(number), model_context_window=WINDOW, **more
    )


def completed(error=None):
    return event("task_complete", error=error and {"message": error})


def aborted():
    return event("turn_aborted", reason="interrupted")


def message(role, *blocks):
    kind = "output_text" if role == "assistant" else "input_text"
    content = [{"type": kind, "text": each} if isinstance(each, str) else each for each in blocks]
    return item("message", role=role, content=content)


def user(*blocks):
    return message("user", *blocks)


def reply(text):
    return message("assistant", text)


def developer(text):
    return message("developer", text)


def reasoning(*texts):
    summary = [{"type": "summary_text", "text": text} for text in texts]
    return item("reasoning", summary=summary, encrypted_content="c2VhbGVk")


def call(call_id, command="ls"):
    arguments = json.dumps({"cmd": command})
    return item("function_call", name="exec_command", arguments=arguments, call_id=call_id)


def result(call_id, output="ok"):
    return item("function_call_output", call_id=call_id, output=output)


def encrypted():
    return item("compaction", encrypted_content="c2VhbGVk")


def summary(text):
    return user(f"{FRAMING}\n{text}")


def summariser_reply(text):
    return {**reply(text), "metadata": {"compaction_output": True}}


def compacted(history, text="", **more):
    return line(
        "compacted",
        message=text and f"{FRAMING}\n{text}",
        replacement_history=[record["payload"] for record in history],
        **more,
    )


def old_compacted(text):
    return line("compacted", message=text)


def compaction_took(milliseconds):
    return event(
        "item_completed",
        item={"type": "ContextCompaction"},
        started_at_ms=START // 1000,
        completed_at_ms=START // 1000 + milliseconds,
    )


def rolled_back(turns):
    return event("thread_rolled_back", num_turns=turns)


def _usage(tokens):
    return {
        "input_tokens": tokens,
        "cached_input_tokens": tokens // 2,
        "output_tokens": 10,
        "total_tokens": tokens + 10,
    }


def token_count(tokens, total=None):
    """The running total need only differ from the one before."""
    info = {
        "last_token_usage": _usage(tokens),
        "total_token_usage": {"total_tokens": tokens + 10 if total is None else total},
        "model_context_window": WINDOW,
    }
    return event("token_count", info=info)


def usage_record(tokens, response_id="resp"):
    usage = {**_usage(tokens), "cache_write_input_tokens": 7}
    return line("token_usage_record", response_id=response_id, usage=usage)


def turn(prompt, *parts, number=None):
    """Three lines, the parts, and one more."""
    return [started(number), context(), user(prompt), *parts, completed()]


def exchange(prompt, answer, tokens, number=None):
    """Six lines, of which the third is the prompt."""
    return turn(prompt, reply(answer), token_count(tokens), number=number)


def varied_log():
    """Eight runs, seven calls, and compactions that succeed, fail, succeed and are aborted."""
    image = {"type": "input_image", "image_url": "data:image/png;base64,AAAA"}
    rule = "Fix the totals. Never touch the ledger."
    return log(
        header(),
        [started(101, is_attributed=True), developer("Be brief."), user(ENVIRONMENT), context()],
        [user(rule, image), event("user_message", message=rule), reasoning("Read it first.")],
        [call("a", "cat totals.py"), usage_record(4000, "r1"), result("a", "total = 0")],
        [token_count(4000), call("b", "pytest"), usage_record(90_000, "r2")],
        [result("b", "Exit code: 1\nOutput:\n1 failed"), token_count(90_000)],
        [summariser_reply("Totals are read."), usage_record(90_100, "r3"), token_count(90_100)],
        compacted(
            [user(rule), summary("Totals are read.")],
            "Totals are read.",
            compaction_response_id="r3",
        ),
        [context(), token_count(0, total=90_110), compaction_took(4200)],
        [reply("Fixed."), usage_record(900, "r4"), token_count(900), completed()],
        [started(102, is_attributed=True), user("Now the tax."), completed(REMOTE_FAILURE)],
        [started(103), usage_record(950, "r5")],
        [compacted([user(rule), encrypted()], compaction_response_id="r5"), completed()],
        [started(104, is_attributed=True), context("gpt-5-mini"), user("Try again."), call("c")],
        [usage_record(700, "r6"), user("<turn_aborted>"), aborted()],
        [line("world_state", full=True), result("lost")],
        exchange("Drop the tax.", "Dropped.", 800, number=105),
        rolled_back(1),
        [started(106, is_attributed=True), user("Wait."), aborted()],
        [started(107, is_attributed=True), context(), user("Sum up."), reply("All done.")],
        [usage_record(820, "r7"), user("Thanks."), user("Bye."), reply("Bye."), completed()],
    )


def base_and_fork():
    """The fork leaves out the last of its parent's three turns."""
    kept = [
        header(),
        *exchange("Count the apples.", "Three.", 1000, number=101),
        *turn(
            "Count the pears.",
            reply("Five."),
            token_count(9000),
            compacted([user("Count the pears."), encrypted()]),
            number=102,
        ),
    ]
    parent = log(kept, exchange("Count the plums.", "None.", 500, number=103))
    fork = log(
        header(uuid(200), forked_from_id=THREAD, history_base=based_on(THREAD, len(kept))),
        exchange("Count the figs.", "Two.", 600, number=201),
        first_ordinal=len(kept),
    )
    return (stem(THREAD), parent), (stem(uuid(200)), fork)


def logs():
    """A header, then sound lines in any order."""
    texts = st.sampled_from(["Go on.", "Stop.", "Zähle 梨", ""])
    ids = st.sampled_from("abc")
    tokens = st.sampled_from([0, 500, 900, 70_000])
    responses = st.sampled_from(["r1", "r2"])
    items = st.one_of(
        *(texts.map(build) for build in (user, reply, developer, reasoning)),
        ids.map(call),
        ids.map(result),
        st.sampled_from([user(ENVIRONMENT), user("<turn_aborted>"), encrypted()]),
    )
    histories = st.lists(items | texts.map(summary), max_size=4)
    others = st.one_of(
        st.builds(started, st.integers(101, 104), st.booleans()),
        st.sampled_from([context(), completed(), completed(REMOTE_FAILURE), aborted()]),
        tokens.map(token_count),
        st.builds(usage_record, tokens, responses),
        st.builds(compacted, histories, texts, compaction_response_id=st.none() | responses),
        st.sampled_from([old_compacted("Notes."), old_compacted(f"{FRAMING}\nNotes.")]),
        st.sampled_from([summariser_reply("Notes."), compaction_took(5)]),
        st.integers(0, 3).map(rolled_back),
    )
    turns = st.builds(exchange, texts, texts, tokens)
    parts = st.lists(items | others | turns, min_size=3, max_size=25)
    return parts.map(lambda each: log(header(), *each))
