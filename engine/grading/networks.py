"""The two small models: loading them and running them on one core."""

import json
import os
import sys
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from engine import cache
from engine.grading import deberta
from engine.grading.deberta import Floats
from engine.grading.downloads import model_files

ADAPTER = Path(__file__).with_name("adapter.safetensors")
ENCODER_WINDOW = 254
CACHED_CLAIMS = 3000  # about 10 kB each
CACHED_WORDINGS = 10_000  # about 8 kB each; enough for the built-in bank
TOKEN_SCALE = 400  # a unit vector's 384 parts stay well within 127 / 400
CACHED_PAIRS = 20_000

Loaded = TypeVar("Loaded")


@dataclass(frozen=True)
class Encoded:
    vector: Floats  # of the whole text; this and each token's vector have unit length
    tokens: tuple[str, ...]
    packed: NDArray[np.int8]

    @property
    def token_vectors(self) -> Floats:
        return self.packed * np.float32(1 / TOKEN_SCALE)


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
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # a second copy, which only a change of provider would read
    return session


def _read(path: Path, reader: Callable[[Path], Loaded]) -> Loaded:
    try:
        return reader(path)
    except (OSError, MemoryError):
        raise
    except Exception as error:
        path.unlink(missing_ok=True)  # the next attempt downloads it again
        raise ValueError(f"{path} is damaged") from error


class _WordVectors:
    """They are two thirds of the model and few are ever used, so each is read from the file when it is."""

    def __init__(self, weights: Path) -> None:
        self._file = weights.open("rb")
        weakref.finalize(self, self._file.close)
        header = self._file.read(int.from_bytes(self._file.read(8), "little"))
        table = json.loads(header)[deberta.WORD_VECTORS]
        self._start, self._row_bytes = self._file.tell() + table["data_offsets"][0], 4 * table["shape"][1]

    def __getitem__(self, ids: Sequence[int]) -> Floats:
        size, handle = self._row_bytes, self._file.fileno()
        rows = b"".join(os.pread(handle, size, self._start + size * token) for token in ids)
        exact = np.frombuffer(rows, np.float32).reshape(len(ids), -1)
        # To eight bits, which is what the weights were fitted on.
        step = np.maximum(abs(exact).max(axis=1, keepdims=True), 1e-9) / 127
        rounded: Floats = np.rint(exact / step) * step
        return rounded


def _adapted_graph(published: Any, cache_dir: Path) -> bytes:
    """Kept on disk, since building it is half of the time that loading takes."""
    recipe = (ADAPTER, *map(Path(__file__).with_name, ("graph.py", "deberta.py", "downloads.py")))
    key, kept = cache.digest(*(path.read_bytes() for path in recipe)), cache_dir / "models" / "adapted.graph"
    if (built := cache.load(kept, key)) is None:
        from engine.grading.graph import build_graph

        cache.save(kept, key, built := build_graph(published.get_tensor, load_file(ADAPTER)))
    return built


class Networks:
    """Safe to call from several threads."""

    def __init__(self, cache_dir: Path) -> None:
        files = model_files(cache_dir)
        self._encoder = _read(files.encoder, _session)
        self._encoder_tokenizer = _read(files.encoder_tokenizer, Tokenizer.from_file).compile()
        self._pair_tokenizer = _read(files.entailment_tokenizer, Tokenizer.from_file).compile()

        published: Any = _read(files.entailment, partial(safe_open, framework="numpy"))
        self._entailment = _session(_adapted_graph(published, cache_dir))
        self._word_vectors = _WordVectors(files.entailment)
        self.encode = lru_cache(CACHED_CLAIMS)(self._encode)
        # Apart, so that a stream of answers cannot push out the questions' own words.
        self.encode_wording = lru_cache(CACHED_WORDINGS)(self._encode)
        self.infer = lru_cache(CACHED_PAIRS)(self._infer)

    def _encode(self, text: str) -> Encoded:
        tokenizer = self._encoder_tokenizer
        first, *ids, last = tokenizer.encode(
            text, padding=None, truncation=None, encode_special_tokens=True
        ).ids
        ids = ids or [last]  # so that every text has a token to compare
        windows = []
        for start in range(0, len(ids), ENCODER_WINDOW):
            window = np.array([[first, *ids[start : start + ENCODER_WINDOW], last]])
            feed = {"input_ids": window, "attention_mask": np.ones_like(window), "token_type_ids": window * 0}
            windows.append(self._encoder.run(None, feed)[0][0])
        token_vectors = unit(np.concatenate([window[1:-1] for window in windows]))
        return Encoded(
            vector=unit(np.concatenate(windows).mean(axis=0)),
            tokens=tuple(sys.intern(tokenizer.id_to_token(token) or "") for token in ids),
            packed=np.rint(token_vectors * TOKEN_SCALE).clip(-127, 127).astype(np.int8),
        )

    def pair_ids(self, premise: str, hypothesis: str) -> list[int]:
        pair = (premise, hypothesis)
        return self._pair_tokenizer.encode(
            pair, padding=None, truncation=None, encode_special_tokens=True
        ).ids

    def _infer(self, premise: str, hypothesis: str) -> Inference:
        ids = self.pair_ids(premise, hypothesis)
        inputs = deberta.graph_inputs(self._word_vectors[ids])
        contradiction, entailment, neutral = self._entailment.run(None, inputs)[0][0]
        return Inference(
            entails=float(entailment - np.logaddexp(contradiction, neutral)),
            contradicts=float(contradiction - np.logaddexp(entailment, neutral)),
        )
