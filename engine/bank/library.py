"""Every question that a server can be asked."""

import asyncio
import hashlib
import json
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path

from engine.bank.cards import Card, Match
from engine.bank.schema import Question, Track
from engine.grading.local import LocalGrader
from engine.store.database import Database

BUILT_IN = Path(__file__).parent / "questions"


class Bank:
    def __init__(
        self, cache_dir: Path, database: Database, grader: LocalGrader, pack: Path | None = None
    ) -> None:
        """With `pack`, that file's questions are the only ones that are chosen."""
        self._cache_dir = cache_dir
        self._database = database
        self._grader = grader
        self._files = [pack] if pack else sorted(BUILT_IN.glob("*.yaml"))

    async def cards(self, tenant: str) -> Sequence[Card]:
        return self._cards

    async def get(self, tenant: str, question_id: str) -> Question | None:
        stored = self._shelf.get(question_id)
        return Question.model_validate_json(stored[1]) if stored else None

    async def topics(self, tenant: str) -> list[str]:
        return sorted({card.topic for card in await self.cards(tenant)})

    async def roles(self, tenant: str) -> list[str]:
        return sorted({role for card in await self.cards(tenant) for role in card.roles})

    async def search(
        self,
        tenant: str,
        query: str,
        *,
        tags: Collection[str] = (),
        track: str | None = None,
        favoured: Collection[str] = (),
        limit: int = 5,
    ) -> list[Match]:
        cards = [card for card in await self.cards(tenant) if track in (None, card.track)]
        words = set(query.casefold().split()) | set(tags)
        await asyncio.sleep(0)
        matches = [
            Match(card, min(1.0, len(words & {card.topic, *card.tags, *card.name.casefold().split()}) / 3))
            for card in cards
        ]
        matches.sort(key=lambda match: -match.closeness - 0.1 * (match.card.id in favoured))
        return [match for match in matches[:limit] if match.closeness]

    @cached_property
    def _cards(self) -> list[Card]:
        return [card for card, _ in self._shelf.values()]

    @cached_property
    def _shelf(self) -> dict[str, tuple[Card, str]]:
        rows = [row for path in self._files for row in self._compiled(path)]
        return {
            c[0]: (Card(c[0], c[1], Track(c[2]), c[3], tuple(c[4]), tuple(c[5]), *c[6:]), q) for c, q in rows
        }

    def _compiled(self, path: Path) -> list[list]:  # type: ignore[type-arg]
        from engine.bank.reading import read_pack

        if not path.is_file():
            read_pack(path)
        cached = self._cache_dir / "bank" / f"{hashlib.sha256(path.read_bytes()).hexdigest()}.json"
        if cached.is_file():
            return list(json.loads(cached.read_bytes()))
        rows = [[Card.of(q), q.model_dump_json(exclude_defaults=True)] for q in read_pack(path)]
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_text(json.dumps(rows))
        return rows
