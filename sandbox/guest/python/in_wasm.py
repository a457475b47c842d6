"""The WebAssembly entry point. It is imported at build time, and only the modules loaded then exist."""

import ast
import builtins
import functools
import importlib
import io
import os
import random
import sys
import time
from collections.abc import Iterator
from importlib.machinery import BuiltinImporter
from typing import Any, NoReturn

import wit_world as host  # type: ignore[import-not-found]

from .. import frames
from . import harness

_MODULES = (
    *("abc", "array", "base64", "calendar", "cmath", "contextlib", "copy", "csv", "dataclasses"),
    *("datetime", "decimal", "difflib", "enum", "fractions", "graphlib", "hashlib", "inspect", "logging"),
    *("numbers", "os.path", "pathlib", "pprint", "queue", "statistics", "struct", "textwrap", "threading"),
    *(
        "timeit",
        "traceback",
        "unicodedata",
        "unittest",
        "uuid",
        "warnings",
        "weakref",
        "_strptime",
        "_pylong",
    ),
    *("encodings.ascii", "encodings.latin_1", "encodings.utf_16", "encodings.unicode_escape"),
)
_MISSING = "is not available in the embedded Python"
_EAGER_WRITES = 200
_CONSUMERS = ("max", "min", "sum", "sorted", "list", "tuple", "set", "join")


class _Stream(io.RawIOBase):
    """Calls to the host are slow, so after the first few writes, text goes in chunks."""

    def __init__(self, kind: bytes) -> None:
        self.kind, self.writes, self.unsent = kind.decode(), 0, bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.unsent += data
        self.writes += 1
        if len(self.unsent) > 8192 or (self.writes < _EAGER_WRITES and self.unsent.endswith(b"\n")):
            self.send()
        return len(data)

    def send(self) -> None:
        if self.unsent:
            decoded = self.unsent.decode(errors="replace")
            self.unsent.clear()
            host.emit(self.kind, decoded)


class _NoMoreModules:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name.partition(".")[0] in sys.stdlib_module_names:
            raise ModuleNotFoundError(f"`{name}` {_MISSING}")


def _no_files(*_: object, **__: object) -> NoReturn:
    raise OSError(f"the file system {_MISSING}")


def _open(file: object, mode: str = "r", *_: object, **__: object) -> Any:
    if file != 0:
        _no_files()
    return sys.stdin.buffer if "b" in mode else sys.stdin


def _refuse_to_open(event: str, _: object) -> None:
    """The interpreter itself opens the file that a syntax error names."""
    if event == "open":
        _no_files()


def _make_recursion_eager(tree: ast.Module) -> None:
    """Recursing through `max(f(x) for ...)` uses the C stack. Through a list comprehension it does not."""
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for call in _calls(function, *_CONSUMERS):
            if (
                call.args
                and isinstance(lazy := call.args[0], ast.GeneratorExp)
                and _calls(lazy, function.name)
            ):
                call.args[0] = ast.copy_location(ast.ListComp(lazy.elt, lazy.generators), lazy)


def _calls(tree: ast.AST, *names: str) -> list[ast.Call]:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", getattr(call.func, "attr", "")) in names]


def _without_c_recursion() -> None:
    """The instance's C stack is small and fixed. Python calling Python uses none of it."""
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    del sys.modules["functools"]
    functools._lru_cache_wrapper = importlib.import_module("functools")._lru_cache_wrapper  # type: ignore[misc]
    sys.modules.update(functools=functools, _functools=accelerator)


def _replace_system_calls(seed: int) -> None:
    entropy, reseed = random.Random(seed), random.Random.seed
    random.seed(entropy.random())

    def seed_from_entropy(self: random.Random, a: Any = None, version: int = 2) -> None:
        reseed(self, entropy.random() if a is None else a, version)

    random.Random.seed = seed_from_entropy  # type: ignore[method-assign]
    sys.addaudithook(_refuse_to_open)
    replacements: dict[Any, dict[str, Any]] = {
        time: {"sleep": lambda seconds: host.sleep(float(seconds))},
        os: dict.fromkeys(("stat", "lstat", "listdir", "scandir", "mkdir", "remove"), _no_files),
        builtins: {"open": _open},
        io: {"open": _open},
        sys: {"meta_path": [BuiltinImporter, _NoMoreModules]},
    }
    replacements[os]["urandom"] = entropy.randbytes
    for name in ("time", "monotonic", "perf_counter", "process_time", "thread_time"):
        clock = host.cpu_ns if name.endswith("_time") else host.wall_ns
        replacements[time] |= {f"{name}_ns": clock, name: lambda clock=clock: clock() / 1e9}
    for module, names in replacements.items():
        vars(module).update(names)


def _requests() -> Iterator[str]:
    while received := host.receive():
        yield from received.removesuffix("\n").split("\n")


class WitWorld:
    def serve(self, seed: int) -> int:
        _replace_system_calls(seed)
        streams = _Stream(frames.STDOUT), _Stream(frames.STDERR)
        sys.stdout, sys.stderr = (io.TextIOWrapper(raw, "utf-8", write_through=True) for raw in streams)  # type: ignore[type-var]
        sys.stdin = io.TextIOWrapper(io.BytesIO(host.stdin().encode()), "utf-8")

        def flush() -> None:
            for stream in streams:
                stream.send()

        def reply(answer: str) -> None:
            flush()
            host.emit(frames.ANSWER.decode(), answer + "\n")

        code = harness.serve(_requests(), reply, _make_recursion_eager)
        flush()
        return code % 256


sys.modules["_datetime"] = None  # type: ignore[assignment]  # it reads the system clock directly
sys.modules.pop("datetime", None)
for _name in _MODULES:
    importlib.import_module(_name)
_without_c_recursion()
