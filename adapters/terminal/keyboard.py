"""Messages typed or pasted at a prompt."""

import re

from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.patch_stdout import patch_stdout

from adapters.terminal.screen import Interrupted

_TOOLBAR = " hint · skip · run · score · pause · end    ``` opens a code block · Alt+Enter adds a line"
_OPENS_CODE = re.compile(r"(?:def|class|func|function|public) .*[:{]\s*$")


def is_unfinished(text: str) -> bool:
    """Inside a fence, or in a function typed without one, which a blank line ends."""
    if "```" in text:
        return text.count("```") % 2 == 1
    lines = text.split("\n")
    return any(map(_OPENS_CODE.match, lines)) and bool(lines[-1].strip())


class Keyboard:
    def __init__(self) -> None:
        keys = KeyBindings()

        @keys.add("enter")
        def _send_or_continue(event: KeyPressEvent) -> None:
            buffer = event.current_buffer
            if is_unfinished(buffer.text):
                buffer.newline(copy_margin=False)
            elif buffer.text.strip():
                buffer.validate_and_handle()

        keys.add("escape", "enter")(lambda event: event.current_buffer.newline(copy_margin=False))
        keys.add("tab")(lambda event: event.current_buffer.insert_text("    "))
        self._session: PromptSession[str] = PromptSession(
            [("bold ansicyan", "> ")],
            multiline=True,
            key_bindings=keys,
            bottom_toolbar=_TOOLBAR,
            interrupt_exception=Interrupted,
        )

    async def read(self) -> str | None:
        """None at Ctrl-D. Raises Interrupted at Ctrl-C."""
        try:
            with patch_stdout(raw=True):
                return await self._session.prompt_async()
        except EOFError:
            return None
