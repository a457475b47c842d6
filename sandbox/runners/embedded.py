"""CPython in WebAssembly: a fresh instance for each program, which can reach only what world.wit lists."""

import platform
import queue
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from importlib.metadata import version
from pathlib import Path

import wasmtime
from filelock import FileLock
from wasmtime import _bindings, component

from sandbox.config import SandboxConfig
from sandbox.guest import frames
from sandbox.runners.box import Frame, Unavailable
from sandbox.runners.guest_files import GUEST_DIR, fingerprint, guest_files

_WASM_STACK_BYTES = 64 << 20
_MOST_EMITTED_BYTES = 64 << 20
_BUILD_SECONDS = 300
_stack_size_lock = threading.Lock()


def _new_engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.epoch_interruption = True
    config.max_wasm_stack = _WASM_STACK_BYTES
    # An engine whose async stack is the smaller crashes the process, and Config has no setter for it.
    _bindings.wasmtime_config_async_stack_size_set(config.ptr(), 2 * _WASM_STACK_BYTES)
    return wasmtime.Engine(config)


def _compiled_python(cache_dir: Path) -> Path:
    files = guest_files("__init__.py", "frames.py", "python/*")
    name = fingerprint(files, version("wasmtime"), version("componentize-py"), platform.machine())
    compiled = cache_dir / "sandbox" / f"python-{name}.cwasm"
    if compiled.exists():
        return compiled
    compiled.parent.mkdir(parents=True, exist_ok=True)
    with (
        FileLock(compiled.with_name("build.lock")),
        tempfile.TemporaryDirectory(dir=compiled.parent) as folder,
    ):
        if compiled.exists():
            return compiled
        scratch = Path(folder)
        shutil.copytree(GUEST_DIR, scratch / "guest", ignore=shutil.ignore_patterns("__pycache__"))
        (scratch / "app.py").write_text("from guest.python.in_wasm import WitWorld\n")
        command = [sys.executable, "-c", "import componentize_py; componentize_py.script()"]
        command += ["-d", "guest/python/world.wit", "componentize", "--stub-wasi", "app", "-o", "python.wasm"]
        subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=_BUILD_SECONDS)
        built = component.Component.from_file(_new_engine(), scratch / "python.wasm")
        (scratch / "python.cwasm").write_bytes(built.serialize())
        (scratch / "python.cwasm").replace(compiled)
    return compiled


class _Process:
    """One run of the harness, as the host functions see it."""

    def __init__(self, sleep_allowance: float) -> None:
        self.requests: queue.SimpleQueue[str] = queue.SimpleQueue()
        self.stdin: queue.SimpleQueue[str] = queue.SimpleQueue()
        self.frames: queue.SimpleQueue[Frame | None] = queue.SimpleQueue()
        self.stopped = threading.Event()
        self.machine: _Machine | None = None
        self.lock = threading.Lock()
        self._emitted_bytes = 0
        self._sleep_allowance = sleep_allowance

    def emit(self, kind: str, text: str) -> None:
        self._emitted_bytes += len(text)
        if self._emitted_bytes > _MOST_EMITTED_BYTES:
            self.frames.put((frames.EXIT, b"%d" % -signal.SIGKILL))
            self.stop()
        elif kind.encode() in (frames.ANSWER, frames.STDOUT, frames.STDERR):
            self.frames.put((kind.encode(), text.encode()))

    def sleep(self, seconds: float) -> None:
        """Sleeping is no slower here than in Docker, so it gets no extra time."""
        allowed = min(seconds, self._sleep_allowance) if seconds > 0 else 0
        self._sleep_allowance -= allowed
        self.stopped.wait(allowed)
        if seconds > allowed:
            self.stop()

    def stop(self) -> None:
        with self.lock:
            self.stopped.set()
            if self.machine is not None:
                self.machine.engine.increment_epoch()
        self.requests.put("")
        self.stdin.put("")
        self.frames.put(None)


