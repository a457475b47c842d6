"""Replies and forms as Block Kit."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

from adapters.chat.commands import Command
from adapters.slack.rich_text import Element, rich_text
from engine.chat import Menu, Reply
from engine.markup import shorten

PIECE_CHARACTERS = 2900
_FORM_CHARACTERS = 3000
_LABEL_CHARACTERS = 75


def message(piece: Reply, names: Mapping[str, str]) -> dict[str, Any]:
    parts = rich_text(piece.text, names)
    blocks: list[Element] = [{"type": "rich_text", "elements": parts}] if parts else []
    buttons = [
        {"type": "button", "action_id": button.action, "text": _label(button.label)}
        | ({"style": "primary"} if button.primary else {})
        for button in piece.buttons
    ]
    blocks += [
        {"type": "actions", "elements": row} for row in (list(map(_menu, piece.menus)), buttons) if row
    ]
    # `text` is what notifications show. Escaped, it can hold no mention.
    summary = shorten(" ".join("".join(_words(parts)).split()), 300) or "Hotseat"
    return {
        "text": escape(summary, quote=False),
        "blocks": blocks,
        "unfurl_links": False,
        "unfurl_media": False,
    }


def form(command: Command, given: Mapping[str, object], carried: str) -> dict[str, Any]:
    blocks = []
    for option in command.options:
        element: Element
        if option.kind == "file":
            element = {"type": "file_input", "max_files": 1}
        elif option.long:
            element = {"type": "plain_text_input", "multiline": True}
            if option.name in given:
                element["initial_value"] = str(given[option.name])[:_FORM_CHARACTERS]
        else:
            continue
        blocks.append(
            {
                "type": "input",
                "block_id": option.name,
                "optional": not option.required,
                "label": _label(option.name.capitalize()),
                "hint": _label(option.description, 150),
                "element": element | {"action_id": option.name},
            }
        )
    return {
        "type": "modal",
        "callback_id": command.name,
        "private_metadata": carried,
        "title": _label(f"/{command.name}", 24),
        "submit": _label("Send"),
        "blocks": blocks,
    }


def _menu(menu: Menu) -> Element:
    options = {choice.value: {"text": _label(choice.label), "value": choice.value} for choice in menu.choices}
    return {
        "type": "static_select",
        "action_id": menu.action,
        "placeholder": _label(menu.placeholder),
        "options": list(options.values()),
    } | ({"initial_option": options[menu.chosen]} if menu.chosen in options else {})


def _label(text: str, limit: int = _LABEL_CHARACTERS) -> Element:
    return {"type": "plain_text", "text": shorten(text, limit), "emoji": False}


def _words(elements: list[Element]) -> Iterator[str]:
    for element in elements:
        yield from [*_words(element["elements"]), " "] if "elements" in element else [element.get("text", "")]
