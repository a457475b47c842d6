"""/hotseat export and /hotseat forget, and the retention period's timer."""

import asyncio

from adapters.chat.commands import HOME, Arguments, Click, Command, Feature
from adapters.chat.hub import Hub
from adapters.chat.interaction import Interaction
from adapters.chat.tasks import log_failure
from engine.chat import Button, Reply
from engine.errors import Refusal
from engine.markup import counted
from engine.privacy.erasure import expire, forget
from engine.privacy.export import export

PREFIX = "forget"
_EXPIRY_SECONDS = 3600
_WARNING = (
    "This deletes all that I hold about you here: your interviews (even one under way), reports, learning "
    f"record, quiz points and preferences. It cannot be undone; `/{HOME} export` gives you a copy first.\n"
    "It does not reach the messages in the chat itself, the operator's backups, or a model provider's logs."
)


async def _export(interaction: Interaction, _: Arguments) -> None:
    archive = await export(interaction.engine.database, interaction.person)
    await interaction.reply(Reply(text="Here is all that I hold about you in this server.", files=(archive,)))


async def _ask(interaction: Interaction, _: Arguments) -> None:
    buttons = (
        Button(action=f"{PREFIX}:{interaction.person.id}", label="Delete everything"),
        Button(action=f"{PREFIX}:", label="Keep it", primary=True),
    )
    await interaction.reply(Reply(text=_WARNING, buttons=buttons))


async def _confirm(interaction: Interaction, who: str) -> None:
    if not who:
        await interaction.update("Nothing was deleted.")
        return
    if who != interaction.person.id:
        raise Refusal(f"That button is someone else's. Use `/{HOME} forget` for your own data.")
    interviews = await forget(interaction.engine, interaction.person)
    await interaction.update(
        f"Done. I deleted {counted(interviews, 'interview')}, and everything else about you here."
    )


async def _expire_hourly(hub: Hub) -> None:
    while True:
        try:
            await expire(hub.engine.database, hub.engine.now())
        except Exception as error:
            log_failure("Deleting old transcripts", error)
        await asyncio.sleep(_EXPIRY_SECONDS)


feature = Feature(
    commands=(
        Command(f"{HOME} export", "Get a copy of all your data.", _export),
        Command(f"{HOME} forget", "Delete all your data, after a confirmation.", _ask),
    ),
    clicks=(Click(PREFIX, _confirm),),
    background=_expire_hourly,
)
