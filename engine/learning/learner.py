"""Everything on record about one person, read afresh for each request."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from engine.bank.cards import Card
from engine.chat import Person
from engine.learning import tables
from engine.learning.abilities import Abilities, discounted
from engine.learning.days import Calendar
from engine.learning.history import Attempt, Evidence, Review, read_rows
from engine.learning.record import LearningRecord
from engine.learning.schedule import Miss, schedule


@dataclass(frozen=True)
class Learner:
    person: Person
    calendar: Calendar
    cards: dict[str, Card]
    attempts: list[Attempt]
    evidence: list[Evidence]
    reviews: list[Review]

    @classmethod
    async def read(cls, record: LearningRecord, person: Person) -> Self:
        calendar = await record.calendar(person)
        cards = {card.id: card for card in await record.bank.cards(person.tenant)}
        async with record.database.read() as connection:
            attempts = await read_rows(connection, tables.attempts, Attempt, person)
            evidence = await read_rows(connection, tables.evidence, Evidence, person)
            reviews = await read_rows(connection, tables.reviews, Review, person)
        return cls(person, calendar, cards, attempts, evidence, reviews)

    @cached_property
    def abilities(self) -> Abilities:
        return Abilities(discounted(self.attempts), self.calendar.now)

    @cached_property
    def misses(self) -> list[Miss]:
        quiz_items = {card.id for card in self.cards.values() if card.has_quiz}
        return schedule(self.attempts, self.evidence, self.reviews, quiz_items, self.calendar)
