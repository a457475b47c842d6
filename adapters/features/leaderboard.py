"""/leaderboard: quiz points and streaks."""

from adapters.chat.commands import Arguments, Click, Command, Feature, Option
from adapters.chat.interaction import Interaction
from adapters.chat.mentions import mention_person
from engine.chat import Button, Reply
from engine.errors import Refusal
from engine.groups import settings, standings
from engine.groups.standings import Board, Line
from engine.markup import counted

_PREFIX = "board"
_PERIODS = {"week": "This week", "all": "All time"}


async def _leaderboard(interaction: Interaction, arguments: Arguments) -> None:
    period = arguments.text("period") or "week"
    if (hidden := arguments.boolean("hidden")) is not None:
        await standings.hide(interaction.engine.database, interaction.person, hidden)
    board = await _read(interaction, period)
    if arguments.boolean("share"):
        await interaction.reply(_table(board, period), public=True)
    else:
        await interaction.reply(_own_view(board, period))


async def _clicked(interaction: Interaction, rest: str) -> None:
    period, _, change = rest.partition(":")
    if period not in _PERIODS or change not in ("", "hide", "show"):
        raise Refusal("That button is no longer in use.")
    if change:
        await standings.hide(interaction.engine.database, interaction.person, change == "hide")
    await interaction.update(_own_view(await _read(interaction, period), period))


async def _read(interaction: Interaction, period: str) -> Board:
    engine, person = interaction.engine, interaction.person
    today = (await settings.load(engine.database, person.tenant)).day_of(engine.now())
    return await standings.board(engine.database, person, today, weekly=period == "week")


def _table(board: Board, period: str) -> str:
    ranked = zip(standings.ranks([line.points for line in board.lines]), board.lines, strict=True)
    lines = [f"**{rank}.** {mention_person(line.person)} · {_figures(line)}" for rank, line in ranked]
    text = "\n".join([f"**Leaderboard: {_PERIODS[period].lower()}**", *(lines or ["No points yet."])])
    streaks = ", ".join(f"{mention_person(line.person)} ({line.streak} days)" for line in board.streaks)
    return f"{text}\n\nLongest streaks: {streaks}" if streaks else text


def _figures(line: Line) -> str:
    return counted(line.points, "point") + (f" · {line.streak}-day streak" if line.streak else "")


def _own_view(board: Board, period: str) -> Reply:
    own = f"You: {_figures(board.own)}" + (f" · place {board.own_rank}" if board.own_rank else "")
    note = (
        "You are left off leaderboards and scoreboards."
        if board.is_hidden
        else "A right first attempt in `/quiz` earns the question's level in points."
    )
    other = "all" if period == "week" else "week"
    change, label = ("show", "Show me") if board.is_hidden else ("hide", "Hide me")
    return Reply(
        text=f"{_table(board, period)}\n\n{own}\n{note}",
        buttons=(
            Button(action=f"{_PREFIX}:{other}", label=_PERIODS[other]),
            Button(action=f"{_PREFIX}:{period}:{change}", label=label),
        ),
    )


_ALIASES = {"weekly": "week", "all-time": "all", "alltime": "all"}
_OPTIONS = (
    Option("period", "This week, or all time.", choices=tuple(_PERIODS), alias=_ALIASES.get),
    Option("share", "Post it for the whole channel to see.", "boolean"),
    Option("hidden", "Leave yourself off leaderboards and scoreboards.", "boolean"),
)

feature = Feature(
    commands=(Command("leaderboard", "See quiz points and streaks.", _leaderboard, _OPTIONS),),
    clicks=(Click(_PREFIX, _clicked),),
)
