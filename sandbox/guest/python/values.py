"""Between JSON and the values that a solution takes and returns."""

from collections.abc import Iterable, Mapping
from numbers import Number
from typing import Any


class ListNode:
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


def decode(value: Any, kind: str) -> Any:
    if value is None or ("Node" not in kind and "dict[int" not in kind):
        return value
    if kind == "ListNode":
        head = None
        for item in reversed(value):
            head = ListNode(item, head)
        return head
    if kind == "TreeNode":
        nodes = [None if item is None else TreeNode(item) for item in value]
        children = iter(nodes[1:])
        for node in filter(None, nodes):
            node.left, node.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None
    if kind.startswith("list["):
        return [decode(item, kind[5:-1]) for item in value]
    key_kind, _, item_kind = kind[5:-1].partition(",")
    return {int(key) if key_kind == "int" else key: decode(item, item_kind) for key, item in value.items()}


def encode(value: Any) -> Any:
    """For what `json` cannot write by itself."""
    if hasattr(value, "val") and (hasattr(value, "next") or hasattr(value, "left")):
        links = ("left", "right") if hasattr(value, "left") else ("next",)
        nodes = [value]
        for node in nodes:
            if node is not None:
                nodes += [getattr(node, link) for link in links]
            if len(nodes) > 500_000:
                raise ValueError("the nodes that came back form a cycle")
        return [None if node is None else node.val for node in nodes]
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        return list(value)
    if isinstance(value, Number):
        return float(value)  # type: ignore[arg-type]
    return f"<{type(value).__name__}>"
