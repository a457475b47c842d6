"""What a reviewer would say about code without running it. Each rule speaks once at most."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sandbox.display import shorten
from sandbox.languages import LANGUAGES, MAX_SOURCE_BYTES
from sandbox.languages.base import members, text, walk
from sandbox.languages.table import parse
from sandbox.model import Finding, Program

if TYPE_CHECKING:
    from tree_sitter import Node

_DEEPEST = 4
_MOST_BRANCHES = 15
_MOST_LETTERS = 5
_COPIED_STATEMENTS, _COPIED_CHARACTERS = 3, 70

_BLOCKS = re.compile(
    r"(if|for|for_in|enhanced_for|while|do|\w*switch)_statement|for_range_loop|switch_expression"
)
_BRANCHES = re.compile(
    r"(elif|except|catch|case)_clause|(conditional|ternary)_expression|switch_(case|label)|case_statement"
    r"|expression_case|and|or|&&|\|\|"
)
_NUMBERS = re.compile(
    r"integer|float|number|(number|int|float|decimal_integer|decimal_floating_point)_literal"
)
_BINDINGS = {
    "assignment": "left",
    "short_var_declaration": "left",
    "variable_declarator": "name",
    "init_declarator": "declarator",
    "var_spec": "name",
    "const_spec": "name",
}
# Digits, the alphabet, word sizes, clocks and round scales explain themselves.
_PLAIN_NUMBERS = {*range(11), 0.5, 12, 16, 24, 26, 31, 32, 60, 63, 64, 100, 128, 255, 256, 1000, 1024}
_CONVENTIONAL_LETTERS = frozenset("ijknmxy_")
_EMPTY_NAME = re.compile(r"(?:foo|bar|baz|asdf|stuff|thing)\d*|(?:temp|tmp|var|val|data|flag)\d+")
_BUILTINS = frozenset(("list", "dict", "set", "str", "int", "len", "max", "min", "sum", "sorted", "range"))


@dataclass(frozen=True)
class _Body:
    """A function, without the functions inside it."""

    name: str
    node: Node
    nodes: list[Node]
    variables: dict[str, Node]  # each where it is first assigned


def find_issues(program: Program) -> tuple[Finding, ...]:
    if program.language not in LANGUAGES or len(program.source) > MAX_SOURCE_BYTES:
        return ()
    root = parse(program.source, program.language)
    if root.has_error:  # the compiler has more to say than we do
        return ()
    bodies = list(_bodies(root, program.language))
    rules = (
        _naming(bodies, program.language),
        _magic_numbers(bodies),
        _duplication(root),
        _nesting(bodies),
        _complexity(bodies),
    )
    return tuple(sorted(filter(None, (next(rule, None) for rule in rules)), key=lambda found: found.line))


def _line(node: Node) -> int:
    return node.start_point.row + 1


def _finding(node: Node, rule: str, message: str) -> Finding:
    return Finding(line=_line(node), rule=rule, message=shorten(message))


def _bodies(root: Node, language: str) -> Iterator[_Body]:
    read = LANGUAGES[language].read_function
    for function in filter(None, map(read, walk(root))):
        if function.name == "main":  # their own trial calls
            continue
        nodes = list(walk(function.node, lambda node: read(node) is None))
        variables: dict[str, Node] = {}
        for node in nodes[1:]:
            if node.type in _BINDINGS and (target := node.child_by_field_name(_BINDINGS[node.type])):
                for name in (target, *(target.children if target.type.endswith("_list") else ())):
                    if name.type == "identifier":
                        variables.setdefault(text(name), name)
        yield _Body(function.name, function.node, nodes, variables)


def _naming(bodies: list[_Body], language: str) -> Iterator[Finding]:
    for body in bodies:
        for name, node in body.variables.items():
            if language == "python" and name in _BUILTINS:
                yield _finding(node, "naming", f"`{name}` hides the built-in of that name.")
            if _EMPTY_NAME.fullmatch(name):
                yield _finding(node, "naming", f"`{name}` does not say what it holds.")
        letters = [name for name in body.variables if len(name) == 1 and name not in _CONVENTIONAL_LETTERS]
        if len(letters) >= _MOST_LETTERS:
            listed = ", ".join(f"`{name}`" for name in letters)
            yield _finding(
                body.variables[letters[0]], "naming", f"{listed}: a reader has to guess what these hold."
            )
        snake = next((name for name in body.variables if re.fullmatch(r"[a-z]+_[a-z][a-z_]*", name)), None)
        camel = next((name for name in body.variables if re.fullmatch(r"[a-z]+[A-Z][a-z]\w*", name)), None)
        if snake and camel:
            yield _finding(
                body.variables[camel], "naming", f"`{camel}` and `{snake}` mix two styles of name."
            )


def _magic_numbers(bodies: list[_Body]) -> Iterator[Finding]:
    uses: defaultdict[str, list[Node]] = defaultdict(list)
    for node in (
        node for body in bodies for node in body.nodes if node.is_named and _NUMBERS.fullmatch(node.type)
    ):
        written = text(node).replace("_", "").lstrip("-").rstrip("lLfF")
        if re.fullmatch(r"\d+(\.\d+)?", written) and float(written) not in _PLAIN_NUMBERS:
            uses[written].append(node)
    for written, nodes in uses.items():
        if re.fullmatch(r"9{4,}", written):
            yield _finding(
                nodes[0], "magic-number", f"{written} stands in for infinity, which real input can exceed."
            )
        elif len({_line(node) for node in nodes}) > 1:
            yield _finding(nodes[0], "magic-number", f"{written} appears {len(nodes)} times; give it a name.")


def _duplication(root: Node) -> Iterator[Finding]:
    seen: dict[tuple[bytes, ...], Node] = {}
    ends: dict[Node, int] = {}
    pending = [(root, 0)]
    while pending:
        node, depth = pending.pop()
        children = members(node)
        if depth < 40:  # each level reads its text again
            pending += [(child, depth + 1) for child in reversed(children)]
        if node.type not in ("block", "statement_block", "compound_statement", "statement_list"):
            continue
        written = [b"".join((child.text or b"").split()) for child in children]
        for start in range(len(children) - _COPIED_STATEMENTS + 1):
            run, head = tuple(written[start : start + _COPIED_STATEMENTS]), children[start]
            if sum(map(len, run)) < _COPIED_CHARACTERS:
                continue
            ends[head] = children[start + _COPIED_STATEMENTS - 1].end_byte
            first, second = sorted((seen.setdefault(run, head), head), key=lambda one: one.start_byte)
            if ends[first] <= second.start_byte:
                yield _finding(second, "duplication", f"These lines repeat those from line {_line(first)}.")


def _nesting(bodies: list[_Body]) -> Iterator[Finding]:
    for body in bodies:
        depths: Counter[Node] = Counter()
        for node in body.nodes:
            if _BLOCKS.fullmatch(node.type):
                depths[node] += 1
            if depths[node] > _DEEPEST:
                advice = "an early return or a helper would flatten it"
                yield _finding(node, "nesting", f"This is nested {depths[node]} levels deep; {advice}.")
            otherwise = node.child_by_field_name("alternative")
            for child in node.named_children:
                # `else if` continues a chain at the same level.
                is_chained = child.type == "if_statement" and (
                    child == otherwise or node.type == "else_clause"
                )
                depths[child] = depths[node] - is_chained


def _complexity(bodies: list[_Body]) -> Iterator[Finding]:
    for body in bodies:
        count = sum(
            bool(_BLOCKS.fullmatch(node.type) or _BRANCHES.fullmatch(node.type)) for node in body.nodes
        )
        if count > _MOST_BRANCHES:
            yield _finding(body.node, "complexity", f"`{body.name}` makes {count} decisions; split it up.")
