"""/progress, past reports, a report's Explain and Retry, and the organiser's view of the group."""

import asyncio

from adapters.chat.commands import HOME, Access, Arguments, Click, Command, Feature
from adapters.chat.interaction import Interaction
from adapters.chat.threads import open_interview
from adapters.features.review import START_DUE
from engine.chat import Button, Choice, Menu, Reply
from engine.coordinator.replies import replies_to
from engine.errors import Refusal
from engine.interview.events import Entry, Reported
from engine.interview.fold import replay
from engine.interview.phases import Phase
from engine.interview.state import Round, State
from engine.learning.charts import progress_chart
from engine.learning.debrief import EXPLAIN, RETRY, explanation, retried_as
from engine.learning.group import describe_group, weakest_topics
from engine.learning.plan import options_for
from engine.learning.progress import describe_progress, read_progress

_REPORT = "report"


async def _progress(interaction: Interaction, _: Arguments) -> None:
    progress = await read_progress(interaction.engine, interaction.person)
    choices = tuple(Choice(value=report.id, label=str(report)) for report in progress.reports)
    await interaction.reply(
        Reply(
            text=describe_progress(progress, progress.shown_topics),
            files=(await asyncio.to_thread(progress_chart, progress),) if progress.ability else (),
            menus=(Menu(action=_REPORT, placeholder="Open a past report", choices=choices),)
            if choices
            else (),
            buttons=(Button(action=START_DUE, label="Review"),) if progress.reviews_due else (),
        )
    )


async def _reopen(interaction: Interaction, interview: str) -> None:
    state = await _finished(interaction, interview)
    reported = Entry(at=interaction.engine.now(), event=Reported())
    replies = await replies_to(interaction.engine.services, state, [reported])
    await interaction.reply(replies[0] if replies else "That interview ended before its first question.")


async def _explain(interaction: Interaction, rest: str) -> None:
    await interaction.reply(explanation(*await _question(interaction, rest)))


async def _retry(interaction: Interaction, rest: str) -> None:
    state, round = await _question(interaction, rest)
    cards = [
        c for c in await interaction.engine.bank.cards(interaction.person.tenant) if c.id == retried_as(round)
    ]
    if not cards:
        raise Refusal("That question is no longer in the bank.")
    private = state.options.private or state.opened.place.private
    await open_interview(
        interaction, options_for(cards, state.options).model_copy(update={"private": private})
    )


async def _group(interaction: Interaction, _: Arguments) -> None:
    topics = await weakest_topics(interaction.engine.learning, interaction.person.tenant)
    await interaction.reply(describe_group(topics))


async def _question(interaction: Interaction, rest: str) -> tuple[State, Round]:
    interview, _, index = rest.partition(":")
    state = await _finished(interaction, interview)
    round = next((each for each in state.rounds if str(each.index) == index and each.is_scored), None)
    if round is None:
        raise Refusal("That interview has no such question.")
    return state, round


async def _finished(interaction: Interaction, interview: str) -> State:
    interviews = interaction.engine.interviews
    seat = await interviews.by_id(interview)
    if seat is None or seat.person != interaction.person:
        raise Refusal("That is not one of your interviews, or it has been deleted.")
    state = replay(await interviews.log(interview))
    if state.phase != Phase.CLOSED:
        raise Refusal("That has to wait until the interview's report is out.")
    return state


feature = Feature(
    commands=(
        Command("progress", "See your ability by topic and over time, and past reports.", _progress),
        Command(f"{HOME} topics", "See the group's weakest topics.", _group, access=Access.ORGANISER),
    ),
    clicks=(Click(_REPORT, _reopen), Click(EXPLAIN, _explain), Click(RETRY, _retry)),
)
