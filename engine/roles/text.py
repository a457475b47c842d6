"""Building prompts: their files, their size, and other people's words inside them."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from engine.masking import mask_secrets

WINDOW_TOKENS = 4096

# About a token each. Letters that cannot be pronounced are in no vocabulary, so they count singly.
_PIECE = re.compile(r" ?[A-Za-z](?:(?![b-df-hj-np-tv-xz]{3})[a-z]){0,6}|\s{1,4}|.", re.ASCII | re.DOTALL)
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W_\u3040-\u30ff\u3400-\u9fff]+")
# Our own delimiter, and the tokens with which chat templates mark a change of speaker.
_DELIMITER = re.compile(
    r"<(?=[\s/]{0,9}(?:candidate|s>|start_of_turn|end_of_turn)|[|｜])|\[(?=/?INST\])", re.I
)
_CUT = " […] "


@cache
def prompt(name: str) -> str:
    return (Path(__file__).parent / "prompts" / f"{name}.txt").read_text(encoding="utf-8").strip()


def tokens_in(text: str) -> int:
    """A high estimate, as we cannot know the server's tokenizer. Beyond ASCII, each byte is a token."""
    return len(_PIECE.findall(text)) + len(text.encode(errors="replace")) - len(text)


@lru_cache(64)
def tokens_in_instructions(instructions: str) -> int:
    return tokens_in(instructions)


def head(text: str, tokens: int) -> str:
    if len(text) <= tokens and text.isascii():
        return text
    for piece in _PIECE.finditer(text):
        tokens -= 1 if piece[0].isascii() else len(piece[0].encode(errors="replace"))
        if tokens < 0:
            return text[: piece.start()]
    return text


def clipped(text: str, tokens: int) -> str:
    """Without its middle, since people open with their claim and close with their conclusion."""
    if head(text, tokens) == text:
        return text
    return head(text, tokens // 2) + _CUT + head(text[::-1], tokens // 2 - tokens_in(_CUT))[::-1]


def fitting(texts: Iterable[str], tokens: int) -> list[str]:
    """As many of the first as fit."""
    kept = []
    for text in texts:
        tokens -= tokens_in(text) + 1
        if tokens < 0:
            break
        kept.append(text)
    return kept


def inert(text: str) -> str:
    return _DELIMITER.sub("‹", mask_secrets(text))


def delimited(text: str) -> str:
    return f"<candidate>{inert(text)}</candidate>"


def one_line(text: str) -> str:
    return " ".join(text.split())


def section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"{title}:\n{body}" if body else ""


def joined(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def words(text: str) -> list[str]:
    """In lower case. In Chinese and Japanese, each character is one."""
    return _WORD.findall(text.casefold())
