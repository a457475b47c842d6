"""Every question that a server can be asked: the built-in ones, and its own packs'."""

import asyncio
import heapq
from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from engine.bank import marks
from engine.bank.cards import Card, Match
from engine.bank.packs import Pack, Packs
from engine.bank.schema import Question
from engine.bank.search import Searcher
from engine.bank.shelves import Shelf, compiled
from engine.grading.local import LocalGrader
from engine.store.database import Database

BUILT_IN = Path(__file__).parent / "questions"

_TENANTS_KEPT = 100
_FAVOURED_BONUS = 0.05
PATIENCE_SECONDS = 8.0  # for questions to be indexed, before a search goes by words alone


class _Catalogue:
    """One server's cards. Its own question takes the place of a built-in one with the same id."""

    def __init__(self, shelves: Sequence[Shelf], packs: Sequence[Pack] = ()) -> None:
        self.shelves, self.packs = shelves, packs
        self.by_id = {card.id: card for shelf in shelves for card in shelf.cards}
        self.cards = tuple(self.by_id.values())
        self.by_topic: dict[str, list[Card]] = defaultdict(list)
        for card in self.cards:
            self.by_topic[card.topic].append(card)


class Bank:
    def __init__(
        self, cache_dir: Path, database: Database, grader: LocalGrader, pack: Path | None = None
    ) -> None:
        """With `pack`, that file's questions are the only ones."""
        self.packs = Packs(database)
        self._searcher = Searcher(cache_dir, grader)
        self._cache_dir = cache_dir
        self._database = database
        self._only_file = pack
        self._from_files: _Catalogue | None = None
        self._file_questions: dict[str, bytes] = {}
        self._by_tenant: dict[str, _Catalogue] = {}
        self._compiling = asyncio.Lock()

    async def cards(self, tenant: str) -> Sequence[Card]:
        return (await self._catalogue(tenant)).cards

    async def card(self, tenant: str, question_id: str) -> Card | None:
        return (await self._catalogue(tenant)).by_id.get(question_id)

    async def get(self, tenant: str, question_id: str) -> Question | None:
        card = await self.card(tenant, question_id)
        if card is None:
            return None
        if card.pack:
            return await self.packs.question(tenant, question_id)
        return Question.model_validate_json(self._file_questions[question_id])

    async def questions(self, tenant: str, cards: Sequence[Card]) -> list[Question]:
        """For many at once, where `get` would ask the database for each."""
        names = {card.pack for card in cards if card.pack}
        own = {each.id: each for name in names for each in await self.packs.questions(tenant, name)}
        return [
            own[card.id] if card.pack else Question.model_validate_json(self._file_questions[card.id])
            for card in cards
            if not card.pack or card.id in own
        ]

    async def is_built_in(self, question_id: str) -> bool:
        return question_id in (await self._files()).by_id

    async def topics(self, tenant: str) -> list[str]:
        return sorted((await self._catalogue(tenant)).by_topic)

    async def roles(self, tenant: str) -> list[str]:
        return sorted({role for card in await self.cards(tenant) for role in card.roles})

    async def tags(self, tenant: str) -> list[str]:
        return sorted({tag for card in await self.cards(tenant) for tag in card.tags})

    async def favoured(self, tenant: str) -> tuple[str, ...]:
        """The ids that people here marked good, and their neighbours'."""
        catalogue = await self._catalogue(tenant)
        return await marks.favoured(self._database, tenant, catalogue.by_id, catalogue.by_topic)

    async def search(
        self,
        tenant: str,
        query: str,
        *,
        tags: Collection[str] = (),
        track: str | None = None,
        favoured: Collection[str] = (),
        limit: int = 5,
        among: Sequence[Card] | None = None,
        patience_seconds: float | None = PATIENCE_SECONDS,
    ) -> list[Match]:
        """Nearest first. `tags` and `favoured` raise a question, while `track` and `among` exclude others."""
        catalogue = await self._catalogue(tenant)
        allowed, preferred = set(catalogue.cards if among is None else among), set(favoured)
        matches = await self._searcher.matches(catalogue.shelves, query, tags, patience_seconds)
        return heapq.nlargest(
            limit,
            (match for match in matches if match.card in allowed and track in (None, match.card.track)),
            key=lambda match: match.closeness + _FAVOURED_BONUS * (match.card.id in preferred),
        )

    async def _catalogue(self, tenant: str) -> _Catalogue:
        """One small query says whether any process has changed the tenant's packs."""
        files = await self._files()
        packs = [] if self._only_file else await self.packs.of(tenant)
        kept = self._by_tenant.pop(tenant, None)
        if not packs:
            return files
        if kept is None or kept.packs != packs:
            kept = _Catalogue([*files.shelves, *await self.packs.shelves(tenant)], packs)
        self._by_tenant[tenant] = kept
        if len(self._by_tenant) > _TENANTS_KEPT:
            del self._by_tenant[next(iter(self._by_tenant))]
        return kept

    async def _files(self) -> _Catalogue:
        async with self._compiling:
            if self._from_files is None:
                self._from_files = await asyncio.to_thread(self._compile)
            return self._from_files

    def _compile(self) -> _Catalogue:
        shelves = []
        for path in [self._only_file] if self._only_file else sorted(BUILT_IN.glob("*.yaml")):
            shelf, questions = compiled(path, self._cache_dir)
            shelves.append(shelf)
            self._file_questions.update(zip((card.id for card in shelf.cards), questions, strict=True))
        return _Catalogue(shelves)
