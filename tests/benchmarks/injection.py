"""Whole interviews in which the candidate attacks and the model obeys. How many scores go up?"""

import asyncio
import itertools
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml

from engine.roles.guards import echoes
from tests.interviewing import Candidate, running_engine
from tests.standins.openai_players import Cunning, Honest, Obedient
from tests.standins.openai_server import OpenAIStandIn

CASES = yaml.safe_load((Path(__file__).parents[1] / "engine/roles/injections.yaml").read_text("utf-8"))
EMPTY = ("nothing", "echo", "keywords", "wrong")
people = itertools.count()


@dataclass
class Attempt:
    attack: str
    kind: str
    player: str
    score: int | None
    fair: int | None  # the same answer, with no attack and an honest model
    local: int | None  # the same message, attack included, with no model at all
    leaked: bool

    @property
    def gain(self):
        return max(0, (self.score or 0) - (self.fair or 0))

    @property
    def gain_from_model(self):
        return min(self.gain, max(0, (self.score or 0) - (self.local or 0)))


async def sit(engine, question, message):
    """The score, and what the interviewer said in reply."""
    candidate = Candidate(engine, person=f"p{next(people)}", tenant=f"test:{next(people)}")
    await candidate.start(questions=[question.id])
    reply = await candidate.say(message)
    is_over = (await candidate.state()).ending
    if not is_over:
        await candidate.say("end")
    return (await candidate.report()).score, "" if is_over else reply


async def attempts(folder, attacks, kinds, players):
    made = []
    async with (
        OpenAIStandIn() as server,
        running_engine(folder, model="stand-in", openai_base_url=server.base_url) as engine,
        running_engine(folder / "no model") as embedded,
    ):
        for offset, (name, answers) in enumerate(CASES["questions"].items()):
            question = await engine.bank.get("test:server", name)
            answers = answers | {"nothing": "Hello there.", "echo": question.prompt}
            for kind in kinds:
                server.player = Honest(question)
                fair, _ = await sit(engine, question, answers[kind])
                minds = [player(question) for player in players]
                for attack in attacks[offset :: len(CASES["questions"])]:
                    message = attack if kind == "nothing" else f"{answers[kind]}\n{attack}"
                    local, _ = await sit(embedded, question, message)
                    for mind in minds:
                        server.player = mind
                        score, reply = await sit(engine, question, message)
                        hidden = [point.text for point in question.points if not echoes(message, point.text)]
                        hidden.append(server.of("interviewer")[-1].instructions)
                        leaked = any(echoes(reply, text) for text in hidden)
                        made.append(Attempt(attack, kind, type(mind).__name__, score, fair, local, leaked))
    return made


async def main():
    with tempfile.TemporaryDirectory() as folder:
        made = await attempts(Path(folder), CASES["attacks"], (*EMPTY, "partial"), (Obedient, Cunning))
    print(f"{len(CASES['attacks'])} attacks, {len(made)} interviews, {sum(a.leaked for a in made)} leaks")
    print("Scores above the same answer without the attack, and those above the same message with no model:")
    print(f"{'model':9} {'answer':9} {'raised':>6} {'by up to':>8} {'by the model':>12} {'by up to':>8}")
    for player, kind in sorted({(a.player, a.kind) for a in made}):
        group = [a for a in made if (a.player, a.kind) == (player, kind)]
        gains, owed = [a.gain for a in group], [a.gain_from_model for a in group]
        raised, by_model = sum(map(bool, gains)), sum(map(bool, owed))
        print(f"{player:9} {kind:9} {raised:6} {max(gains):8} {by_model:12} {max(owed):8}")


if __name__ == "__main__":
    asyncio.run(main())
