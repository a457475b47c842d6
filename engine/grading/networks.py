"""The two small models: fetching them, loading them and running them on one core."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import onnxruntime
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from engine.grading import deberta
from engine.grading.deberta import Floats
from engine.grading.downloads import ModelFiles

ADAPTER = Path(__file__).with_name("adapter.safetensors")
ENTAILMENT_LAYERS = 12
ENCODER_WINDOW = 254
CACHED_TEXTS = 2048  # about 25 kB each
CACHED_PAIRS = 20_000

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class Encoded:
    vector: Floats  # of the whole text; this and each token's vector have unit length
    tokens: tuple[str, ...]
    token_vectors: Floats


@dataclass(frozen=True)
class Inference:
    """Log-odds that a premise entails, and that it contradicts, a hypothesis."""

    entails: float
    contradicts: float


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def _session(graph: bytes | Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class DamagedFileError(Exception):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged")
        self.path = path


def _read(path: Path, reader: Callable[[Path], Loaded]) -> Loaded:
    try:
        return reader(path)
    except (OSError, MemoryError):
        raise
    except Exception as error:
        raise DamagedFileError(path) from error


class Networks:
    """Safe to call from several threads."""

    def __init__(self, files: ModelFiles, adapter: Path = ADAPTER) -> None:
        self._encoder = _read(files.encoder, _session)
        self._encoder_tokenizer = _read(files.encoder_tokenizer, Tokenizer.from_file).compile()
        self._pair_tokenizer = _read(files.entailment_tokenizer, Tokenizer.from_file).compile()

        published: Any = _read(files.entailment, partial(safe_open, framework="numpy"))
        changes = {name: array.astype(np.float32) for name, array in load_file(adapter).items()}

        def adapted(name: str) -> Floats:
            weight: Floats = published.get_tensor(name)
            return (
                weight + changes[f"{name}.up"] @ changes[f"{name}.down"]
                if f"{name}.up" in changes
                else weight
            )

        self._entailment = _session(deberta.build_graph(adapted, ENTAILMENT_LAYERS))
        # Two thirds of the file. It stays on disk, and only the rows in use are paged in.
        self._word_vectors = published.get_slice(deberta.WORD_VECTORS)
        self.encode = lru_cache(CACHED_TEXTS)(self._encode)
        self.infer = lru_cache(CACHED_PAIRS)(self._infer)

    def _encode(self, text: str) -> Encoded:
        tokenizer = self._encoder_tokenizer
        first, *ids, last = tokenizer.encode(
            text, padding=None, truncation=None, encode_special_tokens=True
        ).ids
        windows = []
        for start in range(0, max(len(ids), 1), ENCODER_WINDOW):
            window = np.array([[first, *ids[start : start + ENCODER_WINDOW], last]])
            feed = {"input_ids": window, "attention_mask": np.ones_like(window), "token_type_ids": window * 0}
            windows.append(self._encoder.run(None, feed)[0][0])
        return Encoded(
            vector=unit(np.concatenate(windows).mean(axis=0)),
            tokens=tuple(tokenizer.id_to_token(token) or "" for token in ids),
            token_vectors=unit(np.concatenate([window[1:-1] for window in windows])).astype(np.float16),
        )

    def pair_ids(self, premise: str, hypothesis: str) -> list[int]:
        pair = (premise, hypothesis)
        return self._pair_tokenizer.encode(
            pair, padding=None, truncation=None, encode_special_tokens=True
        ).ids

    def _infer(self, premise: str, hypothesis: str) -> Inference:
        rows = [self._word_vectors[token : token + 1] for token in self.pair_ids(premise, hypothesis)]
        contradiction, entailment, neutral = self._entailment.run(
            None, deberta.graph_inputs(np.concatenate(rows))
        )[0][0]
        return Inference(
            entails=float(entailment - np.logaddexp(contradiction, neutral)),
            contradicts=float(contradiction - np.logaddexp(entailment, neutral)),
        )
