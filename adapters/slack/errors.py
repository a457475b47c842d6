"""Slack's failures in the terms that all platforms share."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
from slack_sdk.errors import SlackApiError, SlackRequestError

from adapters.chat.platform import Forbidden, Gone, PlatformError, TooLong, Unavailable

_BUSY = "Slack is busy or down. Please try again shortly."
_INVITE = "I am not in this channel. Type `/invite @Hotseat` here, then try again."
_PASSING = {
    "ratelimited",
    "rate_limited",
    "internal_error",
    "fatal_error",
    "service_unavailable",
    "request_timeout",
}
_GONE = {"is_archived", "thread_not_found", "message_not_found", "restricted_action_thread_locked"}
_BAD_TOKEN = {
    "invalid_auth",
    "not_authed",
    "token_revoked",
    "token_expired",
    "account_inactive",
    "not_allowed_token_type",
}
_FIXES = {
    "not_in_channel": _INVITE,
    "channel_not_found": _INVITE,
    "restricted_action": "This workspace does not let me post here. An administrator can allow it.",
    "messages_tab_disabled": "Direct messages to me are off. Turn on Messages Tab under App Home.",
}

BAD_BOT_TOKEN = "Slack refused SLACK_BOT_TOKEN. Copy the bot token (xoxb-…) from OAuth & Permissions."
BAD_APP_TOKEN = (
    "SLACK_APP_TOKEN must be an app-level token (xapp-…) with the scope `connections:write`. "
    "Make one under Basic Information, App-Level Tokens."
)


def add_scope(*scopes: str) -> str:
    names = ", ".join(f"`{scope}`" for scope in scopes)
    return (
        f"The Slack app lacks the scope {names}. Add that under OAuth & Permissions, then reinstall the app."
    )


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except SlackApiError as error:
        response = error.response
        # A reply that is not JSON, such as a proxy's error page, comes wrapped in another type.
        data = getattr(response, "data", None)
        code = data.get("error", "") if isinstance(data, dict) else ""
        if not code or code in _PASSING or response.status_code >= 429:
            raise Unavailable(_BUSY, float(response.headers.get("Retry-After", 0))) from error
        if code == "missing_scope":
            raise Forbidden(add_scope(response["needed"])) from error
        if code in _FIXES or code in _BAD_TOKEN:
            raise Forbidden(_FIXES.get(code, BAD_BOT_TOKEN)) from error
        if code in _GONE:
            raise Gone("That thread or message is deleted, archived or locked.") from error
        if code in ("msg_too_long", "msg_blocks_too_long"):
            raise TooLong("It was too long for Slack.") from error
        raise PlatformError(f"Slack refused it: `{code}`.") from error
    except (aiohttp.ClientError, OSError, SlackRequestError) as error:
        raise Unavailable("I could not reach Slack. Please try again shortly.") from error
