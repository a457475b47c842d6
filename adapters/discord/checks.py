"""Whether Discord is set up, for `hotseat doctor`."""

import discord

from adapters.chat.platform import PlatformError
from adapters.config import ChatConfig
from adapters.discord.client import new_client, token
from adapters.discord.errors import BAD_TOKEN, NO_INTENT, translated
from adapters.discord.permissions import invite_link


def may_read_messages(application: discord.AppInfo) -> bool:
    return application.flags.gateway_message_content or application.flags.gateway_message_content_limited


async def check(config: ChatConfig) -> list[tuple[bool, str]]:
    """Over HTTP alone, since gateway logins are rationed."""
    async with new_client(config) as client:
        try:
            with translated():
                await client.login(token(config))
                application = await client.application_info()
                invited = bool(await client.http.get_guilds(1, with_counts=False))
        except discord.LoginFailure:
            return [(False, BAD_TOKEN)]
        except PlatformError as error:
            return [(False, str(error))]
    reads, link = may_read_messages(application), invite_link(application.id)
    return [
        (True, f"Discord accepts the token of {application.name}."),
        (reads, "Discord's Message Content Intent is on." if reads else NO_INTENT),
        (
            invited,
            "The bot is in a Discord server." if invited else f"The bot is in no server. Invite it: {link}",
        ),
    ]
