"""What Slack does to text, and its rules for the messages that it receives."""

import re
from html import escape

from aiohttp import web

from tests.adapters.chat_server import Refused, ShownMenu

_DOMAIN = re.compile(r"\b[a-z]+\.(?:com|io|in|id|data|next)\b")


def error(code, status=200, headers=None, **more):
    return web.json_response({"ok": False, "error": code, **more}, status=status, headers=headers)


def refuse(code):
    raise Refused(error(code))


def as_sent(typed):
    """Escaped, with anything like a domain made a link, even inside code."""
    return _DOMAIN.sub(r"<http://\g<0>|\g<0>>", escape(typed, quote=False))


def _walk(elements):
    for element in elements:
        yield element
        yield from _walk(element.get("elements", ()))


def check_message(body):
    everything = list(_walk(body["blocks"]))
    texts = [element["text"] for element in everything if element["type"] in ("text", "link")]
    controls = [element for element in everything if "action_id" in element]
    if not (body["text"] or body["blocks"]):
        refuse("no_text")
    if len(body["text"]) > 4000 or sum(map(len, texts)) > 4000:
        refuse("msg_too_long")
    rules = [
        len(body["blocks"]) <= 50,
        all(texts),
        all(element["elements"] for element in everything if "elements" in element),
        all(len(block["elements"]) <= 25 for block in body["blocks"] if block["type"] == "actions"),
        len({control["action_id"] for control in controls}) == len(controls),
        all(len(control["action_id"]) <= 255 for control in controls),
        all(
            len(item["text"]["text"]) <= 75
            for control in controls
            for item in control.get("options", [control])
        ),
    ]
    if not all(rules):
        refuse("invalid_blocks")


def disturbances(body, *, edit):
    kinds = {element["type"] for element in _walk(body["blocks"])}
    if (
        re.search(r"<[@!]", body["text"])
        or kinds & {"user", "usergroup", "broadcast"}
        or body.get("link_names")
    ):
        yield f"pinged: {body['text']}"
    if "link" in kinds and not edit and (body.get("unfurl_links", True) or body.get("unfurl_media", True)):
        yield f"unfurled: {body['text']}"


def show(post, blocks, rooms):
    """Fill in what a reader would see."""

    def words(part):
        return "".join(
            f"#{rooms[element['channel_id']].name}"
            if element["type"] == "channel"
            else element.get("text", "")
            for element in _walk(part["elements"])
        )

    everything = list(_walk(blocks))
    parts = [part for block in blocks if block["type"] == "rich_text" for part in block["elements"]]
    post.code = [words(part) for part in parts if part["type"] == "rich_text_preformatted"]
    post.text = "\n".join(
        words(p) if p["type"] == "rich_text_preformatted" else words(p).replace("\n\n", "\n") for p in parts
    )
    post.links = [element["url"] for element in everything if element["type"] == "link"]
    post.buttons = {e["text"]["text"]: e["action_id"] for e in everything if e["type"] == "button"}
    post.menus = {
        element["placeholder"]["text"]: ShownMenu(
            element["action_id"],
            {option["text"]["text"]: option["value"] for option in element["options"]},
            element.get("initial_option", {}).get("text", {}).get("text"),
        )
        for element in everything
        if element["type"] == "static_select"
    }
