"""Packs in the form that is quick to load: cards to choose by, and each question left as JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache as once
from pathlib import Path
from typing import Self

import sandbox.model
from engine import cache
from engine.bank.cards import Card
from engine.bank.limits import read_bytes
from engine.bank.schema import Question, Track
from engine.bank.search_words import Indexed, indexed
from engine.grading import wording

_SUMMARY_CHARACTERS = 400


@dataclass(frozen=True, eq=False)
class Shelf:
    cards: list[Card]
    summaries: list[str]  # what a search reads, one for each card
    terms: list[Indexed]

    @classmethod
    def from_listing(cls, listing: str | bytes, pack: str | None = None) -> Self:
        rows = json.loads(listing)
        cards = [
            Card(id, name, Track(track), topic, tuple(roles), tuple(tags), difficulty, minutes, quiz, pack)
            for (id, name, track, topic, roles, tags, difficulty, minutes, quiz, _), _, _ in rows
        ]
        return cls(cards, [summary for _, summary, _ in rows], [terms for _, _, terms in rows])


def listing_of(questions: Sequence[Question]) -> str:
    rows = ((Card.of(question), _summary(question)) for question in questions)
    return json.dumps([(card, summary, indexed(summary, (card.topic, *card.tags))) for card, summary in rows])


def stored(question: Question) -> str:
    return question.model_dump_json(exclude_none=True)


def _summary(question: Question) -> str:
    labels = ", ".join((question.topic, *question.tags)).replace("-", " ")
    parts = (f"{labels}.", question.title, question.prompt[:_SUMMARY_CHARACTERS], question.points[0].text)
    return " ".join(filter(None, parts))


def compiled(path: Path, cache_dir: Path) -> tuple[Shelf, list[bytes]]:
    """A file's shelf, and its questions in the same order. Raises BadPack."""
    content = read_bytes(path)
    place = cache_dir / "bank" / f"{cache.digest(bytes(path.absolute()))[:24]}.pack"
    key = cache.digest(_format().encode(), content)
    lines = cache.load(place, key)
    if lines is None:
        from engine.bank.reading import read

        questions = read(str(path), content).whole()
        lines = "\n".join([listing_of(questions), *map(stored, questions)]).encode()
        cache.save(place, key, lines)
    listing, *questions_as_json = lines.split(b"\n")
    return Shelf.from_listing(listing), questions_as_json


@once
def _format() -> str:
    """Changes with any of the code that decides what a file compiles to."""
    sources = [
        *sorted(Path(__file__).parent.glob("*.py")),
        Path(sandbox.model.__file__),
        Path(wording.__file__),
    ]
    return cache.digest(*(source.read_bytes() for source in sources))
