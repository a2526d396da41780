"""The index of what people typed."""

from sqlalchemy import Table

# Each has a `session` column, and is emptied when its session is derived again or forgotten.
TABLES: tuple[Table, ...] = ()
