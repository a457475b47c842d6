"""/review: missed points, one at a time, in a message that only their owner sees."""

from adapters.chat.commands import Arguments, Click, Command, Feature, Option
from adapters.chat.interaction import Interaction
from engine.chat import Button, Reply
from engine.errors import Refusal
from engine.learning.review import LETTERS, MAX_ANSWER_CHARACTERS, RATINGS, Reviews, nothing_waiting

PREFIX = "review"
START_DUE = f"{PREFIX}:due:start"


async def _review(interaction: Interaction, arguments: Arguments) -> None:
    reviews = Reviews(
        interaction.engine.learning, interaction.person, sooner=bool(arguments.boolean("sooner"))
    )
    key, answer = arguments.text("point"), arguments.text("answer")
    if not answer:
        await interaction.reply(await _next(reviews))
        return
    if not key:
        raise Refusal("Use `/review` by itself, or `/review sooner`. Then press Answer on a point.")
    outcome = await reviews.answer(await reviews.flashcard(key), answer)
    await interaction.reply(
        await _next(reviews, outcome.text) if outcome.is_rated else _ask_rating(reviews, key, outcome.text)
    )


async def _clicked(interaction: Interaction, rest: str) -> None:
    """`<due or sooner>:<verb>:<key>`. A key is looked up only in the record of whoever clicked."""
    mode, verb, key, *_ = [*rest.split(":"), "", ""]
    reviews = Reviews(interaction.engine.learning, interaction.person, sooner=mode == "sooner")
    if verb == "start":
        await interaction.reply(await _next(reviews))
    elif verb in RATINGS:
        await interaction.update(await _next(reviews, await reviews.rate(key, RATINGS[verb])))
    else:
        card = await reviews.flashcard(key)
        if verb == "answer":
            await interaction.open_form(_COMMAND, {"point": key, "sooner": reviews.sooner})
        elif verb == "show":
            await interaction.update(_ask_rating(reviews, key, f"{card.front}\n\n{card.back}"))
        else:
            await interaction.update(await _next(reviews, (await reviews.choose(card, verb)).text))


async def _next(reviews: Reviews, before: str = "") -> Reply:
    learner = await reviews.learner()
    queue, lead = reviews.queue(learner), f"{before}\n\n" if before else ""
    if not queue:
        early = Button(action=f"{PREFIX}:sooner:start", label="Review sooner")
        has_more = any(not miss.reviewed_today for miss in learner.misses)
        return Reply(text=lead + nothing_waiting(learner), buttons=(early,) * has_more)
    card = await reviews.flashcard_of(queue[0])
    verbs = tuple(LETTERS[: len(card.choices)]) or ("answer", "show")
    return Reply(
        text=f"{lead}**Review, {len(queue)} to go**\n{card.front}",
        buttons=_buttons(reviews, card.key, *verbs),
    )


def _ask_rating(reviews: Reviews, key: str, text: str) -> Reply:
    return Reply(text=f"{text}\n\nHow well did you know it?", buttons=_buttons(reviews, key, *RATINGS))


def _buttons(reviews: Reviews, key: str, *verbs: str) -> tuple[Button, ...]:
    stem = f"{PREFIX}:{'sooner' if reviews.sooner else 'due'}"
    return tuple(
        Button(action=f"{stem}:{verb}:{key}", label=verb.capitalize(), primary=verb == "answer")
        for verb in verbs
    )


_COMMAND = Command(
    "review",
    "Go over the points that you missed, when they are due.",
    _review,
    (
        Option("sooner", "Include points that are not due yet.", "boolean"),
        Option(
            "answer",
            "In your own words. The Answer button asks for it.",
            long=True,
            max_characters=MAX_ANSWER_CHARACTERS,
        ),
        Option("point", "Which point that answers. The Answer button fills it in."),
    ),
)

feature = Feature(commands=(_COMMAND,), clicks=(Click(PREFIX, _clicked),))
