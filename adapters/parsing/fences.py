"""Cut a message into prose and fenced blocks, leaving out what it quotes.

Chat clients are laxer than Markdown: a fence may open and close in mid-line, or never close.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from adapters.parsing.dialects import Dialect
from sandbox.languages import language_for_tag

_LANDMARK = re.compile(r"(?P<fence>`{3,}|^~{3,}(?=[\w+#]* *\n))|^ {0,3}(?=>)", re.MULTILINE)
# A fence that is a whole string literal, as in `line.startswith("```")`, closes nothing.
_BACKTICKS = re.compile(r"""(["'])`{3,}+\w*+\1|(?P<fence>`{3,})""")
_TILDES = re.compile(r"^(?P<fence>~{3,}) *$", re.MULTILINE)
_FIRST_WORD = re.compile(r" ?([A-Za-z][\w+#-]*+)(?:(?P<alone>[ \t\xa0]*\n)|[ \xa0]++(?=[\w#@\"'{(\[]|/[/*]))")
_GO_STATEMENT = re.compile(r" ?go +[\w.]+\(")
_BARE_NAME = re.compile(r"[\w.]+")

_PLAIN_TAGS = {"text", "txt", "plain", "plaintext", "code"}
_OTHER_TAGS = {
    "asm", "bash", "c", "c#", "console", "cs", "csharp", "css", "csv", "dart", "diff", "dockerfile",
    "elixir", "graphql", "haskell", "html", "http", "ini", "json", "kotlin", "kt", "log", "lua",
    "markdown", "md", "mermaid", "mysql", "output", "perl", "php", "postgres", "postgresql", "proto",
    "pseudo", "pseudocode", "rb", "rs", "ruby", "rust", "scala", "sh", "shell", "sql", "swift", "toml",
    "ts", "tsx", "typescript", "xml", "yaml", "yml", "zsh",
}  # fmt: skip
_STATEMENTS = {
    "begin",
    "break",
    "continue",
    "do",
    "else",
    "loop",
    "pass",
    "repeat",
    "return",
    "select",
    "try",
}


@dataclass(frozen=True)
class Fenced:
    source: str
    language: str | None = None
    foreign: bool = False  # tagged as something that we do not run


def split_fences(text: str, dialect: Dialect) -> Iterator[str | Fenced]:
    start = position = 0
    longest = max((len(run["fence"] or "") for run in _BACKTICKS.finditer(text)), default=0)
    while landmark := _LANDMARK.search(text, position):
        if fence := landmark["fence"]:
            body, position, longest = _read_block(text, landmark.end(), fence, longest)
            if _BARE_NAME.fullmatch(body):
                continue  # a name in a sentence, not a program
            yield text[start : landmark.start()]
            yield _untag(body, dialect)
        elif quote := dialect.quote.match(text, landmark.end()):
            yield text[start : landmark.start()]
            line_end = text.find("\n", landmark.end())
            position = len(text) if quote.lastgroup == "rest" or line_end < 0 else line_end + 1
        else:
            position = landmark.end() + 1
            continue
        start = position
    yield text[start:]


def _read_block(text: str, start: int, fence: str, longest: int) -> tuple[str, int, int]:
    """The block's body and end. `longest` bounds the backtick runs still ahead, so no search repeats."""
    pattern = _BACKTICKS if fence[0] == "`" else _TILDES
    wanted = len(fence) if len(fence) <= longest else 3
    for run in pattern.finditer(text, start):
        if len(run["fence"] or "") >= wanted:
            body = text[start : run.start()]
            if len(run["fence"]) >= 2 * wanted:  # the next block opens at once
                return body, run.start() + wanted, longest
            # A template literal may end right against the fence.
            spare = "`" if len(run["fence"]) > wanted and body.count("`") % 2 else ""
            return body + spare, run.end(), longest
    if wanted > 3:
        return _read_block(text, start, fence, 3)
    return text[start:].rstrip().removesuffix("``"), len(text), longest


def _untag(body: str, dialect: Dialect) -> Fenced:
    below = _FIRST_WORD.match(body, 1) if body.startswith("\n") else None
    word = below if below and below["alone"] and language_for_tag(below[1]) else _FIRST_WORD.match(body)
    if word and not _GO_STATEMENT.match(body):
        tag, rest = word[1].lower(), body[word.end() :]
        if language := language_for_tag(tag):
            return Fenced(rest, language)
        if tag in _OTHER_TAGS and (word["alone"] or tag not in ("c", "log", "output", "diff")):
            return Fenced(rest, foreign=True)
        mistyped = dialect.hides_tags and tag not in _STATEMENTS and word[1].islower() and rest.strip()
        if word["alone"] and (tag in _PLAIN_TAGS or mistyped):
            return Fenced(rest)
    return Fenced(body[1:] if body[:1] == " " and body[1:2] != " " else body)
