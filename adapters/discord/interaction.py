"""Discord's commands, clicks, forms and autocomplete."""

import asyncio
from functools import partial
from typing import Any, Final, cast
from urllib.parse import parse_qsl, urlencode

import discord

from adapters.chat.arguments import Given
from adapters.chat.commands import Command
from adapters.chat.hub import Hub
from adapters.chat.interaction import Interaction
from adapters.chat.platform import Attachment
from adapters.discord import permissions, rendering
from adapters.discord.errors import translated
from engine.chat import Person, Place, Reply
from engine.errors import Refusal
from engine.markup import shorten

_FORM_CHARACTERS = 4000
_WEEK_MINUTES: Final = 10080
_MENTIONS = {6: "<@{}>", 7: "<#{}>"}
_ATTACHMENT = 11


def place_of(guild_id: int | None, channel_id: int, *, thread: bool = True, private: bool = False) -> Place:
    """A Discord thread is a channel of its own, and its events do not name its parent."""
    channel = str(channel_id)
    return Place(
        platform="discord",
        tenant=f"discord:{guild_id}",
        channel=channel,
        thread=channel if thread else "",
        private=private,
    )


async def download(client: discord.Client, url: str) -> bytes:
    with translated():
        return await client.http.get_from_cdn(url)


async def dispatch(hub: Hub, event: discord.Interaction) -> None:
    interaction = DiscordInteraction(hub, event)
    data = cast("dict[str, Any]", event.data)
    if event.type is discord.InteractionType.component:
        await hub.click(interaction, ":".join([data["custom_id"], *data.get("values", ())]))
    elif event.type is discord.InteractionType.modal_submit:
        name, _, carried = data["custom_id"].partition("?")
        fields = [row.get("component") or row["components"][0] for row in data["components"]]
        typed = {field["custom_id"]: field["value"] for field in fields}
        async with hub.answering(interaction):
            if not any(typed.values()):
                raise Refusal("The form was empty.")
            await hub.command(interaction, name, dict(parse_qsl(carried)) | typed)
    else:
        name, options = data["name"], data.get("options", [])
        while options and "value" not in options[0]:
            name, options = f"{name} {options[0]['name']}", options[0].get("options", [])
        if event.type is discord.InteractionType.autocomplete:
            focused = next(option for option in options if option.get("focused"))
            found = await hub.suggest(interaction, name, focused["name"], str(focused["value"]))
            await event.response.autocomplete([discord.app_commands.Choice(name=v, value=v) for v in found])
        else:
            await hub.command(interaction, name, {o["name"]: _value(event, data, o) for o in options})


def _value(event: discord.Interaction, data: dict[str, Any], option: dict[str, Any]) -> str | Attachment:
    if option["type"] == _ATTACHMENT:
        file = data["resolved"]["attachments"][option["value"]]
        return Attachment(file["filename"], file["size"], partial(download, event.client, file["url"]))
    return _MENTIONS.get(option["type"], "{}").format(option["value"])


class DiscordInteraction(Interaction):
    def __init__(self, hub: Hub, event: discord.Interaction) -> None:
        thread = event.channel if isinstance(event.channel, discord.Thread) else None
        private = bool(thread and thread.is_private())
        place = place_of(event.guild_id, event.channel_id or 0, thread=bool(thread), private=private)
        person = Person(tenant=place.tenant, id=str(event.user.id))
        super().__init__(
            hub, str(event.id), person, place, str(thread.parent_id) if thread else place.channel
        )
        self._event = event
        self._responding = asyncio.Lock()  # there is one first response, and the hub's timer races for it
        self._thinking = False

    async def acknowledge(self) -> None:
        async with self._responding:
            if not self._event.response.is_done():
                self._thinking = self._event.type is not discord.InteractionType.component
                with translated():
                    await self._event.response.defer(ephemeral=True, thinking=self._thinking)

    async def open_form(self, command: Command, given: Given) -> None:
        asked = [option for option in command.options if option.long]
        carried = {name: value for name, value in given.items() if name not in {o.name for o in asked}}
        form = discord.ui.Modal(title=f"/{command.name}", custom_id=f"{command.name}?{urlencode(carried)}")
        for option in asked:
            field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
                custom_id=option.name,
                style=discord.TextStyle.paragraph,
                placeholder=option.description,
                default=str(given.get(option.name, ""))[:_FORM_CHARACTERS] or None,
                required=option.required,
                max_length=min(option.max_characters, _FORM_CHARACTERS),
            )
            form.add_item(discord.ui.Label(text=option.name.capitalize(), component=field))
        form.stop()
        async with self._responding:
            if self._event.response.is_done():
                raise Refusal("I was too slow to open the form. Please try again.")
            with translated():
                await self._event.response.send_modal(form)

    async def open_thread(self, subject: str, *, private: bool) -> Place:
        here = self._event.channel
        channel = here.parent if isinstance(here, discord.Thread) else here
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            raise Refusal("I can open a thread only in an ordinary text channel. Try there.")
        permissions.require_for_interview(self._event.app_permissions, private=private)
        with translated("Create Private Threads" if private else "Create Public Threads"):
            thread = await channel.create_thread(
                name=shorten(f"Interview: {self._event.user.display_name}, {subject}", 100),
                type=discord.ChannelType.private_thread if private else discord.ChannelType.public_thread,
                auto_archive_duration=_WEEK_MINUTES,
                invitable=False,
            )
            await thread.add_user(self._event.user)
        return place_of(self._event.guild_id, thread.id, private=private)

    async def manages(self) -> bool:
        return self._event.permissions.manage_guild or self._event.permissions.administrator

    async def _send(self, piece: Reply, public: bool) -> None:
        async with self._responding:
            with translated():
                if self._thinking and public:
                    # The first follow-up would take the private placeholder's place, and be private too.
                    await self._event.delete_original_response()
                self._thinking = False
                send = (
                    self._event.followup.send
                    if self._event.response.is_done()
                    else self._event.response.send_message
                )
                await send(
                    rendering.content(piece),
                    files=rendering.files(piece),
                    view=rendering.view(piece),
                    ephemeral=not public,
                    suppress_embeds=True,
                )

    async def _replace(self, piece: Reply) -> None:
        if self._event.message is None:
            await self._send(piece, False)
            return
        async with self._responding:
            with translated():
                done = self._event.response.is_done()
                edit = self._event.edit_original_response if done else self._event.response.edit_message
                await edit(
                    content=rendering.content(piece),
                    attachments=rendering.files(piece),
                    view=rendering.view(piece),
                )
