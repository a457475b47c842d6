"""The shapes that Discord sends, and its rules for those that it receives."""

import json
import re
from datetime import UTC, datetime

from aiohttp import web
from markdown_it import MarkdownIt

from engine.chat import File
from tests.adapters.chat_server import Account, Refused, Room, ShownMenu

APPLICATION = "100000000000000001"
EPHEMERAL, SUPPRESS_EMBEDS = 64, 4
MANAGE_GUILD = 1 << 5
MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("entity")


def respond(data, status=200, headers=None):
    # With a charset in the content type, discord.py would not parse it.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def refuse(status, code, message):
    raise Refused(respond({"code": code, "message": message}, status))


def invalid(field, message="Invalid."):
    errors = {field: {"_errors": [{"code": "BASE_TYPE_BAD", "message": message}]}}
    return respond({"code": 50035, "message": "Invalid Form Body", "errors": errors}, 400)


def too_long():
    return invalid("content", "Must be 2000 or fewer in length.")


def rate_limited(seconds, overall=False):
    return respond({"retry_after": seconds, "global": overall}, 429, {"Via": "1.1 google"})


def check(holds, field):
    if not holds:
        raise Refused(invalid(field))


async def read_body(request):
    if request.content_type == "multipart/form-data":
        form = await request.post()
        files = [(part.filename, part.file.read()) for name, part in form.items() if name.startswith("files")]
        return json.loads(form["payload_json"]) | {"files": files}
    body = await request.json() if request.can_read_body else {}
    return body | {"files": []} if isinstance(body, dict) else body


def check_message(body):
    content, rows = body.get("content") or "", body.get("components", [])
    if len(content) > 2000:
        raise Refused(too_long())
    if not (content.strip() or rows or body["files"]):
        refuse(400, 50006, "Cannot send an empty message")
    if any(len(data) > 10 * 2**20 for _, data in body["files"]):
        refuse(413, 40005, "Request entity too large")
    items = [item for row in rows for item in row["components"]]
    check(len(rows) <= 5 and all(len(row["components"]) <= 5 for row in rows), "components")
    check(len({item["custom_id"] for item in items}) == len(items), "custom_id")
    for item in items:
        check(len(item["custom_id"]) <= 100 and len(item.get("label", "")) <= 80, "components")
        if item["type"] == 3:
            check(
                1 <= len({option["value"] for option in item["options"]}) == len(item["options"]) <= 25,
                "options",
            )
            check(all(len(o["label"]) <= 100 and len(o["value"]) <= 100 for o in item["options"]), "options")


def check_commands(entries):
    check(len({entry["name"] for entry in entries}) == len(entries), "name")
    for entry in entries:
        options = entry.get("options", [])
        required = [option.get("required", False) for option in options]
        check(re.fullmatch(r"[-_a-z0-9]{1,32}", entry["name"]), "name")
        check(1 <= len(entry["description"]) <= 100, "description")
        check(len(options) <= 25 and len(entry.get("choices", [])) <= 25, "options")
        check(required == sorted(required, reverse=True), "required")
        check(len({option["type"] <= 2 for option in options}) <= 1, "options")
        check_commands(options)


def show(post, content, rows, named):
    """Fill in what a reader would see."""

    def name(match):
        return ("#" if match[1] == "#" else "") + named[match[2]].name if match[2] in named else match[0]

    lines, post.code, post.links = [], [], []
    for token in MARKDOWN.parse(content):
        if token.type == "fence":
            post.code.append(token.content.rstrip("\n"))
            lines.append(post.code[-1])
        elif token.type == "inline":
            post.links += [child.attrs["href"] for child in token.children if child.type == "link_open"]
            words = "".join("\n" if "break" in child.type else child.content for child in token.children)
            lines.append(re.sub(r"<([@#])(\d+)>", name, words))
    post.text = "\n".join(lines)
    items = [item for row in rows for item in row["components"]]
    post.buttons = {item["label"]: item["custom_id"] for item in items if item["type"] == 2}
    post.menus = {
        item["placeholder"]: ShownMenu(
            item["custom_id"],
            {option["label"]: option["value"] for option in item["options"]},
            next((option["label"] for option in item["options"] if option.get("default")), None),
        )
        for item in items
        if item["type"] == 3
    }


