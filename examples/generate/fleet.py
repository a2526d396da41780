"""Two days of a small fleet: mostly healthy, with one session for each kind of trouble."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from examples.generate import claude_log, codex_log, pi_log
from examples.generate.kiso_log import KisoLog
from examples.generate.muse_view import MuseView

HOSTS = ("build-01", "build-02", "dev-laptop")
LOST_INSTRUCTION = "Never edit anything under migrations/."
SUMMARISED_INSTRUCTION = "Amounts stay in integer cents."

START = datetime(2026, 3, 2, 7, tzinfo=UTC).timestamp()
HOURS = 40
_MUSE_MODELS = ("muse-large", "muse-large", "muse-large", "muse-small")
_TOO_LARGE = "the summary still exceeds the hard threshold"
_MISHAPS = (
    ("noop", "manual", "nothing to compact"),
    ("noop", "auto", "superseded"),
    ("failed", "auto", "summarizer request timed out"),
    ("cancelled", "manual", "cancelled by the user"),
)


class Scripted(NamedTuple):
    host: str
    harness: str
    session: Any
    alerts: tuple[str, ...] = ()
    is_partial: bool = False


# Gives the time so many hours after the start.
Clock = Callable[[float], float]


def sessions(start: float = START) -> list[Scripted]:
    def hour(hours: float) -> float:
        return start + hours * 3600

    return [
        *_healthy_muse(hour),
        *_troubled_muse(hour),
        *_kiso(hour),
        Scripted("dev-laptop", "claude-code", claude_log.session(hour(27))),
        Scripted("build-01", "codex", codex_log.session(hour(22))),
        Scripted("dev-laptop", "pi", pi_log.session(hour(10))),
    ]


def _healthy_muse(hour: Clock) -> Iterator[Scripted]:
    starts = [0, 1, 1.5, 2, 3, 4, 5, 6.5, 9, 13, 17, 21, 23, 24, 24.5, 25, 26, 26.5, 27, 28]
    for number, start in enumerate(starts):
        view = MuseView(f"healthy {number}", _MUSE_MODELS[number % 4], hour(start))
        for _ in range(view.random.randint(5, 9)):
            view.work(view.random.randint(5, 7), minutes=view.random.uniform(25, 60))
            if view.random.random() < 0.17:
                outcome, trigger, reason = view.random.choice(_MISHAPS)
                view.compact(outcome, trigger=trigger, reason=reason)
                view.work(1, minutes=3)
            view.compact(trigger="manual" if view.random.random() < 0.1 else "auto")
        yield Scripted(HOSTS[number % 5 % 3], "muse", view)
    pruned = MuseView("pruned", "muse-large", hour(7))
    pruned.lose_history()
    pruned.work(6, minutes=40)
    pruned.compact()
    yield Scripted("dev-laptop", "muse", pruned, is_partial=True)


def _troubled_muse(hour: Clock) -> Iterator[Scripted]:
    def begun(seed: str, model: str, hours: float) -> MuseView:
        view = MuseView(seed, model, hour(hours))
        for _ in range(2):
            view.work(8, minutes=45)
            view.compact()
        view.work(8, minutes=45)
        return view

    failing = begun("failing", "muse-small", 30)
    for _ in range(7):
        failing.compact("failed", reason=_TOO_LARGE)
        failing.work(1, minutes=18)
    yield Scripted("build-02", "muse", failing, ("failing",))

    stuck = begun("stuck", "muse-large", 31)
    stuck.compact(None)
    yield Scripted("build-01", "muse", stuck, ("stuck",))

    ineffective = begun("ineffective", "muse-small", 29)
    for leaves in (0.83, 0.86, 0.88, 0.91):
        ineffective.compact(leaves=leaves)
        ineffective.work(5, minutes=22)
    yield Scripted("build-02", "muse", ineffective, ("ineffective",))

    frequent = begun("frequent", "muse-large", 5)
    for _ in range(5):
        frequent.compact(leaves=0.62)
        frequent.work(6, minutes=5)
    frequent.work(4, minutes=50)
    frequent.compact()
    yield Scripted("build-01", "muse", frequent, ("frequent",))


def _kiso(hour: Clock) -> Iterator[Scripted]:
    looping = KisoLog("billing-migration", "sonnet", hour(31.5))
    looping.run(4, also=f"{LOST_INSTRUCTION} {SUMMARISED_INSTRUCTION}")
    looping.run(5)
    looping.begin(also="Run the whole suite before you finish.")
    looping.work(3)
    looping.microcompact(keep=5)
    looping.work(4)
    looping.summarize(SUMMARISED_INSTRUCTION)
    for _ in range(3):
        looping.work(2, size=40)
        looping.summarize(SUMMARISED_INSTRUCTION, keep_messages=2)
    looping.work(1)
    looping.end("max_turns")
    yield Scripted("dev-laptop", "kiso", looping, ("frequent", "thrashing"))

    for name, host, model, hours, endings in (
        ("flaky-checkout-tests", "build-01", "sonnet", 2, ("completed", "error", "completed")),
        ("export-paging", "build-02", "deepseek", 8, ("aborted", "completed", "max_tokens")),
        ("query-audit", "dev-laptop", "deepseek", 25, ("completed", "hook_stopped", "completed")),
    ):
        log = KisoLog(name, model, hour(hours))
        log.run(5, endings[0])
        log.begin()
        log.work(4)
        log.microcompact(keep=4)
        log.end(endings[1])
        log.begin()
        log.work(2)
        log.summarize()
        log.work(3)
        log.end(endings[2])
        yield Scripted(host, "kiso", log)
