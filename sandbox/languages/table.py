from __future__ import annotations

import importlib
import time
from functools import cache, lru_cache
from pathlib import PurePath
from typing import TYPE_CHECKING

from sandbox.languages.cpp import CPP
from sandbox.languages.go import GO
from sandbox.languages.java import JAVA
from sandbox.languages.javascript import JAVASCRIPT
from sandbox.languages.python import PYTHON

if TYPE_CHECKING:
    import tree_sitter

    from sandbox.model import Signature

LANGUAGES = {language.name: language for language in (PYTHON, JAVASCRIPT, JAVA, CPP, GO)}
MAX_SOURCE_BYTES = 64 * 1024
_PARSE_SECONDS = 0.3
_MOST_ANGLES = 2000
_UNPARSABLE = b")"


def language_for_tag(tag: str) -> str | None:
    """The language that a code fence's tag, or a person, names."""
    word = tag.strip().lower()
    return next((name for name, known in LANGUAGES.items() if word in (name, *known.aliases)), None)


def language_for_filename(name: str) -> str | None:
    suffix = PurePath(name).suffix.lower()
    return next((known.name for known in LANGUAGES.values() if suffix in known.extensions), None)


def starter_code(signature: Signature, language: str) -> str:
    return LANGUAGES[language].starter(signature)


@cache
def _grammar(language: str) -> tree_sitter.Language:
    import tree_sitter

    return tree_sitter.Language(importlib.import_module(f"tree_sitter_{language}").language())


@lru_cache(maxsize=2 * len(LANGUAGES))
def parse(source: str, language: str) -> tree_sitter.Node:
    """Some short texts, such as `a<a<a<`, would take minutes. They get the tree of one syntax error."""
    import tree_sitter

    data, deadline = source.encode(errors="replace") + b"\n", time.thread_time() + _PARSE_SECONDS
    if data.count(b"<") > _MOST_ANGLES:  # giving up on them is one step, which the deadline cannot stop
        data = _UNPARSABLE
    try:
        # Only a parse that reads through a function can be stopped, but its nodes are slow to give text.
        tree_sitter.Parser(_grammar(language)).parse(
            lambda offset, _: data[offset : offset + 1024],
            progress_callback=lambda *_: time.thread_time() > deadline,
        )
    except ValueError:
        data = _UNPARSABLE
    return tree_sitter.Parser(_grammar(language)).parse(data).root_node
