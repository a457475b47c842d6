"""Any inputs, with any verdicts, proposals and test results that Hypothesis can invent, honest or not."""

import asyncio
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.bank.cards import Card
from engine.bank.schema import Question
from engine.chat import Person, Place
from engine.coordinator.coordinator import Coordinator
from engine.coordinator.replies import replies_to
from engine.coordinator.services import Services
from engine.grading.model import Grade, HeldMisconception, PointGrade, Quote, Verdict
from engine.interview import events as e
from engine.interview import timers
from engine.interview.fold import begin, replay
from engine.interview.inputs import CodeBlock, Control, Message
from engine.interview.options import Briefing, Options
from engine.interview.phases import Phase
from engine.interview.probing import MAX_PROBES
from engine.interview.selection import MAX_QUESTIONS
from engine.interview.turn import Turn
from engine.report.build import build_report
from engine.roles.model import Proposal, Unavailable
from sandbox.model import Growth, Judgement, Status
from tests import samples

QUESTIONS = {
    question.id: question
    for question in map(
        Question.model_validate, [*samples.ladder(1), samples.PLATEAU | {"generator": "-"}, samples.SHORTENER]
    )
}
WORDS = (
    st.sampled_from(
        [
            samples.RACE,
            samples.LOCK,
            "it is O(n)",
            "no idea",
            "that's all",
            "Can the list be empty?",
            "one sec",
            "ok",
        ]
    )
    | st.sampled_from(
        ["repeat that", "hint", "skip", "run", "score", "pause", "resume", "dispute F1", "a heap?"]
    )
    | st.text(max_size=20)
)
ACTIONS = ["hint", "skip", "run", "score", "pause", "resume", "dispute", "good", "flag", "regrade"]
MOVES = st.one_of(
    st.tuples(st.sampled_from(["say", "say", "say", "code", "edit", "cross", "late"]), WORDS),
    st.tuples(st.just("say"), st.just(samples.LOCK)),
    st.tuples(st.just("click"), st.sampled_from([*ACTIONS * 3, "end"])),
    st.tuples(st.just("wait"), st.sampled_from([1, 30, 400])),
    st.tuples(st.sampled_from(["result", "result", "result", "timeout"]), st.none()),
)


class World:
    """Plays the bank, the grader, the sandbox and the model, by chance."""

    def __init__(self, seed):
        self.chance = Random(seed)

    async def cards(self, tenant):
        return [Card.of(question) for question in QUESTIONS.values()]

    async def get(self, tenant, question_id):
        return QUESTIONS[question_id]

    async def embed(self, texts):
        return None

    def expect(self, question):
        pass

    async def warm(self, language):
        pass

    def quote(self, utterances):
        said = self.chance.choice(utterances)
        return Quote(
            message_id=said.message_id, text=self.chance.choice([said.text, said.text[:9], "INVENTED"])
        )

    async def grade(self, question, utterances):
        if not utterances or self.chance.random() < 0.1:
            return Grade(grader="chance", not_assessed="Not assessed.")
        points = [
            PointGrade(
                verdict=self.chance.choice(list(Verdict)),
                credit=self.chance.random(),
                confidence=self.chance.random(),
                quote=self.quote(utterances),
            )
            for _ in question.points
        ]
        held = [HeldMisconception(index=0, quote=self.quote(utterances))] if question.misconceptions else []
        return Grade(grader="chance", points=points, misconceptions=held[: self.chance.randrange(2)])

    async def interview(self, caller, scene):
        if self.chance.random() < 0.2:
            return Unavailable(reason="failure", notice="The model is away.")
        return Proposal(
            answer_tag=self.chance.choice(["strong", "partial", "wrong", "stuck", "clarifying", "off_topic"]),
            next_question_type=self.chance.choice(["confirm", "detail", "apply", "end"]),
            next_question=self.chance.choice(["", "Why?", f"And {self.chance.random()}?"]),
            confidence=1,
            note="INVENTED",
        )

    async def result(self, state, key):
        job = state.jobs[key]
        if job.kind in ("record", "dispute"):
            round = state.rounds[job.round]
            return e.JobDone(
                id=key, revision=round.revision, grade=await self.grade(round.question, round.utterances)
            )
        status = self.chance.choice([Status.OK, Status.OK, *Status])
        judgement = Judgement(status=status, passed=3 if status == Status.OK else 1, total=3)
        return e.JobDone(id=key, judgement=judgement, growth=Growth(measured="n^2", reference="n"))


