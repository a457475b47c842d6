from typing import Protocol

Frame = tuple[bytes, bytes]


class Unavailable(Exception):
    """A failure or a refusal of ours, as one sentence for the user. It is never the candidate's verdict."""


class SandboxLost(Unavailable):
    def __init__(self) -> None:
        super().__init__("The sandbox stopped answering, so the code was not judged.")


class Box(Protocol):
    """One single-use sandbox, spoken to in the frames of `sandbox.guest.frames`. Its calls block."""

    runner: str
    slowdown: float  # time limits are multiplied by this
    rehearsed: bool  # its harness is already running

    def send(self, *frames: Frame) -> None: ...

    def receive(self, seconds: float) -> Frame | None:
        """None when nothing came in time."""

    def close(self) -> None:
        """Ends whatever is running. Any thread may call it, any number of times."""
