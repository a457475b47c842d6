"""How a feature declares its commands, clicks and hooks. Every platform's form of them derives from this."""

from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, Literal

from engine.chat import File, Person
from engine.interview.options import Options

if TYPE_CHECKING:
    from adapters.chat.hub import Hub
    from adapters.chat.interaction import Interaction
    from engine.app import Engine

HOME = "hotseat"
MAX_CHOICES = 25


class Access(Enum):
    ANYONE = "anyone"
    ORGANISER = "organiser"  # managers count as organisers
    MANAGER = "manager"


@dataclass(frozen=True)
class Option:
    name: str
    description: str  # at most 100 characters
    kind: Literal["text", "integer", "boolean", "file", "person", "channel"] = "text"
    required: bool = False
    choices: tuple[str, ...] = ()
    alias: Callable[[str], str | None] | None = None  # from another name for a choice, to the choice
    suggest: Callable[["Engine", Person], Awaitable[Sequence[str]]] | None = None  # narrowed as one types
    minimum: int = 0
    maximum: int = 1_000_000
    long: bool = False  # text that may hold spaces, colons and lines
    max_characters: int = 200
    max_bytes: int = 64 * 1024


@dataclass(frozen=True)
class Arguments:
    """Checked against the command's options. One that was left out reads as None."""

    values: Mapping[str, str | int | bool | File] = field(default_factory=dict)

    def text(self, name: str) -> str | None:
        """Also the id of a person or a channel."""
        return value if isinstance(value := self.values.get(name), str) else None

    def integer(self, name: str) -> int | None:
        return value if isinstance(value := self.values.get(name), int) else None

    def boolean(self, name: str) -> bool | None:
        return value if isinstance(value := self.values.get(name), bool) else None

    def file(self, name: str) -> File | None:
        return value if isinstance(value := self.values.get(name), File) else None


@dataclass(frozen=True)
class Command:
    """`name` is "quiz", "hotseat forget" or "hotseat packs import". A group is not itself a command."""

    name: str
    description: str  # at most 100 characters
    handle: Callable[["Interaction", Arguments], Awaitable[None]]
    options: tuple[Option, ...] = ()
    access: Access = Access.ANYONE

    @property
    def path(self) -> list[str]:
        return self.name.split()


@dataclass(frozen=True)
class Click:
    """Handles each action "<prefix>:<rest>", and is given the rest. A menu appends ":<value>" to it.

    The longest prefix wins, so "quiz:stop" may need more access than "quiz".
    """

    prefix: str
    handle: Callable[["Interaction", str], Awaitable[None]]
    access: Access = Access.ANYONE


@dataclass(frozen=True)
class Feature:
    commands: tuple[Command, ...] = ()
    clicks: tuple[Click, ...] = ()
    # Given a tenant: its default options, and the channels that it allows (none means all).
    default_options: Callable[["Engine", str], Awaitable[Options]] | None = None
    allowed_channels: Callable[["Engine", str], Awaitable[Collection[str]]] | None = None
    is_organiser: Callable[["Engine", Person], Awaitable[bool]] | None = None
    # Runs once for each platform, from when it has caught up until it stops.
    background: Callable[["Hub"], Coroutine[Any, Any, None]] | None = None


def commands_of(features: Sequence[Feature]) -> list[Command]:
    return [command for feature in features for command in feature.commands]
