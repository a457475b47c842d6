"""Train the low-rank adapter that teaches the entailment model this field. Needs PyTorch, unlike the product.

python -m tests.training.adapter MINUTES OUTPUT.safetensors [START_FROM.safetensors]
"""

import random
import sys
import time
from statistics import fmean

import platformdirs
import torch
from safetensors.torch import load_file, save_file
from torch.nn import functional

from engine.grading.deberta import EPSILON, EXACT_REACH, HEAD_WIDTH, LAYERS, REACH, WORD_VECTORS
from engine.grading.downloads import model_files
from tests.benchmarks.grading import load_judge
from tests.training.bank_pairs import bank_pairs
from tests.training.material import bank_questions, is_set_aside, labelled_answers
from tests.training.pairs import answer_pairs

RANK = 16
FIRST_ADAPTED_LAYER = 3
ADAPTED = (
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
BATCH = 24
BANK_QUESTIONS_A_PASS = 120
LEARNING_RATE = 1e-3
WARM_UP_STEPS = 10


class AdaptedModel:
    """The same network as engine/grading/graph.py, batched and differentiable."""

    def __init__(self, weights):
        self.weights, self.changes = weights, {}
        layers = range(FIRST_ADAPTED_LAYER, LAYERS)
        names = [f"deberta.encoder.layer.{layer}.{part}" for layer in layers for part in ADAPTED]
        for name in [*names, "pooler.dense"]:
            rows, columns = weights[f"{name}.weight"].shape
            self.changes[f"{name}.weight.up"] = torch.zeros(rows, RANK, requires_grad=True)
            self.changes[f"{name}.weight.down"] = (torch.randn(RANK, columns) / columns**0.5).requires_grad_()

    def dense(self, x, name):
        y = functional.linear(x, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])
        if f"{name}.weight.up" not in self.changes:
            return y
        return y + x @ self.changes[f"{name}.weight.down"].T @ self.changes[f"{name}.weight.up"].T

    def normalise(self, x, name):
        gain, shift = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return functional.layer_norm(x, gain.shape, gain, shift, EPSILON)

    def heads(self, x, name):
        return self.dense(x, name).unflatten(-1, (-1, HEAD_WIDTH)).transpose(-2, -3)

    def __call__(self, ids):
        length = ids.shape[1]
        padding = (ids == 0)[:, None, None, :] * -1e4
        table = self.weights["deberta.encoder.rel_embeddings.weight"][REACH - length + 1 : REACH + length]
        positions = self.normalise(table, "deberta.encoder.LayerNorm")
        distance = torch.arange(length)[:, None] - torch.arange(length) + length - 1
        x = self.normalise(self.weights[WORD_VECTORS][ids], "deberta.embeddings.LayerNorm")
        for layer in range(LAYERS):
            name = f"deberta.encoder.layer.{layer}"
            query, key, value = (self.heads(x, f"{name}.{part}") for part in ADAPTED[:3])
            position_query, position_key = (self.heads(positions, f"{name}.{part}") for part in ADAPTED[:2])
            scores = query @ key.mT
            scores = scores + (query @ position_key.mT).gather(-1, distance.expand_as(scores))
            scores = scores + (key @ position_query.mT).gather(-1, distance.T.expand_as(scores)).mT
            mixed = (
                ((scores / (3 * HEAD_WIDTH) ** 0.5 + padding).softmax(-1) @ value).transpose(1, 2).flatten(2)
            )
            if layer == LAYERS - 1:
                x, mixed = x[:, :1], mixed[:, :1]
            x = x + self.dense(mixed, f"{name}.attention.output.dense")
            x = self.normalise(x, f"{name}.attention.output.LayerNorm")
            x = x + self.dense(
                functional.gelu(self.dense(x, f"{name}.intermediate.dense")), f"{name}.output.dense"
            )
            x = self.normalise(x, f"{name}.output.LayerNorm")
        return self.dense(functional.gelu(self.dense(x[:, 0], "pooler.dense")), "classifier")


def batches(pairs, networks, rng):
    """Of like lengths, so that little is padding."""
    encoded = [(networks.pair_ids(premise, hypothesis), label) for premise, hypothesis, label in pairs]
    ordered = sorted((pair for pair in encoded if len(pair[0]) <= EXACT_REACH), key=lambda pair: len(pair[0]))
    groups = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    rng.shuffle(groups)
    pad = torch.nn.utils.rnn.pad_sequence
    return [
        (
            pad([torch.tensor(ids) for ids, _ in group], batch_first=True),
            torch.tensor([y for _, y in group]).float(),
        )
        for group in groups
    ]


def endless_batches(judge):
    rng = random.Random(0)
    answers = [answer for answer in labelled_answers() if not is_set_aside(answer.question)]
    questions = [question for question in bank_questions() if not is_set_aside(question)]
    while True:
        pairs = [pair for answer in answers for pair in answer_pairs(judge, answer, rng)]
        pairs += bank_pairs(rng.sample(questions, BANK_QUESTIONS_A_PASS), judge, rng)
        yield from batches(pairs, judge.networks, rng)


def main(minutes, output, start_from=None):
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    files = model_files(platformdirs.user_cache_path("hotseat"))
    model = AdaptedModel(load_file(files.entailment))
    if start_from:
        model.changes = {
            name: change.float().requires_grad_() for name, change in load_file(start_from).items()
        }
    optimiser = torch.optim.AdamW(model.changes.values(), fused=True, weight_decay=0.05)
    hits, started = [], time.monotonic()
    for step, (ids, labels) in enumerate(endless_batches(load_judge()), 1):
        left = max(1 - (time.monotonic() - started) / (60 * float(minutes)), 0)
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(step / WARM_UP_STEPS, left**0.7)
        logits = model(ids)
        functional.cross_entropy(logits, labels, label_smoothing=0.03).backward()
        torch.nn.utils.clip_grad_norm_(model.changes.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        hits.append((logits.argmax(-1) == labels.argmax(-1)).float().mean().item())
        if step % 25 == 0 or not left:
            print(f"batch {step}: {fmean(hits[-50:]):.0%} right", flush=True)
            save_file({name: change.detach().half() for name, change in model.changes.items()}, output)
        if not left:
            return


if __name__ == "__main__":
    main(*sys.argv[1:])
