"""How large a pack may be."""

from pathlib import Path

from engine.bank.faults import bad_file

MAX_BYTES = 5 * 1024 * 1024
MAX_QUESTIONS = 5000
MAX_PACKS = 20  # for one server

TOO_LARGE = "The file is over the limit of 5 MB. Split it into several packs."
TOO_MANY = f"The file is over the limit of {MAX_QUESTIONS:,} questions. Split it into several packs."


def read_bytes(path: Path) -> bytes:
    """No more of the file than shows it to be too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise bad_file(str(path), f"The file cannot be opened: {error.strerror}.") from None
