"""Servers and models differ in what they accept. A refusal teaches us how to word the next request."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from engine.roles.client.task import Task

REASONING_TOKENS = 4000


@dataclass(frozen=True)
class Dialect:
    # The old name comes first because OpenAI refuses it aloud, while Ollama ignores the new one in silence.
    cap_name: str = "max_tokens"
    format: Literal["json_schema", "json_object", "text"] = "json_schema"
    spells_out_schema: bool = False
    takes_temperature: bool = True
    takes_effort: bool = True
    reasons: bool = False  # it has been seen to

    def request(self, task: Task, schema: dict[str, Any], tokens_left: int) -> dict[str, Any]:
        instructions = task.instructions
        if self.spells_out_schema:
            instructions += (
                f"\nReply with only JSON in this schema: {json.dumps(schema, separators=(',', ':'))}"
            )
        material: Any = task.material
        if task.images:
            pictures = [{"type": "image_url", "image_url": {"url": url}} for url in task.images]
            material = [{"type": "text", "text": task.material}, *pictures]
        may_reason = self.reasons or self.cap_name != "max_tokens"
        body: dict[str, Any] = {
            "model": task.model,
            "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": material}],
            self.cap_name: min(task.reply_tokens + REASONING_TOKENS * may_reason, tokens_left),
        }
        if self.format == "json_schema":
            named = {"name": task.role, "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        elif self.format == "json_object":
            body["response_format"] = {"type": "json_object"}
        if self.takes_temperature and task.temperature is not None:
            body["temperature"] = task.temperature
        if self.reasons and self.takes_effort:
            body["reasoning_effort"] = "low"
        return body

    def after_refusal(self, complaint: str) -> Self | None:
        """The next thing to try, or None when nothing is left to give up."""
        complaint = complaint.lower()
        if self.takes_temperature and "temperature" in complaint:
            return replace(self, takes_temperature=False)
        if self.cap_name == "max_tokens" and "max_tokens" in complaint and "too large" not in complaint:
            return replace(self, cap_name="max_completion_tokens")
        blames_format = any(word in complaint for word in ("response_format", "json", "schema"))
        if self.reasons and self.takes_effort and not blames_format:
            return replace(self, takes_effort=False)
        if self.format == "text":
            return None
        # Many servers do not say what they object to, and it is most often this.
        simpler: Literal["json_object", "text"] = "json_object" if self.format == "json_schema" else "text"
        return replace(self, format=simpler, spells_out_schema=True)
