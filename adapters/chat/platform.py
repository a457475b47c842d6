"""What a chat platform must do, and the ways in which it can fail."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from adapters.parsing.attachments import too_big, unread
from engine.chat import File, Place, Reply
from engine.errors import Refusal
from engine.markup import inert

if TYPE_CHECKING:
    from adapters.chat.hub import Hub


class PlatformError(Refusal):
    """The platform did not do it. The message is fit for a user."""


class Unavailable(PlatformError):
    """Worth another try. The request may have taken effect all the same."""

    def __init__(self, message: str, retry_after_seconds: float = 0) -> None:
        super().__init__(message)
        self.retry_after_seconds = retry_after_seconds


class Forbidden(PlatformError):
    """Until an administrator makes the fix that the message names."""


class Gone(PlatformError):
    """The thread or the message no longer exists, or is closed for good."""


class TooLong(PlatformError):
    pass


@dataclass(frozen=True)
class Attachment:
    name: str
    size: int
    download: Callable[[], Awaitable[bytes]]

    async def fetch(self, max_bytes: int) -> File:
        if self.size > max_bytes:
            raise Refusal(inert(too_big(self.name, max_bytes)))
        try:
            return File(name=self.name, content=await self.download())
        except PlatformError as error:
            raise Refusal(inert(unread(self.name, str(error)))) from error


@dataclass(frozen=True)
class Incoming:
    """A person's message, with its text as the platform gave it."""

    id: str
    author: str
    text: str
    sent_at: float
    edited_at: float | None
    link: str
    attachments: tuple[Attachment, ...] = ()


class Platform(Protocol):
    """A piece is a reply that fits one message. Its token is the same at every attempt to post it."""

    name: str
    bot_id: str

    async def run(self, hub: "Hub") -> None:
        """Hand events to the hub until cancelled, calling `hub.intake.fell_behind` on each new session."""

    async def close(self) -> None: ...

    def pieces(self, reply: Reply) -> list[Reply]: ...

    async def post(self, place: Place, piece: Reply, token: str) -> str:
        """The id of the new message."""

    async def find(self, place: Place, piece: Reply, token: str, since: float) -> str | None:
        """The id of the message, if an earlier attempt did post it."""

    async def edit(self, place: Place, message: str, piece: Reply) -> None: ...

    async def archive(self, place: Place) -> None: ...

    async def pin(self, place: Place, message: str) -> None: ...

    async def show_typing(self, place: Place) -> None: ...

    async def history(self, place: Place, since: float) -> list[Incoming]:
        """Oldest first."""

    def link(self, place: Place) -> str: ...
