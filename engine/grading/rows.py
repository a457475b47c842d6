"""Answers to grade in bulk: one JSON object a line, with a reference answer or key points."""

from math import ceil
from pathlib import Path
from typing import Any, Self

from pydantic import ConfigDict, Field, FiniteFloat, ValidationError, model_validator

from engine.bank.schema import Point, Question, Text, Written
from engine.errors import Refusal
from engine.grading.claims import statements
from engine.grading.model import Utterance

MAX_POINTS = 30


class Row(Written):
    model_config = ConfigDict(extra="ignore")

    id: int | float | str
    question: Text
    answer: str
    reference: str | None = None
    key_points: tuple[Point, ...] | None = Field(default=None, max_length=MAX_POINTS)
    score: FiniteFloat | None = None  # a person's grade, on any scale

    @model_validator(mode="after")
    def _has_something_to_grade_against(self) -> Self:
        if not self.key_points and not (self.reference or "").strip():
            raise ValueError("a row needs `reference` or `key_points`")
        return self

    def as_question(self) -> Question:
        return Question(prompt=self.question, points=self.key_points or _as_points(self.reference or ""))

    def as_utterances(self) -> list[Utterance]:
        return [Utterance(message_id=str(self.id), text=self.answer)]


def _as_points(reference: str) -> tuple[Point, ...]:
    parts = statements(reference)
    size = ceil(len(parts) / MAX_POINTS)
    return tuple(Point(text="\n".join(parts[start : start + size])) for start in range(0, len(parts), size))


def _describe(error: Any) -> str:
    field = f"`{error['loc'][0]}`: " if error["loc"] else ""
    return field + str(error["msg"]).removeprefix("Value error, ").replace("at line 1 column", "at column")


def read_rows(path: Path) -> list[Row]:
    """The whole file, checked before any of it is graded."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise Refusal(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            rows += [Row.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            problem = _describe(error.errors()[0])
            raise Refusal(f"{path}, line {number}: {problem}. Each line holds one JSON object.") from error
    if not rows:
        raise Refusal(f"{path} has no rows to grade.")
    return rows
