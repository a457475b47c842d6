"""/hotseat help, written from the table of commands."""

from adapters.chat.commands import HOME, Access, Arguments, Command, Feature
from adapters.chat.interaction import Interaction

_INTRODUCTION = "**Hotseat** is a mock technical interviewer. It is a program, not a person."
_IN_A_THREAD = (
    "In an interview, answer in your own words and put code in a code block or a file. Use the buttons, or "
    "say `hint`, `skip`, `run`, `score`, `pause`, `resume` or `end`."
)
_TYPING_OPTIONS = (
    f"Type options as `name:value`, as in `/interview track:design minutes:20`. If another app has taken a "
    f"command's name, put `/{HOME}` first: `/{HOME} interview`."
)
_FOR = {Access.ANYONE: "", Access.ORGANISER: " *(organisers)*", Access.MANAGER: " *(managers)*"}


def _line(command: Command) -> str:
    options = "".join(f" {o.name}" if o.required else f" [{o.name}]" for o in command.options)
    return f"- `/{command.name}{options}` {command.description}{_FOR[command.access]}"


async def _help(interaction: Interaction, _: Arguments) -> None:
    hub = interaction.hub
    parts = [_INTRODUCTION, "\n".join(map(_line, hub.commands.values())), _IN_A_THREAD]
    await interaction.reply("\n\n".join([*parts, _TYPING_OPTIONS] if hub.platform.name == "slack" else parts))


feature = Feature(commands=(Command(f"{HOME} help", "List what I can do.", _help),))
