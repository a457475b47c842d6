"""Feeds inputs to the pure interview, and fetches what it needs to decide: grades, a probe, a question."""

from collections.abc import Sequence

from engine.chat import File
from engine.coordinator import clarifying, lineup
from engine.coordinator.scene import caller_of, scene_of
from engine.coordinator.services import Services
from engine.interview import conduct, controls, intents, listening, phrases, probing, results, timers, wording
from engine.interview import events as e
from engine.interview.evidence import standing_grade
from engine.interview.inputs import Control, Message
from engine.interview.phases import Phase
from engine.interview.state import Round
from engine.interview.turn import Turn
from engine.markup import inert
from engine.masking import mask_secrets
from engine.report.facts import facts_of
from engine.roles.model import Proposal, Unavailable
from engine.store.inbox import Input


class Coordinator:
    """Lives for one turn."""

    def __init__(self, services: Services, turn: Turn, crossing_seconds: float = 0) -> None:
        self._services = services
        self._turn = turn
        self._crossing_seconds = crossing_seconds
        self._images: list[File] = []

    async def run(self, inputs: Sequence[Input]) -> None:
        turn = self._turn
        if turn.state.length == 1:
            turn.say((wording.queued if turn.state.is_queued else wording.opening)(turn.state))
            await self._settle()
        timers.discount_outage(turn, next((each.at for each in inputs if isinstance(each, Message)), None))
        for each in inputs:
            match each:
                case Message():
                    await self._hear(each)
                case Control():
                    await self._obey(each)
                case e.JobDone():
                    results.accept(turn, each)
                case e.Admitted() if turn.state.is_queued:
                    turn.emit(each)
                    turn.say(wording.opening(turn.state))
        if not inputs:
            timers.tick(turn)
        await self._settle()

    async def _hear(self, message: Message) -> None:
        turn, services = self._turn, self._services
        if message.audio and not turn.state.ending:
            transcribed = await self._transcribe(message, message.audio)
            if transcribed is None:
                return
            message = transcribed
        if listening.is_about_an_earlier_question(turn.state, message):
            return
        if control := listening.as_control(message) or self._dispute_in(message):
            await self._obey(control)
            return
        if message.images and services.panel is None and not turn.state.ending:
            turn.say(phrases.IMAGE_NOT_READ)
            if not (message.prose or message.code):
                return
        self._images += message.images
        is_open = turn.state.rounds and not turn.state.ending
        written = turn.state.round.question.clarifications if is_open else ()
        matches = await clarifying.asked_for(message.prose, written, services.grader)
        has_model = services.panel is not None
        listening.hear(turn, message, matches, has_model=has_model, crossing_seconds=self._crossing_seconds)
        if turn.state.phase == Phase.SHIFTING:
            await self._settle()

    def _dispute_in(self, message: Message) -> Control | None:
        wanted = intents.disputed_fact(message.prose)
        if wanted is None or not self._turn.state.ending:
            return None
        fact = next((fact for fact in facts_of(self._turn.state) if fact.id == wanted), None)
        return Control(action="dispute", round=fact.question - 1 if fact else None, point=fact and fact.point)

    async def _transcribe(self, message: Message, audio: File) -> Message | None:
        turn, panel = self._turn, self._services.panel
        heard = await panel.transcribe(caller_of(turn.state), audio) if panel else None
        if isinstance(heard, str):
            heard = mask_secrets(heard)
            turn.say(wording.transcribed(heard))
        else:
            turn.say(inert(heard.notice) if heard else phrases.NO_VOICE)
            heard = ""
        prose = f"{message.prose}\n{heard}".strip()
        return message.model_copy(update={"prose": prose, "audio": None}) if prose or message.code else None

    async def _obey(self, control: Control) -> None:
        if control.action in ("score", "hint"):
            # With a model this grade is provisional, so what it could not read is no news.
            await self._grade_locally(self._turn.state.rounds, quietly=self._services.panel is not None)
        controls.obey(self._turn, control)
        if self._turn.state.phase == Phase.SHIFTING:
            await self._settle()

    async def _settle(self) -> None:
        """Do whatever the state now calls for, until it is the candidate's turn or a job's."""
        turn = self._turn
        if self._services.panel is None:
            await self._grade_locally(turn.state.rounds)
        if turn.state.in_question and not self._awaits_the_sandbox():
            if turn.state.reply_due:
                await self._reply()
            elif self._late_piece_answered_the_probe():
                conduct.follow_up(turn)
        if turn.state.phase in (Phase.OPENING, Phase.SHIFTING) and not turn.state.is_queued:
            await lineup.ask_next(self._services, turn)
        is_in_time = turn.state.phase != Phase.CLOSED and not self._is_past_deadline()
        if self._services.panel and (is_in_time or self._just_heard()):
            self._hand_over_closed_rounds()
        if turn.state.phase == Phase.CLOSING and not turn.state.jobs:
            await self._close()
        elif turn.state.is_regrading and not turn.state.jobs:
            await self._grade_locally(turn.state.rounds)
            turn.emit(e.Regraded())

    def _awaits_the_sandbox(self) -> bool:
        """Growth never holds up a test result, but the reply after that may have to ask for faster code."""
        state = self._turn.state
        kinds: tuple[e.JobKind, ...] = ("judge",) if state.round.result_is_new else ("judge", "growth")
        return bool(state.running(*kinds, index=state.round.index))

    def _just_heard(self) -> list[e.Heard]:
        return [entry.event for entry in self._turn.entries if isinstance(entry.event, e.Heard)]

    def _late_piece_answered_the_probe(self) -> bool:
        round = self._turn.state.round
        is_late = any(heard.late for heard in self._just_heard())
        grade = standing_grade(round)
        point = round.probes[-1].point if round.probes else None
        return bool(is_late and grade and point is not None and grade.points[point].verdict == "covered")

    async def _reply(self) -> None:
        turn = self._turn
        proposal = await self._propose()
        if proposal and proposal.answer_tag == "clarifying" and not turn.state.round.result_is_new:
            self._answer_question(proposal)
            return
        if proposal is None:
            await self._grade_locally([turn.state.round])
        conduct.follow_up(turn, proposal)

    async def _propose(self) -> Proposal | None:
        turn, panel, round = self._turn, self._services.panel, self._turn.state.round
        gave_up = len(round.probes) in round.declined and not round.messages[-1].is_answer
        if panel is None or gave_up or (round.result_is_new and probing.result_comes_first(round)):
            return None
        proposal = await panel.interview(caller_of(turn.state), scene_of(turn.state, self._images))
        if self._images and (isinstance(proposal, Unavailable) or not proposal.saw_images):
            turn.say(phrases.IMAGE_NOT_READ)
        if isinstance(proposal, Unavailable):
            turn.say_once(inert(proposal.notice), subject=proposal.reason)
            return None
        is_theirs = proposal.note and any(proposal.note in heard.text for heard in round.messages)
        note = proposal.note if is_theirs else None
        turn.emit(e.Tagged(tag=proposal.answer_tag, confidence=proposal.confidence, note=note))
        return proposal if conduct.is_usable(turn.state, proposal) else None

    def _answer_question(self, proposal: Proposal) -> None:
        """Only what reads as a question is set aside, so a model's slip cannot cost an answer its grade."""
        turn = self._turn
        latest = turn.state.round.answers[-1:]
        asking = tuple(heard.message_id for heard in latest if intents.only_asks(heard.text))
        turn.emit(e.NotAnAnswer(message_ids=asking))
        turn.say(inert(proposal.next_question))

    async def _grade_locally(self, rounds: Sequence[Round], *, quietly: bool = False) -> None:
        for round in rounds:
            if round.needs_grade:
                grade = await self._services.grader.grade(round.question, round.utterances)
                if not (quietly and grade.not_assessed):
                    conduct.accept_grade(self._turn, round.index, round.revision, grade)

    def _hand_over_closed_rounds(self) -> None:
        """Each closed question goes to the Recorder once, and again only if a late piece changes it."""
        turn = self._turn
        for round in turn.state.rounds:
            if not round.outcome or not round.is_scored:
                continue
            if round.utterances and round.recorded_revision != round.revision:
                turn.drop(turn.state.running("record", index=round.index))
                turn.start(e.Job(kind="record", round=round.index))
            if (
                round.last_run
                and not round.review_started
                and not turn.state.running("judge", index=round.index)
            ):
                turn.start(e.Job(kind="review", round=round.index, program=round.last_run.program))

    def _seconds_since_end(self) -> float:
        ended_at = self._turn.state.ended_at
        return 0 if ended_at is None else self._turn.now() - ended_at

    def _is_past_deadline(self) -> bool:
        return self._seconds_since_end() >= timers.WAIT_FOR_JOBS_SECONDS

    async def _close(self) -> None:
        turn = self._turn
        may_be_crossed = self._crossing_seconds and turn.state.ending in ("complete", "time")
        if may_be_crossed and self._seconds_since_end() < timers.LAST_WORD_SECONDS:
            return
        await self._grade_locally(turn.state.rounds)
        has_material = any(round.answers for round in turn.state.rounds)
        if (
            self._services.panel
            and has_material
            and turn.state.advice is None
            and not self._is_past_deadline()
        ):
            turn.start(e.Job(kind="advise"))
        else:
            turn.emit(e.Reported())
