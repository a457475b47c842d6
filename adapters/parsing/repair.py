"""Undo what phones and web pages do to code, leaving its strings and comments as they are."""

import re
import textwrap
from dataclasses import dataclass
from functools import cache

from sandbox.languages import detect_language

_DOUBLE, _SINGLE = "“”„", "‘’"
_QUOTES = str.maketrans(dict.fromkeys(_DOUBLE, '"') | dict.fromkeys(_SINGLE, "'"))
_PUNCTUATION = str.maketrans({"—": "--", "–": "-", "−": "-", "…": "..."})
_SPACES = str.maketrans(
    dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\u2066\u2067\u2068\u2069\ufeff", "")
)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


@dataclass(frozen=True)
class Repaired:
    source: str
    notices: tuple[str, ...] = ()


def guess_language(source: str) -> str | None:
    return detect_language(_trim(source.translate(_SPACES).translate(_QUOTES).translate(_PUNCTUATION)))


def repair(source: str, language: str | None) -> Repaired:
    if language is None or source.isascii():
        return Repaired(_trim(source.translate(_SPACES)))
    notices: dict[str, None] = {}

    def mend(token: re.Match[str]) -> str:
        text = token[0]
        if token["kept"]:
            return text
        if token["opening"]:
            notices["I straightened curly quotes in your code."] = None
            body = token["body"]
            if token.string[token.start() - 1 : token.start()] == "f":
                body = _PLACEHOLDER.sub(lambda field: field[0].translate(_QUOTES), body)
            return token["opening"].translate(_QUOTES) + body + token["closing"].translate(_QUOTES)
        if text.translate(_PUNCTUATION) != text:
            notices["I replaced typographic dashes or dots in your code with plain ones."] = None
        return text.translate(_PUNCTUATION).translate(_SPACES)

    # One pass for each kind of quote, so that each pattern has a single opening and closing group.
    for curly, straight in ((_DOUBLE, '"'), (_SINGLE, "'")):
        source = _tokens(language, curly, straight).sub(mend, source)
    return Repaired(_trim(source), tuple(notices))


def _trim(source: str) -> str:
    return textwrap.dedent(source).lstrip("\n").rstrip()


@cache
def _tokens(language: str, curly: str, straight: str) -> re.Pattern[str]:
    """Every alternative that can fail stops at a quote, or else takes the line: none is tried twice."""
    any_quote = f"[{curly}{straight}]"
    kept = [r"#.*"] if language == "python" else [r"//.*", r"/\*[\s\S]*?(?:\*/|\Z)", r"`[^`]*`?"]
    if language == "javascript":
        kept.append(r"(?<=[(=,]) ?/(?:\\.|[^/\\\n]){1,200}+/")
    kept += [rf"{q}{{3}}[\s\S]*?(?:{q}{{3}}|\Z)" for q in "\"'"]
    kept += [rf"{q}(?:\\.|[^{q}\\\n])*+{q}" for q in "\"'"]
    other = _SINGLE if straight == '"' else _DOUBLE
    kept.append(rf"[{other}][^{other}\"'\n]*+[{other}]" if straight == '"' else r"(?!)")
    # An apostrophe between letters, as in ‘it’s’, closes nothing.
    inner = rf"\\.|(?<=\w)’(?=\w)|[^{curly}{straight}\n]"
    mended = (
        rf"(?P<opening>(?P<triple>{any_quote}{{3}})|[{curly}]|{straight}(?=(?:{inner})*+[{curly}]))"
        rf"(?P<body>(?(triple)[\s\S]*?|(?:{inner})*+))"
        rf"(?P<closing>(?(triple)(?:{any_quote}{{3}}|\Z)|{any_quote}?))"
    )
    return re.compile(rf"(?P<kept>{'|'.join(kept)})|{mended}|[\"'].*|[^\x00-\x7f]")
