"""What each receiver has been told, and what still waits to be sent to it."""

from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import Connection, select

from pipeline.store import bulk, schema
from pipeline.store.sessions import Session

_n = schema.notifications.c


class Notification(Struct):
    # A digest, since a receiver's address holds its password.
    receiver: str
    episode_id: str
    session: int
    # Null once sent, and for an episode that another one's message covers.
    message: str | None = None
    due_at: int | None = None


def told(connection: Connection, receiver: str, episode_ids: Collection[str]) -> set[str]:
    query = select(_n.episode_id).where(_n.receiver == receiver)
    groups = bulk.in_groups(list(episode_ids))
    return {id for ids in groups for id in connection.scalars(query.where(_n.episode_id.in_(ids)))}


def add(connection: Connection, notifications: list[Notification]) -> None:
    bulk.insert_structs(connection, schema.notifications, notifications, existing="fail")


def due(connection: Connection, receiver: str, now: int) -> list[Notification]:
    query = bulk.select_fields(schema.notifications, Notification).filter_by(receiver=receiver)
    return bulk.read(connection, query.where(_n.due_at <= now).order_by(_n.due_at), Notification)


def move(connection: Connection, notification: Notification, due_at: int | None) -> bool:
    """Put it off, or with None mark it as sent. False if another server has moved it first."""
    own = {name: getattr(notification, name) for name in ("receiver", "episode_id", "due_at")}
    changes = {"due_at": due_at, "message": None if due_at is None else notification.message}
    result = connection.execute(schema.notifications.update().filter_by(**own).values(changes))
    notification.due_at = due_at
    return result.rowcount == 1


def delete_of_session(connection: Connection, session: Session) -> None:
    connection.execute(schema.notifications.delete().filter_by(session=session.pk))
