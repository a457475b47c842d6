"""The shape of DeBERTa-v3, and what its graph takes as input."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WORD_VECTORS = "deberta.embeddings.word_embeddings.weight"
LAYERS = 12
HEAD_WIDTH = 64
REACH = 256  # position buckets on either side of a token
EXACT_REACH = 128  # farther distances share buckets, on a logarithmic scale
MAX_TOKENS = 512
EPSILON = 1e-7


def graph_inputs(word_vectors: Floats) -> dict[str, NDArray[Any]]:
    """The sequence, the bucket of each distance that occurs in it, and each pair's distance."""
    length, width = word_vectors.shape
    distances = np.arange(1 - length, length)
    far = np.log(np.maximum(abs(distances), EXACT_REACH) / EXACT_REACH) / np.log(
        (MAX_TOKENS - 1) / EXACT_REACH
    )
    buckets = np.sign(distances) * (
        np.minimum(abs(distances), EXACT_REACH) + np.ceil(far * (EXACT_REACH - 1))
    )
    places = np.arange(length)
    pairs = np.tile(places[:, None] - places + length - 1, (width // HEAD_WIDTH, 1, 1))
    return {
        "words": word_vectors,
        "buckets": np.clip(buckets.astype(np.int64) + REACH, 0, 2 * REACH - 1),
        "ahead": pairs,
        "behind": 2 * (length - 1) - pairs,
    }
