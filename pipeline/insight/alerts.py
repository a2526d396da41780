"""One alert for each session and rule that fired, with its latest episode as the evidence."""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import Literal

from msgspec import Struct

from pipeline import jsontext, times
from pipeline.insight import wording
from pipeline.jsontext import Json
from pipeline.model.episodes import ALERTS, FREQUENT, SILENT_LOSS, Episode
from pipeline.model.thresholds import Thresholds
from pipeline.store import episodes, shapes
from pipeline.store.database import Connection
from pipeline.store.episodes import Found
from pipeline.store.filters import Filters
from pipeline.store.shapes import COMPACTION, Field, Shape

EVIDENCE_LIMIT = 20
_QUIET_AFTER = times.duration("1d")

EVIDENCE = Shape(
    "Evidence",
    *COMPACTION.pick("itemId", "seq"),
    Field(
        "state",
        Literal["compacted", "noop", "failed", "started", "lost"],
        "`lost` is no attempt, but the first model call after a silent loss.",
    ),
    *COMPACTION.pick("trigger", "tokensBefore", "tokensAfter", "tokensSource"),
    Field("callsBefore", int | None, "The session's model calls up to here."),
    *COMPACTION.pick("detail", "at"),
)
ALERT = Shape(
    "Alert",
    Field("alert", Literal[ALERTS]),
    *COMPACTION.pick("harness", "sessionId", "host", "model"),
    Field("ongoing", bool, "No later attempt has ended the episode."),
    Field("count", int, "The attempts in the latest episode."),
    Field("episodes", int),
    shapes.time("firstAt"),
    shapes.time("lastAt"),
    Field("summary", str),
    Field("evidence", [EVIDENCE], f"The episode's last {EVIDENCE_LIMIT} attempts."),
    *shapes.texts("project", "agentVersion", "title"),
    Field("episodeId", str, "The same for as long as the episode lasts, in any store."),
)


class Alert(Struct, gc=False):
    latest: Found
    episodes: int = 1

    @property
    def episode(self) -> Episode:
        return self.latest.episode


def find(
    connection: Connection, limits: Thresholds, filters: Filters, only_ongoing: bool = False
) -> list[Alert]:
    """Ongoing alerts first, then the newest."""
    alerts: dict[tuple[int, str], Alert] = {}
    for found in episodes.find(connection, limits, filters, only_ongoing):
        key = found.episode.session, found.episode.alert
        if (alert := alerts.get(key)) is None:
            alerts[key] = Alert(found)
        else:
            alert.episodes += 1
            alert.latest = max(alert.latest, found, key=_place)

    def order(alert: Alert) -> tuple[bool, int, str, int]:
        episode = alert.latest.episode
        newest_first = not episode.is_ongoing, -(episode.last_at or 0)
        return *newest_first, alert.latest.session_id, ALERTS.index(episode.alert)

    return sorted(alerts.values(), key=order)


def _place(found: Found) -> int:
    episode = found.episode
    return (episode.last_at or 0) if episode.alert == FREQUENT else episode.last_ordinal


def by_gravity(alerts: Iterable[Alert], now: int = 0) -> list[list[Alert]]:
    """Each session's alerts, the gravest first. Sessions that went quiet long ago stand back."""
    quiet_since = now - _QUIET_AFTER

    def gravity(alert: Alert) -> tuple[bool, bool, int, int, int]:
        found, episode = alert.latest, alert.latest.episode
        standing = not episode.is_ongoing, (found.active_at or 0) < quiet_since
        return *standing, ALERTS.index(episode.alert), -episode.attempts, -found.waited

    groups: dict[int, list[Alert]] = {}
    for alert in sorted(alerts, key=gravity):
        groups.setdefault(alert.latest.episode.session, []).append(alert)
    return list(groups.values())


def alert_json(connection: Connection, alert: Alert) -> Json:
    episode = alert.episode
    if episode.alert == SILENT_LOSS:
        last = episodes.loss(connection, episode)
        known = {"seq": last.seq, "state": "lost", "at": times.iso(last.at)}
        known["tokensBefore"] = shapes.whole(last.tokens_before)
        known |= {"tokensAfter": shapes.whole(last.input_tokens), "tokensSource": "reported"}
        evidence, summary = [dict.fromkeys(EVIDENCE.fields) | known], wording.loss(last)
    else:
        rows = episodes.evidence(connection, episode)
        evidence, last = list(map(EVIDENCE, rows[-EVIDENCE_LIMIT:])), rows[-1]
        summary = wording.summary(episode.alert, rows, alert.latest.waited)
    identity = last.harness, last.session_id, episode.alert, episode.first_item
    own = {
        "alert": episode.alert,
        "ongoing": episode.is_ongoing,
        "count": episode.attempts,
        "episodes": alert.episodes,
        "first_at": episode.first_at,
        "last_at": episode.last_at,
        "summary": summary,
        "evidence": evidence,
        "episode_id": jsontext.fingerprint(list(identity)),
    }
    return ALERT(SimpleNamespace(**last._asdict() | own))
