"""The platforms that have tokens. Each library is imported only if it is needed."""

from collections.abc import Callable

from adapters.chat.platform import Platform
from adapters.config import ChatConfig
from engine.errors import Refusal


def configured_platforms(config: ChatConfig, announce: Callable[[str], None]) -> list[Platform]:
    platforms: list[Platform] = []
    if config.discord_token:
        from adapters.discord.platform import DiscordPlatform

        platforms.append(DiscordPlatform(config, announce))
    if config.slack_bot_token or config.slack_app_token:
        from adapters.slack.platform import SlackPlatform

        platforms.append(SlackPlatform(config, announce))
    if not platforms:
        raise Refusal(
            "No chat platform is set up. Set DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN "
            "(see docs/discord.md and docs/slack.md). `hotseat practice` needs neither."
        )
    return platforms


async def check_platforms(config: ChatConfig) -> list[tuple[bool, str]]:
    results = []
    if config.discord_token:
        from adapters.discord.checks import check as check_discord

        results += await check_discord(config)
    if config.slack_bot_token or config.slack_app_token:
        from adapters.slack.checks import check as check_slack

        results += await check_slack(config)
    return results
