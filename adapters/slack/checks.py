"""Whether Slack is set up, for `hotseat doctor`."""

from adapters.config import ChatConfig
from adapters.slack.manifest import SCOPES
from adapters.slack.web import Web
from engine.errors import Refusal


async def check(config: ChatConfig) -> list[tuple[bool, str]]:
    results = []
    try:
        web = Web(config)
        async with web.session:
            await web.sign_in()
            results.append((True, f"Slack accepts the bot token, for {web.identity['team']}."))
            for step, passed in (
                (web.require(*SCOPES), "The Slack app has every scope that it needs."),
                (web.socket_url(), "Slack accepts the app-level token."),
            ):
                try:
                    await step
                    results.append((True, passed))
                except Refusal as refusal:
                    results.append((False, str(refusal)))
    except Refusal as refusal:
        results.append((False, str(refusal)))
    return results
