"""Errors whose message is written for the user."""


class PipelineError(Exception):
    """Something the user can put right. The command line prints it without a traceback."""


class NotFoundError(PipelineError):
    """The store has no such session, run, seq or compaction."""


class StoreError(PipelineError):
    """The store cannot be used, and waiting will not help."""


class UnavailableError(PipelineError):
    """The store or the broker is down, locked or full. Trying again later is safe."""


class BadInputError(ValueError):
    """A line that becomes a dead letter. The message gives the cause and never quotes the line."""


class BookmarksLostError(PipelineError):
    """The destination no longer holds all that was delivered. The message says what happened.

    A sink goes on raising this until its bookmarks have been loaded again.
    """
