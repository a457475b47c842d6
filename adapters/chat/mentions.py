"""Name a person or a channel in a reply, pinging nobody. Each platform renders these links its own way."""

import re

TARGET = re.compile(r"(person|channel):(\w+)")


def mention_person(person_id: str) -> str:
    return f"[someone](person:{person_id})"


def mention_channel(channel_id: str) -> str:
    return f"[a channel](channel:{channel_id})"
