"""The SQL store, on SQLite or PostgreSQL: the only state that the pipeline has."""
