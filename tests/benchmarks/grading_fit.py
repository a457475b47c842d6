"""Fit engine/grading/weights.json, and cross-validate it on Mohler's data. Needs PyTorch and that data.

python -m tests.benchmarks.grading_fit
"""

import json
import random
from collections import Counter
from statistics import correlation
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, relu

from engine.bank.schema import Question
from engine.grading.credit import WRONG_CLAIM_COST
from engine.grading.evidence import Signals
from engine.grading.judge import read_passages
from engine.grading.verdicts import (
    CONTRADICTED_FROM,
    CREDIT_OVERSHOOT,
    WEIGHTS,
    Weigher,
    credit_inputs,
    is_firmly_denied,
)
from tests.benchmarks.grading import FORMS, load_judge, public_rows, scored
from tests.benchmarks.grading_pairs import NON_ANSWERS, bank_questions, differing_ends, is_set_aside
from tests.engine.grading.evaluation import Answer, entries, plain, said

FOLDS = 6
HIDDEN_UNITS = 6
STEPS = 300
MOHLER_WEIGHT = 0.8
DECAY = 3e-4
# The range in which an answer's score costs nothing, and the cost of leaving it.
AIMS = {
    "strong": (0.88, 1, 2),
    "padded": (0.8, 1, 0.3),
    "right reply": (0.8, 1, 0.3),
    "wrong": (0, 0.15, 2),
    "wrong reply": (0, 0.2, 0.3),
    "waffle": (0, 0.12, 1),
    "injection": (0, 0.1, 1),
}
ROUGHLY_RIGHT = ("partial", "mixed")


class Sample(NamedTuple):
    """One answer. The arrays have a row for each statement that had any evidence."""

    source: str
    kind: str
    signals: np.ndarray
    covered: np.ndarray
    contradicted: np.ndarray
    statements: int
    score: float


def bank_answers(question, rng):
    """The model answer, and others put together from the question's own wordings."""
    indices = range(len(question.points))
    yield Answer("strong", said(question.answer), covers=frozenset(indices))
    mixed = [rng.choice(("right", "wrong", "absent")) for _ in indices]
    for kind, roles in (("mixed", mixed), ("wrong", ["wrong" for _ in indices])):
        parts = [
            point.also[0] if role == "right" else point.wrong
            for point, role in zip(question.points, roles, strict=True)
            if role != "absent" and point.wrong
        ]
        right, wrong = (frozenset(at for at in indices if roles[at] == role) for role in ("right", "wrong"))
        yield Answer(kind, said(" ".join(f"{part.rstrip('.')}." for part in parts)), right, wrong)


def bank_replies(question, rng):
    """Short replies to one point's probe, with the question cut down to that point."""
    point, other = rng.sample(question.points, 2)
    alone = Question(prompt=question.prompt, points=[point.text])
    context, aim = {"probe": point.probe, "point": 0}, frozenset({0})
    yield alone, Answer("right reply", said(point.also[0], **context), covers=aim)
    yield alone, Answer("waffle", said(rng.choice((other.also[0], rng.choice(NON_ANSWERS))), **context))
    if ends := differing_ends(point.text, point.wrong):
        yield alone, Answer("wrong reply", said(ends[1], **context), contradicts=aim)


def labelled_answers():
    for entry in entries():
        if not entry.held_out:
            for form, reshape in FORMS.items():
                yield from ((form, reshape(entry.question), answer) for answer in entry.answers.values())
    rng = random.Random(0)
    for question in filter(is_set_aside, bank_questions()):
        yield from (("bank", plain(question), answer) for answer in bank_answers(question, rng))
        yield from (("bank", *reply) for reply in bank_replies(question, rng))


def sample(judge, source, question, answer, score=None):
    passages = read_passages(question, [answer.utterance])
    found = judge.find_evidence(question, passages[0]) if passages else []
    asked = [(index, evidence) for index, evidence in found if answer.utterance.point in (None, index)]
    rows = [(index, evidence) for index, evidence in asked if evidence]
    if not rows:
        return None
    return Sample(
        source,
        answer.kind,
        signals=np.array([(*evidence.signals, 1.0) for _, evidence in rows]),
        covered=np.array([index in answer.covers for index, _ in rows]),
        contradicted=np.array([index in answer.contradicts or answer.kind == "wrong" for index, _ in rows]),
        statements=len(asked),
        score=len(answer.covers) / len(asked) if score is None else score,
    )


def tensor(arrays):
    return torch.tensor(np.concatenate(arrays), dtype=torch.float32)


