"""Choose between records that claim one seq, as kiso leaves them after a power loss.

The later one wins, and supersedes every higher seq stamped before it. The outcome depends only on
which records have been seen, not on their order.
"""

from collections.abc import Iterable

from pipeline.harnesses.base import LogLine
from pipeline.jsontext import line_fingerprint

_UNSTAMPED = -1


def _ts(entry: LogLine) -> int:
    return _UNSTAMPED if entry.at is None else entry.at // 1000


def settle(
    entries: Iterable[LogLine], contested: dict[int, int]
) -> tuple[list[LogLine], list[tuple[LogLine, int]]]:
    """The winners in seq order, and each loser with the seq whose rewriting beat it.

    `contested` remembers the latest ts at each seq that has had a loser, and is updated. Of equal
    records the first given is kept.
    """
    claims: dict[int, list[LogLine]] = {}
    for entry in entries:
        claims.setdefault(entry.seq, []).append(entry)
    winners, losers = [], []
    floor_ts, floor_seq = _UNSTAMPED, 0
    for seq in sorted(claims.keys() | contested.keys()):
        if seq in claims:
            *beaten, best = _ranked(claims[seq])
            losers += [(entry, seq) for entry in beaten]
            if _ts(best) < floor_ts:
                losers.append((best, floor_seq))
            else:
                winners.append(best)
            if beaten or _ts(best) < floor_ts or seq in contested:
                contested[seq] = max(_ts(best), contested.get(seq, _UNSTAMPED))
        if contested.get(seq, _UNSTAMPED) > floor_ts:
            floor_ts, floor_seq = contested[seq], seq
    return winners, losers


def _ranked(claims: list[LogLine]) -> list[LogLine]:
    """The distinct records, best last."""
    if all(entry.line == claims[0].line for entry in claims):
        return claims[:1]
    distinct = {(_ts(entry), line_fingerprint(entry.line)): entry for entry in reversed(claims)}
    return [distinct[rank] for rank in sorted(distinct)]
