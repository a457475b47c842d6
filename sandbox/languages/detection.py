"""Telling code from prose and pseudocode, and one language from another."""

import ast
import re
import textwrap
import warnings
from itertools import pairwise

from sandbox.languages.base import members, walk
from sandbox.languages.table import LANGUAGES, MAX_SOURCE_BYTES, parse

_ENOUGH_TO_TELL = 8000
# A lone word or number parses in several languages; code does something.
_ACTION = re.compile(
    r"(function|class|method|lexical|variable|import|short_var|type)_(definition|declaration|statement)"
    r"|call(_expression)?|method_invocation|(augmented_)?assignment(_expression|_statement)?"
    r"|(for|for_in|while|import_from)_statement|preproc_include"
)
_LITERALS = r'"(?:\\.|[^"\\\n])*"?' r"|'(?:\\.|[^'\\\n]){0,100}'"
_PYTHON_ASIDES = re.compile(rf'"""[\s\S]*?(?:"""|\Z)|{_LITERALS}|#.*')
_OTHER_ASIDES = re.compile(rf"/\*[\s\S]*?(?:\*/|\Z)|`[^`]*`|{_LITERALS}|//.*|^#.*", re.MULTILINE)
_GAP = re.compile(r"(?:^|[:;{=]|\b(?:return|if|while|for))[ \t(]{0,80}(?:\.\.\.|…)(?![\w\[(.])", re.MULTILINE)
_WORDS = re.compile(r"\b[A-Za-z]\w*(?: [A-Za-z]\w*)+")
_PSEUDO_KEYWORDS = re.compile(
    r"\bfor (?:each|every) \w|\bthen$|\w do$|^end(?: ?(?:if|for|while))?$|←", re.IGNORECASE
)
_KEYWORD = re.compile(
    "and|as|assert|async|auto|await|bool|boolean|break|case|char|class|const|constexpr|continue|def|del"
    "|delete|do|double|elif|else|except|extends|final|float|for|from|func|function|global|if|implements"
    "|import|in|inline|instanceof|int|interface|is|lambda|let|long|namespace|new|nonlocal|not|of|or"
    "|package|private|protected|public|raise|range|return|short|static|string|struct|throw|throws|type"
    "|typedef|typename|typeof|unsigned|using|var|void|while|with|yield"
)


def parses(source: str, language: str) -> bool:
    if len(source) > MAX_SOURCE_BYTES:
        return False
    if language != "python":
        return not parse(source, language).has_error
    try:  # tree-sitter's grammar forgives indentation, which Python does not
        with warnings.catch_warnings(action="ignore"):
            ast.parse(textwrap.dedent(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def detect_language(source: str) -> str | None:
    """None for prose or pseudocode. Code with a typo still has its language."""
    source = source[:_ENOUGH_TO_TELL].removeprefix("\ufeff")
    scores = {}
    for name, language in LANGUAGES.items():
        code = _without_asides(source, name)
        marks = len(re.findall(language.marks, source if name == "cpp" else code, re.MULTILINE))
        clean = parses(source, name)
        if not clean and (not marks or _reads_as_prose(code)):
            continue
        if _acts(source, name) or (not clean and re.match(language.marks, code.strip())):
            scores[name] = marks + 1.5 * clean
    return max(scores, key=scores.__getitem__, default=None)


def is_sketch(source: str, language: str | None) -> bool:
    """Pseudocode, or an outline with gaps, which is discussed rather than run."""
    if len(source) > MAX_SOURCE_BYTES:
        return False
    language = language or detect_language(source)
    if language is None:
        return True
    code = _without_asides(source, language)
    if not parses(source, language):
        return bool(_GAP.search(code)) or _reads_as_prose(code) or _only_comments(source, language)
    return (language == "python" and bool(_GAP.search(code))) or _only_comments(source, language)


def _acts(source: str, language: str) -> bool:
    """`Time: O(n)` is an annotation to Python and a label to the others, and `O(n)` a call to all."""
    if all(re.search(r"\bO\(", line) for line in source.splitlines() if line.strip()):
        return False
    return any(
        _ACTION.fullmatch(node.type) and (node.type != "assignment" or node.child_by_field_name("right"))
        for node in walk(parse(source, language))
    )


def _without_asides(source: str, language: str) -> str:
    """The source with no comments, and with its strings emptied."""
    asides = _PYTHON_ASIDES if language == "python" else _OTHER_ASIDES
    return asides.sub(lambda match: '""' if match[0][0] in "\"'`" else "", source)


def _reads_as_prose(code: str) -> bool:
    lines = [line.strip() for line in code.splitlines() if line.strip(" \t{}")]
    prose = sum(map(_is_prose, lines))
    return prose > 0 and prose * 5 >= len(lines)


def _is_prose(line: str) -> bool:
    if _PSEUDO_KEYWORDS.search(line):
        return True
    if line.endswith((";", "{")):
        return False
    runs = (run.lower().split() for run in _WORDS.findall(line))
    pairs = (pair for run in runs if len(run) > 2 for pair in pairwise(run))
    return any(not any(map(_KEYWORD.fullmatch, pair)) for pair in pairs)


def _only_comments(source: str, language: str) -> bool:
    """Whether the functions hold a plan in comments, and nothing else."""
    root = parse(source, language)
    functions = [found.node for node in walk(root) if (found := LANGUAGES[language].read_function(node))]
    for function in functions:
        body = function.child_by_field_name("body")
        if (
            body is None
            or function.has_error
            or any(statement.type != "pass_statement" for statement in members(body))
        ):
            return False
    scope = functions or ([] if members(root) else [root])
    return any("comment" in node.type for outer in scope for node in walk(outer))
