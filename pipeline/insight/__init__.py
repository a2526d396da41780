"""Answers that take more than one query."""
