"""The only module that touches the openai library, which takes about a second to import."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr, ValidationError

from engine.chat import File
from engine.roles.client.replies import Completion, Shape, ShapeT
from engine.roles.client.task import Failed, Outcome

if TYPE_CHECKING:
    from openai import APIStatusError, AsyncOpenAI

_OUTCOMES: dict[int, Outcome] = {
    401: "unauthorised",
    402: "no_quota",
    404: "not_found",
    408: "server_error",
    429: "rate_limited",
}


class Transcript(Shape):
    text: str


class Server:
    """Every failure is a `Failed`. Deadlines and retries are the caller's."""

    def __init__(self, base_url: str | None, key: SecretStr | None) -> None:
        self._base_url = base_url
        self._key = key.get_secret_value().strip() if key else ""
        self._loading: asyncio.Task[AsyncOpenAI] | None = None

    async def load(self) -> "AsyncOpenAI":
        if not (self._base_url or self._key):
            raise Failed("no_key")
        self._loading = self._loading or asyncio.create_task(asyncio.to_thread(self._build))
        return await asyncio.shield(self._loading)

    async def close(self) -> None:
        if self._loading:
            with suppress(Failed):
                await (await self._loading).close()

    async def complete(self, body: dict[str, Any]) -> Completion:
        async with self._client() as client:
            return _read(Completion, await client.post("/chat/completions", body=body, cast_to=bytes))

    async def transcribe(self, model: str, audio: File) -> Transcript:
        async with self._client() as client:
            response = await client.audio.transcriptions.with_raw_response.create(
                model=model, file=(audio.name, audio.content)
            )
            return _read(Transcript, response.http_response.content)

    def _build(self) -> "AsyncOpenAI":
        import httpx2
        from openai import AsyncOpenAI, DefaultAioHttpClient

        try:
            # The library insists on a key, and would otherwise take one from the environment.
            return AsyncOpenAI(
                base_url=self._base_url,
                api_key=self._key or "none",
                max_retries=0,
                http_client=DefaultAioHttpClient(),
            )
        except httpx2.InvalidURL as error:
            raise Failed("unreachable", str(error)) from None

    @asynccontextmanager
    async def _client(self) -> AsyncIterator["AsyncOpenAI"]:
        client = await self.load()
        from openai import APIStatusError, OpenAIError

        try:
            yield client
        except APIStatusError as error:
            raise Failed(_outcome(error), error.message, _retry_after(error)) from None
        except (OpenAIError, UnicodeError) as error:
            raise Failed("unreachable", str(error)) from None


def _read(shape: type[ShapeT], body: bytes) -> ShapeT:
    try:
        return shape.model_validate_json(body)
    except ValidationError:
        raise Failed("server_error", "The reply was not in the OpenAI format.") from None


def _outcome(error: "APIStatusError") -> Outcome:
    if "insufficient_quota" in (error.code, error.type):
        return "no_quota"
    if error.status_code >= 500:
        return "refused" if "response_format" in error.message else "server_error"
    return _OUTCOMES.get(error.status_code, "refused")


def _retry_after(error: "APIStatusError") -> float | None:
    header = error.response.headers.get("retry-after", "")
    with suppress(ValueError):
        return float(header)
    with suppress(ValueError):
        return float(parsedate_to_datetime(header).timestamp() - time.time())
    return None
