"""Fetching the next question: a named one, one from the bank, or one that a model wrote ahead of time."""

from engine.bank.schema import Question, Track
from engine.coordinator.services import Services
from engine.interview import conduct, selection
from engine.interview import events as e
from engine.interview.state import State
from engine.interview.turn import Turn
from engine.roles.model import Commission

_FIRST_COMMISSION = "first question commissioned"


async def ask_next(services: Services, turn: Turn) -> None:
    state = turn.state
    if not state.rounds and await _needs_writer(services, turn) and _FIRST_COMMISSION not in state.noticed:
        turn.emit(e.Noticed(subject=_FIRST_COMMISSION))
        turn.start(e.Job(kind="write"))
    if not turn.state.rounds and turn.state.running("write"):
        return
    question = await _next_question(services, turn)
    if question is None:
        conduct.finish(turn, "complete")
        return
    conduct.ask(turn, question)
    if services.panel is None:
        services.grader.expect(question)
    if question.function:
        await services.sandbox.warm(turn.state.options.language)
    has_time = (
        selection.seconds_left(turn.state, turn.now())
        > turn.state.round.allowance_seconds * state.options.timed
    )
    if has_time and not turn.state.running("write") and await _needs_writer(services, turn):
        turn.start(e.Job(kind="write"))


async def _next_question(services: Services, turn: Turn) -> Question | None:
    state, tenant = turn.state, turn.state.opened.person.tenant
    if state.options.track == "experience":
        return None if state.rounds else selection.EXPERIENCE_QUESTION
    if state.options.questions:
        asked = {each.question.id for each in state.rounds}
        for wanted in state.options.questions:
            if wanted not in asked and (question := await services.bank.get(tenant, wanted)):
                return question
        return None
    if state.prepared and selection.has_time_for(state, state.prepared, turn.now()):
        return state.prepared
    card = selection.choose(state, await services.bank.cards(tenant), turn.now(), turn.random)
    return await services.bank.get(tenant, card.id) if card else None


async def _needs_writer(services: Services, turn: Turn) -> bool:
    """For a job description, or once the bank has nothing unseen on what is being practised."""
    state = turn.state
    options = state.options
    if services.panel is None or options.questions or options.pack or options.track == "experience":
        return False
    return bool(options.focus) or await used_up_topic(services, state) is not None


async def used_up_topic(services: Services, state: State) -> str | None:
    cards = selection.fitting(await services.bank.cards(state.opened.person.tenant), state.options)
    seen = {*state.opened.briefing.seen, *(each.question.id for each in state.rounds)}
    unseen = {card.topic for card in cards if card.id not in seen}
    if state.options.topic:
        return None if unseen else state.options.topic
    exhausted = {card.topic for card in cards} - unseen - {each.question.topic for each in state.rounds}
    return next((topic for topic in state.opened.briefing.weak_topics if topic in exhausted), None)


async def commission(services: Services, state: State) -> Commission:
    topic = state.options.topic or await used_up_topic(services, state)
    cards = await services.bank.cards(state.opened.person.tenant)
    track = next((card.track for card in cards if card.topic == topic), None) or selection.wanted_track(state)
    asked = [each.question for each in state.rounds]
    return Commission(
        track=Track(track),
        difficulty=state.round.level if state.rounds else selection.wanted_level(state),
        topic=topic,
        focus=state.options.focus,
        avoid=(*(q.id for q in asked), *(q.source for q in asked if q.source)),
        favoured=state.opened.briefing.favoured,
    )
