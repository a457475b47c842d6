"""An OpenAI-compatible server on loopback. A player writes its replies, and a script injects faults."""

import asyncio
import json
from collections import deque
from dataclasses import dataclass

from aiohttp import web


@dataclass
class Request:
    body: dict
    authorization: str
    reply: str = ""

    @property
    def instructions(self):
        return self.body["messages"][0]["content"]

    @property
    def material(self):
        content = self.body["messages"][-1]["content"]
        return content if isinstance(content, str) else content[0]["text"]

    @property
    def images(self):
        content = self.body["messages"][-1]["content"]
        return [] if isinstance(content, str) else [part["image_url"]["url"] for part in content[1:]]

    @property
    def schema(self):
        return self.body.get("response_format", {}).get("json_schema", {}).get("schema")

    @property
    def role(self):
        openings = {
            "You are Hotseat": "interviewer",
            "You record": "recorder",
            "You review": "reviewer",
            "You mentor": "mentor",
            "You write": "writer",
            "You help": "probes",
        }
        return next(
            (role for start, role in openings.items() if self.instructions.startswith(start)), "other"
        )


@dataclass
class Says:
    """A completion with more control than a plain dict or string gives."""

    content: object
    finish_reason: str = "stop"
    after_seconds: float = 0
    usage: dict | None = None


def error(status, message="", code=None, headers=None):
    return web.json_response({"error": {"message": message, "code": code}}, status=status, headers=headers)


class OpenAIStandIn:
    """A reply is a dict (sent as JSON), a string, a `Says`, an HTTP response, or a function giving one."""

    def __init__(self, player=None):
        self.player = player
        self.script = deque()
        self.requests = []
        self.recordings = []
        self.transcript = ""
        self.most_at_once = 0
        self._under_way = 0

    async def __aenter__(self):
        app = web.Application(client_max_size=30_000_000)
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/audio/transcriptions", self._transcribe)
        self._runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.base_url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def will(self, *replies):
        self.script.extend(replies)

    def of(self, role):
        return [request for request in self.requests if request.role == role]

    async def _complete(self, http):
        request = Request(await http.json(), http.headers.get("Authorization", ""))
        self.requests.append(request)
        reply = self.script.popleft() if self.script else self.player
        reply = reply(request) if callable(reply) else reply
        if isinstance(reply, web.StreamResponse):
            return reply
        says = reply if isinstance(reply, Says) else Says(reply)
        self._under_way += 1
        self.most_at_once = max(self.most_at_once, self._under_way)
        try:
            await asyncio.sleep(says.after_seconds)
        finally:
            self._under_way -= 1
        content = (
            json.dumps(says.content, ensure_ascii=False) if isinstance(says.content, dict) else says.content
        )
        request.reply = content or ""
        usage = says.usage or {
            "prompt_tokens": len(request.instructions + request.material) // 4,
            "completion_tokens": len(request.reply) // 4,
        }
        message = {"role": "assistant", "content": content}
        choice = {"index": 0, "message": message, "finish_reason": says.finish_reason}
        return web.json_response({"object": "chat.completion", "choices": [choice], "usage": usage})

    async def _transcribe(self, http):
        form = await http.post()
        with form["file"].file as audio:
            recording = {"model": form["model"], "name": form["file"].filename, "content": audio.read()}
        self.recordings.append(recording | {"authorization": http.headers.get("Authorization")})
        return self.script.popleft() if self.script else web.json_response({"text": self.transcript})
