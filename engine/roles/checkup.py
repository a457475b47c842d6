"""For `hotseat doctor`: one tiny real call to each model, and the fix when it fails."""

from engine.markup import shorten
from engine.masking import mask_secrets
from engine.roles.client.calls import Client
from engine.roles.client.replies import Shape
from engine.roles.client.task import Failed, Outcome, Task
from engine.roles.model import Caller
from engine.roles.text import one_line, prompt

_CALLER = Caller(tenant="terminal", person="doctor")
_FIXES: dict[Outcome, str] = {
    "no_key": "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a local server.",
    "unauthorised": "The server refused the key. Check OPENAI_API_KEY.",
    "not_found": "The server does not know it. Check its name, and that OPENAI_BASE_URL ends in /v1.",
    "unreachable": "The server cannot be reached. Check OPENAI_BASE_URL.",
    "no_quota": "The account has no credit left.",
    "timeout": "It did not answer in time.",
    "budget": "A token budget is spent or too small.",
}


class Ready(Shape):
    ready: bool


async def check_model(client: Client, model: str, seconds: float) -> tuple[bool, str]:
    task = Task("doctor", model, prompt("doctor"), "Are you ready?", 100, seconds)
    try:
        await client.ask(_CALLER, task, Ready, lambda reply: reply)
    except Failed as failure:
        said = shorten(one_line(mask_secrets(failure.detail)), 200)
        fix = _FIXES.get(failure.outcome, f"It gave no usable reply ({failure.outcome}). {said}".strip())
        return False, f"Model {model}: {fix}"
    return True, f"Model {model} answers."
