from __future__ import annotations

from typing import TYPE_CHECKING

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
)

if TYPE_CHECKING:
    from tree_sitter import Node

    from sandbox.model import Method, Signature

_TYPES = {
    "int": "number",
    "float": "number",
    "str": "string",
    "bool": "boolean",
    "None": "void",
    "list": "{item}[]",
    "dict": "Object<{key}, {item}>",
}
_DECLARED = ("function_declaration", "generator_function_declaration", "method_definition")
_ASSIGNED = {
    "variable_declarator": ("name", "value"),
    "assignment_expression": ("left", "right"),
    "field_definition": ("property", "value"),
}


def _read_function(node: Node) -> Function | None:
    if node.type in _DECLARED:
        name, definition = part(node, "name"), node
    elif node.type in _ASSIGNED:
        target, source = _ASSIGNED[node.type]
        value = node.child_by_field_name(source)
        if value is None or value.type not in ("arrow_function", "function_expression"):
            return None
        name, definition = part(node, target), value
    else:
        return None
    owner, _, name = name.rpartition(".prototype.")
    lone = definition.child_by_field_name("parameter")
    params = [lone] if lone else members(definition.child_by_field_name("parameters"))
    optional = sum(param.type in ("assignment_pattern", "rest_pattern") for param in params)
    return Function(name, node, tuple(params), owner or enclosing(node, "class_declaration"), optional)


def _complete(source: str, root: Node, entry: Entry | None) -> str:
    """The harness runs a script, so a module's imports and exports are rewritten."""
    edits = []
    for node in root.children:
        if node.type == "export_statement":
            kept = node.child_by_field_name("declaration")
            edits.append((node.start_byte, kept.start_byte if kept else node.end_byte, ""))
        elif node.type == "import_statement" and node.named_children[0].type == "import_clause":
            names = " ".join(text(node.named_children[0]).split()).removeprefix("* as ").replace(" as ", ": ")
            edits.append(
                (node.start_byte, node.end_byte, f"const {names} = require({part(node, 'source')});")
            )
    return edited(source, edits)


def _define(head: str, method: Method, indent: str = "") -> str:
    tags = [f"@param {{{spell(kind, _TYPES)}}} {camel(name)}" for name, kind in method.params.items()]
    if method.returns != "None":
        tags.append(f"@returns {{{spell(method.returns, _TYPES)}}}")
    comment = f"{indent}/** {' '.join(tags)} */\n" if tags else ""
    return f"{comment}{indent}{head}({', '.join(map(camel, method.params))}) {{\n\n{indent}}}"


def _starter(signature: Signature) -> str:
    notes = node_notes(signature, "//")
    if not signature.methods:
        return notes + _define(f"function {camel(signature.name)}", signature)
    methods = {"constructor": signature, **signature.methods}
    body = "\n\n".join(_define(camel(name), method, "  ") for name, method in methods.items())
    return f"{notes}class {signature.name} {{\n{body}\n}}"


JAVASCRIPT = Language(
    name="javascript",
    title="JavaScript",
    aliases=("js", "node", "nodejs"),
    extensions=(".js", ".mjs", ".cjs"),
    marks=r"\bfunction\b[ \w*]{0,80}\([^()\n]{0,200}\)\s{0,20}\{"
    r"|\b(?:const|let) (?:\w+|[\[{][\w, ]{1,80}[\]}]) ?="
    r"|\bconsole\.\w+\(|\) ?=>|[=!]==|\bconstructor ?\(",
    read_function=_read_function,
    starter=_starter,
    complete=_complete,
    launch=("node", "--stack-size=30000", "--max-old-space-size=200", f"{GUEST}/javascript/harness.js"),
)
