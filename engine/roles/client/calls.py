"""From a task to a validated reply: retry only where that can help, and write down every request."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

from engine.chat import File
from engine.roles import ledger
from engine.roles.client.budgets import Budgets, TenantBudget
from engine.roles.client.dialect import Dialect
from engine.roles.client.limits import Breaker, Limiter
from engine.roles.client.replies import Completion, ShapeT, Usage, schema_of
from engine.roles.client.server import Server
from engine.roles.client.task import Failed, Task
from engine.roles.config import ModelConfig
from engine.roles.model import Caller
from engine.roles.text import tokens_in, tokens_in_instructions
from engine.store.database import Database

IMAGE_TOKENS = 1100
TRANSCRIPT_TOKENS = 300
BACK_OFF_SECONDS = 0.3
# No tokenizer packs this many characters into a token, so a lower count means that text was dropped.
MOST_CHARACTERS_PER_TOKEN = 10

_PASSING = ("unreachable", "server_error", "rate_limited")
_LASTING = ("no_quota", "unauthorised", "not_found")
_BAD_REPLY = ("refused", "empty", "cut_off", "invalid")

log = logging.getLogger(__name__)
Result = TypeVar("Result")


@dataclass
class _Cost:
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Client:
    def __init__(self, config: ModelConfig, database: Database, tenant_budget: TenantBudget | None) -> None:
        self.server = Server(config.openai_base_url, config.openai_api_key)
        self._transcriber = self.server
        if config.transcription_base_url:
            self._transcriber = Server(config.transcription_base_url, config.transcription_api_key)
        self._database = database
        self._budgets = Budgets(config, database, tenant_budget)
        self._limiter = Limiter(config.model_concurrency)
        self._breaker = Breaker()
        self._dialects: dict[str, Dialect] = {}

    async def close(self) -> None:
        for server in {self.server, self._transcriber}:
            await server.close()

    async def ask(
        self, caller: Caller, task: Task, shape: type[ShapeT], accept: Callable[[ShapeT], Result]
    ) -> Result:
        """Raises `Failed`. `accept` turns the reply into the result, or raises `Failed` itself."""
        await self.server.load()
        deadline = time.monotonic() + task.seconds
        dialect = self._dialects.get(task.model, Dialect())
        has_retried = False
        async with self._watched(caller, task):
            while True:
                try:
                    return await self._attempt(caller, task, dialect, deadline, shape, accept)
                except Failed as failure:
                    learned = self._dialects.get(task.model, dialect)
                    if failure.outcome == "refused" and (simpler := dialect.after_refusal(failure.detail)):
                        dialect = simpler
                    elif failure.outcome == "cut_off" and learned.reasons and not dialect.reasons:
                        dialect = learned
                    elif has_retried or failure.outcome not in (*_PASSING, "empty", "invalid"):
                        raise
                    else:
                        has_retried = True
                        if failure.outcome == "invalid":  # the server may be ignoring response_format
                            dialect = replace(dialect, spells_out_schema=True)

    async def transcribe(self, caller: Caller, task: Task, audio: File) -> str:
        await self._transcriber.load()
        deadline = time.monotonic() + task.seconds

        async def attempt() -> str:
            async with self._request(caller, task, deadline) as cost:
                transcript = await self._transcriber.transcribe(task.model, audio)
                cost.completion_tokens = tokens_in(transcript.text)
                return transcript.text

        async with self._watched(caller, task):
            await self._budgets.left(caller, TRANSCRIPT_TOKENS)
            try:
                return await attempt()
            except Failed as failure:
                if failure.outcome not in _PASSING:
                    raise
                return await attempt()

    async def _attempt(
        self,
        caller: Caller,
        task: Task,
        dialect: Dialect,
        deadline: float,
        shape: type[ShapeT],
        accept: Callable[[ShapeT], Result],
    ) -> Result:
        estimate = tokens_in_instructions(task.instructions) + tokens_in(task.material)
        estimate += IMAGE_TOKENS * len(task.images)
        left = await self._budgets.left(caller, estimate + task.reply_tokens)
        body = dialect.request(task, schema_of(shape), left - estimate)
        async with self._request(caller, task, deadline, estimate) as cost:
            completion = await self.server.complete(body)
            usage = completion.usage or Usage()
            cost.prompt_tokens = _reported(usage.prompt_tokens) or estimate
            cost.completion_tokens = _reported(usage.completion_tokens) or tokens_in(completion.text)
            self._learn(task, dialect, completion, cost)
            return accept(completion.read(shape))

    def _learn(self, task: Task, dialect: Dialect, completion: Completion, cost: _Cost) -> None:
        """Only a dialect that the server took is kept, so one odd request cannot spoil later ones."""
        worked = replace(dialect, reasons=dialect.reasons or completion.shows_reasoning)
        if worked.format == "json_schema" and not completion.visible.startswith("{") and completion.visible:
            worked = replace(worked, spells_out_schema=True)
        self._dialects[task.model] = worked
        if cost.prompt_tokens * MOST_CHARACTERS_PER_TOKEN < len(task.instructions + task.material):
            log.warning(
                "%s read only %d tokens of a longer prompt. Give it a context of at least 4,096 tokens.",
                task.model,
                cost.prompt_tokens,
            )

    @asynccontextmanager
    async def _watched(self, caller: Caller, task: Task) -> AsyncIterator[None]:
        # A candidate can provoke bad replies, so those rest the model for that candidate alone.
        personal = (task.model, task.role, caller)
        self._breaker.admit(personal)
        self._breaker.admit(task.model)
        try:
            yield
        except Failed as failure:
            if failure.outcome in (*_PASSING, *_LASTING, "timeout"):
                self._breaker.failed(task.model, lasting=failure.outcome in _LASTING)
            elif failure.outcome in (*_BAD_REPLY, "rejected"):
                self._breaker.succeeded(task.model)
            if failure.outcome in _BAD_REPLY:
                self._breaker.failed(personal)
            log.info("The %s got nothing from %s: %s.", task.role, task.model, failure.outcome)
            raise
        self._breaker.succeeded(task.model)
        self._breaker.succeeded(personal)

    @asynccontextmanager
    async def _request(
        self, caller: Caller, task: Task, deadline: float, estimate: int = 0
    ) -> AsyncIterator[_Cost]:
        """A slot, a deadline and a row in the ledger."""
        cost, outcome = _Cost(), "ok"
        async with self._limiter.slot(task.model, deadline):
            at, started = time.time(), time.monotonic()
            try:
                async with asyncio.timeout(deadline - started):
                    yield cost
            except (TimeoutError, asyncio.CancelledError) as error:
                # The server has probably read the prompt, and will charge for it.
                cost.prompt_tokens, outcome = estimate, "timeout"
                if isinstance(error, TimeoutError):
                    raise Failed("timeout") from None
                outcome = "cancelled"
                raise
            except Failed as failure:
                outcome = failure.outcome
                if outcome in _PASSING:
                    self._limiter.pause(task.model, failure.retry_after or BACK_OFF_SECONDS)
                raise
            finally:
                seconds = time.monotonic() - started
                call = ledger.Call(at, task.role, task.model, **vars(cost), seconds=seconds, outcome=outcome)
                await ledger.record(self._database, caller, call)


def _reported(tokens: int | None) -> int:
    """A count that no request could have is no count."""
    return tokens if tokens and 0 < tokens < 10_000_000 else 0
