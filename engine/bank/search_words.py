"""Likeness by shared words. It needs no model, and a question's terms are worked out when it is compiled."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from engine.grading.wording import normalise, terms

Indexed = tuple[str, str]  # a question's terms between spaces: all of them, and those of its topic and tags

_LABEL_WEIGHT = 3
_SHORT_QUERY_TERMS = 6
_UNSPACED = re.compile(r"(?=([\u3040-\u9fff]{2}))")  # Chinese and Japanese are matched by pairs of characters


def _terms(text: str) -> frozenset[str]:
    # So that "query" meets "queries".
    stems = (term.rstrip("iy") if len(term) > 3 else term for term in terms(normalise(text)))
    return frozenset((*stems, *_UNSPACED.findall(text)))


def indexed(summary: str, labels: Sequence[str]) -> Indexed:
    return " ".join(_terms(summary)), " ".join(_terms(" ".join(labels)))


def overlaps(documents: Sequence[Indexed], query: str) -> list[float]:
    """The share of the query that each holds, rare terms and labels counting most."""
    asked = _terms(query)
    shared = [asked.intersection(words.split()) for words, _ in documents]
    counts = Counter(term for own in shared for term in own)
    rarity = {term: math.log(1 + len(documents) / max(counts[term], 1)) for term in asked}
    # No one question could hold all of a job description, so a few terms make a whole match.
    whole = _LABEL_WEIGHT * sum(sorted(rarity.values(), reverse=True)[:_SHORT_QUERY_TERMS]) or 1
    weights = (
        sum(rarity[term] * (_LABEL_WEIGHT if f" {term} " in f" {labels} " else 1) for term in own)
        for (_, labels), own in zip(documents, shared, strict=True)
    )
    return [min(weight / whole, 1.0) for weight in weights]
