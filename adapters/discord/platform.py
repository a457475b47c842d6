"""Discord as a platform: the gateway's events in, and messages out."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from adapters.chat.hub import Hub
from adapters.chat.platform import Attachment, Incoming
from adapters.chat.splitting import split_reply
from adapters.config import ChatConfig
from adapters.discord import rendering
from adapters.discord.checks import may_read_messages
from adapters.discord.client import new_client, token
from adapters.discord.errors import ARCHIVED, BAD_TOKEN, NO_INTENT, translated
from adapters.discord.interaction import dispatch, download, place_of
from adapters.discord.permissions import invite_link
from engine.chat import Place, Reply
from engine.errors import Refusal

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)
_CLOCK_SKEW_SECONDS = 2.0
_BUSY_REQUESTS_A_SECOND = 25  # half of Discord's limit
_CALM_AFTER_429_SECONDS = 30.0
_SPARE_LOGINS = 20


class DiscordPlatform:
    name = "discord"

    def __init__(self, config: ChatConfig, announce: Callable[[str], None]) -> None:
        self.bot_id = ""
        self._token = token(config)
        self._announce = announce
        self._requests: deque[float] = deque(maxlen=_BUSY_REQUESTS_A_SECOND)
        self._limited_until = 0.0
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._count_request)
        trace.on_request_end.append(self._note_limit)
        self._client = new_client(config, trace)
        self._listening = False

    async def run(self, hub: Hub) -> None:
        self._listen(hub)
        self._listening = True
        try:
            with translated():
                await self._log_in(hub)
                await self._client.connect()
        except discord.LoginFailure:
            raise Refusal(BAD_TOKEN) from None
        except discord.PrivilegedIntentsRequired:
            raise Refusal(NO_INTENT) from None
        except discord.ConnectionClosed as error:
            raise Refusal(f"Discord closed the connection for good, with code {error.code}.") from None
        finally:
            self._listening = False

    async def _log_in(self, hub: Hub) -> None:
        client = self._client
        await client.login(self._token)
        assert client.application and client.user
        if not may_read_messages(client.application):
            raise Refusal(NO_INTENT)
        self.bot_id = str(client.user.id)
        client.shard_count, gateway, logins = await client.http.get_bot_gateway()
        if logins["remaining"] < client.shard_count + _SPARE_LOGINS:
            minutes = logins["reset_after"] // 60_000 + 1
            raise Refusal(f"Discord resets a token that logs in too often. Start again in {minutes} minutes.")
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        commands = rendering.slash_commands(list(hub.commands.values()))
        await client.http.bulk_upsert_global_commands(client.application.id, commands)
        self._announce(
            f"Discord: signed in as {client.user.name}. Invite link: {invite_link(client.application.id)}"
        )

    def _listen(self, hub: Hub) -> None:
        @self._client.event
        async def on_shard_connect(_: int) -> None:  # a new session; a resumed one replays what we missed
            hub.intake.fell_behind()

        @self._client.event
        async def on_message(message: discord.Message) -> None:
            in_thread = isinstance(message.channel, discord.Thread | discord.PartialMessageable)
            if self._listening and in_thread and _is_spoken(message):
                place = place_of(message.guild.id if message.guild else None, message.channel.id)
                hub.tasks.start(hub.intake.receive(place, self._incoming(place, message)))

        @self._client.event
        async def on_raw_message_edit(event: discord.RawMessageUpdateEvent) -> None:
            if event.message.edited_at:  # a link's preview arrives as an update too
                await on_message(event.message)

        @self._client.event
        async def on_raw_typing(event: discord.RawTypingEvent) -> None:
            if self._listening and not isinstance(
                self._client.get_channel(event.channel_id), discord.TextChannel
            ):
                hub.tasks.start(
                    hub.intake.typing(place_of(event.guild_id, event.channel_id), str(event.user_id))
                )

        @self._client.event
        async def on_interaction(event: discord.Interaction) -> None:
            if self._listening and event.guild_id:
                hub.tasks.start(dispatch(hub, event))

    async def close(self) -> None:
        await self._client.close()

    def pieces(self, reply: Reply) -> list[Reply]:
        return split_reply(reply, rendering.PIECE_CHARACTERS)

    async def post(self, place: Place, piece: Reply, token: str) -> str:
        sending = "Send Messages in Threads" if place.thread else "Send Messages"
        with translated("Attach Files" if piece.files else sending):
            message = await self._channel(place).send(
                rendering.content(piece),
                files=rendering.files(piece),
                view=rendering.view(piece),
                nonce=token,
                suppress_embeds=True,
            )
        return str(message.id)

    async def find(self, place: Place, piece: Reply, token: str, since: float) -> str | None:
        # History does not show nonces, so the text must do.
        wanted = rendering.content(piece), len(piece.files)
        for message in reversed(await self._messages(place, since - _CLOCK_SKEW_SECONDS)):
            if (
                str(message.author.id) == self.bot_id
                and (message.content, len(message.attachments)) == wanted
            ):
                return str(message.id)
        return None

    async def edit(self, place: Place, message: str, piece: Reply) -> None:
        async def attempt() -> None:
            await (
                self._channel(place)
                .get_partial_message(int(message))
                .edit(
                    content=rendering.content(piece),
                    attachments=rendering.files(piece),
                    view=rendering.view(piece),
                )
            )

        with translated("View Channel"):
            try:
                await attempt()
            except discord.HTTPException as error:
                if error.code != ARCHIVED:
                    raise
                await self._client.http.edit_channel(place.channel, archived=False)
                await attempt()

    async def archive(self, place: Place) -> None:
        if place.thread:
            with translated("Manage Threads"):
                await self._client.http.edit_channel(place.channel, archived=True)

    async def pin(self, place: Place, message: str) -> None:
        with translated("Pin Messages"):
            await self._channel(place).get_partial_message(int(message)).pin()

    async def show_typing(self, place: Place) -> None:
        now = time.monotonic()
        busy = len(self._requests) == self._requests.maxlen and now - self._requests[0] < 1
        if not busy and now > self._limited_until:
            self._requests.append(now)  # at once, so that a burst of indicators sees itself
            with translated():
                async with asyncio.timeout(2):  # the library would wait out a rate limit
                    await self._channel(place).typing()

    async def history(self, place: Place, since: float) -> list[Incoming]:
        return [
            self._incoming(place, message)
            for message in await self._messages(place, since)
            if _is_spoken(message)
        ]

    def link(self, place: Place) -> str:
        return f"https://discord.com/channels/{place.tenant.removeprefix('discord:')}/{place.channel}"

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(place.channel))

    async def _messages(self, place: Place, since: float) -> list[discord.Message]:
        with translated("View Channel", "Read Message History"):
            history = self._channel(place).history(limit=None, after=datetime.fromtimestamp(since, UTC))
            return [message async for message in history]

    def _incoming(self, place: Place, message: discord.Message) -> Incoming:
        return Incoming(
            id=str(message.id),
            author=str(message.author.id),
            text=message.content,
            sent_at=message.created_at.timestamp(),
            edited_at=message.edited_at.timestamp() if message.edited_at else None,
            link=f"{self.link(place)}/{message.id}",
            attachments=tuple(
                Attachment(file.filename, file.size, partial(download, self._client, file.url))
                for file in message.attachments
            ),
        )

    async def _count_request(self, _: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if request.url.name != "typing":
            self._requests.append(time.monotonic())

    async def _note_limit(self, _: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        if request.response.status == 429:
            self._limited_until = time.monotonic() + _CALM_AFTER_429_SECONDS


def _is_spoken(message: discord.Message) -> bool:
    return message.type in _SPOKEN and not message.author.bot
