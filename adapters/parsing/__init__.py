"""One reader for what people type, paste and attach on every platform."""

from adapters.parsing.message import Parsed, parse_message

__all__ = ["Parsed", "parse_message"]
