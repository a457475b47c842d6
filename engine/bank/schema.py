"""The pack format, shared by the built-in bank and teams' own questions. docs/packs.md explains it."""

import hashlib
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from sandbox.model import Case, Comparison, GrowthClass, Problem, Signature, Value

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Track(StrEnum):
    ALGORITHMS = "algorithms"
    FUNDAMENTALS = "fundamentals"
    DESIGN = "design"


class Depth(StrEnum):
    CONFIRM = "confirm"
    DETAIL = "detail"
    APPLY = "apply"


class Stage(StrEnum):
    REQUIREMENTS = "requirements"
    ESTIMATES = "estimates"
    ARCHITECTURE = "architecture"
    DEEP_DIVE = "deep_dive"
    SCALE = "scale"


class Written(Value):
    """Typed by a person, so a bare number is accepted where text belongs."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class Figure(Written):
    """The range in which an estimate counts as right. Sizes are in bytes."""

    low: float
    high: float


class Point(Written):
    text: Text
    also: tuple[Text, ...] = ()
    wrong: Text | None = None
    level: Depth = Depth.CONFIRM
    stage: Stage | None = None
    figure: Figure | None = None
    probe: Text | None = None
    hint: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_plain_text(cls, given: Any) -> Any:
        return {"text": given} if isinstance(given, str | int | float) else given


class Misconception(Written):
    text: Text
    correction: Text | None = None
    probe: Text | None = None


class Clarification(Written):
    ask: Text
    answer: Text


class Complexity(Written):
    time: Text
    space: Text | None = None
    growth: GrowthClass | None = None  # of `time`, in the generator's n


class QuizItem(Written):
    prompt: Text
    right: Text
    wrong: Annotated[tuple[Text, ...], Field(min_length=1, max_length=4)]
    explanation: Text


class Question(Written):
    id: Text = ""
    title: Text | None = None
    track: Track = Track.FUNDAMENTALS
    topic: Text = "general"
    roles: tuple[Text, ...] = ()
    tags: tuple[Text, ...] = ()
    difficulty: Annotated[int, Field(ge=1, le=5)] = 3
    minutes: Annotated[int, Field(ge=1, le=120)] | None = None
    prompt: Text
    points: Annotated[tuple[Point, ...], Field(min_length=1, max_length=30)]
    misconceptions: tuple[Misconception, ...] = ()
    hints: tuple[Text, ...] = ()
    clarifications: tuple[Clarification, ...] = ()
    answer: Text | None = None
    quiz: QuizItem | None = None

    stages: dict[Stage, Text] = Field(default_factory=dict)
    tradeoffs: tuple[Text, ...] = ()

    constraints: tuple[Text, ...] = ()
    function: Signature | None = None
    cases: tuple[Case, ...] = ()
    compare: Comparison = "exact"
    checker: str | None = None
    solution: str | None = None
    wrong_solution: str | None = None
    generator: str | None = None
    complexity: Complexity | None = None

    source: Text | None = None  # on a generated variant: the id of the question that it varies
    differences: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _fill_defaults(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        digest = hashlib.sha256(str(given.get("prompt")).strip().encode()).hexdigest()[:10]
        track = Track.ALGORITHMS if given.get("function") else Track.FUNDAMENTALS
        return {"id": f"q-{digest}", "track": track} | given

    @model_validator(mode="after")
    def _function_goes_with_cases(self) -> Self:
        if bool(self.function) != bool(self.cases):
            raise ValueError("a coding question needs both `function` and `cases`")
        if (self.compare == "checker") != bool(self.checker):
            raise ValueError("`compare: checker` and `checker` go together")
        return self

    @property
    def name(self) -> str:
        return self.title or (self.prompt if len(self.prompt) <= 60 else f"{self.prompt[:59].rstrip()}…")

    @property
    def opening_stage(self) -> Stage | None:
        return next((stage for stage in Stage if stage in self.stages), None)

    @property
    def problem(self) -> Problem | None:
        if self.function is None:
            return None
        return Problem(
            function=self.function,
            cases=self.cases,
            compare=self.compare,
            checker=self.checker,
            solution=self.solution,
            generator=self.generator,
        )
