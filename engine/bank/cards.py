"""The little about a question that choosing and searching need."""

from typing import NamedTuple, Self

from engine.bank.schema import Question, Track


class Card(NamedTuple):
    id: str
    name: str
    track: Track
    topic: str
    roles: tuple[str, ...]
    tags: tuple[str, ...]
    difficulty: int
    minutes: int | None
    has_quiz: bool
    pack: str | None = None  # None: the built-in bank

    @classmethod
    def of(cls, question: Question, pack: str | None = None) -> Self:
        return cls(
            question.id,
            question.name,
            question.track,
            question.topic,
            question.roles,
            question.tags,
            question.difficulty,
            question.minutes,
            question.quiz is not None,
            pack,
        )


class Match(NamedTuple):
    card: Card
    closeness: float  # 0 to 1
