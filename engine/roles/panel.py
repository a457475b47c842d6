"""The roles, played by language models. Here each is given its model, and a failure becomes a value."""

from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import TypeVar

from engine.bank.library import Bank
from engine.bank.schema import Question, Track
from engine.chat import File
from engine.grading.local import LocalGrader
from engine.grading.model import Grader
from engine.markup import printable
from engine.masking import mask_secrets
from engine.report.model import Advice, Fact
from engine.roles import interviewer, mentor, probes, reviewer, writer
from engine.roles.checkup import check_model
from engine.roles.client.budgets import TenantBudget
from engine.roles.client.calls import Client
from engine.roles.client.task import Failed, Task
from engine.roles.config import ModelConfig
from engine.roles.model import Caller, Commission, Proposal, Review, Scene, Unavailable
from engine.roles.recorder import Recorder
from engine.roles.tools import Toolbox
from engine.store.database import Database
from sandbox.model import Finding, Judge, Judgement, Program

MAX_AUDIO_BYTES = 25_000_000

Result = TypeVar("Result")


class ModelPanel:
    """Implements `engine.roles.model.Panel`."""

    def __init__(
        self,
        config: ModelConfig,
        database: Database,
        bank: Bank,
        sandbox: Judge,
        local_grader: LocalGrader,
        tenant_budget: TenantBudget | None = None,
    ) -> None:
        if not config.model:
            raise ValueError("a panel needs a model")
        self._config = config
        self._model = config.model
        self._cheap = config.cheap_model or config.model
        self._strong = config.strong_model or config.model
        self._seconds = config.model_timeout_seconds
        self._client = Client(config, database, tenant_budget)
        self._bank = bank
        self._sandbox = sandbox
        self._local_grader = local_grader

    async def warm(self) -> None:
        """Load the client library, so that the first answer does not wait for it. Sends nothing."""
        with suppress(Failed):
            await self._client.server.load()

    async def close(self) -> None:
        await self._client.close()

    async def check(self) -> list[tuple[bool, str]]:
        models = dict.fromkeys(
            filter(None, (self._model, self._cheap, self._strong, self._config.vision_model))
        )
        return [await check_model(self._client, model, self._seconds) for model in models]

    async def interview(self, caller: Caller, scene: Scene) -> Proposal | Unavailable:
        try:
            return await interviewer.interview(
                self._client,
                caller,
                scene,
                model=self._model,
                vision_model=self._config.vision_model,
                seconds=self._config.interviewer_timeout_seconds,
            )
        except Failed as failure:
            return _unavailable(
                failure,
                spent="I am going on without the language model",
                failed="The language model gave no usable reply, so I am using my written questions for now.",
            )

    def recorder(self, caller: Caller, *, strong: bool = False) -> Grader:
        model = self._strong if strong else self._model
        return Recorder(self._client, self._local_grader, caller, model, self._seconds)

    async def review(
        self,
        caller: Caller,
        question: Question,
        program: Program,
        judgement: Judgement,
        findings: Sequence[Finding],
    ) -> Review | None:
        toolbox = self._toolbox(caller, question)
        submission = reviewer.Submission(question, program, judgement, findings)
        return await _or_none(
            reviewer.review(self._client, caller, toolbox, submission, self._strong, self._seconds)
        )

    async def advise(self, caller: Caller, facts: Sequence[Fact]) -> tuple[Advice, ...]:
        return await _or_none(mentor.advise(self._client, caller, facts, self._model, self._seconds)) or ()

    async def write(self, caller: Caller, commission: Commission) -> Question | None:
        if commission.track not in list(Track):
            return None
        toolbox = self._toolbox(caller)
        return await _or_none(
            writer.write(self._client, caller, toolbox, commission, self._cheap, self._seconds)
        )

    async def draft_probes(self, caller: Caller, question: Question) -> Question | None:
        return await _or_none(probes.draft_probes(self._client, caller, question, self._cheap, self._seconds))

    async def transcribe(self, caller: Caller, audio: File) -> str | Unavailable:
        if not (model := self._config.transcription_model):
            return _unheard("Voice messages need a transcription model, and none is set up.")
        if len(audio.content) > MAX_AUDIO_BYTES:
            return _unheard("That recording is over the limit of 25 MB.")
        try:
            text = await self._client.transcribe(
                caller, Task("transcriber", model, "", "", 0, self._seconds), audio
            )
        except Failed as failure:
            return _unavailable(
                failure,
                spent="I cannot listen to that. Please type your answer",
                failed=_unheard("I could not transcribe that recording.").notice,
            )
        return mask_secrets(printable(text)).strip() or _unheard("I heard no words in that recording.")

    def _toolbox(self, caller: Caller, *at_hand: Question) -> Toolbox:
        # Its own place in the sandbox's queue, so that a model's runs never hold up the candidate's.
        owner = f"{caller.tenant}/{caller.person}/tools"
        return Toolbox(self._bank, self._sandbox, caller.tenant, owner, at_hand=at_hand)


async def _or_none(work: Awaitable[Result]) -> Result | None:
    try:
        return await work
    except Failed:
        return None


def _unavailable(failure: Failed, *, spent: str, failed: str) -> Unavailable:
    if failure.outcome == "budget":
        return Unavailable(reason="budget", notice=f"{failure.detail} is spent, so {spent}.")
    return Unavailable(reason="failure", notice=failed)


def _unheard(why: str) -> Unavailable:
    return Unavailable(reason="failure", notice=f"{why} Please type your answer.")
