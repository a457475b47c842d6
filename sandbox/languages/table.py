from __future__ import annotations

import importlib
from functools import cache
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


def parse(source: str, language: str) -> tree_sitter.Node:
    import tree_sitter

    return tree_sitter.Parser(_grammar(language)).parse(source.encode(errors="replace") + b"\n").root_node
