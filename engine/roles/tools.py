"""The tools, defined once for the roles' loops and for `hotseat mcp`. Models read their docstrings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.bank.library import Bank
from engine.bank.schema import Question
from engine.errors import Refusal
from sandbox.model import Judge, Program

_PUBLIC = {"id", "title", "track", "topic", "tags", "difficulty", "prompt", "constraints", "function"}


@dataclass(frozen=True)
class Toolbox:
    """Whose questions a tool may see, and how much of them, is fixed here and is never an argument."""

    bank: Bank
    sandbox: Judge
    tenant: str
    owner: str
    reveal: bool = False
    at_hand: Sequence[Question] = ()  # being asked now, and perhaps not in the bank

    async def search_bank(self, query: str) -> list[dict[str, Any]]:
        """Find the interview questions nearest to a few words."""
        return [
            {name: getattr(match.card, name) for name in ("id", "name", "track", "topic", "difficulty")}
            for match in await self.bank.search(self.tenant, query)
        ]

    async def get_question(self, question_id: str) -> dict[str, Any]:
        """Read a question, given its id."""
        question = await self._question(question_id)
        if self.reveal:
            return question.model_dump(mode="json", exclude_none=True)
        shown = question.model_dump(mode="json", include=_PUBLIC, exclude_none=True)
        examples = [
            case.model_dump(mode="json", exclude={"example"}) for case in question.cases if case.example
        ]
        return {name: value for name, value in (shown | {"examples": examples}).items() if value}

    async def run_code(self, source: str, language: str = "python", stdin: str = "") -> dict[str, Any]:
        """Run a program's source in the sandbox and see what it prints."""
        run = await self.sandbox.run(Program(language=language, source=source), stdin, owner=self.owner)
        return run.model_dump(mode="json", exclude_defaults=True)

    async def judge_solution(
        self, question_id: str, source: str, language: str = "python", arguments: str = ""
    ) -> dict[str, Any]:
        """Test a solution, on the question's cases or on given arguments such as [1, 2], 3."""
        question = await self._question(question_id)
        problem, program = question.problem, Program(language=language, source=source)
        if problem is None:
            raise Refusal(f"{question_id} is not a coding question.")
        if arguments.strip():
            judgement = await self.sandbox.try_out(program, problem, arguments, owner=self.owner)
        else:
            judgement = await self.sandbox.judge(program, problem, owner=self.owner)
        # The failing input may be a hidden case, and what the solution printed may repeat it.
        is_secret = judgement.failure and not (self.reveal or arguments.strip())
        hidden = {"failure", "stdout", "stderr"} if is_secret else None
        return judgement.model_dump(mode="json", exclude=hidden, exclude_none=True)

    async def _question(self, question_id: str) -> Question:
        question = next((each for each in self.at_hand if each.id == question_id), None)
        question = question or await self.bank.get(self.tenant, question_id)
        if question is None:
            raise Refusal(f"No question has the id {question_id}. Use search_bank to find one.")
        return question
