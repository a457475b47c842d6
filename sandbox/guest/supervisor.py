"""Process 1 of a container: runs what the host asks for and relays its streams.

No signal from inside the container reaches process 1, and when it returns the container ends. It returns
when the host hangs up or its lifetime is over, so a crashed host leaves nothing running.
It starts for every submission, so it avoids `signal`, `contextlib` and `pathlib`, which are slow to import.
"""
# ruff: noqa: SIM105, PTH123

import _signal as signal  # type: ignore[import-not-found]
import fcntl
import os
import resource
import select
import time

from . import frames

_STACK_BYTES = 96 << 20
_CHUNK_BYTES = 1 << 16
_INWARD = {frames.STDIN: 0, frames.REQUEST: 3}
_OUTWARD = {frames.ANSWER: 4, frames.STDOUT: 1, frames.STDERR: 2}


def _emit(data: bytes) -> None:
    while data:
        data = data[os.write(1, data) :]


def _become(arguments: list[bytes], descriptors: dict[int, int]) -> None:
    # Out of the way first, since a pipe may hold a number that another is about to take.
    moved = {target: fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 64) for target, end in descriptors.items()}
    for target, end in moved.items():
        os.dup2(end, target)
    resource.setrlimit(resource.RLIMIT_STACK, (_STACK_BYTES, _STACK_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:  # when memory runs out, the kernel should pick the program and spare us
        os.write(os.open("/proc/self/oom_score_adj", os.O_WRONLY), b"1000")
    except OSError:
        pass
    os.execvp(arguments[0], arguments)


class Child:
    def __init__(self) -> None:
        self.pid = 0
        self.inward: dict[bytes, int] = {}
        self.outward: dict[bytes, int] = {}
        self.unsent: dict[bytes, bytearray] = {}

    def start(self, arguments: list[bytes]) -> None:
        theirs = {}
        for kind, target in _INWARD.items():
            theirs[target], self.inward[kind] = os.pipe()
        for kind, target in _OUTWARD.items():
            self.outward[kind], theirs[target] = os.pipe()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                _become(arguments, theirs)
            finally:
                os._exit(127)
        for end in theirs.values():
            os.close(end)
        for end in (*self.inward.values(), *self.outward.values()):
            os.set_blocking(end, False)

    def stop(self) -> None:
        if self.pid:
            try:
                os.kill(-1, signal.SIGKILL)
            except ProcessLookupError:
                pass
        for end in (*self.inward.values(), *self.outward.values()):
            os.close(end)
        self.pid, self.inward, self.outward, self.unsent = 0, {}, {}, {}

    def feed(self) -> None:
        for kind, unsent in list(self.unsent.items()):
            try:
                del unsent[: os.write(self.inward[kind], unsent)]
            except BlockingIOError:
                continue
            except BrokenPipeError:
                unsent.clear()
            if not unsent:
                del self.unsent[kind]
                if kind == frames.STDIN:
                    os.close(self.inward.pop(kind))

    def relay(self) -> None:
        """Answers are read first and sent last, so whatever was printed before one arrives before it."""
        packed = b""
        for kind, end in list(self.outward.items()):
            try:
                data = os.read(end, _CHUNK_BYTES)
            except BlockingIOError:
                continue
            if data:
                packed = frames.pack(kind, data) + packed
            else:
                os.close(self.outward.pop(kind))
        _emit(packed)

    def reap(self) -> None:
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self.pid:
                    self.relay()
                    _emit(frames.pack(frames.EXIT, b"%d" % os.waitstatus_to_exitcode(ended[1])))
                    self.stop()
        except ChildProcessError:
            pass

    def obey(self, kind: bytes, payload: bytes) -> None:
        if kind == frames.SOURCE:
            with open("source", "wb") as file:
                file.write(payload)
        elif kind == frames.START:
            self.stop()
            _emit(frames.pack(frames.START))
            if payload:
                self.start(payload.split(b"\0"))
        elif kind in self.inward:
            self.unsent.setdefault(kind, bytearray()).extend(payload)


def main(lifetime_seconds: float) -> None:
    if os.getpid() != 1:
        raise SystemExit("The supervisor ends every process that it can see, so it runs only as process 1.")
    woken, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    child, received, end = Child(), bytearray(), time.monotonic() + lifetime_seconds
    while (left := end - time.monotonic()) > 0:
        writing = [child.inward[kind] for kind in child.unsent]
        readable, _, _ = select.select([0, woken, *child.outward.values()], writing, [], left)
        if 0 in readable:
            if not (data := os.read(0, _CHUNK_BYTES)):
                return
            received += data
            while frame := frames.unpack(received):
                child.obey(*frame)
        child.feed()
        child.relay()
        if woken in readable:
            os.read(woken, _CHUNK_BYTES)
            child.reap()
