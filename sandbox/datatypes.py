"""The types that a signature may use, parsed from the way that packs write them."""

import re
from dataclasses import dataclass
from functools import lru_cache

NODES = ("ListNode", "TreeNode")
_PLAIN = ("int", "float", "str", "bool", "None", *NODES)
_CONTAINER = re.compile(r"list\[(?P<item>.+)\]|dict\[(?P<key>str|int),(?P<value>.+)\]")


@dataclass(frozen=True)
class Type:
    kind: str  # a plain type's name, "list" or "dict"
    item: "Type | None" = None
    key: str = ""


@lru_cache(maxsize=256)
def parse_type(written: str) -> Type:
    """Raises ValueError for a type that no harness can carry."""
    text = written.replace(" ", "")
    if text in _PLAIN:
        return Type(text)
    match = _CONTAINER.fullmatch(text)
    if match is None:
        raise ValueError(f"`{written}` is not a type that a signature can use")
    if match["item"]:
        return Type("list", parse_type(match["item"]))
    return Type("dict", parse_type(match["value"]), match["key"])
