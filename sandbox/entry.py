"""Finding where someone's source implements a signature, whatever they called it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from sandbox.languages import Language
from sandbox.languages.base import Entry, Function, text, walk
from sandbox.model import Method, Signature

if TYPE_CHECKING:
    from tree_sitter import Node

_CONSTRUCTORS = ("__init__", "constructor")


class NoEntry(Exception):
    """Says what the tests looked for."""


def find_entry(root: Node, language: Language, signature: Signature) -> Entry:
    def may_hold_entry(node: Node) -> bool:
        # A C++ class that lacks its semicolon parses as the result type of the next function.
        return language.read_function(node) is None or node.children[0].type in (
            "class_specifier",
            "struct_specifier",
        )

    outermost = walk(root, may_hold_entry)
    # A later definition replaces an earlier one, so the search runs from the end.
    functions = [found for node in outermost if (found := language.read_function(node))][::-1]
    if signature.methods:
        return _find_class(functions, signature)
    function = _named(functions, signature.name, signature) or _only_candidate(functions, signature)
    if function is None:
        raise NoEntry(f"The tests call `{_call(signature.name, signature)}`, and found no such function.")
    return Entry(signature, function, function.owner)


def _call(name: str, method: Method) -> str:
    return f"{name}({', '.join(method.params)})"


def plain_name(name: str) -> str:
    return name.replace("_", "").lower()


def _named(functions: list[Function], name: str, method: Method) -> Function | None:
    fitting = [
        found
        for found in functions
        if plain_name(found.name) == plain_name(name) and found.takes(len(method.params))
    ]
    # `_solve` beside `solve` is its helper.
    return min(fitting, key=lambda found: found.name.startswith("_"), default=None)


def _only_candidate(functions: list[Function], signature: Signature) -> Function | None:
    """The one function that takes the right number of arguments and is nobody's helper."""
    ordinary = [
        found
        for found in functions
        if found.name not in ("main", found.owner, *_CONSTRUCTORS)
        and (found.params or not signature.params)
        and not re.match(r"test|__|operator|~", found.name, re.IGNORECASE)
    ]
    callers: dict[str, set[str]] = {}
    for caller in ordinary:
        for node in walk(caller.node):
            if node.type.endswith("identifier"):
                callers.setdefault(text(node), set()).add(caller.name)
    fitting = {
        (found.owner, found.name): found for found in reversed(ordinary) if found.takes(len(signature.params))
    }
    candidates = [found for found in fitting.values() if callers.get(found.name, set()) <= {found.name}]
    if len(candidates) > 1:
        candidates = [found for found in candidates if found.owner in ("", "Solution")]
    return candidates[0] if len(candidates) == 1 else None


def _find_class(functions: list[Function], signature: Signature) -> Entry:
    owners = dict.fromkeys(found.owner for found in functions if found.owner)
    for owner in sorted(owners, key=lambda name: plain_name(name) != plain_name(signature.name)):
        own = [found for found in functions if found.owner == owner]
        methods = {
            name: found for name, method in signature.methods.items() if (found := _named(own, name, method))
        }
        if len(methods) < len(signature.methods):
            continue
        makers = [found for found in own if found.name in (owner, *_CONSTRUCTORS)]
        free_names = ("constructor", "new", plain_name(owner), plain_name(f"new{owner}"))
        makers += [found for found in functions if not found.owner and plain_name(found.name) in free_names]
        maker = next((found for found in makers if found.takes(len(signature.params))), None)
        if maker is not None or not signature.params:
            return Entry(signature, maker, owner, methods)
    calls = ", ".join(f"`{_call(name, method)}`" for name, method in signature.methods.items())
    raise NoEntry(f"The tests use a class `{_call(signature.name, signature)}` with {calls}, and found none.")
