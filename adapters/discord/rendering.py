"""Replies and commands in Discord's forms."""

import io
import re
from collections.abc import Sequence
from typing import Any

import discord

from adapters.chat.commands import HOME, Command, Option
from adapters.chat.mentions import TARGET
from engine.chat import Reply
from engine.markup import shorten

PIECE_CHARACTERS = 2000
# Code and escapes are matched first, so that nothing inside them is taken for a mention.
_MENTION = re.compile(rf"```.*?```|\\.|\[[\w ]+\]\({TARGET.pattern}\)", re.DOTALL)
_OPTION_TYPES = {"text": 3, "integer": 4, "boolean": 5, "person": 6, "channel": 7, "file": 11}
_SUBCOMMAND, _GROUP = 1, 2
_IN_SERVERS_ONLY = [0]


def content(piece: Reply) -> str:
    """Discord reads our Markdown as it is. The client's allowed_mentions keeps a mention from pinging."""

    def mention(match: re.Match[str]) -> str:
        return f"<{'@' if match[1] == 'person' else '#'}{match[2]}>" if match[1] else match[0]

    return _MENTION.sub(mention, piece.text).strip()


def files(piece: Reply) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(file.content), file.name, description=shorten(file.alt, 1024) or None)
        for file in piece.files
    ]


def view(piece: Reply) -> discord.ui.View:
    layout = discord.ui.View(timeout=None)
    for menu in piece.menus:
        options = [
            discord.SelectOption(label=shorten(c.label, 100), value=c.value, default=c.value == menu.chosen)
            for c in menu.choices
        ]
        placeholder = shorten(menu.placeholder, 150)
        layout.add_item(discord.ui.Select(custom_id=menu.action, placeholder=placeholder, options=options))
    for button in piece.buttons:
        style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
        layout.add_item(
            discord.ui.Button(custom_id=button.action, label=shorten(button.label, 80), style=style)
        )
    layout.stop()  # clicks are routed by their action, so the library need not remember it
    return layout


def slash_commands(commands: Sequence[Command]) -> list[dict[str, Any]]:
    top: list[dict[str, Any]] = []
    for command in commands:
        siblings = top
        for depth, name in enumerate(command.path[:-1]):
            group = next((entry for entry in siblings if entry["name"] == name), None)
            if group is None:
                about = "Help, settings and your data." if name == HOME else f"Commands for {name}."
                group = {"name": name, "description": about, "type": _GROUP if depth else 1, "options": []}
                siblings.append(group)
            siblings = group["options"]
        options = [_option(option) for option in sorted(command.options, key=lambda o: not o.required)]
        siblings.append(
            {
                "name": command.path[-1],
                "description": command.description,
                "type": _SUBCOMMAND,
                "options": options,
            }
        )
    return [{**entry, "contexts": _IN_SERVERS_ONLY} for entry in top]


def _option(option: Option) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "name": option.name,
        "description": option.description,
        "type": _OPTION_TYPES[option.kind],
        "required": option.required,
    }
    if option.kind == "integer":
        entry |= {"min_value": option.minimum, "max_value": option.maximum}
    elif option.choices:
        entry["choices"] = [{"name": choice, "value": choice} for choice in option.choices]
    elif option.suggest:
        entry["autocomplete"] = True
    return entry