class _Machine:
    """An engine that runs one instance at a time, because interrupting an engine stops all of them."""

    process: _Process

    def __init__(self, compiled: Path) -> None:
        self.engine = _new_engine()
        self._python = component.Component.deserialize_file(self.engine, str(compiled))
        self._linker = component.Linker(self.engine)
        with self._linker.root() as root:
            root.add_func("receive", lambda _: self.process.requests.get())
            root.add_func("stdin", lambda _: self.process.stdin.get())
            root.add_func("emit", lambda _, kind, text: self.process.emit(kind, text))
            root.add_func("wall-ns", lambda _: time.time_ns())
            root.add_func("cpu-ns", lambda _: time.thread_time_ns())
            root.add_func("sleep", lambda _, seconds: self.process.sleep(seconds))

    def run(self, process: _Process, memory_bytes: int) -> None:
        self.process = process
        with wasmtime.Store(self.engine) as store:
            store.set_limits(memory_size=memory_bytes)
            with process.lock:
                store.set_epoch_deadline(0 if process.stopped.is_set() else 1)
                process.machine = self
            try:
                serve = self._linker.instantiate(store, self._python).get_func(store, "serve")
                assert serve is not None
                code = serve(store, secrets.randbits(63))
            except (wasmtime.WasmtimeError, wasmtime.Trap) as trap:
                process.frames.put((frames.STDERR, _explain(str(trap)).encode()))
                code = 1
            with process.lock:
                process.machine = None
        process.frames.put((frames.EXIT, b"%d" % code))


def _explain(trap: str) -> str:
    if "call stack exhausted" in trap or "out of bounds memory access" in trap:
        return "RecursionError: the stack overflowed\n"
    if "wasi" in trap:
        return "OSError: that system call is not available in the embedded Python\n"
    return "The interpreter crashed.\n"


class EmbeddedRunner:
    def __init__(self, config: SandboxConfig, cache_dir: Path) -> None:
        self.config = config
        self._cache_dir = cache_dir
        self._idle: list[_Machine] = []

    def warm(self) -> None:
        self._idle.append(self._machine())

    def open(self) -> "EmbeddedBox":
        return EmbeddedBox(self)

    def start(self) -> _Process:
        machine, process = self._machine(), _Process(self.config.sandbox_seconds)

        def run() -> None:
            machine.run(process, self.config.sandbox_memory_mb << 20)
            self._idle.append(machine)

        with _stack_size_lock:  # the setting belongs to the whole process
            usual = threading.stack_size(_WASM_STACK_BYTES + (8 << 20))
            try:
                threading.Thread(target=run, name="embedded-python").start()
            finally:
                threading.stack_size(usual)
        return process

    def _machine(self) -> _Machine:
        try:
            return self._idle.pop()
        except IndexError:
            pass
        try:
            return _Machine(_compiled_python(self._cache_dir))
        except (OSError, subprocess.SubprocessError, wasmtime.WasmtimeError) as error:
            raise Unavailable(f"The embedded Python could not be built in {self._cache_dir}.") from error


class EmbeddedBox:
    runner = "embedded"
    slowdown = 3.0
    rehearsed = False

    def __init__(self, runner: EmbeddedRunner) -> None:
        self._runner = runner
        self._process = _Process(0)
        self._acknowledged = True
        self._closed = False

    def send(self, *sent: Frame) -> None:
        for kind, payload in sent:
            if kind == frames.START:
                self._process.stop()
                self._process = self._runner.start() if payload else _Process(0)
                self._acknowledged = False
            else:
                (self._process.stdin if kind == frames.STDIN else self._process.requests).put(
                    payload.decode()
                )
        if self._closed:
            self._process.stop()

    def receive(self, seconds: float) -> Frame | None:
        if not self._acknowledged:
            self._acknowledged = True
            return frames.START, b""
        try:
            frame = self._process.frames.get(timeout=max(seconds, 0))
        except queue.Empty:
            frame = None
        if self._closed:
            raise Unavailable("The run was cancelled.")
        return frame

    def close(self) -> None:
        self._closed = True
        self._process.stop()
