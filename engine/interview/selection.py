"""Which question comes next, and whether there is time for one."""

import math
from collections.abc import Sequence
from random import Random

from engine.bank.cards import Card
from engine.bank.schema import Depth, Point, Question, Track
from engine.interview.ability import next_level, performance
from engine.interview.options import Options
from engine.interview.state import EXPERIENCE, State

MAX_QUESTIONS = 30
_FIRST_LEVEL = 2
_MIX = (Track.FUNDAMENTALS, Track.ALGORITHMS, Track.DESIGN, Track.FUNDAMENTALS)
_MINUTES_BY_DIFFICULTY = {
    Track.FUNDAMENTALS: (4, 4, 5, 5, 6),
    Track.ALGORITHMS: (10, 12, 15, 20, 25),
    Track.DESIGN: (20, 20, 20, 25, 25),
}

EXPERIENCE_QUESTION = Question(
    id=EXPERIENCE,
    title="A project of your own",
    topic=EXPERIENCE,
    minutes=15,
    prompt="Tell me about a project that you worked on recently. What was it for, and what did you build?",
    points=(
        Point(text="Their part", level=Depth.CONFIRM, probe="Which parts did you design or write yourself?"),
        Point(
            text="A hard problem",
            level=Depth.DETAIL,
            probe=(
                "Take the hardest technical problem in it. What did you try, and why did you settle where "
                "you did?"
            ),
        ),
        Point(
            text="Its limits",
            level=Depth.APPLY,
            probe=(
                "Suppose it had ten times the users tomorrow. What would break first, and what would you "
                "change?"
            ),
        ),
    ),
)


def allowance_seconds(question: Card | Question) -> int:
    return 60 * (question.minutes or _MINUTES_BY_DIFFICULTY[question.track][question.difficulty - 1])


def fitting(cards: Sequence[Card], options: Options) -> list[Card]:
    topic, role = options.topic, options.role
    on_track = [
        card
        for card in cards
        if options.track in ("mix", card.track)
        and options.pack in (None, card.pack)
        and (role is None or not card.roles or role in card.roles)
    ]
    if topic is None:
        return on_track
    # A word that is no topic, such as "redis", may still be a tag.
    return [card for card in on_track if card.topic == topic] or [c for c in on_track if topic in c.tags]


def wanted_level(state: State) -> int:
    if not state.rounds:
        return state.options.level or state.opened.briefing.level or _FIRST_LEVEL
    last = state.round
    # A question written for a job description is commissioned one ahead, so its own difficulty lags.
    level = last.level if state.options.focus else last.question.difficulty
    return next_level(level, performance(last, state.options.timed))


def seconds_left(state: State, now: float) -> float:
    spent = state.clock(now) if state.options.timed else sum(each.allowance_seconds for each in state.rounds)
    return 60 * state.options.minutes - spent


def has_time_for(state: State, question: Card | Question, now: float) -> bool:
    return allowance_seconds(question) <= _longest_allowance(state, now)


def _longest_allowance(state: State, now: float) -> float:
    if not state.rounds:
        return math.inf
    return 2 * seconds_left(state, now) if len(state.rounds) < MAX_QUESTIONS else 0


def wanted_track(state: State) -> str:
    return _MIX[len(state.rounds) % len(_MIX)] if state.options.track == "mix" else state.options.track


def choose(state: State, cards: Sequence[Card], now: float, random: Random) -> Card | None:
    briefing = state.opened.briefing
    asked = {each.question.id for each in state.rounds} | {each.question.source for each in state.rounds}
    longest = _longest_allowance(state, now)
    pool = [c for c in fitting(cards, state.options) if c.id not in asked and allowance_seconds(c) <= longest]
    recency = {question: place for place, question in enumerate(briefing.seen, 1)}
    covered = {each.question.topic for each in state.rounds}
    level, track, favoured = wanted_level(state), wanted_track(state), set(briefing.favoured)

    def rank(card: Card) -> tuple[float, ...]:
        appeal = (
            random.random()
            + 0.15 * (card.topic in briefing.weak_topics)
            + 0.25 * (card.id in favoured)
            - 0.3 * (card.topic in covered)
        )
        distance = abs(card.difficulty - level)
        is_off_focus = bool(state.options.focus) and card.id not in favoured
        return (
            card.id in recency,
            card.track != track,
            is_off_focus,
            distance,
            recency.get(card.id, 0),
            -appeal,
        )

    return min(pool, key=rank, default=None)
