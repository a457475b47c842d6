"""What a language's entry in the table holds, and the helpers that the entries share."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from sandbox.datatypes import NODES, Type, parse_type

if TYPE_CHECKING:
    from tree_sitter import Node

    from sandbox.model import Signature

GUEST = "/opt/guest"  # where the image keeps sandbox/guest
_RESERVED = re.compile("new|default|switch|case|const|do|var|goto")  # Python allows these as names


@dataclass(frozen=True)
class Function:
    """A function, method or constructor in someone's source."""

    name: str
    node: Node
    params: tuple[Node, ...]
    owner: str = ""
    optional: int = 0  # how many parameters may be left out

    def takes(self, count: int) -> bool:
        return len(self.params) - self.optional <= count <= len(self.params)


@dataclass(frozen=True)
class Entry:
    """Where a signature is implemented. For a class, `function` is its constructor, if it has one."""

    signature: Signature
    function: Function | None
    owner: str = ""
    methods: Mapping[str, Function] = field(default_factory=dict)

    @property
    def mutated(self) -> int:
        """The position of the parameter that holds the answer, or -1."""
        mutates = self.signature.mutates
        return list(self.signature.params).index(mutates) if mutates else -1


@dataclass(frozen=True)
class Language:
    name: str
    title: str
    aliases: tuple[str, ...]
    extensions: tuple[str, ...]
    marks: str  # a pattern for what only this language writes; it decides where several grammars agree
    read_function: Callable[[Node], Function | None]
    starter: Callable[[Signature], str]
    # Adds what people leave out, keeping their line numbers. With no entry it makes a whole program.
    complete: Callable[[str, Node, Entry | None], str]
    launch: tuple[str, ...]
    build: tuple[str, ...] = ()  # with none, `launch` starts ahead and is handed the source


def text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node is not None and node.text else ""


def part(node: Node, name: str) -> str:
    return text(node.child_by_field_name(name))


def members(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if "comment" not in child.type] if node is not None else []


def walk(root: Node, enter: Callable[[Node], bool] = lambda _: True) -> Iterator[Node]:
    """Every node in source order, without recursion, since strangers choose the depth."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        if node is root or enter(node):
            pending.extend(reversed(node.children))


def enclosing(node: Node, *kinds: str) -> str:
    """The name of the class whose body directly holds this node."""
    parent = node.parent
    for _ in range(3):
        if parent is None:
            break
        if parent.type in kinds:
            return part(parent, "name")
        parent = parent.parent
    return ""


def edited(source: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """Replaces byte ranges, keeping the line breaks in them."""
    data, pieces, position = source.encode(), [], 0
    for start, end, replacement in sorted(edits):
        pieces += [data[position:start], replacement.encode(), b"\n" * data.count(b"\n", start, end)]
        position = end
    return b"".join([*pieces, data[position:]]).decode()


def camel(name: str, *reserved: str) -> str:
    if name in reserved or _RESERVED.fullmatch(name):
        return f"{name}_"
    return re.sub(r"(?<=[^_])_([a-z0-9])", lambda match: match[1].upper(), name)


def spell(written: str | Type, names: Mapping[str, str]) -> str:
    """A type in one language's words; `names` has a format for "list" and for "dict"."""
    kind = parse_type(written) if isinstance(written, str) else written
    if kind.item is None:
        return names.get(kind.kind, kind.kind)
    return names[kind.kind].format(item=spell(kind.item, names), key=names.get(kind.key))


def node_notes(signature: Signature, comment: str, case: Callable[[str], str] = str) -> str:
    """A comment for each kind of node that the signature uses."""
    methods = (signature, *signature.methods.values())
    used = " ".join(kind for method in methods for kind in (*method.params.values(), method.returns))
    fields = zip(NODES, (("val", "next"), ("val", "left", "right")), strict=True)
    return "".join(
        f"{comment} {node} is defined for you, with {', '.join(map(case, names))}.\n"
        for node, names in fields
        if node in used
    )
