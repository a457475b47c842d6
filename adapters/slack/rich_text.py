"""Markdown as Slack's rich text.

Slack's own markup has no escapes. In rich text a string is only ever a string, so it can format nothing
and ping nobody.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from adapters.chat.mentions import TARGET

Element = dict[str, Any]

_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("strikethrough")
    .disable(["entity", "lheading", "reference"])
)
_STYLES = {"strong": "bold", "em": "italic", "s": "strike", "code_inline": "code", "heading": "bold"}


def rich_text(markdown: str, names: Mapping[str, str]) -> list[Element]:
    """`names` gives the display names of the people who are mentioned, by id."""
    parts: list[Element] = []
    for node in SyntaxTreeNode(_MARKDOWN.parse(markdown)).children:
        for part in _parts(node, names, 0):
            if parts and parts[-1]["type"] == part["type"] == "rich_text_section":
                parts[-1]["elements"] += [_text("\n\n"), *part["elements"]]
            elif part["elements"]:
                parts.append(part)
    return parts


def _parts(node: SyntaxTreeNode, names: Mapping[str, str], depth: int) -> Iterator[Element]:
    if node.type in ("fence", "code_block"):
        yield {"type": "rich_text_preformatted", "elements": [_text(node.content.rstrip("\n") or " ")]}
    elif node.type == "blockquote":
        yield {"type": "rich_text_quote", "elements": list(_inline(node, names, {}))}
    elif node.type in ("bullet_list", "ordered_list"):
        for index, item in enumerate(node.children):
            lead = item.children[:1] if item.children and item.children[0].type == "paragraph" else []
            words = [element for child in lead for element in _inline(child, names, {})] or [_text(" ")]
            part = {"type": "rich_text_list", "style": "bullet", "indent": min(depth, 6)}
            if node.type == "ordered_list":
                part |= {"style": "ordered", "offset": max(int(node.attrs.get("start", 1)) - 1, 0) + index}
            yield part | {"elements": [{"type": "rich_text_section", "elements": words}]}
            for child in item.children[len(lead) :]:
                yield from _parts(child, names, depth + 1)
    else:
        yield {"type": "rich_text_section", "elements": list(_inline(node, names, {}))}


def _inline(node: SyntaxTreeNode, names: Mapping[str, str], style: dict[str, bool]) -> Iterator[Element]:
    if node.type in _STYLES:
        style = style | {_STYLES[node.type]: True}
    if node.type == "link":
        yield _link(node, names, style)
    elif node.type in ("softbreak", "hardbreak"):
        yield _text("\n")
    elif node.children:
        for index, child in enumerate(node.children):
            if index and child.block:
                yield _text("\n")
            yield from _inline(child, names, style)
    elif node.token and node.content:
        yield _text(node.content, style)


def _link(node: SyntaxTreeNode, names: Mapping[str, str], style: dict[str, bool]) -> Element:
    url = str(node.attrs["href"])
    label = "".join(child.content for child in node.walk() if child.token) or url
    if mention := TARGET.fullmatch(url):
        if mention[1] == "channel":
            return {"type": "channel", "channel_id": mention[2]}
        return _text(names.get(mention[2], label), style)  # a real mention would notify them
    link = {"type": "link", "url": url} if url.startswith(("https://", "http://")) else {}
    return _text(label, style) | link


def _text(text: str, style: dict[str, bool] | None = None) -> Element:
    return {"type": "text", "text": text} | ({"style": style} if style else {})
