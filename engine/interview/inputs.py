"""What a candidate can send to an interview."""

from typing import Literal

from engine.chat import File
from sandbox.model import Value

MAX_PROSE_CHARACTERS = 12_000

Action = Literal[
    "hint", "skip", "run", "score", "pause", "resume", "end", "dispute", "good", "flag", "regrade"
]  # fmt: skip


class CodeBlock(Value):
    language: str | None  # None: pseudocode, or a language that we do not run
    source: str


class Message(Value):
    kind: Literal["message"] = "message"
    id: str
    at: float  # when the platform says that it was sent or edited, in Unix seconds
    prose: str = ""
    code: tuple[CodeBlock, ...] = ()
    images: tuple[File, ...] = ()
    audio: File | None = None
    notices: tuple[str, ...] = ()  # for the candidate, from reading it: "I straightened curly quotes."
    link: str | None = None
    edited: bool = False


class Control(Value):
    kind: Literal["control"] = "control"
    action: Action
    round: int | None = None  # the question whose button it was, counted from 0
    point: int | None = None
    at: float | None = None  # when it was sent, if it was typed
