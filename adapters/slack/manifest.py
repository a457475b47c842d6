"""The Slack app's manifest, written from the table of commands."""

from collections.abc import Sequence
from typing import Any

from adapters.chat.commands import HOME, Command
from engine.markup import shorten

SCOPES = (
    "commands",
    "chat:write",
    "channels:history",
    "groups:history",
    "im:history",
    "im:write",
    "files:read",
    "files:write",
    "pins:write",
    "users:read",
)


def manifest(commands: Sequence[Command]) -> dict[str, Any]:
    slashes = {}
    for command in commands:
        name = command.path[0]
        if command.name == name:
            slashes[name] = (
                command.description,
                " ".join(f"{option.name}:…" for option in command.options[:5]),
            )
        else:
            words = dict.fromkeys(other.path[1] for other in commands if other.path[0] == name)
            about = "Help, settings, and every other command." if name == HOME else f"Commands for {name}."
            slashes[name] = about, " | ".join(words)
    return {
        "display_information": {"name": "Hotseat", "description": "A mock technical interviewer"},
        "features": {
            "app_home": {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
            "bot_user": {"display_name": "Hotseat", "always_online": False},
            "slash_commands": [
                {"command": f"/{name}", "description": about, "should_escape": True}
                | ({"usage_hint": shorten(hint, 100)} if hint else {})
                for name, (about, hint) in slashes.items()
            ],
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": {"bot_events": ["message.channels", "message.groups", "message.im"]},
            "interactivity": {"is_enabled": True},
            "socket_mode_enabled": True,
            "token_rotation_enabled": False,
        },
    }
