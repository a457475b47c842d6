"""Other people's text inside our Markdown: it stays text, and closes no fence."""

import re

_BREAK = "\N{ZERO WIDTH SPACE}"
_MARKUP = re.compile(r"[\\`*_~|\[\]<>#]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_CODE = re.compile(r"(^```[^`]*\n```$|(?<!`)`[^`\n]+`(?!`))", re.MULTILINE)
_ANY_CODE = re.compile(r"(^```.*?\n```$|(?<![`\\])`[^`\n]+`(?!`))", re.MULTILINE | re.DOTALL)
_DECORATION = re.compile(r"\\([\\`*_~|\[\]<>#])|\*")
_BACKTICK_RUN = re.compile(r"`(?=`)")


def printable(text: str) -> str:
    """Without the control characters that would drive a terminal or reorder a line."""
    return _CONTROL.sub("", text)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def plain(text: str) -> str:
    """On one line, with no markup left active."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))


def inert(text: str) -> str:
    """A question writer's or a model's text: its code spans and blocks work, and no other markup does."""
    pieces = _CODE.split(printable(text))
    return "".join(
        piece if index % 2 else _MARKUP.sub(r"\\\g<0>", piece) for index, piece in enumerate(pieces)
    )


def as_text(markdown: str) -> str:
    """Our Markdown for a reader that renders none: code stays as it is, and escapes and emphasis go."""
    pieces = _ANY_CODE.split(markdown)
    return "".join(
        piece if index % 2 else _DECORATION.sub(r"\1", piece) for index, piece in enumerate(pieces)
    )


def quoted(text: str) -> str:
    return f"“{plain(text)}”"


def fenced(text: str, language: str = "") -> str:
    return f"```{language}\n{_BACKTICK_RUN.sub(f'`{_BREAK}', printable(text).rstrip())}\n```"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
