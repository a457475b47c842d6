"""One command or click, and the ways to answer it."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from adapters.chat.arguments import Given
from adapters.chat.commands import Command
from engine.chat import Person, Place, Reply

if TYPE_CHECKING:
    from adapters.chat.hub import Hub
    from engine.app import Engine


class Interaction(ABC):
    """The hub acknowledges it in time, however long its handler takes. A Refusal is shown privately."""

    def __init__(self, hub: "Hub", id: str, person: Person, place: Place, channel: str | None) -> None:
        self.hub = hub
        self.id = id  # the same if the platform delivers it again
        self.person = person
        self.place = place
        self.channel = channel  # of a thread, its parent; None in a direct message

    @property
    def engine(self) -> "Engine":
        return self.hub.engine

    async def reply(self, reply: Reply | str, *, public: bool = False) -> None:
        """Seen by this person alone, unless `public`. What must survive a crash goes by `hub.post`."""
        for piece in self._pieces(reply):
            await self._send(piece, public)

    async def update(self, reply: Reply | str) -> None:
        """Replace the message that was clicked. What does not fit in it follows privately."""
        first, *rest = self._pieces(reply)
        await self._replace(first)
        for piece in rest:
            await self._send(piece, False)

    def _pieces(self, reply: Reply | str) -> list[Reply]:
        return self.hub.platform.pieces(Reply(text=reply) if isinstance(reply, str) else reply)

    @abstractmethod
    async def acknowledge(self) -> None:
        """Tell the platform that an answer is coming, unless one has been given."""

    @abstractmethod
    async def open_form(self, command: Command, given: Given) -> None:
        """Ask for its long texts (on Slack, files too), then run it with those and `given`. Call it first."""

    @abstractmethod
    async def open_thread(self, subject: str, *, private: bool) -> Place: ...

    @abstractmethod
    async def manages(self) -> bool:
        """Whether this person manages the server or workspace."""

    @abstractmethod
    async def _send(self, piece: Reply, public: bool) -> None: ...

    @abstractmethod
    async def _replace(self, piece: Reply) -> None: ...
