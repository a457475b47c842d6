import threading

from sandbox.model import Program, Signature
from sandbox.runners.box import Box, Unavailable
from sandbox.runners.choice import Runners
from sandbox.session import Session


class Job:
    """The sandboxes that one submission opens, so that cancelling it can end them from another thread."""

    def __init__(self, runners: Runners, seconds: float) -> None:
        self.seconds = seconds
        self.runner = ""
        self.cancelled = False
        self._runners = runners
        self._boxes: list[Box] = []
        self._lock = threading.Lock()

    def open(self, program: Program, signature: Signature | None = None) -> Session:
        if not self.cancelled:
            box = self._runners.open(program.language)
            with self._lock:
                self._boxes.append(box)
                self.runner = self.runner or box.runner
                if not self.cancelled:
                    return Session(box, program, signature)
            box.close()
        raise Unavailable("The run was cancelled.")

    def cancel(self) -> None:
        with self._lock:
            self.cancelled = True
            for box in self._boxes:
                box.close()
