"""Project a whole log at once: gather the facts, then walk."""

from collections.abc import Iterable, Sequence

from pipeline.errors import BadInputError
from pipeline.harnesses.kiso.events import AnyEvent, ModelOutputAbandoned, Summarized, event_of
from pipeline.harnesses.kiso.rules import Facts, Rules, rules_of
from pipeline.harnesses.kiso.walk import Walk
from pipeline.jsontext import Json


def project_messages(events: Iterable[Json], kiso_version: str | None = None) -> list[Json]:
    """The messages that kiso would send to the model after these events.

    Raises ValueError, naming the event, if one lacks a field that its type needs.
    """
    checked = []
    for index, event in enumerate(events):
        try:
            checked.append(event_of(event))
        except BadInputError as error:
            raise ValueError(f"event {index}: {error}") from None
    return project(checked, rules_of(kiso_version))


def project(events: Sequence[AnyEvent], rules: Rules) -> list[Json]:
    facts = Facts(rules)
    for event in events:
        facts.note(event)
    walk = Walk.start(facts)
    for event in facts.unskipped(events):
        walk.step(event)
    rendered = (slot.render(facts) for slot in walk.context.slots + walk.draft.tail())
    return [message for message in rendered if message is not None]


def skips_part_of_joined_deltas(events: Sequence[AnyEvent], first_seq: int) -> bool:
    """Whether a summary ends or a void begins among deltas that were joined into one event."""
    cuts = {event.covers_to_seq for event in events if isinstance(event, Summarized)}
    cuts |= {event.void_from_seq for event in events if isinstance(event, ModelOutputAbandoned)}
    cuts -= {event.seq for event in events}
    return any(first_seq <= cut < events[-1].seq for cut in cuts)
