"""Which published files the local grader needs, and where they are kept."""

from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

# The adapter and the fitted weights belong to these exact revisions.
ENCODER = ("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
ENTAILMENT = ("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
SOURCES = (
    (*ENCODER, "onnx/model_quantized.onnx"),
    (*ENCODER, "tokenizer.json"),
    (*ENTAILMENT, "model.safetensors"),
    (*ENTAILMENT, "tokenizer.json"),
)
REACH_HUB_SECONDS = 10


class ModelFiles(NamedTuple):
    encoder: Path
    encoder_tokenizer: Path
    entailment: Path
    entailment_tokenizer: Path


def model_files(cache_dir: Path) -> ModelFiles:
    return ModelFiles(*(cache_dir / "models" / revision / name for _, revision, name in SOURCES))


def download_missing(cache_dir: Path, show_progress: bool) -> None:
    """The hub's client locks each file and moves it into place whole, so processes may race."""
    import huggingface_hub as hub
    from huggingface_hub.utils.tqdm import disable_progress_bars

    for (repository, revision, name), path in zip(SOURCES, model_files(cache_dir), strict=True):
        if path.is_file():
            continue
        # Unlike the download, this does not retry, so a machine that is offline learns it at once.
        url = hub.hf_hub_url(repository, name, revision=revision)
        hub.get_hf_file_metadata(url, token=False, timeout=REACH_HUB_SECONDS)
        with nullcontext() if show_progress else disable_progress_bars():
            folder = cache_dir / "models" / revision
            hub.hf_hub_download(repository, name, revision=revision, local_dir=folder, token=False)
