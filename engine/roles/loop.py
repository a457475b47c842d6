"""Reason and act: a model may use a few tools before it answers.

A step is plain JSON and not a native tool call, so the loop works on every server that the other roles do.
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from engine.errors import Refusal
from engine.roles.client.calls import Client
from engine.roles.client.replies import Shape
from engine.roles.client.task import Failed, Task
from engine.roles.model import Caller
from engine.roles.text import clipped, delimited, joined, prompt
from engine.roles.tools import Toolbox

MAX_STEPS = 4
OBSERVATION_TOKENS = 250

Tool = Callable[[str], Awaitable[object]]


class Step(Shape):
    tool: str = "none"
    argument: str = ""


StepT = TypeVar("StepT", bound=Step)
Result = TypeVar("Result")


async def work(
    client: Client,
    caller: Caller,
    task: Task,
    shape: type[StepT],
    tools: Mapping[str, Tool],
    finish: Callable[[StepT], Awaitable[Result]],
) -> Result:
    """`tools` is the role's allowlist. `finish` may raise a `Refusal`, which the model gets to put right."""
    listed = (f"{name}: {getattr(Toolbox, name).__doc__}" for name in tools)
    task = replace(task, instructions=joined(task.instructions, prompt("tools"), *listed))
    deadline = time.monotonic() + task.seconds
    tried: set[tuple[str, str]] = set()
    for steps_left in reversed(range(MAX_STEPS)):
        last_call = None if steps_left else 'No more tools: answer now, with tool "none".'
        this = replace(task, material=joined(task.material, last_call), seconds=deadline - time.monotonic())
        step = await client.ask(caller, this, shape, lambda reply: reply)
        is_answer = step.tool.lower() in ("none", "")
        action = (step.tool, step.model_dump_json() if is_answer else step.argument.strip())
        if action in tried:
            break
        tried.add(action)
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                if is_answer:
                    return await finish(step)
                if step.tool not in tools:
                    raise Refusal(f"There is no such tool. Use {', '.join(tools)} or none.")
                observation = json.dumps(await tools[step.tool](step.argument), ensure_ascii=False)
        except Refusal as refusal:
            observation = f"Error: {refusal}"
        except TimeoutError:
            raise Failed("timeout") from None
        done = "Your answer" if is_answer else clipped(f"{step.tool}({step.argument})", 60)
        seen = delimited(clipped(f"{done} gave: {observation}", OBSERVATION_TOKENS))
        task = replace(task, material=joined(task.material, seen))
    raise Failed("rejected")
