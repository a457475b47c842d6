"""What each platform does to text on its way to us, and how to undo it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

_SLACK_SPAN = re.compile(r"<([^<>|\n]+)(?:\|([^<>\n]*))?>")
_SLACK_ENTITY = re.compile(r"&(amp|lt|gt);")
_SLACK_CHARACTERS = {"amp": "&", "lt": "<", "gt": ">"}
_DISCORD_SPANS = [
    (re.compile(r"<@!?\d+>"), "@user"),
    (re.compile(r"<@&\d+>"), "@role"),
    (re.compile(r"<#\d+>"), "#channel"),
    (re.compile(r"<a?(:\w+:)\d+>"), r"\1"),
    (re.compile(r"<(/[\w -]+):\d+>"), r"\1"),
    (re.compile(r"<(https?://[^\s<>]+)>"), r"\1"),
]
# Inline code is matched first so that it is kept whole: its bars are operators.
_SPOILER = re.compile(r"(`[^`\n]+`)|(?:^\|\||(?<![\w)\]|])\|\|(?=[^\s|]))((?:[^|]|\|(?!\|))++)\|\|")


def unescape_slack(text: str) -> str:
    """Links first, then the three entities exactly once."""
    return _SLACK_ENTITY.sub(lambda match: _SLACK_CHARACTERS[match[1]], _SLACK_SPAN.sub(_as_typed, text))


def _as_typed(span: re.Match[str]) -> str:
    target, label = span[1], span[2]
    if target.startswith("@"):
        return "@user"
    if target.startswith("#"):
        return f"#{label or 'channel'}"
    if target.startswith("!"):
        return label or ("@group" if "^" in target else f"@{target[1:]}")
    return label or target.removeprefix("mailto:")


def _tidy_discord(prose: str) -> str:
    for pattern, replacement in _DISCORD_SPANS:
        prose = pattern.sub(replacement, prose)
    return _SPOILER.sub(lambda match: match[1] or match[2], prose)


@dataclass(frozen=True)
class Dialect:
    quote: re.Pattern[str]  # the start of a quotation; the group `rest` quotes all that follows
    decode: Callable[[str], str] = str  # applies to code and prose alike
    tidy: Callable[[str], str] = str  # applies to prose alone
    hides_tags: bool = True  # any lone word after an opening fence is a tag


PLAIN = Dialect(re.compile(r">(?: |$)", re.MULTILINE))
DIALECTS = {
    "terminal": PLAIN,
    "discord": Dialect(re.compile(r"(?P<rest>>>>\s)|>(?: |$)", re.MULTILINE), tidy=_tidy_discord),
    "slack": Dialect(re.compile(r"(?P<rest>>>>)|>(?![=\d>])"), decode=unescape_slack, hides_tags=False),
}
