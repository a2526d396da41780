"""One alert for each session and rule that fired, with its latest episode as the evidence."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Struct

from pipeline import jsontext, times
from pipeline.insight import wording
from pipeline.jsontext import Json
from pipeline.model.changes import Trigger
from pipeline.model.episodes import ALERTS, FREQUENT, SILENT_LOSS, Episode
from pipeline.model.thresholds import Thresholds
from pipeline.store import episodes
from pipeline.store.database import Connection
from pipeline.store.episodes import Found
from pipeline.store.filters import Filters
from pipeline.store.listings import place_and_source
from pipeline.store.shapes import (
    Doc,
    HarnessName,
    Number,
    Output,
    Time,
    TokensSource,
    fields,
    json_of,
    whole,
)

EVIDENCE_LIMIT = 20
_QUIET_AFTER = times.duration("1d")


class Evidence(Output):
    itemId: str | None
    seq: int | None
    state: Annotated[
        Literal["compacted", "noop", "failed", "started", "lost"],
        Doc("`lost` is no attempt, but the first model call after a silent loss."),
    ]
    trigger: Trigger | None
    tokensBefore: Number
    tokensAfter: Number
    tokensSource: TokensSource
    callsBefore: Annotated[int | None, Doc("The session's model calls up to here.")]
    detail: str | None
    at: Time


class Alert(Output):
    alert: Literal[ALERTS]  # type: ignore[valid-type]
    harness: HarnessName
    sessionId: str
    host: str | None
    model: str | None
    ongoing: Annotated[bool, Doc("No later attempt has ended the episode.")]
    count: Annotated[int, Doc("The attempts in the latest episode.")]
    episodes: int
    firstAt: Time
    lastAt: Time
    summary: str
    evidence: Annotated[list[Evidence], Doc(f"The episode's last {EVIDENCE_LIMIT} attempts.")]
    project: str | None
    agentVersion: str | None
    title: str | None
    episodeId: Annotated[str, Doc("The same for as long as the episode lasts, in any store.")]
    repository: str | None
    branch: str | None
    person: str | None
    team: str | None


class Fired(Struct, gc=False):
    """A rule that fired in a session."""

    latest: Found
    episodes: int = 1

    @property
    def episode(self) -> Episode:
        return self.latest.episode


def find(
    connection: Connection, limits: Thresholds, filters: Filters, only_ongoing: bool = False
) -> list[Fired]:
    """Ongoing alerts first, then the newest."""
    alerts: dict[tuple[int, str], Fired] = {}
    for found in episodes.find(connection, limits, filters, only_ongoing):
        key = found.episode.session, found.episode.alert
        if (alert := alerts.get(key)) is None:
            alerts[key] = Fired(found)
        else:
            alert.episodes += 1
            alert.latest = max(alert.latest, found, key=_place)

    def order(alert: Fired) -> tuple[bool, int, str, int]:
        episode = alert.latest.episode
        newest_first = not episode.is_ongoing, -(episode.last_at or 0)
        return *newest_first, alert.latest.session_id, ALERTS.index(episode.alert)

    return sorted(alerts.values(), key=order)


def _place(found: Found) -> int:
    episode = found.episode
    return (episode.last_at or 0) if episode.alert == FREQUENT else episode.last_ordinal


def by_gravity(alerts: Iterable[Fired], now: int = 0) -> list[list[Fired]]:
    """Each session's alerts, the gravest first. Sessions that went quiet long ago stand back."""
    quiet_since = now - _QUIET_AFTER

    def gravity(alert: Fired) -> tuple[bool, bool, int, int, int]:
        found, episode = alert.latest, alert.latest.episode
        standing = not episode.is_ongoing, (found.active_at or 0) < quiet_since
        return *standing, ALERTS.index(episode.alert), -episode.attempts, -found.waited

    groups: dict[int, list[Fired]] = {}
    for alert in sorted(alerts, key=gravity):
        groups.setdefault(alert.latest.episode.session, []).append(alert)
    return list(groups.values())


def alert_json(connection: Connection, alert: Fired) -> Json:
    episode = alert.episode
    if episode.alert == SILENT_LOSS:
        last = episodes.loss(connection, episode)
        known = {"seq": last.seq, "state": "lost", "at": times.iso(last.at)}
        known["tokensBefore"] = whole(last.tokens_before)
        known |= {"tokensAfter": whole(last.input_tokens), "tokensSource": "reported"}
        evidence, summary = [dict.fromkeys(fields(Evidence)) | known], wording.loss(last)
    else:
        rows = episodes.evidence(connection, episode)
        last, summary = rows[-1], wording.summary(episode.alert, rows, alert.latest.waited)
        evidence = [
            json_of(Evidence, row, **place_and_source(row)) for row in rows[-EVIDENCE_LIMIT:]
        ]
    identity = last.harness, last.session_id, episode.alert, episode.first_item
    return json_of(
        Alert,
        last,
        alert=episode.alert,
        ongoing=episode.is_ongoing,
        count=episode.attempts,
        episodes=alert.episodes,
        firstAt=episode.first_at,
        lastAt=episode.last_at,
        summary=summary,
        evidence=evidence,
        episodeId=jsontext.fingerprint(list(identity)),
    )
