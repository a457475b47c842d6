"""Discord's failures in the terms that all platforms share."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from adapters.chat.platform import Forbidden, Gone, PlatformError, TooLong, Unavailable

ARCHIVED = 50083
_LOCKED = 160005
_AUTOMOD = 200000

BAD_TOKEN = "Discord refused DISCORD_TOKEN. In the developer portal, open Bot and press Reset Token."
NO_INTENT = (
    "Discord will not let me read answers. In the developer portal, open Bot and turn on "
    "Message Content Intent."
)


def grant(*permissions: str) -> str:
    return (
        f"I lack {', '.join(permissions)} in this channel. Someone who manages the server can grant that to "
        "my role under Edit Channel, Permissions."
    )


@contextmanager
def translated(*needs: str) -> Iterator[None]:
    """`needs` names the permissions to ask for if the request is forbidden."""
    try:
        yield
    except discord.HTTPException as error:
        if error.status == 429 or error.status >= 500:
            wait = float(error.response.headers.get("Retry-After", 0))
            raise Unavailable("Discord is busy or down. Please try again shortly.", wait) from error
        if error.status == 404 or error.code == _LOCKED:
            raise Gone("That thread or message is deleted or locked.") from error
        if error.code == _AUTOMOD:
            raise PlatformError("This server's AutoMod blocked it.") from error
        if error.status in (401, 403):
            raise Forbidden(
                BAD_TOKEN if error.status == 401 else grant(*needs or ["a permission"])
            ) from error
        if "or fewer in length" in error.text and "In content" in error.text:
            raise TooLong("It was too long for Discord.") from error
        raise PlatformError(f"Discord refused it, with code {error.code}.") from error
    except (aiohttp.ClientError, OSError) as error:
        raise Unavailable("I could not reach Discord. Please try again shortly.") from error
