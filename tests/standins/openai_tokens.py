"""Counting what crossed the wire with a real tokenizer.

SmolLM2's vocabulary is small (49,152), so it splits text finely, and Chinese most of all.
"""

import json
from functools import cache

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@cache
def _tokenizer():
    return Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json", token=False)).compile()


def count(text):
    return len(_tokenizer().encode(text, padding=None, truncation=None, encode_special_tokens=False).ids)


def prompt_tokens(request):
    """The messages in the model's chat template, and the whole response_format with its schema."""
    turns = (("system", request.instructions), ("user", request.material), ("assistant", ""))
    chat = "".join(f"<|im_start|>{speaker}\n{text}<|im_end|>\n" for speaker, text in turns)
    return count(chat) + count(json.dumps(request.body.get("response_format", ""), separators=(",", ":")))
