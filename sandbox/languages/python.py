from __future__ import annotations

from typing import TYPE_CHECKING

from sandbox.languages.base import Function, Language, enclosing, members, node_notes, part, text

if TYPE_CHECKING:
    from tree_sitter import Node

    from sandbox.model import Method, Signature


def _read_function(node: Node) -> Function | None:
    name, definition = part(node, "name") if node.type == "function_definition" else "", node
    if node.type == "assignment" and (value := node.child_by_field_name("right")) and value.type == "lambda":
        name, definition = part(node, "left"), value
    if not name:
        return None
    params = members(definition.child_by_field_name("parameters"))
    params = [
        param
        for param in params
        if text(param).partition(":")[0] not in ("self", "cls") and not param.type.endswith("separator")
    ]
    optional = sum("default" in param.type or "splat" in param.type for param in params)
    return Function(name, node, tuple(params), enclosing(node, "class_definition"), optional)


def _define(name: str, method: Method, *receiver: str) -> str:
    def spelled(kind: str) -> str:
        return f"{kind} | None" if kind.endswith("Node") else kind

    params = ", ".join([*receiver, *(f"{param}: {spelled(kind)}" for param, kind in method.params.items())])
    returns = "None" if name == "__init__" else spelled(method.returns)
    indent = "    " * len(receiver)
    return f"{indent}def {name}({params}) -> {returns}:\n{indent}    pass"


def _starter(signature: Signature) -> str:
    notes = node_notes(signature, "#")
    if not signature.methods:
        return notes + _define(signature.name, signature)
    methods = {"__init__": signature, **signature.methods}
    body = "\n\n".join(_define(name, method, "self") for name, method in methods.items())
    return f"{notes}class {signature.name}:\n{body}"


PYTHON = Language(
    name="python",
    title="Python",
    aliases=("py", "python3", "py3"),
    extensions=(".py",),
    marks=r"^[ \t]*(?:def \w+ ?\(|class \w+(?:\([\w., ]*\))?:$|from [\w.]+ import |import \w+$|elif )"
    r"|\bin (?:range|enumerate)\(|(?<![.\w])print\(",
    read_function=_read_function,
    starter=_starter,
    complete=lambda source, root, entry: source,  # the harness supplies the usual imports
    launch=("python3", "-S", "-P", "-c", "from guest.python.in_docker import main; main()"),
)
