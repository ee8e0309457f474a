"""gzip for a stream: each event reaches the phone at once, and no compressor is kept open.

An open compressor holds 256 KB, more than all the rest of a stream. Deflate blocks that were
compressed apart and flushed can follow one another, so each event gets its own.
"""

import struct
import zlib
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import lru_cache

HEADER = bytes.fromhex("1f8b08000000000000ff")
EMPTY_LAST_BLOCK = bytes.fromhex("0300")


async def gzipped(events: AsyncGenerator[str, None]) -> AsyncGenerator[bytes, None]:
    start, checksum, length = HEADER, 0, 0
    async with aclosing(events):
        async for event in events:
            data = event.encode()
            checksum, length = zlib.crc32(data, checksum), length + len(data)
            yield start + _blocks(data)
            start = b""
    yield start + EMPTY_LAST_BLOCK + struct.pack("<II", checksum, length % 2**32)


# Most events are the same heartbeat.
@lru_cache(maxsize=8)
def _blocks(data: bytes) -> bytes:
    compressor = zlib.compressobj(level=3, wbits=-13, memLevel=4)
    return compressor.compress(data) + compressor.flush(zlib.Z_SYNC_FLUSH)
