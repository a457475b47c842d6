"""/hotseat panel: a pinned message from which a newcomer can start without knowing any command."""

from adapters.chat.commands import HOME, Access, Arguments, Click, Command, Feature
from adapters.chat.interaction import Interaction
from engine.chat import Button, Place, Reply
from engine.errors import Refusal
from engine.store.outbox import Letter

PREFIX = "panel"
_LABELS = {
    "interview": "Start an interview",
    "quiz": "Quick quiz",
    "progress": "My progress",
    f"{HOME} help": "Help",
}
_TEXT = (
    "**Practise for technical interviews.** I'm Hotseat, an automated interviewer. An interview runs in a "
    "thread of its own and ends with a report; a quiz takes a minute, and only you see it."
)


async def _post(interaction: Interaction, _: Arguments) -> None:
    await interaction.hub.require_allowed_channel(interaction)
    if interaction.channel is None:
        raise Refusal("Post the panel in a channel.")
    place = Place(
        platform=interaction.place.platform, tenant=interaction.person.tenant, channel=interaction.channel
    )
    buttons = tuple(
        Button(action=f"{PREFIX}:{name}", label=label, primary=name == "interview")
        for name, label in _LABELS.items()
    )
    await interaction.hub.post(Letter(place=place, reply=Reply(text=_TEXT, buttons=buttons, then="pin")))
    await interaction.reply("The Start panel is on its way.")


async def _clicked(interaction: Interaction, name: str) -> None:
    if name not in _LABELS:
        raise Refusal("That button is no longer in use.")
    await interaction.hub.require_allowed_channel(interaction)
    await interaction.hub.commands[name].handle(interaction, Arguments())


feature = Feature(
    commands=(
        Command(f"{HOME} panel", "Post and pin a Start panel for newcomers.", _post, access=Access.ORGANISER),
    ),
    clicks=(Click(PREFIX, _clicked),),
)
