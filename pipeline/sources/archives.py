"""Open a log, unpacking it if its name says that it is compressed."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, cast

import zstandard

from pipeline import jsontext, limits

COMPRESSED = (".gz", ".zst")
# Four bytes of zstd can stand for 128 KB, so this bounds what one step unpacks.
_STEP_BYTES = 512


class ArchiveError(OSError):
    """Reading it again will not help until it has changed."""

    def __init__(self, cause: object) -> None:
        super().__init__(0, f"it cannot be unpacked: {cause}")


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """An archive is checked whole first: half of a log would pass for all of it."""
    suffix = path.suffix.lower()
    with path.open("rb") as file:
        if suffix not in COMPRESSED:
            yield file
            return
        try:
            _check_size(_unpacked(file, suffix), path.stat().st_size)
            yield _unpacked(file, suffix)
        except (EOFError, gzip.BadGzipFile, zlib.error, zstandard.ZstdError) as error:
            raise ArchiveError(error) from None


def _unpacked(file: BinaryIO, suffix: str) -> BinaryIO:
    file.seek(0)
    stream = gzip.GzipFile(fileobj=file) if suffix == ".gz" else io.BufferedReader(_Zstd(file))
    return cast(BinaryIO, stream)


def _check_size(stream: BinaryIO, packed: int) -> None:
    most_bytes = limits.DECOMPRESSED_BYTES + limits.UNPACKED_BYTES_A_BYTE * packed
    most_lines = limits.UNPACKED_LINES + limits.UNPACKED_LINES_A_BYTE * packed
    size = lines = 0
    while data := stream.read(limits.MB):
        size, lines = size + len(data), lines + jsontext.count(b"\n", data)
        if size > most_bytes or lines > most_lines:
            raise ArchiveError(
                f"its {packed:,} bytes hold far more than any log's would; unpack it to read it"
            )


class _Zstd(io.RawIOBase):
    """zstandard's own reader takes a frame that is cut off for the end."""

    def __init__(self, file: BinaryIO) -> None:
        self._pieces, self._piece = self._unpack(file), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._piece = self._piece or memoryview(next(filter(None, self._pieces), b""))
        size = min(len(buffer), len(self._piece))
        buffer[:size], self._piece = self._piece[:size], self._piece[size:]
        return size

    @staticmethod
    def _unpack(file: BinaryIO) -> Iterator[bytes]:
        decompressor, data = zstandard.ZstdDecompressor(), b""
        while data := data or file.read(_STEP_BYTES):
            frame = decompressor.decompressobj()
            yield frame.decompress(data)
            while not frame.eof:
                if not (data := file.read(_STEP_BYTES)):
                    raise EOFError("it ends before its last frame does")
                yield frame.decompress(data)
            data = frame.unused_data