def invocation(registered, name, values, focused, store):
    """As Discord's own client would send it: only a command and options that were registered."""
    entries, path = registered, []
    for word in name.split():
        path.append(next(entry for entry in entries if entry["name"] == word))
        entries = path[-1].get("options", [])
    declared = {entry["name"]: entry for entry in entries}
    options, attachments = [], {}
    for key, value in values.items():
        if isinstance(value, File):
            stored = store(value)
            value, attachments[stored["id"]] = stored["id"], stored
        elif isinstance(value, Account | Room):
            value = value.id
        options.append(
            {"name": key, "type": declared[key]["type"], "value": value, "focused": key == focused}
        )
    for entry in reversed(path[1:]):
        options = [{"name": entry["name"], "type": entry["type"], "options": options}]
    return {
        "id": "1",
        "type": 1,
        "name": path[0]["name"],
        "options": options,
        "resolved": {"attachments": attachments},
    }


def user(account):
    who = (
        {"id": account.id, "username": account.name}
        if account
        else {"id": APPLICATION, "username": "Hotseat"}
    )
    return who | {"discriminator": "0", "avatar": None, "bot": account is None}


def application(message_content):
    return {
        "id": APPLICATION, "name": "Hotseat", "description": "", "icon": None, "bot_public": False,
        "bot_require_code_grant": False, "owner": user(None), "verify_key": "",
        "flags": message_content << 19,
    }  # fmt: skip


def gateway(url, logins_left):
    limit = {"total": 1000, "remaining": logins_left, "reset_after": 600_000, "max_concurrency": 1}
    return {"url": url, "shards": 1, "session_start_limit": limit}


def ready(session, url, servers):
    return {
        "user": user(None), "session_id": session, "resume_gateway_url": url, "shard": [0, 1],
        "guilds": [{"id": server, "unavailable": True} for server in servers],
        "application": {"id": APPLICATION, "flags": 0},
    }  # fmt: skip


def guild(server, rooms):
    return {
        "id": server, "name": "Study group", "unavailable": False, "member_count": 1,
        "channels": [channel(room) for room in rooms if not room.parent],
        "threads": [channel(room) for room in rooms if room.parent and not room.archived],
    }  # fmt: skip


def channel(room):
    common = {"id": room.id, "guild_id": room.server, "name": room.name}
    if not room.parent:
        return common | {"type": 0, "position": 0, "permission_overwrites": []}
    state = {"archived": room.archived, "auto_archive_duration": 1440, "archive_timestamp": _time(0)}
    return common | {
        "type": 11 if room.members is None else 12, "parent_id": room.parent.id, "owner_id": APPLICATION,
        "message_count": 0, "member_count": 1, "thread_metadata": state,
    }  # fmt: skip


def message(post):
    return {
        "id": post.id, "channel_id": post.room.id, "guild_id": post.room.server, "author": user(post.author),
        "type": 0, "timestamp": _time(post.at), "edited_timestamp": None, "tts": False, "pinned": post.pinned,
        "mention_everyone": False, "mentions": [], "mention_roles": [], "embeds": [], **post.wire,
    }  # fmt: skip


def interaction(kind, exchange, data, app_permissions):
    member = {"user": user(exchange.account), "roles": [], "flags": 0, "joined_at": _time(0)}
    return {
        "id": exchange.id, "token": exchange.id, "application_id": APPLICATION, "version": 1, "type": kind,
        "guild_id": exchange.room.server, "channel": channel(exchange.room), "data": data,
        "member": member | {"permissions": str(MANAGE_GUILD * exchange.account.manager)},
        "app_permissions": str(app_permissions), "attachment_size_limit": 10 * 2**20,
    } | ({"message": message(exchange.clicked)} if exchange.clicked else {})  # fmt: skip


def _time(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()
