from __future__ import annotations

import json
from typing import TYPE_CHECKING

from sandbox.languages.base import (
    GUEST,
    Entry,
    Function,
    Language,
    camel,
    edited,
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

_TYPES = {
    "float": "float64",
    "int": "int",
    "str": "string",
    "None": "",
    "ListNode": "*ListNode",
    "TreeNode": "*TreeNode",
    "list": "[]{item}",
    "dict": "map[{key}]{item}",
}
_NODES = {
    "ListNode": "type ListNode struct { Val int; Next *ListNode }",
    "TreeNode": "type TreeNode struct { Val int; Left, Right *TreeNode }",
}
_USUAL_IMPORTS = {
    path.rpartition("/")[2]: path
    for path in (
        *("bufio", "bytes", "cmp", "errors", "fmt", "maps", "math", "os", "reflect", "regexp", "slices"),
        *("sort", "strconv", "strings", "sync", "time", "unicode", "unicode/utf8"),
        *("container/heap", "container/list", "math/big", "math/bits", "math/rand"),
    )
}


def _read_function(node: Node) -> Function | None:
    if node.type not in ("function_declaration", "method_declaration"):
        return None
    groups = members(node.child_by_field_name("parameters"))
    params = [name for group in groups for name in group.children_by_field_name("name") or [group]]
    receiver = members(node.child_by_field_name("receiver"))
    owner = part(receiver[0], "type").lstrip("*") if receiver else ""
    return Function(part(node, "name"), node, tuple(params), owner)


def _driver(entry: Entry) -> str:
    function = (
        entry.function.name if entry.function else f"func() *{entry.owner} {{ return new({entry.owner}) }}"
    )
    if entry.methods:
        methods = (
            f"{json.dumps(name)}: (*{entry.owner}).{found.name}" for name, found in entry.methods.items()
        )
        return f"hotseat.ServeClass({function}, map[string]any{{{', '.join(methods)}}})"
    receiver = f"new({entry.owner})." if entry.owner else ""
    return f"hotseat.Serve({receiver}{function}, {entry.mutated})"


def _complete(source: str, root: Node, entry: Entry | None) -> str:
    """Gathers the imports on the first line, adding the usual ones and dropping the unused."""
    nodes = list(walk(root))
    qualifiers = {
        text(node.children[0])
        for node in nodes
        if node.type == "selector_expression" and node.children[0].type == "identifier"
    }
    qualifiers |= {part(node, "package") for node in nodes if node.type == "qualified_type"}
    # A local variable may be called `list` or `heap`, which only the compiler can tell from the package.
    top_level = {
        part(node, "name")
        for node in walk(root, lambda inner: inner.type != "block")
        if node.type in ("function_declaration", "type_spec", "var_spec", "const_spec")
    }
    imports = {name: f'"{path}"' for name, path in _USUAL_IMPORTS.items() if name not in top_level}
    always = []
    for spec in (node for node in nodes if node.type == "import_spec"):
        path = part(spec, "path")
        name = part(spec, "name") or path.strip('"').removesuffix("/v2").rpartition("/")[2]
        if name in ("_", "."):
            always.append(f"{name} {path}")
        else:
            imports[name] = path
    specs = always + [f"{name} {path}" for name, path in imports.items() if name in qualifiers]

    headers = [node for node in root.children if node.type in ("package_clause", "import_declaration")]
    edits = [(node.start_byte, node.end_byte, "") for node in headers]
    ending = [code for name, code in _NODES.items() if name in source and name not in top_level]
    opening = ""
    if entry is not None:
        specs.append('"hotseat"')
        mains = (
            node.child_by_field_name("name") for node in root.children if node.type == "function_declaration"
        )
        edits += [(name.start_byte, name.end_byte, "_") for name in mains if name and text(name) == "main"]
        ending.append(f"//line tests:1\nfunc main() {{ {_driver(entry)} }}")
    elif not any(node.type == "function_declaration" for node in root.children):
        opening, ending = "func main() { ", ["}", *ending]
    elif "main" not in top_level:
        ending.append("func main() {}")
    # One import a line, so that the build script can drop those that the compiler finds unused.
    head = "package main\n" + "".join(f"import {spec}\n" for spec in specs)
    return "\n".join([f"{head}//line solution.go:1", opening + edited(source, edits), *ending, ""])


def _define(head: str, method: Method, returns: str) -> str:
    params = ", ".join(
        f"{camel(name, 'type', 'range', 'map')} {spell(kind, _TYPES)}" for name, kind in method.params.items()
    )
    return f"func {head}({params}) {returns}".rstrip() + " {\n\n}"


def _starter(signature: Signature) -> str:
    notes, name = node_notes(signature, "//", str.title), signature.name
    if not signature.methods:
        return notes + _define(camel(name), signature, spell(signature.returns, _TYPES))
    parts = [f"type {name} struct {{\n\n}}", _define(f"New{name}", signature, f"*{name}")]
    parts += [
        _define(f"(this *{name}) {camel(called.capitalize())}", method, spell(method.returns, _TYPES))
        for called, method in signature.methods.items()
    ]
    return notes + "\n\n".join(parts)


GO = Language(
    name="go",
    title="Go",
    aliases=("golang",),
    extensions=(".go",),
    marks=r"^package \w+$|^func [\w(]|\bfmt\.\w+\(|:= range\b|^type \w+ struct\b",
    read_function=_read_function,
    starter=_starter,
    complete=_complete,
    launch=("/job/program",),
    build=("sh", f"{GUEST}/go/build.sh"),
)
