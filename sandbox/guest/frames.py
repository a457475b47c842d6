"""What the host and a sandbox say to each other. A frame is a kind, a four-byte length and a payload."""

SOURCE = b"F"  # saved as the file `source`
START = b"S"  # ends every process, then runs these NUL-separated arguments, if any; echoed once done
STDIN = b"I"  # the whole of the standard input
REQUEST = b"Q"  # for the harness's descriptor 3

ANSWER = b"A"  # from the harness's descriptor 4
STDOUT = b"O"
STDERR = b"E"
EXIT = b"X"  # the exit code, negative for a signal

HEADER_BYTES = 5


def pack(kind: bytes, payload: bytes = b"") -> bytes:
    return kind + len(payload).to_bytes(4) + payload


def unpack(buffer: bytearray, header_bytes: int = HEADER_BYTES) -> tuple[bytes, bytes] | None:
    """Takes one whole frame off the front of the buffer."""
    end = header_bytes + int.from_bytes(buffer[header_bytes - 4 : header_bytes])
    if len(buffer) < end:
        return None
    frame = bytes(buffer[:1]), bytes(buffer[header_bytes:end])
    del buffer[:end]
    return frame
