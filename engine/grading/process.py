"""The judge, in a process of its own.

On threads of the main process it would take the interpreter's lock at every query and every write to a
socket, and so slow all the interviews that are not waiting for it.
"""

import ctypes
import logging
import os
import queue
import signal
import subprocess
import sys
import threading
import traceback
import weakref
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.grading.judge import Judge

log = logging.getLogger(__name__)

NICENESS = 10
_TUNING = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}  # large pages, as each inference reads every weight


class Lost(Exception):
    """The process has ended, or could not load the models."""


class Fault(Exception):
    """The judge raised. Its own message is left behind, since that may quote the candidate."""


class JudgeProcess:
    """Every call blocks. Up to `width` threads are served at once."""

    def __init__(self, cache_dir: Path, width: int, *, in_spare_time: bool = False) -> None:
        ours, theirs = zip(*(Pipe() for _ in range(width)), strict=True)
        handles = [line.fileno() for line in theirs]
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, cache_dir, *map(str, [int(in_spare_time), *handles])],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=handles,
            process_group=0,  # Ctrl-C is for us alone
            env=_TUNING | os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
        for line in theirs:
            line.close()
        self.pid = process.pid
        weakref.finalize(self, _end, process)
        self._idle: queue.SimpleQueue[Connection] = queue.SimpleQueue()
        for line in ours:
            self._idle.put(line)
        try:
            complaint = ours[0].recv()
        except EOFError:
            complaint = "their process ended while it loaded them"
        if complaint:
            raise Lost(complaint)

    def call(self, method: str, *arguments: object) -> Any:
        line = self._idle.get()
        try:
            line.send((method, arguments))
            result = line.recv()
        except (EOFError, OSError):
            raise Lost from None
        finally:
            self._idle.put(line)
        if isinstance(result, Fault):
            log.error("The grader raised %s", result)
            raise result
        return result


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.wait()


def _give_way(in_spare_time: bool) -> None:
    """When every core is busy, receiving and sending come first."""
    os.nice(NICENESS)
    if in_spare_time and sys.platform == "linux":
        # A nice process may still finish its time slice, and one reply meets dozens of those.
        with suppress(OSError):  # gVisor has no such policy
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _answer(judge: "Judge", line: Connection) -> None:
    with suppress(EOFError, OSError):
        while True:
            method, arguments = line.recv()
            try:
                result = getattr(judge, method)(*arguments)
            except Exception as error:
                result = Fault(f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}")
            line.send(result)
    os._exit(0)  # our parent has gone, however that came about


def _serve(cache_dir: Path, in_spare_time: bool, lines: Sequence[Connection]) -> None:
    # systemd signals every process of a service, and the steps in flight still need us.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        from engine.grading.judge import Judge
        from engine.grading.networks import Networks

        judge = Judge(Networks(cache_dir))
    except Exception as error:  # onnxruntime and tokenizers share no narrower class
        lines[0].send(str(error) or type(error).__name__)
        return
    with suppress(AttributeError):  # glibc alone has this, and keeps what loading freed
        ctypes.CDLL(None).malloc_trim(0)
    _give_way(in_spare_time)
    lines[0].send(None)
    for line in lines:
        threading.Thread(target=_answer, args=(judge, line)).start()


if __name__ == "__main__":
    # By its own name, so that what it sends back can be unpickled.
    from engine.grading import process

    is_spare, *handles = map(int, sys.argv[2:])
    with suppress(BrokenPipeError):
        process._serve(Path(sys.argv[1]), bool(is_spare), list(map(Connection, handles)))
