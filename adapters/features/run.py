"""/run: a snippet, outside any interview."""

import asyncio

from adapters.chat.commands import Arguments, Command, Feature, Option
from adapters.chat.interaction import Interaction
from adapters.parsing import parse_message
from engine.errors import Refusal
from engine.interview.wording import describe_run
from engine.markup import inert
from sandbox.languages import LANGUAGES, MAX_SOURCE_BYTES, language_for_tag
from sandbox.model import Program


async def _run(interaction: Interaction, arguments: Arguments) -> None:
    code, file = arguments.text("code") or "", arguments.file("file")
    if not code and not file:
        given = {name: value for name, value in arguments.values.items() if isinstance(value, str)}
        await interaction.open_form(_COMMAND, given)
        return
    language = arguments.text("language")
    if "```" not in code and code:
        code = f"```{language or ''}\n{code.strip('`') if code.startswith('`') else code}\n```"
    # The platform's escaping is already undone, so this is as plain as what a terminal gives.
    parsed = await asyncio.to_thread(parse_message, code, [file] if file else [], platform="terminal")
    if not parsed.code:
        raise Refusal(inert(" ".join(parsed.notices)) or "I found no code in that.")
    language = language or next((block.language for block in parsed.code if block.language), None)
    if language is None:
        raise Refusal(f"I could not tell the language. Add `language`, one of {', '.join(LANGUAGES)}.")
    program = Program(language=language, source="\n\n".join(block.source for block in parsed.code))
    run = await interaction.engine.run_snippet(interaction.person, program, arguments.text("input") or "")
    await interaction.reply("\n".join([*map(inert, parsed.notices), describe_run(run)]))


_COMMAND = Command(
    "run",
    "Run a snippet in the sandbox. With no code, it opens a box to paste into.",
    _run,
    (
        Option("code", "The program.", long=True, max_characters=MAX_SOURCE_BYTES),
        Option("file", "A source file, in place of code.", kind="file", max_bytes=MAX_SOURCE_BYTES),
        Option("input", "What the program reads from standard input.", long=True, max_characters=6000),
        Option(
            "language",
            "If it cannot be told from the code.",
            choices=tuple(LANGUAGES),
            alias=language_for_tag,
        ),
    ),
)

feature = Feature(commands=(_COMMAND,))
