"""Finding what a model quoted in what the candidate wrote, and whether it can be evidence at all."""

import re
from collections.abc import Sequence

from engine.grading.model import Quote, Utterance
from engine.roles.text import words

MAX_QUOTE_CHARACTERS = 600
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def find_verbatim(quote: str, text: str) -> str | None:
    """The candidate's own characters. Models tidy case, spacing and quotation marks as they copy."""
    pieces = quote.translate(_STRAIGHT).strip(" \n\"'.…").split()
    if not words(quote) or len(quote) > MAX_QUOTE_CHARACTERS:
        return None
    straight = text.translate(_STRAIGHT)
    if "".join(pieces).casefold() not in "".join(straight.split()).casefold():
        return None
    # Whole words only: "stable" is not a quote from "unstable".
    before, exact, after = text.partition(" ".join(pieces))
    if exact and not (before[-1:].isalnum() or after[:1].isalnum()):
        return exact  # the usual case, and compiling a pattern costs far more
    pattern = "(?i:" + r"\s+".join(map(re.escape, pieces)) + ")"
    if pieces[0][0].isascii() and pieces[-1][-1].isascii():
        pattern = f"(?<![A-Za-z0-9]){pattern}(?![A-Za-z0-9])"
    found = re.search(pattern, straight)
    return text[found.start() : found.end()] if found else None


def locate(quote: str, utterances: Sequence[Utterance]) -> Quote | None:
    for utterance in reversed(utterances):
        if text := find_verbatim(quote, utterance.text):
            return Quote(message_id=utterance.message_id, text=text)
    return None


def is_parroted(quote: str, asked: Sequence[str]) -> bool:
    """Whether it only hands back a stretch of the interviewer's words."""
    said = f" {' '.join(words(quote))} "
    return len(said.split()) > 3 and any(said in f" {' '.join(words(question))} " for question in asked)
