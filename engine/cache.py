"""Files that only save time: one that is missing, stale, damaged or unwritable costs nothing else."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def load(path: Path, key: str) -> bytes | None:
    try:
        seal, _, content = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return content if seal == _seal(key, content) else None


def save(path: Path, key: str, content: bytes) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(_seal(key, content) + b"\n" + content)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)


def _seal(key: str, content: bytes) -> bytes:
    return digest(key.encode(), content).encode()
