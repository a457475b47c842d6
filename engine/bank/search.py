"""Finding questions by their words, their tags and, with the models, their meaning."""

import asyncio
import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from engine.bank import cache
from engine.bank.cards import Card, Match
from engine.bank.shelves import Shelf
from engine.grading.local import LocalGrader
from engine.grading.wording import normalise, terms

Vectors = NDArray[np.float32]

_LONGEST_QUERY = 8000
_MOST_SENTENCES = 60
_BATCH = 100
_MEANING_SHARE = 0.7
_TAG_BONUS = 0.15
_LABEL_WEIGHT = 3
_SHORT_QUERY_TERMS = 6
_UNRELATED = 0.2  # a likeness that any two texts may have
_SENTENCE_BREAK = re.compile(r"(?<=[.!?;])\s|\n")
_UNSPACED = re.compile(r"(?=([\u3040-\u9fff]{2}))")  # Chinese and Japanese are matched by pairs of characters


def _terms(text: str) -> frozenset[str]:
    stems = (
        term.rstrip("iy") if len(term) > 3 else term for term in terms(normalise(text))
    )  # query, queries
    return frozenset((*stems, *_UNSPACED.findall(text)))


def _weighted_terms(shelf: Shelf) -> list[dict[str, int]]:
    return [
        dict.fromkeys(_terms(summary), 1)
        | dict.fromkeys(_terms(" ".join((card.topic, *card.tags))), _LABEL_WEIGHT)
        for card, summary in zip(shelf.cards, shelf.summaries, strict=True)
    ]


class Searcher:
    def __init__(self, cache_dir: Path, grader: LocalGrader) -> None:
        self._folder = cache_dir / "bank"
        self._grader = grader
        self._words: WeakKeyDictionary[Shelf, list[dict[str, int]]] = WeakKeyDictionary()
        self._vectors: WeakKeyDictionary[Shelf, asyncio.Task[Vectors | None]] = WeakKeyDictionary()
        self._one_at_a_time = asyncio.Lock()  # indexing leaves the other cores to interviews

    async def matches(
        self, shelves: Sequence[Shelf], query: str, tags: Collection[str], patience_seconds: float | None
    ) -> list[Match]:
        """Every card that is related at all. Until the shelves are indexed, words alone decide."""
        query = query[:_LONGEST_QUERY]
        cards = [card for shelf in shelves for card in shelf.cards]
        overlap = await asyncio.to_thread(self._overlap, shelves, query)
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

    def _overlap(self, shelves: Sequence[Shelf], query: str) -> list[float]:
        """The share of the query that each card holds, rare terms counting most."""
        for shelf in shelves:
            if shelf not in self._words:
                self._words[shelf] = _weighted_terms(shelf)
        documents = [weights for shelf in shelves for weights in self._words[shelf]]
        asked = _terms(query)
        shared = [asked.intersection(document) for document in documents]
        counts = Counter(term for own in shared for term in own)
        rarity = {term: math.log(1 + len(documents) / max(counts[term], 1)) for term in asked}
        # No one question could hold all of a job description, so a few terms make a whole match.
        whole = _LABEL_WEIGHT * sum(sorted(rarity.values(), reverse=True)[:_SHORT_QUERY_TERMS]) or 1
        return [
            min(sum(rarity[term] * document[term] for term in own) / whole, 1.0)
            for document, own in zip(documents, shared, strict=True)
        ]

    async def _likeness(
        self, shelves: Sequence[Shelf], query: str, patience_seconds: float | None
    ) -> list[float] | None:
        for shelf in shelves:
            if shelf not in self._vectors:
                self._vectors[shelf] = asyncio.create_task(self._index(shelf.summaries))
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
        likeness = np.concatenate(indexed) @ asked.T
        return list(((likeness[:, 0] + likeness.max(axis=1)) / 2).tolist())

    async def _index(self, summaries: list[str]) -> Vectors | None:
        async with self._one_at_a_time:
            sample = await self._grader.embed(["A sample, whose vector tells one model from another."])
            if sample is None:
                return None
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