class Run:
    def __init__(self, options, seed, with_model):
        self.world = World(seed)
        self.services = Services(self.world, self.world, self.world, self.world if with_model else None)
        self.now = 1000.0
        self.sent = {}
        place = Place(platform="test", tenant="t", channel="c")
        opened = e.Opened(
            id="i",
            person=Person(tenant="t", id="p"),
            place=place,
            options=options,
            briefing=Briefing(),
            seed=seed,
        )
        self.log = [e.Entry(at=self.now, event=opened)]
        self.state = begin(self.log[0])

    async def step(self, inputs):
        turn = Turn(self.state, lambda: self.now)
        await Coordinator(self.services, turn, crossing_seconds=1).run(inputs)
        await replies_to(self.services, turn.state, turn.entries)
        self.state = turn.state
        self.log += turn.entries

    async def inputs_for(self, move, detail):
        self.now += 0.1 if move == "cross" else 5
        if move == "click":
            return [Control(action=detail, round=self.world.chance.choice([None, 0, 1]), point=1)]
        if move == "result":
            return [await self.world.result(self.state, key) for key in list(self.state.jobs)[:1]]
        if move == "wait":
            self.now += detail
        elif move == "timeout":
            self.now = max(self.now, timers.deadline(self.state) or 0)
        else:
            is_edit = move == "edit" and bool(self.sent)
            key = self.world.chance.choice(list(self.sent)) if is_edit else f"m{len(self.sent)}"
            self.sent[key] = [*self.sent.get(key, []), detail]
            code = [CodeBlock(language="python", source=f"def f(xs):\n    return {len(detail)}")] * (
                move == "code"
            )
            self.sent[key] += [f"{detail}\n{block.source}" for block in code]
            at = self.now - 500 * (move == "late")
            return [Message(id=key, at=at, prose=detail, code=code, edited=is_edit)]
        return []

    async def play(self, batches):
        await self.step([])
        for batch in batches:
            await self.step([given for move in batch for given in await self.inputs_for(*move)])
        for _ in range(6):  # silence alone must end it
            if self.state.phase != Phase.CLOSED:
                await self.step(await self.inputs_for("timeout", None))


@settings(max_examples=250)
@given(
    options=st.builds(
        Options,
        track=st.sampled_from(["mix", "algorithms", "fundamentals", "design", "experience"]),
        minutes=st.sampled_from([5, 60]),
        timed=st.booleans(),
        style=st.sampled_from(["friendly", "neutral", "tough"]),
    ),
    seed=st.integers(0, 10**6),
    with_model=st.booleans(),
    batches=st.lists(st.lists(MOVES, min_size=1, max_size=2), min_size=8, max_size=40),
)
def test_any_interview_ends_within_the_caps_replays_exactly_and_quotes_truly(
    options, seed, with_model, batches
):
    run = Run(options, seed, with_model)
    asyncio.run(run.play(batches))
    state = run.state

    assert state.phase == Phase.CLOSED
    assert len({each.question.id for each in state.rounds}) == len(state.rounds) <= MAX_QUESTIONS
    for each in state.rounds:
        assert len({probe.text for probe in each.probes}) == len(each.probes) <= MAX_PROBES

    assert replay(e.Entry.model_validate_json(entry.model_dump_json()) for entry in run.log) == state

    report = build_report(state)
    written = [text for versions in run.sent.values() for text in versions]
    assert all(any(fact.quote in text for text in written) for fact in report.facts if fact.quote)
    assert all("INVENTED" not in entry.event.text for entry in run.log if isinstance(entry.event, e.Said))
    assert report.score is None or 0 <= report.score <= 100
    assert all(set(advice.cites) <= {fact.id for fact in report.facts} for advice in report.advice)


@settings(max_examples=30)
@given(track=st.sampled_from(["mix", "algorithms", "design"]), seed=st.integers(0, 10**6), said=WORDS)
def test_someone_who_never_stops_talking_still_reaches_the_report(track, seed, said):
    async def talk():
        run = Run(Options(track=track, minutes=5, timed=False), seed, with_model=seed % 2)
        await run.step([])
        for _ in range(125):
            await run.step(await run.inputs_for("say", said))
            await run.step(await run.inputs_for("say", "more"))
            await run.step(await run.inputs_for("result", None))
        return run.state

    assert asyncio.run(talk()).phase == Phase.CLOSED
