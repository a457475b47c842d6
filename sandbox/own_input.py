"""Arguments as a person types them: `[1, 2], 3`, `xs=[1]`, one a line, or `Cache(2); put(1, 1); get(1)`."""

import ast
import warnings
from typing import Any

from sandbox.datatypes import parse_type
from sandbox.entry import plain_name
from sandbox.model import Case, Method, Signature
from sandbox.runners.box import Unavailable
from sandbox.values import fits, normalised

_LONGEST = 64 * 1024
_WORDS = {"true": True, "false": False, "null": None, "nil": None}
_STRAIGHT_QUOTES = str.maketrans("“”‘’\u00a0", "\"\"'' ")
_UNREADABLE = (SyntaxError, ValueError, TypeError, KeyError, RecursionError, MemoryError)


class _Literals(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(_WORDS[node.id]) if node.id in _WORDS else node

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        return ast.List([self.visit(item) for item in node.elts], node.ctx)


def read_own_input(typed: str, signature: Signature) -> Case:
    if len(typed) > _LONGEST:
        raise Unavailable("That input is over the limit of 64 KB.")
    typed = typed.strip().strip("`").strip()
    for attempt in (typed, typed.translate(_STRAIGHT_QUOTES)):
        lines = [line.strip().removesuffix(",") for line in attempt.split("\n") if line.strip()]
        for written in (attempt, ("; " if signature.methods else ", ").join(lines)):
            try:
                with warnings.catch_warnings(action="ignore"):
                    return (
                        _read_calls(written, signature)
                        if signature.methods
                        else _read_call(written, signature)
                    )
            except _UNREADABLE:
                continue
    if list(signature.params.values()) == ["str"] and not signature.methods:
        return Case(args=[typed])
    form = ", ".join(f"{name} = <{kind}>" for name, kind in signature.params.items())
    if signature.methods:
        calls = {signature.name: signature, **signature.methods}
        form = "; ".join(f"{name}({', '.join(method.params)})" for name, method in calls.items())
    raise Unavailable(f"That input could not be read. Write it as `{form}`.")


def _read_call(written: str, signature: Signature) -> Case:
    call = ast.parse(f"call({written}\n)", mode="eval").body
    if isinstance(call, ast.Call) and len(call.args) == 1 and isinstance(call.args[0], ast.Call):
        call = call.args[0]  # they wrote the function's name too
    return Case(args=_arguments(call, signature))


def _read_calls(written: str, signature: Signature) -> Case:
    statements = ast.parse(written).body
    made, *rest = [node.value if isinstance(node, ast.Expr | ast.Assign) else node for node in statements]
    names = {plain_name(name): name for name in signature.methods}
    calls = []
    for call in rest:
        if not isinstance(call, ast.Call):
            raise ValueError("not a call")
        name = names[plain_name(ast.unparse(call.func).rpartition(".")[2])]
        calls.append([name, *_arguments(call, signature.methods[name])])
    return Case(args=_arguments(made, signature), calls=calls)


def _arguments(call: ast.AST, method: Method) -> list[Any]:
    if not isinstance(call, ast.Call) or len(call.args) + len(call.keywords) != len(method.params):
        raise ValueError("not the right number of arguments")
    given = dict(zip(map(plain_name, method.params), call.args, strict=False))
    given |= {plain_name(keyword.arg or ""): keyword.value for keyword in call.keywords}
    values = []
    for name, written in method.params.items():
        kind = parse_type(written)
        values.append(normalised(ast.literal_eval(_Literals().visit(given[plain_name(name)])), kind))
        if not fits(values[-1], kind):
            raise ValueError("not the right type")
    return values
