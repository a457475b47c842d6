"""What a passage offers for one statement: the claims that bear on it, and the signals read from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.grading.claims import Claim
from engine.grading.deberta import Floats
from engine.grading.networks import Encoded, Inference, Networks, unit
from engine.grading.wording import FUNCTION_WORDS, growth_classes, stem, terms

PREMISE_WORDS = 34
SHORT_REPLY_WORDS = 10
CONTEXT_WORDS = 45
GIVEN_AWAY_WEIGHT = 0.2
UNRELATED = 0.12
WORTH_CHECKING = 0.3
SETTLED_LOG_ODDS = 2.5
NO_INFERENCE = Inference(entails=-6.0, contradicts=-6.0)


@dataclass(frozen=True)
class Target:
    """A statement to look for. All the texts are normalised."""

    wordings: tuple[str, ...]
    wrong: str | None
    given: frozenset[str]  # the terms that the interviewer has already said
    probe: str | None  # what the passage replies to, if that was aimed at this statement


class Signals(NamedTuple):
    entails: float
    entails_odds: float
    contradicts: float
    contradicts_odds: float
    entails_wrong: float
    nearer_wrong: float
    similarity: float
    passage_similarity: float
    token_recall: float
    weakest_tokens: float
    term_recall: float
    same_growth: float
    other_growth: float
    novelty: float
    reply_precision: float
    brief_target: float


@dataclass(frozen=True)
class Evidence:
    claim: Claim
    signals: Signals


def sigmoid(log_odds: float) -> float:
    return float(1 / (1 + np.exp(-log_odds)))


def _token_weights(wording: Encoded, given: frozenset[str]) -> Floats:
    """Each word's weight, shared among its pieces. Small words have none, and given-away ones little."""
    words: list[list[str]] = []
    for token in wording.tokens:
        if token.startswith("##") and words:
            words[-1].append(token[2:])
        else:
            words.append([token])
    weights = []
    for pieces in words:
        word = "".join(pieces)
        weight = GIVEN_AWAY_WEIGHT if stem(word) in given else 1.0
        weights += [(0.01 if word in FUNCTION_WORDS or not word.isalnum() else weight) / len(pieces)] * len(
            pieces
        )
    return np.array(weights, np.float32) / sum(weights)


class _Match:
    """How closely each claim follows one wording, as a whole and token by token."""

    def __init__(
        self, networks: Networks, wording: str, claims: Sequence[Claim], given: frozenset[str]
    ) -> None:
        self.wording, self.claims = wording, claims
        self.target = networks.encode(wording)
        encoded = [networks.encode(claim.text) for claim in claims]
        wanted = self.target.token_vectors.astype(np.float32)
        self.weights = _token_weights(self.target, given)
        self.vectors = np.stack([claim.vector * len(claim.tokens) for claim in encoded])
        self.cosines = unit(self.vectors) @ self.target.vector
        self.tokens = np.stack([(wanted @ claim.token_vectors.T).max(axis=1, initial=0) for claim in encoded])
        self.relevance = (self.cosines + self.tokens @ self.weights) / 2
        self.best = int(self.relevance.argmax())

    def premise(self) -> list[int]:
        """The best claim, then whichever others add most to it, while they fit."""
        sizes = np.array([len(claim.text.split()) for claim in self.claims])
        chosen = [self.best]
        beside = abs(np.arange(len(sizes)) - self.best) == 1
        while True:
            added = np.maximum(self.tokens - self.tokens[chosen].max(axis=0), 0) @ self.weights
            worth = 2 * added + self.relevance + 0.1 * beside
            worth[chosen] = -np.inf
            index = int(worth.argmax())
            if index in chosen or sizes[chosen].sum() + sizes[index] > PREMISE_WORDS:
                return sorted(chosen)
            chosen.append(index)

    def similarity(self, indices: Sequence[int]) -> float:
        return float(unit(self.vectors[list(indices)].sum(axis=0)) @ self.target.vector)


def with_context(reply: str, probe: str | None) -> str:
    """A short reply means little without the question that it answers."""
    if probe is None or len(reply.split()) > SHORT_REPLY_WORDS:
        return reply
    return " ".join([*probe.split()[-CONTEXT_WORDS:], reply])


def select_premise(networks: Networks, claims: Sequence[Claim], wording: str, given: frozenset[str]) -> str:
    return " ".join(claims[index].text for index in _Match(networks, wording, claims, given).premise())


def relevance(networks: Networks, claims: Sequence[Claim], wording: str) -> float:
    return float(_Match(networks, wording, claims, frozenset()).relevance.max())


def gather(networks: Networks, claims: Sequence[Claim], target: Target) -> Evidence:
    matches = [_Match(networks, wording, claims, target.given) for wording in target.wordings]
    match = max(matches, key=lambda match: match.relevance.max())
    chosen = match.premise()
    said = " ".join(claims[index].text for index in chosen)
    premise = with_context(said, target.probe)
    is_reply = premise != said

    inference = NO_INFERENCE
    if is_reply or match.relevance.max() > UNRELATED:
        inference = networks.infer(premise, match.wording)
        if match is not matches[0] and max(inference.entails, inference.contradicts) < SETTLED_LOG_ODDS:
            other = networks.infer(premise, matches[0].wording)
            inference = Inference(
                max(inference.entails, other.entails), (inference.contradicts + other.contradicts) / 2
            )

    entails_wrong = nearer_wrong = 0.0
    if target.wrong:
        wrong = _Match(networks, target.wrong, claims, target.given)
        nearer_wrong = float(wrong.relevance.max() - match.relevance.max())
        if (is_reply or wrong.relevance.max() > WORTH_CHECKING) and (
            nearer_wrong > 0 or inference.contradicts > -1
        ):
            against = with_context(" ".join(claims[index].text for index in wrong.premise()), target.probe)
            entails_wrong = sigmoid(networks.infer(against, target.wrong).entails)

    whole = " ".join(claim.text for claim in claims)
    own_terms, said_terms = terms(whole), terms(said)
    wanted_terms = [terms(wording) - target.given or terms(wording) for wording in target.wordings]
    new_terms = said_terms - target.given
    wanted_growth, said_growth = growth_classes(target.wordings[0]), growth_classes(said)
    found = match.tokens.max(axis=0)
    signals = Signals(
        entails=sigmoid(inference.entails),
        entails_odds=float(np.clip(inference.entails / 6, -1, 1)),
        contradicts=sigmoid(inference.contradicts),
        contradicts_odds=float(np.clip(inference.contradicts / 6, -1, 1)),
        entails_wrong=entails_wrong,
        nearer_wrong=nearer_wrong,
        similarity=max(float(match.cosines.max()), match.similarity(chosen)),
        passage_similarity=match.similarity(chosen),
        token_recall=float(found @ match.weights),
        weakest_tokens=float(np.minimum(found, 0.5) @ match.weights) * 2,
        term_recall=max(len(wanted & own_terms) / max(len(wanted), 1) for wanted in wanted_terms),
        same_growth=float(bool(wanted_growth) and wanted_growth <= said_growth),
        other_growth=float(bool(wanted_growth and said_growth) and not wanted_growth & said_growth),
        novelty=min(len(new_terms) / max(len(said_terms), 1), 0.5) * 2,
        reply_precision=is_reply * len(new_terms & frozenset().union(*wanted_terms)) / max(len(new_terms), 1),
        brief_target=float(1 / max(len(terms(target.wordings[0])), 1)),
    )
    return Evidence(claims[match.best], signals)
