"""Muse pages, frames and log records. Nothing here does I/O."""
