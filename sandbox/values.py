"""Results as the signature types them, and whether two are the same answer."""

import math
from typing import Any

from sandbox.datatypes import NODES, Type, parse_type
from sandbox.model import Case, Comparison, Signature

_EXACT_TOLERANCE = 1e-9  # the order of additions is not the candidate's mistake
_TOLERANCE = 1e-6
_DEEPEST = 20


def result_of(value: Any, signature: Signature, case: Case) -> Any:
    """Evens out what differs only between languages, such as an empty tree being null."""
    if not signature.methods:
        written = signature.params[signature.mutates] if signature.mutates else signature.returns
        return normalised(value, parse_type(written))
    if not isinstance(value, list) or len(value) != len(case.calls):
        return value
    kinds = (parse_type(signature.methods[call[0]].returns) for call in case.calls)
    return [
        None if kind.kind == "None" else normalised(item, kind)
        for item, kind in zip(value, kinds, strict=True)
    ]


def normalised(value: Any, kind: Type) -> Any:
    if kind.kind in NODES and (value is None or isinstance(value, list)):
        nodes = list(value or [])
        while nodes and nodes[-1] is None:
            nodes.pop()
        return nodes
    if isinstance(value, list) and kind.kind == "list" and kind.item:
        return [normalised(item, kind.item) for item in value]
    if isinstance(value, dict) and kind.kind == "dict" and kind.item:
        return {_key(key, kind.key): normalised(item, kind.item) for key, item in value.items()}
    if kind.kind == "int" and isinstance(value, float) and value.is_integer():
        return int(value)
    if kind.kind == "float" and type(value) is int and abs(value) < 1e300:
        return float(value)
    return value


def _key(key: Any, kind: str) -> Any:
    written = str(key)
    return (
        int(written)
        if kind == "int" and len(written) < 30 and written.removeprefix("-").isdecimal()
        else written
    )


def fits(value: Any, kind: Type) -> bool:
    """Whether a normalised input is of this type."""
    if kind.kind in NODES:
        gaps = kind.kind == "TreeNode"
        return isinstance(value, list) and all(type(item) is int or (gaps and item is None) for item in value)
    if type(value).__name__ != kind.kind.replace("None", "NoneType"):
        return False
    if isinstance(value, dict) and not all(type(key).__name__ == kind.key for key in value):
        return False
    return kind.item is None or all(fits(item, kind.item) for item in (value.values() if kind.key else value))


def is_shallow(value: Any) -> bool:
    """No signature nests deeply, and what does would overflow our own stack."""
    level = [value]
    for _ in range(_DEEPEST):
        containers = [item for item in level if isinstance(item, list | dict)]
        if not containers:
            return True
        level = [
            inner for item in containers for inner in (item.values() if isinstance(item, dict) else item)
        ]
    return False


def same(got: Any, want: Any, comparison: Comparison) -> bool:
    if comparison.startswith("any_order"):
        got, want = (_ordered(value, nested=comparison == "any_order_nested") for value in (got, want))
    return _close(got, want, _TOLERANCE if comparison == "tolerance" else _EXACT_TOLERANCE)


def _ordered(value: Any, *, nested: bool) -> Any:
    if nested and isinstance(value, dict):
        return {key: _ordered(item, nested=True) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    items = [_ordered(item, nested=True) for item in value] if nested else value
    return sorted(
        items, key=lambda item: repr(sorted(map(repr, item.items())) if isinstance(item, dict) else item)
    )


def _close(got: Any, want: Any, tolerance: float) -> bool:
    if type(got) is not type(want):
        return False
    if isinstance(want, list):
        return len(got) == len(want) and all(map(_close, got, want, [tolerance] * len(want)))
    if isinstance(want, dict):
        return got.keys() == want.keys() and all(_close(got[key], want[key], tolerance) for key in want)
    if isinstance(want, float):
        return math.isclose(got, want, rel_tol=tolerance, abs_tol=tolerance)
    return bool(got == want)
