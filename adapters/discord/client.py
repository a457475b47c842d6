"""The discord.py client, set up to ping nobody and to keep little in memory."""

import logging

import aiohttp
import discord
import discord.http

from adapters.config import ChatConfig
from adapters.discord.permissions import INTENTS

# It warns that voice channels need more libraries, and we join none.
logging.getLogger("discord.client").addFilter(lambda record: "voice" not in str(record.msg))


def new_client(config: ChatConfig, trace: aiohttp.TraceConfig | None = None) -> discord.AutoShardedClient:
    discord.http.Route.BASE = config.discord_api_url.rstrip("/")
    return discord.AutoShardedClient(
        intents=INTENTS,
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
        http_trace=trace or aiohttp.TraceConfig(),
    )


def token(config: ChatConfig) -> str:
    return config.discord_token.get_secret_value().strip() if config.discord_token else ""
