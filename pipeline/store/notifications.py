"""What each receiver has been told, and what still waits to be sent to it."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, func, select

from pipeline.store import bulk, schema
from pipeline.store.sessions import Session

_n = schema.notifications.c


class Notification(Struct):
    # A digest, since a receiver's address holds its password.
    receiver: str
    episode_id: str
    session: int
    # Null once sent or given up, and for an episode that another one's message covers.
    message: str | None = None
    due_at: int | None = None
    tries: int = 0
    tried_at: int | None = None
    # Why the last try failed.
    problem: str | None = None


class Undelivered(Struct):
    """The messages that failed in one way, and either all wait or were all given up."""

    problem: str
    messages: int
    tried_at: int
    due_at: int | None


def told(connection: Connection, receiver: str, episode_ids: Collection[str]) -> set[str]:
    query = select(_n.episode_id).where(_n.receiver == receiver)
    return set(connection.scalars(query.where(bulk.among(_n.episode_id, episode_ids))))


def add(connection: Connection, notifications: list[Notification]) -> None:
    bulk.insert_structs(connection, schema.notifications, notifications, existing="fail")


def due(connection: Connection, receiver: str, now: int) -> list[Notification]:
    query = bulk.select_fields(schema.notifications, Notification).filter_by(receiver=receiver)
    return bulk.read(connection, query.where(_n.due_at <= now).order_by(_n.due_at), Notification)


def move(connection: Connection, notification: Notification, due_at: int | None) -> bool:
    """Save it, put off or with None finished. False if another server has moved it first."""
    own = {name: getattr(notification, name) for name in ("receiver", "episode_id", "due_at")}
    notification.due_at = due_at
    if due_at is None:
        notification.message = None
    update = schema.notifications.update().filter_by(**own).values(asdict(notification))
    return connection.execute(update).rowcount == 1


def undelivered(connection: Connection, since: int) -> list[Undelivered]:
    tried_at, due_at = func.max(_n.tried_at).label("tried_at"), func.min(_n.due_at).label("due_at")
    query = select(_n.problem, func.count().label("messages"), tried_at, due_at)
    query = query.where(_n.problem.is_not(None), _n.tried_at >= since)
    query = query.group_by(_n.receiver, _n.problem, _n.due_at.is_(None))
    return bulk.read(connection, query.order_by(tried_at.desc()), Undelivered)


def delete_of_session(connection: Connection, session: Session) -> None:
    connection.execute(schema.notifications.delete().filter_by(session=session.pk))
