"""People, places and replies, in terms that every platform can render."""

from typing import Literal

from pydantic import ConfigDict

from sandbox.model import Value


class Person(Value):
    """Someone in one server or workspace. The same human elsewhere is another person."""

    tenant: str  # "discord:<server>", "slack:<workspace>" or "terminal"
    id: str


class Place(Value):
    platform: str
    tenant: str
    channel: str
    thread: str = ""  # empty: the channel or direct message itself
    private: bool = False

    @property
    def key(self) -> str:
        """Unique on its platform. A direct message on Discord names no server, so neither does this."""
        return f"{self.platform}/{self.channel}/{self.thread}"


class Button(Value):
    action: str  # "<feature>:<arguments>", at most 100 characters; it must outlive a restart
    label: str
    primary: bool = False


class Choice(Value):
    value: str
    label: str


class Menu(Value):
    action: str
    placeholder: str
    choices: tuple[Choice, ...]  # at most 25
    chosen: str | None = None


class File(Value):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    content: bytes
    alt: str = ""


class Reply(Value):
    """`text` is Markdown, with anything that a user or a program wrote passed through engine.markup."""

    text: str
    buttons: tuple[Button, ...] = ()
    menus: tuple[Menu, ...] = ()
    files: tuple[File, ...] = ()
    then: Literal["archive", "pin"] | None = None
