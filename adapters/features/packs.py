"""/hotseat packs: a server's own questions, and the flags that its candidates raise."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from adapters.chat.commands import HOME, Access, Arguments, Click, Command, Feature, Option
from adapters.chat.interaction import Interaction
from engine.bank import drafting, marks, overview
from engine.bank.importing import import_pack
from engine.bank.limits import MAX_BYTES
from engine.chat import Button, Person, Reply
from engine.markup import counted, quoted

if TYPE_CHECKING:
    from engine.app import Engine

_MOST_FLAGS = 25


async def _list(interaction: Interaction, _: Arguments) -> None:
    await interaction.reply(await overview.describe_packs(interaction.engine, interaction.person.tenant))


async def _import(interaction: Interaction, arguments: Arguments) -> None:
    file = arguments.file("file")
    assert file  # the option is required
    imported = await import_pack(
        interaction.engine,
        interaction.person.tenant,
        file.name,
        file.content,
        arguments.text("name"),
        replace=bool(arguments.boolean("replace")),
    )
    offer = (_draft_button(imported.name, "Draft probes"),) if imported.can_draft_probes else ()
    text = f"{imported.summary}\nTry it with `/interview pack:{imported.name}`."
    await interaction.reply(Reply(text=text, buttons=offer))


async def _ask_to_remove(interaction: Interaction, arguments: Arguments) -> None:
    pack = await interaction.engine.bank.packs.find(interaction.person.tenant, arguments.text("name") or "")
    text = f"Remove the pack {quoted(pack.name)}, with its {counted(pack.size, 'question')}?"
    await interaction.reply(
        Reply(text=text, buttons=(Button(action=f"packs:remove:{pack.name}", label="Remove"),))
    )


async def _remove(interaction: Interaction, name: str) -> None:
    await interaction.update(await overview.remove_pack(interaction.engine, interaction.person.tenant, name))


def _draft_button(pack: str, label: str) -> Button:
    return Button(action=f"packs:draft:{pack}", label=label)


async def _probes(interaction: Interaction, arguments: Arguments) -> None:
    await _draft(interaction, arguments.text("name") or "")


async def _draft(interaction: Interaction, pack: str) -> None:
    drafts = await drafting.draft_probes(interaction.engine, interaction.person, pack)
    settles = f"{drafts.batch}:{drafts.pack if drafts.remaining else ''}"
    buttons = (
        Button(action=f"packs:approve:{settles}", label="Approve", primary=True),
        Button(action=f"packs:discard:{drafts.batch}", label="Discard"),
    )
    await interaction.reply(Reply(text=drafts.text, buttons=buttons))


async def _approve(interaction: Interaction, rest: str) -> None:
    batch, _, unfinished_pack = rest.partition(":")
    text = await drafting.settle(interaction.engine, interaction.person.tenant, batch, approved=True)
    more = (_draft_button(unfinished_pack, "Draft more"),) if unfinished_pack else ()
    await interaction.update(Reply(text=text, buttons=more))


async def _discard(interaction: Interaction, batch: str) -> None:
    await interaction.update(
        await drafting.settle(interaction.engine, interaction.person.tenant, batch, approved=False)
    )


async def _flags(interaction: Interaction, arguments: Arguments) -> None:
    engine, tenant = interaction.engine, interaction.person.tenant
    if question := arguments.text("clear"):
        await interaction.reply(await overview.clear_flags(engine, tenant, question))
    else:
        await interaction.reply(await overview.describe_flags(engine, tenant, _MOST_FLAGS))


async def suggest_packs(engine: "Engine", person: Person) -> Sequence[str]:
    return [pack.name for pack in await engine.bank.packs.of(person.tenant)]


async def _suggest_flagged(engine: "Engine", person: Person) -> Sequence[str]:
    return [flag.question for flag in await marks.flags(engine.database, person.tenant)]


_PACK = Option("name", "The pack's name.", required=True, suggest=suggest_packs)
_IMPORT_OPTIONS = (
    Option("file", "A YAML, CSV or TSV file.", "file", required=True, max_bytes=MAX_BYTES),
    Option("name", "The pack's name. By default, the file's.", suggest=suggest_packs),
    Option("replace", "Replace the pack of that name.", "boolean"),
)
_CLEAR = Option("clear", "The id of a question whose flags are dealt with.", suggest=_suggest_flagged)

feature = Feature(
    commands=(
        Command(f"{HOME} packs list", "List the question packs here.", _list),
        *(
            Command(f"{HOME} packs {name}", description, handle, options, Access.ORGANISER)
            for name, description, handle, options in (
                ("import", "Add or replace a pack of your own questions.", _import, _IMPORT_OPTIONS),
                ("remove", "Remove a pack.", _ask_to_remove, (_PACK,)),
                ("probes", "Have the language model draft a pack's missing probes.", _probes, (_PACK,)),
                ("flags", "List the questions that were flagged as wrong.", _flags, (_CLEAR,)),
            )
        ),
    ),
    clicks=(
        Click("packs:remove", _remove, Access.ORGANISER),
        Click("packs:draft", _draft, Access.ORGANISER),
        Click("packs:approve", _approve, Access.ORGANISER),
        Click("packs:discard", _discard, Access.ORGANISER),
    ),
)
