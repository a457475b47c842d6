"""What the bot asks of a server."""

import discord

from adapters.chat.platform import Forbidden
from adapters.discord.errors import grant

NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "create_public_threads": "Create Public Threads",
    "create_private_threads": "Create Private Threads",
    "send_messages_in_threads": "Send Messages in Threads",
    "read_message_history": "Read Message History",
    "attach_files": "Attach Files",
    "pin_messages": "Pin Messages",
}
INTENTS = discord.Intents(guilds=True, guild_messages=True, guild_typing=True, message_content=True)


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(NAMES, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def require_for_interview(held: discord.Permissions, *, private: bool) -> None:
    """Up front, since a thread that we cannot write in leaves no way to say what is wrong."""
    create = "create_private_threads" if private else "create_public_threads"
    needed = ("view_channel", create, "send_messages_in_threads", "read_message_history", "attach_files")
    if missing := [NAMES[name] for name in needed if not getattr(held, name)]:
        raise Forbidden(grant(*missing))
