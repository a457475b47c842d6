"""A long reply as several messages, each of which renders by itself."""

import re
from collections.abc import Iterator

from engine.chat import Reply

_FENCE = re.compile(r" {0,3}(`{3,6})[\w+#-]{0,20} *")
_FENCE_ROOM = 40  # for reopening a fence and closing it again


def split_reply(reply: Reply, limit: int) -> list[Reply]:
    """Buttons, menus and files go with the last piece."""
    *earlier, last = split_text(reply.text, limit) or [""]
    return [*(Reply(text=text) for text in earlier), reply.model_copy(update={"text": last})]


def split_text(text: str, limit: int) -> list[str]:
    if len(text) <= limit:
        return [text] if text.strip() else []
    pieces: list[str] = []
    lines: list[str] = []
    size, opening, closing = 0, "", ""
    for line in _lines(text, limit - _FENCE_ROOM):
        fence = _FENCE.fullmatch(line)
        closes = bool(opening) and line.strip() == closing
        if size + len(line) > limit - _FENCE_ROOM // 4 and not closes:
            if opening:
                lines = lines[:-1] if lines[-1] == opening else [*lines, closing]
            pieces.append("\n".join(lines))
            lines, size = ([opening], len(opening) + 1) if opening else ([], 0)
        lines.append(line)
        size += len(line) + 1
        if closes:
            opening = ""
        elif fence and not opening:
            opening, closing = line, fence[1]
    pieces.append("\n".join(lines))
    return [piece.strip("\n") for piece in pieces if piece.strip()]


def _lines(text: str, width: int) -> Iterator[str]:
    for line in text.split("\n"):
        start = 0
        while len(line) - start > width:
            end = line.rfind(" ", start + width // 2, start + width) + 1 or start + width
            chunk = line[start:end]
            end -= (len(chunk) - len(chunk.rstrip("\\"))) % 2  # an escape stays with what it escapes
            yield line[start:end]
            start = end
        yield line[start:]
