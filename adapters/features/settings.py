"""/hotseat settings, and the hooks by which the settings take effect."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, get_args

from adapters.chat.commands import HOME, Access, Arguments, Command, Feature, Option
from adapters.chat.interaction import Interaction
from adapters.chat.mentions import mention_channel, mention_person
from adapters.features import daily
from engine.chat import Person
from engine.errors import Refusal
from engine.groups import settings, typed
from engine.groups.settings import ServerSettings
from engine.interview.options import MAX_MINUTES, MIN_MINUTES, Options, Style
from engine.markup import counted, plain

if TYPE_CHECKING:
    from engine.app import Engine

_READERS: dict[str, Callable[[str], object]] = {
    "time_zone": typed.read_zone,
    "daily_tokens": typed.read_tokens,
    "retention_days": typed.read_days,
}


async def _settings(interaction: Interaction, arguments: Arguments) -> None:
    engine, tenant = interaction.engine, interaction.person.tenant
    if not arguments.values:
        await interaction.reply(_describe("Settings", await settings.load(engine.database, tenant)))
        return
    changes: dict[str, object] = {
        name: _READERS[name](str(value)) if name in _READERS else value
        for name, value in arguments.values.items()
        if name in ServerSettings.model_fields
    }

    def edit(before: ServerSettings) -> ServerSettings:
        channels = () if arguments.boolean("all_channels") else before.allowed_channels
        lists = {
            "allowed_channels": _edited(channels, arguments, "channel", "an allowed channel"),
            "organisers": _edited(before.organisers, arguments, "organiser", "an organiser"),
        }
        return before.model_copy(update=changes | lists)

    chosen = await settings.change(engine.database, tenant, edit, engine.now())
    await interaction.reply(_describe("Settings saved", chosen))


def _edited(listed: tuple[str, ...], arguments: Arguments, noun: str, role: str) -> tuple[str, ...]:
    added, removed = arguments.text(f"add_{noun}"), arguments.text(f"remove_{noun}")
    if removed and removed not in listed:
        raise Refusal(
            f"That is not listed as {role}, so I changed nothing. `/{HOME} settings` shows the list."
        )
    return tuple(each for each in dict.fromkeys([*listed, added]) if each and each != removed)


def _describe(title: str, chosen: ServerSettings) -> str:
    tokens, days = chosen.daily_tokens, chosen.retention_days
    lines = {
        "Allowed channels": ", ".join(map(mention_channel, chosen.allowed_channels)) or "all",
        "Interviews": f"{chosen.style}, {counted(chosen.minutes, 'minute')}, "
        f"{'private' if chosen.private else 'public'} by default",
        "Time zone": plain(chosen.time_zone),
        "Model tokens a day": "no limit of this server's own" if tokens is None else f"{tokens:,}",
        "Transcripts": f"deleted after {counted(days, 'day')}"
        if days
        else "kept until their owner deletes them",
        "Organisers": ", ".join(map(mention_person, chosen.organisers)) or "managers only",
        "Daily question": daily.describe(chosen),
    }
    return "\n".join([f"**{title}**", *(f"- {name}: {value}" for name, value in lines.items())])


async def _default_options(engine: "Engine", tenant: str) -> Options:
    chosen = await settings.load(engine.database, tenant)
    return Options(style=chosen.style, minutes=chosen.minutes, private=chosen.private)


async def _allowed_channels(engine: "Engine", tenant: str) -> Collection[str]:
    return (await settings.load(engine.database, tenant)).allowed_channels


async def _is_organiser(engine: "Engine", person: Person) -> bool:
    return person.id in (await settings.load(engine.database, person.tenant)).organisers


async def _suggest_zones(_: "Engine", __: Person) -> Sequence[str]:
    return typed.zone_names()


_OPTIONS = (
    Option(
        "time_zone", "For streaks, weeks and the daily question, as Europe/Berlin.", suggest=_suggest_zones
    ),
    Option("style", "The interviewer's default manner.", choices=get_args(Style)),
    Option("minutes", "An interview's default length.", "integer", minimum=MIN_MINUTES, maximum=MAX_MINUTES),
    Option("private", "Hold interviews in private by default.", "boolean"),
    Option("daily_tokens", "Language-model tokens that this server may use in a day, or none."),
    Option("retention_days", "Delete transcripts after this many days, or none to keep them."),
    Option("add_channel", "Allow a channel. Once any is listed, I work only in those.", "channel"),
    Option("remove_channel", "Take a channel off the list.", "channel"),
    Option("all_channels", "Empty the list, so that I work everywhere.", "boolean"),
    Option("add_organiser", "Let someone manage packs, flags and rounds.", "person"),
    Option("remove_organiser", "Take that back.", "person"),
)

feature = Feature(
    commands=(
        Command(
            f"{HOME} settings", "See or change this server's settings.", _settings, _OPTIONS, Access.MANAGER
        ),
    ),
    default_options=_default_options,
    allowed_channels=_allowed_channels,
    is_organiser=_is_organiser,
)
