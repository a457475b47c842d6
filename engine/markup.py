"""Other people's text inside our Markdown: it stays text, and closes no fence."""

import re

_BREAK = "\N{ZERO WIDTH SPACE}"
_MARKUP = re.compile(r"[\\`*_~|\[\]<>#]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BACKTICK_RUN = re.compile(r"`(?=`)")


def printable(text: str) -> str:
    """Without the control characters that would drive a terminal or reorder a line."""
    return _CONTROL.sub("", text)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def plain(text: str) -> str:
    """On one line, with no markup left active."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))


def quoted(text: str) -> str:
    return f"“{plain(text)}”"


def fenced(text: str, language: str = "") -> str:
    return f"```{language}\n{_BACKTICK_RUN.sub(f'`{_BREAK}', printable(text).rstrip())}\n```"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
