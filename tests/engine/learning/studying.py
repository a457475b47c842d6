"""Quick ways to put something on a person's record, through the real engine."""

from datetime import datetime

from engine.chat import Person
from engine.grading.model import Grade, PointGrade, Quote, Verdict
from engine.learning.learner import Learner
from tests.interviewing import Candidate, shared_grader

DAY = 86_400
ALICE = Person(tenant="test:server", id="alice")
CREDITS = {"covered": 1.0, "partly": 0.5, "missed": 0.0, "contradicted": 0.0, "unsure": 0.5}


class ScriptedGrader:
    """Reads its verdicts from the answer: "My answer is covered missed" gives them to two points in turn."""

    is_downloaded = True

    async def prepare(self, show_progress=False):
        return True

    async def embed(self, texts):
        return None

    def expect(self, question):
        pass

    async def grade(self, question, utterances):
        said = utterances[0]
        verdicts = [word for word in said.text.split() if word in CREDITS]
        if not verdicts:
            return Grade(grader="local", not_assessed="It was not assessed.")
        verdicts += verdicts[-1:] * len(question.points)
        quote = Quote(message_id=said.message_id, text=said.text)
        points = [
            PointGrade(
                verdict=Verdict(v), credit=CREDITS[v], confidence=1, quote=None if v == "missed" else quote
            )
            for v in verdicts[: len(question.points)]
        ]
        return Grade(grader="local", points=tuple(points))


class EmbeddingGrader(ScriptedGrader):
    async def embed(self, texts):
        return await shared_grader().embed(texts)


def question(id, topic="databases", difficulty=3, **more):
    points = [{"text": f"The {n} point of {id}.", "probe": f"And the {n} part?"} for n in ("first", "second")]
    quiz = {
        "prompt": f"Quiz on {id}?",
        "right": "This one",
        "wrong": ["That", "Other"],
        "explanation": "Why.",
    }
    prompt = f"Tell me about {id}."
    fixed = {"id": id, "title": id, "topic": topic, "difficulty": difficulty}
    return fixed | {"prompt": prompt, "points": points, "quiz": quiz} | more


async def interview(engine, question_id, answer, person=ALICE):
    candidate = Candidate(engine, person.id, person.tenant)
    await candidate.start(questions=[question_id], timed=False)
    await candidate.say(answer)
    if not (await candidate.state()).ending:
        await candidate.say("end")
    return candidate


async def quiz(engine, question_id, correct, person=ALICE):
    card = await engine.bank.card(person.tenant, question_id)
    async with engine.database.write() as connection:
        await engine.learning.note_quiz_answer(connection, person, card, correct, engine.now())


async def learner(engine, person=ALICE):
    return await Learner.read(engine.learning, person)


def travel(clock, moment):
    """To an ISO time with its offset, or a datetime."""
    moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
    clock.ahead += moment.timestamp() - clock()
