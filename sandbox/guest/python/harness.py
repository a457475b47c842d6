"""Runs a Python program, or calls a solution, in the same way in Docker and in WebAssembly."""

import __future__

import builtins
import gc
import json
import sys
import time
from _ast import ClassDef, FunctionDef, Import, ImportFrom, Module, PyCF_ONLY_AST
from collections.abc import Callable, Iterator
from functools import partial
from types import CodeType, ModuleType
from typing import Any

from .values import ListNode, TreeNode, decode, encode

_FILE = "solution.py"
_RECURSION_LIMIT = 110_000
_FRAMES_SHOWN = 6
_USUAL_MODULES = ("sys", "re", "json", "time", "string", "operator")
_USUAL_NAMES_FROM = ("typing", "math", "itertools", "functools", "heapq", "bisect", "collections")
_to_json = json.JSONEncoder(default=encode, separators=(",", ":")).encode


def _usual_names() -> dict[str, Any]:
    """What people use without importing it."""
    names: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode, "exit": sys.exit, "quit": sys.exit}
    for module in map(__import__, _USUAL_NAMES_FROM):
        # A forgotten variable called `e` or `count` should still be a NameError.
        public = set(getattr(module, "__all__", dir(module))) - {
            "e",
            "count",
            "dist",
            "prod",
            "merge",
            "repeat",
        }
        names |= {name: getattr(module, name) for name in public if not hasattr(builtins, name)}
    return names | {name: __import__(name) for name in (*_USUAL_MODULES, *_USUAL_NAMES_FROM)}


_USUAL = _usual_names()


def _their_frames(error: BaseException) -> list[tuple[int, str]]:
    found, step = [], error.__traceback__
    while step is not None:
        if step.tb_frame.f_code.co_filename == _FILE:
            found.append((step.tb_lineno, step.tb_frame.f_code.co_name))
        step = step.tb_next
    return found[-_FRAMES_SHOWN:]


def _headline(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _describe(error: BaseException) -> str:
    frames = _their_frames(error)
    return _headline(error)[:500] + (f" (line {frames[-1][0]})" if frames else "")


def _run(code: CodeType, source: str, scope: dict[str, Any]) -> int:
    try:
        exec(code, scope)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        lines = dict(enumerate(source.split("\n"), 1))
        frames = [
            f"  line {at}, in {name}\n    {lines.get(at, '').strip()}" for at, name in _their_frames(error)
        ]
        print("Traceback (most recent call last):", *frames, _headline(error), sep="\n", file=sys.stderr)
        return 1
    return 0


def _define(tree: Module, scope: dict[str, Any]) -> str:
    """Runs the top level, where their own trial calls may fail. Returns the error of a failed definition."""
    for statement in tree.body:
        try:
            exec(compile(Module([statement], []), _FILE, "exec", __future__.annotations.compiler_flag), scope)
        except BaseException as error:
            if isinstance(statement, Import | ImportFrom | FunctionDef | ClassDef):
                return _describe(error)
            print(_describe(error), file=sys.stderr)
    return ""


def _callable(entry: dict[str, Any], scope: dict[str, Any]) -> Any:
    if entry["methods"]:
        return scope[entry["owner"]]
    name, owner = entry["name"], scope[entry["owner"]] if entry["owner"] else None
    if owner is None:
        if not _takes_self(scope[name]):
            return scope[name]
        # Methods that were pasted without their class.
        owner = type("Solution", (), {key: value for key, value in scope.items() if _takes_self(value)})
    if isinstance(vars(owner)[name], classmethod) or _takes_self(getattr(owner, name)):
        return getattr(owner(), name)
    return getattr(owner, name)


def _takes_self(function: Any) -> bool:
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return isinstance(code, CodeType) and code.co_varnames[:1] == ("self",)


def _answer(request: str, entry: dict[str, Any], scope: dict[str, Any]) -> str:
    timed, args, calls = json.loads(request)
    args, methods = list(map(decode, args, entry["params"])), entry["methods"]
    calls = [
        (methods[name]["name"], list(map(decode, given, methods[name]["params"]))) for name, *given in calls
    ]
    target = _callable(entry, scope)
    if timed:
        for value in scope.values():  # a cache kept from the last call would hide the work
            if hasattr(value, "cache_clear"):
                value.cache_clear()
        gc.disable()
    started = time.thread_time_ns()
    result = target(*args)
    if methods:
        result = [getattr(result, name)(*given) for name, given in calls]
    if timed:
        spent = time.thread_time_ns() - started
        gc.enable()
        return _to_json({"ns": spent})
    return _to_json({"value": args[entry["mutated"]] if entry["mutated"] >= 0 else result})


def serve(
    requests: Iterator[str], reply: Callable[[str], None], adapt: Callable[[Module], None] = lambda _: None
) -> int:
    """The first request is the program. Returns the exit code."""
    plan = json.loads(next(requests))
    source, entry = plan["source"], plan["entry"]
    parse = partial(compile, filename=_FILE, mode="exec", dont_inherit=True)
    try:
        tree: Any = parse(source, flags=PyCF_ONLY_AST)
        adapt(tree)
        code = parse(tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reply(_to_json({"error": _headline(error).replace(f"{_FILE}, ", "")}))
        return 1
    reply("{}")
    module = ModuleType("solution" if entry else "__main__")
    sys.modules[module.__name__] = module
    sys.argv = [_FILE]
    scope = vars(module)
    scope["__builtins__"] = vars(builtins) | _USUAL
    sys.setrecursionlimit(_RECURSION_LIMIT)
    if entry is None:
        return _run(code, source, scope)
    broken = _define(tree, scope)
    for request in requests:
        try:
            answer = _to_json({"error": broken}) if broken else _answer(request, entry, scope)
        except BaseException as error:
            answer = _to_json({"error": _describe(error)})
        reply(answer)
    return 0
