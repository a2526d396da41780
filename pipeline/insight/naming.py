"""How sessions and runs are presented to a person: by their prompts, and under their parents."""

from collections import defaultdict
from collections.abc import Sequence

from pipeline.model.matching import excerpt, without_colour
from pipeline.store import said
from pipeline.store.database import Connection
from pipeline.store.listings import SessionName
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session

_PROMPT_LENGTH = 120


def prompts(connection: Connection, session: Session, runs: Sequence[AnyRow]) -> dict[str, str]:
    """By run id, how the prompt of each of these neighbouring runs begins, if it is still held."""
    runs = [run for run in runs if session.has_text_at(run.first_seq)]
    if not runs:
        return {}
    first, last = min(run.first_seq for run in runs), max(run.seq for run in runs)
    found = said.between(connection, session, first, last)
    texts = {
        run.run_id: next((x.text for x in found if run.first_seq <= x.seq <= run.seq), "")
        for run in runs
    }
    return {
        run_id: excerpt(without_colour(text).strip(), 0, _PROMPT_LENGTH)
        for run_id, text in texts.items()
        if text
    }


def under_parents(rows: Sequence[SessionName]) -> dict[int, int]:
    """Each session's depth by its pk, in list order: a family stands where its first member did."""
    by_id = {(row.harness, row.owner, row.id): row for row in rows}
    children: defaultdict[int | None, list[int]] = defaultdict(list)
    placed: set[int] = set()
    for row in rows:
        line: list[int] = []
        member: SessionName | None = row
        while member is not None and member.pk not in placed:
            placed.add(member.pk)
            line.append(member.pk)
            key = member.harness, member.owner, member.parent_id or ""
            member = by_id.get(key) if member.is_subagent else None
        # Logs can name each other as parents.
        parent = None if member is None or member.pk in line else member.pk
        for pk in reversed(line):
            children[parent].append(pk)
            parent = pk
    depths, waiting = {}, [(pk, 0) for pk in reversed(children[None])]
    while waiting:
        pk, depth = waiting.pop()
        depths[pk] = depth
        waiting += [(child, depth + 1) for child in reversed(children[pk])]
    return depths
