"""Slack's commands, clicks and forms."""

import json
import re
from typing import Any

from adapters.chat.arguments import Given, read_typed
from adapters.chat.commands import HOME, Command
from adapters.chat.hub import Hub
from adapters.chat.interaction import Interaction
from adapters.chat.mentions import mention_person
from adapters.chat.platform import Attachment, Unavailable
from adapters.parsing.dialects import unescape_slack
from adapters.slack import rendering
from adapters.slack.errors import translated
from adapters.slack.web import Web, place_of
from engine.chat import Person, Place, Reply
from engine.errors import Refusal
from engine.markup import plain

_RESPONSE_URL_USES = 5
_FIRST_WORD = re.compile(r"\s*/?(\S*)\s*")


async def run_command(hub: Hub, web: Web, body: dict[str, Any]) -> None:
    place = place_of(body["team_id"], body["channel_id"])
    interaction = SlackInteraction(hub, web, body["trigger_id"], body["user_id"], place, body["response_url"])
    async with hub.answering(interaction):
        command, text = _find_command(hub, body["command"].removeprefix("/"), body.get("text", ""))
        mentions = {option.name for option in command.options if option.kind in ("person", "channel")}
        typed = read_typed(command, text).items()
        given = {name: value if name in mentions else unescape_slack(value) for name, value in typed}
        await hub.command(interaction, command.name, given)


def _find_command(hub: Hub, name: str, text: str) -> tuple[Command, str]:
    if name == HOME and not text.strip():
        text = "help"
    while name not in hub.commands:
        word = _FIRST_WORD.match(text)
        assert word  # every part of the pattern is optional
        names = [f"{name} {word[1].lower()}", *([word[1].lower()] if name == HOME else [])]
        known = [n for n in names if any(f"{other} ".startswith(f"{n} ") for other in hub.commands)]
        if not known:
            near = [f"`/{other}`" for other in hub.commands if name == HOME or other.startswith(f"{name} ")]
            raise Refusal(f"I do not know that command. Try {', '.join(near) or f'`/{HOME} help`'}.")
        name, text = known[0], text[word.end() :]
    return hub.commands[name], text


async def run_click(hub: Hub, web: Web, body: dict[str, Any]) -> None:
    thread = body["container"].get("thread_ts") or body.get("message", {}).get("thread_ts", "")
    place = place_of(body["team"]["id"], body["channel"]["id"], thread)
    interaction = SlackInteraction(
        hub, web, body["trigger_id"], body["user"]["id"], place, body["response_url"], clicked=True
    )
    action = body["actions"][0]
    chosen = [action["selected_option"]["value"]] if action.get("selected_option") else []
    await hub.click(interaction, ":".join([action["action_id"], *chosen]))


async def run_form(hub: Hub, web: Web, body: dict[str, Any]) -> None:
    view = body["view"]
    carried = json.loads(view["private_metadata"])
    place = place_of(body["team"]["id"], carried["channel"], carried["thread"])
    interaction = SlackInteraction(hub, web, body["trigger_id"], body["user"]["id"], place, carried["url"])
    filled: dict[str, str | Attachment] = {}
    for name, block in view["state"]["values"].items():
        field = block[name]
        if field.get("files") or field.get("value"):
            filled[name] = web.attachment(field["files"][0]) if field.get("files") else field["value"]
    if filled:
        await hub.command(interaction, view["callback_id"], carried["given"] | filled)
    else:
        await interaction.reply("The form was empty.")


class SlackInteraction(Interaction):
    def __init__(
        self,
        hub: Hub,
        web: Web,
        trigger: str,
        user: str,
        place: Place,
        response_url: str,
        clicked: bool = False,
    ) -> None:
        person = Person(tenant=place.tenant, id=user)
        super().__init__(hub, trigger, person, place, None if place.private else place.channel)
        self._web = web
        self._team = place.tenant.removeprefix("slack:")
        self._response_url = response_url
        self._responses = 0
        self._clicked = clicked

    async def acknowledge(self) -> None:
        """Its envelope was acknowledged on arrival."""

    async def open_form(self, command: Command, given: Given) -> None:
        asked = {option.name for option in command.options if option.long or option.kind == "file"}
        carried = {
            "channel": self.place.channel,
            "thread": self.place.thread,
            "url": self._response_url,
            "given": {name: value for name, value in given.items() if name not in asked},
        }
        view = rendering.form(command, given, json.dumps(carried))
        with translated():
            await self._web.client.views_open(trigger_id=self.id, view=view)

    async def open_thread(self, subject: str, *, private: bool) -> Place:
        # Without the history scopes we could ask questions, and would never hear the answers.
        if private or self.place.private:
            await self._web.require("chat:write", "im:write", "im:history")
            return await self._web.direct_message(self._team, self.person.id)
        await self._web.require("chat:write", "channels:history", "groups:history")
        title = f"**Interview:** {mention_person(self.person.id)}, {plain(subject)}. Answer in the thread."
        channel = place_of(self._team, self.place.channel)
        return place_of(self._team, channel.channel, await self._web.post(channel, Reply(text=title)))

    async def manages(self) -> bool:
        user = await self._web.user(self.person.id)
        # In a shared channel, the administrator of another workspace can click too.
        return bool(user.get("team_id") == self._team and (user.get("is_admin") or user.get("is_owner")))

    async def _send(self, piece: Reply, public: bool) -> None:
        if piece.files and not public:
            # Slack has no file that only one member of a channel can see.
            direct = await self._web.direct_message(self._team, self.person.id)
            await self._web.post(direct, piece)
            if direct.channel != self.place.channel:
                names = ", ".join(plain(file.name) for file in piece.files)
                link = self.hub.platform.link(direct)
                await self._send(Reply(text=f"I sent {names} to you in [a direct message]({link})."), False)
        elif self._responses < _RESPONSE_URL_USES and not piece.files:
            kind = {"response_type": "in_channel" if public else "ephemeral", "replace_original": False}
            await self._respond(piece, kind | ({"thread_ts": self.place.thread} if self.place.thread else {}))
        elif public:
            await self._web.post(self.place, piece)
        else:
            message = await self._web.message(piece)
            with translated():
                await self._web.client.chat_postEphemeral(
                    channel=self.place.channel,
                    thread_ts=self.place.thread or None,
                    user=self.person.id,
                    **message,
                )

    async def _replace(self, piece: Reply) -> None:
        if self._clicked and not piece.files:
            await self._respond(piece, {"replace_original": True})
        else:
            await self._send(piece, False)

    async def _respond(self, piece: Reply, how: dict[str, Any]) -> None:
        """The response address works even in a channel that we are not in."""
        self._responses += 1
        message = await self._web.message(piece)
        with translated():
            async with self._web.session.post(self._response_url, json=message | how) as response:
                if response.status != 200:
                    raise Unavailable(f"Slack did not take my answer (HTTP {response.status}).")
