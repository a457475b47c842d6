"""What is wrong with a pack, and where."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.bank.schema import Question
from engine.errors import Refusal
from engine.markup import plain, printable, shorten

FieldPath = tuple[str | int, ...]

_MOST_LISTED = 8


class Fault(NamedTuple):
    file: str
    line: int | None
    field: str
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return printable(": ".join(filter(None, (place, self.field, self.message))))


class BadPack(Refusal):
    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = faults
        lines = [plain(shorten(str(fault), 300)) for fault in faults[:_MOST_LISTED]]
        if len(faults) > _MOST_LISTED:
            lines.append("There are more faults after these.")
        super().__init__("\n".join(lines))


def bad_file(file: str, message: str, line: int | None = None) -> BadPack:
    return BadPack([Fault(file, line, "", message)])


@dataclass(frozen=True)
class Draft:
    """One question as its file gives it, before validation."""

    fields: Any
    file: str
    line_of: Callable[[FieldPath], int]

    def fault(self, path: FieldPath, message: str) -> Fault:
        """People count from 1, so ("points", 0, "text") is written points[1].text."""
        steps = (f"[{step + 1}]" if isinstance(step, int) else f".{shorten(step, 40)}" for step in path)
        return Fault(self.file, self.line_of(path), "".join(steps).removeprefix("."), message)


class Sourced(NamedTuple):
    question: Question
    draft: Draft

    def fault(self, message: str, *path: str | int) -> Fault:
        return self.draft.fault(path, message)

    @property
    def place(self) -> str:
        return f"{self.draft.file}:{self.draft.line_of(())}"
