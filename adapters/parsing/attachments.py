"""Which attached files we read, and up to what size."""

from enum import Enum
from pathlib import PurePosixPath

from engine.markup import shorten

MAX_FILES = 10
_IMAGES = {".png", ".jpg", ".jpeg", ".gif", ".webp"}
_AUDIO = {".ogg", ".oga", ".opus", ".m4a", ".mp3", ".mp4", ".wav", ".webm", ".flac"}
_NOTES = {"", ".txt", ".text", ".md", ".markdown"}


class Kind(Enum):
    IMAGE = "image"
    AUDIO = "audio"
    NOTES = "notes"  # read like a message
    SOURCE = "source"


_MAX_KILOBYTES = {Kind.IMAGE: 5 * 1024, Kind.AUDIO: 10 * 1024, Kind.NOTES: 64, Kind.SOURCE: 64}


def kind_of(name: str) -> Kind:
    suffix = PurePosixPath(name).suffix.lower()
    for suffixes, kind in ((_IMAGES, Kind.IMAGE), (_AUDIO, Kind.AUDIO), (_NOTES, Kind.NOTES)):
        if suffix in suffixes:
            return kind
    return Kind.SOURCE


def max_bytes(name: str) -> int:
    return _MAX_KILOBYTES[kind_of(name)] * 1024


def unread(name: str, cause: str) -> str:
    return f"I did not read {shorten(' '.join(name.replace('`', '').split()), 80)}: {cause}"


def too_big(name: str, limit_bytes: int) -> str:
    kilobytes = limit_bytes // 1024
    size = f"{kilobytes // 1024} MB" if kilobytes >= 1024 else f"{kilobytes} KB"
    return unread(name, f"it is over the limit of {size}.")
