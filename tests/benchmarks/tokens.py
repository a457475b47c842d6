"""What an interview with a model costs: tokens on the wire, prompt growth, and our share of the wait."""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

import yaml

from tests.interviewing import Candidate, running_engine, write_pack
from tests.standins.openai_players import Honest
from tests.standins.openai_server import OpenAIStandIn
from tests.standins.openai_tokens import MODEL, count, prompt_tokens

SCRIPT = yaml.safe_load((Path(__file__).parents[1] / "engine/roles/benchmark_interview.yaml").read_text())
TOKEN_TARGET = 20_000


class Scripted(Honest):
    """Moves on after each question's last answer."""

    is_last_answer = False

    def interviewer(self, request):
        return super().interviewer(request) | ({"next_question_type": "end"} if self.is_last_answer else {})


async def take_interview(folder, laps=1):
    """The requests that the server saw, the report, and the seconds until each prose probe was ready."""
    async with running_engine(folder) as engine:
        questions = [await engine.bank.get("test:server", name) for name in SCRIPT]
    copies = [
        question.model_dump(mode="json", exclude_defaults=True) | {"id": f"{question.id}-{lap}"}
        for lap in range(laps)
        for question in questions
    ]
    player, waits = Scripted(*questions), []
    async with (
        OpenAIStandIn(player) as server,
        running_engine(
            folder,
            pack=write_pack(folder, *copies),
            model="stand-in",
            openai_base_url=server.base_url,
            interview_token_budget=60_000 * laps,
        ) as engine,
    ):
        await engine.services.panel.warm()
        candidate = Candidate(engine)
        await candidate.start(questions=[copy["id"] for copy in copies], minutes=30)
        for answers in list(SCRIPT.values()) * laps:
            for answer in answers:
                player.is_last_answer = answer is answers[-1]
                before, started = len(server.requests), time.perf_counter()
                await candidate.send(answer)
                await engine.worker.settle(candidate.seat.id)
                if not player.is_last_answer and "```" not in answer:
                    waits.append(time.perf_counter() - started)
                    assert len(server.requests) == before + 1, "a prose turn makes exactly one call"
                await candidate.listen()
        report = await candidate.report()
    assert report.finished and server.of("mentor")
    return server, report, waits


def total_tokens(server):
    return sum(prompt_tokens(request) + count(request.reply) for request in server.requests)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        server, _, _ = await take_interview(Path(folder))
        long, _, waits = await take_interview(Path(folder), laps=4)
    lengths = [len(answer.split()) for answers in SCRIPT.values() for answer in answers]
    print(
        f"{len(lengths)} answers of {sum(lengths) / len(lengths):.0f} words, counted with {MODEL}'s tokenizer"
    )
    print(f"{'role':12} {'calls':>5} {'in':>7} {'out':>6}")
    for role in dict.fromkeys(request.role for request in server.requests):
        calls = server.of(role)
        sent, received = sum(map(prompt_tokens, calls)), sum(count(call.reply) for call in calls)
        print(f"{role:12} {len(calls):5} {sent:7,} {received:6,}")
    print(f"Total: {total_tokens(server):,} tokens (target {TOKEN_TARGET:,})")
    sizes = [prompt_tokens(request) for request in long.of("interviewer")]
    print(f"The same answers four times over: prompt {sizes[14]} tokens at turn 15, {sizes[59]} at turn 60")
    print(f"Largest prompt: {max(sizes[:15])} in turns 1-15, {max(sizes[45:])} in turns 46-60")
    print(f"Our share of the wait: median {1000 * median(waits):.1f} ms over {len(waits)} turns (target 25)")


if __name__ == "__main__":
    asyncio.run(main())
