from __future__ import annotations

import json
import re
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
    walk,
)

if TYPE_CHECKING:
    from tree_sitter import Node

    from sandbox.model import Method, Signature

_TYPES = {
    "int": "long long",
    "float": "double",
    "str": "string",
    "None": "void",
    "ListNode": "ListNode*",
    "TreeNode": "TreeNode*",
    "list": "vector<{item}>",
    "dict": "unordered_map<{key}, {item}>",
}
_CLASSES = ("class_specifier", "struct_specifier")
_NODES = {
    "ListNode": "struct ListNode { int val; ListNode* next; "
    "ListNode(int v = 0, ListNode* n = nullptr) : val(v), next(n) {} };",
    "TreeNode": "struct TreeNode { int val; TreeNode *left, *right; TreeNode(int v = 0, "
    "TreeNode* l = nullptr, TreeNode* r = nullptr) : val(v), left(l), right(r) {} };",
}
_C_LIBRARY = re.compile(
    r"str(len|n?cmp|n?cpy|n?cat|r?chr|str|dup|tok|to[dlf])|ato[ifl]|is(alnum|alpha|digit|lower|upper|space)"
    r"|to(lower|upper)|f?abs|pow|sqrt|cbrt|round|floor|ceil|log(2|10)?|exp|div|index|remove|rename"
)
# The build script answers this error by building again without the precompiled header.
_AS_WRITTEN = "#ifdef _GLIBCXX_CSTRING\n#error conflict with the precompiled header\n#endif\n"


def _read_function(node: Node) -> Function | None:
    declarator = node.child_by_field_name("declarator") if node.type == "function_definition" else None
    if declarator is None:
        return None
    head = next((inner for inner in walk(declarator) if inner.type == "function_declarator"), None)
    if head is None:
        return None
    owner, _, name = part(head, "declarator").rpartition("::")
    params = [param for param in members(head.child_by_field_name("parameters")) if text(param) != "void"]
    optional = sum(param.type == "optional_parameter_declaration" for param in params)
    return Function(name, node, tuple(params), owner or enclosing(node, *_CLASSES), optional)


def _declared_type(function: Function, param: Node, asked: str) -> str:
    """The type that the candidate gave a parameter or, in a template, the one that the question gives."""
    generic = function.node.parent is not None and function.node.parent.type == "template_declaration"
    if generic or part(param, "type") == "auto":
        return spell(asked, _TYPES)
    declarator = param.child_by_field_name("declarator")
    if declarator is None:
        return text(param)
    name = next((node for node in walk(declarator) if node.type == "identifier"), declarator)
    return text(param).encode()[: name.start_byte - param.start_byte].decode()


def _arguments(function: Function | None, method: Method, source: str, first: int) -> tuple[str, str]:
    """The statements that read a call's arguments, and the list that passes them."""
    reads, passed = [], []
    if function is not None:
        for index, (param, asked) in enumerate(zip(function.params, method.params.values(), strict=False)):
            kind, name = _declared_type(function, param, asked), f"hs_{source}{index}"
            reads.append(
                f"hotseat::Owned<{kind}> {name}{{}}; hotseat::read(hs_{source}[{index + first}], {name});"
            )
            passed.append(f"static_cast<hotseat::Passed<{kind}>>({name})")
    return " ".join(reads), ", ".join(passed)


def _driver(entry: Entry) -> str:
    reads, passed = _arguments(entry.function, entry.signature, "args", 0)
    if entry.methods:
        branches = []
        for name, function in entry.methods.items():
            own_reads, own_passed = _arguments(function, entry.signature.methods[name], "call", 1)
            branches.append(
                f"if (hs_call[0].text == {json.dumps(name)}) {{ {own_reads} "
                f"hotseat::answer([&] {{ return hs_made->{function.name}({own_passed}); }}); }}"
            )
        body = (
            f"hotseat::start(); auto* hs_made = new {entry.owner}({passed}); hotseat::open('['); "
            f"for (auto& hs_call : hs_calls.items) {{ {' '.join(branches)} }} hotseat::close(']');"
        )
    else:
        assert entry.function is not None
        made = f"auto* hs_made = new {entry.owner}(); " if entry.owner else ""
        call = f"{'hs_made->' if made else '::'}{entry.function.name}({passed})"
        result = f"{call}; return hs_args{entry.mutated};" if entry.mutated >= 0 else f"return {call};"
        body = f"hotseat::start(); {made}hotseat::answer([&] {{ {result} }});"
    body += f" hotseat::stop(); {'delete hs_made;' if entry.owner else ''}"
    return f"void hotseat::solve(const Json& hs_args, const Json& hs_calls) {{ {reads} {body} }}"


def _complete(source: str, root: Node, entry: Entry | None) -> str:
    classes = [node for node in walk(root) if node.type in _CLASSES and node.child_by_field_name("body")]
    defined = {part(node, "name") for node in classes}
    nodes = " ".join(code for name, code in _NODES.items() if name in source and name not in defined)
    # People forget the semicolon after a class, and a spare one does no harm.
    edits = [
        (node.end_byte, node.end_byte, ";")
        for node in classes
        if (after := node.next_sibling) is None
        or after.is_missing
        or after.start_point.row > node.end_point.row
    ]
    program = f'{nodes}\n#line 1 "solution.cpp"\n{edited(source, edits)}\n'
    if entry is None:
        # Beside headers that they never included, a call of their own `strlen` could reach the library's.
        names = (found.name for found in map(_read_function, root.children) if found)
        has_headers = any(node.type == "preproc_include" for node in root.children)
        return _AS_WRITTEN + program if has_headers and any(map(_C_LIBRARY.fullmatch, names)) else program
    # The build script looks for the first line. Their own main stays, under another name.
    return f'// judged\n#define main hs_their_main\n{program}#line 1 "tests"\n{_driver(entry)}\n'


def _define(head: str, method: Method, indent: str = "") -> str:
    params = ", ".join(
        f"{spell(kind, _TYPES)}{'&' if '[' in kind else ''} {camel(name)}"
        for name, kind in method.params.items()
    )
    return f"{indent}{head}({params}) {{\n\n{indent}}}"


def _starter(signature: Signature) -> str:
    def head(name: str, method: Method) -> str:
        return f"{spell(method.returns, _TYPES)} {camel(name, 'delete', 'union', 'double', 'register')}"

    notes = node_notes(signature, "//")
    if not signature.methods:
        return notes + _define(head(signature.name, signature), signature)
    parts = [_define(signature.name, signature, "    ")]
    parts += [_define(head(name, method), method, "    ") for name, method in signature.methods.items()]
    body = "\n\n".join(parts)
    return f"{notes}class {signature.name} {{\npublic:\n{body}\n}};"


CPP = Language(
    name="cpp",
    title="C++",
    aliases=("c++", "cc", "cxx"),
    extensions=(".cpp", ".cc", ".cxx", ".hpp"),
    marks=r"^#include\b|\bstd::|\busing namespace\b|\b(?:vector|unordered_map|unordered_set)<|\bpublic:"
    r"|\bnullptr\b|\bcout ?<<|\blong long\b|\bint main ?\("
    r"|\b(?:bool|string&?|auto&?) \w+ ?[(=,):]|Node ?\* ?\w+[,)]",
    read_function=_read_function,
    starter=_starter,
    complete=_complete,
    launch=("/job/program",),
    build=("sh", f"{GUEST}/cpp/build.sh"),
)
