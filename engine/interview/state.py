"""An interview at one moment. It is never stored: engine.interview.fold derives it from the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.bank.schema import Question, Stage
from engine.grading.model import Grade, Utterance
from engine.interview import events as e
from engine.interview.options import Options
from engine.interview.phases import Phase
from engine.report.model import Advice
from engine.roles.model import Line, Review
from sandbox.model import Growth, Program, Status

EXPERIENCE = "experience"  # the topic of a round that has no key points, and so no score


@dataclass(frozen=True)
class Round:
    """One question, and all that followed it. Times are on the interview's clock, which pauses stop."""

    index: int
    question: Question
    level: int
    allowance_seconds: int
    asked_at: float
    answered_at: float
    messages: tuple[e.Heard, ...] = ()
    lines: tuple[Line, ...] = ()  # for the Interviewer, so only while it is open
    probes: tuple[e.Probed, ...] = ()
    hints: tuple[str, ...] = ()
    declined: frozenset[int] = frozenset()  # how many probes had been asked, each time
    revision: int = 0  # counts changes to what was said, so that a grade can tell when it is stale
    grade: Grade | None = None
    graded_revision: int = 0
    recorded_revision: int = 0  # the last one that was handed to the Recorder
    review_started: bool = False
    tags: tuple[e.Tagged, ...] = ()
    submissions: tuple[e.CodeJudged, ...] = ()
    result_is_new: bool = False  # no probe has followed the latest submission yet
    growth: Growth | None = None
    review: Review | None = None
    nudged: bool = False
    outcome: e.Outcome | None = None
    disputed: frozenset[int] = frozenset()
    overturned_by: Mapping[int, str] = field(default_factory=dict)
    rating: str | None = None

    @property
    def answers(self) -> list[e.Heard]:
        return [heard for heard in self.messages if heard.is_answer]

    @property
    def utterances(self) -> list[Utterance]:
        opening = self.question.stages.get(self.question.opening_stage or Stage.REQUIREMENTS)
        return [
            Utterance(message_id=h.message_id, text=h.text, probe=h.probe or opening, point=h.point)
            for h in self.answers
            if h.text
        ]

    @property
    def is_scored(self) -> bool:
        return self.question.topic != EXPERIENCE

    @property
    def needs_grade(self) -> bool:
        return self.is_scored and self.graded_revision != self.revision

    @property
    def stage(self) -> Stage | None:
        """None in a question that has no stages."""
        reached = [probe.stage for probe in self.probes if probe.stage]
        return reached[-1] if reached else self.question.opening_stage

    @property
    def last_run(self) -> e.CodeJudged | None:
        """The latest submission that has a verdict."""
        return next((s for s in reversed(self.submissions) if s.judgement.status != Status.NOT_RUN), None)

    @property
    def latest_program(self) -> Program | None:
        return self.submissions[-1].program if self.submissions else None

    @property
    def is_pictures_only(self) -> bool:
        return bool(self.answers) and not any(heard.text or heard.code for heard in self.answers)

    @property
    def words_unassessed(self) -> bool:
        return bool(self.grade and self.grade.not_assessed)

    @property
    def code_unassessed(self) -> bool:
        return bool(self.submissions) and self.submissions[-1].judgement.status == Status.NOT_RUN

    @property
    def is_solved(self) -> bool:
        return self.last_run is not None and self.last_run.judgement.status == Status.OK

    @property
    def seconds_used(self) -> float:
        return self.answered_at - self.asked_at


@dataclass(frozen=True)
class State:
    opened: e.Opened
    opened_at: float
    active_at: float  # when the candidate last did anything, or was last asked anything
    is_queued: bool
    length: int = 1  # of the log
    phase: Phase = Phase.OPENING
    rounds: tuple[Round, ...] = ()
    asked_at: float = 0.0  # when the standing question or probe was put
    reply_due: bool = False
    time_granted: bool = False
    pause: e.Paused | None = None
    paused_seconds: float = 0.0
    stopped_at: float | None = None  # when the clock stopped, for a pause or for good
    jobs: Mapping[int, e.Job] = field(default_factory=dict)
    prepared: Question | None = None
    noticed: frozenset[str] = frozenset()
    ending: e.Ending | None = None
    ended_at: float | None = None
    end_asked_at: float | None = None  # an answer that was sent before this counts, whenever it arrives
    is_regrading: bool = False
    is_archived: bool = False
    advice: tuple[Advice, ...] | None = None  # the Mentor's; None until it has had its turn

    @property
    def options(self) -> Options:
        return self.opened.options

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def in_question(self) -> bool:
        return self.phase in (Phase.LISTENING, Phase.PROBING)

    def clock(self, now: float) -> float:
        """Seconds of interview so far, without the pauses."""
        return (now if self.stopped_at is None else self.stopped_at) - self.opened_at - self.paused_seconds

    def running(self, *kinds: e.JobKind, index: int | None = None) -> list[int]:
        return [key for key, job in self.jobs.items() if job.kind in kinds and index in (None, job.round)]
