"""What a server sends back, and the JSON that a role expects to find inside it."""

import re
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from engine.roles.client.task import Failed

_REASONING_ENDS = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_REASONING_STARTS = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)


class Shape(BaseModel):
    """Read from a model or its server, either of which may add fields of its own."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}


ShapeT = TypeVar("ShapeT", bound=Shape)


class _Message(Shape):
    content: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(Shape):
    message: _Message
    finish_reason: str | None = None


class _Details(Shape):
    reasoning_tokens: int | None = None


class Usage(Shape):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    completion_tokens_details: _Details | None = None


class Completion(Shape):
    choices: list[_Choice]
    usage: Usage | None = None

    @property
    def text(self) -> str:
        return (self.choices[0].message.content or "") if self.choices else ""

    @property
    def visible(self) -> str:
        # Bare JSON has no reasoning around it, though it may quote a candidate who typed the tag.
        text = self.text.strip()
        return text if text.startswith("{") else without_reasoning(text)

    @property
    def is_cut_off(self) -> bool:
        return any(choice.finish_reason == "length" for choice in self.choices)

    @property
    def shows_reasoning(self) -> bool:
        details = self.usage and self.usage.completion_tokens_details
        return bool(
            (details and details.reasoning_tokens)
            or any(choice.message.reasoning or choice.message.reasoning_content for choice in self.choices)
            or self.visible != self.text.strip()
            or (self.is_cut_off and not self.visible)
        )

    def read(self, shape: type[ShapeT]) -> ShapeT:
        text = self.visible
        try:
            return shape.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
        except ValidationError:
            raise Failed("cut_off" if self.is_cut_off else "invalid" if text else "empty") from None


def without_reasoning(text: str) -> str:
    """Whether the block is closed, cut off, or was opened by the server's own template."""
    return _REASONING_STARTS.split(_REASONING_ENDS.split(text)[-1])[0].strip()


@cache
def schema_of(shape: type[Shape]) -> dict[str, Any]:
    """The strict form, inlined and bare: every call pays for each word of it."""
    whole = shape.model_json_schema()

    def bare(node: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in node:
            return bare(whole["$defs"][node["$ref"].rpartition("/")[2]])
        kept: dict[str, Any] = {key: node[key] for key in ("type", "enum") if key in node}
        if "items" in node:
            kept["items"] = bare(node["items"])
        if fields := node.get("properties"):
            kept["properties"] = {name: bare(field) for name, field in fields.items()}
            kept |= {"required": list(fields), "additionalProperties": False}
        return kept

    return bare(whole)
