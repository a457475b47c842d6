"""What a passage offers for one statement: the claims that bear on it, and the signals read from them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.grading.claims import Claim
from engine.grading.deberta import Floats
from engine.grading.growth import Match, match_growth, states_growth, states_other_growth
from engine.grading.networks import Encoded, Inference, Networks, unit
from engine.grading.wording import FUNCTION_WORDS, stem, terms

PREMISE_WORDS = 30
ROOMY_PREMISE_WORDS = 46
WORTH_ADDING = 0.25
SHORT_REPLY_WORDS = 10
CONTEXT_WORDS = 45
GIVEN_AWAY_WEIGHT = 0.2
UNRELATED = 0.12
WORTH_CHECKING = 0.3
SETTLED_LOG_ODDS = 2.5
DENIED = re.compile(r"\b(?:not|never|than|instead of|without)\b[^,.]*")
NO_INFERENCE = Inference(entails=-6.0, contradicts=-6.0)


@dataclass(frozen=True)
class Target:
    """A statement to look for. All the texts are normalised."""

    wordings: tuple[str, ...]
    wrong: str | None
    prompt: str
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
    new_similarity: float
    beyond_prompt: float
    token_precision: float
    token_recall: float
    weakest_tokens: float
    term_recall: float
    same_growth: float
    other_growth: float
    novelty: float
    is_reply: float
    reply_precision: float
    brief_target: float


@dataclass(frozen=True)
class Evidence:
    claim: Claim
    signals: Signals
    growth: Match | None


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
    return np.array(weights, np.float32) / (sum(weights) or 1)


def _nearest(wanted: Encoded, offered: Encoded) -> Floats:
    """For each wanted token, its likeness to the nearest one offered."""
    likeness: Floats = wanted.token_vectors.astype(np.float32) @ offered.token_vectors.T
    nearest: Floats = likeness.max(axis=1, initial=0)
    return nearest


def _apart_from(prompt: Encoded, vector: Floats) -> Floats:
    return unit(vector - (vector @ prompt.vector) * prompt.vector)


class _Alignment:
    """How closely each claim follows one wording, as a whole and token by token."""

    def __init__(
        self, networks: Networks, wording: str, claims: Sequence[Claim], given: frozenset[str]
    ) -> None:
        self.wording, self.claims = wording, claims
        self.target = networks.encode(wording)
        encoded = [networks.encode(claim.text) for claim in claims]
        self.weights = _token_weights(self.target, given)
        self.vectors = np.stack([claim.vector * len(claim.tokens) for claim in encoded])
        self.cosines = unit(self.vectors) @ self.target.vector
        self.tokens = np.stack([_nearest(self.target, claim) for claim in encoded])
        self.relevance = (self.cosines + self.tokens @ self.weights) / 2
        stated = np.array([states_growth(claim.text, wording) for claim in claims])
        self.best = int((self.relevance + stated).argmax())

    def premise(self) -> list[int]:
        """Every related claim if they are few; otherwise the best, and those that add most to it."""
        sizes = np.array([len(claim.text.split()) for claim in self.claims])
        chosen = [self.best]
        beside = abs(np.arange(len(sizes)) - self.best) == 1
        related = self.relevance + 0.1 * beside >= WORTH_ADDING
        related[self.best] = True
        if sizes[related].sum() <= ROOMY_PREMISE_WORDS:
            return [int(index) for index in np.flatnonzero(related)]
        while True:
            added = np.maximum(self.tokens - self.tokens[chosen].max(axis=0), 0) @ self.weights
            worth = 2 * added + self.relevance + 0.1 * beside
            worth[chosen] = -np.inf
            index = int(worth.argmax())
            if worth[index] < WORTH_ADDING or sizes[chosen].sum() + sizes[index] > PREMISE_WORDS:
                return sorted(chosen)
            chosen.append(index)

    def vector(self, indices: Sequence[int]) -> Floats:
        return unit(self.vectors[list(indices)].sum(axis=0))


def with_context(reply: str, probe: str | None) -> str:
    """A short reply means little without the question that it answers."""
    if probe is None or len(reply.split()) > SHORT_REPLY_WORDS:
        return reply
    return " ".join([*probe.split()[-CONTEXT_WORDS:], reply])


def select_premise(networks: Networks, claims: Sequence[Claim], wording: str, given: frozenset[str]) -> str:
    return " ".join(claims[index].text for index in _Alignment(networks, wording, claims, given).premise())


def relevance(networks: Networks, claims: Sequence[Claim], wording: str) -> float:
    return float(_Alignment(networks, wording, claims, frozenset()).relevance.max())


def _telling_terms(target: Target) -> frozenset[str]:
    """Those that the target affirms and its wrong version does not."""
    affirmed = terms(DENIED.sub(" ", ". ".join(target.wordings)))
    return affirmed - terms(DENIED.sub(" ", target.wrong or ""))


def gather(networks: Networks, claims: Sequence[Claim], target: Target) -> Evidence:
    matches = [_Alignment(networks, wording, claims, target.given) for wording in target.wordings]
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
        wrong = _Alignment(networks, target.wrong, claims, target.given)
        nearer_wrong = float(wrong.relevance.max() - match.relevance.max())
        if (is_reply or wrong.relevance.max() > WORTH_CHECKING) and (
            nearer_wrong > 0 or inference.contradicts > -1
        ):
            against = with_context(" ".join(claims[index].text for index in wrong.premise()), target.probe)
            entails_wrong = sigmoid(networks.infer(against, target.wrong).entails)

    said_terms = terms(said)
    wanted_terms = [terms(wording) - target.given or terms(wording) for wording in target.wordings]
    new_terms = said_terms - target.given
    found = match.tokens[chosen].max(axis=0)
    prompt, best = networks.encode(target.prompt), networks.encode(claims[match.best].text)
    signals = Signals(
        entails=sigmoid(inference.entails),
        entails_odds=float(np.clip(inference.entails / 6, -1, 1)),
        contradicts=sigmoid(inference.contradicts),
        contradicts_odds=float(np.clip(inference.contradicts / 6, -1, 1)),
        entails_wrong=entails_wrong,
        nearer_wrong=nearer_wrong,
        similarity=max(float(match.cosines.max()), float(match.vector(chosen) @ match.target.vector)),
        new_similarity=float(
            _apart_from(prompt, match.vector(chosen)) @ _apart_from(prompt, match.target.vector)
        ),
        beyond_prompt=float(np.minimum(found - _nearest(match.target, prompt), 0.3) @ match.weights) * 3,
        token_precision=float(_nearest(best, match.target) @ _token_weights(best, target.given)),
        token_recall=float(found @ match.weights),
        weakest_tokens=float(np.minimum(found, 0.5) @ match.weights) * 2,
        term_recall=max(len(wanted & said_terms) / max(len(wanted), 1) for wanted in wanted_terms),
        same_growth=float(states_growth(said, target.wordings[0])),
        other_growth=float(states_other_growth(said, target.wordings[0])),
        novelty=min(len(new_terms) / max(len(said_terms), 1), 0.5) * 2,
        is_reply=float(is_reply),
        reply_precision=is_reply * len(new_terms & _telling_terms(target)) / max(len(new_terms), 1),
        brief_target=float(1 / max(len(terms(target.wordings[0])), 1)),
    )
    return Evidence(claims[match.best], signals, match_growth(said, target.wordings[0], bool(target.probe)))
