import hashlib
from pathlib import Path

GUEST_DIR = Path(__file__).parent.parent / "guest"


def guest_files(*patterns: str) -> list[Path]:
    found = {path for pattern in patterns for path in GUEST_DIR.glob(pattern)}
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def fingerprint(files: list[Path], *versions: str) -> str:
    """Names a build by what went into it, so that an upgrade never runs a stale harness."""
    return hashlib.sha256(b"\0".join([*map(str.encode, versions), *map(Path.read_bytes, files)])).hexdigest()[
        :12
    ]
