"""Slack's Web API, as far as both the platform and its interactions need it."""

import re
import time
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
from slack_sdk.http_retry.builtin_async_handlers import AsyncRateLimitErrorRetryHandler
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from adapters.chat.platform import Attachment, Forbidden, PlatformError, Unavailable
from adapters.config import ChatConfig
from adapters.slack import rendering
from adapters.slack.errors import BAD_APP_TOKEN, add_scope, translated
from engine.chat import Place, Reply
from engine.errors import Refusal
from engine.markup import shorten

PIECE_EVENT = "hotseat_piece"
_PERSON = re.compile(r"\]\(person:(\w+)\)")
_NAME_SECONDS = 3600
_FILE_HOSTS = (".slack.com", ".slack-gov.com")


def place_of(team: str, channel: str, thread: str = "") -> Place:
    """A direct message is one place, whichever of its threads someone writes in."""
    direct = channel.startswith("D")
    return Place(
        platform="slack",
        tenant=f"slack:{team}",
        channel=channel,
        thread="" if direct else thread,
        private=direct,
    )


class Web:
    def __init__(self, config: ChatConfig) -> None:
        if not (config.slack_bot_token and config.slack_app_token):
            raise Refusal("Slack needs both SLACK_BOT_TOKEN (xoxb-…) and SLACK_APP_TOKEN (xapp-…).")
        self.app_token = config.slack_app_token.get_secret_value().strip()
        self.session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=30))
        # Only a 429 is retried here: the default retry after a connection error could post twice.
        self.client = AsyncWebClient(
            token=config.slack_bot_token.get_secret_value().strip(),
            base_url=config.slack_api_url,
            session=self.session,
            retry_handlers=[AsyncRateLimitErrorRetryHandler(max_retry_count=2)],
        )
        self.identity: dict[str, Any] = {}
        self.scopes: set[str] = set()
        self._names: dict[str, tuple[str, float]] = {}

    async def sign_in(self) -> None:
        with translated():
            response = await self.client.auth_test()
        self.identity = {key: response[key] for key in ("url", "team", "team_id", "user_id", "bot_id")}
        headers = {name.lower(): value for name, value in response.headers.items()}
        self.scopes = {scope.strip() for scope in headers.get("x-oauth-scopes", "").split(",")}

    async def socket_url(self) -> str:
        try:
            with translated():
                return str((await self.client.apps_connections_open(app_token=self.app_token))["url"])
        except Forbidden:
            raise Forbidden(BAD_APP_TOKEN) from None

    async def require(self, *scopes: str) -> None:
        if not self.scopes.issuperset(scopes):
            await self.sign_in()  # it may have been reinstalled since
        if missing := [scope for scope in scopes if scope not in self.scopes]:
            raise Forbidden(add_scope(*missing))

    async def message(self, piece: Reply) -> dict[str, Any]:
        names = {person: await self._name(person) for person in set(_PERSON.findall(piece.text))}
        return rendering.message(piece, names)

    async def post(self, place: Place, piece: Reply, token: str = "") -> str:
        where: dict[str, Any] = {"channel": place.channel, "thread_ts": place.thread or None}
        with translated():
            if piece.files:
                uploads = [
                    {
                        "filename": file.name,
                        "content": file.content,
                        "alt_txt": shorten(file.alt, 1000) or None,
                    }
                    for file in piece.files
                ]
                return str(
                    (await self.client.files_upload_v2(file_uploads=uploads, **where))["files"][0]["id"]
                )
            metadata = {"event_type": PIECE_EVENT, "event_payload": {"token": token}} if token else None
            posted = await self.client.chat_postMessage(
                **where, **await self.message(piece), metadata=metadata
            )
        return str(posted["ts"])

    async def direct_message(self, team: str, user: str) -> Place:
        with translated():
            return place_of(team, (await self.client.conversations_open(users=user))["channel"]["id"])

    async def user(self, user: str) -> dict[str, Any]:
        with translated():
            return dict((await self.client.users_info(user=user))["user"])

    async def _name(self, person: str) -> str:
        name, expires = self._names.get(person, ("someone", 0.0))
        if expires < time.monotonic():
            with suppress(PlatformError):
                user = await self.user(person)
                name = user["profile"].get("display_name") or user["profile"].get("real_name") or user["name"]
                self._names[person] = name, time.monotonic() + _NAME_SECONDS
        return name

    def attachment(self, file: dict[str, Any]) -> Attachment:
        return Attachment(file.get("name") or "a file", file.get("size", 0), partial(self._download, file))

    async def _download(self, file: dict[str, Any]) -> bytes:
        url = URL(file.get("url_private", ""))
        # The request carries our token, and the address of a linked file is anyone's.
        host = url.host or ""
        if not (host.endswith(_FILE_HOSTS) or host == URL(self.client.base_url).host):
            raise PlatformError("it is not stored in this workspace. Upload the file itself.")
        with translated():
            async with self.session.get(
                url, headers={"Authorization": f"Bearer {self.client.token}"}
            ) as response:
                if response.status != 200:
                    raise Unavailable("Slack would not hand it over. Please send it again.")
                if response.content_type == "text/html" and file.get("mimetype") != "text/html":
                    raise Forbidden(add_scope("files:read"))  # it is the login page
                return await response.read()
