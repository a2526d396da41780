"""zstd for the log, snapshots and dead letters."""

import threading

import zstandard


class _Codecs(threading.local):
    """A context is costly to make, and cannot be shared between threads."""

    def __init__(self) -> None:
        # Level 1 is the fastest, and on kiso logs no larger than the default.
        self.compressor = zstandard.ZstdCompressor(level=1)
        self.decompressor = zstandard.ZstdDecompressor()


_codecs = _Codecs()


def compress(data: bytes) -> bytes:
    return _codecs.compressor.compress(data)


def decompress(data: bytes) -> bytes:
    return _codecs.decompressor.decompress(data)
