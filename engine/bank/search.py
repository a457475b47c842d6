"""Finding questions by their words, their tags and, with the models, their meaning."""

import asyncio
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from engine import cache
from engine.bank.cards import Card, Match
from engine.bank.search_words import overlaps
from engine.bank.shelves import Shelf
from engine.grading.local import LocalGrader

if TYPE_CHECKING:
    from engine.grading.deberta import Floats

_LONGEST_QUERY = 8000
_MOST_SENTENCES = 60
_BATCH = 100
_HURRY_SECONDS = 2.0
_MEANING_SHARE = 0.7
_TAG_BONUS = 0.15
_UNRELATED = 0.2  # a likeness that any two texts may have
_SENTENCE_BREAK = re.compile(r"(?<=[.!?;])\s|\n")


class Searcher:
    def __init__(self, cache_dir: Path, grader: LocalGrader) -> None:
        self._folder = cache_dir / "bank"
        self._grader = grader
        self._vectors: WeakKeyDictionary[Shelf, asyncio.Task[Floats | None]] = WeakKeyDictionary()
        self._one_at_a_time = asyncio.Lock()  # indexing leaves the other cores to interviews

    async def matches(
        self, shelves: Sequence[Shelf], query: str, tags: Collection[str], patience_seconds: float | None
    ) -> list[Match]:
        """Every card that is related at all. Until the shelves are indexed, words alone decide."""
        query = query[:_LONGEST_QUERY]
        cards = [card for shelf in shelves for card in shelf.cards]
        overlap = await asyncio.to_thread(
            overlaps, [each for shelf in shelves for each in shelf.terms], query
        )
        likeness = await self._likeness(shelves, query, patience_seconds) if query.strip() else None
        if likeness is not None:
            overlap = [
                _MEANING_SHARE * max(meaning, 0) + (1 - _MEANING_SHARE) * words
                if words or meaning > _UNRELATED
                else 0
                for meaning, words in zip(likeness, overlap, strict=True)
            ]
        wanted = {tag.casefold() for tag in tags}
        scores = (
            score + _TAG_BONUS * _shared(card, wanted) for card, score in zip(cards, overlap, strict=True)
        )
        return [Match(card, min(score, 1.0)) for card, score in zip(cards, scores, strict=True) if score > 0]

    async def _likeness(
        self, shelves: Sequence[Shelf], query: str, patience_seconds: float | None
    ) -> list[float] | None:
        unstarted = [shelf for shelf in shelves if shelf not in self._vectors]
        is_hurried = patience_seconds is not None and patience_seconds < _HURRY_SECONDS
        for shelf in unstarted:
            # Loading the models would slow whatever a hurried caller does next, such as a first question.
            indexing = self._index(shelf.summaries, after_seconds=_HURRY_SECONDS if is_hurried else 0)
            self._vectors[shelf] = asyncio.create_task(indexing)
        if unstarted and is_hurried:
            return None
        tasks = [self._vectors[shelf] for shelf in shelves]
        if (await asyncio.wait(tasks, timeout=patience_seconds))[1]:
            return None
        indexed = [vectors for task in tasks if (vectors := task.result()) is not None]
        if len(indexed) < len(tasks):
            self._vectors.clear()  # the models may arrive later
            return None
        sentences = [each for each in _SENTENCE_BREAK.split(query) if len(each.split()) > 1]
        asked = await self._grader.embed([query, *sentences[:_MOST_SENTENCES]])
        if asked is None:
            return None
        # A long text is about many things, and a question needs to suit only one of them.
        likeness = (vectors @ asked.T for vectors in indexed)
        return [each for rows in likeness for each in ((rows[:, 0] + rows.max(axis=1)) / 2).tolist()]

    async def _index(self, summaries: list[str], after_seconds: float) -> "Floats | None":
        await asyncio.sleep(after_seconds)
        async with self._one_at_a_time:
            sample = await self._grader.embed(["A sample, whose vector tells one model from another."])
            if sample is None:
                return None
            import numpy as np  # only now, since a search by words alone must start quickly

            model = cache.digest(np.sign(sample).tobytes())
            batches = []
            for start in range(0, len(summaries), _BATCH):
                texts = summaries[start : start + _BATCH]
                place = self._folder / f"{cache.digest(*(text.encode() for text in texts))[:24]}.vectors"
                content = cache.load(place, model)
                if content is None:
                    if (vectors := await self._grader.embed(texts)) is None:
                        return None
                    cache.save(place, model, content := vectors.astype(np.float32).tobytes())
                batches.append(np.frombuffer(content, np.float32).reshape(len(texts), -1))
            return np.concatenate(batches)


def _shared(card: Card, tags: set[str]) -> int:
    return len(tags.intersection((card.topic, *card.tags)))
