"""zstd for the log, snapshots and dead letters."""

import threading

import zstandard

from pipeline.errors import StoreError


class DamagedError(StoreError):
    """What was stored is not what comes back."""


class _Codecs(threading.local):
    """A context is costly to make, and cannot be shared between threads."""

    def __init__(self) -> None:
        # Negative levels are quicker, but lose that again in writing a third more bytes. The
        # window is wide enough to find a repeat anywhere in a chunk.
        quick = zstandard.ZstdCompressionParameters.from_level(1, window_log=22, write_checksum=1)
        self.compressor = zstandard.ZstdCompressor(compression_params=quick)
        self.thorough = zstandard.ZstdCompressor(level=9, write_checksum=True)
        self.decompressor = zstandard.ZstdDecompressor()


_codecs = _Codecs()


def compress(data: bytes, is_final: bool = False) -> bytes:
    """What is final will lie long and be read seldom, so it is worth more time."""
    return (_codecs.thorough if is_final else _codecs.compressor).compress(data)


def decompress(data: bytes) -> bytes:
    try:
        return _codecs.decompressor.decompress(data)
    except zstandard.ZstdError as error:
        raise DamagedError(f"stored data is damaged ({error})") from None
