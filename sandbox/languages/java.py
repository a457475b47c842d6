from __future__ import annotations

import re
from typing import TYPE_CHECKING

from sandbox.datatypes import parse_type
from sandbox.languages.base import (
    GUEST,
    Entry,
    Function,
    Language,
    camel,
    edited,
    enclosing,
    members,
    node_notes,
    part,
    spell,
    text,
    walk,
)

if TYPE_CHECKING:
    from tree_sitter import Node

    from sandbox.model import Method, Signature

_PLAIN = {"int": "long", "float": "double", "str": "String", "bool": "boolean", "None": "void"}
_BOXED = {
    "int": "Long",
    "float": "Double",
    "str": "String",
    "bool": "Boolean",
    "list": "List<{item}>",
    "dict": "Map<{key}, {item}>",
}
_CLASSES = ("class_declaration", "record_declaration", "enum_declaration", "interface_declaration")
_USUAL_IMPORTS = "".join(
    f"import java.{package}.*; " for package in ("util", "util.function", "util.stream", "io", "math")
)
_NODES = {
    "ListNode": "class ListNode { VALUE val; ListNode next; ListNode() {} "
    "ListNode(long v) { val = (VALUE) v; } "
    "ListNode(long v, ListNode n) { this(v); next = n; } }",
    "TreeNode": "class TreeNode { VALUE val; TreeNode left, right; TreeNode() {} "
    "TreeNode(long v) { val = (VALUE) v; } "
    "TreeNode(long v, TreeNode l, TreeNode r) { this(v); left = l; right = r; } }",
}
_WRAPPER = "Submission"  # the harness knows this name


def _read_function(node: Node) -> Function | None:
    if node.type not in ("method_declaration", "constructor_declaration"):
        return None
    params = members(node.child_by_field_name("parameters"))
    return Function(part(node, "name"), node, tuple(params), enclosing(node, *_CLASSES))


def _complete(source: str, root: Node, entry: Entry | None) -> str:
    """Moves imports to the first line, and puts a class round whatever stands outside one."""
    headers = [node for node in root.children if node.type in ("import_declaration", "package_declaration")]
    imports = "".join(" ".join(text(node).split()) for node in headers if node.type == "import_declaration")
    edits = [(node.start_byte, node.end_byte, "") for node in headers]
    rest = [node for node in members(root) if node not in headers and node.type != ";"]
    loose = [node for node in rest if node.type not in _CLASSES]
    opening = closing = ""
    has_methods = any(node.type == "method_declaration" for node in loose)
    if has_methods or (loose and len(loose) < len(rest) and not root.has_error):
        opening, closing = f"class {_WRAPPER} {{ ", "\n}"
        called_on_instance = entry is not None and not entry.owner
        for node in rest:
            is_static = node.children[0].type == "modifiers" and "static" in text(node.children[0]).split()
            if not is_static and (node.type in _CLASSES or not called_on_instance):
                edits.append((node.start_byte, node.start_byte, "static "))
    elif loose and len(loose) == len(rest) and entry is None:
        opening = f"class {_WRAPPER} {{ public static void main(String[] args) throws Exception {{ "
        closing = "\n} }"
    defined = {part(node, "name") for node in walk(root) if node.type in _CLASSES}
    # Java boxes an int only as an Integer, so those who collect Longs need a long.
    value = "long" if re.search(r"<Long\b|\bLong>", source) else "int"
    nodes = "".join(code for name, code in _NODES.items() if name in source and name not in defined)
    return (
        f"{_USUAL_IMPORTS}{imports}{opening}{edited(source, edits)}{closing}\n{nodes.replace('VALUE', value)}"
    )


def _spell(written: str) -> str:
    kind, brackets = parse_type(written), ""
    while kind.kind == "list" and kind.item:
        kind, brackets = kind.item, brackets + "[]"
    return spell(written, _BOXED) if kind.item else spell(kind, _PLAIN) + brackets


def _define(head: str, method: Method) -> str:
    params = ", ".join(f"{_spell(kind)} {camel(name)}" for name, kind in method.params.items())
    return f"    public {head}({params}) {{\n\n    }}"


def _starter(signature: Signature) -> str:
    def result(kind: str) -> str:  # a result's length is seldom known ahead, so a list suits it better
        return spell(kind, _BOXED) if parse_type(kind).item else _spell(kind)

    methods = signature.methods or {signature.name: signature}
    parts = [_define(signature.name, signature)] if signature.methods else []
    parts += [
        _define(f"{result(method.returns)} {camel(name, 'double')}", method)
        for name, method in methods.items()
    ]
    body = "\n\n".join(parts)
    name = signature.name if signature.methods else "Solution"
    return f"{node_notes(signature, '//')}class {name} {{\n{body}\n}}"


JAVA = Language(
    name="java",
    title="Java",
    aliases=(),
    extensions=(".java",),
    marks=r"\b(?:public|private|protected) [\w<]|\bSystem\.(?:out|in|err)\b|^import java|\bboolean \w"
    r"|\w\[\] \w|\bString \w|\b(?:List|Map|Set|Deque|Queue)<|\bnew \w+<>",
    read_function=_read_function,
    starter=_starter,
    complete=_complete,
    launch=(
        "java",
        f"@{GUEST}/java/options",
        f"-XX:SharedArchiveFile={GUEST}/java/classes.jsa",
        "hotseat.Harness",
    ),
)
