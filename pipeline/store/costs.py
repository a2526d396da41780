"""The tables behind what fills a context, and what compacting cost."""

from sqlalchemy import Table

# Each has a `session` column, and is emptied when its session is derived again or forgotten.
TABLES: tuple[Table, ...] = ()