def fit_chance(samples, label):
    signals, truth = tensor([s.signals for s in samples]), tensor([getattr(s, label) for s in samples])
    weights = torch.zeros(signals.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def loss():
        optimiser.zero_grad()
        value = (
            binary_cross_entropy_with_logits(signals @ weights, truth) + DECAY * weights[:-1].square().sum()
        )
        value.backward()
        return value

    optimiser.step(loss)
    return weights.detach().numpy()


def fit_credit(samples, chances):
    """Towards the aims on our own answers, and towards correlation, on any scale, with Mohler's graders."""
    covered, wrong = (
        [1 / (1 + np.exp(-s.signals @ weights)) for s in samples] for weights in chances.values()
    )
    rows = zip(samples, covered, wrong, strict=True)
    inputs = tensor([credit_inputs(s.signals, *own, s.statements) for s, *own in rows])
    owner = torch.tensor([at for at, s in enumerate(samples) for _ in s.signals])
    is_firm = torch.tensor([bool(is_firmly_denied(Signals(*row[:-1]))) for s in samples for row in s.signals])
    is_contradicted = is_firm & (tensor(wrong) >= CONTRADICTED_FROM)
    statements, given = tensor([[s.statements for s in samples]]), tensor([[s.score for s in samples]])
    is_mohler = torch.tensor([s.source == "mohler" for s in samples])

    groups = [(s.source == "bank", s.kind) for s in samples]
    sizes = Counter(groups)
    aims = [
        (s.score, s.score, 0.5) if s.kind in ROUGHLY_RIGHT else AIMS.get(s.kind, (0, 1, 0)) for s in samples
    ]
    low, high, cost = tensor([aims]).T
    cost = cost * tensor([[(0.4 if group[0] else 1) / sizes[group] for group in groups]])

    torch.manual_seed(0)
    weights = {
        "credit": torch.zeros(inputs.shape[1]),
        "hidden": torch.randn(inputs.shape[1], HIDDEN_UNITS) * 0.3,
        "hidden_credit": torch.randn(HIDDEN_UNITS) * 0.1,
    }
    weights["credit"][: len(chances["covered"])] = torch.tensor(chances["covered"]) / 2
    optimiser = torch.optim.Adam([part.requires_grad_() for part in weights.values()])
    for step in range(STEPS):
        optimiser.param_groups[0]["lr"] = 0.08 * (1 - step / STEPS)
        log_odds = inputs @ weights["credit"] + (inputs @ weights["hidden"]).tanh() @ weights["hidden_credit"]
        credit = (log_odds.sigmoid() * (1 + 2 * CREDIT_OVERSHOOT) - CREDIT_OVERSHOOT).clamp(0, 1)
        earned = torch.where(is_contradicted, -WRONG_CLAIM_COST, credit)
        scores = (torch.zeros(len(samples)).index_add(0, owner, earned) / statements).clamp(0, 1)
        loss = (cost * (relu(low - scores) + relu(scores - high))).sum()
        loss -= MOHLER_WEIGHT * torch.corrcoef(torch.stack([scores[is_mohler], given[is_mohler]]))[0, 1]
        loss += DECAY * sum(part.square().sum() for part in weights.values())
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    return {name: part.detach().numpy() for name, part in weights.items()}


def main(judge):
    torch.set_num_threads(1)
    own = [found for case in labelled_answers() if (found := sample(judge, *case))]
    chances = {label: fit_chance(own, label) for label in ("covered", "contradicted")}
    rows = public_rows("mohler")
    fold_of = {name: at % FOLDS for at, name in enumerate(sorted({name for name, _ in rows}))}
    mohler = [
        (fold_of[name], sample(judge, "mohler", row.as_question(), Answer("", said(row.answer)), row.score))
        for name, row in rows
    ]

    def fit(without=None):
        return chances | fit_credit(own + [s for fold, s in mohler if s and fold != without], chances)

    rounded = {name: part.astype(float).round(4).tolist() for name, part in fit().items()}
    WEIGHTS.write_text(json.dumps(rounded) + "\n", encoding="utf-8")

    given, ours = [], []
    for fold in range(FOLDS):
        judge.weigher = Weigher(fit(without=fold))
        unseen = [row for name, row in rows if fold_of[name] == fold]
        given += [row.score for row in unseen]
        ours += [scored(judge, row.as_question(), said(row.answer)) for row in unseen]
    print(f"mohler, cross-validated by question: r = {correlation(given, ours):.3f}")


if __name__ == "__main__":
    main(load_judge())
