"""The languages that can be run. Parsers load on first use, so importing this is cheap."""

from sandbox.display import describe_case
from sandbox.languages.base import Language
from sandbox.languages.detection import detect_language, is_sketch, parses
from sandbox.languages.table import (
    LANGUAGES,
    MAX_SOURCE_BYTES,
    language_for_filename,
    language_for_tag,
    starter_code,
)

__all__ = [
    "LANGUAGES",
    "MAX_SOURCE_BYTES",
    "Language",
    "describe_case",
    "detect_language",
    "is_sketch",
    "language_for_filename",
    "language_for_tag",
    "parses",
    "starter_code",
]
